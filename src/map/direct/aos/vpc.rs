//! Subnets, security groups, public addresses and SNAT.

use super::groups::{Group, Segment};
use super::names::{name_or, own_name, with_name};
use crate::map::blanks::{Filled, NO_IPV4_PEER, is_filled};
use crate::map::direct::prelude::*;
use crate::pass::Env;

pub const FUNCTIONS: Functions = &[
    ("aos-subnet", Custom(subnet)),
    ("aos-security-group-rule", Emit(security_group_rule)),
    ("aos-eip", Emit(eip)),
    ("aos-snat-rule", Adjust(snat_rule)),
];

fn subnet(draft: Draft, cx: &mut Mapper<'_>) {
    let draft = with_name(draft, cx);
    if !["dns_list", "primary_dns"].iter().any(|argument| draft.resource.has(argument)) {
        let message =
            "the subnet names no DNS server; AOS gives it none, the provider gives it those of the region";
        cx.diagnostics.add(Code::Equivalent, draft.resource.span, message);
    }
    draft.emit(cx);
}

fn security_group_rule(mut draft: Draft, cx: &mut Mapper<'_>) {
    let (env, rule) = (&cx.env, &mut draft.resource);
    let range = draft.props.text("remoteIpPrefix").map(|range| env.simplify(range));
    let peers: Vec<_> = range.iter().chain(rule.properties.get("remote_group_id")).collect();
    let is_omitted = |peer: &&Expr| (*peer).clone().map_branches(&mut |own| own.constant(own.is_nothing()));
    let is_for_anyone = Op::And.call(peers.iter().map(is_omitted), rule.span);
    let has_peer =
        Op::Or.call(peers.iter().map(|peer| is_filled(peer, env)).chain([is_for_anyone]), rule.span);
    let tests = filled_tests(rule, &["protocol", "port_range_min", "port_range_max"], env)
        .into_iter()
        .chain([has_peer]);
    let Filled { early, late } = Filled::of(tests, &cx.sources[&draft.id], env);

    let has_group = rule.has("remote_group_id");
    let as_range = |peer: Expr| {
        let is_used = if has_group { is_filled(&peer, env) } else { peer.constant(true) };
        let is_range = peer.clone().with_value(Op::Matches, "/");
        is_range.choose(peer.clone(), peer.with_value(Op::Concat, "/32")).only_if(is_used)
    };
    let range = range.map_or(Expr::absent(rule.span), |range| range.map_present(as_range));
    let nobody = range.constant(NO_IPV4_PEER);
    rule.set("remote_ip_prefix", env.simplify(late.choose(range, nobody)));
    close_port_range(rule, cx);
    emit_if_filled(draft, early, cx);
}

/// For each of the `arguments`, the test that it has a value wherever the template gives it.
pub fn filled_tests(rule: &Resource, arguments: &[&str], env: &Env) -> Vec<Expr> {
    let test = |value: &Expr| {
        value.clone().map_branches(&mut |own| match own.is_nothing() {
            true => own.constant(true),
            false if env.ty(&own).is_number() => own.is_not_null(),
            false => is_filled(&own, env),
        })
    };
    arguments.iter().filter_map(|name| rule.properties.get(*name)).map(test).collect()
}

fn emit_if_filled(draft: Draft, is_filled: Expr, cx: &mut Mapper<'_>) {
    if cx.env.eval_with_defaults(&is_filled) == Some(false.into()) {
        let message =
            "the rule is not created while its peer, protocol or port is blank, which would mean any";
        let help = "to mean any, leave the property out";
        cx.diagnostics.add(Code::Closed, draft.resource.span, message).help(help);
    }
    draft.emit_if(is_filled, cx);
}

/// Reads a range with one bound as that one port, its narrowest meaning. For ICMP the two bounds are a type
/// and a code.
fn close_port_range(rule: &mut Resource, cx: &mut Mapper<'_>) {
    let [protocol, first, last] = ["protocol", "port_range_min", "port_range_max"].map(|name| rule.get(name));
    let (missing, port) = match (first, last) {
        (Some(first), None) => ("port_range_max", first),
        (None, Some(last)) => ("port_range_min", last),
        _ => return,
    };
    let is_icmp = cx.env.simplify(protocol.unwrap_or(port.constant("")).equals("icmp"));
    if is_icmp.as_bool() != Some(true) {
        cx.diagnostics.add(Code::Chosen, port.span, "the range has one bound, and is read as that one port");
        rule.set(missing, port.only_if(is_icmp.not()));
    }
}

/// An address joins a shared bandwidth by its id, or else has one of its own.
pub fn set_bandwidth(address: &mut Resource, mut bandwidth: Props, cx: &mut Mapper<'_>) {
    let share_type = bandwidth.take_or("shareType", "PER");
    let id = bandwidth.text("id");
    let is_shared = match cx.env.constant(&share_type) {
        Some(kind) => share_type.constant(kind == "WHOLE".into()),
        None if id.is_none() => share_type.constant(false),
        None => share_type.clone().equals("WHOLE"),
    };
    bandwidth.inert("productId", "the provider orders a bandwidth by its size");
    let mut members = vec![("share_type", share_type)];
    match (is_shared.as_bool(), id) {
        (Some(false), Some(id)) => {
            cx.diagnostics.add(Code::NoEffect, id.span, "`id` has no effect: the bandwidth is not shared");
        }
        (_, id) => members.extend(id.map(|id| ("id", id.only_if(is_shared.clone())))),
    }
    if is_shared.as_bool() == Some(true) {
        bandwidth.all_inert(&["name", "size", "chargeMode"], "the shared bandwidth has its own");
    } else {
        let name = name_or(bandwidth.text("name"), own_name(address), cx);
        let own = [
            ("name", Some(name)),
            ("size", bandwidth.take("size")),
            ("charge_mode", bandwidth.take("chargeMode")),
        ];
        let is_own = is_shared.not();
        members.extend(own.into_iter().filter_map(|(to, value)| Some((to, value?.only_if(is_own.clone())))));
    }
    address.set("bandwidth", Expr::record(members, bandwidth.span));
}

fn eip(mut draft: Draft, cx: &mut Mapper<'_>) {
    let (id, group) = (draft.id, Group::instances(&mut draft.props));
    set_bandwidth(&mut draft.resource, draft.props.nested("bandwidth", &cx.env), cx);
    let emitted = draft.emit_repeated(&group.repeat, cx);
    group.publish(id, "refID", emitted.attribute("id"), cx);
    group.publish(id, "refIP", emitted.attribute("address"), cx);
}

/// The provider takes several addresses as one text with commas.
fn snat_rule(draft: &mut Draft, cx: &mut Mapper<'_>) {
    let ids = draft.props.take("floatingIpId").map(|ids| match &Segment::all_in(&ids, cx)[..] {
        [group] if group.node.is_some() && cx.env.constant(&group.length) != Some(1.into()) => {
            group.items.clone().with_value(Op::Join, ",")
        }
        _ => ids,
    });
    draft.resource.set("floating_ip_id", ids);
}
