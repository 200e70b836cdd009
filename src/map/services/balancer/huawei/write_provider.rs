//! Writes shared load balancers for the huaweicloud provider.

use heck::ToSnakeCase;

use super::write_dedicated::Dedicated;
use super::{ALGORITHMS, fit_monitor, statuses};
use crate::ir::{Dependency, Expr, Op, Parameter, Resource, Type};
use crate::map::clouds::huawei::NAME;
use crate::map::clouds::huaweicloud::bill;
use crate::map::clouds::huaweicloud::{Huaweicloud, labelled};
use crate::map::clouds::names;
use crate::map::engine::Repeat;
use crate::map::model::Attribute::{self, Id, Interface, Ipv4Id, Name, Pool, PrivateIp, PublicIp};
use crate::map::model::lower::values::{block, word};
use crate::map::model::{Attributes, Each, Link, LowerContext};
use crate::map::services::address::address_by;
use crate::map::services::balancer::limits::{algorithm_word, certificate_id, warn_if};
use crate::map::services::balancer::write::{Abilities, Bind, WritePool, Writer, for_member};
use crate::map::services::balancer::{Balancer, HealthCheck, Listener, Member, Protocol, Sessions, Tls};
use crate::report::Code;

const MEMBER: &str = "huaweicloud_lb_member";

/// A subnet has two ids. Only balancers take this one, of its IPv4 range.
pub fn ipv4_subnet(subnet: &Link, out: &mut LowerContext) -> Expr {
    out.read(subnet, Ipv4Id, &|subnet, out| {
        let id = out.required_id(Some(subnet), "subnet");
        look_up_ipv4_subnet(id, out)
    })
}

fn look_up_ipv4_subnet(id: Expr, out: &mut LowerContext) -> Expr {
    out.query("data.huaweicloud_vpc_subnet", [("id", id)]).attribute("ipv4_subnet_id")
}

impl Writer for Huaweicloud {
    fn abilities(&self) -> Abilities {
        Abilities { protocols: Protocol::ALL, whitelists: true, strict_tls: true, response_time: false }
    }

    fn dedicated(&self) -> Option<&'static dyn Writer> {
        Some(&Dedicated)
    }

    fn balancer(&self, balancer: &mut Balancer, out: &mut LowerContext) -> Attributes {
        out.omit(balancer.network.take().map(|link| link.0), "the subnet decides the VPC");
        let mut resource = labelled("huaweicloud_lb_loadbalancer", balancer.labels.take(), &NAME, out);
        let subnet = balancer.subnet.take().unwrap_or(Link(Expr::absent(out.span())));
        resource.set("vip_subnet_id", ipv4_subnet(&subnet, out));
        resource.set("vip_address", balancer.private_ip.take());
        bill(&mut resource, &balancer.billing.take(), out);
        out.emit_with(
            resource,
            &[(Id, "id"), (Name, "name"), (PrivateIp, "vip_address"), (Interface, "vip_port_id")],
        )
    }

    fn binder(&self) -> Option<(Attribute, Bind)> {
        Some((Interface, |address, port, out| {
            let mut association = out.begin("huaweicloud_vpc_eip_associate");
            association.set("public_ip", address_by(address, PublicIp, out));
            association.set("port_id", port);
            out.emit(association);
        }))
    }

    fn unused_pool(&self) -> Option<WritePool> {
        Some(|balancer, members, out| {
            let message =
                "a pool on Huawei Cloud needs a protocol and a port, and is for TCP on port 80 by default";
            out.report(Code::Chosen, out.span(), message);
            let mut pool = out.begin("huaweicloud_lb_pool");
            pool.set("loadbalancer_id", balancer);
            pool.set_value("protocol", "TCP");
            pool.set_value("lb_method", ALGORITHMS[0]);
            let (pool, port) = (out.emit(pool).attribute("id"), port_input(out));
            for each in members {
                member(MEMBER, each.map(|member| Member { port: port.clone(), ..member }), pool.clone(), out);
            }
        })
    }

    fn listener(&self, listener: &mut Listener, balancer: Expr, out: &mut LowerContext) -> Attributes {
        let (protocol, pool) = (&listener.protocol, &mut listener.pool);
        let mut resource = labelled("huaweicloud_lb_listener", listener.labels.take(), &NAME, out);
        resource.set("loadbalancer_id", balancer);
        let terminated = out.literal("TERMINATED_HTTPS");
        resource.set("protocol", protocol.is("HTTPS").choose(terminated, protocol.0.clone()));
        resource.set("protocol_port", listener.port.take());
        // With it, the members' security groups and network ACLs would not apply.
        resource.set("transparent_client_ip_enable", out.literal("false").only_if(protocol.is_web().not()));
        let message = "members see the address of a TCP or UDP listener, not of its client";
        warn_if(protocol.is_web().not(), message, out);
        let arguments = ["default_tls_container_ref", "client_ca_tls_container_ref"];
        listener.tls.iter_mut().for_each(|tls| set_tls(&mut resource, arguments, tls, protocol, out));
        let emitted = out.emit(resource);

        let mut part = out.part("pool", out.literal(true));
        let mut resource = part.begin("huaweicloud_lb_pool");
        resource.set("name", names::fit(pool.name.take(), &NAME, &mut part));
        resource.set("listener_id", emitted.attribute("id"));
        resource.set("protocol", protocol.to_members());
        let by_client = pool.algorithm.as_ref().map_or(part.literal(false), |own| own.by_client.clone());
        resource.set("lb_method", algorithm_word(pool.algorithm.take(), ALGORITHMS, &part));
        let sessions = pool.sessions.as_mut().map(|own| persistence(own, by_client, protocol, &mut part));
        resource.set("persistence", sessions);
        if let Some(clients) = listener.allowed_clients.take() {
            // Nothing is served before the whitelist is in force.
            resource.depends_on.push(whitelist(clients, emitted.attribute("id"), out));
        }
        let id = out.part("pool", out.literal(true)).emit(resource).attribute("id");
        if let Some(check) = &mut pool.check {
            monitor(check, protocol, id.clone(), &mut out.part("check", check.when.clone()));
        }
        pool.members.drain(..).for_each(|each| member(MEMBER, each, id.clone(), out));
        vec![(Id, emitted.attribute("id")), (Name, emitted.attribute("name")), (Pool, id)]
    }
}

fn whitelist(clients: Expr, listener: Expr, out: &mut LowerContext) -> Dependency {
    let mut out = out.part("whitelist", out.literal(true));
    let mut whitelist = out.begin("huaweicloud_lb_whitelist");
    whitelist.set("listener_id", listener);
    whitelist.set_value("enable_whitelist", true);
    whitelist.set("whitelist", clients.with_value(Op::Join, ","));
    Dependency { resource: out.emit(whitelist).id, copy: None, span: out.span() }
}

/// An input for the port of members that no listener uses, as those have none in the source.
fn port_input(out: &mut LowerContext) -> Expr {
    let name = &out.origin.name;
    let description =
        format!("The TCP port on which the members of `{name}` serve, once a listener uses them.");
    let input =
        Parameter::input(format!("{name} port").to_snake_case(), Type::INTEGER, &description, out.span());
    out.cx.input(Parameter { default: Some(out.literal(80)), ..input })
}

/// `certificate` and `authority` are the arguments for those.
pub fn set_tls(
    listener: &mut Resource,
    [certificate, authority]: [&str; 2],
    tls: &mut Tls,
    protocol: &Protocol,
    out: &mut LowerContext,
) {
    listener.set(certificate, certificate_id(tls.certificate.take(), protocol, out));
    listener.set(authority, tls.authority.take().map(|id| out.id(id, "CA certificate")));
    let suffix = if std::mem::take(&mut tls.is_strict) { "-strict" } else { "" };
    let policy = out.literal(format!("tls-1-{}{suffix}", tls.least_minor));
    listener.set("tls_ciphers_policy", policy.only_if(protocol.is("HTTPS")));
}

/// `by_client` tells whether the pool hashes the client's address.
pub fn persistence(
    sessions: &mut Sessions,
    by_client: Expr,
    protocol: &Protocol,
    out: &mut LowerContext,
) -> Expr {
    for setting in sessions.seconds.iter().chain(&sessions.cookie).chain([&sessions.when]) {
        let is_overridden = Expr { span: setting.span, ..sessions.when.clone().and(by_client.clone()) };
        warn_if(is_overridden, "a pool that hashes the client's address cannot also have sessions", out);
    }
    let in_minutes = |seconds: Expr| {
        let is_rounded = seconds.clone().with_value(Op::Modulo, 60).equals(0).not();
        warn_if(is_rounded, "a session lasts whole minutes", out);
        seconds.with_value(Op::Add, 59).with_value(Op::Divide, 60).apply(Op::Floor)
    };
    let timeout = sessions.seconds.take().map(|seconds| seconds.map_present(in_minutes));
    let by_cookie = word(&sessions.by_own_cookie(), "APP_COOKIE", "HTTP_COOKIE");
    let kind = protocol.is_web().choose(by_cookie, out.literal("SOURCE_IP"));
    let settings = [("type", Some(kind)), ("cookie_name", sessions.cookie.take()), ("timeout", timeout)];
    block(settings, out).only_if(sessions.when.take().and(by_client.not()))
}

fn monitor(check: &mut HealthCheck, protocol: &Protocol, pool: Expr, out: &mut LowerContext) {
    fit_monitor(check, out);
    let (is_http, request) = (&check.is_http, &mut check.request);
    let by_http = |value: Expr| value.only_if(is_http.clone());
    let mut monitor = out.begin("huaweicloud_lb_monitor");
    monitor.set("name", check.name.take());
    monitor.set("pool_id", pool);
    monitor.set("type", protocol.is("UDP").choose(out.literal("UDP_CONNECT"), word(is_http, "HTTP", "TCP")));
    monitor.set("port", check.port.take());
    monitor.set("delay", check.interval.take());
    monitor.set("timeout", check.timeout.take());
    monitor.set("max_retries", check.passes.take());
    monitor.set("http_method", request.take_method().map(by_http));
    monitor.set("expected_codes", by_http(statuses(request)));
    monitor.set("domain_name", request.host.take().map(by_http));
    monitor.set("url_path", by_http(request.path.take()));
    out.emit(monitor);
}

/// The provider never sends a weight of 0, and the cloud then gives the member traffic. So a member
/// with that weight is left out.
fn without_zero_weight(mut each: Each<Member>, out: &mut LowerContext) -> Each<Member> {
    let (env, weight) = (&out.cx.env, each.item.weight.clone());
    if env.possible_values(&weight).is_some_and(|all| all.iter().all(|one| one.to_integer() != Some(0))) {
        return each;
    }
    let is_zero = weight.clone().equals(0);
    let Some(repeat) = each.repeat.take_if(|repeat| weight.any(|part| *part == repeat.index())) else {
        if env.eval_with_defaults(&is_zero) == Some(true.into()) {
            let message = "a member cannot have a weight of 0, so it is left out while its weight is 0";
            warn_if(is_zero.clone(), message, out);
        }
        return each.only_if(is_zero.not());
    };
    // Repeats over the positions in the whole list whose weight is not 0.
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
    let serves = at_position(is_zero.not());
    Each { item, when: each.when, repeat: Some(serving.filtered(serves)) }
}

pub fn member(type_name: &str, each: Each<Member>, pool: Expr, out: &mut LowerContext) {
    let each = without_zero_weight(each, out);
    if each.when.as_ref().is_some_and(|when| out.cx.env.constant(when) == Some(false.into())) {
        return;
    }
    let out = &mut for_member(&each, out);
    let Member { server, subnet, port, weight } = each.item;
    let look_up = |id: Expr, attribute: &str, out: &mut LowerContext| {
        out.query("data.huaweicloud_compute_instance", [("instance_id", id)]).attribute(attribute)
    };
    let address = out.read(&server, PrivateIp, &|server, out| {
        look_up(out.required_id(Some(server), "server"), "network.0.fixed_ip_v4", out)
    });
    let subnet = match subnet {
        Some(subnet) => ipv4_subnet(&subnet, out),
        None => look_up_ipv4_subnet(look_up(out.server_id(&server), "network.0.uuid", out), out),
    };
    let mut member = out.begin(type_name);
    member.set("pool_id", pool);
    member.set("subnet_id", subnet);
    member.set("address", address);
    member.set("protocol_port", port);
    member.set("weight", weight);
    out.emit(member);
}
