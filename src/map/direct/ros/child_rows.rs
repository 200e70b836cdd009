//! Children whose rule has only rows, which set arguments of their parent.

use crate::catalog::FieldKind;
use crate::map::direct::children::{Child, can_merge, child_types, children_of};
use crate::map::direct::prelude::*;

pub const FUNCTIONS: Functions = &[("ros-host", Adjust(merge_by_rows))];

pub fn merge_by_rows(draft: &mut Draft, cx: &mut Mapper<'_>) {
    for type_name in child_types(&cx.sources[&draft.id].type_name, cx) {
        let ids = children_of(draft.id, type_name, cx);
        // Merge all children of a type or none, as one that is left out might be a policy that denies.
        let all_fit = ids.iter().all(|id| can_merge(draft.id, *id, cx));
        let Some(rule) = cx.rule(type_name).filter(|_| all_fit) else { continue };
        for id in ids {
            let Child { props, condition, .. } = Child::merge(id, draft, cx);
            let resource = cx.begin(id, &draft.resource.type_name, "");
            let child = Draft { id, rule: rule.clone(), props, resource, children: Vec::new() }.filled(cx);
            for (argument, value) in child.resource.properties {
                add(&mut draft.resource, &argument, value, condition.clone(), cx);
            }
        }
    }
}

/// Lists and blocks add up over the children of one parent.
fn add(parent: &mut Resource, argument: &str, value: Expr, condition: Option<Expr>, cx: &Mapper<'_>) {
    let field = cx.target.schema(&parent.type_name).and_then(|schema| schema.properties.get(argument));
    let (span, earlier) = (value.span, parent.properties.get_mut(argument).map(Expr::take));
    if field.is_some_and(|field| field.kind == FieldKind::List) {
        let list = if matches!(value.kind, Kind::Map(_)) { Expr::list([value], span) } else { value };
        let list = condition.into_iter().fold(list, |list, on| on.choose(list, Expr::list([], span)));
        parent.set(argument, appended([earlier.unwrap_or(Op::Append.call([], span)), list]));
    } else {
        let value = match condition {
            Some(on) => on.choose(value, earlier.unwrap_or(Expr::absent(span))),
            None => value,
        };
        parent.set(argument, value);
    }
}
