//! What the readers of classic, application and network load balancers share.

use crate::ir::{Expr, Op};
use crate::map::engine::props::{Item, Props};
use crate::map::model::{Each, Lifter, Link};
use crate::map::services::address::{Bandwidth, PublicAccess};
use crate::map::services::balancer::read::{
    check_method, read_algorithm, read_statuses, take_when, value_when,
};
use crate::map::services::balancer::{Algorithm, HealthCheck, Listener, Protocol, Request, ServerList, Tls};
use crate::report::Code;
use crate::value::Value;

pub const DEFAULT_WEIGHT: i64 = 100;

/// Resources that decide which requests a listener serves, and are not carried over: the type, and its
/// property that names the listener or the balancer.
const FILTERS: &[(&str, &str)] = &[
    ("ALIYUN::ALB::AScript", "ListenerId"),
    ("ALIYUN::ALB::AclAssociation", "ListenerId"),
    ("ALIYUN::ALB::SecurityGroupAttachment", "LoadBalancerId"),
    ("ALIYUN::NLB::SecurityGroupAttachment", "LoadBalancerId"),
];

/// Drops the listener if one of the [`FILTERS`] applies to it, or one of `switches` is not at the value given.
pub fn drop_if_filtered(
    lifter: &mut Lifter,
    props: &mut Props,
    balancer: &Link,
    switches: &[(&str, &str)],
) -> Option<()> {
    let (cx, own) = (&*lifter.cx, lifter.own_link("Ref"));
    let filter = FILTERS.iter().find_map(|&(type_name, key)| {
        let filters = lifter.referrers.by_property(type_name, key, cx);
        let subject = if key == "ListenerId" { &own } else { balancer };
        filters.by_link.meeting(subject, &cx.env).chain(&filters.silent).map(|id| &cx.sources[id]).next()
    });
    let why = match (filter, switches.iter().find(|(name, usual)| lifter.may_differ(props, name, usual))) {
        (Some(filter), _) => {
            format!("without `{}` it would serve requests that it does not now", filter.name)
        }
        (_, Some((name, _))) => format!("it would be more open without its `{name}`"),
        _ => return Some(()),
    };
    lifter.drop_resource(props, Code::Closed, &why);
    None
}

/// `None` if the listener has a custom TLS policy, and is dropped.
pub fn tls(
    lifter: &mut Lifter,
    props: &mut Props,
    (policy, protocol): (&str, &Protocol),
    [certificate, authority]: [Option<Link>; 2],
) -> Option<Tls> {
    let policy = take_when(lifter, props, policy, &protocol.is("HTTPS"));
    let name = policy.map_or(Some("1_0".into()), |policy| lifter.cx.env.constant(&policy)?.to_text());
    let (least_minor, is_strict) =
        match name.as_deref().map(|name| name.trim_start_matches("tls_cipher_policy_")) {
            Some("1_0") => (0, false),
            Some("1_1") => (1, false),
            Some("1_2") => (2, false),
            Some("1_2_strict" | "1_2_strict_with_1_3") => (2, true),
            _ => {
                lifter.drop_resource(props, Code::Closed, "it would be more open without its TLS policy");
                return None;
            }
        };
    Some(Tls { certificate, authority, least_minor, is_strict })
}

/// Takes a property that changes nothing if it is `usual`. Otherwise `instead` says what the result does.
pub fn approximate_unless(lifter: &mut Lifter, props: &mut Props, name: &str, usual: &str, instead: &str) {
    match props.written(name).cloned().is_some_and(|value| lifter.has_no_effect(name, &value, &[usual])) {
        true => _ = props.take(name),
        false => props.approximate(name, instead),
    }
}

/// Takes the timeouts of a listener, and gives how long it waits for a response. Also takes the
/// `switches` for compression and HTTP/2, each with its word for off.
pub fn response_seconds(
    lifter: &mut Lifter,
    props: &mut Props,
    protocol: &Protocol,
    switches: [(&str, &str); 2],
) -> Expr {
    for (name, off) in switches {
        approximate_unless(lifter, props, name, off, "the listener serves the same requests without it");
    }
    if lifter.fold(protocol.is_web()).as_bool() == Some(false) {
        props.lost("IdleTimeout", "an idle connection is cut when the new cloud does so");
    }
    props.approximate("IdleTimeout", "an idle connection stays open as long as the new cloud allows");
    let seconds = value_when(lifter, props, "RequestTimeout", &protocol.is_web());
    lifter.fold(seconds.or_value(Listener::RESPONSE_SECONDS).apply(Op::ToNumber))
}

/// `megabits` counts only where bandwidth is paid for.
pub fn public_access(
    lifter: &mut Lifter,
    when: Expr,
    is_metered: Expr,
    megabits: Option<Expr>,
) -> Option<PublicAccess> {
    /// The most that every cloud allows.
    const PEAK: i64 = 200;
    if when.as_bool() == Some(false) {
        return None;
    }
    if is_metered.as_bool() != Some(false) {
        let message = format!("where traffic is paid for, the balancer's address peaks at {PEAK} Mbit/s");
        lifter.report(Code::Chosen, when.span, message);
    }
    let paid_for = megabits.unwrap_or(Expr::absent(when.span)).or_value(1).apply(Op::ToNumber);
    let megabits = lifter.fold(is_metered.clone().choose(when.constant(PEAK), paid_for));
    Some(PublicAccess::Own {
        when,
        bandwidth: Bandwidth { megabits: Some(megabits), is_metered: Some(is_metered) },
    })
}

pub fn algorithm(lifter: &mut Lifter, props: &mut Props) -> Algorithm {
    let word = props.take_or("Scheduler", "wrr");
    let default = lifter.cx.env.eval_with_defaults(&word.clone().apply(Op::Lower));
    let instead = match default.and_then(|word| word.to_text()).as_deref() {
        Some("rr") => Some("the result uses weighted round robin"),
        Some("tch" | "qch") => Some("the result hashes the client's address alone"),
        _ => None,
    };
    instead.into_iter().for_each(|instead| lifter.report(Code::ApproximateValue, word.span, instead));
    read_algorithm(
        lifter,
        word,
        [&["wrr", "rr"], &["wlc", "Wlc"], &["sch", "Sch", "tch", "Tch", "qch", "Qch"]],
    )
}

/// What a kind of balancer calls the settings of its health check.
pub struct CheckKeys {
    pub port: &'static str,
    /// With their defaults: the interval, the timeout, and the checks to pass and to fail.
    pub numbers: [(&'static str, i64); 4],
    /// The method, the host, the path and the statuses.
    pub request: [&'static str; 4],
}

pub fn health_check(
    lifter: &mut Lifter,
    props: &mut Props,
    keys: &CheckKeys,
    [when, is_http]: [Expr; 2],
) -> Option<HealthCheck> {
    let by_http = when.clone().and(is_http.clone());
    let [method, host, path, statuses] = keys.request.map(|name| take_when(lifter, props, name, &by_http));
    let [interval, timeout, passes, failures] = keys.numbers.map(|(name, default)| {
        let given = value_when(lifter, props, name, &when);
        lifter.fold(given.or_value(default).apply(Op::ToNumber))
    });
    // These values stand for the member's own port and address.
    let unless = |value: Expr, own: Vec<Value>| value.clone().only_if(value.is_one_of(own).not());
    let port = take_when(lifter, props, keys.port, &when)
        .map(|port| unless(port.apply(Op::ToNumber), vec![0.into(), (-520).into()]));
    let host = host.map(|host| unless(host, vec!["$_ip".into(), "$SERVER_IP".into()]));
    let request = Request {
        is_head: check_method(lifter, method),
        host: host.map(|host| lifter.cx.env.simplify(host)),
        path: lifter.fold(path.unwrap_or(Expr::absent(props.span)).or_value("/")),
        statuses: statuses.as_ref().map_or(200..=299, |written| read_statuses(lifter, written)),
        span: statuses.map_or(props.span, |written| written.span),
    };
    let (when, is_http) = (lifter.fold(when), lifter.fold(is_http));
    let port = port.map(|port| lifter.cx.env.simplify(port)).filter(|port| !port.is_nothing());
    Some(HealthCheck { when, name: None, is_http, port, interval, timeout, passes, failures, request })
        .filter(|check| check.when.as_bool() != Some(false))
}

/// The records of a list of servers. `kind` names the member that tells an instance from anything else.
pub fn server_lists(lifter: &mut Lifter, props: &mut Props, list: &str, kind: &str) -> Vec<Each<ServerList>> {
    let items = props.items(list, &lifter.cx.env);
    let read = |Item { mut props, when, repeat }| {
        if lifter.may_differ(&mut props, kind, "ecs") {
            let message = "only members that are instances are carried over";
            let finding = lifter.cx.diagnostics.add(Code::UnmappedProperty, props.span, message);
            finding.help("add the others by hand");
            props.discard();
            return None;
        }
        let item = ServerList {
            servers: lifter.link(&mut props, "ServerId")?,
            is_list: false,
            subnet: None,
            port: props.number("Port"),
            weights: Expr::list([props.take_or("Weight", DEFAULT_WEIGHT).apply(Op::ToNumber)], props.span),
        };
        Some(Each { item, when, repeat })
    };
    items.into_iter().filter_map(read).collect()
}
