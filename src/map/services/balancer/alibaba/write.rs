//! Writes classic load balancers. They are internal, and become public by an elastic address.

use crate::ir::{Expr, Op};
use crate::map::clouds::alibaba::Alibaba;
use crate::map::clouds::draft::{Draft, is_ros};
use crate::map::clouds::names::{self, NameLimit};
use crate::map::model::Attribute::{self, Id, Name, Pool, PrivateIp};
use crate::map::model::lower::values::word;
use crate::map::model::{Attributes, Each, LowerContext};
use crate::map::services::address::address_by;
use crate::map::services::balancer::limits::{
    algorithm_word, fit_check, hash_only_connections, member_weight, status_classes, warn_if,
};
use crate::map::services::balancer::write::{Bind, Writer, for_member, member_id};
use crate::map::services::balancer::{Balancer, HealthCheck, Listener, Member, Protocol, Sessions};

const NAME: NameLimit = NameLimit { punctuation: "_-./", length: 80 };

impl Writer for Alibaba {
    fn balancer(&self, balancer: &mut Balancer, out: &mut LowerContext) -> Attributes {
        let mut draft = Draft::begin("ALIYUN::SLB::LoadBalancer", out);
        draft.set("LoadBalancerName", balancer.labels.name.take());
        draft.set("Tags", balancer.labels.tags.take());
        draft.set_value("AddressType", "intranet");
        match is_ros(out) {
            true => draft.set("VpcId", out.network_of(balancer.network.take(), balancer.subnet.as_ref())),
            false => draft.set_network(balancer.network.take(), balancer.subnet.as_ref(), out),
        }
        draft.set("VSwitchId", out.required_id(balancer.subnet.take(), "subnet"));
        if !is_ros(out) {
            draft.set("address", balancer.private_ip.take());
            draft.set_value("payment_type", "PayAsYouGo");
        }
        draft.set_value("InstanceChargeType", "PayByCLCU");
        draft.emit_with(&[(Id, "Ref"), (Name, "LoadBalancerName"), (PrivateIp, "IpAddress")], out)
    }

    fn binder(&self) -> Option<(Attribute, Bind)> {
        Some((Id, |address, balancer, out| {
            let mut association = Draft::begin("ALIYUN::VPC::EIPAssociation", out);
            association.set("AllocationId", address_by(address, Id, out));
            if !is_ros(out) {
                association.set_value("InstanceType", "SlbInstance");
            }
            association.set("InstanceId", balancer);
            association.emit(out);
        }))
    }

    fn listener(&self, listener: &mut Listener, balancer: Expr, out: &mut LowerContext) -> Attributes {
        let (labels, protocol, pool) = (&mut listener.labels, &listener.protocol, &mut listener.pool);
        let mut part = out.part("pool", out.literal(true));
        let mut group = Draft::begin("ALIYUN::SLB::VServerGroup", &part);
        group.set("LoadBalancerId", balancer.clone());
        group.set("VServerGroupName", names::required(pool.name.take(), &NAME, &mut part));
        let group = group.emit_for("VServerGroupId", &mut part);
        pool.members.drain(..).for_each(|each| member(each, group.clone(), out));

        let mut draft = Draft::begin("ALIYUN::SLB::Listener", out);
        draft.set("LoadBalancerId", balancer);
        draft.set("VServerGroupId", group.clone());
        // A listener has no name of its own.
        draft.set("Description", labels.name.take().or_else(|| labels.description.take()));
        draft.set("Protocol", protocol.0.clone().apply(Op::Lower));
        draft.set("ListenerPort", listener.port.take());
        draft.set_value("Bandwidth", -1);
        hash_only_connections(&mut pool.algorithm, protocol, out);
        draft.set("Scheduler", algorithm_word(pool.algorithm.take(), ["wrr", "wlc", "sch"], out));
        pool.sessions.take_if(|sessions| sessions.when.as_bool() == Some(false));
        pool.sessions.iter_mut().for_each(|sessions| set_sessions(&mut draft, sessions, protocol, out));
        let is_checked = pool.check.as_ref().map_or(out.literal(false), |check| check.when.clone());
        let is_forced = is_checked.clone().not().and(protocol.is_web().not());
        warn_if(is_forced, "a TCP listener always checks its members", out);
        draft.set("HealthCheck.Switch", word(&is_checked, "on", "off").only_if(protocol.is_web()));
        pool.check.iter_mut().for_each(|check| set_check(&mut draft, check, protocol, out));
        let id = if is_ros(out) { "Ref" } else { "id" };
        vec![(Id, draft.emit(out).attribute(id)), (Pool, group)]
    }
}

/// Each member is a resource of its own, so that their number can depend on a parameter.
fn member(each: Each<Member>, group: Expr, out: &mut LowerContext) {
    let out = &mut for_member(&each, out);
    let server = [member_id(&each.item, out), member_weight(&each.item.weight, out), each.item.port];
    let mut draft = Draft::begin("ALIYUN::SLB::BackendServerToVServerGroupAddition", out);
    draft.set("VServerGroupId", group);
    if is_ros(out) {
        let record = Expr::record(["ServerId", "Weight", "Port"].into_iter().zip(server), out.span());
        draft.set("BackendServers", Expr::list([record], out.span()));
    } else {
        ["server_id", "weight", "port"]
            .into_iter()
            .zip(server)
            .for_each(|(key, value)| draft.set(key, value));
    }
    draft.emit(out);
}

fn set_sessions(listener: &mut Draft, sessions: &mut Sessions, protocol: &Protocol, out: &mut LowerContext) {
    let when = sessions.when.take();
    let (by_cookie, by_address) =
        (when.clone().and(protocol.is_web()), when.clone().and(protocol.is_web().not()));
    let kind = word(&sessions.by_own_cookie(), "server", "insert");
    let seconds = out.cx.env.simplify(sessions.take_seconds());
    // This is the limit of ROS.
    let shortened = Expr::list([seconds.clone(), out.literal(1000)], out.span()).apply(Op::Min);
    let is_longer = out.literal(1000).with(Op::Less, [seconds.clone()]);
    warn_if(by_address.clone().and(is_longer), "a session by address lasts at most 1000 seconds", out);
    let switch = word(&when, "on", "off").only_if(protocol.is_web());
    listener.set_either(["Persistence.StickySession", "sticky_session"], switch);
    listener.set_either(
        ["Persistence.StickySessionType", "sticky_session_type"],
        kind.only_if(by_cookie.clone()),
    );
    listener.set_either(["Persistence.CookieTimeout", "cookie_timeout"], seconds.only_if(by_cookie));
    listener.set_either(["Persistence.Cookie", "cookie"], sessions.cookie.take());
    listener
        .set_either(["Persistence.PersistenceTimeout", "persistence_timeout"], shortened.only_if(by_address));
}

fn set_check(listener: &mut Draft, check: &mut HealthCheck, protocol: &Protocol, out: &mut LowerContext) {
    fit_check(check, 1..=50, 2..=10, out);
    out.omit(check.name.take(), "a check is a part of its listener");
    let (is_http, request) = (&check.is_http, &mut check.request);
    let message = "an HTTP listener checks by HTTP, so any answer is taken for healthy";
    warn_if(is_http.clone().not().and(protocol.is_web()), message, out);
    let by_http = |value: Expr| value.only_if(is_http.clone().or(protocol.is_web()));
    let statuses = match out.cx.env.constant(is_http) == Some(false.into()) {
        true => out.literal(""),
        false => status_classes(request, ",", out),
    };
    let statuses = is_http.clone().choose(statuses, out.literal("http_2xx,http_3xx,http_4xx,http_5xx"));
    let method = request.take_method().map(|method| method.map_present(|word| word.apply(Op::Lower)));
    listener.set("HealthCheck.HealthCheckType", word(is_http, "http", "tcp").only_if(protocol.is("TCP")));
    listener.set("HealthCheck.Port", check.port.take());
    listener.set("HealthCheck.Interval", check.interval.take());
    listener.set("HealthCheck.Timeout", check.timeout.take());
    listener.set("HealthCheck.HealthyThreshold", check.passes.take());
    listener.set("HealthCheck.UnhealthyThreshold", check.failures.take());
    listener.set("HealthCheck.HealthCheckMethod", method.map(by_http));
    listener.set("HealthCheck.Domain", request.host.take());
    listener.set("HealthCheck.URI", by_http(request.path.take()));
    listener.set("HealthCheck.HttpCode", by_http(statuses));
}
