//! What the readers of firewall rules share.

use super::Rule;
use crate::ir::{Expr, Kind, Op};
use crate::map::engine::props::Props;
use crate::map::model::Each;
use crate::map::model::Lifter;
use crate::pass::Env;
use crate::route::Target;
use crate::value::Value;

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
    // No dialect can change the case of a text, so the others have a table.
    if lifter.cx.target.language() == Target::Terraform && env.possible_values(&written).is_none() {
        return written.map_present(|written| written.apply(Op::Lower));
    }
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

/// The parts of a text such as `22,8000-8080`: as many as the longest one has that the defaults hold. The last
/// takes all that is left, so an input with more fails as no number, and no port is lost.
pub fn port_parts(ports: Expr, env: &Env) -> Vec<Each<Expr>> {
    let mut texts = Vec::new();
    env.walk_deep(&ports, &mut |node| match &node.kind {
        Kind::Parameter(_) => {
            env.eval_with_defaults(node).iter().for_each(|value| add_texts(value, &mut texts))
        }
        _ => node.to_value().iter().for_each(|value| add_texts(value, &mut texts)),
    });
    let is_list = |text: &&String| text.chars().all(|c| c.is_ascii_digit() || ",- ".contains(c));
    let most = texts.iter().filter(is_list).map(|text| text.split(',').count()).max().unwrap_or(1);
    let without = |text: Expr, pattern: String| {
        text.with(Op::ReplaceMatches, [ports.constant(pattern), ports.constant("")])
    };
    let part = |position: usize| {
        let before = format!("^([^,]*, *){{{position}}}");
        let rest = if position == 0 { ports.clone() } else { without(ports.clone(), before.clone()) };
        let part =
            Each::one(env.simplify(if position + 1 < most { without(rest, ",.*".into()) } else { rest }));
        if position == 0 {
            part
        } else {
            part.only_if(env.simplify(ports.clone().or_value("").with_value(Op::Matches, before)))
        }
    };
    (0..most).map(part).collect()
}

fn add_texts(value: &Value, texts: &mut Vec<String>) {
    match value {
        Value::List(items) => items.iter().for_each(|item| add_texts(item, texts)),
        Value::Map(members) => members.values().for_each(|member| add_texts(member, texts)),
        _ => texts.extend(value.to_text()),
    }
}
