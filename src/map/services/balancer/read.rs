//! What reading a load balancer takes from every source.

use std::ops::RangeInclusive;

use super::{Algorithm, Protocol};
use crate::ir::{Expr, Op};
use crate::map::engine::props::Props;
use crate::map::model::Lifter;
use crate::report::Code;
use crate::value::Value;

/// The protocol of a listener. `None` if the model lacks it, and the listener is dropped.
pub fn listener_protocol(lifter: &mut Lifter, props: &mut Props, name: &str) -> Option<Protocol> {
    let written = lifter.required_text(props, name);
    let protocol = lifter.fold(written.apply(Op::Upper));
    if protocol.as_str().is_some_and(|name| !Protocol::ALL.contains(&name)) {
        lifter.drop_resource(props, Code::DroppedResource, "only TCP, UDP, HTTP and HTTPS are carried over");
        return None;
    }
    Some(Protocol(protocol))
}

/// The lists have the source's words for each algorithm.
pub(super) fn read_algorithm(
    lifter: &mut Lifter,
    word: Expr,
    [round_robin, connections, client]: [&[&str]; 3],
) -> Algorithm {
    Algorithm {
        by_connections: lifter.is_among(word.clone(), connections, &[round_robin, client].concat()),
        by_client: lifter.is_among(word, client, &[round_robin, connections].concat()),
    }
}

/// Takes a property that applies only if `condition` holds, and is absent otherwise.
pub fn take_when(lifter: &mut Lifter, props: &mut Props, name: &str, condition: &Expr) -> Option<Expr> {
    let condition = lifter.fold(condition.clone());
    if condition.as_bool() == Some(false) {
        props.inert(name, "the other settings leave no use for it");
        return None;
    }
    let value = lifter.cx.env.simplify(props.take(name)?.only_if(condition));
    Some(value).filter(|value| value.as_str() != Some(""))
}

/// Like [`take_when`], with an absent value for a property that is not given.
pub fn value_when(lifter: &mut Lifter, props: &mut Props, name: &str, condition: &Expr) -> Expr {
    take_when(lifter, props, name, condition).unwrap_or(Expr::absent(props.span))
}

/// Whether a check is by `HEAD`.
pub fn check_method(lifter: &mut Lifter, written: Option<Expr>) -> Option<Expr> {
    Some(lifter.is_among(written?.or_value("get"), &["head", "HEAD"], &["GET"]))
}

/// The least range that holds all statuses in a list or text, such as `http_2xx,http_3xx` or `200-204`.
pub fn read_statuses(lifter: &mut Lifter, written: &Expr) -> RangeInclusive<i64> {
    let sample = lifter.cx.env.eval_with_defaults(written).unwrap_or(Value::Null);
    let texts = sample.as_list().unwrap_or(std::slice::from_ref(&sample)).iter().filter_map(Value::to_text);
    let ranges: Option<Vec<_>> = texts.collect::<Vec<_>>().join(",").split(',').map(status_range).collect();
    let ranges = ranges.unwrap_or_default();
    let ends = ranges.iter().flat_map(|range| [*range.start(), *range.end()]);
    let Some((first, last)) = ends.clone().min().zip(ends.max()) else {
        lifter.report(Code::InvalidValue, written.span, "these statuses cannot be read; any 2xx is healthy");
        return 200..=299;
    };
    let is_exact = lifter.cx.env.constant(written).is_some()
        && (first..=last).all(|status| ranges.iter().any(|range| range.contains(&status)));
    let code = if is_exact { Code::NoEffect } else { Code::ApproximateValue };
    lifter.report(code, written.span, format!("these statuses are written as the range {first} to {last}"));
    first..=last
}

fn status_range(text: &str) -> Option<RangeInclusive<i64>> {
    let text = text.trim().trim_start_matches("http_");
    let (first, last) = text.split_once('-').unwrap_or((text, text));
    let status =
        |text: &str, filler| text.replace("xx", filler).parse().ok().filter(|n| (100..600).contains(n));
    Some(status(first, "00")?..=status(last, "99")?)
}
