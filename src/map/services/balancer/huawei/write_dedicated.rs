//! Writes dedicated load balancers for the huaweicloud provider. They run in chosen zones, and have routes.

use super::provider_parts::{ipv4_subnet, member, persistence, set_tls};
use super::{ALGORITHMS, statuses};
use crate::ir::{Expr, ResourceId};
use crate::map::clouds::huawei::NAME;
use crate::map::clouds::huaweicloud::Huaweicloud;
use crate::map::clouds::huaweicloud::{bill, labelled, zone_at};
use crate::map::clouds::{names, zones};
use crate::map::model::Attribute::{self, Id, Interface, Name, PrivateIp};
use crate::map::model::lower::values::{block, word};
use crate::map::model::{Attributes, Choice, Each, Link, LowerContext};
use crate::map::services::balancer::limits::{algorithm_word, fit_check};
use crate::map::services::balancer::routes::{Action, Route};
use crate::map::services::balancer::write::{Abilities, Bind, Writer};
use crate::map::services::balancer::{Balancer, HealthCheck, Listener, Pool, Protocol};
use crate::report::Code;

pub struct Dedicated;

impl Writer for Dedicated {
    fn abilities(&self) -> Abilities {
        Abilities { response_time: true, ..Huaweicloud.abilities() }
    }

    fn takes_routes(&self, _: &[Route]) -> bool {
        true
    }

    fn balancer(&self, balancer: &mut Balancer, out: &mut LowerContext) -> Attributes {
        let mut resource = labelled("huaweicloud_elb_loadbalancer", balancer.labels.take(), &NAME, out);
        if balancer.zones.is_empty() {
            balancer.zones.push(Each::one(Choice::opaque(Expr::absent(out.span()))));
        }
        let zones =
            balancer.zones.drain(..).map(|zone| zone.map(|zone| zones::required(zone, &zone_at, out)));
        resource.set("availability_zone", Each::joined(zones));
        resource.set("vpc_id", out.network_of(balancer.network.take(), balancer.subnet.as_ref()));
        let subnet = balancer.subnet.take().unwrap_or(Link(Expr::absent(out.span())));
        resource.set("ipv4_subnet_id", ipv4_subnet(&subnet, out));
        resource.set("ipv4_address", balancer.private_ip.take());
        bill(&mut resource, &balancer.billing.take(), out);
        out.report(
            Code::Chosen,
            out.span(),
            "the balancer has the default size of its region; check it against your load",
        );
        let emitted = out.emit(resource);
        // The cloud fills these in.
        out.cx.stack.resources[&emitted.id]
            .set_once
            .extend(["l4_flavor_id", "l7_flavor_id"].map(str::to_owned));
        let names = [(Id, "id"), (Name, "name"), (PrivateIp, "ipv4_address"), (Interface, "ipv4_port_id")];
        names.map(|(attribute, name)| (attribute, emitted.attribute(name))).into()
    }

    fn binder(&self) -> Option<(Attribute, Bind)> {
        Huaweicloud.binder()
    }

    fn listener(&self, listener: &mut Listener, balancer: Expr, out: &mut LowerContext) -> Attributes {
        let protocol = &listener.protocol;
        let for_web = |value: Expr| value.only_if(protocol.is_web());
        let mut resource = labelled("huaweicloud_elb_listener", listener.labels.take(), &NAME, out);
        resource.set("loadbalancer_id", balancer.clone());
        resource.set("protocol", protocol.0.clone());
        resource.set("protocol_port", listener.port.take());
        resource.set(
            "response_timeout",
            for_web(out.clamp(listener.response_seconds.take(), 1..=300, "seconds")),
        );
        resource.set("forward_proto", listener.forwards_protocol.take().map(for_web));
        resource.set("advanced_forwarding_enabled", (!listener.routes.is_empty()).then(|| out.literal(true)));
        let arguments = ["server_certificate", "ca_certificate"];
        listener.tls.iter_mut().for_each(|tls| set_tls(&mut resource, arguments, tls, protocol, out));
        if let Some(clients) = listener.allowed_clients.take() {
            resource.set_value("access_policy", "white");
            resource.set("ip_group", address_group(clients, &mut out.part("whitelist", out.literal(true))));
        }
        let emitted = out.emit(resource);
        let id = emitted.attribute("id");
        let policies: Vec<_> = (listener.routes.drain(..))
            .flat_map(|own| {
                route(own.clone(), [&balancer, &id], protocol, &mut out.part(&own.role, own.when))
            })
            .collect();
        // Nothing is served before the routes are in force.
        let pool = pool(&mut listener.pool, ("listener_id", id.clone()), &policies, protocol, out);
        vec![(Id, id), (Name, emitted.attribute("name")), (Attribute::Pool, pool)]
    }
}

fn address_group(clients: Expr, out: &mut LowerContext) -> Expr {
    let mut group = out.begin("huaweicloud_elb_ipgroup");
    group.set("name", names::required(None, &NAME, out));
    group.set("ip_list", clients.map_items(|client| Expr::record([("ip", client)], out.span())));
    out.emit(group).attribute("id")
}

/// Emits a pool with its check and its members, and gives its id. `owner` is the argument that attaches it.
fn pool(
    pool: &mut Pool,
    owner: (&str, Expr),
    after: &[ResourceId],
    protocol: &Protocol,
    out: &mut LowerContext,
) -> Expr {
    let mut part = out.part("pool", out.literal(true));
    let mut resource = part.begin("huaweicloud_elb_pool");
    resource.set("name", names::fit(pool.name.take(), &NAME, &mut part));
    resource.set(owner.0, owner.1);
    resource.set("protocol", protocol.to_members());
    let by_client = pool.algorithm.as_ref().map_or(part.literal(false), |own| own.by_client.clone());
    resource.set("lb_method", algorithm_word(pool.algorithm.take(), ALGORITHMS, &part));
    resource.set(
        "persistence",
        pool.sessions.as_mut().map(|own| persistence(own, by_client, protocol, &mut part)),
    );
    after.iter().for_each(|earlier| resource.wait_for(*earlier));
    let id = part.emit(resource).attribute("id");
    if let Some(check) = &mut pool.check {
        monitor(check, protocol, id.clone(), &mut out.part("check", check.when.clone()));
    }
    pool.members.drain(..).for_each(|each| member("huaweicloud_elb_member", each, id.clone(), out));
    id
}

fn monitor(check: &mut HealthCheck, protocol: &Protocol, pool: Expr, out: &mut LowerContext) {
    fit_check(check, 1..=50, 1..=10, out);
    let (is_http, request) = (&check.is_http, &mut check.request);
    let by_http = |value: Expr| value.only_if(is_http.clone());
    let mut monitor = out.begin("huaweicloud_elb_monitor");
    monitor.set("name", check.name.take());
    monitor.set("pool_id", pool);
    monitor
        .set("protocol", protocol.is("UDP").choose(out.literal("UDP_CONNECT"), word(is_http, "HTTP", "TCP")));
    monitor.set("port", check.port.take());
    monitor.set("interval", check.interval.take());
    monitor.set("timeout", out.clamp(check.timeout.take(), 1..=50, "seconds"));
    monitor.set("max_retries", check.passes.take());
    monitor.set("max_retries_down", check.failures.take());
    monitor.set("http_method", request.take_method().map(by_http));
    monitor.set("status_code", by_http(statuses(request)));
    monitor.set("domain_name", request.host.take().map(by_http));
    monitor.set("url_path", by_http(request.path.take()));
    out.emit(monitor);
}

/// Emits a policy and its rules, and gives the rules.
fn route(
    route: Route,
    [balancer, listener]: [&Expr; 2],
    protocol: &Protocol,
    out: &mut LowerContext,
) -> Vec<ResourceId> {
    let mut policy = out.begin("huaweicloud_elb_l7policy");
    policy.set("name", names::fit(route.name, &NAME, out));
    policy.set("listener_id", listener.clone());
    policy.set("priority", route.priority);
    let (action, argument, value) = match route.action {
        Action::Forward(_, mut own) => {
            let id = pool(&mut own, ("loadbalancer_id", balancer.clone()), &[], protocol, out);
            out.report_unwritten(&*own);
            ("REDIRECT_TO_POOL", "redirect_pool_id", id)
        }
        Action::Redirect(to) => {
            let parts = [
                ("protocol", to.protocol),
                ("host", to.host),
                ("port", to.port),
                ("path", to.path),
                ("query", to.query),
                ("status_code", Some(to.status)),
            ];
            ("REDIRECT_TO_URL", "redirect_url_config", block(parts, out))
        }
        Action::Respond { status, content_type, body } => {
            let parts =
                [("status_code", Some(status)), ("content_type", content_type), ("message_body", body)];
            ("FIXED_RESPONSE", "fixed_response_config", block(parts, out))
        }
    };
    policy.set_value("action", action);
    policy.set(argument, value);
    let policy = out.emit(policy).attribute("id");

    // A policy without a rule matches nothing.
    let paths =
        if route.paths.is_empty() && route.hosts.is_empty() { vec![out.literal("/")] } else { route.paths };
    let comparison = if route.by_prefix { "STARTS_WITH" } else { "EQUAL_TO" };
    let tests = [("host", "HOST_NAME", "EQUAL_TO", route.hosts), ("path", "PATH", comparison, paths)];
    let mut rules = Vec::new();
    for (role, kind, comparison, values) in tests.into_iter().filter(|(.., values)| !values.is_empty()) {
        let (span, out) = (out.span(), &mut out.part(role, out.literal(true)));
        let mut rule = out.begin("huaweicloud_elb_l7rule");
        rule.set("l7policy_id", policy.clone());
        rule.set_value("type", kind);
        rule.set_value("compare_type", comparison);
        rule.set(
            "conditions",
            Expr::list(values.into_iter().map(|value| Expr::record([("value", value)], span)), span),
        );
        rules.push(out.emit(rule).id);
    }
    rules
}
