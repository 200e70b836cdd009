//! Site-to-site VPN: gateways, the devices that they connect to, and IPsec connections with a shared key.

mod alibaba;
mod baidu;
mod huawei;
mod write;

use super::network::Network;
use crate::catalog::Table;
use crate::ir::{Expr, Op};
use crate::map::clouds::billing::Billing;
use crate::map::engine::Mapper;
use crate::map::engine::props::Props;
use crate::map::model::{
    Attributes, Concept, Labels, Lifter, Link, LowerContext, Model, Phase, Service, fields,
};
use crate::route::{Cloud, Vocabulary};
use write::writer;

pub const SERVICE: Service = Service {
    readers: &[
        (Vocabulary::Ros, alibaba::ROS),
        (Vocabulary::Provider(Cloud::Huawei), huawei::READERS),
        (Vocabulary::Provider(Cloud::Baidu), baidu::READERS),
    ],
    passes: &[(Phase::Adapt, share_ranges)],
};

/// It has a public address.
struct Gateway {
    labels: Labels,
    network: Option<Link>,
    subnet: Option<Link>,
    megabits: Option<Expr>,
    billing: Billing,
    /// The list of the ranges on its own side, for all its connections.
    local_ranges: Option<Expr>,
}

fields!(Gateway { labels, network: "a VPC", subnet: "a subnet", megabits: "a bandwidth", billing } except { local_ranges });

impl Concept for Gateway {
    fn lower(&mut self, out: &mut LowerContext) -> Option<Attributes> {
        Some(writer(out.cx.target)?.gateway(self, out))
    }
}

/// The device at the other end.
struct Peer {
    labels: Labels,
    address: Expr,
}

fields!(Peer { labels, address: "an address" });

impl Concept for Peer {
    fn lower(&mut self, out: &mut LowerContext) -> Option<Attributes> {
        Some(writer(out.cx.target)?.peer(self, out))
    }
}

struct Connection {
    name: Option<Expr>,
    gateway: Link,
    peer: PeerLink,
    /// Lists of CIDR blocks.
    local_ranges: Option<Expr>,
    remote_ranges: Expr,
    /// Without one, the source's cloud makes one up.
    shared_key: Option<Expr>,
    is_ike_2: Expr,
    is_aggressive: Expr,
    ike: Proposal,
    ipsec: Proposal,
    /// Whether the network gets routes to the remote ranges without a resource for them.
    adds_routes: Expr,
    /// That of its gateway.
    network: Option<Link>,
}

fields!(Connection { name: "the name of a connection", shared_key: "a shared key" }
    except { gateway, peer, local_ranges, remote_ranges, is_ike_2, is_aggressive, ike, ipsec, adds_routes, network });

#[derive(Clone)]
enum PeerLink {
    Id(Link),
    Address(Expr),
}

impl Concept for Connection {
    fn lower(&mut self, out: &mut LowerContext) -> Option<Attributes> {
        Some(writer(out.cx.target)?.connection(self, out))
    }
}

/// What both ends must agree on, so each part is always written: the cipher, the hash, the Diffie-Hellman group and
/// the lifetime in seconds. The words are Alibaba Cloud's.
#[derive(Clone)]
struct Proposal([Expr; 4]);

impl Proposal {
    /// `settings` are the source's names for the parts, with its defaults.
    fn read(lifter: &mut Lifter, props: &mut Props, settings: [(&str, &str); 4]) -> Self {
        let words = lifter.cx.source.cloud().values("vpn_algorithms").into_iter().flatten();
        let words: Table =
            words.filter_map(|(neutral, own)| Some((own.to_text()?, neutral.as_str().into()))).collect();
        let [cipher, hash, group, seconds] = settings.map(|(name, default)| props.take_or(name, default));
        let [cipher, hash] =
            [cipher, hash].map(|word| lifter.cx.translate(word, "source_vpn_algorithms", &words));
        Self([cipher, hash, group, lifter.fold(seconds.apply(Op::ToNumber))])
    }

    /// The parts in the target's words, under its `names`.
    fn members(&self, names: [&'static str; 4], out: &mut LowerContext) -> Vec<(&'static str, Expr)> {
        let mut parts = self.0.clone();
        for part in &mut parts[..2] {
            if let Some(words) = out.cx.target.cloud().values("vpn_algorithms") {
                *part = out.cx.translate(part.take(), "vpn_algorithms", words);
            }
        }
        names.into_iter().zip(parts).collect()
    }
}

/// Huawei Cloud has the local ranges in the gateway, and the others in each connection.
fn share_ranges(model: &mut Model, cx: &mut Mapper) {
    for id in model.ids::<Connection>() {
        let gateway =
            model.get::<Connection>(id).and_then(|own| model.follow::<Gateway>(&own.gateway, &cx.env));
        let (ranges, network) =
            gateway.map(|own| (own.local_ranges.clone(), own.network.clone())).unwrap_or_default();
        if let Some(connection) = model.get_mut::<Connection>(id) {
            connection.local_ranges = connection.local_ranges.take().or(ranges);
            connection.network = network;
        }
    }
    for id in model.ids::<Gateway>() {
        let network =
            model.get::<Gateway>(id).and_then(|own| model.follow::<Network>(own.network.as_ref()?, &cx.env));
        let whole =
            network.and_then(|network| network.cidr.clone()).filter(|cidr| !cx.env.varies_by_copy(cidr));
        if let Some(gateway) = model.get_mut::<Gateway>(id) {
            gateway.local_ranges =
                gateway.local_ranges.take().or(whole.map(|cidr| Expr::list([cidr.clone()], cidr.span)));
        }
    }
}
