//! File systems, table stores and analytic databases, each of which needs only a little more than rows.

use super::billing::period_in_months;
use crate::map::direct::children::{extend, merge_children};
use crate::map::direct::prelude::*;

pub const FUNCTIONS: Functions = &[
    ("ros-nas-file-system", Adjust(nas_file_system)),
    ("ros-mongodb-instance", Emit(mongodb_instance)),
    ("ros-ots-instance", Adjust(ots_instance)),
    ("ros-ots-binder", Emit(ots_binder)),
    ("ros-elasticsearch-instance", Adjust(elasticsearch_instance)),
    ("ros-dataworks-project", Adjust(dataworks_project)),
    ("ros-adb-lake-cluster", Adjust(adb_lake_cluster)),
    ("ros-adb-resource-group", Emit(adb_resource_group)),
    ("ros-selectdb-instance", Emit(selectdb_instance)),
    ("ros-emr-cluster", Adjust(emr_cluster)),
];

const PAY_AS_YOU_GO: &[&str] = &["PayAsYouGo", "PostPaid", "PayOnDemand", "PostPay", "POST"];

fn nas_file_system(Draft { props, resource, .. }: &mut Draft, cx: &mut Mapper<'_>) {
    let why = "the provider orders file systems only as pay-as-you-go";
    take_supported(props, "ChargeType", PAY_AS_YOU_GO, why, cx);

    // The service forgets the network of any other type, and the provider would then replace the
    // file system on every run.
    let is_cpfs = resource.get_or_null("file_system_type").equals("cpfs");
    for (property, argument) in [("VpcId", "vpc_id"), ("VSwitchId", "vswitch_id")] {
        if cx.env.constant(&is_cpfs) == Some(false.into()) {
            props.inert(property, "only CPFS is in a network; for other types the mount target is");
        }
        resource.set(argument, props.take(property).map(|id| id.only_if(is_cpfs.clone())));
    }
}

/// The provider sends the number of Kibana nodes even if it is unset, as 0.
fn elasticsearch_instance(draft: &mut Draft, cx: &mut Mapper<'_>) {
    period_in_months(draft, cx);
    let mut kibana = draft.props.nested("KibanaNode", &cx.env);
    let (is_given, span) = (kibana.presence(&cx.env), kibana.span);
    let node = record_of([("spec", kibana.take("Spec")), ("amount", Some(Expr::literal(1, span)))], span);
    draft.resource.set("kibana_configuration", node.only_if(is_given));
}

/// ROS shows a workspace under its identifier unless it has a name; the provider requires both.
fn dataworks_project(draft: &mut Draft, _: &mut Mapper<'_>) {
    let names = ["display_name", "project_name"].map(|name| draft.resource.get(name));
    draft.resource.set("display_name", names.into_iter().flatten().reduce(Expr::or_else));
}

/// ROS takes the size of a node as a number; the API wants its unit too.
fn adb_lake_cluster(draft: &mut Draft, cx: &mut Mapper<'_>) {
    period_in_months(draft, cx);
    let with_unit = |size: Expr| size.apply(Op::ToString).with_value(Op::Concat, "ACU");
    let size = draft.props.take("ReservedNodeSize").map(|size| size.map_present(with_unit));
    draft.resource.set("reserved_node_size", size);
}

fn mongodb_instance(mut draft: Draft, cx: &mut Mapper<'_>) {
    period_in_months(&mut draft, cx);
    let (id, (instance, mut props)) = (draft.id, draft.emit_first(cx));
    cx.publish(id, "ConnectionURI", replica_set_uri(&instance));
    let mut options = props.nested("AuditPolicyOptions", &cx.env);
    let Some(status) = options.text("AuditStatus") else { return };
    let mut audit = part_of(&instance, "alicloud_mongodb_audit_policy", "audit", "db_instance_id", cx);
    audit.set_value("audit_status", "enable");
    rename(&mut options, &mut audit, &[("StoragePeriod", "storage_period"), ("ServiceType", "service_type")]);
    options.inert("AuditLogSwitchSource", "it only tells where the request comes from");
    // Auditing starts out off, and the service refuses a new policy that says so.
    let status = status.or_value("disabled").apply(Op::Lower);
    expect_one_of(&status, "AuditStatus", &["enable", "disabled"], cx);
    if emit_if(audit, status.equals("enable"), cx).is_none() {
        cx.diagnostics.add(Code::NoEffect, options.span, "auditing is off without it too");
    }
}

fn replica_set_uri(instance: &EmittedResource) -> Expr {
    let nodes = instance.attribute("replica_sets");
    let span = nodes.span;
    let text = |text: &str| Expr::literal(text, span);
    let hosts = nodes.comprehend(|node, _| {
        let member = |name: &str| node.clone().index(name);
        let is_private = member("network_type").differs_from("Public");
        let can_lead = member("replica_set_role").is_one_of(vec!["Primary", "Secondary"]);
        let host = [member("connection_domain"), text(":"), member("connection_port")];
        (Some(is_private.and(can_lead)), None, Op::Concat.call(host, span))
    });
    let uri = [
        text("mongodb://root:****@"),
        hosts.with_value(Op::Join, ","),
        text("/admin?replicaSet="),
        instance.attribute("replica_set_name"),
    ];
    Op::Concat.call(uri, span)
}

/// A binder may close the instance to the Internet, which the provider does only on the instance.
fn ots_instance(draft: &mut Draft, cx: &mut Mapper<'_>) {
    let mut lists = Vec::new();
    for id in referring(draft.id, "ALIYUN::OTS::VpcBinder", "InstanceName", cx).iter() {
        let mut binder = cx.props(*id);
        for mut item in binder.items("Vpcs", &cx.env) {
            item.when = cx.sources[id].condition.clone().into_iter().chain(item.when).reduce(Expr::and);
            lists.extend(item.props.text("Network").map(|network| item.as_list(network)));
            item.props.discard();
        }
        binder.discard();
    }
    if let Some(networks) = appended(lists) {
        let own = draft.resource.get("accessed_by").unwrap_or(networks.constant("Any"));
        let has = |network: &str| networks.clone().with_value(Op::Contains, network);
        let is_closed = has("VPC").or(has("VPC_CONSOLE").and(own.clone().equals("Vpc")));
        let otherwise = has("VPC_CONSOLE").choose(networks.constant("ConsoleOrVpc"), own);
        let access = is_closed.choose(networks.constant("Vpc"), otherwise);
        draft.resource.set("accessed_by", cx.env.simplify(access));
    }
}

fn ots_binder(mut draft: Draft, cx: &mut Mapper<'_>) {
    let instance = draft.resource.properties.get("instance_name");
    let is_own = instance.is_some_and(|name| source_of(name, "ALIYUN::OTS::Instance", cx).is_some());
    for mut item in draft.props.items("Vpcs", &cx.env) {
        let mut attachment = draft.resource.clone();
        attachment.set("vpc_name", item.props.take("InstanceVpcName"));
        attachment.set("vswitch_id", item.props.take("VirtualSwitchId"));
        item.props.inert("VpcId", "the vSwitch decides the network");
        if is_own {
            item.props.take("Network");
        } else {
            let why = "the provider limits access only on the instance";
            take_supported(&mut item.props, "Network", &["NORMAL"], why, cx);
        }
        emit_for(attachment, &item, cx);
    }
}

fn adb_resource_group(mut draft: Draft, cx: &mut Mapper<'_>) {
    let mut bindings = merge_children(&mut draft, "ALIYUN::ADBLake::ResourceGroupAccountBinding", cx);
    let accounts = bindings.iter_mut().filter_map(|binding| {
        binding.props.inert("DBClusterId", "the group decides the cluster");
        let account = binding.props.list("AccountName")?;
        Some((&*binding, account))
    });
    extend(&mut draft.resource, "users", accounts.collect());
    let group = draft.emit(cx);
    bindings.iter().for_each(|binding| cx.publish(binding.id, "GroupName", group.attribute("group_name")));
}

fn selectdb_instance(mut draft: Draft, cx: &mut Mapper<'_>) {
    // The source names a major version, and the provider reads the minor one back.
    draft.resource.set_once.push("engine_minor_version".to_owned());
    let whitelist = draft.props.list("SecurityIPList").map(|addresses| {
        let list = addresses.clone().with_value(Op::Join, ",");
        let members = [("group_name", addresses.constant("default")), ("security_ip_list", list)];
        Expr::record(members, addresses.span).only_if(addresses.is_not_null())
    });
    draft.resource.set("desired_security_ip_lists", whitelist);
    let (id, instance) = (draft.id, draft.emit(cx));
    let address = first_where(&instance, "instance_net_infos", ("net_type", "VPC"), "connection_string");
    cx.publish(id, "VpcConnectionString", address);
}

fn emr_cluster(draft: &mut Draft, cx: &mut Mapper<'_>) {
    let names = column(draft.props.items("Applications", &cx.env), |item| item.text("ApplicationName"));
    draft.resource.set("applications", names);
}
