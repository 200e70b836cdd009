//! Shared load balancers.

use heck::ToSnakeCase;

use super::{Huaweicloud, labelled};
use crate::ir::{Dependency, Expr, Op, Parameter, Resource, Type};
use crate::map::lower::balancer::{Abilities, Bind, IdlePool, LowerBalancers};
use crate::map::lower::forms::{block, word};
use crate::map::lower::huawei::{self, ALGORITHMS, NAME};
use crate::map::lower::{Facts, Site};
use crate::map::mapper::Repeat;
use crate::map::model::balancer::{
    Balancer, HealthCheck, Listener, Member, Pool, Protocol, Sessions, Spread, Tls,
};
use crate::map::model::{Each, Fact, Link};
use crate::report::Code;

/// A subnet has two ids, and balancers take the one that nothing else does.
fn ipv4_subnet(subnet: &Link, site: &mut Site<'_, '_>) -> Expr {
    site.read(subnet, Fact::Ipv4Subnet, &|subnet, site| {
        let id = site.required_id(Some(subnet), "subnet");
        look_up_ipv4_subnet(id, site)
    })
}

fn look_up_ipv4_subnet(id: Expr, site: &mut Site<'_, '_>) -> Expr {
    site.query("data.huaweicloud_vpc_subnet", [("id", id)]).attribute("ipv4_subnet_id")
}

impl LowerBalancers for Huaweicloud {
    fn abilities(&self) -> Abilities {
        Abilities { protocols: Protocol::ALL, whitelists: true, strict_tls: true, response_time: false }
    }

    fn balancer(&self, balancer: Balancer, site: &mut Site<'_, '_>) -> Facts {
        let Balancer { labels, network, subnet, private_ip, public_access: _, guard: _ } = balancer;
        site.omit(network.map(|link| link.0), "the subnet decides the VPC");
        let mut resource = labelled("huaweicloud_lb_loadbalancer", labels, &NAME, site);
        resource.set("vip_subnet_id", ipv4_subnet(&subnet.unwrap_or(Link(Expr::absent(site.span()))), site));
        resource.set("vip_address", private_ip);
        resource.set_value("charging_mode", "postPaid");
        site.emit_with(
            resource,
            &[
                (Fact::Id, "id"),
                (Fact::Name, "name"),
                (Fact::PrivateIp, "vip_address"),
                (Fact::Interface, "vip_port_id"),
            ],
        )
    }

    fn binder(&self) -> Option<(Fact, Bind)> {
        Some((Fact::Interface, |address, port, site| {
            let mut association = site.begin("huaweicloud_vpc_eip_associate");
            association.set("public_ip", site.address(address, Fact::PublicIp));
            association.set("port_id", port);
            site.emit(association);
        }))
    }

    fn idle_pool(&self) -> Option<IdlePool> {
        Some(|balancer, members, site| {
            let message =
                "a pool on Huawei Cloud needs a protocol and a port, and is for TCP on port 80 by default";
            site.report(Code::Chosen, site.span(), message);
            let mut pool = site.begin("huaweicloud_lb_pool");
            pool.set("loadbalancer_id", balancer);
            pool.set_value("protocol", "TCP");
            pool.set_value("lb_method", ALGORITHMS[0]);
            let (pool, port) = (site.emit(pool).attribute("id"), idle_port(site));
            for each in members {
                member(each.map(|member| Member { port: port.clone(), ..member }), pool.clone(), site);
            }
        })
    }

    fn listener(&self, listener: Listener, clients: Option<Expr>, site: &mut Site<'_, '_>) -> Facts {
        let Listener { labels, balancer, protocol, port, tls, pool, .. } = listener;
        let Pool { name, spread, sessions, check, members, .. } = pool;
        let mut resource = labelled("huaweicloud_lb_listener", labels, &NAME, site);
        resource.set("loadbalancer_id", balancer.0);
        resource.set(
            "protocol",
            protocol.is("HTTPS").choose(site.literal("TERMINATED_HTTPS"), protocol.0.clone()),
        );
        resource.set("protocol_port", port);
        // With it, the members' security groups and network ACLs would not apply.
        resource.set("transparent_client_ip_enable", site.literal("false").only_if(protocol.is_web().not()));
        site.warn_if(
            protocol.is_web().not(),
            "members see the address of a TCP or UDP listener, not of its client",
        );
        tls.into_iter().for_each(|tls| encrypt(&mut resource, tls, &protocol, site));
        let listener = site.emit(resource);

        let mut part = site.part("pool", site.literal(true));
        let mut pool = part.begin("huaweicloud_lb_pool");
        pool.set("name", part.name(name, &NAME));
        pool.set("listener_id", listener.attribute("id"));
        pool.set("protocol", protocol.inner());
        pool.set("lb_method", part.algorithm(spread.as_ref(), ALGORITHMS));
        pool.set("persistence", sessions.map(|sessions| persistence(sessions, spread, &protocol, &mut part)));
        if let Some(clients) = clients {
            let mut part = site.part("whitelist", site.literal(true));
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
        let pool = site.part("pool", site.literal(true)).emit(pool).attribute("id");
        if let Some(check) = check {
            let mut site = site.part("check", check.when.clone());
            monitor(check, &protocol, pool.clone(), &mut site);
        }
        members.into_iter().for_each(|each| member(each, pool.clone(), site));
        vec![
            (Fact::Id, listener.attribute("id")),
            (Fact::Name, listener.attribute("name")),
            (Fact::Pool, pool),
        ]
    }
}

/// Members that no listener uses have no port in the source, so any will do until one does.
fn idle_port(site: &mut Site<'_, '_>) -> Expr {
    let name = &site.source().name;
    let description =
        format!("The TCP port on which the members of `{name}` serve, once a listener uses them.");
    let input =
        Parameter::input(format!("{name} port").to_snake_case(), Type::INTEGER, &description, site.span());
    site.cx.input(Parameter { default: Some(site.literal(80)), ..input })
}

fn encrypt(listener: &mut Resource, tls: Tls, protocol: &Protocol, site: &mut Site<'_, '_>) {
    let Tls { certificate, authority, least_minor, is_strict } = tls;
    listener.set("default_tls_container_ref", site.certificate(certificate, protocol));
    listener.set("client_ca_tls_container_ref", authority.map(|id| site.id(id, "CA certificate")));
    let policy = format!("tls-1-{least_minor}{}", if is_strict { "-strict" } else { "" });
    listener.set("tls_ciphers_policy", site.literal(policy).only_if(protocol.is("HTTPS")));
}

fn persistence(
    sessions: Sessions,
    spread: Option<Spread>,
    protocol: &Protocol,
    site: &mut Site<'_, '_>,
) -> Expr {
    let by_client = spread.map_or(site.literal(false), |spread| spread.by_client);
    let when = sessions.when.clone().and(by_client.clone().not());
    for setting in sessions.seconds.iter().chain(&sessions.cookie).chain([&sessions.when]) {
        let is_overridden = Expr { span: setting.span, ..sessions.when.clone().and(by_client.clone()) };
        site.warn_if(is_overridden, "a pool that hashes the client's address has no sessions besides");
    }
    let timeout = sessions.seconds.clone().map(|seconds| {
        seconds.map_present(|seconds| {
            site.warn_if(
                seconds.clone().with_value(Op::Modulo, 60).equals(0).not(),
                "a session lasts whole minutes",
            );
            seconds.with_value(Op::Add, 59).with_value(Op::Divide, 60).apply(Op::Floor)
        })
    });
    let by_cookie = word(&sessions.by_own_cookie(), "APP_COOKIE", "HTTP_COOKIE");
    let kind = protocol.is_web().choose(by_cookie, site.literal("SOURCE_IP"));
    let settings = [("type", Some(kind)), ("cookie_name", sessions.cookie), ("timeout", timeout)];
    block(settings, site).only_if(when)
}

fn monitor(mut check: HealthCheck, protocol: &Protocol, pool: Expr, site: &mut Site<'_, '_>) {
    site.fit_check_for_huawei(&mut check);
    let HealthCheck { when: _, name, is_http, port, interval, timeout, passes, failures: _, request } = check;
    let mut monitor = site.begin("huaweicloud_lb_monitor");
    monitor.set("name", name);
    monitor.set("pool_id", pool);
    monitor
        .set("type", protocol.is("UDP").choose(site.literal("UDP_CONNECT"), word(&is_http, "HTTP", "TCP")));
    monitor.set("port", port);
    monitor.set("delay", interval);
    monitor.set("timeout", timeout);
    monitor.set("max_retries", passes);
    for (key, value) in [
        ("http_method", request.method()),
        ("expected_codes", Some(huawei::statuses(&request))),
        ("domain_name", request.host),
        ("url_path", Some(request.path)),
    ] {
        monitor.set(key, value.map(|value| value.only_if(is_http.clone())));
    }
    site.emit(monitor);
}

/// The provider never sends a weight of 0, and the cloud then gives the member traffic. So one that is
/// to get none is left out.
fn without_idle(mut each: Each<Member>, site: &mut Site<'_, '_>) -> Each<Member> {
    let (env, weight) = (&site.cx.env, each.item.weight.clone());
    if env.possible_values(&weight).is_some_and(|all| all.iter().all(|one| one.to_integer() != Some(0))) {
        return each;
    }
    let is_idle = weight.clone().equals(0);
    let Some(repeat) = each.repeat.take_if(|repeat| weight.any(|part| *part == repeat.index())) else {
        if env.sample(&is_idle) == Some(true.into()) {
            site.warn_if(
                is_idle.clone(),
                "a member cannot have a weight of 0, so it is left out while it has",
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

fn member(each: Each<Member>, pool: Expr, site: &mut Site<'_, '_>) {
    let each = without_idle(each, site);
    if each.when.as_ref().is_some_and(|when| site.cx.env.constant(when) == Some(false.into())) {
        return;
    }
    let site = &mut site.member(&each);
    let Member { server, subnet, port, weight } = each.item;
    let look_up = |id: Expr, attribute: &str, site: &mut Site<'_, '_>| {
        site.query("data.huaweicloud_compute_instance", [("instance_id", id)]).attribute(attribute)
    };
    let address = site.read(&server, Fact::PrivateIp, &|server, site| {
        look_up(site.required_id(Some(server), "server"), "network.0.fixed_ip_v4", site)
    });
    let subnet = match subnet {
        Some(subnet) => ipv4_subnet(&subnet, site),
        None => look_up_ipv4_subnet(look_up(site.server_id(&server), "network.0.uuid", site), site),
    };
    let mut member = site.begin("huaweicloud_lb_member");
    member.set("pool_id", pool);
    member.set("subnet_id", subnet);
    member.set("address", address);
    member.set("protocol_port", port);
    member.set("weight", weight);
    site.emit(member);
}
