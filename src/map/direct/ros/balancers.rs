//! Application and network load balancers, and the PrivateLink services in front of them.

use super::names;
use crate::map::direct::children::merge_children;
use crate::map::direct::prelude::*;

pub const FUNCTIONS: Functions = &[
    ("ros-alb", Emit(application_balancer)),
    ("ros-alb-server-group", Emit(application_group)),
    ("ros-endpoint", Adjust(endpoint)),
];

fn application_balancer(mut draft: Draft, cx: &mut Mapper<'_>) {
    let mut log = draft.props.nested("AccessLogConfig", &cx.env);
    let destination = renamed(&mut log, &[("LogProject", "log_project"), ("LogStore", "log_store")]);
    let is_on =
        log.flag("Enable").into_iter().fold(log.presence(&cx.env), |given, on| given.and(on.or_value(true)));
    draft.resource.set("access_log_config", Expr::record(destination, log.span).only_if(is_on));

    let (id, firewalls) = (draft.id, draft.props.take("SecurityGroupIds"));
    let balancer = draft.emit(cx);
    cx.publish(id, "ZoneMappings", balancer.attribute("zone_mappings").map_items(zone_mapping));
    let type_name = "alicloud_alb_load_balancer_security_group_attachment";
    let attachment = part_of(&balancer, type_name, "security group", "load_balancer_id", cx);
    emit_each(attachment, "security_group_id", firewalls, cx);
}

/// A zone of a balancer, as the service's API describes it.
fn zone_mapping(zone: Expr) -> Expr {
    let members = |record: Expr, names: Vec<(&'static str, &'static str)>| {
        names.into_iter().map(move |(name, member)| (name, record.clone().index(member)))
    };
    let (span, own) = (zone.span, vec![("ZoneId", "zone_id"), ("VSwitchId", "vswitch_id")]);
    let addresses = zone.clone().index("load_balancer_addresses");
    let addresses =
        addresses.map_items(|address| Expr::record(members(address, names("alb_zone_address")), span));
    Expr::record(members(zone, own).chain([("LoadBalancerAddresses", addresses)]), span)
}

fn application_group(mut draft: Draft, cx: &mut Mapper<'_>) {
    let mut attachments = merge_children(&mut draft, "ALIYUN::ALB::BackendServerAttachment", cx);
    let mut lists = Vec::new();
    for attachment in &mut attachments {
        for mut server in attachment.props.items("Servers", &cx.env) {
            let mut block = Resource::new("", "", server.props.span);
            rename(&mut server.props, &mut block, &names("balancer_server"));
            block.set("remote_ip_enabled", server.props.take("RemoteIpEnabled"));
            // The provider would send a weight of 0, which takes the server out of use.
            block.set("weight", block.get_or_null("weight").or_value(100));
            lists.push(attachment.or_empty(server.as_list(Expr::record(block.properties, block.span))));
        }
    }
    if !lists.is_empty() {
        draft.resource.set("servers", Op::Append.call(lists, draft.resource.span));
    }
    let is_scaled = ["ALIYUN::ESS::ScalingGroup", "ALIYUN::ESS::ServerGroupAttachment"]
        .iter()
        .any(|type_name| !referring(draft.id, type_name, "ServerGroups", cx).is_empty());
    if is_scaled || attachments.is_empty() {
        share_servers(&mut draft.resource, "servers", cx);
    }
    let group = draft.emit(cx);
    attachments.iter().for_each(|child| cx.publish(child.id, "ServerGroupId", group.attribute("id")));
}

/// Keeps Terraform from removing the servers that something else adds to the same list.
pub(super) fn share_servers(target: &mut Resource, argument: &str, cx: &mut Mapper<'_>) {
    target.set_once.push(argument.into());
    let message = format!(
        "`{}` may have servers from elsewhere, which the provider would remove, so `{argument}` is set only once",
        target.name
    );
    let help = "if this is the whole list, remove it from `ignore_changes`, so that changes to it apply";
    cx.diagnostics.add(Code::ApproximateValue, target.span, message).help(help);
}

/// A service accepts an endpoint only from the users that it lists.
fn endpoint(draft: &mut Draft, cx: &mut Mapper<'_>) {
    wait_for_parts(&mut draft.resource, |other| other.has("User"), cx);
}
