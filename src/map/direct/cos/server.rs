//! The COS server, in both formats: its number, billing, password and public address.

use super::zones;
use crate::map::clouds::baidu::{clear_password, spelt};
use crate::map::direct::prelude::*;
use crate::route::Vocabulary;

pub const FUNCTIONS: Functions = &[("cos-server", Emit(server))];

const PREPAID: &str = "BANDWIDTH_PREPAID";
const BY_TRAFFIC: &str = "TRAFFIC_POSTPAID_BY_HOUR";
const BY_BANDWIDTH: &str = "BANDWIDTH_POSTPAID_BY_HOUR";

fn server(mut draft: Draft, cx: &mut Mapper<'_>) {
    let months =
        set_billing(draft.props.nested(&spelt("billing", cx.source), &cx.env), &mut draft.resource, cx);
    prefer_enterprise_groups(&mut draft.resource, cx);
    let password = clear_password(&mut draft.props, &spelt("adminPass", cx.source), &draft.resource.name);
    draft.resource.set("admin_pass", password);
    if cx.source == Vocabulary::Cos2019 {
        zones::name_in_full(&mut draft, "availability_zone", cx);
    }
    let (id, purchase) = (draft.id, Purchase::of(&mut draft.props, cx));
    purchase.number_the_name(&mut draft.resource, cx);
    let (server, mut props) = purchase.emit(draft, cx);

    let megabits =
        props.number(&spelt("networkCapacityInMbps", cx.source)).unwrap_or(Expr::literal(0, props.span));
    let is_public = megabits.clone().or_value(0).differs_from(0);
    props.inert(&spelt("isEipAutoRelatedDelete", cx.source), "an address is released by its own resource");
    if fails(&is_public, cx) {
        let [name, charge] = ["eipName", "internetChargeType"].map(|name| spelt(name, cx.source));
        return props.all_inert(&[&name, &charge], "the server has no public bandwidth");
    }
    let mut address = cx.begin(id, "baiducloud_eip", "ip");
    address.set("name", props.take(&spelt("eipName", cx.source)));
    address.set("bandwidth_in_mbps", megabits);
    set_address_billing(&mut props, months, &mut address, cx);
    let mut binding = part(id, "baiducloud_eip_association", "ip", cx);
    restrict(&mut address, is_public.clone(), cx);
    binding.set("eip", cx.emit_repeated(address, &purchase.repeat).attribute("eip"));
    binding.set("instance_id", server.attribute("id"));
    binding.set_value("instance_type", "BCC");
    restrict(&mut binding, is_public, cx);
    cx.emit_repeated(binding, &purchase.repeat);
}

/// The identical servers or disks that one resource orders with `PurchaseCount`.
pub struct Purchase {
    is_single: Expr,
    repeat: Repeat,
}

impl Purchase {
    pub fn of(props: &mut Props, cx: &Mapper<'_>) -> Self {
        let count = props
            .number(&spelt("purchaseCount", cx.source))
            .unwrap_or(Expr::literal(1, props.span))
            .or_value(1);
        Self { is_single: cx.env.simplify(count.clone().equals(1)), repeat: Repeat::times(count) }
    }

    fn number_the_name(&self, server: &mut Resource, cx: &mut Mapper<'_>) {
        let Some(name) = server.get("name").filter(|_| !holds(&self.is_single, cx)) else { return };
        let message = "COS appends a number to the name of each server; here that is `-1`, `-2` and so on";
        cx.diagnostics.add(Code::ApproximateValue, name.span, message);
        let number = self.repeat.index().with_value(Op::Add, 1).apply(Op::ToString);
        let numbered = |name: Expr| name.clone().with(Op::Concat, [name.constant("-"), number.clone()]);
        server.set(
            "name",
            name.map_present(|name| self.is_single.clone().choose(name.clone(), numbered(name))),
        );
    }

    /// Emits them all. An attribute is one value for one resource, and a list for several.
    pub fn emit(&self, draft: Draft, cx: &mut Mapper<'_>) -> (EmittedResource, Props) {
        if holds(&self.is_single, cx) {
            return draft.emit_first(cx);
        }
        let Draft { id, rule, props, resource, .. } = draft;
        let emitted = cx.emit_repeated(resource, &self.repeat);
        for (attribute, target) in &rule.attributes {
            let all = self.repeat.collect(emitted.attribute(target));
            cx.publish(id, attribute, self.is_single.clone().choose(all.clone().index(0), all));
        }
        if let Some(read) = reads_of(id, cx).first() {
            let message =
                "what the attributes of several resources give is not documented; here each is a list";
            cx.diagnostics.add(Code::Unconfirmed, read.span, message);
        }
        (emitted, props)
    }
}

/// Returns the length of the term, unless the server is never prepaid.
fn set_billing(mut billing: Props, server: &mut Resource, cx: &mut Mapper<'_>) -> Option<Expr> {
    let timing = rows::assumed(&spelt("paymentTiming", cx.source), &"Postpaid".into(), &mut billing, cx);
    server.set("payment_timing", timing.clone());
    if fails(&timing.equals("Prepaid"), cx) {
        billing.inert(&spelt("reservation", cx.source), "the server is not prepaid");
        return None;
    }
    let mut term = billing.nested(&spelt("reservation", cx.source), &cx.env);
    let length =
        rows::assumed(&spelt("reservationLength", cx.source), &1.into(), &mut term, cx).apply(Op::ToNumber);
    let unit = rows::assumed(&spelt("reservationTimeUnit", cx.source), &"Month".into(), &mut term, cx);
    let members = [("reservation_length", length.clone()), ("reservation_time_unit", unit)];
    server.set("reservation", Expr::record(members, term.span));
    Some(length)
}

/// In the API, enterprise groups override ordinary ones. The provider refuses to be given both.
fn prefer_enterprise_groups(server: &mut Resource, cx: &mut Mapper<'_>) {
    let Some(ordinary) = server.get("security_groups") else { return };
    let Some(enterprise) = server.get("enterprise_security_groups") else { return };
    let message = "this has no effect where the server has enterprise security groups";
    cx.diagnostics.add(Code::NoEffect, ordinary.span, message);
    let has_none = enterprise.clone().apply(Op::ToList).or_empty_list().is_empty();
    server.set("security_groups", ordinary.only_if(has_none.clone()));
    server.set("enterprise_security_groups", enterprise.only_if(has_none.not()));
}

/// An address is prepaid only where the source says so, and then for the server's term.
fn set_address_billing(props: &mut Props, months: Option<Expr>, address: &mut Resource, cx: &mut Mapper<'_>) {
    let name = spelt("internetChargeType", cx.source);
    let charge = rows::assumed(&name, &BY_BANDWIDTH.into(), props, cx);
    expect_one_of(&charge, &name, &[PREPAID, BY_TRAFFIC, BY_BANDWIDTH], cx);
    let is_prepaid = charge.clone().equals(PREPAID);
    address.set("payment_timing", is_prepaid.clone().choose_value("Prepaid", "Postpaid"));
    address.set("billing_method", charge.clone().equals(BY_TRAFFIC).choose_value("ByTraffic", "ByBandwidth"));
    address.set("reservation_length", months.unwrap_or(charge.constant(1)).only_if(is_prepaid.clone()));
    address.set("reservation_time_unit", charge.constant("month").only_if(is_prepaid));
}
