//! The types whose structure differs between the provider and ROS.

use super::draft::{Draft, nested};
use super::rows::decoded;
use crate::collections::IndexSet;
use crate::ir::{Expr, Kind, Op, Reference, Stack};
use crate::map::engine::merge::Copies;
use crate::map::engine::props::Item;
use crate::map::terraform::user_data::plain_text;
use crate::pass::Env;
use crate::route::{Cloud, Vocabulary};

/// Takes what ROS lacks and another cloud has, under the name that Alibaba Cloud's API has for it. The readers
/// of ROS know these.
pub fn pass_on(draft: &mut Draft<'_>) {
    if draft.target.cloud() != Cloud::Alibaba && draft.source.type_name == "alicloud_security_group" {
        let older = draft
            .props
            .flag("inner_access")
            .map(|is_open| is_open.or_value(true).choose_value("Accept", "Drop"));
        let policy = draft.take_for("inner_access_policy", "InnerAccessPolicy").into_iter().chain(older);
        draft.set("InnerAccessPolicy", policy.reduce(Expr::or_else));
    }
}

/// Runs before the rows, and takes the arguments that those cannot.
pub fn adjust(draft: &mut Draft<'_>) {
    match draft.source.type_name.as_str() {
        "alicloud_instance" => server(draft),
        "alicloud_ecs_command" => command(draft),
        "alicloud_db_instance" => database(draft),
        "alicloud_kvstore_instance" => cache(draft),
        "alicloud_polardb_cluster" => database_cluster(draft),
        "alicloud_slb_load_balancer" => classic_balancer(draft),
        "alicloud_slb_server_group" => classic_server_group(draft),
        "alicloud_alb_server_group" => application_server_group(draft),
        "alicloud_ess_scaling_configuration" => scaling_configuration(draft),
        "alicloud_network_acl" => acl(draft),
        "alicloud_eip_association" => draft.props.inert("instance_type", "ROS tells that from the id"),
        "alicloud_common_bandwidth_package_attachment" => {
            let address = draft
                .take_for("instance_id", "Eips")
                .map(|id| Expr::list([nested("AllocationId", id.clone())], id.span));
            draft.set("Eips", address);
        }
        "alicloud_oss_bucket" => {
            let policy = draft
                .take_for("policy", "Policy")
                .map(|policy| policy.map_present(|policy| decoded(policy, draft.env)));
            draft.set("Policy", policy);
        }
        "alicloud_log_store_index" => {
            let is_indexed = Expr::literal(!draft.props.lacks("full_text"), draft.source.span);
            draft.set("FullTextIndex.Enable", is_indexed);
        }
        _ => {}
    }
}

/// A resource that only sets arguments of another becomes those arguments, as ROS has no type for it.
pub fn merge_settings(stack: &mut Stack) {
    let Some(table) = Cloud::Alibaba.values("settings") else { return };
    let (env, mut merged) = (Env::new(stack), IndexSet::default());
    for id in Vec::from_iter(stack.resources.keys().copied()) {
        let child = &stack.resources[&id];
        let Some(link) = table.get(child.type_name.as_str()).and_then(|link| link.as_str()) else { continue };
        let Some(Kind::Attribute(read)) = child.properties.get(link).map(|parent| &env.resolve(parent).kind)
        else {
            continue;
        };
        let (parent_id, parent) = (read.resource, &stack.resources[&read.resource]);
        let mut arguments = child.properties.clone();
        arguments.shift_remove(link);
        let is_paired = matches!(
            Copies::of(child.count.as_ref(), parent.count.as_ref(), read),
            Some(Copies::Single | Copies::Paired)
        );
        let is_read = stack
            .exprs()
            .any(|expr| expr.any(|node| matches!(&node.kind, Kind::Attribute(read) if read.resource == id)));
        if is_paired
            && !is_read
            && arguments.iter().all(|(name, value)| !parent.has(name) && env.resources_in(value).is_empty())
        {
            let condition = child.condition.clone();
            let parent = &mut stack.resources[&parent_id];
            parent.properties.extend(
                arguments
                    .into_iter()
                    .map(|(name, value)| (name, condition.iter().cloned().fold(value, Expr::only_if))),
            );
            parent.includes.push(id);
            merged.insert((id, parent_id));
        }
    }
    for (child, parent) in merged {
        stack.resources.shift_remove(&child);
        for (id, other) in &mut stack.resources {
            other.depends_on.iter_mut().filter(|on| on.resource == child).for_each(|on| on.resource = parent);
            other.depends_on.retain(|on| on.resource != *id);
        }
    }
}

/// ROS wants the VPC beside a vSwitch, from which the provider works it out.
pub fn add_network(draft: &mut Draft<'_>) {
    let property = ["VpcId", "VPCId"].into_iter().find(|name| {
        draft
            .schema()
            .is_some_and(|schema| schema.properties.get(*name).is_some_and(|field| !field.unattested))
    });
    let listed = || draft.resource.get("VSwitchIds").map(|all| draft.env.simplify(all.index(0)));
    let (Some(property), Some(subnet)) = (property, draft.resource.get("VSwitchId").or_else(listed)) else {
        return;
    };
    if draft.resource.has("VpcId") || draft.resource.has("VPCId") {
        return;
    }
    let mut is_known = true;
    let network = draft.env.resolve(&subnet).clone().map_present(|subnet| {
        let found =
            if let Kind::Attribute(read) = &subnet.kind { network_of(read, draft.stack) } else { None };
        is_known &= found.is_some();
        found.unwrap_or(subnet)
    });
    if is_known {
        draft.set(property, Expr { span: draft.source.span, ..network });
    } else if draft.target == Vocabulary::Ros {
        let is_given = draft.env.is_given(&subnet);
        let look_up =
            draft.add_part("vswitch", "DATASOURCE::VPC::VSwitch", is_given, [("VSwitchId", subnet.clone())]);
        let copy = draft.source.count.as_ref().map(|_| Kind::CopyIndex.at(subnet.span));
        draft.set(property, Expr::attribute(look_up, "VpcId", copy, subnet.span));
    }
}

fn network_of(subnet: &Reference, stack: &Stack) -> Option<Expr> {
    let network = Some(&stack.resources[&subnet.resource])
        .filter(|source| source.type_name == "alicloud_vswitch")?
        .get("vpc_id")?;
    Some(subnet.copy.iter().fold(network, |network, copy| network.substitute(&Kind::CopyIndex, copy)))
}

/// The provider gives a server a public address if it has bandwidth, and by default it has none.
fn server(draft: &mut Draft<'_>) {
    let megabits = draft.take_for("internet_max_bandwidth_out", "InternetMaxBandwidthOut");
    let megabits =
        draft.env.simplify(megabits.unwrap_or(Expr::null(draft.source.span)).or_value(0).apply(Op::ToNumber));
    draft.set("AllocatePublicIP", draft.env.simplify(megabits.clone().differs_from(0)));
    draft.set("InternetMaxBandwidthOut", megabits);
    draft.props.inert("allocate_public_ip", "the bandwidth decides that");
    if let Some(status) = draft.take_for("renewal_status", "AutoRenew") {
        draft.set("AutoRenew", status.equals("AutoRenewal").choose_value("True", "False"));
    }
    // Only a group of servers has encrypted disks in ROS.
    let may_encrypt = |flag: &Expr| !draft.is_always(flag, &false.into());
    let mut flags = Vec::from_iter(draft.props.written("system_disk_encrypted"));
    draft.props.written("data_disks").inspect(|disks| {
        disks.walk(&mut |node| {
            let members = if let Kind::Map(members) = &node.kind { &members[..] } else { &[] };
            flags.extend(
                members.iter().filter(|(key, _)| key.as_str() == Some("encrypted")).map(|(_, flag)| flag),
            );
        })
    });
    if flags.into_iter().any(may_encrypt) {
        draft.resource.type_name = "ALIYUN::ECS::InstanceGroup".into();
        draft.set("MaxAmount", Expr::literal(1, draft.source.span));
        let firsts = [
            ("id", "InstanceIds"),
            ("private_ip", "PrivateIps"),
            ("primary_ip_address", "PrivateIps"),
            ("public_ip", "PublicIps"),
            ("host_name", "HostNames"),
            ("availability_zone", "ZoneIds"),
        ];
        draft.inverse.attributes.extend(firsts.map(|(own, list)| (own.to_owned(), format!("{list}.0"))));
    }
}

fn command(draft: &mut Draft<'_>) {
    let Some(encoded) = draft.take_for("command_content", "CommandContent") else { return };
    let text = plain_text(encoded.clone(), draft.env);
    draft.set("ContentEncoding", encoded.constant(if text == encoded { "Base64" } else { "PlainText" }));
    draft.set("CommandContent", text);
}

/// The blocks `name` as one list, with the `members` under ROS's names. `None` if there are none.
fn blocks(draft: &mut Draft<'_>, name: &str, members: &[(&str, &str)]) -> Option<Expr> {
    let as_list = |mut item: Item| {
        let members: Vec<_> =
            members.iter().filter_map(|(own, ros)| Some((*ros, item.props.take(own)?))).collect();
        item.as_list(Expr::record(members, item.props.span))
    };
    Op::Append
        .combine(draft.props.items(name, draft.env).into_iter().map(as_list))
        .map(|list| draft.env.simplify(list))
}

fn has_items(list: &Expr) -> Expr {
    list.clone().or_empty_list().is_empty().not()
}

fn database(draft: &mut Draft<'_>) {
    let standby: Vec<_> = ["zone_id_slave_a", "zone_id_slave_b"]
        .iter()
        .filter_map(|zone| draft.take_for(zone, "SlaveZoneIds"))
        .collect();
    let zones = standby.iter().map(|zone| zone.clone().only_if(draft.env.is_given(zone)));
    draft.set("SlaveZoneIds", standby.first().map(|first| Expr::list(zones, first.span)));
    if let Some(action) = draft.take_for("ssl_action", "SSLSetting") {
        draft.set(
            "SSLSetting",
            action.is_one_of(vec!["Open", "Update"]).choose_value("EnabledForInnerConnection", "Disabled"),
        );
    }
    if let Some(parameters) = blocks(draft, "parameters", &[("name", "Key"), ("value", "Value")]) {
        let properties = [("DBInstanceId", draft.own_id()), ("Parameters", parameters.clone())];
        draft.add_part(
            "parameters",
            "ALIYUN::RDS::DBInstanceParameterGroup",
            has_items(&parameters),
            properties,
        );
    }
}

fn cache(draft: &mut Draft<'_>) {
    if let Some(addresses) = draft.take_for("security_ips", "SecurityIps") {
        let group = draft
            .take_for("security_ip_group_name", "SecurityIpGroupName")
            .unwrap_or(Expr::null(addresses.span));
        let properties = [
            ("InstanceId", draft.own_id()),
            ("SecurityIps", addresses.clone().with_value(Op::Join, ",")),
            ("SecurityIpGroupName", group),
        ];
        draft.add_part("whitelist", "ALIYUN::REDIS::Whitelist", has_items(&addresses), properties);
    }
    let policy = draft.props.take_within("config", "maxmemory-policy");
    draft.set("EvictionPolicy", policy);
}

fn database_cluster(draft: &mut Draft<'_>) {
    for (position, mut group) in draft.props.items("db_cluster_ip_array", draft.env).into_iter().enumerate() {
        // What is left of a repeated block is reported.
        let Some(addresses) = group.repeat.is_none().then(|| group.props.take("security_ips")).flatten()
        else {
            continue;
        };
        group.props.inert("modify_mode", "the list is set once");
        let name = group.props.take_or("db_cluster_ip_array_name", "default");
        let properties = [
            ("DBClusterId", draft.own_id()),
            ("SecurityIps", addresses.clone().with_value(Op::Join, ",")),
            ("DBClusterIPArrayName", name),
        ];
        let when = group.when.into_iter().fold(has_items(&addresses), Expr::and);
        draft.add_part(
            &format!("whitelist_{}", position + 1),
            "ALIYUN::POLARDB::DBClusterAccessWhiteList",
            when,
            properties,
        );
    }
}

/// Without `address_type`, a balancer in a vSwitch is private. `internet` is the older spelling.
fn classic_balancer(draft: &mut Draft<'_>) {
    let null = Expr::null(draft.source.span);
    let is_in_subnet =
        draft.props.written("vswitch_id").map_or(null.constant(false), |subnet| draft.env.is_given(subnet));
    let is_public = draft.props.flag("internet").unwrap_or(null.clone()).or_else(is_in_subnet.not());
    let given = draft.take_for("address_type", "AddressType").unwrap_or(null);
    draft.set(
        "AddressType",
        draft.env.simplify(given.or_else(is_public.choose_value("internet", "intranet"))),
    );
}

/// Each `servers` block has a list of servers, where ROS has a record for each.
fn classic_server_group(draft: &mut Draft<'_>) {
    let lists = draft.props.items("servers", draft.env).into_iter().filter_map(|mut item| {
        let servers = item.props.take("server_ids")?;
        let rest: Vec<_> = [("port", "Port"), ("weight", "Weight"), ("type", "Type")]
            .iter()
            .filter_map(|(own, ros)| Some((*ros, item.props.take(own)?)))
            .collect();
        let records =
            servers.map_items(|id| Expr::record([("ServerId", id)].into_iter().chain(rest), item.props.span));
        Some(item.as_list(records).apply(Op::Flatten))
    });
    let servers = Op::Append.combine(lists.collect::<Vec<_>>());
    draft.set("BackendServers", servers.map(|servers| draft.env.simplify(servers)));
}

fn application_server_group(draft: &mut Draft<'_>) {
    let members = [
        ("server_id", "ServerId"),
        ("server_type", "ServerType"),
        ("server_ip", "ServerIp"),
        ("port", "Port"),
        ("weight", "Weight"),
        ("description", "Description"),
    ];
    if let Some(servers) = blocks(draft, "servers", &members) {
        let properties = [("ServerGroupId", draft.own_id()), ("Servers", servers.clone())];
        draft.add_part("servers", "ALIYUN::ALB::BackendServerAttachment", has_items(&servers), properties);
    }
}

/// ROS starts a group by a resource of its own.
fn scaling_configuration(draft: &mut Draft<'_>) {
    let (Some(group), Some(is_enabled)) = (draft.source.get("scaling_group_id"), draft.props.flag("enable"))
    else {
        return;
    };
    draft.props.inert("active", "the group starts with this configuration");
    let properties = [("ScalingGroupId", group), ("ScalingConfigurationId", draft.own_id())];
    draft.add_part("enable", "ALIYUN::ESS::ScalingGroupEnable", is_enabled.or_value(false), properties);
}

fn acl(draft: &mut Draft<'_>) {
    if let Some(subnets) =
        blocks(draft, "resources", &[("resource_id", "ResourceId"), ("resource_type", "ResourceType")])
    {
        let properties = [("NetworkAclId", draft.own_id()), ("Resources", subnets.clone())];
        draft.add_part("association", "ALIYUN::VPC::NetworkAclAssociation", has_items(&subnets), properties);
    }
}

/// The provider's attribute `name`, from the `value` that ROS has for it.
pub fn attribute(ros_type: &str, name: &str, value: Expr) -> Expr {
    if ros_type != "ALIYUN::OSS::Bucket" || !name.ends_with("_endpoint") {
        return value;
    }
    // ROS puts the name of the bucket before it.
    let bounds = [value.constant(1), Expr::null(value.span), Expr::null(value.span)];
    value.with_value(Op::Split, ".").with(Op::Slice, bounds).with_value(Op::Join, ".")
}
