//! Fits algorithms, sessions and health checks to what a target takes.

use std::ops::RangeInclusive;

use super::{Algorithm, HealthCheck, Protocol, Request, Sessions};
use crate::ir::Expr;
use crate::map::model::lower::values::word;
use crate::map::model::{Link, LowerContext};
use crate::report::Code;

/// The greatest weight of a member, on every cloud.
pub const MOST_WEIGHT: i64 = 100;

impl Sessions {
    /// How long a session lasts. Only AOS leaves that unsaid, so the default is Huawei's.
    pub fn take_seconds(&mut self) -> Expr {
        self.seconds.take().unwrap_or(Expr::absent(self.when.span)).or_value(1200)
    }

    pub fn by_own_cookie(&self) -> Expr {
        self.cookie.clone().map_or(self.when.constant(false), |cookie| cookie.is_null().not())
    }
}

/// `words` are the target's for round robin, least connections and hashing the client's address.
pub fn algorithm_word(algorithm: Option<Algorithm>, words: [&str; 3], out: &LowerContext) -> Expr {
    let [round_robin, connections, client] = words.map(|word| out.literal(word));
    let Some(Algorithm { by_connections, by_client }) = algorithm else { return round_robin };
    by_client.choose(client, by_connections.choose(connections, round_robin))
}

/// For a target that hashes the client's address only for TCP and UDP.
pub fn hash_only_connections(algorithm: &mut Option<Algorithm>, protocol: &Protocol, out: &mut LowerContext) {
    let Some(by_client) = algorithm.as_mut().map(|algorithm| &mut algorithm.by_client) else { return };
    let message =
        "an HTTP listener cannot hash the client's address, so a client does not stay with one member";
    lose_if(by_client.clone().and(protocol.is_web()), message, out);
    *by_client = by_client.take().and(protocol.is_web().not());
}

/// Warns where `condition` is written, unless it never holds.
pub fn warn_if(condition: Expr, message: &str, out: &mut LowerContext) {
    report_if(Code::ApproximateValue, condition, message, out);
}

/// Reports a loss where `condition` is written, unless it never holds.
pub fn lose_if(condition: Expr, message: &str, out: &mut LowerContext) {
    report_if(Code::TargetLimit, condition, message, out);
}

fn report_if(code: Code, condition: Expr, message: &str, out: &mut LowerContext) {
    if out.cx.env.constant(&condition) != Some(false.into()) {
        out.report(code, condition.span, format!("on {} {message}", out.cx.target.cloud()));
    }
}

/// The id of a listener's certificate, which HTTPS cannot do without.
pub fn certificate_id(
    certificate: Option<Link>,
    protocol: &Protocol,
    out: &mut LowerContext,
) -> Option<Expr> {
    match protocol.0.as_str() {
        Some("HTTPS") => Some(out.required_id(certificate, "server certificate")),
        _ => certificate.map(|id| out.id(id, "server certificate")),
    }
}

pub fn member_weight(weight: &Expr, out: &mut LowerContext) -> Expr {
    out.clamp(weight.clone(), 0..=MOST_WEIGHT, "units of weight")
}

/// Brings the interval and the two thresholds within the target's ranges.
pub fn fit_check(
    check: &mut HealthCheck,
    interval: RangeInclusive<i64>,
    checks: RangeInclusive<i64>,
    out: &mut LowerContext,
) {
    check.interval = out.clamp(check.interval.take(), interval, "seconds");
    for threshold in [&mut check.passes, &mut check.failures] {
        *threshold = out.clamp(threshold.take(), checks.clone(), "checks");
    }
}

/// The classes that hold the healthy statuses, as in `http_2xx`.
pub fn status_classes(request: &Request, separator: &str, out: &mut LowerContext) -> Expr {
    let (first, last) = (request.statuses.start(), request.statuses.end());
    let classes: Vec<_> = (first / 100..=last / 100).map(|class| format!("http_{class}xx")).collect();
    let classes = classes.join(separator);
    if (first % 100, last % 100) != (0, 99) {
        let message = format!("a check by HTTP takes all of {classes} for healthy");
        out.report(Code::ApproximateValue, request.span, message);
    }
    Expr::literal(classes, request.span)
}

impl Request {
    /// `HEAD` or `GET`.
    pub fn take_method(&mut self) -> Option<Expr> {
        self.is_head.take().map(|is_head| word(&is_head, "HEAD", "GET"))
    }
}
