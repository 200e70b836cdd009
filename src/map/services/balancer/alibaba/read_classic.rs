//! Reads classic load balancers (`ALIYUN::SLB`).

use super::read::{
    CheckKeys, DEFAULT_WEIGHT, algorithm, approximate_unless, drop_if_filtered, health_check, public_access,
    response_seconds, server_lists, tls,
};
use crate::ir::{Expr, Op};
use crate::map::clouds::alibaba::PREPAID;
use crate::map::clouds::alibaba::{POSTPAID, labels};
use crate::map::clouds::billing::Billing;
use crate::map::engine::props::{Item, Props};
use crate::map::model::Attribute::{Id, Name, ServiceIp};
use crate::map::model::Cardinality::First;
use crate::map::model::{Attribute, Each, Lifter, Link, Readers};
use crate::map::services::balancer::read::{listener_protocol, take_when, value_when};
use crate::map::services::balancer::routes::{Action, Redirect, Route};
use crate::map::services::balancer::{
    Balancer, HealthCheck, Listener, MemberSource, Pool, PoolPart, Protocol, ServerList, Sessions, Whitelist,
};
use crate::report::Code;

pub const ROS_CLASSIC: Readers = &[
    ("ALIYUN::SLB::LoadBalancer", balancer),
    ("ALIYUN::SLB::Listener", |lifter, props| _ = listener(lifter, props)),
    ("ALIYUN::SLB::BackendServerAttachment", default_members),
    ("ALIYUN::SLB::VServerGroup", pool),
    ("ALIYUN::SLB::BackendServerToVServerGroupAddition", pool_members),
    ("ALIYUN::SLB::AccessControl", whitelist),
];

const CHECK: CheckKeys = CheckKeys {
    port: "Port",
    numbers: [("Interval", 2), ("Timeout", 5), ("HealthyThreshold", 3), ("UnhealthyThreshold", 3)],
    request: ["HealthCheckMethod", "Domain", "URI", "HttpCode"],
};

fn balancer(lifter: &mut Lifter, props: &mut Props) {
    lifter.no_effect_if(props, "AddressIPVersion", &["ipv4"]);
    let billing = billing(lifter, props);
    lifter.no_effect_if(props, "ModificationProtectionStatus", &["NonProtection"]);
    props.all_inert(&["MasterZoneId", "SlaveZoneId"], "the new cloud places the balancer and its standby");
    props.inert("InstanceChargeType", "the new cloud has one way to bill this kind of balancer");
    let instead = "the balancer has the standard size of its new cloud";
    approximate_unless(lifter, props, "LoadBalancerSpec", "slb.s1.small", instead);
    let is_public = is_public(lifter, props);
    let metering = value_when(lifter, props, "InternetChargeType", &is_public).or_value("paybytraffic");
    let is_metered = lifter.is_among(metering, &["paybytraffic", "PayByTraffic"], &["PayByBandwidth"]);
    let megabits = take_when(lifter, props, "Bandwidth", &is_metered.clone().not());
    let labels = labels(lifter, props, "LoadBalancerName");
    let (network, subnet) = (lifter.link(props, "VpcId"), lifter.link(props, "VSwitchId"));
    let kind = is_public.clone().choose_value("internet", "intranet");
    lifter.cx.publish(lifter.origin, "AddressType", kind);
    lifter.cx.publish(lifter.origin, "NetworkType", Expr::literal("vpc", props.span));
    let public_access = public_access(lifter, is_public, is_metered, megabits);
    let balancer = Balancer { public_access, billing, ..Balancer::new(labels, network, subnet, props.span) };
    lifter.add(
        balancer,
        &[
            ("Ref", Id, First),
            ("LoadBalancerId", Id, First),
            ("LoadBalancerName", Name, First),
            ("IpAddress", ServiceIp, First),
        ],
    );
}

/// An order that ROS leaves unpaid is not placed.
fn billing(lifter: &mut Lifter, props: &mut Props) -> Billing {
    let charge = props.take("PayType").unwrap_or(Expr::null(props.span));
    let is_ordered = lifter.is_among(charge, PREPAID, POSTPAID);
    if is_ordered.as_bool() == Some(false) {
        let order = ["Duration", "PricingCycle", "AutoPay", "AutoRenew", "AutoRenewPeriod"];
        props.all_inert(&order, "the balancer is not prepaid");
        lifter.report(Code::NoEffect, is_ordered.span, "the balancer is paid for by use");
        return Billing::postpaid(is_ordered.span);
    }
    let is_paid =
        props.take_or_default("AutoPay").map_or(is_ordered.constant(false), |pays| pays.apply(Op::ToBool));
    if lifter.fold(is_paid.clone()).as_bool() != Some(true) {
        lifter.report(
            Code::ApproximateValue,
            is_ordered.span,
            "where ROS leaves the order unpaid, the result is postpaid",
        );
    }
    let length = props.take_or("Duration", 1).apply(Op::ToNumber);
    let is_yearly = lifter.is_among(props.take_or("PricingCycle", "month"), &["year"], &["month"]);
    let months = lifter.fold(is_yearly.choose(length.clone().with_value(Op::Multiply, 12), length));
    let is_prepaid = lifter.fold(is_ordered.and(is_paid));
    Billing { months: Some(months).filter(|_| is_prepaid.as_bool() != Some(false)), is_prepaid }
}

/// Unless the balancer says which it is, it is public only if it has no vSwitch.
fn is_public(lifter: &mut Lifter, props: &mut Props) -> Expr {
    let absent = Expr::absent(props.span);
    let has_vswitch = lifter.cx.env.is_given(props.written("VSwitchId").unwrap_or(&absent));
    let by_default = has_vswitch.choose(absent.constant("intranet"), absent.constant("internet"));
    let kind = props.take("AddressType").unwrap_or(absent).or_else(by_default);
    lifter.is_among(kind, &["internet"], &["intranet"])
}

fn listener(lifter: &mut Lifter, props: &mut Props) -> Option<()> {
    let protocol = listener_protocol(lifter, props, "Protocol")?;
    let balancer = Link(lifter.required_text(props, "LoadBalancerId"));
    let port = props.number("ListenerPort").unwrap_or(Expr::absent(props.span));
    if let Some(name) =
        ["PortRange", "MasterSlaveServerGroupId"].into_iter().find(|name| props.take(name).is_some())
    {
        lifter.drop_resource(props, Code::DroppedResource, &format!("its `{name}` has no counterpart"));
        return None;
    }
    let mut http = props.nested("HttpConfig", &lifter.cx.env);
    let redirects = value_when(lifter, &mut http, "ListenerForward", &protocol.is("HTTP"));
    let redirects = lifter.is_among(redirects, &["on"], &["off"]);
    let to_port = take_when(lifter, &mut http, "ForwardPort", &redirects);
    let routes = Vec::from_iter((redirects.as_bool() != Some(false)).then(|| to_https(redirects, to_port)));
    // Members that expect a proxy's header would believe one that a client sends.
    let switches = [("StartListener", "true"), ("ProxyProtocolV2Enabled", "false")];
    drop_if_filtered(lifter, props, &balancer, &switches)?;
    let whitelist = whitelist_of(lifter, props)?;
    let certificates = ["ServerCertificateId", "CACertificateId"]
        .map(|name| take_when(lifter, props, name, &protocol.is("HTTPS")).map(Link));
    let tls = tls(lifter, props, ("TLSCipherPolicy", &protocol), certificates)?;
    lifter.no_effect_if(props, "Bandwidth", &["-1"]);
    lifter.no_effect_if(props, "ConnectionDrain", &["off"]);
    lifter.no_effect_if(props, "FullNatEnabled", &["false"]);
    let response_seconds =
        response_seconds(lifter, props, &protocol, [("Gzip", "off"), ("EnableHttp2", "off")]);
    let pool = lifter.link(props, "VServerGroupId");
    let member_port = take_when(lifter, props, "BackendServerPort", &port.constant(pool.is_none()));
    let listener = Listener {
        labels: labels(lifter, props, "Name"),
        tls: Some(tls),
        whitelist,
        routes,
        member_source: pool.map_or(MemberSource::DefaultPool, MemberSource::Pool),
        member_port: member_port.map(|port| port.apply(Op::ToNumber)),
        response_seconds,
        pool: Pool {
            algorithm: Some(algorithm(lifter, props)),
            sessions: Some(sessions(lifter, props, &protocol)),
            check: check(lifter, props, &protocol),
            ..Pool::default()
        },
        ..Listener::new(balancer, protocol, port)
    };
    lifter.add(listener, &[("Ref", Id, First), ("LoadBalancerId", Attribute::Balancer, First)]);
    Some(())
}

fn to_https(when: Expr, port: Option<Expr>) -> Route {
    let port = port.unwrap_or(when.constant(443)).apply(Op::ToString);
    let (status, protocol) = (when.constant("302"), Some(when.constant("HTTPS")));
    let redirect = Redirect { status, protocol, host: None, port: Some(port), path: None, query: None };
    let route = Route::new("redirect", when.constant(1), Action::Redirect(redirect.into()));
    Route { when, ..route }
}

/// The listener's one whitelist, if it has any. `None` if it has other access control, and is dropped.
fn whitelist_of(lifter: &mut Lifter, props: &mut Props) -> Option<Option<Link>> {
    let status = props.written("AclStatus").cloned();
    if !lifter.may_differ(props, "AclStatus", "off") {
        props.all_inert(&["AclId", "AclIds", "AclType"], "access control is off");
        return Some(None);
    }
    if let Some(status) = status.filter(|status| lifter.cx.env.constant(status) != Some("on".into())) {
        lifter.report(Code::ApproximateValue, status.span, "access control is taken to be always on");
    }
    let mut lists = lifter.each(props.list("AclIds"));
    lists.extend(lifter.text(props, "AclId").map(Each::one));
    let is_white =
        props.take("AclType").and_then(|kind| lifter.cx.env.constant(&kind)) == Some("white".into());
    match &lists[..] {
        [list] if is_white && list.is_certain() => Some(Some(Link(list.item.clone()))),
        _ => {
            lifter.drop_resource(props, Code::Closed, "it would be more open without its access control");
            None
        }
    }
}

fn whitelist(lifter: &mut Lifter, props: &mut Props) {
    lifter.no_effect_if(props, "AddressIPVersion", &["ipv4"]);
    props.inert("AclName", "the list becomes a part of its listeners");
    let mut entries = Vec::new();
    for (list, entry, comment) in [("AclEntries", "Entry", "Comment"), ("AclEntrys", "entry", "comment")] {
        for Item { mut props, when, repeat } in props.items(list, &lifter.cx.env) {
            props.inert(comment, "it only explains the entry");
            entries.extend(props.text(entry).map(|item| Each { item, when, repeat }));
        }
    }
    lifter.add(Whitelist { entries }, &[]);
}

fn sessions(lifter: &mut Lifter, props: &mut Props, protocol: &Protocol) -> Sessions {
    let mut given = props.nested("Persistence", &lifter.cx.env);
    let is_web = protocol.is_web();
    let instead = "the result names the client in this header on every HTTP listener";
    approximate_unless(lifter, &mut given, "XForwardedFor", "on", instead);
    let switch = value_when(lifter, &mut given, "StickySession", &is_web);
    let by_cookie = lifter.is_among(switch, &["on"], &["off"]);
    let kind = value_when(lifter, &mut given, "StickySessionType", &by_cookie);
    let by_own_cookie = lifter.is_among(kind, &["server"], &["insert"]);
    let mut take = |name, when: &Expr| value_when(lifter, &mut given, name, when);
    let cookie = take("Cookie", &by_own_cookie);
    let cookie_seconds =
        take("CookieTimeout", &by_cookie.clone().and(by_own_cookie.not())).apply(Op::ToNumber);
    let seconds = take("PersistenceTimeout", &is_web.clone().not()).apply(Op::ToNumber);
    let when = is_web.clone().choose(by_cookie, seconds.clone().or_value(0).equals(0).not());
    let seconds = Expr { span: given.span, ..is_web.choose(cookie_seconds, seconds) };
    let given = |value: Expr| Some(lifter.cx.env.simplify(value)).filter(|value| !value.is_nothing());
    Sessions { when: lifter.fold(when), seconds: given(seconds), cookie: given(cookie) }
}

/// The check is on by default for TCP and UDP, and for HTTP if `HealthCheck` is given.
fn check(lifter: &mut Lifter, props: &mut Props, protocol: &Protocol) -> Option<HealthCheck> {
    let mut given = props.nested("HealthCheck", &lifter.cx.env);
    let by_default = protocol.is_web().not().or(given.presence(&lifter.cx.env));
    let by_default = by_default.choose_value("on", "off");
    let switch = given.take("Switch").unwrap_or(Expr::absent(given.span)).or_else(by_default);
    let when = lifter.is_among(switch, &["on"], &["off"]);
    let kind = take_when(lifter, &mut given, "HealthCheckType", &when.clone().and(protocol.is("TCP")));
    let asks_http = kind.map_or(when.constant(false), |kind| lifter.is_among(kind, &["http"], &["tcp"]));
    health_check(lifter, &mut given, &CHECK, [when, protocol.is_web().or(asks_http)])
}

fn default_members(lifter: &mut Lifter, props: &mut Props) {
    let has_records = props
        .written("BackendServers")
        .map(|list| list.clone().apply(Op::Length).or_value(0).equals(0).not());
    let is_listed = lifter.fold(has_records.map_or(Expr::literal(true, props.span), Expr::not));
    let mut servers = server_lists(lifter, props, "BackendServers", "Type");
    if is_listed.as_bool() == Some(false) {
        props.all_inert(
            &["BackendServerList", "BackendServerWeightList"],
            "`BackendServers` takes precedence",
        );
    }
    if let Some(ids) = props.take("BackendServerList") {
        let weights = props.list("BackendServerWeightList").unwrap_or(Expr::absent(props.span));
        let weights = weights.or_value(vec![DEFAULT_WEIGHT]);
        let list = ServerList { servers: Link(ids), is_list: true, subnet: None, port: None, weights };
        servers.push(Each::one(list).only_if(is_listed));
    }
    let parent = lifter.link(props, "LoadBalancerId");
    let part = PoolPart { parent, is_default: true, pool: Pool::default(), servers };
    lifter.add(part, &[("Ref", Id, First), ("LoadBalancerId", Id, First)]);
}

fn pool(lifter: &mut Lifter, props: &mut Props) {
    props.inert("LoadBalancerId", "a pool is on the balancer of its listener");
    let pool = Pool { name: lifter.text(props, "VServerGroupName"), ..Pool::default() };
    let servers = server_lists(lifter, props, "BackendServers", "Type");
    lifter.add(
        PoolPart { pool, servers, ..PoolPart::default() },
        &[
            ("Ref", Attribute::Pool, First),
            ("VServerGroupId", Attribute::Pool, First),
            ("LoadBalancerId", Attribute::Balancer, First),
        ],
    );
}

fn pool_members(lifter: &mut Lifter, props: &mut Props) {
    let servers = server_lists(lifter, props, "BackendServers", "Type");
    let parent = lifter.link(props, "VServerGroupId");
    lifter.add(PoolPart { parent, servers, ..PoolPart::default() }, &[("VServerGroupId", Id, First)]);
}
