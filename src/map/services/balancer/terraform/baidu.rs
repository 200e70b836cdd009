//! Reads the ordinary and the application balancers of the baiducloud provider.

use crate::ir::{Expr, Op};
use crate::map::clouds::providers::{ID, baidu_billing, first_of, labels};
use crate::map::engine::props::Props;
use crate::map::model::Attribute::{Id, PrivateIp, PublicIp};
use crate::map::model::Cardinality::First;
use crate::map::model::{Attribute, Each, Lifter, Link, Readers};
use crate::map::services::address::{PublicAccess, address_link};
use crate::map::services::balancer::read::{listener_protocol, read_algorithm, read_statuses, take_when};
use crate::map::services::balancer::{
    Balancer, HealthCheck, Listener, MemberSource, Pool, PoolPart, Request, ServerList, Sessions, Tls,
};
use crate::report::Code;

pub const BAIDU: Readers = &[
    ("baiducloud_blb", balancer),
    ("baiducloud_blb_listener", |lifter, props| _ = ordinary_listener(lifter, props)),
    ("baiducloud_blb_backend_server", members),
    ("baiducloud_appblb", balancer),
    ("baiducloud_appblb_listener", |lifter, props| _ = application_listener(lifter, props)),
    ("baiducloud_appblb_server_group", pool),
];

fn balancer(lifter: &mut Lifter, props: &mut Props) {
    props.approximate("performance_level", "the balancer is sized as its new cloud does");
    let groups =
        ["security_groups", "enterprise_security_groups"].map(|name| lifter.each(props.list(name)).len());
    let public_access = lifter.text(props, "eip").map(|ip| PublicAccess::Existing {
        when: lifter.cx.env.is_given(&ip),
        address: address_link(lifter, ip),
    });
    let balancer = Balancer {
        private_ip: lifter.text(props, "address"),
        public_access,
        client_filter: (groups != [0, 0]).then_some("security groups"),
        billing: baidu_billing(lifter, props),
        ..Balancer::new(
            labels(lifter, props),
            lifter.link(props, "vpc_id"),
            lifter.link(props, "subnet_id"),
            props.span,
        )
    };
    lifter.add(balancer, &[("id", Id, First), ("address", PrivateIp, First), ("public_ip", PublicIp, First)]);
}

fn ordinary_listener(lifter: &mut Lifter, props: &mut Props) -> Option<()> {
    let mut listener = listener(lifter, props, "keep_session_duration")?;
    let kind =
        props.take("health_check_type").unwrap_or(listener.protocol.is_web().choose_value("HTTP", "TCP"));
    let names = ["health_check_uri", "health_check_interval", "healthy_threshold", "unhealthy_threshold"];
    listener.pool.check = Some(health_check(lifter, props, kind, names));
    lifter.add(
        Listener {
            member_source: MemberSource::DefaultPool,
            member_port: props.number("backend_port"),
            ..listener
        },
        ID,
    );
    Some(())
}

fn application_listener(lifter: &mut Lifter, props: &mut Props) -> Option<()> {
    let listener = listener(lifter, props, "keep_session_timeout")?;
    let mut policies = lifter.records(props, "policies", |lifter, props| {
        props.all_inert(&["priority", "description"], "it is the only policy");
        let is_for_all = lifter.records(props, "rule_list", |lifter, props| {
            ["key", "value"]
                .map(|name| lifter.required_text(props, name))
                .iter()
                .all(|part| part.as_str() == Some("*"))
        });
        let target = (Link(lifter.required_text(props, "app_server_group_id")), props.number("backend_port"));
        is_for_all.iter().all(|rule| rule.item).then_some(target)
    });
    let Some((pool, member_port)) =
        policies.pop().filter(|only| only.is_certain() && policies.is_empty()).and_then(|only| only.item)
    else {
        lifter.drop_resource(
            props,
            Code::DroppedResource,
            "it does not forward every request to one server group",
        );
        return None;
    };
    lifter.add(Listener { member_source: MemberSource::Pool(pool), member_port, ..listener }, ID);
    Some(())
}

/// What both kinds have. `seconds` names how long a session is kept.
fn listener(lifter: &mut Lifter, props: &mut Props, seconds: &str) -> Option<Listener> {
    let protocol = listener_protocol(lifter, props, "protocol")?;
    if let Some(name) =
        ["encryption_protocols", "applied_ciphers"].into_iter().find(|name| !props.lacks(name))
    {
        lifter.drop_resource(props, Code::Closed, &format!("it would be more open without its `{name}`"));
        return None;
    }
    let checks_clients = lifter.switch(props, "dual_auth", false);
    let [certificate, authority] = [("cert_ids", protocol.is("HTTPS")), ("client_cert_ids", checks_clients)]
        .map(|(name, is_used)| {
            take_when(lifter, props, name, &is_used)
                .map(|ids| Link(lifter.fold(ids.apply(Op::ToList).get(0))))
        });
    props.inert("x_forwarded_for", "the other clouds always tell the members the client's address");
    let when = lifter.switch(props, "keep_session", false);
    props.inert("keep_session_type", "the name of a cookie tells it");
    let [seconds, cookie] =
        [seconds, "keep_session_cookie_name"].map(|name| take_when(lifter, props, name, &when));
    let algorithm = props.take_or("scheduler", "RoundRobin");
    let pool = Pool {
        algorithm: Some(read_algorithm(
            lifter,
            algorithm,
            [&["RoundRobin"], &["LeastConnection"], &["Hash"]],
        )),
        sessions: Some(Sessions { when, seconds, cookie }),
        ..Pool::default()
    };
    let response_seconds =
        take_when(lifter, props, "server_timeout", &protocol.is_web()).unwrap_or(Expr::null(props.span));
    let (balancer, port) = (Link(lifter.required_text(props, "blb_id")), props.number("listener_port")?);
    Some(Listener {
        tls: Some(Tls { certificate, authority, least_minor: 0, is_strict: false }),
        response_seconds: lifter.fold(response_seconds.or_value(30)),
        pool,
        ..Listener::new(balancer, protocol, port)
    })
}

fn health_check(
    lifter: &mut Lifter,
    props: &mut Props,
    kind: Expr,
    [path, interval, passes, failures]: [&str; 4],
) -> HealthCheck {
    let is_http = lifter.is_among(kind, &["HTTP"], &["TCP", "UDP"]);
    let [path, statuses] =
        [path, "health_check_normal_status"].map(|name| take_when(lifter, props, name, &is_http));
    let statuses = statuses
        .map(|written| written.clone().with(Op::Replace, [written.constant("|"), written.constant(",")]));
    let request = Request {
        is_head: None,
        host: None,
        path: path.unwrap_or(Expr::absent(props.span)).or_value("/"),
        statuses: statuses.as_ref().map_or(200..=399, |written| read_statuses(lifter, written)),
        span: statuses.map_or(props.span, |written| written.span),
    };
    let [interval, timeout, passes, failures] =
        [interval, "health_check_timeout_in_second", passes, failures].map(|name| props.take_or(name, 3));
    let when = Expr::literal(true, props.span);
    HealthCheck {
        when,
        name: None,
        is_http,
        port: props.number("health_check_port"),
        interval,
        timeout,
        passes,
        failures,
        request,
    }
}

fn servers(lifter: &mut Lifter, props: &mut Props) -> Vec<Each<ServerList>> {
    lifter.records(props, "backend_server_list", |lifter, props| ServerList {
        servers: Link(lifter.required_text(props, "instance_id")),
        is_list: false,
        subnet: None,
        port: None,
        weights: Expr::list([props.take_or("weight", 100)], props.span),
    })
}

fn members(lifter: &mut Lifter, props: &mut Props) {
    let (parent, servers) = (lifter.link(props, "blb_id"), servers(lifter, props));
    lifter.add(PoolPart { parent, is_default: true, servers, ..PoolPart::default() }, &[]);
}

fn pool(lifter: &mut Lifter, props: &mut Props) {
    props.inert("blb_id", "a pool is on the balancer of its listener");
    props.approximate("description", "a pool has no description");
    let mut port = first_of(lifter, props, "port_list");
    port.all_inert(&["port", "type"], "the listener's policy names it");
    let names = [
        "health_check_url_path",
        "health_check_interval_in_second",
        "health_check_up_retry",
        "health_check_down_retry",
    ];
    let check = port.take("health_check").map(|kind| health_check(lifter, &mut port, kind, names));
    let (pool, servers) =
        (Pool { name: lifter.text(props, "name"), check, ..Pool::default() }, servers(lifter, props));
    lifter.add(PoolPart { pool, servers, ..PoolPart::default() }, &[("id", Attribute::Pool, First)]);
}
