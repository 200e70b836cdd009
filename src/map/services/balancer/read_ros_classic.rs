//! Classic load balancers.

use super::lift::{add_part, link_when, listener_protocol, only_when};
use super::read_ros::{
    CheckKeys, WEIGHT, close_if_guarded, health_check, public_access, rosters, spread, tls, tuning,
    unless_usual,
};
use super::{Balancer, Balancing, HealthCheck, Listener, Part, Pool, Protocol, Roster, Sessions, Supply};
use crate::ir::{Expr, Op};
use crate::map::clouds::alibaba::{POSTPAID, labels};
use crate::map::engine::props::{Item, Props};
use crate::map::model::attribute::Cardinality::First;
use crate::map::model::{Attribute, Each, Lifter, Link, Readers};
use crate::report::Code;

pub const READERS: Readers = &[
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
    lifter.idle_if(props, "AddressIPVersion", &["ipv4"]);
    lifter.idle_if(props, "PayType", POSTPAID);
    lifter.idle_if(props, "DeletionProtection", &["false"]);
    lifter.idle_if(props, "ModificationProtectionStatus", &["NonProtection"]);
    for name in ["Duration", "PricingCycle", "AutoPay", "AutoRenew", "AutoRenewPeriod"] {
        props.inert(name, "the balancer is not prepaid");
    }
    for name in ["MasterZoneId", "SlaveZoneId"] {
        props.inert(name, "the new cloud places the balancer and its standby");
    }
    props.inert("InstanceChargeType", "the new cloud has one way to bill this kind of balancer");
    unless_usual(
        lifter,
        props,
        "LoadBalancerSpec",
        "slb.s1.small",
        "the balancer has the standard size of its new cloud",
    );
    let is_public = is_public(lifter, props);
    let metering =
        only_when(lifter, props, "InternetChargeType", &is_public).unwrap_or(Expr::absent(props.span));
    let is_metered = lifter.is_among(
        metering.or_value("paybytraffic"),
        &["paybytraffic", "PayByTraffic"],
        &["PayByBandwidth"],
    );
    let megabits = only_when(lifter, props, "Bandwidth", &is_metered.clone().not());
    let balancer = Balancer {
        labels: labels(lifter, props, "LoadBalancerName"),
        network: lifter.link(props, "VpcId"),
        subnet: lifter.link(props, "VSwitchId"),
        private_ip: None,
        public_access: public_access(lifter, is_public, is_metered, megabits),
        guard: None,
    };
    lifter.add(
        Balancing::Balancer(balancer.into()),
        &[
            ("Ref", Attribute::Id, First),
            ("LoadBalancerId", Attribute::Id, First),
            ("LoadBalancerName", Attribute::Name, First),
            ("IpAddress", Attribute::ServiceIp, First),
        ],
    );
}

/// Unless the balancer says which it is, it is public only if it has no vSwitch.
fn is_public(lifter: &mut Lifter, props: &mut Props) -> Expr {
    let absent = Expr::absent(props.span);
    let has_vswitch = lifter.cx.env.is_given(props.written("VSwitchId").unwrap_or(&absent));
    let by_default = has_vswitch.choose(absent.constant("intranet"), absent.constant("internet"));
    let kind = props.take("AddressType").unwrap_or(absent).with(Op::Coalesce, [by_default]);
    lifter.is_among(kind, &["internet"], &["intranet"])
}

fn listener(lifter: &mut Lifter, props: &mut Props) -> Option<()> {
    let protocol = listener_protocol(lifter, props, "Protocol")?;
    let balancer = Link(lifter.needed(props, "LoadBalancerId"));
    let port = props.number("ListenerPort").unwrap_or(Expr::absent(props.span));
    if let Some(name) =
        ["PortRange", "MasterSlaveServerGroupId"].into_iter().find(|name| props.take(name).is_some())
    {
        lifter.give_up(props, Code::DroppedResource, &format!("its `{name}` has no counterpart"));
        return None;
    }
    let mut http = props.nested("HttpConfig", &lifter.cx.env);
    http.inert("ForwardPort", "nothing is redirected");
    if lifter.may_differ(&mut http, "ListenerForward", "off") {
        lifter.give_up(props, Code::Closed, "it would serve in the clear what it now redirects");
        return None;
    }
    // Members that expect a proxy's header would believe one that a client sends.
    let switches = [("StartListener", "true"), ("ProxyProtocolV2Enabled", "false")];
    close_if_guarded(lifter, props, (&balancer, &port), &switches)?;
    let whitelist = access_list(lifter, props)?;
    let certificates = ["ServerCertificateId", "CACertificateId"]
        .map(|name| link_when(lifter, props, name, &protocol.is("HTTPS")));
    let tls = tls(lifter, props, ("TLSCipherPolicy", &protocol), certificates)?;
    lifter.idle_if(props, "Bandwidth", &["-1"]);
    lifter.idle_if(props, "ConnectionDrain", &["off"]);
    lifter.idle_if(props, "FullNatEnabled", &["false"]);
    let response_seconds = tuning(lifter, props, &protocol, [("Gzip", "off"), ("EnableHttp2", "off")]);
    let draws_on = lifter.link(props, "VServerGroupId").map_or(Supply::Balancer, Supply::Pool);
    let is_for_default_group = port.constant(matches!(draws_on, Supply::Balancer));
    let listener = Listener {
        labels: labels(lifter, props, "Name"),
        member_port: only_when(lifter, props, "BackendServerPort", &is_for_default_group)
            .map(|port| port.apply(Op::ToNumber)),
        pool: Pool {
            spread: Some(spread(lifter, props)),
            sessions: Some(sessions(lifter, props, &protocol)),
            check: check(lifter, props, &protocol),
            ..Pool::default()
        },
        balancer,
        protocol,
        port,
        response_seconds,
        tls: Some(tls),
        whitelist,
        draws_on,
    };
    lifter.add(
        Balancing::Listener(listener.into()),
        &[("Ref", Attribute::Id, First), ("LoadBalancerId", Attribute::Balancer, First)],
    );
    Some(())
}

/// The one whitelist, if the listener has any. It is dropped for any other kind of access control.
fn access_list(lifter: &mut Lifter, props: &mut Props) -> Option<Option<Link>> {
    let status = props.written("AclStatus").cloned();
    if !lifter.may_differ(props, "AclStatus", "off") {
        ["AclId", "AclIds", "AclType"]
            .into_iter()
            .for_each(|name| props.inert(name, "access control is off"));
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
            lifter.give_up(props, Code::Closed, "it would be more open without its access control");
            None
        }
    }
}

fn whitelist(lifter: &mut Lifter, props: &mut Props) {
    lifter.idle_if(props, "AddressIPVersion", &["ipv4"]);
    props.inert("AclName", "the list becomes a part of its listeners");
    let mut clients = Vec::new();
    for (list, entry, comment) in [("AclEntries", "Entry", "Comment"), ("AclEntrys", "entry", "comment")] {
        for Item { mut props, when, repeat } in props.items(list, &lifter.cx.env) {
            props.inert(comment, "it only explains the entry");
            clients.extend(props.text(entry).map(|item| Each { item, when, repeat }));
        }
    }
    add_part(lifter, Part { clients, ..Part::default() }, &[]);
}

fn sessions(lifter: &mut Lifter, props: &mut Props, protocol: &Protocol) -> Sessions {
    let mut given = props.nested("Persistence", &lifter.cx.env);
    let (is_web, absent) = (protocol.is_web(), Expr::absent(given.span));
    let instead = "the result names the client in this header on every HTTP listener";
    unless_usual(lifter, &mut given, "XForwardedFor", "on", instead);
    let switch = only_when(lifter, &mut given, "StickySession", &is_web).unwrap_or(absent.clone());
    let by_cookie = lifter.is_among(switch, &["on"], &["off"]);
    let kind = only_when(lifter, &mut given, "StickySessionType", &by_cookie).unwrap_or(absent.clone());
    let by_own_cookie = lifter.is_among(kind, &["server"], &["insert"]);
    let mut take = |name, when: &Expr| only_when(lifter, &mut given, name, when).unwrap_or(absent.clone());
    let cookie = take("Cookie", &by_own_cookie);
    let cookie_seconds =
        take("CookieTimeout", &by_cookie.clone().and(by_own_cookie.not())).apply(Op::ToNumber);
    let seconds = take("PersistenceTimeout", &is_web.clone().not()).apply(Op::ToNumber);
    let when = is_web.clone().choose(by_cookie, seconds.clone().or_value(0).equals(0).not());
    let seconds = Expr { span: given.span, ..is_web.choose(cookie_seconds, seconds) };
    let given = |value: Expr| Some(lifter.cx.env.simplify(value)).filter(|value| !value.is_nothing());
    Sessions { when: lifter.fold(when), seconds: given(seconds), cookie: given(cookie) }
}

/// TCP and UDP listeners check unless told not to, and the others if anything is said about it.
fn check(lifter: &mut Lifter, props: &mut Props, protocol: &Protocol) -> Option<HealthCheck> {
    let mut given = props.nested("HealthCheck", &lifter.cx.env);
    let by_default = protocol.is_web().not().or(given.presence(&lifter.cx.env));
    let by_default = by_default.clone().choose(by_default.constant("on"), by_default.constant("off"));
    let switch = given.take("Switch").unwrap_or(Expr::absent(given.span)).with(Op::Coalesce, [by_default]);
    let when = lifter.is_among(switch, &["on"], &["off"]);
    let kind = only_when(lifter, &mut given, "HealthCheckType", &when.clone().and(protocol.is("TCP")));
    let asks_http = kind.map_or(when.constant(false), |kind| lifter.is_among(kind, &["http"], &["tcp"]));
    health_check(lifter, &mut given, &CHECK, [when, protocol.is_web().or(asks_http)])
}

fn default_members(lifter: &mut Lifter, props: &mut Props) {
    let has_records = props
        .written("BackendServers")
        .map(|list| list.clone().apply(Op::Length).or_value(0).equals(0).not());
    let is_listed = lifter.fold(has_records.map_or(Expr::literal(true, props.span), Expr::not));
    let mut rosters = rosters(lifter, props, "BackendServers", "Type");
    if is_listed.as_bool() == Some(false) {
        for name in ["BackendServerList", "BackendServerWeightList"] {
            props.inert(name, "`BackendServers` takes precedence");
        }
    }
    if let Some(servers) = props.take("BackendServerList") {
        let weights =
            props.list("BackendServerWeightList").unwrap_or(Expr::absent(props.span)).or_value(vec![WEIGHT]);
        let roster = Roster { servers: Link(servers), is_list: true, subnet: None, port: None, weights };
        rosters.push(Each::one(roster).only_if(is_listed));
    }
    let of = lifter.link(props, "LoadBalancerId");
    add_part(
        lifter,
        Part { of, is_of_balancer: true, pool: Pool { rosters, ..Pool::default() }, ..Part::default() },
        &[("Ref", Attribute::Id, First), ("LoadBalancerId", Attribute::Id, First)],
    );
}

fn pool(lifter: &mut Lifter, props: &mut Props) {
    props.inert("LoadBalancerId", "a pool is on the balancer of its listener");
    let pool = Pool {
        name: lifter.text(props, "VServerGroupName"),
        rosters: rosters(lifter, props, "BackendServers", "Type"),
        ..Pool::default()
    };
    add_part(
        lifter,
        Part { pool, ..Part::default() },
        &[
            ("Ref", Attribute::Pool, First),
            ("VServerGroupId", Attribute::Pool, First),
            ("LoadBalancerId", Attribute::Balancer, First),
        ],
    );
}

fn pool_members(lifter: &mut Lifter, props: &mut Props) {
    let pool = Pool { rosters: rosters(lifter, props, "BackendServers", "Type"), ..Pool::default() };
    let of = lifter.link(props, "VServerGroupId");
    add_part(lifter, Part { of, pool, ..Part::default() }, &[("VServerGroupId", Attribute::Id, First)]);
}
