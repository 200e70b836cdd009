//! Lists whose items are resources of their own in the model, such as the routes in a route table.

use crate::collections::IndexSet;
use crate::ir::{Expr, Kind, Op, Resource, ResourceId};
use crate::pass::Env;
use serde::Deserialize;

use crate::ir::Stack;

/// A row of the catalog's `parts` table.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Part {
    /// The type that each block becomes, and its argument that names the holder. Without them the holder itself is
    /// repeated, with one item each.
    becomes: Option<[String; 2]>,
}

pub fn split(stack: &mut Stack) {
    let Some(table) = stack.vocabulary.cloud().values("parts") else { return };
    for (path, row) in table {
        let (Some((type_name, argument)), Some(Part { becomes })) = (path.split_once('.'), row.decode())
        else {
            continue;
        };
        let env = Env::new(stack);
        let ids: Vec<_> =
            stack.resources.iter().filter(|(_, one)| one.type_name == type_name).map(|(id, _)| *id).collect();
        for id in ids {
            let mut holder = stack.resources[&id].clone();
            let Some(items) = holder.get(argument).and_then(|list| items(env.simplify(list), &holder, &env))
            else {
                continue;
            };
            holder.properties.shift_remove(argument);
            let mut parts = items.into_iter().enumerate().map(|(position, (item, count))| {
                let mut part = match &becomes {
                    Some([type_name, link]) => of_block(item, type_name, link, (id, &holder), &env),
                    None => with_item(item, argument, &holder),
                };
                if position > 0 || becomes.is_some() {
                    part.name = format!("{}_{argument}_{}", holder.name, position + 1).into();
                    part.origin = holder.origin.or(Some(id));
                }
                Resource { count: count.or(part.count.take()), ..part }
            });
            let Some(first) = (if becomes.is_some() { Some(holder.clone()) } else { parts.next() }) else {
                continue;
            };
            stack.resources[&id] = first;
            stack.resources.extend(parts.map(|part| (ResourceId::fresh(), part)));
        }
    }
}

/// Each item, with the number of its copies if it stands for all of a computed list.
fn items(list: Expr, holder: &Resource, env: &Env) -> Option<Vec<(Expr, Option<Expr>)>> {
    if let Some(items) = list.as_fixed_list() {
        return Some(items.iter().map(|item| (item.clone(), None)).collect());
    }
    let list = list.or_empty_list();
    let item = list.clone().with(Op::Index, [Kind::CopyIndex.at(list.span)]);
    holder.count.is_none().then(|| vec![(env.simplify(item), Some(list.apply(Op::Length)))])
}

fn with_item(item: Expr, argument: &str, holder: &Resource) -> Resource {
    let mut part = holder.clone();
    part.set(argument, Expr::list([item.clone()], item.span));
    part
}

fn of_block(
    block: Expr,
    type_name: &str,
    link: &str,
    (id, holder): (ResourceId, &Resource),
    env: &Env,
) -> Resource {
    let mut part = Resource {
        condition: holder.condition.clone(),
        count: holder.count.clone(),
        ..Resource::new(holder.name.clone(), type_name, block.span)
    };
    let mut names = IndexSet::default();
    block.walk(&mut |node| {
        names.extend(
            node.as_fixed_map().into_iter().flatten().filter_map(|(key, _)| key.as_str().map(str::to_owned)),
        )
    });
    names.iter().for_each(|name| part.set(name, env.simplify(block.clone().get(name.as_str()))));
    part.set(
        link,
        Expr::attribute(id, "id", holder.count.as_ref().map(|_| Kind::CopyIndex.at(block.span)), block.span),
    );
    part
}
