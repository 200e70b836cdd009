//! What the readers of firewall rules share.

use super::Rule;
use crate::ir::{Expr, Kind, Op};
use crate::map::engine::props::Props;
use crate::map::model::Lifter;

/// The obstacle for a rule with a property that no reader took, which may narrow it.
pub fn unread_obstacle(props: &Props) -> Option<String> {
    props.first_unread().map(|name| format!("has `{name}`, which is not carried over"))
}

/// Simplifies `rule`, and adds it to the model unless it never exists.
pub fn add_rule(lifter: &mut Lifter, mut rule: Rule) {
    let [first, last] = &mut rule.ports;
    for part in [&mut rule.when, &mut rule.is_ingress, &mut rule.is_deny, &mut rule.protocol, first, last] {
        *part = lifter.fold(part.take());
    }
    // Writers repeat these expressions, so long ones become locals.
    let [first, last] = &mut rule.ports;
    for (name, part) in [("protocol", &mut rule.protocol), ("first_port", first), ("last_port", last)] {
        if part.any(|node| matches!(node.kind, Kind::Call(Op::If | Op::Lookup | Op::Split, _))) {
            *part = lifter.cx.local(name, part.take());
        }
    }
    if rule.when.as_bool() != Some(false) {
        lifter.model.entries_mut::<Rule>().push(rule);
    }
}

/// The model's name for a protocol, which sources spell in any case.
pub fn read_protocol(lifter: &mut Lifter, written: Expr) -> Expr {
    let env = &lifter.cx.env;
    let known = env.possible_values(&written).into_iter().flatten().chain(env.eval_with_defaults(&written));
    let mixed = known
        .filter_map(|name| name.to_text())
        .filter(|name| Rule::PROTOCOLS.contains(&&*name.to_lowercase()));
    let spellings = Rule::PROTOCOLS.iter().map(|name| name.to_uppercase()).chain(mixed);
    let table = spellings.map(|name| (name.clone(), name.to_lowercase().into())).collect();
    lifter.cx.translate(written, "protocols", &table)
}

/// The first and the last port of `22`, or of a range with `separator` between its bounds.
pub fn port_bounds(ports: Expr, separator: &str) -> [Expr; 2] {
    let bounds = ports.with_value(Op::Split, separator);
    [0, -1].map(|position| bounds.clone().get(position).apply(Op::ToNumber))
}
