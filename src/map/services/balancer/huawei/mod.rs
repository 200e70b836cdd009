//! Load balancers on Huawei Cloud.

mod provider_parts;
mod read;
mod write_aos;
mod write_dedicated;
mod write_provider;

pub use read::AOS;

use super::limits::{fit_check, warn_if};
use super::{HealthCheck, Request};
use crate::ir::{Expr, Op};
use crate::map::model::LowerContext;

pub const ALGORITHMS: [&str; 3] = ["ROUND_ROBIN", "LEAST_CONNECTIONS", "SOURCE_IP"];

/// The healthy statuses, as in `200` or `200-299`.
fn statuses(request: &Request) -> Expr {
    let (first, last) = (request.statuses.start(), request.statuses.end());
    Expr::literal(if first == last { first.to_string() } else { format!("{first}-{last}") }, request.span)
}

/// Fits a check to Huawei's limits. The timeout must be below the interval, so the interval is raised:
/// a shorter timeout would fail members that are slow but healthy.
fn fit_monitor(check: &mut HealthCheck, out: &mut LowerContext) {
    fit_check(check, 1..=50, 1..=10, out);
    check.timeout = out.clamp(check.timeout.take(), 1..=49, "seconds");
    let overlaps = check.interval.clone().with(Op::LessOrEqual, [check.timeout.clone()]);
    warn_if(overlaps, "checks cannot overlap, so the interval is at least a second above the timeout", out);
    let least = check.timeout.clone().with_value(Op::Add, 1);
    let span = check.interval.span;
    check.interval = Expr::list([check.interval.take(), least], span).apply(Op::Max);
    warn_if(check.failures.take().equals(3).not(), "three failed checks make a member unhealthy", out);
}
