//! File systems, table stores and analytic databases, each of which needs only a little more than rows.

use super::order::filled_in_months;
use super::settings::{extend, held_by};
use crate::ir::{Expr, Op};
use crate::map::direct::parts::{emit_for, emit_if, part_of};
use crate::map::direct::readers::{named, referring};
use crate::map::direct::records::{appended, first_where, record_of, rename};
use crate::map::direct::values::{expect_one_of, take_usual};
use crate::map::direct::{Draft, Functions};
use crate::map::engine::mapper::{EmittedResource, Mapper};
use crate::report::Code;

pub const FUNCTIONS: Functions = &[
    ("ros-nas-file-system", nas_file_system),
    ("ros-mongodb-instance", mongodb_instance),
    ("ros-ots-instance", ots_instance),
    ("ros-ots-binder", ots_binder),
    ("ros-elasticsearch-instance", elasticsearch_instance),
    ("ros-dataworks-project", dataworks_project),
    ("ros-adb-lake-cluster", adb_lake_cluster),
    ("ros-adb-resource-group", adb_resource_group),
    ("ros-selectdb-instance", selectdb_instance),
    ("ros-emr-cluster", emr_cluster),
];

const PAY_AS_YOU_GO: &[&str] = &["PayAsYouGo", "PostPaid", "PayOnDemand", "PostPay", "POST"];

fn nas_file_system(draft: Draft, cx: &mut Mapper<'_>) {
    let mut draft = draft.filled(cx);
    let Draft { props, resource, .. } = &mut draft;
    take_usual(
        props,
        "ChargeType",
        PAY_AS_YOU_GO,
        "the provider orders file systems only as pay-as-you-go",
        cx,
    );

    // The service forgets the network of any other type, and the provider would then replace the
    // file system on every run.
    let kind = resource.properties.get("file_system_type").cloned().unwrap_or(Expr::null(props.span));
    let is_cpfs = kind.equals("cpfs");
    for (property, argument) in [("VpcId", "vpc_id"), ("VSwitchId", "vswitch_id")] {
        if cx.env.constant(&is_cpfs) == Some(false.into()) {
            props.inert(property, "only CPFS is in a network; for other types the mount target is");
        }
        resource.set(argument, props.take(property).map(|id| id.only_if(is_cpfs.clone())));
    }
    draft.emit(cx);
}

/// The provider sends the number of Kibana nodes even if it is unset, as 0.
fn elasticsearch_instance(draft: Draft, cx: &mut Mapper<'_>) {
    let mut draft = filled_in_months(draft, cx);
    let mut kibana = draft.props.nested("KibanaNode", &cx.env);
    let (is_given, span) = (kibana.presence(&cx.env), kibana.span);
    let node = record_of([("spec", kibana.take("Spec")), ("amount", Some(Expr::literal(1, span)))], span);
    draft.resource.set("kibana_configuration", node.only_if(is_given));
    draft.emit(cx);
}

/// ROS shows a workspace under its identifier unless it has a name; the provider requires both.
fn dataworks_project(draft: Draft, cx: &mut Mapper<'_>) {
    let mut draft = draft.filled(cx);
    let arguments = &draft.resource.properties;
    let names = ["display_name", "project_name"].into_iter().filter_map(|name| arguments.get(name).cloned());
    let shown = names.reduce(|name, identifier| name.with(Op::Coalesce, [identifier]));
    draft.resource.set("display_name", shown);
    draft.emit(cx);
}

/// ROS takes the size of a node as a number; the API wants its unit too.
fn adb_lake_cluster(draft: Draft, cx: &mut Mapper<'_>) {
    let mut draft = filled_in_months(draft, cx);
    let with_unit = |size: Expr| size.apply(Op::ToString).with_value(Op::Concat, "ACU");
    let size = draft.props.take("ReservedNodeSize").map(|size| size.map_present(with_unit));
    draft.resource.set("reserved_node_size", size);
    draft.emit(cx);
}

fn mongodb_instance(draft: Draft, cx: &mut Mapper<'_>) {
    let id = draft.id;
    let (instance, mut props) = filled_in_months(draft, cx).emit_first(cx);
    cx.publish(id, "ConnectionURI", replica_set_uri(&instance));
    let mut options = props.nested("AuditPolicyOptions", &cx.env);
    let Some(status) = options.text("AuditStatus") else { return };
    let mut audit = part_of((id, &instance), "alicloud_mongodb_audit_policy", "audit", "db_instance_id", cx);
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
        let is_private = member("network_type").equals("Public").not();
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
fn ots_instance(draft: Draft, cx: &mut Mapper<'_>) {
    let mut draft = draft.filled(cx);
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
        let own = draft.resource.properties.get("accessed_by").cloned().unwrap_or(networks.constant("Any"));
        let has = |network: &str| networks.clone().with_value(Op::Contains, network);
        let is_closed = has("VPC").or(has("VPC_CONSOLE").and(own.clone().equals("Vpc")));
        let otherwise = has("VPC_CONSOLE").choose(networks.constant("ConsoleOrVpc"), own);
        draft
            .resource
            .set("accessed_by", cx.env.simplify(is_closed.choose(networks.constant("Vpc"), otherwise)));
    }
    draft.emit(cx);
}

fn ots_binder(draft: Draft, cx: &mut Mapper<'_>) {
    let mut draft = draft.filled(cx);
    let instance = draft.resource.properties.get("instance_name");
    let is_own = instance.is_some_and(|name| named(name, "ALIYUN::OTS::Instance", cx).is_some());
    for mut item in draft.props.items("Vpcs", &cx.env) {
        let mut attachment = draft.resource.clone();
        attachment.set("vpc_name", item.props.take("InstanceVpcName"));
        attachment.set("vswitch_id", item.props.take("VirtualSwitchId"));
        item.props.inert("VpcId", "the vSwitch decides the network");
        if is_own {
            item.props.take("Network");
        } else {
            take_usual(
                &mut item.props,
                "Network",
                &["NORMAL"],
                "the provider limits access only on the instance",
                cx,
            );
        }
        emit_for(attachment, &item, cx);
    }
}

fn adb_resource_group(draft: Draft, cx: &mut Mapper<'_>) {
    let mut draft = draft.filled(cx);
    let mut bindings = held_by(&mut draft, "ALIYUN::ADBLake::ResourceGroupAccountBinding", cx);
    let accounts = bindings.iter_mut().filter_map(|binding| {
        binding.props.inert("DBClusterId", "the group decides the cluster");
        let account = binding.props.list("AccountName")?;
        Some((&*binding, account))
    });
    extend(&mut draft.resource, "users", accounts.collect());
    let group = draft.emit(cx);
    bindings.iter().for_each(|binding| cx.publish(binding.id, "GroupName", group.attribute("group_name")));
}

fn selectdb_instance(draft: Draft, cx: &mut Mapper<'_>) {
    let mut draft = draft.filled(cx);
    // The source names a major version, and the provider reads the minor one back.
    draft.resource.set_once.push("engine_minor_version".to_owned());
    let whitelist = draft.props.list("SecurityIPList").map(|addresses| {
        let members = [
            ("group_name", addresses.constant("default")),
            ("security_ip_list", addresses.clone().with_value(Op::Join, ",")),
        ];
        Expr::record(members, addresses.span).only_if(addresses.is_null().not())
    });
    draft.resource.set("desired_security_ip_lists", whitelist);
    let (id, instance) = (draft.id, draft.emit(cx));
    let address = first_where(&instance, "instance_net_infos", ("net_type", "VPC"), "connection_string");
    cx.publish(id, "VpcConnectionString", address);
}

fn emr_cluster(draft: Draft, cx: &mut Mapper<'_>) {
    let mut draft = draft.filled(cx);
    let names = draft.props.items("Applications", &cx.env).into_iter().filter_map(|mut item| {
        let name = item.props.text("ApplicationName")?;
        Some(item.as_list(name))
    });
    draft.resource.set("applications", appended(names));
    draft.emit(cx);
}
