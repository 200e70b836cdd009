//! Application and network load balancers, and the PrivateLink services in front of them.

use super::children::merge_children;
use super::names;
use crate::map::direct::prelude::*;

pub const FUNCTIONS: Functions = &[
    ("ros-alb", Emit(application_balancer)),
    ("ros-alb-server-group", Emit(application_group)),
    (
        "ros-alb-acl",
        Custom(|draft, cx| {
            let entry = &[("Entry", "entry"), ("Description", "description")];
            access_list(draft, "alicloud_alb_acl_entry_attachment", entry, cx);
        }),
    ),
    ("ros-nlb-server-group", Emit(network_group)),
    ("ros-endpoint-service", Emit(endpoint_service)),
    ("ros-endpoint", Emit(endpoint)),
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
    attachments
        .iter()
        .for_each(|attachment| cx.publish(attachment.id, "ServerGroupId", group.attribute("id")));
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

/// Emits a list, and a resource of `entry_type` for each of its entries. Whatever names the list waits
/// for those, as a list that has no entries yet admits everyone.
pub(super) fn access_list(draft: Draft, entry_type: &str, names: Names, cx: &mut Mapper<'_>) {
    let mut draft = draft.filled(cx);
    let entries = draft.props.items("AclEntries", &cx.env);
    let list = draft.emit(cx);
    for mut item in entries {
        let mut entry = part_of(&list, entry_type, "entry", "acl_id", cx);
        rename(&mut item.props, &mut entry, names);
        await_part(emit_for(entry, &item, cx), cx);
    }
}

fn network_group(mut draft: Draft, cx: &mut Mapper<'_>) {
    let servers = draft.props.items("Servers", &cx.env);
    let group = draft.emit(cx);
    let member =
        part_of(&group, "alicloud_nlb_server_group_server_attachment", "server", "server_group_id", cx);
    emit_for_records(&member, servers, &names("balancer_server"), "id", cx);
}

fn endpoint_service(draft: Draft, cx: &mut Mapper<'_>) {
    let (service, mut props) = draft.emit_first(cx);
    let user = part_of(&service, "alicloud_privatelink_vpc_endpoint_service_user", "user", "service_id", cx);
    emit_each(user, "user_id", props.take("User"), cx);
}

fn endpoint(mut draft: Draft, cx: &mut Mapper<'_>) {
    const ZONE: Names = &[("ZoneId", "zone_id"), ("VSwitchId", "vswitch_id"), ("Ip", "eni_ip")];
    wait_for_parts(&mut draft.resource, |other| other.has("User"), cx);
    let zones = draft.props.items("Zone", &cx.env);
    let endpoint = draft.emit(cx);
    let zone = part_of(&endpoint, "alicloud_privatelink_vpc_endpoint_zone", "zone", "endpoint_id", cx);
    emit_for_records(&zone, zones, ZONE, "id", cx);
}
