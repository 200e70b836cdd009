//! What lifting a load balancer takes from every source.

use std::ops::RangeInclusive;

use super::Lifter;
use crate::ir::{Expr, Op};
use crate::map::engine::props::Props;
use crate::map::model::balancer::{Balancing, Part, Protocol, Spread};
use crate::map::model::{Export, Link};
use crate::report::Code;
use crate::value::Value;

impl Lifter<'_, '_> {
    pub(super) fn add_part(&mut self, part: Part, exports: &'static [Export]) {
        self.add(Balancing::Part(part.into()).into(), exports);
    }

    /// Drops a listener whose protocol the model lacks.
    pub(super) fn listener_protocol(&mut self, props: &mut Props, name: &str) -> Option<Protocol> {
        let written = self.needed(props, name);
        let protocol = self.fold(written.apply(Op::Upper));
        if protocol.as_str().is_some_and(|name| !Protocol::ALL.contains(&name)) {
            self.give_up(props, Code::DroppedResource, "only TCP, UDP, HTTP and HTTPS are carried over");
            return None;
        }
        Some(Protocol(protocol))
    }

    /// The lists have the source's words for each algorithm.
    pub(super) fn spread(&mut self, word: Expr, [turns, connections, client]: [&[&str]; 3]) -> Spread {
        Spread {
            by_connections: self.is_among(word.clone(), connections, &[turns, client].concat()),
            by_client: self.is_among(word, client, &[turns, connections].concat()),
        }
    }

    /// A property that is absent unless `condition` holds.
    pub(super) fn only_when(&mut self, props: &mut Props, name: &str, condition: &Expr) -> Option<Expr> {
        let condition = self.fold(condition.clone());
        if condition.as_bool() == Some(false) {
            props.inert(name, "the other settings leave no use for it");
            return None;
        }
        let value = self.cx.env.simplify(props.take(name)?.only_if(condition));
        Some(value).filter(|value| value.as_str() != Some(""))
    }

    pub(super) fn link_when(&mut self, props: &mut Props, name: &str, condition: &Expr) -> Option<Link> {
        self.only_when(props, name, condition).map(Link)
    }

    /// Whether a check is by `HEAD`.
    pub(super) fn check_method(&mut self, written: Option<Expr>) -> Option<Expr> {
        Some(self.is_among(written?.or_value("get"), &["head", "HEAD"], &["GET"]))
    }

    /// The least range that holds all statuses in a list or text, such as `http_2xx,http_3xx` or `200-204`.
    pub(super) fn statuses(&mut self, written: &Expr) -> RangeInclusive<i64> {
        let sample = self.cx.env.eval_with_defaults(written).unwrap_or(Value::Null);
        let texts =
            sample.as_list().unwrap_or(std::slice::from_ref(&sample)).iter().filter_map(Value::to_text);
        let ranges: Option<Vec<_>> =
            texts.collect::<Vec<_>>().join(",").split(',').map(status_range).collect();
        let ranges = ranges.unwrap_or_default();
        let ends = ranges.iter().flat_map(|range| [*range.start(), *range.end()]);
        let Some((first, last)) = ends.clone().min().zip(ends.max()) else {
            self.report(
                Code::InvalidValue,
                written.span,
                "these statuses cannot be read; any 2xx is healthy",
            );
            return 200..=299;
        };
        let is_exact = self.cx.env.constant(written).is_some()
            && (first..=last).all(|status| ranges.iter().any(|range| range.contains(&status)));
        let code = if is_exact { Code::NoEffect } else { Code::ApproximateValue };
        self.report(code, written.span, format!("these statuses are written as the range {first} to {last}"));
        first..=last
    }
}

fn status_range(text: &str) -> Option<RangeInclusive<i64>> {
    let text = text.trim().trim_start_matches("http_");
    let (first, last) = text.split_once('-').unwrap_or((text, text));
    let status =
        |text: &str, filler| text.replace("xx", filler).parse().ok().filter(|n| (100..600).contains(n));
    Some(status(first, "00")?..=status(last, "99")?)
}
