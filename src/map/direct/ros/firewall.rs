//! Security groups. The provider wants a resource for each rule, and its rules lack some of the filters of
//! ROS.

use crate::catalog::Rule;
use crate::collections::HashSet;
use crate::map::blanks::is_filled;
use crate::map::direct::prelude::*;

pub const FUNCTIONS: Functions = &[
    ("ros-security-group", Emit(group)),
    ("ros-security-group-rule", Custom(standalone_rule)),
    ("ros-security-group-rules", Custom(rule_list)),
];

const INLINE_RULES: [(&str, &str, &str); 2] = [
    ("SecurityGroupIngress", "ALIYUN::ECS::SecurityGroupIngress", "ingress"),
    ("SecurityGroupEgress", "ALIYUN::ECS::SecurityGroupEgress", "egress"),
];

/// The keys that narrow a rule and that the provider lacks, once the rows have taken the peer.
const NARROWING: [&str; 5] =
    ["SourcePortRange", "DestCidrIp", "Ipv6DestCidrIp", "SourceCidrIp", "Ipv6SourceCidrIp"];
const EVERYTHING: [&str; 5] = ["", "-1/-1", "1/65535", "0.0.0.0/0", "::/0"];

fn group(mut draft: Draft, cx: &mut Mapper<'_>) {
    let inline = INLINE_RULES.map(|(property, ..)| draft.props.items(property, &cx.env));
    let group = draft.emit(cx);
    for (items, (_, type_name, direction)) in inline.into_iter().zip(INLINE_RULES) {
        let pattern = part_of(&group, "", direction, "security_group_id", cx);
        emit_rules(&pattern, type_name, items, cx);
    }
}

/// The type of a list of rules is the plural of the type of one.
fn rule_list(Draft { id, mut props, mut resource, .. }: Draft, cx: &mut Mapper<'_>) {
    let type_name = cx.source.canonical(&cx.sources[&id].type_name);
    resource.set("security_group_id", props.take("SecurityGroupId"));
    cx.absorb(id);
    emit_rules(&resource, type_name.trim_end_matches("es"), props.items("Permissions", &cx.env), cx);
}

/// Emits `pattern` for each of `items`, which have the properties of `type_name`.
fn emit_rules(pattern: &Resource, type_name: &str, items: Vec<Item>, cx: &mut Mapper<'_>) {
    let Some((rule, to)) = cx.source.rule(type_name).and_then(|rule| Some((rule, rule.to.as_ref()?))) else {
        return;
    };
    let mut written = HashSet::default();
    for mut item in items {
        let mut resource = Resource { span: item.props.span, type_name: to.into(), ..pattern.clone() };
        // Deprecated in the provider, whose manual says that it may take no effect.
        for name in ["SourceGroupOwnerAccount", "DestGroupOwnerAccount"] {
            item.props.lost(name, "the provider names the owner of a group by its id");
        }
        item.when.into_iter().for_each(|when| resource.require(when));
        let exists = fill(rule, &mut item.props, &mut resource, cx);
        let range = resource.properties.get("port_range").and_then(Expr::as_str).unwrap_or_default();
        let protocol = resource.properties.get("ip_protocol").and_then(Expr::as_str).unwrap_or("all");
        let first_port = range.split('/').next().filter(|first| *first != "-1").unwrap_or(protocol);
        resource.name = ecow::eco_format!("{} {first_port}", resource.name);
        let arguments = Expr::record(resource.properties.clone(), resource.span);
        let meaning = Key(Expr::list(resource.condition.iter().cloned().chain([arguments]), resource.span));
        if written.contains(&meaning) {
            cx.diagnostics.add(Code::NoEffect, resource.span, "this rule repeats an earlier one");
            continue;
        }
        written.extend((exists.as_bool() == Some(true)).then_some(meaning));
        match item.repeat {
            Some(repeat) if !fails(&exists, cx) => _ = cx.emit_repeated(resource, &repeat.filtered(exists)),
            _ => _ = emit_if(resource, exists, cx),
        }
    }
}

fn standalone_rule(mut draft: Draft, cx: &mut Mapper<'_>) {
    let exists = fill(&draft.rule, &mut draft.props, &mut draft.resource, cx);
    draft.emit_if(exists, cx);
}

/// Returns the condition under which the rule may be written without admitting more than the source.
fn fill(rule: &Rule, props: &mut Props, resource: &mut Resource, cx: &mut Mapper<'_>) -> Expr {
    rows::apply(rule, props, resource, cx);
    keep_first_peer(resource, cx);
    let denies =
        resource.get("policy").map_or(Expr::literal(false, props.span), |policy| policy.equals("drop"));
    let mut is_no_narrower = Vec::new();
    for key in NARROWING {
        let Some(value) = props.take(key) else { continue };
        let span = value.span;
        let is_everything = value.apply(Op::ToString).or_value("").is_one_of(EVERYTHING.to_vec());
        let is_true = |test: &Expr| cx.env.constant(test) == Some(true.into());
        if props.lacks_by_default(key) {
            let message = "of the rules given here, one that allows only some source ports or local addresses is left out";
            cx.diagnostics.add(Code::ApproximateValue, span, message);
        } else if is_true(&is_everything) {
            cx.diagnostics.add(Code::NoEffect, span, format!("`{key}` has no effect: it matches everything"));
        } else if is_true(&denies) {
            let message =
                format!("the provider's rules have no `{key}`, so this one denies more than it did");
            cx.diagnostics.add(Code::Closed, span, message);
        } else {
            let message = format!(
                "the provider's rules have no `{key}`, so a rule that allows only that much is left out"
            );
            let help = "add the rule by hand if the traffic is needed";
            cx.diagnostics.add(Code::Closed, span, message).help(help);
        }
        is_no_narrower.push(is_everything);
    }
    cx.env.simplify(denies.or(Op::And.call(is_no_narrower, props.span)))
}

/// The service lets an address range win over any other peer; the provider refuses to be given both.
fn keep_first_peer(resource: &mut Resource, cx: &mut Mapper<'_>) {
    let Some(range) = resource.get("cidr_ip") else { return };
    let has_range = is_filled(&range, &cx.env);
    for argument in ["ipv6_cidr_ip", "source_security_group_id"] {
        let Some(peer) = resource.properties.get_mut(argument) else { continue };
        if has_range.as_bool() == Some(true) {
            let message = "this peer has no effect, as the rule's IPv4 range takes precedence";
            cx.diagnostics.add(Code::NoEffect, peer.span, message);
        }
        *peer = peer.take().only_if(has_range.clone().not());
        resource.set("cidr_ip", range.clone().only_if(has_range.clone()));
    }
}
