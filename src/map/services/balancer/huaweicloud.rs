//! Shared load balancers.

use heck::ToSnakeCase;

use super::huawei::{ALGORITHMS, statuses};
use super::limits::{algorithm_word, certificate_id, fit_check_for_huawei, warn_if};
use super::lower::{Abilities, Bind, IdlePool, LowerBalancers, for_member};
use super::{Balancer, HealthCheck, Listener, Member, Pool, Protocol, Sessions, Spread, Tls};
use crate::ir::{Dependency, Expr, Op, Parameter, Resource, Type};
use crate::map::clouds::huawei::NAME;
use crate::map::clouds::huaweicloud::{Huaweicloud, labelled};
use crate::map::clouds::names;
use crate::map::engine::mapper::Repeat;
use crate::map::model::lower::forms::{block, word};
use crate::map::model::{Attribute, Attributes, Each, Link, LowerContext};
use crate::map::services::address::lower::address_by;
use crate::report::Code;

/// A subnet has two ids, and balancers take the one that nothing else does.
fn ipv4_subnet(subnet: &Link, out: &mut LowerContext) -> Expr {
    out.read(subnet, Attribute::Ipv4Subnet, &|subnet, out| {
        let id = out.required_id(Some(subnet), "subnet");
        look_up_ipv4_subnet(id, out)
    })
}

fn look_up_ipv4_subnet(id: Expr, out: &mut LowerContext) -> Expr {
    out.query("data.huaweicloud_vpc_subnet", [("id", id)]).attribute("ipv4_subnet_id")
}

impl LowerBalancers for Huaweicloud {
    fn abilities(&self) -> Abilities {
        Abilities { protocols: Protocol::ALL, whitelists: true, strict_tls: true, response_time: false }
    }

    fn balancer(&self, balancer: Balancer, out: &mut LowerContext) -> Attributes {
        let Balancer { labels, network, subnet, private_ip, public_access: _, guard: _ } = balancer;
        out.omit(network.map(|link| link.0), "the subnet decides the VPC");
        let mut resource = labelled("huaweicloud_lb_loadbalancer", labels, &NAME, out);
        resource.set("vip_subnet_id", ipv4_subnet(&subnet.unwrap_or(Link(Expr::absent(out.span()))), out));
        resource.set("vip_address", private_ip);
        resource.set_value("charging_mode", "postPaid");
        out.emit_with(
            resource,
            &[
                (Attribute::Id, "id"),
                (Attribute::Name, "name"),
                (Attribute::PrivateIp, "vip_address"),
                (Attribute::Interface, "vip_port_id"),
            ],
        )
    }

    fn binder(&self) -> Option<(Attribute, Bind)> {
        Some((Attribute::Interface, |address, port, out| {
            let mut association = out.begin("huaweicloud_vpc_eip_associate");
            association.set("public_ip", address_by(address, Attribute::PublicIp, out));
            association.set("port_id", port);
            out.emit(association);
        }))
    }

    fn idle_pool(&self) -> Option<IdlePool> {
        Some(|balancer, members, out| {
            let message =
                "a pool on Huawei Cloud needs a protocol and a port, and is for TCP on port 80 by default";
            out.report(Code::Chosen, out.span(), message);
            let mut pool = out.begin("huaweicloud_lb_pool");
            pool.set("loadbalancer_id", balancer);
            pool.set_value("protocol", "TCP");
            pool.set_value("lb_method", ALGORITHMS[0]);
            let (pool, port) = (out.emit(pool).attribute("id"), idle_port(out));
            for each in members {
                member(each.map(|member| Member { port: port.clone(), ..member }), pool.clone(), out);
            }
        })
    }

    fn listener(&self, listener: Listener, clients: Option<Expr>, out: &mut LowerContext) -> Attributes {
        let Listener { labels, balancer, protocol, port, tls, pool, .. } = listener;
        let Pool { name, spread, sessions, check, members, .. } = pool;
        let mut resource = labelled("huaweicloud_lb_listener", labels, &NAME, out);
        resource.set("loadbalancer_id", balancer.0);
        resource.set(
            "protocol",
            protocol.is("HTTPS").choose(out.literal("TERMINATED_HTTPS"), protocol.0.clone()),
        );
        resource.set("protocol_port", port);
        // With it, the members' security groups and network ACLs would not apply.
        resource.set("transparent_client_ip_enable", out.literal("false").only_if(protocol.is_web().not()));
        warn_if(
            protocol.is_web().not(),
            "members see the address of a TCP or UDP listener, not of its client",
            out,
        );
        tls.into_iter().for_each(|tls| encrypt(&mut resource, tls, &protocol, out));
        let listener = out.emit(resource);

        let mut part = out.part("pool", out.literal(true));
        let mut pool = part.begin("huaweicloud_lb_pool");
        pool.set("name", names::fit(name, &NAME, &mut part));
        pool.set("listener_id", listener.attribute("id"));
        pool.set("protocol", protocol.inner());
        pool.set("lb_method", algorithm_word(spread.as_ref(), ALGORITHMS, &part));
        pool.set("persistence", sessions.map(|sessions| persistence(sessions, spread, &protocol, &mut part)));
        if let Some(clients) = clients {
            let mut part = out.part("whitelist", out.literal(true));
            let mut whitelist = part.begin("huaweicloud_lb_whitelist");
            whitelist.set("listener_id", listener.attribute("id"));
            whitelist.set_value("enable_whitelist", true);
            whitelist.set("whitelist", clients.with_value(Op::Join, ","));
            // Nothing is served before the list is in force.
            pool.depends_on.push(Dependency {
                resource: part.emit(whitelist).id,
                copy: None,
                span: pool.span,
            });
        }
        let pool = out.part("pool", out.literal(true)).emit(pool).attribute("id");
        if let Some(check) = check {
            let mut out = out.part("check", check.when.clone());
            monitor(check, &protocol, pool.clone(), &mut out);
        }
        members.into_iter().for_each(|each| member(each, pool.clone(), out));
        vec![
            (Attribute::Id, listener.attribute("id")),
            (Attribute::Name, listener.attribute("name")),
            (Attribute::Pool, pool),
        ]
    }
}

/// Members that no listener uses have no port in the source, so any will do until one does.
fn idle_port(out: &mut LowerContext) -> Expr {
    let name = &out.origin.name;
    let description =
        format!("The TCP port on which the members of `{name}` serve, once a listener uses them.");
    let input =
        Parameter::input(format!("{name} port").to_snake_case(), Type::INTEGER, &description, out.span());
    out.cx.input(Parameter { default: Some(out.literal(80)), ..input })
}

fn encrypt(listener: &mut Resource, tls: Tls, protocol: &Protocol, out: &mut LowerContext) {
    let Tls { certificate, authority, least_minor, is_strict } = tls;
    listener.set("default_tls_container_ref", certificate_id(certificate, protocol, out));
    listener.set("client_ca_tls_container_ref", authority.map(|id| out.id(id, "CA certificate")));
    let policy = format!("tls-1-{least_minor}{}", if is_strict { "-strict" } else { "" });
    listener.set("tls_ciphers_policy", out.literal(policy).only_if(protocol.is("HTTPS")));
}

fn persistence(
    sessions: Sessions,
    spread: Option<Spread>,
    protocol: &Protocol,
    out: &mut LowerContext,
) -> Expr {
    let by_client = spread.map_or(out.literal(false), |spread| spread.by_client);
    let when = sessions.when.clone().and(by_client.clone().not());
    for setting in sessions.seconds.iter().chain(&sessions.cookie).chain([&sessions.when]) {
        let is_overridden = Expr { span: setting.span, ..sessions.when.clone().and(by_client.clone()) };
        warn_if(is_overridden, "a pool that hashes the client's address has no sessions besides", out);
    }
    let timeout = sessions.seconds.clone().map(|seconds| {
        seconds.map_present(|seconds| {
            warn_if(
                seconds.clone().with_value(Op::Modulo, 60).equals(0).not(),
                "a session lasts whole minutes",
                out,
            );
            seconds.with_value(Op::Add, 59).with_value(Op::Divide, 60).apply(Op::Floor)
        })
    });
    let by_cookie = word(&sessions.by_own_cookie(), "APP_COOKIE", "HTTP_COOKIE");
    let kind = protocol.is_web().choose(by_cookie, out.literal("SOURCE_IP"));
    let settings = [("type", Some(kind)), ("cookie_name", sessions.cookie), ("timeout", timeout)];
    block(settings, out).only_if(when)
}

fn monitor(mut check: HealthCheck, protocol: &Protocol, pool: Expr, out: &mut LowerContext) {
    fit_check_for_huawei(&mut check, out);
    let HealthCheck { when: _, name, is_http, port, interval, timeout, passes, failures: _, request } = check;
    let mut monitor = out.begin("huaweicloud_lb_monitor");
    monitor.set("name", name);
    monitor.set("pool_id", pool);
    monitor.set("type", protocol.is("UDP").choose(out.literal("UDP_CONNECT"), word(&is_http, "HTTP", "TCP")));
    monitor.set("port", port);
    monitor.set("delay", interval);
    monitor.set("timeout", timeout);
    monitor.set("max_retries", passes);
    for (key, value) in [
        ("http_method", request.method()),
        ("expected_codes", Some(statuses(&request))),
        ("domain_name", request.host),
        ("url_path", Some(request.path)),
    ] {
        monitor.set(key, value.map(|value| value.only_if(is_http.clone())));
    }
    out.emit(monitor);
}

/// The provider never sends a weight of 0, and the cloud then gives the member traffic. So one that is
/// to get none is left out.
fn without_idle(mut each: Each<Member>, out: &mut LowerContext) -> Each<Member> {
    let (env, weight) = (&out.cx.env, each.item.weight.clone());
    if env.possible_values(&weight).is_some_and(|all| all.iter().all(|one| one.to_integer() != Some(0))) {
        return each;
    }
    let is_idle = weight.clone().equals(0);
    let Some(repeat) = each.repeat.take_if(|repeat| weight.any(|part| *part == repeat.index())) else {
        if env.eval_with_defaults(&is_idle) == Some(true.into()) {
            warn_if(
                is_idle.clone(),
                "a member cannot have a weight of 0, so it is left out while it has",
                out,
            );
        }
        return each.only_if(is_idle.not());
    };
    // The positions that serve are repeated over, and each stands for its index in the whole list.
    let serving = Repeat::times(repeat.length());
    let at_position = |value: Expr| {
        let item = repeat.collect(repeat.item()).with(Op::Index, [serving.item()]);
        value.substitute(&repeat.item().kind, &item).substitute(&repeat.index().kind, &serving.item())
    };
    let Member { server, subnet, port, weight } = each.item;
    let item = Member {
        server: Link(at_position(server.0)),
        subnet,
        port: at_position(port),
        weight: at_position(weight),
    };
    let serves = at_position(is_idle.not());
    Each { item, when: each.when, repeat: Some(serving.filtered(serves)) }
}

fn member(each: Each<Member>, pool: Expr, out: &mut LowerContext) {
    let each = without_idle(each, out);
    if each.when.as_ref().is_some_and(|when| out.cx.env.constant(when) == Some(false.into())) {
        return;
    }
    let out = &mut for_member(&each, out);
    let Member { server, subnet, port, weight } = each.item;
    let look_up = |id: Expr, attribute: &str, out: &mut LowerContext| {
        out.query("data.huaweicloud_compute_instance", [("instance_id", id)]).attribute(attribute)
    };
    let address = out.read(&server, Attribute::PrivateIp, &|server, out| {
        look_up(out.required_id(Some(server), "server"), "network.0.fixed_ip_v4", out)
    });
    let subnet = match subnet {
        Some(subnet) => ipv4_subnet(&subnet, out),
        None => look_up_ipv4_subnet(look_up(out.server_id(&server), "network.0.uuid", out), out),
    };
    let mut member = out.begin("huaweicloud_lb_member");
    member.set("pool_id", pool);
    member.set("subnet_id", subnet);
    member.set("address", address);
    member.set("protocol_port", port);
    member.set("weight", weight);
    out.emit(member);
}
