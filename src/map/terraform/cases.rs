//! Arguments that decide what kind of thing a resource is, such as the direction of a firewall rule.
//!
//! The rules need to know that when they run. Where it depends on an input, the resource is split into one
//! for each case. The first case is the default.

use crate::ir::{Expr, Kind, Local, LocalId, LocalRole, Op, Resource, ResourceId, Stack};
use crate::map::engine::selection::select_copies;
use crate::pass::Env;
use crate::source::Span;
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
    let name = format!("{}_{}", resource.name, case.to_text().unwrap_or_default().to_lowercase());
    resource.name = name.as_str().into();
    if !test.reads_copy_index() {
        resource.require(env.simplify(test));
        return resource;
    }
    select_copies(&mut resource, &test, |kept| {
        let (id, span) = (LocalId::fresh(), kept.span);
        stack
            .locals
            .insert(id, Local { span: Span::ROOT, ..Local::new(name.as_str(), LocalRole::Value, kept) });
        Kind::Local(id).at(span)
    });
    resource
}
