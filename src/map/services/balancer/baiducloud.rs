//! Application load balancers, as only those have members for each listener.

use super::limits::{
    algorithm_word, certificate_id, fit_check, hash_only_connections, lose_if, member_weight, status_classes,
    warn_if,
};
use super::lower::{Abilities, Bind, IdlePool, LowerBalancers, for_member};
use super::{Balancer, HealthCheck, Listener, Member, Pool, Protocol, Sessions, Tls};
use crate::ir::{Expr, Op, Resource};
use crate::map::clouds::baidu::NAME;
use crate::map::clouds::baiducloud::{Baiducloud, labelled};
use crate::map::clouds::names;
use crate::map::model::lower::forms::word;
use crate::map::model::{Attribute, Attributes, Each, Labels, Link, LowerContext};
use crate::map::services::address::lower::address_by;
use crate::report::Code;

impl LowerBalancers for Baiducloud {
    fn abilities(&self) -> Abilities {
        Abilities { protocols: Protocol::ALL, response_time: true, ..Abilities::LEAST }
    }

    fn balancer(&self, balancer: Balancer, out: &mut LowerContext) -> Attributes {
        let Balancer { labels, network, subnet, private_ip, public_access: _, guard: _ } = balancer;
        let mut resource = labelled("baiducloud_appblb", labels, out);
        resource.set("vpc_id", out.network_of(network, subnet.as_ref()));
        resource.set("subnet_id", out.required_id(subnet, "subnet"));
        let is_address_chosen_by_cloud = private_ip.is_none();
        resource.set("address", private_ip);
        resource.set_value("payment_timing", "Postpaid");
        let made = out.emit(resource);
        // The provider does not compute `address`: a plan takes it for null, and a later one for changed.
        if is_address_chosen_by_cloud {
            out.cx.stack.resources[&made.id].set_once.push("address".to_owned());
        }
        let found = out.query("data.baiducloud_appblbs", [("blb_id", made.attribute("id"))]);
        let address = found.attribute("appblbs.0.address");
        vec![
            (Attribute::Id, made.attribute("id")),
            (Attribute::Name, made.attribute("name")),
            (Attribute::PrivateIp, address),
        ]
    }

    fn binder(&self) -> Option<(Attribute, Bind)> {
        Some((Attribute::Id, |address, balancer, out| {
            let mut association = out.begin("baiducloud_eip_association");
            association.set("eip", address_by(address, Attribute::PublicIp, out));
            association.set_value("instance_type", "BLB");
            association.set("instance_id", balancer);
            out.emit(association);
        }))
    }

    fn idle_pool(&self) -> Option<IdlePool> {
        Some(|balancer, members, out| {
            ask_for_application_kind(&Link(balancer.clone()), out);
            let mut group = out.begin("baiducloud_appblb_server_group");
            group.set("blb_id", balancer);
            group.set("backend_server_list", servers(members, &Expr::absent(out.span()), out));
            out.emit(group);
        })
    }

    fn listener(&self, listener: Listener, _: Option<Expr>, out: &mut LowerContext) -> Attributes {
        let Listener { labels, balancer, protocol, port, tls, member_port, response_seconds, pool, .. } =
            listener;
        let Pool { name: pool_name, mut spread, sessions, check, members, .. } = pool;
        let Labels { name, description, tags } = labels;
        out.lose(name, "the name of a listener");
        out.lose(tags, "the tags of a listener");
        let span = out.span();
        ask_for_application_kind(&balancer, out);
        let first_port = members.first().filter(|first| {
            first.repeat.as_ref().is_none_or(|repeat| !first.item.port.any(|part| *part == repeat.index()))
        });
        let member_port =
            first_port.map(|first| first.item.port.clone()).or(member_port).unwrap_or(port.clone());

        let mut part = out.part("pool", out.literal(true));
        let mut group = part.begin("baiducloud_appblb_server_group");
        group.set("blb_id", balancer.0.clone());
        group.set("name", names::required(pool_name, &NAME, &mut part));
        group.set("port_list", Expr::list([checked_port(&member_port, &protocol, check, &mut part)], span));
        group.set("backend_server_list", servers(members, &member_port, &mut part));
        let group = part.emit(group).attribute("id");

        let mut resource = out.begin("baiducloud_appblb_listener");
        resource.set("blb_id", balancer.0);
        resource.set("protocol", protocol.0.clone());
        resource.set("listener_port", port);
        hash_only_connections(&mut spread, &protocol, out);
        resource.set(
            "scheduler",
            algorithm_word(spread.as_ref(), ["RoundRobin", "LeastConnection", "Hash"], out),
        );
        resource.set("x_forwarded_for", out.literal(true).only_if(protocol.is_web()));
        resource.set("server_timeout", response_seconds.only_if(protocol.is_web()));
        sessions.into_iter().for_each(|sessions| keep_sessions(&mut resource, sessions, &protocol, out));
        tls.into_iter().for_each(|tls| encrypt(&mut resource, tls, &protocol, out));
        let everything = Expr::record([("key", out.literal("*")), ("value", out.literal("*"))], span);
        let policy = [
            ("app_server_group_id", group.clone()),
            ("backend_port", member_port),
            ("priority", out.literal(100)),
            ("rule_list", Expr::list([everything], span)),
        ];
        let policy = policy.into_iter().chain(description.map(|text| ("description", text)));
        resource.set("policies", Expr::list([Expr::record(policy, span)], span));
        vec![(Attribute::Id, out.emit(resource).attribute("id")), (Attribute::Pool, group)]
    }
}

fn ask_for_application_kind(balancer: &Link, out: &mut LowerContext) {
    if balancer.targets(&out.cx.env).is_empty() {
        let message = "the balancer from outside the stack must be an application one, not a general one";
        out.report(Code::ApproximateValue, balancer.0.span, message);
    }
}

/// A group has one port for all its servers.
fn servers(members: Vec<Each<Member>>, port: &Expr, out: &mut LowerContext) -> Option<Expr> {
    let record =
        |each: Each<Member>| {
            let Member { server, port: own, weight, .. } = &each.item;
            if out.cx.env.simplify(own.clone()) != out.cx.env.simplify(port.clone()) {
                for span in [server.0.span, own.span, weight.span] {
                    out.report(
                        Code::TargetLimit,
                        span,
                        "this member is left out: all of a pool on Baidu AI Cloud have one port",
                    );
                }
                return None;
            }
            let id = super::lower::member_id(&each.item, &mut for_member(&each, out));
            Some(each.with(Expr::record(
                [("instance_id", id), ("weight", member_weight(weight, out))],
                server.0.span,
            )))
        };
    Each::joined(members.into_iter().filter_map(record).collect::<Vec<_>>())
}

fn checked_port(
    port: &Expr,
    protocol: &Protocol,
    check: Option<HealthCheck>,
    out: &mut LowerContext,
) -> Expr {
    let is_checked = check.as_ref().map_or(out.literal(false), |check| check.when.clone());
    warn_if(
        is_checked.clone().not(),
        "the members of a pool are always checked, if only for an open port",
        out,
    );
    let asks = check.as_ref().map_or(out.literal(false), |check| is_checked.and(check.is_http.clone()));
    lose_if(
        asks.clone().and(protocol.is_web().not()),
        "the members of a TCP listener are checked only for an open port, not by HTTP",
        out,
    );
    let is_http = asks.and(protocol.is_web());
    let mut settings = vec![
        ("port", port.clone()),
        ("type", protocol.inner()),
        ("health_check", protocol.is("UDP").choose(out.literal("UDP"), word(&is_http, "HTTP", "TCP"))),
        ("udp_health_check_string", out.literal("check").only_if(protocol.is("UDP"))),
    ];
    if let Some(mut check) = check {
        fit_check(&mut check, 1..=10, 2..=5, out);
        let HealthCheck { when: _, name, is_http: _, port, interval, timeout, passes, failures, request } =
            check;
        out.omit(name, "a check is a part of its pool");
        out.lose(request.host.clone(), "the host of a check");
        if let Some(is_head) = &request.is_head {
            out.report(Code::NoEffect, is_head.span, "Baidu AI Cloud picks the method of a check");
        }
        settings.extend(port.map(|port| ("health_check_port", port)));
        settings.extend([
            ("health_check_interval_in_second", interval),
            ("health_check_timeout_in_second", out.bounded(timeout, 1..=60, "seconds")),
            ("health_check_up_retry", passes),
            ("health_check_down_retry", failures),
        ]);
        if out.cx.env.constant(&is_http) != Some(false.into()) {
            settings.push((
                "health_check_normal_status",
                status_classes(&request, "|", out).only_if(is_http.clone()),
            ));
            settings.push(("health_check_url_path", request.path.only_if(is_http)));
        }
    }
    Expr::record(settings, out.span())
}

fn keep_sessions(listener: &mut Resource, sessions: Sessions, protocol: &Protocol, out: &mut LowerContext) {
    let by_address = sessions.when.clone().and(protocol.is_web().not());
    let span = sessions.seconds.as_ref().map_or(by_address.span, |seconds| seconds.span);
    warn_if(
        Expr { span, ..by_address.clone() },
        "a TCP or UDP listener keeps sessions by hashing the client's address",
        out,
    );
    let scheduler = listener.properties["scheduler"].clone();
    listener.set("scheduler", by_address.choose(out.literal("Hash"), scheduler));
    let by_cookie = sessions.when.clone().and(protocol.is_web());
    listener.set("keep_session", sessions.when.clone().only_if(protocol.is_web()));
    listener.set(
        "keep_session_type",
        word(&sessions.by_own_cookie(), "rewrite", "insert").only_if(by_cookie.clone()),
    );
    listener.set("keep_session_timeout", sessions.duration().only_if(by_cookie));
    listener.set("keep_session_cookie_name", sessions.cookie);
}

fn encrypt(listener: &mut Resource, tls: Tls, protocol: &Protocol, out: &mut LowerContext) {
    let Tls { certificate, authority, least_minor, is_strict: _ } = tls;
    let listed = |id: Expr| id.map_present(|id| Expr::list([id.clone()], id.span));
    listener.set("cert_ids", certificate_id(certificate, protocol, out).map(listed));
    if let Some(authority) = authority.map(|id| out.id(id, "CA certificate")) {
        let is_mutual = out.cx.env.is_given(&authority);
        listener.set("client_cert_ids", listed(authority).only_if(is_mutual.clone()));
        listener.set("dual_auth", is_mutual.apply(Op::ToBool));
    }
    let versions = ["tlsv10", "tlsv11", "tlsv12"][least_minor..].to_vec();
    listener.set("encryption_type", out.literal("userDefind").only_if(protocol.is("HTTPS")));
    listener.set("encryption_protocols", out.literal(versions).only_if(protocol.is("HTTPS")));
}
