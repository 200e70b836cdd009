//! What all targets share in writing routes and peerings.

use super::next_hop::report_forwarding;
use super::{Hop, Peering, Route, RouteTable};
use crate::ir::{Expr, Op};
use crate::map::clouds::alibaba::Alibaba;
use crate::map::clouds::baiducloud::Baiducloud;
use crate::map::clouds::huaweicloud::Huaweicloud;
use crate::map::model::{Attributes, LowerContext};
use crate::route::{Cloud, Vocabulary};

pub trait Writer {
    /// Whether a subnet can have a table of its own. If not, a route names the subnets that it is for.
    fn has_tables(&self) -> bool;
    fn table(&self, table: &mut RouteTable, out: &mut LowerContext) -> Attributes;
    fn hop_type(&self, hop: Hop) -> &'static str;
    /// `hop` is the type and the id of the next hop on the target.
    fn route(&self, route: &Route, hop: [Expr; 2], out: &mut LowerContext) -> Attributes;
    fn peering(&self, peering: &mut Peering, out: &mut LowerContext) -> Attributes;
}

pub fn writer(target: Vocabulary) -> Option<&'static dyn Writer> {
    match target {
        Vocabulary::Provider(Cloud::Huawei) => Some(&Huaweicloud),
        Vocabulary::Provider(Cloud::Baidu) => Some(&Baiducloud),
        Vocabulary::Ros | Vocabulary::Provider(Cloud::Alibaba) => Some(&Alibaba),
        _ => None,
    }
}

pub fn route(route: &Route, writer: &dyn Writer, out: &mut LowerContext) -> Option<Attributes> {
    if route.kinds.iter().any(|(hop, _)| *hop == Hop::Server) {
        report_forwarding(&route.hop, out);
    }
    let mut kinds = route.kinds.iter().map(|(hop, when)| (when, when.constant(writer.hop_type(*hop))));
    let (_, last) = kinds.next_back()?;
    let kind = kinds.rfold(last, |rest, (when, word)| when.clone().choose(word, rest));
    let hop = out.required_id(Some(route.hop.clone()), "next hop");
    let is_known = Op::Or.call(route.kinds.iter().map(|(_, when)| when.clone()), out.span());
    Some(writer.route(route, [kind, hop], &mut out.part("", is_known)))
}
