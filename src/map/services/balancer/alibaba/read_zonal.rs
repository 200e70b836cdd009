//! Reads application and network load balancers, which have a subnet in each of several zones.

use super::read::{
    CheckKeys, algorithm, drop_if_filtered, health_check, public_access, response_seconds, server_lists, tls,
};
use crate::ir::{Expr, Op};
use crate::map::clouds::alibaba::{POSTPAID, labels};
use crate::map::clouds::zones;
use crate::map::engine::props::{Item, Props};
use crate::map::model::Attribute::{Id, ServiceIp};
use crate::map::model::Cardinality::First;
use crate::map::model::{Attribute, Export, Labels, Lifter, Link, Readers};
use crate::map::model::{Choice, Each, Zone};
use crate::map::services::balancer::read::{listener_protocol, take_when, value_when};
use crate::map::services::balancer::{
    Balancer, Listener, MemberSource, Pool, PoolPart, Sessions, TrafficSource,
};
use crate::report::Code;

pub const ROS_ZONAL: Readers = &[
    ("ALIYUN::ALB::LoadBalancer", balancer),
    ("ALIYUN::ALB::Listener", |lifter, props| _ = listener(lifter, props)),
    ("ALIYUN::ALB::ServerGroup", application_pool),
    ("ALIYUN::ALB::BackendServerAttachment", members),
    ("ALIYUN::NLB::LoadBalancer", balancer),
    ("ALIYUN::NLB::Listener", |lifter, props| _ = listener(lifter, props)),
    ("ALIYUN::NLB::ServerGroup", network_pool),
    ("ALIYUN::NLB::BackendServerAttachment", members),
];

const POOL: &[Export] = &[("Ref", Attribute::Pool, First), ("ServerGroupId", Attribute::Pool, First)];

const APPLICATION_CHECK: CheckKeys = CheckKeys {
    port: "HealthCheckConnectPort",
    numbers: [
        ("HealthCheckInterval", 2),
        ("HealthCheckTimeout", 5),
        ("HealthyThreshold", 3),
        ("UnhealthyThreshold", 3),
    ],
    request: ["HealthCheckMethod", "HealthCheckHost", "HealthCheckPath", "HealthCheckCodes"],
};

const NETWORK_CHECK: CheckKeys = CheckKeys {
    port: "HealthCheckConnectPort",
    numbers: [
        ("HealthCheckInterval", 10),
        ("HealthCheckConnectTimeout", 5),
        ("HealthyThreshold", 2),
        ("UnhealthyThreshold", 2),
    ],
    request: ["HttpCheckMethod", "HealthCheckDomain", "HealthCheckUrl", "HealthCheckHttpCode"],
};

fn balancer(lifter: &mut Lifter, props: &mut Props) {
    lifter.no_effect_if(props, "AddressIpVersion", &["IPv4"]);
    lifter.no_effect_if(&mut props.nested("LoadBalancerBillingConfig", &lifter.cx.env), "PayType", POSTPAID);
    props.inert("AddressAllocatedMode", "the result has one fixed address");
    let has_groups = !lifter.each(props.list("SecurityGroupIds")).is_empty();
    let has_firewall = props.take("LoadBalancerEdition").is_some_and(|edition| {
        !lifter.has_no_effect("LoadBalancerEdition", &edition, &["Basic", "Standard"])
    });
    let is_public = lifter.is_among(props.take_or("AddressType", "Intranet"), &["Internet"], &["Intranet"]);
    let message = "the result has one address, and no DNS name; `DNSName` gives that address";
    lifter.report(Code::ApproximateValue, props.span, message);
    let (subnet, zones) = zones(lifter, props);
    let (labels, network) = (labels(lifter, props, "LoadBalancerName"), lifter.link(props, "VpcId"));
    let balancer = Balancer {
        zones,
        is_dedicated: true,
        public_access: public_access(lifter, is_public, Expr::literal(true, props.span), None),
        client_filter: has_groups
            .then_some("security groups")
            .or(has_firewall.then_some("web application firewall")),
        ..Balancer::new(labels, network, subnet, props.span)
    };
    lifter.add(balancer, &[("DNSName", ServiceIp, First), ("Ref", Id, First), ("LoadBalancerId", Id, First)]);
}

/// The first subnet, and all zones.
fn zones(lifter: &mut Lifter, props: &mut Props) -> (Option<Link>, Vec<Each<Choice<Zone>>>) {
    let (mut first, mut all) = (None, Vec::new());
    for Item { mut props, when, repeat } in props.items("ZoneMappings", &lifter.cx.env) {
        if first.is_none() && when.is_none() && repeat.is_none() {
            first = lifter.link(&mut props, "VSwitchId");
        }
        props.inert("VSwitchId", "the balancer needs only one subnet");
        all.extend(props.take("ZoneId").map(|zone| Each {
            item: zones::read(lifter, Some(zone)),
            when,
            repeat,
        }));
    }
    (first, all)
}

/// The record of a list that has exactly one.
pub fn sole(lifter: &mut Lifter, props: &mut Props, list: &str) -> Option<Props> {
    let mut items = props.items(list, &lifter.cx.env);
    if matches!(items[..], [Item { when: None, repeat: None, .. }]) {
        return items.pop().map(|item| item.props);
    }
    None
}

fn pool_of(lifter: &mut Lifter, props: &mut Props) -> Option<Link> {
    if let Some(pool) = lifter.link(props, "ServerGroupId") {
        return Some(pool);
    }
    let mut action = sole(lifter, props, "DefaultActions")?;
    let forwards = !lifter.may_differ(&mut action, "Type", "ForwardGroup");
    let mut groups = action.nested("ForwardGroupConfig", &lifter.cx.env);
    forwarded_pool(lifter, &mut groups).filter(|_| forwards)
}

/// The pool of a `ForwardGroupConfig`, if it has exactly one.
pub fn forwarded_pool(lifter: &mut Lifter, groups: &mut Props) -> Option<Link> {
    let mut group = sole(lifter, groups, "ServerGroupTuples")?;
    group.inert("Weight", "it is the only group");
    lifter.link(&mut group, "ServerGroupId")
}

fn listener(lifter: &mut Lifter, props: &mut Props) -> Option<()> {
    let protocol = listener_protocol(lifter, props, "ListenerProtocol")?;
    let balancer = Link(lifter.required_text(props, "LoadBalancerId"));
    let port = props.number("ListenerPort").unwrap_or(Expr::absent(props.span));
    let Some(pool) = pool_of(lifter, props).filter(|_| lifter.cx.env.constant(&port) != Some(0.into()))
    else {
        lifter.drop_resource(
            props,
            Code::DroppedResource,
            "it does not forward one port to one server group",
        );
        return None;
    };
    let switches = [
        ("Enable", "true"),
        ("ListenerStatus", "Running"),
        ("CaEnabled", "false"),
        ("ProxyProtocolEnabled", "false"),
    ];
    drop_if_filtered(lifter, props, &balancer, &switches)?;
    let certificate =
        sole(lifter, props, "Certificates").and_then(|mut one| lifter.link(&mut one, "CertificateId"));
    let tls = tls(lifter, props, ("SecurityPolicyId", &protocol), [certificate, None])?;
    lifter.no_effect_if(props, "Cps", &["0"]);
    let response_seconds =
        response_seconds(lifter, props, &protocol, [("GzipEnabled", "false"), ("Http2Enabled", "false")]);
    let mut headers = props.nested("XForwardedForConfig", &lifter.cx.env);
    lifter.no_effect_if(&mut headers, "XForwardedForEnabled", &["true"]);
    let listener = Listener {
        forwards_protocol: lifter.flag(&mut headers, "XForwardedForProtoEnabled"),
        is_dedicated: true,
        labels: Labels {
            description: lifter.text(props, "ListenerDescription"),
            ..labels(lifter, props, "Name")
        },
        tls: Some(tls),
        member_source: MemberSource::Pool(pool),
        response_seconds,
        ..Listener::new(balancer, protocol, port)
    };
    lifter.add(
        listener,
        &[("Ref", Id, First), ("ListenerId", Id, First), ("LoadBalancerId", Attribute::Balancer, First)],
    );
    Some(())
}

/// What the two kinds of server group share. The members must speak one of `protocols`.
fn pool(lifter: &mut Lifter, props: &mut Props, protocols: &[&str]) -> Option<Pool> {
    let is_plain =
        props.take("Protocol").is_none_or(|protocol| lifter.has_no_effect("Protocol", &protocol, protocols));
    if !is_plain || lifter.may_differ(props, "ServerGroupType", "Instance") {
        let why = "only a group of instances that the balancer reaches without TLS is carried over";
        lifter.drop_resource(props, Code::DroppedResource, why);
        return None;
    }
    props.inert("VpcId", "a pool is in the VPC of its balancer");
    Some(Pool {
        name: lifter.text(props, "ServerGroupName"),
        algorithm: Some(algorithm(lifter, props)),
        ..Pool::default()
    })
}

fn application_pool(lifter: &mut Lifter, props: &mut Props) {
    let Some(mut pool) = pool(lifter, props, &["HTTP"]) else { return };
    let mut check = props.nested("HealthCheckConfig", &lifter.cx.env);
    let when = check.take_or("HealthCheckEnabled", true).apply(Op::ToBool);
    let kind = value_when(lifter, &mut check, "HealthCheckProtocol", &when);
    let is_http = lifter.is_among(kind.or_value("HTTP"), &["HTTP"], &["TCP"]);
    check.approximate("HealthCheckHttpVersion", "the check speaks the version that its new cloud does");
    pool.check = health_check(lifter, &mut check, &APPLICATION_CHECK, [when, is_http]);

    let mut sticky = props.nested("StickySessionConfig", &lifter.cx.env);
    let when = lifter.switch(&mut sticky, "StickySessionEnabled", false);
    let kind = take_when(lifter, &mut sticky, "StickySessionType", &when);
    let is_own = kind.map_or(when.constant(false), |kind| lifter.is_among(kind, &["Server"], &["Insert"]));
    let seconds = take_when(lifter, &mut sticky, "CookieTimeout", &when.clone().and(is_own.clone().not()));
    let cookie = take_when(lifter, &mut sticky, "Cookie", &is_own);
    pool.sessions =
        Some(Sessions { when, seconds: seconds.map(|seconds| seconds.apply(Op::ToNumber)), cookie });
    lifter.add(PoolPart { pool, ..PoolPart::default() }, POOL);
}

fn network_pool(lifter: &mut Lifter, props: &mut Props) {
    let Some(mut pool) = pool(lifter, props, &["TCP", "UDP"]) else { return };
    let mut check = props.nested("HealthCheckConfig", &lifter.cx.env);
    let when = check.take_or("HealthCheckEnabled", true).apply(Op::ToBool);
    let kind = value_when(lifter, &mut check, "HealthCheckType", &when);
    let is_http = lifter.is_among(kind.or_value("Tcp"), &["Http", "HTTP"], &["Tcp", "Udp"]);
    pool.check = health_check(lifter, &mut check, &NETWORK_CHECK, [when, is_http]);

    let when = lifter.switch(props, "PersistenceEnabled", false);
    let seconds =
        take_when(lifter, props, "PersistenceTimeout", &when).map(|seconds| seconds.apply(Op::ToNumber));
    pool.sessions = Some(Sessions { when, seconds, cookie: None });
    let hides_clients = props.take("PreserveClientIpEnabled").is_some_and(|shows| {
        lifter.has_no_effect("PreserveClientIpEnabled", &shows, &["false"]) && lifter.is_present(&shows)
    });
    pool.traffic_source = (!hides_clients).then_some(TrafficSource::Client);
    let servers = server_lists(lifter, props, "Servers", "ServerType");
    lifter.add(PoolPart { pool, servers, ..PoolPart::default() }, POOL);
}

fn members(lifter: &mut Lifter, props: &mut Props) {
    let servers = server_lists(lifter, props, "Servers", "ServerType");
    let parent = lifter.link(props, "ServerGroupId");
    lifter.add(PoolPart { parent, servers, ..PoolPart::default() }, &[("ServerGroupId", Id, First)]);
}
