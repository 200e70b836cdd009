//! Writes load balancers for AOS.

use super::{ALGORITHMS, fit_monitor, statuses};
use crate::ir::{Expr, Op, Resource};
use crate::map::clouds::aos::{self, Aos, ID_AND_NAME};
use crate::map::clouds::huawei::VPC_NAME;
use crate::map::clouds::names;
use crate::map::model::Attribute::{Id, Ipv4Id, Name, Pool, PrivateIp};
use crate::map::model::lower::values::word;
use crate::map::model::{Attributes, Each, Labels, Link, LowerContext, Wanted};
use crate::map::services::address::bound_address;
use crate::map::services::balancer::limits::algorithm_word;
use crate::map::services::balancer::write::{Writer, for_member};
use crate::map::services::balancer::{Balancer, HealthCheck, Listener, Member, Protocol, Sessions};

fn described(type_name: &str, labels: &mut Labels, out: &mut LowerContext) -> Resource {
    let mut node = aos::named(type_name, labels, &VPC_NAME, out);
    node.set("description", labels.description.take());
    node
}

/// A subnet has two ids. Only balancers take this one, of its IPv4 range.
fn ipv4_subnet(subnet: Option<Link>, out: &mut LowerContext) -> Expr {
    let subnet = subnet.unwrap_or(Link(Expr::absent(out.span())));
    out.read(&subnet, Ipv4Id, &|subnet, out| out.input(&subnet.0, &Wanted::required("IPv4 subnet id"), None))
}

impl Writer for Aos {
    fn balancer(&self, balancer: &mut Balancer, out: &mut LowerContext) -> Attributes {
        out.omit(balancer.network.take().map(|link| link.0), "the subnet decides the VPC");
        let mut node = described("HuaweiCloud.ULB.LoadBalancer", &mut balancer.labels, out);
        node.set("subnetId", ipv4_subnet(balancer.subnet.take(), out));
        node.set("vipAddress", balancer.private_ip.take());
        node.set("publicIpId", bound_address(balancer.public_access.take(), out));
        out.emit_with(node, &[(Id, "refID"), (Name, "refName"), (PrivateIp, "vip_address")])
    }

    fn listener(&self, listener: &mut Listener, balancer: Expr, out: &mut LowerContext) -> Attributes {
        let (protocol, pool) = (&listener.protocol, &mut listener.pool);
        let mut node = described("HuaweiCloud.ULB.Listener", &mut listener.labels, out);
        node.set("loadBalancerId", balancer);
        node.set("protocol", protocol.0.clone());
        node.set("port", listener.port.take());
        let mut attributes = out.emit_with(node, ID_AND_NAME);

        let mut part = out.part("pool", out.literal(true));
        let mut node = part.begin("HuaweiCloud.ULB.Pool");
        node.set("name", names::fit(pool.name.take(), &VPC_NAME, &mut part));
        node.set("listenerId", attributes[0].1.clone());
        node.set("protocol", protocol.0.clone());
        node.set("lbAlgorithm", algorithm_word(pool.algorithm.take(), ALGORITHMS, &part));
        node.set("sessionPersistence", pool.sessions.as_mut().map(|own| persistence(own, protocol, &part)));
        let id = part.emit(node).attribute("refID");
        if let Some(check) = &mut pool.check {
            monitor(check, id.clone(), &mut out.part("check", check.when.clone()));
        }
        pool.members.drain(..).for_each(|each| member(each, id.clone(), out));
        attributes.push((Pool, id));
        attributes
    }
}

/// AOS documents only sessions by the client's address, so those of an HTTP pool are left unwritten.
fn persistence(sessions: &mut Sessions, protocol: &Protocol, out: &LowerContext) -> Expr {
    let by_address = sessions.when.clone().and(protocol.is_web().not());
    sessions.when = out.cx.env.simplify(sessions.when.take().and(protocol.is_web()));
    Expr::record([("type", out.literal("SOURCE_IP"))], out.span()).only_if(by_address)
}

fn monitor(check: &mut HealthCheck, pool: Expr, out: &mut LowerContext) {
    fit_monitor(check, out);
    let mut node = out.begin("HuaweiCloud.ULB.Healthmonitor");
    node.set("name", check.name.take());
    node.set("poolId", pool);
    node.set("type", word(&check.is_http, "HTTP", "TCP"));
    node.set("monitorPort", check.port.take());
    node.set("delay", check.interval.take());
    node.set("timeout", check.timeout.take());
    node.set("maxRetries", check.passes.take());
    node.set("httpMethod", check.request.take_method());
    node.set("expectedCode", statuses(&check.request).only_if(check.is_http.clone()));
    node.set("urlPath", check.request.path.take().only_if(check.is_http.clone()));
    out.emit(node);
}

/// The servers of one node are one member, so that their number can depend on a parameter.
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
    let (key, attribute) = if is_own { ("address", PrivateIp) } else { ("serverId", Id) };
    let servers = out.read(whole.as_ref().unwrap_or(&server), attribute, &|server, out| match is_own {
        true => out.input(&server.0, &Wanted::required("member address"), None),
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
