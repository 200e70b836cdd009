//! What writing a VPN takes on every target. AOS and COS have none.

use super::{Connection, Gateway, Peer, PeerLink};
use crate::ir::{Expr, Hole, Kind};
use crate::map::clouds::alibaba::Alibaba;
use crate::map::clouds::baiducloud::Baiducloud;
use crate::map::clouds::huaweicloud::Huaweicloud;
use crate::map::model::{Attribute, Attributes, Labels, LowerContext, Wanted, find};
use crate::route::{Cloud, Vocabulary};

pub trait Writer {
    fn gateway(&self, gateway: &mut Gateway, out: &mut LowerContext) -> Attributes;

    fn peer(&self, peer: &mut Peer, out: &mut LowerContext) -> Attributes;

    fn connection(&self, connection: &mut Connection, out: &mut LowerContext) -> Attributes;
}

pub fn writer(target: Vocabulary) -> Option<&'static dyn Writer> {
    match target {
        Vocabulary::Ros | Vocabulary::Provider(Cloud::Alibaba) => Some(&Alibaba),
        Vocabulary::Provider(Cloud::Huawei) => Some(&Huaweicloud),
        Vocabulary::Provider(Cloud::Baidu) => Some(&Baiducloud),
        _ => None,
    }
}

/// The id of the peer. One that the connection names by its address is emitted.
pub fn peer_id(connection: &Connection, writer: &dyn Writer, out: &mut LowerContext) -> Option<Expr> {
    match connection.peer.clone() {
        PeerLink::Id(id) => Some(out.required_id(Some(id), "customer gateway")),
        PeerLink::Address(address) => {
            let mut peer = Peer { labels: Labels::default(), address };
            find(&writer.peer(&mut peer, &mut out.part("peer", out.literal(true))), Attribute::Id)
        }
    }
}

/// The key that the source gives, or else a secret input: the other end has to know it.
pub fn shared_key(connection: &mut Connection, out: &mut LowerContext) -> Expr {
    connection.shared_key.take().unwrap_or_else(|| match input("shared key", out).kind {
        Kind::Hole(hole) => Hole { is_secret: true, ..*hole }.into(),
        other => other.at(out.span()),
    })
}

/// A list of ranges, or else an input for one.
pub fn ranges(ranges: Option<Expr>, out: &mut LowerContext) -> Expr {
    ranges.unwrap_or_else(|| Expr::list([input("local CIDR block", out)], out.span()))
}

pub fn input(noun: &str, out: &LowerContext) -> Expr {
    out.input(&Expr::absent(out.span()), &Wanted::required(noun), None)
}
