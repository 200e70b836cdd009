//! Replaces the data sources that ask for a zone, an image or a size by what they ask for, which the target
//! then finds in its own way.

use super::intent::{LookUp, Question, Subject, lost_member, row};
use crate::catalog::Field;
use crate::collections::{HashMap, HashSet, IndexMap};
use crate::ir::{Expr, Kind, Op, Reference, Resource, ResourceId, Stack, reachable};
use crate::pass::Env;
use crate::pass::eval::simplify;
use crate::report::{Code, Diagnostics};
use crate::route::Vocabulary;

pub fn resolve(stack: &mut Stack, target: Vocabulary, diagnostics: &mut Diagnostics) {
    let (cloud, env) = (stack.vocabulary.cloud(), Env::new(stack));
    let mut answers = HashMap::default();
    for (id, resource) in &stack.resources {
        let Some(row) = row(resource, cloud) else { continue };
        let stays =
            target.cloud() == cloud && super::ros_type(resource).is_some() && row.finds != Subject::Image;
        let all = match stays {
            true => Some(Expr::attribute(
                *id,
                "ids",
                resource.count.as_ref().map(|_| Kind::CopyIndex.at(resource.span)),
                resource.span,
            )),
            false => Question { row: &row, query: resource, cloud, target, env: &env, diagnostics }.answers(),
        };
        answers.extend(all.map(|all| (*id, (attributes(&row, resource, &all, stack.vocabulary), stays))));
    }
    let counts: HashMap<_, _> = answers.keys().map(|id| (*id, stack.resources[id].count.clone())).collect();
    // One look-up may read another.
    let answer = |read: &Reference| {
        let value = answers.get(&read.resource)?.0.get(read.attribute.as_str())?.clone();
        Some(match (&read.copy, &counts[&read.resource]) {
            (Some(copy), _) => value.substitute(&Kind::CopyIndex, copy),
            (None, Some(count)) => {
                count.clone().apply(Op::Range).map_items(|copy| value.substitute(&Kind::CopyIndex, &copy))
            }
            (None, None) => value,
        })
    };
    stack
        .exprs_mut()
        .for_each(|expr| replace(expr, &answer, &|id| answers.get(&id).is_some_and(|(_, stays)| !stays)));
    simplify(stack);
    remove_unread(stack, |id| answers.get(&id).is_some_and(|(_, stays)| !stays), diagnostics);
}

fn replace(
    expr: &mut Expr,
    answer: &dyn Fn(&Reference) -> Option<Expr>,
    is_replaced: &dyn Fn(ResourceId) -> bool,
) {
    expr.rewrite(&mut |node| {
        if let Kind::Attribute(read) = &node.kind
            && let Some(mut value) = answer(read)
        {
            if is_replaced(read.resource) {
                replace(&mut value, answer, is_replaced);
            }
            let span = node.span;
            value.rewrite(&mut |part| {
                part.span =
                    if matches!(part.kind, Kind::Call(op, _) if op.is_lookup()) { span } else { part.span }
            });
            *node = Expr { span, ..value };
        }
    });
}

/// The attributes of a look-up that has the answers `all`.
fn attributes(row: &LookUp, query: &Resource, all: &Expr, vocabulary: Vocabulary) -> HashMap<String, Expr> {
    let schema = vocabulary.schema(&query.type_name);
    let lists = by_first_step(row.lists.iter().map(String::as_str)).into_iter().map(|(name, paths)| {
        let field = schema.and_then(|schema| schema.attribute(name));
        let list = if paths.is_empty() {
            all.clone()
        } else {
            all.clone().map_items(|one| record(&one, &paths, field, query))
        };
        (name.to_owned(), list)
    });
    row.one.iter().map(|name| (name.clone(), all.clone().index(0))).chain(lists).collect()
}

/// An item of the list `field`, with `answer` at each of `paths`. Its other members are lost.
fn record(answer: &Expr, paths: &[&str], field: Option<&Field>, query: &Resource) -> Expr {
    let (known, fields) = (by_first_step(paths.iter().copied()), field.map(Field::members));
    let found = known.iter().map(|(name, paths)| {
        let inner =
            || Expr::list([record(answer, paths, fields.and_then(|all| all.get(*name)), query)], query.span);
        (*name, if paths.is_empty() { answer.clone() } else { inner() })
    });
    let others =
        fields.into_iter().flat_map(|all| all.iter()).filter(|(name, _)| !known.contains_key(name.as_str()));
    let lost = others.map(|(name, field)| (name.as_str(), lost_member(name, query, field.ty())));
    Expr::record(found.chain(lost), query.span)
}

/// For the first step of each dotted path, what follows it.
fn by_first_step<'p>(paths: impl Iterator<Item = &'p str>) -> IndexMap<&'p str, Vec<&'p str>> {
    let mut steps: IndexMap<_, Vec<_>> = IndexMap::default();
    for path in paths {
        let (first, rest) = path.split_once('.').map_or((path, None), |(first, rest)| (first, Some(rest)));
        steps.entry(first).or_default().extend(rest);
    }
    steps
}

/// Removes the data sources that nothing reads, as they have no effect, or no longer have.
fn remove_unread(stack: &mut Stack, is_replaced: impl Fn(ResourceId) -> bool, diagnostics: &mut Diagnostics) {
    let is_created = |resource: &&Resource| !resource.type_name.starts_with(Resource::DATA);
    let env = Env::without_resources(stack);
    let outputs = stack
        .outputs
        .iter()
        .map(|output| &output.value)
        .chain(stack.locals.values().map(|local| &local.value));
    let roots = stack.resources.values().filter(is_created).flat_map(Resource::exprs).chain(outputs);
    let needs = |id| stack.resources[&id].exprs().flat_map(|expr| env.resources_in(expr)).collect::<Vec<_>>();
    let read: HashSet<_> = reachable(roots.flat_map(|expr| env.resources_in(expr)), needs).collect();
    let gone: HashMap<_, _> = stack
        .resources
        .extract_if(.., |id, resource| !is_created(&&*resource) && !read.contains(id))
        .collect();
    for (id, resource) in &gone {
        let (code, message) = match is_replaced(*id) {
            true => {
                (Code::Equivalent, "the result finds this in its own way, and by none of the other filters")
            }
            false => (Code::NoEffect, "nothing in the result reads this look-up"),
        };
        diagnostics.add(code, resource.span, message);
    }
    stack
        .resources
        .values_mut()
        .for_each(|resource| resource.depends_on.retain(|on| !gone.contains_key(&on.resource)));
}
