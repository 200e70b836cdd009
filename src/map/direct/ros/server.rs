//! Servers, groups of servers and launch templates.

use super::addresses::emit_with_addresses;
use super::billing::{bill_by_month, take_terms_if_postpaid};
use super::image;
use crate::map::direct::prelude::*;
use crate::map::engine::numbering::numbered;
use crate::map::engine::script::has_shebang;

pub const FUNCTIONS: Functions = &[
    ("ros-instance", Custom(instance)),
    ("ros-instance-group", Custom(instance_group)),
    ("ros-launch-template", Adjust(launch_template)),
];

fn instance(draft: Draft, cx: &mut Mapper<'_>) {
    let draft = server(draft, cx);
    publish_classic_address(&draft, "InnerIp", Value::Null, cx);
    emit_with_addresses(draft, cx);
}

fn instance_group(draft: Draft, cx: &mut Mapper<'_>) {
    let mut draft = server(draft, cx);
    publish_classic_address(&draft, "InnerIps", Value::List(Vec::new()), cx);
    let repeat = Repeat::times(draft.props.take_or("MaxAmount", 1));
    if let Some(names) = draft.props.list("HostNames") {
        rows::note_if_overridden(draft.resource.properties.get("host_name"), &names, cx);
        draft.resource.set("host_name", names.with(Op::Index, [repeat.index()]));
    }
    let has_suffix = draft.props.flag("UniqueSuffix").map(|flag| flag.or_value(false));
    for argument in ["instance_name", "host_name"] {
        let Some(name) = draft.resource.get(argument) else { continue };
        let mut name = numbered(name, &repeat.index(), cx);
        if let Some(has_suffix) = &has_suffix {
            let suffix = repeat.index().with_value(Op::Add, 1).with_value(Op::Pad, 3);
            let suffix = has_suffix.clone().choose(suffix, has_suffix.constant(""));
            name = edit_unless_blank(name, |name| name.with(Op::Concat, [suffix.clone()]), cx);
        }
        draft.resource.set(argument, name);
    }
    let is_single = holds(&repeat.length().with_value(Op::LessOrEqual, 1), cx);
    if let Some(first) = draft.resource.properties.get_mut("private_ip").filter(|_| !is_single) {
        *first = edit_unless_blank(first.take(), |first| address_after(first, repeat.index()), cx);
    }
    // To ROS 0 is none, and the provider refuses it.
    let unless_zero = |count: Expr| count.clone().only_if(count.apply(Op::ToNumber).differs_from(0));
    update(&mut draft.resource, "ipv6_address_count", |count| count.map_present(unless_zero));
    emit_group(draft, &repeat, cx);
}

/// Emits resources that are ordered together. A reference to them is their ids, with commas between.
pub fn emit_group(draft: Draft, repeat: &Repeat, cx: &mut Mapper<'_>) {
    let (id, ids) = (draft.id, repeat.collect(draft.emit_repeated(repeat, cx).attribute("id")));
    cx.publish(id, Reference::IDENTITY, ids.with_value(Op::Join, ","));
}

/// ROS uses the network of the vSwitch, whatever `VpcId` says. The provider would try to move
/// the server there on the second apply.
fn drop_mistaken_network(draft: &mut Draft, cx: &mut Mapper<'_>) {
    let arguments = &mut draft.resource.properties;
    let Some(network) = arguments.get("vpc_id") else { return };
    if source_of(network, "ALIYUN::ECS::VSwitch", cx).is_some() && arguments.contains_key("vswitch_id") {
        let message = "`VpcId` has no effect: it names a vSwitch, and `VSwitchId` decides the network";
        cx.diagnostics.add(Code::NoEffect, network.span, message);
        arguments.shift_remove("vpc_id");
    }
}

fn edit_unless_blank(text: Expr, edit: impl Fn(Expr) -> Expr, cx: &Mapper<'_>) -> Expr {
    text.map_present(|text| {
        let text = text.apply(Op::ToString);
        cx.env.is_given(&text).choose(edit(text.clone()), text)
    })
}

/// The service gives the servers of one order consecutive addresses. No vSwitch is larger than a /16.
fn address_after(first: Expr, steps: Expr) -> Expr {
    let octet = |position: i64| first.clone().with_value(Op::Split, ".").index(position).apply(Op::ToNumber);
    let number = octet(2).with_value(Op::Multiply, 256).with(Op::Add, [octet(3)]).with(Op::Add, [steps]);
    first.with_value(Op::Concat, "/16").with(Op::Host, [number])
}

fn launch_template(draft: &mut Draft, cx: &mut Mapper<'_>) {
    const BASE64: &str = "^(?:[A-Za-z0-9+/]{4})*(?:[A-Za-z0-9+/]{2}==|[A-Za-z0-9+/]{3}=)?$";
    const INTERFACE: Names = &[
        ("NetworkInterfaceName", "name"),
        ("Description", "description"),
        ("VSwitchId", "vswitch_id"),
        ("SecurityGroupId", "security_group_id"),
        ("PrimaryIpAddress", "primary_ip"),
    ];
    image::resolve(draft, cx);
    let Draft { props, resource, .. } = draft;
    // ROS does not say whether it takes plain text or Base64 here. The provider sends what it is given.
    let encoded = |script: Expr| {
        let is_encoded = script.clone().with_value(Op::Matches, BASE64);
        match cx.env.ty(&script).is_string() && has_shebang(&script) {
            true => script.apply(Op::Base64Encode),
            false => is_encoded.choose(script.clone(), script.apply(Op::Base64Encode)),
        }
    };
    resource.set("user_data", props.text("UserData").map(|script| script.map_present(encoded)));

    // The provider sends 0 and `false` for what these blocks leave out, in place of the service's defaults.
    let interfaces = props.items("NetworkInterfaces", &cx.env).into_iter().map(|mut item| {
        let members = INTERFACE.iter().map(|(property, member)| (*member, item.props.take(property)));
        let members: Vec<_> =
            members.chain([("delete_on_release", Some(Expr::literal(true, resource.span)))]).collect();
        item.as_list(record_of(members, item.props.span))
    });
    resource.set("network_interfaces", Op::Append.combine(interfaces));
    if let Some(Kind::Map(disk)) = resource.properties.get_mut("system_disk").map(|disk| &mut disk.kind)
        && !disk.iter().any(|(key, _)| key.as_str() == Some("size"))
    {
        let size = rows::assumed("SystemDiskSize", &40.into(), props, cx);
        disk.push((size.constant("size"), size));
    }
}

/// Only a server in the classic network has an inner address, and one with a vSwitch is not there.
fn publish_classic_address(draft: &Draft, attribute: &str, nothing: Value, cx: &mut Mapper<'_>) {
    if draft.resource.has("vswitch_id") {
        cx.publish(draft.id, attribute, Expr::literal(nothing, draft.resource.span));
    }
}

fn server(mut draft: Draft, cx: &mut Mapper<'_>) -> Draft {
    // Any bandwidth gives the server a public address, and only that does.
    let is_public = draft.props.take_or("AllocatePublicIP", true).apply(Op::ToBool);
    if cx.env.constant(&is_public) == Some(false.into()) {
        let limits = ["InternetMaxBandwidthIn", "InternetMaxBandwidthOut"];
        draft.props.all_inert(&limits, "the server has no public address");
    }
    let mut draft = draft.filled(cx);
    drop_mistaken_network(&mut draft, cx);
    let groups =
        ["SecurityGroupId", "SecurityGroupIds"].map(|key| draft.props.list(key).map(Expr::or_empty_list));
    draft.resource.set("security_groups", Op::Append.combine(groups.into_iter().flatten()));
    super::joins::add_groups(&mut draft, "security_groups", cx);
    let Draft { props, resource, .. } = &mut draft;

    let bandwidth = match cx.env.constant(&is_public) {
        Some(Value::Bool(false)) => is_public.constant(0),
        _ => {
            let megabits = props.take_or("InternetMaxBandwidthOut", 1).apply(Op::ToNumber);
            is_public.clone().choose(megabits, is_public.constant(0))
        }
    };
    if cx.env.constant(&bandwidth) == Some(0.into()) {
        let message = "with no bandwidth the server has no public address";
        cx.diagnostics.add(Code::NoEffect, is_public.span, message);
    }
    resource.set("internet_max_bandwidth_out", bandwidth);
    super::scripts::prepare_user_data(resource, cx);
    image::resolve(&mut draft, cx);

    let terms = ["Period", "PeriodUnit", "AutoRenew", "AutoRenewPeriod"];
    if !take_terms_if_postpaid(&mut draft, "instance_charge_type", &terms, cx) {
        subscription(&mut draft, cx);
    }
    draft
}

fn subscription(Draft { props, resource, .. }: &mut Draft, cx: &mut Mapper<'_>) {
    resource.set("period", props.take_or("Period", 1));
    resource.set("period_unit", props.take_or("PeriodUnit", "Month"));
    bill_by_month(resource, "period", cx);
    let renewal = |renews: Expr| renews.or_value(false).choose_value("AutoRenewal", "Normal");
    resource.set("renewal_status", props.flag("AutoRenew").map(renewal));
    resource.set("auto_renew_period", props.take("AutoRenewPeriod"));
}
