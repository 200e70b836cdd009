//! Builds the provider's blocks, lists and texts.

use crate::ir::{Expr, Kind, Op, Resource};
use crate::map::engine::{EmittedResource, Item, Props};
use crate::source::Span;

/// Pairs of a name in the source and the provider's argument for it.
pub type Names = &'static [(&'static str, &'static str)];

/// The members that are given, under the names that they are paired with.
pub fn renamed(props: &mut Props, names: &[(&str, &str)]) -> Vec<(String, Expr)> {
    names.iter().filter_map(|(name, argument)| Some(((*argument).to_owned(), props.take(name)?))).collect()
}

/// Sets each argument to the property that is paired with it.
pub fn rename(props: &mut Props, resource: &mut Resource, pairs: &[(&str, &str)]) {
    pairs.iter().for_each(|(property, argument)| resource.set(argument, props.take(property)));
}

/// A block with a member for each of `pairs` that is given.
pub fn block(props: &mut Props, pairs: &[(&str, &str)]) -> Expr {
    let span = props.span;
    Expr::record(renamed(props, pairs), span)
}

/// A [`block`] for each of `items`, if there are any.
pub fn blocks(items: Vec<Item>, pairs: &[(&str, &str)]) -> Option<Expr> {
    let span = items.first()?.props.span;
    let lists = items.into_iter().map(|mut item| {
        let block = block(&mut item.props, pairs);
        item.as_list(block)
    });
    Some(Op::Append.call(lists, span))
}

/// The list of one member of each of `items`, if any has it. `take` takes that member.
pub fn column(items: Vec<Item>, take: impl Fn(&mut Props) -> Option<Expr>) -> Option<Expr> {
    appended(items.into_iter().filter_map(|mut item| take(&mut item.props).map(|value| item.as_list(value))))
}

/// `text` with each `old` replaced by `new`.
pub fn replace(text: Expr, old: &str, new: &str) -> Expr {
    let operands = [text.constant(old), text.constant(new)];
    text.with(Op::Replace, operands)
}

/// A record of those members that are given.
pub fn record_of<'a>(members: impl IntoIterator<Item = (&'a str, Option<Expr>)>, span: Span) -> Expr {
    Expr::record(members.into_iter().filter_map(|(name, value)| Some((name, value?))), span)
}

pub fn empty_record(span: Span) -> Expr {
    Kind::Map(Vec::new()).at(span)
}

/// Replaces an argument, if it is set, by what `edit` makes of it.
pub fn update(resource: &mut Resource, argument: &str, edit: impl FnOnce(Expr) -> Expr) {
    if let Some(value) = resource.properties.get_mut(argument) {
        *value = edit(value.take());
    }
}

/// The lists end to end, if there are any. However many they are, they make one call.
pub fn appended(lists: impl IntoIterator<Item = Expr>) -> Option<Expr> {
    lists.into_iter().reduce(|mut some, more| {
        let Kind::Call(Op::Append, parts) = &mut some.kind else { return some.with(Op::Append, [more]) };
        parts.push(more);
        some
    })
}

/// The sum, if there are any terms. It is taken by halves, so that many terms do not nest deeply.
pub fn total(mut terms: Vec<Expr>) -> Option<Expr> {
    if terms.len() < 2 {
        return terms.pop();
    }
    let later = terms.split_off(terms.len().div_ceil(2));
    Some(total(terms)?.with(Op::Add, total(later)))
}

/// The `member` of the first record in the attribute `list` whose `key` is `wanted`, or null.
pub fn first_where(of: &EmittedResource, list: &str, (key, wanted): (&str, &str), member: &str) -> Expr {
    let keep = |record: Expr| record.index(key).equals(wanted);
    of.attribute(list).comprehend(|record, _| (Some(keep(record.clone())), None, record.index(member))).get(0)
}
