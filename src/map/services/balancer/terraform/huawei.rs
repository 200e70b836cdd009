//! Reads the shared and the dedicated balancers of the huaweicloud provider.

use super::huawei_routes;
use crate::ir::{Expr, Op};
use crate::map::clouds::providers::{ID, fixed_word, huawei_billing, labels, sole_referrer};
use crate::map::clouds::zones;
use crate::map::engine::props::Props;
use crate::map::model::Attribute::{Id, PrivateIp, PublicIp};
use crate::map::model::Cardinality::First;
use crate::map::model::Export;
use crate::map::model::lift::like_for_like;
use crate::map::model::{Attribute, Each, Lifter, Link, Merge, Readers};
use crate::map::services::address::{Bandwidth, PublicAccess, address_link};
use crate::map::services::balancer::huawei::ALGORITHMS;
use crate::map::services::balancer::read::{
    check_method, listener_protocol, read_algorithm, read_statuses, take_when,
};
use crate::map::services::balancer::{
    Balancer, HealthCheck, Listener, MemberSource, Pool, PoolPart, Protocol, Request, ServerList, Sessions,
    Tls, TrafficSource, Whitelist,
};
use crate::map::services::firewall::proxies;
use crate::report::Code;
use crate::route::Cloud;
use crate::value::Value;

pub const HUAWEI: Readers = &[
    ("huaweicloud_lb_loadbalancer", shared),
    ("huaweicloud_lb_listener", |lifter, props| _ = shared_listener(lifter, props)),
    (WHITELIST, |_, props| props.discard()),
    ("huaweicloud_lb_pool", pool),
    ("huaweicloud_lb_member", member),
    ("huaweicloud_lb_monitor", |lifter, props| monitor(lifter, props, ["type", "delay", "expected_codes"])),
    ("huaweicloud_elb_loadbalancer", dedicated),
    ("huaweicloud_elb_listener", |lifter, props| _ = dedicated_listener(lifter, props)),
    ("huaweicloud_elb_ipgroup", address_group),
    ("huaweicloud_elb_pool", pool),
    ("huaweicloud_elb_member", member),
    ("huaweicloud_elb_monitor", |lifter, props| {
        monitor(lifter, props, ["protocol", "interval", "status_code"])
    }),
    (huawei_routes::POLICY, huawei_routes::policy),
    (huawei_routes::RULE, huawei_routes::rule),
];

const WHITELIST: &str = "huaweicloud_lb_whitelist";
const BALANCER: &[Export] = &[
    ("id", Id, First),
    ("vip_port_id", Id, First),
    ("ipv4_port_id", Id, First),
    ("vip_address", PrivateIp, First),
    ("ipv4_address", PrivateIp, First),
    ("public_ip", PublicIp, First),
    ("ipv4_eip", PublicIp, First),
];

fn shared(lifter: &mut Lifter, props: &mut Props) {
    let has_groups = !lifter.each(props.list("security_group_ids")).is_empty();
    let balancer = Balancer {
        private_ip: lifter.text(props, "vip_address"),
        client_filter: has_groups.then_some("security groups"),
        billing: huawei_billing(lifter, props),
        ..Balancer::new(labels(lifter, props), None, lifter.link(props, "vip_subnet_id"), props.span)
    };
    lifter.add(balancer, BALANCER);
}

fn dedicated(lifter: &mut Lifter, props: &mut Props) {
    for name in ["l4_flavor_id", "l7_flavor_id", "min_l7_flavor_id", "autoscaling_enabled"] {
        props.approximate(name, "the balancer is sized as its new cloud does");
    }
    props.approximate("backend_subnets", "the balancer reaches its members as its new cloud does");
    props.approximate("cross_vpc_backend", "only servers of the balancer's network can be members");
    let zones = lifter
        .each(props.list("availability_zone"))
        .into_iter()
        .map(|zone| zone.map(|zone| zones::read(lifter, Some(zone))))
        .collect();
    let balancer = Balancer {
        zones,
        is_dedicated: true,
        private_ip: lifter.text(props, "ipv4_address"),
        public_access: public_access(lifter, props),
        billing: huawei_billing(lifter, props),
        ..Balancer::new(
            labels(lifter, props),
            lifter.link(props, "vpc_id"),
            lifter.link(props, "ipv4_subnet_id"),
            props.span,
        )
    };
    lifter.add(balancer, BALANCER);
}

fn public_access(lifter: &mut Lifter, props: &mut Props) -> Option<PublicAccess> {
    if let Some(id) = lifter.text(props, "ipv4_eip_id") {
        return Some(PublicAccess::Existing {
            when: lifter.cx.env.is_given(&id),
            address: address_link(lifter, id),
        });
    }
    let when = lifter.cx.env.is_given(props.written("iptype")?);
    like_for_like(lifter, props, "iptype", "the address is on the standard line of its new cloud");
    lifter.no_effect_if(props, "sharetype", &["PER"]);
    let is_metered =
        lifter.is_among(props.take_or("bandwidth_charge_mode", "bandwidth"), &["traffic"], &["bandwidth"]);
    Some(PublicAccess::Own {
        when,
        bandwidth: Bandwidth { megabits: props.number("bandwidth_size"), is_metered: Some(is_metered) },
    })
}

fn shared_listener(lifter: &mut Lifter, props: &mut Props) -> Option<()> {
    if let Some(protocol) = props.written("protocol").cloned() {
        props.replace(
            "protocol",
            protocol.clone().equals("TERMINATED_HTTPS").choose(protocol.constant("HTTPS"), protocol),
        );
    }
    let mut listener = listener(lifter, props, ["default_tls_container_ref", "client_ca_tls_container_ref"])?;
    listener.pool.traffic_source = proxies(Cloud::Huawei).map(TrafficSource::Proxy);
    let Ok(whitelist) = sole_referrer(lifter, WHITELIST, "listener_id") else {
        return close(lifter, props, "whitelist");
    };
    if let Some(id) = whitelist {
        let mut list = lifter.cx.props(id);
        list.inert("listener_id", "the list becomes a part of its listener");
        let clients = lifter
            .required_text(&mut list, "whitelist")
            .or_value("")
            .with_value(Op::Split, ",")
            .apply(Op::Compact);
        let is_on = lifter.switch(&mut list, "enable_whitelist", true);
        listener.allowed_clients =
            Some(lifter.fold(is_on.choose(clients.clone(), clients.constant(vec!["0.0.0.0/0"]))));
        lifter.model.merge(Merge::new(id, lifter.origin));
    }
    lifter.add(listener, ID);
    Some(())
}

fn dedicated_listener(lifter: &mut Lifter, props: &mut Props) -> Option<()> {
    let mut listener = listener(lifter, props, ["server_certificate", "ca_certificate"])?;
    match fixed_word(lifter, props, "access_policy").as_deref() {
        None | Some("") if !lifter.may_differ(props, "ip_group", "") => {
            props.inert("ip_group_enable", "there is no `access_policy`")
        }
        Some("white") if !lifter.may_differ(props, "ip_group_enable", "true") => {
            listener.whitelist = lifter.link(props, "ip_group")
        }
        _ => return close(lifter, props, "access_policy"),
    }
    if lifter.may_differ(props, "security_policy_id", "") {
        return close(lifter, props, "security_policy_id");
    }
    props.inert("advanced_forwarding_enabled", "its rules are carried over one by one");
    for name in ["idle_timeout", "request_timeout"] {
        props.approximate(name, "a connection stays open as long as the new cloud allows");
    }
    let seconds = take_when(lifter, props, "response_timeout", &listener.protocol.is_web())
        .unwrap_or(Expr::null(props.span));
    listener.response_seconds = lifter.fold(seconds.or_value(Listener::RESPONSE_SECONDS).apply(Op::ToNumber));
    listener.forwards_protocol = lifter.flag(props, "forward_proto");
    listener.pool.traffic_source = Some(TrafficSource::Client);
    lifter.add(Listener { is_dedicated: true, ..listener }, ID);
    Some(())
}

/// What both kinds have. `certificates` names the listener's own, and the authority for its clients.
fn listener(lifter: &mut Lifter, props: &mut Props, certificates: [&str; 2]) -> Option<Listener> {
    let protocol = listener_protocol(lifter, props, "protocol")?;
    let Some(port) = props.number("protocol_port") else {
        lifter.drop_resource(props, Code::DroppedResource, "only a listener on one port is carried over");
        return None;
    };
    for name in ["http2_enable", "gzip_enable"] {
        props.approximate(name, "the listener serves the same requests without it");
    }
    let tls = tls(lifter, props, &protocol, certificates)?;
    let member_source =
        lifter.link(props, "default_pool_id").map_or(MemberSource::OwnParts, MemberSource::Pool);
    let balancer = Link(lifter.required_text(props, "loadbalancer_id"));
    Some(Listener {
        labels: labels(lifter, props),
        tls: Some(tls),
        member_source,
        ..Listener::new(balancer, protocol, port)
    })
}

fn tls(lifter: &mut Lifter, props: &mut Props, protocol: &Protocol, certificates: [&str; 2]) -> Option<Tls> {
    let [certificate, authority] =
        certificates.map(|name| take_when(lifter, props, name, &protocol.is("HTTPS")).map(Link));
    let (least_minor, is_strict) = match fixed_word(lifter, props, "tls_ciphers_policy").as_deref() {
        None | Some("" | "tls-1-0" | "tls-1-0-inherit" | "tls-1-0-with-1-3") => (0, false),
        Some("tls-1-1") => (1, false),
        Some("tls-1-2") => (2, false),
        Some("tls-1-2-fs" | "tls-1-2-fs-with-1-3" | "tls-1-2-strict") => (2, true),
        _ => return close(lifter, props, "tls_ciphers_policy"),
    };
    Some(Tls { certificate, authority, least_minor, is_strict })
}

fn close<T>(lifter: &mut Lifter, props: &mut Props, restriction: &str) -> Option<T> {
    lifter.drop_resource(props, Code::Closed, &format!("it would be more open without its `{restriction}`"));
    None
}

fn address_group(lifter: &mut Lifter, props: &mut Props) {
    props.all_inert(&["name", "description"], "the list becomes a part of its listeners");
    let entries = lifter.records(props, "ip_list", |lifter, props| {
        props.inert("description", "it only explains the entry");
        lifter.required_text(props, "ip")
    });
    lifter.add(Whitelist { entries }, &[]);
}

fn pool(lifter: &mut Lifter, props: &mut Props) {
    if fixed_word(lifter, props, "protocol")
        .is_some_and(|protocol| !["TCP", "UDP", "HTTP"].contains(&protocol.as_str()))
    {
        return lifter.drop_resource(
            props,
            Code::DroppedResource,
            "only members that the balancer reaches without TLS are carried over",
        );
    }
    props.all_inert(&["loadbalancer_id", "vpc_id"], "a pool is on the balancer of its listener");
    props.approximate("description", "a pool has no description");
    lifter.no_effect_if(props, "type", &["instance"]);
    let mut persistence = props.block("persistence", &lifter.cx.env);
    let when = persistence.presence(&lifter.cx.env);
    persistence
        .approximate("type", "a session is known by a cookie on HTTP, and else by the client's address");
    let seconds = persistence
        .number("timeout")
        .map(|minutes| minutes.map_present(|minutes| minutes.with_value(Op::Multiply, 60)));
    let algorithm = props.take_or("lb_method", ALGORITHMS[0]);
    let pool = Pool {
        name: lifter.text(props, "name"),
        algorithm: Some(read_algorithm(lifter, algorithm, ALGORITHMS.each_ref().map(std::slice::from_ref))),
        sessions: Some(Sessions { when, seconds, cookie: lifter.text(&mut persistence, "cookie_name") }),
        ..Pool::default()
    };
    let parent = lifter.link(props, "listener_id");
    lifter.add(PoolPart { parent, pool, ..PoolPart::default() }, &[("id", Attribute::Pool, First)]);
}

fn member(lifter: &mut Lifter, props: &mut Props) {
    props.approximate("name", "a member has no name");
    let server = ServerList {
        servers: Link(lifter.required_text(props, "address")),
        is_list: false,
        subnet: lifter.link(props, "subnet_id"),
        port: props.number("protocol_port"),
        weights: Expr::list([props.take_or("weight", 1).apply(Op::ToNumber)], props.span),
    };
    let parent = lifter.link(props, "pool_id");
    lifter.add(PoolPart { parent, servers: vec![Each::one(server)], ..PoolPart::default() }, &[]);
}

fn monitor(lifter: &mut Lifter, props: &mut Props, [protocol, interval, statuses]: [&str; 3]) {
    let is_http = lifter.is_among(props.take_or(protocol, "TCP"), &["HTTP"], &["TCP", "UDP_CONNECT"]);
    let [method, host, path, statuses] = ["http_method", "domain_name", "url_path", statuses]
        .map(|name| take_when(lifter, props, name, &is_http));
    let statuses = statuses.filter(|written| lifter.cx.env.eval_with_defaults(written) != Some(Value::Null));
    let request = Request {
        is_head: check_method(lifter, method.or(Some(is_http.constant("GET")))),
        host,
        path: path.unwrap_or(Expr::absent(props.span)).or_value("/"),
        statuses: statuses.as_ref().map_or(200..=200, |written| read_statuses(lifter, written)),
        span: statuses.map_or(props.span, |written| written.span),
    };
    let [interval, timeout, passes, failures] =
        [(interval, 5), ("timeout", 3), ("max_retries", 3), ("max_retries_down", 3)]
            .map(|(name, usual)| props.take_or(name, usual).apply(Op::ToNumber));
    let when = lifter.switch(props, "enabled", true);
    let check = HealthCheck {
        when,
        name: lifter.text(props, "name"),
        is_http,
        port: props.number("port"),
        interval,
        timeout,
        passes,
        failures,
        request,
    };
    let (parent, pool) = (lifter.link(props, "pool_id"), Pool { check: Some(check), ..Pool::default() });
    lifter.add(PoolPart { parent, pool, ..PoolPart::default() }, &[]);
}
