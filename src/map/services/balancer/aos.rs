//! Shared load balancers.

use super::huawei::{ALGORITHMS, statuses};
use super::limits::{algorithm_word, fit_check_for_huawei};
use super::lower::{Abilities, Bind, LowerBalancers, for_member};
use super::{Balancer, HealthCheck, Listener, Member, Pool, Protocol, Sessions};
use crate::ir::{Expr, Op, Resource};
use crate::map::clouds::aos::{Aos, ID_AND_NAME, labelled};
use crate::map::clouds::huawei::VPC_NAME;
use crate::map::clouds::names;
use crate::map::model::lower::forms::word;
use crate::map::model::{Attribute, Attributes, Each, Labels, Link, LowerContext, Wanted};
use crate::map::services::server::lower::bound_address;

fn described(type_name: &str, mut labels: Labels, out: &mut LowerContext) -> Resource {
    let description = labels.description.take();
    let mut node = labelled(type_name, labels, &VPC_NAME, out);
    node.set("description", description);
    node
}

/// A subnet has two ids, and balancers take the one that nothing else does.
fn ipv4_subnet(subnet: Option<Link>, out: &mut LowerContext) -> Expr {
    let subnet = subnet.unwrap_or(Link(Expr::absent(out.span())));
    out.read(&subnet, Attribute::Ipv4Subnet, &|subnet, out| {
        out.input(&subnet.0, &Wanted::vital("IPv4 subnet id"), None)
    })
}

impl LowerBalancers for Aos {
    fn abilities(&self) -> Abilities {
        Abilities::LEAST
    }

    fn balancer(&self, balancer: Balancer, out: &mut LowerContext) -> Attributes {
        let Balancer { labels, network, subnet, private_ip, public_access, guard: _ } = balancer;
        out.omit(network.map(|link| link.0), "the subnet decides the VPC");
        let mut node = described("HuaweiCloud.ULB.LoadBalancer", labels, out);
        node.set("subnetId", ipv4_subnet(subnet, out));
        node.set("vipAddress", private_ip);
        node.set("publicIpId", bound_address(public_access, out));
        out.emit_with(
            node,
            &[(Attribute::Id, "refID"), (Attribute::Name, "refName"), (Attribute::PrivateIp, "vip_address")],
        )
    }

    fn binder(&self) -> Option<(Attribute, Bind)> {
        None
    }

    fn listener(&self, listener: Listener, _: Option<Expr>, out: &mut LowerContext) -> Attributes {
        let Listener { labels, balancer, protocol, port, tls, pool, .. } = listener;
        let Pool { name, spread, sessions, check, members, .. } = pool;
        for certificate in tls.into_iter().flat_map(|tls| [tls.certificate, tls.authority]).flatten() {
            out.lose(Some(certificate.0), "a certificate");
        }
        let mut node = described("HuaweiCloud.ULB.Listener", labels, out);
        node.set("loadBalancerId", balancer.0);
        node.set("protocol", protocol.0.clone());
        node.set("port", port);
        let mut facts = out.emit_with(node, ID_AND_NAME);

        let mut part = out.part("pool", out.literal(true));
        let mut pool = part.begin("HuaweiCloud.ULB.Pool");
        pool.set("name", names::fit(name, &VPC_NAME, &mut part));
        pool.set("listenerId", facts[0].1.clone());
        pool.set("protocol", protocol.0.clone());
        pool.set("lbAlgorithm", algorithm_word(spread.as_ref(), ALGORITHMS, &part));
        pool.set("sessionPersistence", sessions.map(|sessions| persistence(sessions, &protocol, &mut part)));
        let pool = part.emit(pool).attribute("refID");
        if let Some(check) = check {
            let mut out = out.part("check", check.when.clone());
            monitor(check, pool.clone(), &mut out);
        }
        members.into_iter().for_each(|each| member(each, pool.clone(), out));
        facts.push((Attribute::Pool, pool));
        facts
    }
}

/// Only sessions by the client's address are attested, which an HTTP pool cannot have.
fn persistence(
    Sessions { when, seconds, cookie }: Sessions,
    protocol: &Protocol,
    out: &mut LowerContext,
) -> Expr {
    let by_cookie = out.cx.env.simplify(when.clone().and(protocol.is_web()));
    out.lose(Some(by_cookie).filter(|by_cookie| by_cookie.as_bool() != Some(false)), "a session by cookie");
    out.lose(cookie, "the name of a cookie");
    out.lose(seconds, "the length of a session");
    Expr::record([("type", out.literal("SOURCE_IP"))], out.span()).only_if(when.and(protocol.is_web().not()))
}

fn monitor(mut check: HealthCheck, pool: Expr, out: &mut LowerContext) {
    fit_check_for_huawei(&mut check, out);
    let HealthCheck { when: _, name, is_http, port, interval, timeout, passes, failures: _, request } = check;
    let mut node = out.begin("HuaweiCloud.ULB.Healthmonitor");
    node.set("name", name);
    node.set("poolId", pool);
    node.set("type", word(&is_http, "HTTP", "TCP"));
    node.set("monitorPort", port);
    node.set("delay", interval);
    node.set("timeout", timeout);
    node.set("maxRetries", passes);
    node.set("httpMethod", request.method());
    node.set("expectedCode", statuses(&request).only_if(is_http.clone()));
    node.set("urlPath", request.path.only_if(is_http));
    out.lose(request.host, "the host of a check");
    out.emit(node);
}

/// The servers of one node are one member, so that their number stays live.
fn member(mut each: Each<Member>, pool: Expr, out: &mut LowerContext) {
    let Member { server, subnet, port, weight } = each.item.clone();
    let whole = each.repeat.as_ref().and_then(|repeat| {
        let varies = |value: &Expr| value.any(|part| *part == repeat.index());
        let [list, key] = server.0.as_call(Op::Index)? else { return None };
        (*key == repeat.index() && ![list, &port, &weight].into_iter().any(varies))
            .then(|| Link(list.clone()))
    });
    each.repeat.take_if(|_| whole.is_some());
    let out = &mut for_member(&each, out);
    let is_own = !server.targets(&out.cx.env).is_empty();
    let (key, fact) = if is_own { ("address", Attribute::PrivateIp) } else { ("serverId", Attribute::Id) };
    let servers = out.read(whole.as_ref().unwrap_or(&server), fact, &|server, out| match is_own {
        true => out.input(&server.0, &Wanted::vital("member address"), None),
        false => out.required_id(Some(server), "server"),
    });
    let mut node = out.begin("HuaweiCloud.ULB.Member");
    node.set("poolId", pool);
    node.set("subnetId", ipv4_subnet(subnet, out));
    node.set(key, if whole.is_some() { servers } else { Expr::list([servers], out.span()) });
    node.set("port", port);
    node.set("weight", weight);
    out.emit(node);
}
