//! AOS shared load balancers.

use super::lift::{add_part, check_method, listener_protocol, only_when, read_spread, read_statuses};
use super::{
    Balancer, Balancing, HUAWEI_PROXIES, HealthCheck, Listener, Part, Pool, Request, Roster, Screening,
    Sessions, Supply,
};
use crate::ir::{Expr, Op};
use crate::map::clouds::aos::{ADDRESS_TWINS, described};
use crate::map::clouds::read_aos::ID_AND_NAME;
use crate::map::engine::props::Props;
use crate::map::model::attribute::Cardinality::First;
use crate::map::model::{Attribute, Each, Lifter, Link, Readers};
use crate::map::services::address::PublicAccess;
use crate::map::services::address::lift::read_address_link;
use crate::report::Code;

pub const READERS: Readers = &[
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
    let balancer = Balancer {
        labels: described(lifter, props),
        network: None,
        subnet: lifter.link(props, "subnetId"),
        private_ip: lifter.text(props, "vipAddress"),
        public_access,
        guard: None,
    };
    lifter.add(
        Balancing::Balancer(balancer.into()),
        &[
            ("refID", Attribute::Id, First),
            ("refName", Attribute::Name, First),
            ("vip_address", Attribute::PrivateIp, First),
        ],
    );
}

fn listener(lifter: &mut Lifter, props: &mut Props) {
    let Some(protocol) = listener_protocol(lifter, props, "protocol") else { return };
    lifter.idle_if(props, "connectionLimit", &["-1"]);
    let listener = Listener {
        labels: described(lifter, props),
        balancer: Link(lifter.needed(props, "loadBalancerId")),
        protocol,
        port: props.number("port").unwrap_or(Expr::absent(props.span)),
        tls: None,
        whitelist: None,
        draws_on: Supply::Nothing,
        member_port: None,
        response_seconds: Expr::literal(Listener::RESPONSE_SECONDS, props.span),
        pool: Pool { screening: Some(Screening::Proxy(HUAWEI_PROXIES)), ..Pool::default() },
    };
    lifter.add(Balancing::Listener(listener.into()), ID_AND_NAME);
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
        spread: Some(read_spread(
            lifter,
            algorithm,
            [&["ROUND_ROBIN"], &["LEAST_CONNECTIONS"], &["SOURCE_IP"]],
        )),
        sessions: Some(Sessions { when, seconds: None, cookie: None }),
        ..Pool::default()
    };
    let of = lifter.link(props, "listenerId");
    add_part(lifter, Part { of, pool, ..Part::default() }, &[("refID", Attribute::Pool, First)]);
}

fn members(lifter: &mut Lifter, props: &mut Props) {
    let (subnet, port) = (lifter.link(props, "subnetId"), props.number("port"));
    let weights = Expr::list([props.take_or("weight", 1).apply(Op::ToNumber)], props.span);
    let lists = ["address", "serverId"].into_iter().filter_map(|name| props.take(name));
    let roster = |servers| Roster {
        servers: Link(servers),
        is_list: true,
        subnet: subnet.clone(),
        port: port.clone(),
        weights: weights.clone(),
    };
    let pool = Pool { rosters: lists.map(roster).map(Each::one).collect(), ..Pool::default() };
    let of = lifter.link(props, "poolId");
    add_part(lifter, Part { of, pool, ..Part::default() }, &[("poolId", Attribute::Id, First)]);
}

fn monitor(lifter: &mut Lifter, props: &mut Props) {
    let is_http = lifter.is_among(props.take_or("type", "TCP"), &["HTTP"], &["TCP"]);
    let [method, path, statuses] =
        ["httpMethod", "urlPath", "expectedCode"].map(|name| only_when(lifter, props, name, &is_http));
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
    let of = lifter.link(props, "poolId");
    add_part(
        lifter,
        Part { of, pool: Pool { check: Some(check), ..Pool::default() }, ..Part::default() },
        &[],
    );
}
