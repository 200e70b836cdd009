//! Reads the load balancers of AOS.

use super::ALGORITHMS;
use crate::ir::{Expr, Op};
use crate::map::clouds::aos::{ADDRESS_TWINS, EXPORTS, described};
use crate::map::engine::props::Props;
use crate::map::model::Attribute::{Id, Name, PrivateIp};
use crate::map::model::Cardinality::First;
use crate::map::model::{Attribute, Each, Lifter, Link, Readers};
use crate::map::services::address::{PublicAccess, read_address_link};
use crate::map::services::balancer::read::{
    check_method, listener_protocol, read_algorithm, read_statuses, take_when,
};
use crate::map::services::balancer::{
    Balancer, HealthCheck, Listener, Pool, PoolPart, Request, ServerList, Sessions, TrafficSource,
};
use crate::map::services::firewall::proxies;
use crate::report::Code;
use crate::route::Cloud;

pub const AOS: Readers = &[
    ("HuaweiCloud.ULB.LoadBalancer", balancer),
    ("HuaweiCloud.ULB.Listener", listener),
    ("HuaweiCloud.ULB.Pool", pool),
    ("HuaweiCloud.ULB.Member", members),
    ("HuaweiCloud.ULB.Healthmonitor", monitor),
];

fn balancer(lifter: &mut Lifter, props: &mut Props) {
    let public_access = lifter.text(props, "publicIpId").map(|id| PublicAccess::Existing {
        when: lifter.cx.env.is_given(&id),
        address: read_address_link(lifter, id, ADDRESS_TWINS),
    });
    let private = Balancer::new(described(lifter, props), None, lifter.link(props, "subnetId"), props.span);
    let balancer = Balancer { private_ip: lifter.text(props, "vipAddress"), public_access, ..private };
    lifter
        .add(balancer, &[("refID", Id, First), ("refName", Name, First), ("vip_address", PrivateIp, First)]);
}

fn listener(lifter: &mut Lifter, props: &mut Props) {
    let Some(protocol) = listener_protocol(lifter, props, "protocol") else { return };
    lifter.no_effect_if(props, "connectionLimit", &["-1"]);
    let labels = described(lifter, props);
    let balancer = Link(lifter.required_text(props, "loadBalancerId"));
    let port = props.number("port").unwrap_or(Expr::absent(props.span));
    let pool = Pool { traffic_source: proxies(Cloud::Huawei).map(TrafficSource::Proxy), ..Pool::default() };
    let listener = Listener { labels, pool, ..Listener::new(balancer, protocol, port) };
    lifter.add(listener, EXPORTS);
}

fn pool(lifter: &mut Lifter, props: &mut Props) {
    props.inert("protocol", "a pool has the protocol of its listener");
    let mut persistence = props.nested("sessionPersistence", &lifter.cx.env);
    persistence
        .approximate("type", "a session is known by a cookie on HTTP, and else by the client's address");
    let when = persistence.presence(&lifter.cx.env);
    let algorithm = props.take_or("lbAlgorithm", "ROUND_ROBIN");
    let pool = Pool {
        name: lifter.text(props, "name"),
        algorithm: Some(read_algorithm(lifter, algorithm, ALGORITHMS.each_ref().map(std::slice::from_ref))),
        sessions: Some(Sessions { when, seconds: None, cookie: None }),
        ..Pool::default()
    };
    let parent = lifter.link(props, "listenerId");
    lifter.add(PoolPart { parent, pool, ..PoolPart::default() }, &[("refID", Attribute::Pool, First)]);
}

fn members(lifter: &mut Lifter, props: &mut Props) {
    let (subnet, port) = (lifter.link(props, "subnetId"), props.number("port"));
    let weights = Expr::list([props.take_or("weight", 1).apply(Op::ToNumber)], props.span);
    let lists = ["address", "serverId"].into_iter().filter_map(|name| props.take(name));
    let list = |servers| ServerList {
        servers: Link(servers),
        is_list: true,
        subnet: subnet.clone(),
        port: port.clone(),
        weights: weights.clone(),
    };
    let servers = lists.map(list).map(Each::one).collect();
    let parent = lifter.link(props, "poolId");
    lifter.add(PoolPart { parent, servers, ..PoolPart::default() }, &[("poolId", Id, First)]);
}

fn monitor(lifter: &mut Lifter, props: &mut Props) {
    let is_http = lifter.is_among(props.take_or("type", "TCP"), &["HTTP"], &["TCP"]);
    let [method, path, statuses] =
        ["httpMethod", "urlPath", "expectedCode"].map(|name| take_when(lifter, props, name, &is_http));
    let request = Request {
        is_head: check_method(lifter, method.or(Some(is_http.constant("GET")))),
        host: None,
        path: path.unwrap_or(Expr::absent(props.span)).or_value("/"),
        statuses: statuses.as_ref().map_or(200..=200, |written| read_statuses(lifter, written)),
        span: statuses.map_or(props.span, |written| written.span),
    };
    let [interval, timeout, passes] = [("delay", 5), ("timeout", 10), ("maxRetries", 3)]
        .map(|(name, default)| props.take_or(name, default).apply(Op::ToNumber));
    lifter.report(Code::DefaultWritten, props.span, "three failed checks make a member unhealthy");
    let check = HealthCheck {
        when: Expr::literal(true, props.span),
        name: lifter.text(props, "name"),
        is_http,
        port: props.number("monitorPort"),
        interval,
        timeout,
        passes,
        failures: Expr::literal(3, props.span),
        request,
    };
    let (parent, pool) = (lifter.link(props, "poolId"), Pool { check: Some(check), ..Pool::default() });
    lifter.add(PoolPart { parent, pool, ..PoolPart::default() }, &[]);
}
