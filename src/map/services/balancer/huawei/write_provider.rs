//! Writes shared load balancers for the huaweicloud provider.

use super::provider_parts::{ipv4_subnet, member, persistence, set_tls};
use heck::ToSnakeCase;

use super::write_dedicated::Dedicated;
use super::{ALGORITHMS, fit_monitor, statuses};
use crate::ir::{Dependency, Expr, Op, Parameter, Type};
use crate::map::clouds::huawei::NAME;
use crate::map::clouds::huaweicloud::bill;
use crate::map::clouds::huaweicloud::{Huaweicloud, labelled};
use crate::map::clouds::names;
use crate::map::model::Attribute::{self, Id, Interface, Name, Pool, PrivateIp, PublicIp};
use crate::map::model::lower::values::word;
use crate::map::model::{Attributes, Link, LowerContext};
use crate::map::services::address::address_by;
use crate::map::services::balancer::limits::{algorithm_word, warn_if};
use crate::map::services::balancer::write::{Abilities, Bind, WritePool, Writer};
use crate::map::services::balancer::{Balancer, HealthCheck, Listener, Member, Protocol};
use crate::report::Code;

const MEMBER: &str = "huaweicloud_lb_member";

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
