//! Classic load balancers.

use super::balancers::share_servers;
use super::billing::subscribe_in_months;
use crate::map::direct::prelude::*;

pub const FUNCTIONS: Functions = &[
    ("ros-slb", Custom(balancer)),
    ("ros-slb-listener", Custom(listener)),
    ("ros-slb-backends", Adjust(backends)),
    ("ros-slb-certificate", Custom(certificate)),
];

const DEFAULT_WEIGHT: i64 = 100;

fn balancer(mut draft: Draft, cx: &mut Mapper<'_>) {
    // The schema's default, `internet`, holds only for a balancer that has no vSwitch.
    let span = draft.resource.span;
    let [internal, public] = ["intranet", "internet"].map(|word| Expr::literal(word, span));
    let has_vswitch = cx.env.is_given(draft.props.written("VSwitchId").unwrap_or(&Expr::absent(span)));
    let choices = draft.props.take("AddressType").into_iter().chain([has_vswitch.choose(internal, public)]);
    draft.resource.set("address_type", Op::Coalesce.combine(choices));
    let mut draft = draft.filled(cx);
    subscribe_in_months(&mut draft, cx);
    let id = draft.id;
    let vswitch = draft.emit(cx).attribute("vswitch_id");
    cx.publish(id, "NetworkType", vswitch.or_value("").equals("").choose_value("classic", "vpc"));
}

fn listener(mut draft: Draft, cx: &mut Mapper<'_>) {
    if let Some(starts) = draft.props.flag("StartListener") {
        let starts = starts.or_value(true);
        let decided = cx.env.constant(&starts).and_then(|starts| starts.to_bool());
        if decided == Some(true) {
            let message = "`StartListener` has no effect: the provider starts every listener";
            cx.diagnostics.add(Code::NoEffect, starts.span, message);
        } else {
            let message = "the provider starts every listener, so one that is to stay stopped is left out";
            cx.diagnostics.add(Code::Closed, starts.span, message);
            if decided == Some(false) {
                return draft.props.discard();
            }
            draft.resource.require(starts);
        }
    }
    let mut draft = draft.filled(cx);
    let argument = |name| draft.resource.get(name).unwrap_or(Expr::absent(draft.resource.span));
    let is_http = cx.env.simplify(argument("protocol").is_one_of(vec!["http", "https"]));

    // ROS checks health only if `HealthCheck` is given; the provider does unless it is turned off.
    let [on, off] = ["on", "off"].map(|switch| is_http.constant(switch));
    let by_default = describes_health_check(draft.id, cx).choose(on, off);
    let switch = argument("health_check");
    if holds_by_default(&switch.clone().equals("off").and(is_http.clone().not()), cx) {
        let message = "the provider cannot turn off the health check of a TCP or UDP listener";
        cx.diagnostics.add(Code::UnmappedProperty, switch.span, message);
    } else if !switch.is_nothing() && cx.env.eval_with_defaults(&is_http) == Some(false.into()) {
        cx.diagnostics.add(Code::NoEffect, switch.span, "a TCP or UDP listener always checks health");
    }
    let redirects = argument("listener_forward").equals("on");
    let forward_port = argument("forward_port").or_value(443).only_if(redirects);
    draft.resource.set("health_check", switch.or_else(by_default).only_if(is_http.clone()));
    draft.resource.set("forward_port", forward_port);
    persistence(&mut draft, &is_http, cx);
    // A whitelist that has no entries yet admits everyone.
    wait_for_parts(&mut draft.resource, |other| other.type_name == "ALIYUN::SLB::AccessControl", cx);
    draft.emit(cx);
}

fn describes_health_check(listener: ResourceId, cx: &Mapper<'_>) -> Expr {
    let mut props = cx.props(listener);
    let mut check = props.nested("HealthCheck", &cx.env);
    let is_empty = check.first_unread().is_none() && cx.env.constant(&check.presence(&cx.env)).is_some();
    let presence = if is_empty { Expr::literal(false, check.span) } else { check.presence(&cx.env) };
    check.discard();
    props.discard();
    presence
}

fn persistence(Draft { props, resource, .. }: &mut Draft, is_http: &Expr, cx: &mut Mapper<'_>) {
    const SESSIONS: Names = &[
        ("PersistenceTimeout", "persistence_timeout"),
        ("StickySession", "sticky_session"),
        ("StickySessionType", "sticky_session_type"),
        ("Cookie", "cookie"),
        ("CookieTimeout", "cookie_timeout"),
    ];
    const HEADERS: Names = &[
        ("XForwardedFor_SLBID", "retrive_slb_id"),
        ("XForwardedFor_SLBIP", "retrive_slb_ip"),
        ("XForwardedFor_proto", "retrive_slb_proto"),
    ];
    const FIXED_HEADERS: Names =
        &[("XForwardedFor", "on"), ("XForwardedFor_SLBPORT", "off"), ("XForwardedFor_ClientSrcPort", "off")];

    let mut given = props.nested("Persistence", &cx.env);
    rename(&mut given, resource, SESSIONS);
    let mut flags = Vec::new();
    for (header, argument) in HEADERS {
        let Some(switch) = given.take(header) else { continue };
        expect_one_of(&switch, header, &["on", "off"], cx);
        flags.push((*argument, switch.equals("on")));
    }
    if !flags.is_empty() {
        resource.set("x_forwarded_for", Expr::record(flags, given.span));
    }
    for (header, fixed) in FIXED_HEADERS {
        if cx.env.constant(is_http) == Some(false.into()) {
            given.inert(header, "only HTTP has headers");
        }
        lost_unless(&mut given, header, *fixed, &format!("the provider always has this header {fixed}"), cx);
    }
}

fn backends(Draft { id, props, resource, .. }: &mut Draft, cx: &mut Mapper<'_>) {
    let records = resource.get("backend_servers");
    let has_records = records.as_ref().map(|records| records.clone().is_empty().not());
    if has_records.as_ref().and_then(|has| cx.env.constant(has)) == Some(true.into()) {
        props.all_inert(
            &["BackendServerList", "BackendServerWeightList"],
            "`BackendServers` takes precedence",
        );
    }
    if let Some(ids) = props.list("BackendServerList") {
        let weights = props.list("BackendServerWeightList");
        let listed = one_id_each(ids.or_empty_list(), cx).comprehend(|server, position| {
            let weight = weight_at(position, weights, cx);
            let span = server.span;
            (None, None, Expr::record([("server_id", server), ("weight", weight)], span))
        });
        let given = has_records.zip(records).into_iter();
        let servers = given.fold(listed, |listed, (has, records)| has.choose(records, listed));
        resource.set("backend_servers", servers);
    }
    if !is_sole_attachment(*id, cx) {
        share_servers(resource, "backend_servers", cx);
    }
}

/// A reference to a group of servers is all their ids in one text, with commas between them.
fn one_id_each(ids: Expr, cx: &Mapper<'_>) -> Expr {
    let has_group = cx.env.any_deep(&ids, |node| {
        matches!(&node.kind, Kind::Attribute(to) if to.attribute == Reference::IDENTITY)
            && source_of(node, "ALIYUN::ECS::InstanceGroup", cx).is_some()
    });
    if has_group { ids.with_value(Op::Join, ",").with_value(Op::Split, ",") } else { ids }
}

/// The last weight also holds for the servers after it.
fn weight_at(position: Expr, weights: Option<Expr>, cx: &Mapper<'_>) -> Expr {
    let default = position.constant(DEFAULT_WEIGHT);
    let Some(weights) = weights.map(|weights| weights.or_empty_list()) else {
        return default;
    };
    let last = weights.clone().with(Op::Lookup, [position.constant(-1), default]);
    let is_uniform = cx.env.constant(&weights.clone().apply(Op::Length)) == Some(1.into())
        || cx.env.constant(&weights).is_some_and(|all| {
            all.as_list().is_some_and(|all| all.iter().all(|weight| Some(weight) == all.first()))
        });
    if is_uniform { last } else { weights.with(Op::Lookup, [position, last]) }
}

/// Whether the balancer is new, and nothing but this attachment gives it default servers.
fn is_sole_attachment(id: ResourceId, cx: &Mapper<'_>) -> bool {
    let attachment = &cx.sources[&id];
    let balancer = attachment.properties.get("LoadBalancerId");
    let Some(balancer) = balancer.and_then(|balancer| source_of(balancer, "ALIYUN::SLB::LoadBalancer", cx))
    else {
        return false;
    };
    let others = [
        ("ALIYUN::SLB::BackendServerAttachment", "LoadBalancerId"),
        ("ALIYUN::ESS::ScalingGroup", "LoadBalancerIds"),
    ];
    attachment.count.is_none()
        && others
            .iter()
            .all(|(type_name, key)| referring(balancer, type_name, key, cx).iter().all(|one| *one == id))
}

/// A CA certificate is a separate type in the provider.
fn certificate(mut draft: Draft, cx: &mut Mapper<'_>) {
    const KIND: &str = "CertificateType";
    let why = "the certificates of servers and of authorities are two types in the provider";
    let kind = draft.props.written(KIND).and_then(|kind| cx.env.eval_with_defaults(kind));
    let is_authority = kind == Some("CA".into());
    if !take_supported(&mut draft.props, KIND, &[if is_authority { "CA" } else { "Server" }], why, cx) {
        return draft.abandon(why, cx);
    }
    if is_authority {
        let Draft { props, resource, .. } = &mut draft;
        resource.type_name = "alicloud_slb_ca_certificate".into();
        let names = [("Certificate", "ca_certificate"), ("CertificateName", "ca_certificate_name")];
        rename(props, resource, &names);
        props.inert("PrivateKey", "the certificate of an authority has none");
    }
    draft.filled(cx).emit(cx);
}
