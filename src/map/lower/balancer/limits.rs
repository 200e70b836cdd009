//! Fits algorithms, sessions and health checks to what a target takes.

use std::ops::RangeInclusive;

use crate::ir::{Expr, Op};
use crate::map::lower::LowerContext;
use crate::map::lower::forms::word;
use crate::map::model::Link;
use crate::map::model::balancer::{HealthCheck, Protocol, Request, Sessions, Spread};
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

impl LowerContext<'_, '_> {
    /// The target's word, of those for round robin, least connections and the client's address.
    pub fn algorithm(&self, spread: Option<&Spread>, words: [&str; 3]) -> Expr {
        let [turns, connections, client] = words.map(|word| self.literal(word));
        let Some(Spread { by_connections, by_client }) = spread.cloned() else { return turns };
        by_client.choose(client, by_connections.choose(connections, turns))
    }

    /// For a target that hashes the client's address only for TCP and UDP.
    pub fn hash_only_connections(&mut self, spread: &mut Option<Spread>, protocol: &Protocol) {
        let Some(Spread { by_client, .. }) = spread else { return };
        self.lose_if(
            by_client.clone().and(protocol.is_web()),
            "an HTTP listener cannot hash the client's address, so a client does not stay with one member",
        );
        *by_client = by_client.take().and(protocol.is_web().not());
    }

    /// Warns where `condition` is written, unless it never holds.
    pub fn warn_if(&mut self, condition: Expr, message: &str) {
        self.report_if(Code::ApproximateValue, condition, message);
    }

    /// Reports a loss where `condition` is written, unless it never holds.
    pub fn lose_if(&mut self, condition: Expr, message: &str) {
        self.report_if(Code::TargetLimit, condition, message);
    }

    fn report_if(&mut self, code: Code, condition: Expr, message: &str) {
        if self.cx.env.constant(&condition) != Some(false.into()) {
            self.report(code, condition.span, format!("on {} {message}", self.cx.target.cloud()));
        }
    }

    /// The id of a listener's certificate, which HTTPS cannot do without.
    pub fn certificate(&mut self, certificate: Option<Link>, protocol: &Protocol) -> Option<Expr> {
        match protocol.0.as_str() {
            Some("HTTPS") => Some(self.required_id(certificate, "server certificate")),
            _ => certificate.map(|id| self.id(id, "server certificate")),
        }
    }

    pub fn weight(&mut self, weight: &Expr) -> Expr {
        self.bounded(weight.clone(), 0..=LAST_WEIGHT, "units of weight")
    }

    /// Brings the interval and the two thresholds within the target's ranges.
    pub fn fit_check(
        &mut self,
        check: &mut HealthCheck,
        interval: RangeInclusive<i64>,
        checks: RangeInclusive<i64>,
    ) {
        check.interval = self.bounded(check.interval.take(), interval, "seconds");
        for threshold in [&mut check.passes, &mut check.failures] {
            *threshold = self.bounded(threshold.take(), checks.clone(), "checks");
        }
    }

    /// The timeout must be below the interval there. The interval gives way, as a shorter timeout
    /// would fail members that are slow but healthy.
    pub fn fit_check_for_huawei(&mut self, check: &mut HealthCheck) {
        self.fit_check(check, 1..=50, 1..=10);
        check.timeout = self.bounded(check.timeout.take(), 1..=49, "seconds");
        let overlaps = check.interval.clone().with(Op::LessOrEqual, [check.timeout.clone()]);
        self.warn_if(
            overlaps,
            "checks cannot overlap, so the interval is at least a second above the timeout",
        );
        let least = check.timeout.clone().with_value(Op::Add, 1);
        let span = check.interval.span;
        check.interval = Expr::list([check.interval.take(), least], span).apply(Op::Max);
        self.warn_if(check.failures.clone().equals(3).not(), "three failed checks make a member unhealthy");
    }

    /// The classes that hold the healthy statuses, as in `http_2xx`.
    pub fn status_classes(&mut self, Request { statuses, span, .. }: &Request, separator: &str) -> Expr {
        let classes: Vec<_> =
            (statuses.start() / 100..=statuses.end() / 100).map(|class| format!("http_{class}xx")).collect();
        let classes = classes.join(separator);
        if (statuses.start() % 100, statuses.end() % 100) != (0, 99) {
            self.report(
                Code::ApproximateValue,
                *span,
                format!("a check by HTTP takes all of {classes} for healthy"),
            );
        }
        Expr::literal(classes, *span)
    }
}

impl Request {
    pub fn method(&self) -> Option<Expr> {
        self.is_head.as_ref().map(|is_head| word(is_head, "HEAD", "GET"))
    }

    pub fn lower_case_method(&self) -> Option<Expr> {
        self.method().map(|method| method.map_present(|word| word.apply(Op::Lower)))
    }
}
