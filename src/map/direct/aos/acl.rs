//! Network ACLs: a group becomes one resource, with the rules of its policies.

use super::names::with_name;
use super::vpc::filled_tests;
use crate::map::clouds::aos_acl::{Direction, Named, POLICIES, RULE, is_in_a_group};
use crate::map::direct::prelude::*;

pub const FUNCTIONS: Functions = &[
    ("aos-firewall-group", Custom(group)),
    ("aos-firewall-policy", Custom(policy)),
    ("aos-firewall-rule", Custom(rule)),
];

const PORTS: [&str; 2] = ["source_port", "destination_port"];

fn group(draft: Draft, cx: &mut Mapper<'_>) {
    let mut draft = with_name(draft, cx);
    for (argument, policy) in ["ingress_rules", "egress_rules"].into_iter().zip(POLICIES) {
        let direction = Direction::take(&mut draft.props, policy, cx);
        let entries: Vec<_> = direction.rules.iter().map(|rule| entry(rule, cx)).collect();
        draft.resource.set(argument, (!entries.is_empty()).then(|| Expr::list(entries, draft.resource.span)));
        draft
            .children
            .extend(direction.nodes().filter(|id| !draft.children.contains(id)).collect::<Vec<_>>());
    }
    let subnets = draft.props.list("subnetId").map(|mut ids| {
        ids.rewrite(&mut |node| match &mut node.kind {
            Kind::Attribute(read) if read.attribute == "neutron_subnet_id" => read.attribute = "refID".into(),
            _ => {}
        });
        ids.map_items(|id| Expr::record([("subnet_id", id.clone())], id.span))
    });
    draft.resource.set("associated_subnets", subnets);
    draft.emit(cx);
}

/// The block for a rule, which has the arguments of a rule on its own.
fn entry(Named { node, when, span }: &Named, cx: &mut Mapper<'_>) -> Expr {
    let Some((id, rows)) = node.zip(cx.rule(RULE)) else {
        let all = [("action", Value::from("deny")), ("protocol", "any".into()), ("ip_version", 4.into())];
        return Expr::record(all.map(|(name, value)| (name, when.constant(value))), *span)
            .only_if(when.clone());
    };
    let mut rule = cx.begin(id, "huaweicloud_network_acl_rule", "");
    rows::apply(rows, &mut cx.props(id), &mut rule, cx);
    deny_if_blank(&mut rule, cx);
    let is_enabled =
        rule.properties.shift_remove("enabled").map(|flag| flag.apply(Op::ToBool).or_value(true));
    rule.properties.entry("ip_version".into()).or_insert(when.constant(4));
    for port in PORTS {
        update(&mut rule, port, |ports| {
            ports.map_present(|ports| replace(ports.apply(Op::ToString), ":", "-"))
        });
    }
    Expr::record(rule.properties, rule.span).only_if(is_enabled.into_iter().fold(when.clone(), Expr::and))
}

fn policy(mut draft: Draft, cx: &mut Mapper<'_>) {
    match is_in_a_group(draft.id, cx) {
        true => draft.props.discard(),
        false => {
            draft.abandon("the provider has a policy only as part of an ACL, and no group names this one", cx)
        }
    }
}

/// A rule that no group of the template lists stays a resource, so that one outside it can.
fn rule(mut draft: Draft, cx: &mut Mapper<'_>) {
    if is_in_a_group(draft.id, cx) {
        return draft.props.discard();
    }
    let message = "the rule filters nothing until an ACL lists it, and the provider's manual calls this type deprecated";
    cx.diagnostics.add(Code::ApproximateValue, draft.resource.span, message);
    let mut draft = draft.filled(cx);
    deny_if_blank(&mut draft.resource, cx);
    draft.emit(cx);
}

/// A rule with a blank part would match anything, so it denies instead.
fn deny_if_blank(rule: &mut Resource, cx: &Mapper<'_>) {
    let parts = [&["protocol", "source_ip_address", "destination_ip_address"], &PORTS[..]].concat();
    let is_filled = Op::And.call(filled_tests(rule, &parts, &cx.env), rule.span);
    update(rule, "action", |action| {
        cx.env.simplify(is_filled.choose(action.clone(), action.constant("deny")))
    });
}
