//! Shared load balancers.

use super::{Aos, ID_AND_NAME, labelled};
use crate::ir::{Expr, Op, Resource};
use crate::map::lower::balancer::{Abilities, Bind, LowerBalancers};
use crate::map::lower::forms::word;
use crate::map::lower::huawei::{self, ALGORITHMS, VPC_NAME};
use crate::map::lower::inputs::Wanted;
use crate::map::lower::{Facts, Site};
use crate::map::model::balancer::{Balancer, HealthCheck, Listener, Member, Pool, Protocol, Sessions};
use crate::map::model::{Each, Fact, Labels, Link};

fn described(type_name: &str, mut labels: Labels, site: &mut Site<'_, '_>) -> Resource {
    let description = labels.description.take();
    let mut node = labelled(type_name, labels, &VPC_NAME, site);
    node.set("description", description);
    node
}

/// A subnet has two ids, and balancers take the one that nothing else does.
fn ipv4_subnet(subnet: Option<Link>, site: &mut Site<'_, '_>) -> Expr {
    let subnet = subnet.unwrap_or(Link(Expr::absent(site.span())));
    site.read(&subnet, Fact::Ipv4Subnet, &|subnet, site| {
        site.input(&subnet.0, &Wanted::vital("IPv4 subnet id"), None)
    })
}

impl LowerBalancers for Aos {
    fn abilities(&self) -> Abilities {
        Abilities::LEAST
    }

    fn balancer(&self, balancer: Balancer, site: &mut Site<'_, '_>) -> Facts {
        let Balancer { labels, network, subnet, private_ip, public_access, guard: _ } = balancer;
        site.omit(network.map(|link| link.0), "the subnet decides the VPC");
        let mut node = described("HuaweiCloud.ULB.LoadBalancer", labels, site);
        node.set("subnetId", ipv4_subnet(subnet, site));
        node.set("vipAddress", private_ip);
        node.set("publicIpId", site.bound_address(public_access));
        site.emit_with(
            node,
            &[(Fact::Id, "refID"), (Fact::Name, "refName"), (Fact::PrivateIp, "vip_address")],
        )
    }

    fn binder(&self) -> Option<(Fact, Bind)> {
        None
    }

    fn listener(&self, listener: Listener, _: Option<Expr>, site: &mut Site<'_, '_>) -> Facts {
        let Listener { labels, balancer, protocol, port, tls, pool, .. } = listener;
        let Pool { name, spread, sessions, check, members, .. } = pool;
        for certificate in tls.into_iter().flat_map(|tls| [tls.certificate, tls.authority]).flatten() {
            site.lose(Some(certificate.0), "a certificate");
        }
        let mut node = described("HuaweiCloud.ULB.Listener", labels, site);
        node.set("loadBalancerId", balancer.0);
        node.set("protocol", protocol.0.clone());
        node.set("port", port);
        let mut facts = site.emit_with(node, ID_AND_NAME);

        let mut part = site.part("pool", site.literal(true));
        let mut pool = part.begin("HuaweiCloud.ULB.Pool");
        pool.set("name", part.name(name, &VPC_NAME));
        pool.set("listenerId", facts[0].1.clone());
        pool.set("protocol", protocol.0.clone());
        pool.set("lbAlgorithm", part.algorithm(spread.as_ref(), ALGORITHMS));
        pool.set("sessionPersistence", sessions.map(|sessions| persistence(sessions, &protocol, &mut part)));
        let pool = part.emit(pool).attribute("refID");
        if let Some(check) = check {
            let mut site = site.part("check", check.when.clone());
            monitor(check, pool.clone(), &mut site);
        }
        members.into_iter().for_each(|each| member(each, pool.clone(), site));
        facts.push((Fact::Pool, pool));
        facts
    }
}

/// Only sessions by the client's address are attested, which an HTTP pool cannot have.
fn persistence(
    Sessions { when, seconds, cookie }: Sessions,
    protocol: &Protocol,
    site: &mut Site<'_, '_>,
) -> Expr {
    let by_cookie = site.cx.env.tidy(when.clone().and(protocol.is_web()));
    site.lose(Some(by_cookie).filter(|by_cookie| by_cookie.as_bool() != Some(false)), "a session by cookie");
    site.lose(cookie, "the name of a cookie");
    site.lose(seconds, "the length of a session");
    Expr::record([("type", site.literal("SOURCE_IP"))], site.span())
        .only_if(when.and(protocol.is_web().not()))
}

fn monitor(mut check: HealthCheck, pool: Expr, site: &mut Site<'_, '_>) {
    site.fit_check_for_huawei(&mut check);
    let HealthCheck { when: _, name, is_http, port, interval, timeout, passes, failures: _, request } = check;
    let mut node = site.begin("HuaweiCloud.ULB.Healthmonitor");
    node.set("name", name);
    node.set("poolId", pool);
    node.set("type", word(&is_http, "HTTP", "TCP"));
    node.set("monitorPort", port);
    node.set("delay", interval);
    node.set("timeout", timeout);
    node.set("maxRetries", passes);
    node.set("httpMethod", request.method());
    node.set("expectedCode", huawei::statuses(&request).only_if(is_http.clone()));
    node.set("urlPath", request.path.only_if(is_http));
    site.lose(request.host, "the host of a check");
    site.emit(node);
}

/// The servers of one node are one member, so that their number stays live.
fn member(mut each: Each<Member>, pool: Expr, site: &mut Site<'_, '_>) {
    let Member { server, subnet, port, weight } = each.item.clone();
    let whole = each.repeat.as_ref().and_then(|repeat| {
        let varies = |value: &Expr| value.any(|part| *part == repeat.index());
        let [list, key] = server.0.as_call(Op::Index)? else { return None };
        (*key == repeat.index() && ![list, &port, &weight].into_iter().any(varies))
            .then(|| Link(list.clone()))
    });
    each.repeat.take_if(|_| whole.is_some());
    let site = &mut site.member(&each);
    let is_own = !server.targets(&site.cx.env).is_empty();
    let (key, fact) = if is_own { ("address", Fact::PrivateIp) } else { ("serverId", Fact::Id) };
    let servers = site.read(whole.as_ref().unwrap_or(&server), fact, &|server, site| match is_own {
        true => site.input(&server.0, &Wanted::vital("member address"), None),
        false => site.required_id(Some(server), "server"),
    });
    let mut node = site.begin("HuaweiCloud.ULB.Member");
    node.set("poolId", pool);
    node.set("subnetId", ipv4_subnet(subnet, site));
    node.set(key, if whole.is_some() { servers } else { Expr::list([servers], site.span()) });
    node.set("port", port);
    node.set("weight", weight);
    site.emit(node);
}
