//! Rewrites of calls on lists and maps whose shape is known although their members are not.

use super::operations::{position, slice_positions};
use super::{Evaluator, failure};
use crate::ir::Comprehension;
use crate::ir::Function;
use crate::ir::{Expr, Kind, Limit, Op, Shape, Type};
use crate::source::Span;
use crate::value::{Value, slice_bounds};

/// The keys and values that a comprehension over `collection` would see, if they are certain.
pub(super) fn members(collection: &Expr) -> Option<Vec<(Expr, Expr)>> {
    if let Some(items) = collection.as_fixed_list() {
        return Some(
            items.iter().zip(0..).map(|(item, index)| (item.constant(index), item.clone())).collect(),
        );
    }
    let mut members = collection.as_fixed_map()?.to_vec();
    members.sort_by_key(|(key, _)| key_text(key));
    Some(members)
}

fn key_text(key: &Expr) -> Option<String> {
    key.as_scalar()?.to_text()
}

impl Evaluator<'_> {
    pub(super) fn collection_identity(&mut self, op: Op, args: &[Expr], span: Span) -> Option<Expr> {
        match op {
            Op::Index => self.index(&args[0], &args[1], span),
            Op::Lookup => self.lookup(&args[0], &args[1], &args[2], span),
            Op::Slice => {
                let bounds: Vec<_> = args[1..].iter().map(Expr::to_value).collect::<Option<_>>()?;
                let items = args[0].as_fixed_list()?;
                Some(Expr::list(
                    slice_positions(items.len(), &bounds).ok()?.iter().map(|at| items[*at].clone()),
                    span,
                ))
            }
            Op::Length => self.length(&args[0]).or_else(|| match &args[0].kind {
                Kind::For(each)
                    if each.filter.is_none() && each.key.is_none() && !each.body.may_be_absent() =>
                {
                    Some(each.over.clone().apply(op))
                }
                _ => None,
            }),
            Op::Function(Function::Length) => {
                Some(Expr::literal(i64::try_from(args[0].as_fixed_list()?.len()).ok()?, span))
            }
            Op::Only => {
                args[0].as_fixed_list().filter(|items| items.len() == 1).map(|items| items[0].clone())
            }
            Op::Has => match (self.ty(&args[0]), key_text(&args[1])) {
                (Type { shape: Shape::Record(members), nullable: false }, Some(key)) => {
                    Some(Expr::literal(members.contains_key(&key), span))
                }
                _ => None,
            },
            Op::Contains => self.contains(args[0].as_fixed_list()?, &args[1], span),
            Op::Sum if self.ty(&args[0]).element().is_list() => {
                Some(self.call(Op::Flatten, args.to_vec(), span))
            }
            Op::Flatten => args[0].as_fixed_list().map(|lists| append(lists.to_vec(), span)),
            Op::DeepMerge => self.deep_merge(&args[0], &args[1], span),
            _ => None,
        }
    }

    /// Leaves out the candidates that are of another kind than the item.
    fn contains(&mut self, candidates: &[Expr], item: &Expr, span: Span) -> Option<Expr> {
        let ty = self.ty(item);
        let comparable = |candidate: &Expr| match (candidate.as_scalar(), &ty.shape) {
            (Some(Value::Null), _) => (ty.nullable || ty.is_any()).then(|| candidate.clone()),
            (Some(Value::Bool(flag)), Shape::Integer | Shape::Number) => {
                Some(candidate.constant(i64::from(*flag)))
            }
            (Some(number @ Value::Number(_)), Shape::Bool) => {
                number.to_bool().map(|flag| candidate.constant(flag))
            }
            _ => (!candidate.is_literal() || self.ty(candidate).overlaps(&ty)).then(|| candidate.clone()),
        };
        let mut kept: Vec<_> = candidates.iter().filter_map(comparable).collect();
        kept.dedup();
        match kept.as_slice() {
            [] => Some(Expr::literal(false, span)),
            [only] => Some(self.call(Op::Equals, vec![item.clone(), only.clone()], span)),
            _ => Some(Op::Contains.call([Expr::list(kept, span), item.clone()], span)),
        }
    }

    fn index(&mut self, collection: &Expr, key: &Expr, span: Span) -> Option<Expr> {
        if let Some(found) = written_member(collection, key, false) {
            return Some(found.unwrap_or_else(|| {
                failure(&format!("there is no member {}", key_text(key).unwrap_or_default()), span)
            }));
        }
        let member = match &collection.kind {
            Kind::Attribute(reference)
                if self.env.resource(reference.resource).count.is_some() && reference.copy.is_none() =>
            {
                Expr::attribute(
                    reference.resource,
                    &reference.attribute,
                    Some(key.clone().apply(Op::ToNumber)),
                    span,
                )
            }
            Kind::For(each)
                if each.filter.is_none() && each.key.is_none() && self.ty(&each.over).is_list() =>
            {
                let key = key.clone().apply(Op::ToNumber);
                let item = each.over.clone().with(Op::Index, [key.clone()]);
                each.body
                    .clone()
                    .substitute(&Kind::Key(each.binding), &key)
                    .substitute(&Kind::Item(each.binding), &item)
            }
            Kind::Call(Op::Range, _) => key.clone().apply(Op::ToNumber),
            _ if let Some([list, item]) = key.as_call(Op::IndexOf)
                && list == collection =>
            {
                item.clone()
            }
            _ => return None,
        };
        Some(self.reduce(member))
    }

    fn lookup(&mut self, collection: &Expr, key: &Expr, default: &Expr, span: Span) -> Option<Expr> {
        let ty = self.ty(collection);
        if collection.is_nothing() || key.is_nothing() {
            return Some(default.clone());
        }
        if let Some(bounds) = key.as_str().and_then(slice_bounds).filter(|_| !ty.is_map()) {
            let sliced = collection.clone().with(Op::Slice, bounds.map(|bound| key.constant(bound)));
            return Some(self.reduce(sliced.with(Op::Coalesce, [default.clone()])));
        }
        if let Some(found) = written_member(collection, key, true) {
            return Some(found.unwrap_or_else(|| default.clone()));
        }
        if let (true, Some(index), Some(_)) = (ty.is_list(), key.as_integer(), key.as_str()) {
            return Some(self.call(
                Op::Lookup,
                vec![collection.clone(), key.constant(index), default.clone()],
                span,
            ));
        }
        let is_hit = match (&ty.shape, key_text(key)) {
            (Shape::Record(members), Some(key)) if !members.contains_key(&key) => {
                return Some(default.clone());
            }
            // A parameter may be given less than its uses read.
            (Shape::Record(_), Some(_)) => !matches!(collection.kind, Kind::Parameter(_)),
            _ => self.is_in_range(collection, key),
        };
        match is_hit && !ty.nullable {
            true => Some(self.call(Op::Index, vec![collection.clone(), key.clone()], span)),
            false => self.look_through(collection, key, default),
        }
    }

    fn is_in_range(&mut self, list: &Expr, key: &Expr) -> bool {
        if let Some(args) = list.as_call(Op::Split) {
            return key.as_integer() == Some(0) && args[1].as_str() != Some("");
        }
        if key.kind == Kind::CopyIndex && self.count == Some(list.clone().apply(Op::Length)) {
            return self.ty(list).is_list();
        }
        let Some(length) = self.length(list) else { return false };
        match (&key.kind, &self.count) {
            (Kind::CopyIndex, Some(count)) => {
                *count == length || count.as_integer().is_some_and(|count| count <= self.least(&length))
            }
            _ => key.as_integer().is_some_and(|index| (0..self.least(&length)).contains(&index)),
        }
    }

    /// The length of a list, in terms that do not need its items.
    fn length(&mut self, list: &Expr) -> Option<Expr> {
        match &list.kind {
            Kind::List(_) => list.as_fixed_list().map(|items| list.constant(items.len() as i64)),
            Kind::Call(Op::Range, args) => Some(args[0].clone()),
            Kind::Call(Op::Subnets, args) => Some(args[1].clone()),
            Kind::For(each) if each.filter.is_none() && each.key.is_none() => self.length(&each.over),
            Kind::Attribute(reference) if reference.is_guarded && reference.copy.is_none() => {
                self.env.resource(reference.resource).count.clone()
            }
            _ => None,
        }
    }

    /// A lower bound of a length.
    fn least(&self, length: &Expr) -> i64 {
        let at_least = match length.kind {
            Kind::Parameter(id) => {
                self.env.parameter(id).constraints.iter().find_map(|constraint| match &constraint.limit {
                    Limit::AtLeast(bound) => Some(bound.as_f64() as i64),
                    _ => None,
                })
            }
            _ => None,
        };
        let smallest = || self.env.possible_values(length)?.iter().map(Value::to_integer).min()?;
        at_least.or_else(smallest).unwrap_or(0)
    }

    fn deep_merge(&mut self, base: &Expr, over: &Expr, span: Span) -> Option<Expr> {
        let is_flat = |map: &Expr| match self.ty(map).shape {
            Shape::Record(members) => members.values().all(|member| !member.is_map() && !member.is_any()),
            Shape::Map(member) => !member.is_map() && !member.is_any(),
            _ => false,
        };
        if is_flat(base) || is_flat(over) {
            return Some(self.call(Op::Merge, vec![base.clone(), over.clone()], span));
        }
        base.as_fixed_map()?;
        let members = over.as_fixed_map()?.iter().map(|(key, new)| {
            let Some(old) = written_member(base, key, false).flatten() else {
                return (key.clone(), new.clone());
            };
            let are_maps = old.clone().apply(Op::IsMap).and(new.clone().apply(Op::IsMap));
            (key.clone(), are_maps.choose(old.with(Op::DeepMerge, [new.clone()]), new.clone()))
        });
        let merged = base.clone().with(Op::Merge, [Kind::Map(members.collect()).at(span)]);
        Some(self.reduce(merged))
    }
}

/// The outer `None` says that it cannot be told, the inner that there is no such member.
fn written_member(collection: &Expr, key: &Expr, from_end: bool) -> Option<Option<Expr>> {
    let wanted = key.as_scalar()?;
    if let Some(items) = collection.as_fixed_list() {
        return Some(position(wanted, items.len(), from_end).map(|at| items[at].clone()));
    }
    let found = collection
        .as_fixed_map()?
        .iter()
        .rfind(|(name, _)| name.as_scalar().and_then(Value::as_text) == wanted.as_text());
    Some(found.map(|(_, member)| member.clone()))
}

pub(super) fn append(lists: Vec<Expr>, span: Span) -> Expr {
    let mut parts: Vec<Expr> = Vec::new();
    for list in flattened(Op::Append, lists) {
        match (parts.last_mut().map(|last| &mut last.kind), list.kind) {
            (_, Kind::List(more)) if more.is_empty() => {}
            (Some(Kind::List(items)), Kind::List(more)) => items.extend(more),
            (_, kind) => parts.push(kind.at(list.span)),
        }
    }
    match parts.len() {
        0 => Expr::list([], span),
        1 => parts.remove(0),
        _ => Op::Append.call(parts, span),
    }
}

pub(super) fn merge(maps: Vec<Expr>, span: Span) -> Expr {
    let is_certain = |entries: &[(Expr, Expr)]| !entries.iter().any(|(_, value)| value.may_be_absent());
    let mut parts: Vec<Expr> = Vec::new();
    for map in flattened(Op::Merge, maps) {
        match (parts.last_mut().map(|last| &mut last.kind), map.kind) {
            (Some(_), Kind::Map(more)) if more.is_empty() => {}
            // Of two equal keys the later wins within one map, too.
            (Some(Kind::Map(entries)), Kind::Map(more)) if is_certain(entries) && is_certain(&more) => {
                for (key, value) in more {
                    let is_fixed = entries.iter().all(|(name, _)| name.as_scalar().is_some());
                    match entries.iter().position(|(name, _)| *name == key) {
                        Some(at) if is_fixed => entries[at].1 = value,
                        earlier => {
                            earlier.map(|at| entries.remove(at));
                            entries.push((key, value));
                        }
                    }
                }
            }
            (_, kind) => parts.push(kind.at(map.span)),
        }
    }
    if parts.len() == 1 { parts.remove(0) } else { Op::Merge.call(parts, span) }
}

/// The operands of an associative operation, with nested calls of it opened up.
pub(super) fn flattened(op: Op, args: Vec<Expr>) -> impl Iterator<Item = Expr> {
    args.into_iter().flat_map(move |arg| match arg.kind {
        Kind::Call(inner, operands) if inner == op => operands.into_iter().chain(None),
        _ => Vec::new().into_iter().chain(Some(arg)),
    })
}

/// The map, if a loop over its keys only puts it together again.
pub(super) fn rebuilt_map(each: &Comprehension) -> Option<&Expr> {
    let [map] = each.over.as_call(Op::Function(Function::Keys))? else { return None };
    let key =
        each.key.as_ref().filter(|key| key.kind == Kind::Item(each.binding) && each.filter.is_none())?;
    matches!(each.body.as_call(Op::Index)?, [owner, own] if owner == map && own == key).then_some(map)
}
