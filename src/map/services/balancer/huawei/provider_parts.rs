//! What shared and dedicated balancers have in common in the huaweicloud provider.

use crate::ir::{Expr, Op, Resource};
use crate::map::engine::Repeat;
use crate::map::model::Attribute::{Ipv4Id, PrivateIp};
use crate::map::model::lower::values::{block, word};
use crate::map::model::{Each, Link, LowerContext};
use crate::map::services::balancer::limits::{certificate_id, warn_if};
use crate::map::services::balancer::write::for_member;
use crate::map::services::balancer::{Member, Protocol, Sessions, Tls};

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
