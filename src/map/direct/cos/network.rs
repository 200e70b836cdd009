//! Subnets, security groups and load balancers, which only the format of 2019 has.

use super::zones;
use crate::map::direct::prelude::*;

pub const FUNCTIONS: Functions = &[
    ("cos-subnet", Adjust(subnet)),
    ("cos-security-group", Emit(security_group)),
    ("cos-balancer", Emit(balancer)),
];

const RULE: Names = &[
    ("Direction", "direction"),
    ("Ethertype", "ether_type"),
    ("Protocol", "protocol"),
    ("PortRange", "port_range"),
    ("SourceIp", "source_ip"),
    ("SourceGroupId", "source_group_id"),
    ("DestIp", "dest_ip"),
    ("DestGroupId", "dest_group_id"),
    ("Remark", "remark"),
];

fn subnet(draft: &mut Draft, cx: &mut Mapper<'_>) {
    zones::name_in_full(draft, "zone_name", cx);
    zones::choose_if_open(draft, "zone_name", cx);
}

/// Baidu does not document the members of a rule, and one that is not read may narrow it.
fn security_group(draft: Draft, cx: &mut Mapper<'_>) {
    let (group, mut props) = draft.emit_first(cx);
    for mut item in props.items("Rules", &cx.env) {
        let mut rule = part_of(&group, "baiducloud_security_group_rule", "rule", "security_group_id", cx);
        for (name, argument) in RULE {
            // The API takes a blank for "not given", where the provider refuses it.
            rule.set(argument, item.props.text(name).filter(|text| cx.env.constant(text) != Some("".into())));
        }
        if let Some(name) = item.props.first_unread() {
            let message = format!("the rule is left out: it has `{name}`, which is not carried over");
            cx.diagnostics.add(Code::Closed, item.props.span, message).help("add the rule by hand");
            continue;
        }
        let rule = emit_for(rule, &item, cx);
        await_part(rule, cx);
    }
}

/// The provider reads the address back into an argument that it does not compute.
fn balancer(mut draft: Draft, cx: &mut Mapper<'_>) {
    let id = draft.id;
    draft.resource.set_once.push("address".to_owned());
    let balancer = draft.emit(cx);
    let mut query = look_up(id, "data.baiducloud_blbs", cx);
    query.set("blb_id", balancer.attribute("id"));
    let address = cx.shared(query).attribute("blbs.0.address");
    cx.publish(id, "Address", address);
}
