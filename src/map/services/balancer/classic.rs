//! The listener of a classic balancer on Alibaba Cloud, whichever way it is deployed to.

use super::limits::{algorithm_word, fit_check, hash_only_connections, status_classes, warn_if};
use super::{HealthCheck, Protocol, Sessions, Spread};
use crate::ir::{Expr, Op};
use crate::map::clouds::names::NameLimit;
use crate::map::model::lower::forms::word;
use crate::map::model::{Labels, LowerContext};

pub const NAME: NameLimit = NameLimit { punctuation: "_-./", length: 80 };

/// A listener has one text to be told by.
pub fn description(Labels { name, description, tags }: Labels, out: &mut LowerContext) -> Option<Expr> {
    out.lose(tags, "the tags of a listener");
    if name.is_some() {
        out.lose(description.clone(), "a description beside a name");
    }
    name.or(description)
}

/// A value, with what ROS and the provider call it.
pub struct Setting {
    pub ros: &'static str,
    pub provider: &'static str,
    pub value: Expr,
}

fn settings<const N: usize>(rows: [(&'static str, &'static str, Option<Expr>); N]) -> Vec<Setting> {
    rows.into_iter()
        .filter_map(|(ros, provider, value)| Some(Setting { ros, provider, value: value? }))
        .collect()
}

pub fn general(
    protocol: &Protocol,
    port: Expr,
    mut spread: Option<Spread>,
    out: &mut LowerContext,
) -> Vec<Setting> {
    hash_only_connections(&mut spread, protocol, out);
    settings([
        ("Protocol", "protocol", Some(protocol.0.clone().apply(Op::Lower))),
        ("ListenerPort", "frontend_port", Some(port)),
        ("Bandwidth", "bandwidth", Some(out.literal(-1))),
        ("Scheduler", "scheduler", Some(algorithm_word(spread.as_ref(), ["wrr", "wlc", "sch"], out))),
    ])
}

pub fn sessions(sessions: Option<Sessions>, protocol: &Protocol, out: &mut LowerContext) -> Vec<Setting> {
    let Some(sessions) = sessions.filter(|sessions| sessions.when.as_bool() != Some(false)) else {
        return Vec::new();
    };
    let by_cookie = sessions.when.clone().and(protocol.is_web());
    let by_address = sessions.when.clone().and(protocol.is_web().not());
    let kind = word(&sessions.by_own_cookie(), "server", "insert");
    let seconds = out.cx.env.simplify(sessions.duration());
    // ROS takes no more.
    let shortened = Expr::list([seconds.clone(), out.literal(1000)], out.span()).apply(Op::Min);
    let is_longer = out.literal(1000).with(Op::Less, [seconds.clone()]);
    warn_if(by_address.clone().and(is_longer), "a session by address lasts at most 1000 seconds", out);
    settings([
        (
            "StickySession",
            "sticky_session",
            Some(word(&sessions.when, "on", "off").only_if(protocol.is_web())),
        ),
        ("StickySessionType", "sticky_session_type", Some(kind.only_if(by_cookie.clone()))),
        ("CookieTimeout", "cookie_timeout", Some(seconds.only_if(by_cookie))),
        ("Cookie", "cookie", sessions.cookie),
        ("PersistenceTimeout", "persistence_timeout", Some(shortened.only_if(by_address))),
    ])
}

pub fn check(check: Option<HealthCheck>, protocol: &Protocol, out: &mut LowerContext) -> Vec<Setting> {
    let is_checked = check.as_ref().map_or(out.literal(false), |check| check.when.clone());
    warn_if(
        is_checked.clone().not().and(protocol.is_web().not()),
        "a TCP listener always checks its members",
        out,
    );
    let switch =
        |when: &Expr| ("Switch", "health_check", Some(word(when, "on", "off").only_if(protocol.is_web())));
    let Some(mut check) = check else { return settings([switch(&is_checked)]) };
    fit_check(&mut check, 1..=50, 2..=10, out);
    let HealthCheck { when, name, is_http, port, interval, timeout, passes, failures, request } = check;
    out.omit(name, "a check is a part of its listener");
    warn_if(
        is_http.clone().not().and(protocol.is_web()),
        "an HTTP listener checks by HTTP, so any answer is taken for healthy",
        out,
    );
    let asks = is_http.clone().or(protocol.is_web());
    let statuses = match out.cx.env.constant(&is_http) == Some(false.into()) {
        true => out.literal(""),
        false => status_classes(&request, ",", out),
    };
    let statuses = is_http.clone().choose(statuses, out.literal("http_2xx,http_3xx,http_4xx,http_5xx"));
    settings([
        switch(&when),
        (
            "HealthCheckType",
            "health_check_type",
            Some(word(&is_http, "http", "tcp").only_if(protocol.is("TCP"))),
        ),
        ("Port", "health_check_connect_port", port),
        ("Interval", "health_check_interval", Some(interval)),
        ("Timeout", "health_check_timeout", Some(timeout)),
        ("HealthyThreshold", "healthy_threshold", Some(passes)),
        ("UnhealthyThreshold", "unhealthy_threshold", Some(failures)),
        (
            "HealthCheckMethod",
            "health_check_method",
            request.lower_case_method().map(|word| word.only_if(asks.clone())),
        ),
        ("Domain", "health_check_domain", request.host),
        ("URI", "health_check_uri", Some(request.path.only_if(asks.clone()))),
        ("HttpCode", "health_check_http_code", Some(statuses.only_if(asks))),
    ])
}
