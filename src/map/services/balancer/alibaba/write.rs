//! Writes classic load balancers. They are internal, and become public by an elastic address.

use crate::ir::ResourceId;
use crate::ir::{Expr, Op};
use crate::map::clouds::alibaba::Alibaba;
use crate::map::clouds::draft::{Draft, is_ros};
use crate::map::clouds::names::{self, NameLimit};
use crate::map::model::Attribute::{self, Id, Name, Pool, PrivateIp};
use crate::map::model::lower::values::word;
use crate::map::model::{Attributes, Each, LowerContext};
use crate::map::services::address::address_by;
use crate::map::services::balancer::limits::certificate_id;
use crate::map::services::balancer::limits::{
    algorithm_word, fit_check, hash_only_connections, member_weight, status_classes, warn_if,
};
use crate::map::services::balancer::routes::{Action, Route};
use crate::map::services::balancer::write::Abilities;
use crate::map::services::balancer::write::{Bind, Writer, for_member, member_id};
use crate::map::services::balancer::{self, Tls};
use crate::map::services::balancer::{Balancer, HealthCheck, Listener, Member, Protocol, Sessions};
use crate::report::Code;

const NAME: NameLimit = NameLimit { punctuation: "_-./", length: 80 };

impl Writer for Alibaba {
    fn abilities(&self) -> Abilities {
        Abilities { protocols: Protocol::ALL, whitelists: true, strict_tls: true, response_time: true }
    }

    fn takes_routes(&self, routes: &[Route]) -> bool {
        routes.iter().all(Route::is_plain)
    }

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
        let group = server_group(pool, "pool", balancer.clone(), out);

        let mut draft = Draft::begin("ALIYUN::SLB::Listener", out);
        draft.set("LoadBalancerId", balancer.clone());
        draft.set("VServerGroupId", group.clone());
        // A listener has no name of its own.
        draft.set("Description", labels.name.take().or_else(|| labels.description.take()));
        draft.set("Protocol", protocol.0.clone().apply(Op::Lower));
        draft.set("ListenerPort", listener.port.clone());
        listener.tls.take().into_iter().for_each(|tls| set_tls(&mut draft, tls, protocol, out));
        listener
            .allowed_clients
            .take()
            .into_iter()
            .for_each(|clients| set_whitelist(&mut draft, clients, out));
        let seconds = out.clamp(listener.response_seconds.take(), 1..=180, "seconds");
        let is_usual = seconds.as_integer() == Some(Listener::RESPONSE_SECONDS);
        draft.set("RequestTimeout", (!is_usual).then(|| seconds.only_if(protocol.is_web())));
        if let Some(is_on) = listener.forwards_protocol.take() {
            let value = if is_ros(out) {
                word(&is_on, "on", "off")
            } else {
                Expr::record([("retrive_slb_proto", is_on)], out.span())
            };
            draft.set_either(
                ["Persistence.XForwardedFor_proto", "x_forwarded_for"],
                value.only_if(protocol.is_web()),
            );
        }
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
        let emitted = draft.emit(out);
        let port = listener.port.take();
        listener
            .routes
            .drain(..)
            .for_each(|route| rule(route, [balancer.clone(), port.clone()], emitted.id, out));
        vec![(Id, emitted.attribute(id)), (Pool, group)]
    }
}

/// Emits a pool with its members, and gives its id.
fn server_group(pool: &mut balancer::Pool, role: &str, balancer: Expr, out: &mut LowerContext) -> Expr {
    let mut part = out.part(role, out.literal(true));
    let mut group = Draft::begin("ALIYUN::SLB::VServerGroup", &part);
    group.set("LoadBalancerId", balancer);
    group.set("VServerGroupName", names::required(pool.name.take(), &NAME, &mut part));
    let group = group.emit_for("VServerGroupId", &mut part);
    pool.members.drain(..).for_each(|each| member(each, group.clone(), out));
    group
}

fn rule(route: Route, [balancer, port]: [Expr; 2], listener: ResourceId, out: &mut LowerContext) {
    let Action::Forward(_, mut pool) = route.action else { return };
    let out = &mut out.part(&route.role, route.when);
    let message = "the rule with the most specific host and path is taken, and its pool is checked as the listener's is";
    out.report(Code::ApproximateValue, route.priority.span, message);
    let group = server_group(&mut pool, "pool", balancer.clone(), out);
    let parts = [
        Some(names::required(route.name, &NAME, out)),
        route.hosts.into_iter().next(),
        route.paths.into_iter().next(),
        Some(group),
    ];
    let mut draft = Draft::begin("ALIYUN::SLB::Rule", out);
    draft.set("LoadBalancerId", balancer);
    draft.set("ListenerPort", port);
    if is_ros(out) {
        let members = ["RuleName", "Domain", "Url", "VServerGroupId"]
            .into_iter()
            .zip(parts)
            .filter_map(|(key, part)| Some((key, part?)));
        draft.set("RuleList", Expr::list([Expr::record(members, out.span())], out.span()));
    } else {
        ["name", "domain", "url", "server_group_id"]
            .into_iter()
            .zip(parts)
            .for_each(|(key, part)| draft.set(key, part));
    }
    draft.resource.wait_for(listener);
    draft.emit(out);
}

fn set_tls(listener: &mut Draft, tls: Tls, protocol: &Protocol, out: &mut LowerContext) {
    listener.set("ServerCertificateId", certificate_id(tls.certificate, protocol, out));
    listener.set("CACertificateId", tls.authority.map(|id| out.id(id, "CA certificate")));
    let policy =
        format!("tls_cipher_policy_1_{}{}", tls.least_minor, if tls.is_strict { "_strict" } else { "" });
    listener.set("TLSCipherPolicy", out.literal(policy).only_if(protocol.is("HTTPS")));
}

/// A list without entries would admit everyone, so it always has one that no client matches.
fn set_whitelist(listener: &mut Draft, clients: Expr, out: &mut LowerContext) {
    let out = &mut out.part("whitelist", out.literal(true));
    let range = |client: Expr| {
        client
            .clone()
            .with_value(Op::Matches, "/")
            .choose(client.clone(), client.clone().with(Op::Concat, [client.constant("/32")]))
    };
    let ranges =
        out.cx.env.simplify(out.literal(vec!["127.0.0.1/32"]).with(Op::Append, [clients.map_items(range)]));
    let mut list = Draft::begin("ALIYUN::SLB::AccessControl", out);
    list.set("AclName", names::required(None, &NAME, out));
    // Resources of their own for the entries would leave a time in which the listener is open.
    let key = if is_ros(out) { "Entry" } else { "entry" };
    list.set_either(
        ["AclEntries", "entry_list"],
        ranges.map_items(|range| Expr::record([(key, range.clone())], range.span)),
    );
    listener.set("AclIds", Expr::list([list.emit_for("Ref", out)], out.span()));
    listener.set_value("AclStatus", "on");
    listener.set_value("AclType", "white");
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
