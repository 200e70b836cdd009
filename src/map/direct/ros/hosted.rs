//! Settings whose rule is rows alone, which lead into the arguments of their host.

use super::settings::{Held, can_take, naming, types_for};
use crate::catalog::FieldKind;
use crate::ir::{Expr, Kind, Op, Resource};
use crate::map::direct::records::appended;
use crate::map::direct::{Draft, Functions};
use crate::map::engine::Mapper;

pub const FUNCTIONS: Functions = &[("ros-host", host)];

pub fn host(draft: Draft, cx: &mut Mapper<'_>) {
    let mut draft = draft.filled(cx);
    for type_name in types_for(&cx.sources[&draft.id].type_name) {
        let ids = naming(draft.id, type_name, cx);
        // All of a type or none: the one left out might be a policy that denies.
        let all_fit = ids.iter().all(|id| can_take(draft.id, *id, cx));
        let Some(rule) = cx.rule(type_name).filter(|_| all_fit) else { continue };
        for id in ids {
            let Held { props, condition, .. } = Held::take(id, &mut draft, cx);
            let resource = cx.begin(id, &draft.resource.type_name, "");
            let setting = Draft { id, rule: rule.clone(), props, resource }.filled(cx);
            for (argument, value) in setting.resource.properties {
                add(&mut draft.resource, &argument, value, condition.clone(), cx);
            }
        }
    }
    draft.emit(cx);
}

/// Lists and blocks add up over the settings of one host.
fn add(host: &mut Resource, argument: &str, value: Expr, condition: Option<Expr>, cx: &Mapper<'_>) {
    let field = cx.target.schema(&host.type_name).and_then(|schema| schema.properties.get(argument));
    let (span, earlier) = (value.span, host.properties.get_mut(argument).map(Expr::take));
    if field.is_some_and(|field| field.kind == FieldKind::List) {
        let list = if matches!(value.kind, Kind::Map(_)) { Expr::list([value], span) } else { value };
        let list = condition.into_iter().fold(list, |list, on| on.choose(list, Expr::list([], span)));
        host.set(argument, appended([earlier.unwrap_or(Op::Append.call([], span)), list]));
    } else {
        let value = match condition {
            Some(on) => on.choose(value, earlier.unwrap_or(Expr::absent(span))),
            None => value,
        };
        host.set(argument, value);
    }
}
