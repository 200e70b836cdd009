//! Fits algorithms, sessions and health checks to what a target takes.

use std::ops::RangeInclusive;

use super::{HealthCheck, Protocol, Request, Sessions, Spread};
use crate::ir::{Expr, Op};
use crate::map::model::lower::forms::word;
use crate::map::model::{Link, LowerContext};
use crate::report::Code;

/// The greatest on every cloud.
pub const LAST_WEIGHT: i64 = 100;

impl Sessions {
    /// Huawei's default, which is the only one that a source leaves unsaid.
    const SECONDS: i64 = 1200;

    pub fn duration(&self) -> Expr {
        self.seconds.clone().unwrap_or(Expr::absent(self.when.span)).or_value(Self::SECONDS)
    }

    pub fn by_own_cookie(&self) -> Expr {
        self.cookie.clone().map_or(self.when.constant(false), |cookie| cookie.is_null().not())
    }
}

/// The target's word, of those for round robin, least connections and the client's address.
pub fn algorithm_word(spread: Option<&Spread>, words: [&str; 3], out: &LowerContext) -> Expr {
    let [turns, connections, client] = words.map(|word| out.literal(word));
    let Some(Spread { by_connections, by_client }) = spread.cloned() else { return turns };
    by_client.choose(client, by_connections.choose(connections, turns))
}

/// For a target that hashes the client's address only for TCP and UDP.
pub fn hash_only_connections(spread: &mut Option<Spread>, protocol: &Protocol, out: &mut LowerContext) {
    let Some(Spread { by_client, .. }) = spread else { return };
    lose_if(
        by_client.clone().and(protocol.is_web()),
        "an HTTP listener cannot hash the client's address, so a client does not stay with one member",
        out,
    );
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
    out.bounded(weight.clone(), 0..=LAST_WEIGHT, "units of weight")
}

/// Brings the interval and the two thresholds within the target's ranges.
pub fn fit_check(
    check: &mut HealthCheck,
    interval: RangeInclusive<i64>,
    checks: RangeInclusive<i64>,
    out: &mut LowerContext,
) {
    check.interval = out.bounded(check.interval.take(), interval, "seconds");
    for threshold in [&mut check.passes, &mut check.failures] {
        *threshold = out.bounded(threshold.take(), checks.clone(), "checks");
    }
}

/// The timeout must be below the interval there. The interval gives way, as a shorter timeout
/// would fail members that are slow but healthy.
pub fn fit_check_for_huawei(check: &mut HealthCheck, out: &mut LowerContext) {
    fit_check(check, 1..=50, 1..=10, out);
    check.timeout = out.bounded(check.timeout.take(), 1..=49, "seconds");
    let overlaps = check.interval.clone().with(Op::LessOrEqual, [check.timeout.clone()]);
    warn_if(overlaps, "checks cannot overlap, so the interval is at least a second above the timeout", out);
    let least = check.timeout.clone().with_value(Op::Add, 1);
    let span = check.interval.span;
    check.interval = Expr::list([check.interval.take(), least], span).apply(Op::Max);
    warn_if(check.failures.clone().equals(3).not(), "three failed checks make a member unhealthy", out);
}

/// The classes that hold the healthy statuses, as in `http_2xx`.
pub fn status_classes(
    Request { statuses, span, .. }: &Request,
    separator: &str,
    out: &mut LowerContext,
) -> Expr {
    let classes: Vec<_> =
        (statuses.start() / 100..=statuses.end() / 100).map(|class| format!("http_{class}xx")).collect();
    let classes = classes.join(separator);
    if (statuses.start() % 100, statuses.end() % 100) != (0, 99) {
        out.report(
            Code::ApproximateValue,
            *span,
            format!("a check by HTTP takes all of {classes} for healthy"),
        );
    }
    Expr::literal(classes, *span)
}

impl Request {
    pub fn method(&self) -> Option<Expr> {
        self.is_head.as_ref().map(|is_head| word(is_head, "HEAD", "GET"))
    }

    pub fn lower_case_method(&self) -> Option<Expr> {
        self.method().map(|method| method.map_present(|word| word.apply(Op::Lower)))
    }
}
