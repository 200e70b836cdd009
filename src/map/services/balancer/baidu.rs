//! Load balancers on Baidu AI Cloud. Only the application kind has a pool for each listener.

use super::limits::{
    algorithm_word, certificate_id, fit_check, hash_only_connections, lose_if, member_weight, status_classes,
    warn_if,
};
use super::routes::{Action, Route};
use super::write::{Abilities, Bind, WritePool, Writer, for_member, member_id};
use super::{Balancer, HealthCheck, Listener, Member, Protocol, Sessions, Tls};
use crate::ir::{Expr, Op, Resource};
use crate::map::clouds::baidu::NAME;
use crate::map::clouds::baiducloud::{Baiducloud, labelled};
use crate::map::clouds::{cos, names};
use crate::map::engine::props::Props;
use crate::map::model::Attribute::{self, Id, Name, Pool, PrivateIp, PublicIp};
use crate::map::model::Cardinality::First;
use crate::map::model::lower::values::{block, word};
use crate::map::model::{Attributes, Each, Lifter, LowerContext, Readers};
use crate::map::services::address::address_by;
use crate::report::Code;

const ALGORITHMS: [&str; 3] = ["RoundRobin", "LeastConnection", "Hash"];
const LAST_PRIORITY: i64 = 32768;

pub const COS_2019: Readers = &[("BCE::BCC::BLB", balancer)];

fn balancer(lifter: &mut Lifter, props: &mut Props) {
    let labels = cos::labels(lifter, props, Some("desc"));
    let balancer =
        Balancer::new(labels, lifter.link(props, "VpcId"), lifter.link(props, "SubnetId"), props.span);
    lifter.add(balancer, &[("Ref", Id, First), ("BlbId", Id, First), ("Address", PrivateIp, First)]);
}

impl Writer for Baiducloud {
    fn abilities(&self) -> Abilities {
        Abilities { protocols: Protocol::ALL, response_time: true, ..Abilities::LEAST }
    }

    fn takes_routes(&self, routes: &[Route]) -> bool {
        routes.iter().all(Route::is_plain) || matches!(routes, [only] if only.https_port().is_some())
    }

    fn balancer(&self, balancer: &mut Balancer, out: &mut LowerContext) -> Attributes {
        let mut resource = labelled("baiducloud_appblb", balancer.labels.take(), out);
        resource.set("vpc_id", out.network_of(balancer.network.take(), balancer.subnet.as_ref()));
        resource.set("subnet_id", out.required_id(balancer.subnet.take(), "subnet"));
        let is_address_chosen_by_cloud = balancer.private_ip.is_none();
        resource.set("address", balancer.private_ip.take());
        resource.set_value("payment_timing", "Postpaid");
        let emitted = out.emit(resource);
        // The provider does not compute `address`: a plan takes it for null, and a later one for changed.
        if is_address_chosen_by_cloud {
            out.cx.stack.resources[&emitted.id].set_once.push("address".to_owned());
        }
        let found = out.query("data.baiducloud_appblbs", [("blb_id", emitted.attribute("id"))]);
        let address = found.attribute("appblbs.0.address");
        vec![(Id, emitted.attribute("id")), (Name, emitted.attribute("name")), (PrivateIp, address)]
    }

    fn binder(&self) -> Option<(Attribute, Bind)> {
        Some((Id, |address, balancer, out| {
            let mut association = out.begin("baiducloud_eip_association");
            association.set("eip", address_by(address, PublicIp, out));
            association.set_value("instance_type", "BLB");
            association.set("instance_id", balancer);
            out.emit(association);
        }))
    }

    fn unused_pool(&self) -> Option<WritePool> {
        Some(|balancer, members, out| {
            report_outside_balancer(&balancer, out);
            let mut group = out.begin("baiducloud_appblb_server_group");
            group.set("blb_id", balancer);
            group.set("backend_server_list", servers(members, &Expr::absent(out.span()), out));
            out.emit(group);
        })
    }

    fn listener(&self, listener: &mut Listener, balancer: Expr, out: &mut LowerContext) -> Attributes {
        report_outside_balancer(&balancer, out);
        let span = out.span();
        let default_port = listener.default_member_port().clone();
        let (protocol, pool) = (&listener.protocol, &mut listener.pool);
        let (group, member_port) = server_group(pool, &balancer, protocol, &default_port, out);
        let redirect_port = listener.routes.first().and_then(Route::https_port);
        let routes =
            listener.routes.drain(..).filter_map(|own| route(own, &balancer, protocol, &default_port, out));
        let routes: Vec<_> = routes.collect();

        let mut resource = out.begin("baiducloud_appblb_listener");
        resource.set("blb_id", balancer);
        resource.set("protocol", protocol.0.clone());
        resource.set("listener_port", listener.port.take());
        hash_only_connections(&mut pool.algorithm, protocol, out);
        resource.set("scheduler", algorithm_word(pool.algorithm.take(), ALGORITHMS, out));
        resource.set("x_forwarded_for", out.literal(true).only_if(protocol.is_web()));
        resource.set("server_timeout", listener.response_seconds.take().only_if(protocol.is_web()));
        pool.sessions.iter_mut().for_each(|sessions| set_sessions(&mut resource, sessions, protocol, out));
        listener.tls.iter_mut().for_each(|tls| set_tls(&mut resource, tls, protocol, out));
        let everything = Expr::record([("key", out.literal("*")), ("value", out.literal("*"))], span);
        let policy = [
            ("app_server_group_id", Some(group.clone())),
            ("backend_port", Some(member_port)),
            ("priority", Some(out.literal(if routes.is_empty() { 100 } else { LAST_PRIORITY }))),
            ("rule_list", Some(Expr::list([everything], span))),
            ("description", listener.labels.description.take()),
        ];
        resource.set("policies", Each::joined(routes.into_iter().chain([Each::one(block(policy, out))])));
        resource.set("redirect_port", redirect_port.map(|port| port.apply(Op::ToNumber)));
        vec![(Id, out.emit(resource).attribute("id")), (Pool, group)]
    }
}

/// Emits a pool, and gives its id and the port of its members.
fn server_group(
    pool: &mut super::Pool,
    balancer: &Expr,
    protocol: &Protocol,
    default_port: &Expr,
    out: &mut LowerContext,
) -> (Expr, Expr) {
    let (member_port, out) =
        (member_port(pool, default_port).clone(), &mut out.part("pool", out.literal(true)));
    let mut group = out.begin("baiducloud_appblb_server_group");
    group.set("blb_id", balancer.clone());
    group.set("name", names::required(pool.name.take(), &NAME, out));
    let port = checked_port(&member_port, protocol, pool.check.as_mut(), out);
    group.set("port_list", Expr::list([port], out.span()));
    group.set("backend_server_list", servers(std::mem::take(&mut pool.members), &member_port, out));
    (out.emit(group).attribute("id"), member_port)
}

/// Emits the pool of a route that forwards, and gives the record of its policy.
fn route(
    route: Route,
    balancer: &Expr,
    protocol: &Protocol,
    default_port: &Expr,
    out: &mut LowerContext,
) -> Option<Each<Expr>> {
    let Action::Forward(_, mut pool) = route.action else {
        out.omit(route.name, "the redirect is a setting of the listener");
        return None;
    };
    let out = &mut out.part(&route.role, route.when.clone());
    let (group, port) = server_group(&mut pool, balancer, protocol, default_port, out);
    let message = "the pool of a rule is balanced as its listener is";
    pool.algorithm
        .take()
        .into_iter()
        .for_each(|own| warn_if(own.by_client.or(own.by_connections), message, out));
    pool.sessions.take().into_iter().for_each(|own| warn_if(own.when, message, out));
    out.report_unwritten(&*pool);
    let paths = route.paths.into_iter().map(|path| ("uri", path.with_value(Op::Concat, "*")));
    let tests = route.hosts.into_iter().map(|host| ("host", host)).chain(paths);
    let tests =
        tests.map(|(key, value)| Expr::record([("key", out.literal(key)), ("value", value)], out.span()));
    let policy = [
        ("app_server_group_id", Some(group)),
        ("backend_port", Some(port)),
        ("priority", Some(route.priority)),
        ("rule_list", Some(Expr::list(tests, out.span()))),
        ("description", route.name),
    ];
    Some(Each::one(block(policy, out)).only_if(route.when))
}

fn report_outside_balancer(id: &Expr, out: &mut LowerContext) {
    if out.cx.env.resources_in(id).is_empty() {
        let message = "the balancer from outside the stack must be an application one, not a general one";
        out.report(Code::ApproximateValue, id.span, message);
    }
}

/// A pool has one port for all its members. It is that of the first, unless that varies.
fn member_port<'p>(pool: &'p super::Pool, default_port: &'p Expr) -> &'p Expr {
    let first = pool.members.first().filter(|first| {
        first.repeat.as_ref().is_none_or(|repeat| !first.item.port.any(|part| *part == repeat.index()))
    });
    first.map_or(default_port, |first| &first.item.port)
}

/// The list of the members that serve on `port`. The others are lost.
fn servers(members: Vec<Each<Member>>, port: &Expr, out: &mut LowerContext) -> Option<Expr> {
    let mut records = Vec::new();
    for each in members {
        let member = &each.item;
        if out.cx.env.simplify(member.port.clone()) != out.cx.env.simplify(port.clone()) {
            let message = "this member is left out: all members of a pool on Baidu AI Cloud have one port";
            for value in [&member.server.0, &member.port, &member.weight] {
                out.report(Code::TargetLimit, value.span, message);
            }
            continue;
        }
        let id = member_id(member, &mut for_member(&each, out));
        let record = [("instance_id", id), ("weight", member_weight(&member.weight, out))];
        records.push(each.with(Expr::record(record, member.server.0.span)));
    }
    Each::joined(records)
}

/// The record of a pool's port, which holds its health check.
fn checked_port(
    port: &Expr,
    protocol: &Protocol,
    check: Option<&mut HealthCheck>,
    out: &mut LowerContext,
) -> Expr {
    let is_checked = check.as_ref().map_or(out.literal(false), |check| check.when.clone());
    let message = "the members of a pool are always checked, if only for an open port";
    warn_if(is_checked.clone().not(), message, out);
    let wants_http = check.as_ref().map_or(out.literal(false), |check| is_checked.and(check.is_http.clone()));
    let message = "the members of a TCP listener are checked only for an open port, not by HTTP";
    lose_if(wants_http.clone().and(protocol.is_web().not()), message, out);
    let is_http = wants_http.and(protocol.is_web());
    let mut settings = vec![
        ("port", port.clone()),
        ("type", protocol.to_members()),
        ("health_check", protocol.is("UDP").choose(out.literal("UDP"), word(&is_http, "HTTP", "TCP"))),
        ("udp_health_check_string", out.literal("check").only_if(protocol.is("UDP"))),
    ];
    if let Some(check) = check {
        fit_check(check, 1..=10, 2..=5, out);
        out.omit(check.name.take(), "a check is a part of its pool");
        if let Some(is_head) = check.request.is_head.take() {
            out.report(Code::NoEffect, is_head.span, "Baidu AI Cloud chooses the method of a check");
        }
        settings.extend(check.port.take().map(|port| ("health_check_port", port)));
        settings.extend([
            ("health_check_interval_in_second", check.interval.take()),
            ("health_check_timeout_in_second", out.clamp(check.timeout.take(), 1..=60, "seconds")),
            ("health_check_up_retry", check.passes.take()),
            ("health_check_down_retry", check.failures.take()),
        ]);
        let path = check.request.path.take();
        if out.cx.env.constant(&is_http) != Some(false.into()) {
            let statuses = status_classes(&check.request, "|", out);
            settings.push(("health_check_normal_status", statuses.only_if(is_http.clone())));
            settings.push(("health_check_url_path", path.only_if(is_http)));
        }
    }
    Expr::record(settings, out.span())
}

fn set_sessions(
    listener: &mut Resource,
    sessions: &mut Sessions,
    protocol: &Protocol,
    out: &mut LowerContext,
) {
    let when = sessions.when.take();
    let (by_cookie, by_address) =
        (when.clone().and(protocol.is_web()), when.clone().and(protocol.is_web().not()));
    let span = sessions.seconds.as_ref().map_or(by_address.span, |seconds| seconds.span);
    let message = "a TCP or UDP listener keeps sessions by hashing the client's address";
    warn_if(Expr { span, ..by_address.clone() }, message, out);
    let scheduler = listener.properties["scheduler"].clone();
    listener.set("scheduler", by_address.choose(out.literal("Hash"), scheduler));
    listener.set("keep_session", when.only_if(protocol.is_web()));
    let kind = word(&sessions.by_own_cookie(), "rewrite", "insert");
    listener.set("keep_session_type", kind.only_if(by_cookie.clone()));
    listener.set("keep_session_timeout", sessions.take_seconds().only_if(by_cookie));
    listener.set("keep_session_cookie_name", sessions.cookie.take());
}

fn set_tls(listener: &mut Resource, tls: &mut Tls, protocol: &Protocol, out: &mut LowerContext) {
    let listed = |id: Expr| id.map_present(|id| Expr::list([id.clone()], id.span));
    listener.set("cert_ids", certificate_id(tls.certificate.take(), protocol, out).map(listed));
    if let Some(authority) = tls.authority.take().map(|id| out.id(id, "CA certificate")) {
        let is_mutual = out.cx.env.is_given(&authority);
        listener.set("client_cert_ids", listed(authority).only_if(is_mutual.clone()));
        listener.set("dual_auth", is_mutual.apply(Op::ToBool));
    }
    let versions = ["tlsv10", "tlsv11", "tlsv12"][tls.least_minor..].to_vec();
    listener.set("encryption_type", out.literal("userDefind").only_if(protocol.is("HTTPS")));
    listener.set("encryption_protocols", out.literal(versions).only_if(protocol.is("HTTPS")));
}
