//! Arguments that decide what kind of thing a resource is, such as the direction of a firewall rule.
//!
//! The rules need to know that when they run. Where it depends on an input, the resource is split into one
//! for each case. The first case is the default.

use crate::ir::{Expr, Kind, Local, LocalId, LocalRole, Op, Resource, ResourceId, Stack};
use crate::pass::Env;
use crate::value::Value;

pub fn split(stack: &mut Stack) {
    let Some(table) = stack.vocabulary.cloud().values("cases") else { return };
    for (path, cases) in table {
        let (Some((type_name, argument)), Some(cases)) = (path.split_once('.'), cases.as_list()) else {
            continue;
        };
        let env = Env::new(stack);
        let ids: Vec<_> =
            stack.resources.iter().filter(|(_, one)| one.type_name == type_name).map(|(id, _)| *id).collect();
        for id in ids {
            let whole = stack.resources[&id].clone();
            let Some(value) = whole
                .get(argument)
                .map(|value| env.simplify(value.apply(Op::ToString).or_value(cases[0].clone())))
            else {
                continue;
            };
            if let Some(constant) = env.constant(&value) {
                stack.resources[&id].set(argument, value.constant(constant));
                continue;
            }
            let possible = env.possible_values(&value);
            let cases = cases.iter().filter(|case| possible.as_ref().is_none_or(|all| all.contains(case)));
            for (position, case) in cases.enumerate() {
                let mut part =
                    only_where(whole.clone(), value.clone().equals(case.clone()), case, stack, &env);
                part.set(argument, value.constant(case.clone()));
                match position {
                    0 => stack.resources[&id] = part,
                    _ => {
                        _ = stack.resources.insert(
                            ResourceId::fresh(),
                            Resource { origin: whole.origin.or(Some(id)), ..part },
                        )
                    }
                }
            }
        }
    }
}

/// The copies of `resource` for which `test` holds.
fn only_where(mut resource: Resource, test: Expr, case: &Value, stack: &mut Stack, env: &Env) -> Resource {
    resource.name = format!("{}_{}", resource.name, case.to_text().unwrap_or_default()).into();
    let Some(count) = resource.count.clone().filter(|_| test.reads_copy_index()) else {
        resource.require(env.simplify(test));
        return resource;
    };
    // Where each copy is for one item of a list, it stays so, and can keep that item's key.
    let index = Kind::CopyIndex.at(count.span);
    let item = count.as_call(Op::Length).map(|args| args[0].clone().with(Op::Index, [index.clone()]));
    let is_only_use = |item: &Expr| {
        resource.exprs().all(|expr| expr.occurrences(&item.kind) == expr.occurrences(&index.kind))
    };
    let (all, old) = match item.filter(is_only_use) {
        Some(item) => (count.as_call(Op::Length).map_or(count.clone(), |args| args[0].clone()), item),
        None => (count.apply(Op::Range), index.clone()),
    };
    let kept = all.filter_items(|item| test.substitute(&old.kind, &item));
    let kept =
        resource.condition.iter().fold(kept, |kept, on| on.clone().choose(kept, Expr::list([], index.span)));
    let (id, span) = (LocalId::fresh(), index.span);
    stack.locals.insert(
        id,
        Local {
            span: crate::source::Span::ROOT,
            ..Local::new(resource.name.as_str(), LocalRole::Value, kept)
        },
    );
    let kept = Kind::Local(id).at(span);
    let new = kept.clone().with(Op::Index, [index]);
    resource.properties.values_mut().for_each(|value| *value = value.take().substitute(&old.kind, &new));
    resource.count = Some(kept.apply(Op::Length));
    resource
}
