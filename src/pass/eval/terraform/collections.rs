//! The functions on lists, sets and maps.

use std::cmp::Ordering;

use unicode_segmentation::UnicodeSegmentation;

use super::{arg, float, json, to_text};
use crate::collections::{HashSet, IndexMap};
use crate::ir::Function;
use crate::pass::eval::operands::{MAX_ITEMS, Outcome, count, each, integer, list, map, number, text};
use crate::value::Value;

/// Terraform's own limit.
const MAX_RANGE: usize = 1024;

pub fn compute(function: Function, args: &[Value]) -> Outcome<Option<Value>> {
    use Function::*;
    let (first, second) = (arg(args, 0), arg(args, 1));
    Ok(Some(match function {
        Length => count(match first {
            Value::String(text) => text.graphemes(true).count(),
            Value::Map(members) => members.len(),
            _ => list(first)?.len(),
        }),
        Element => {
            let items = Some(list(first)?).filter(|items| !items.is_empty()).ok_or("the list is empty")?;
            items[integer(second)?.rem_euclid(items.len() as i64) as usize].clone()
        }
        One => match list(first)? {
            [] => Value::Null,
            [only] => only.clone(),
            _ => return Err("the list has more than one item".into()),
        },
        Contains => list(first)?.contains(second).into(),
        Index => count(list(first)?.iter().position(|item| item == second).ok_or("the list lacks the item")?),
        Lookup => match map(first)?.get(text(second)?) {
            Some(found) => found.clone(),
            None => args.get(2).ok_or_else(|| format!("the map has no member {second}"))?.clone(),
        },
        Coalesce => {
            let given = args.iter().find(|value| !value.is_null() && value.as_str() != Some(""));
            given.ok_or("all arguments are null or empty")?.clone()
        }
        CoalesceList => {
            let given = args.iter().find(|value| value.as_list().is_some_and(|items| !items.is_empty()));
            given.ok_or("all lists are empty")?.clone()
        }
        Concat => each(args, list)?.concat().into(),
        Flatten => Value::List(leaves(list(first)?)),
        Compact => {
            let given = list(first)?.iter().filter(|item| !item.is_null() && item.as_str() != Some(""));
            Value::List(given.cloned().collect())
        }
        Distinct => distinct(list(first)?.iter().cloned()).into(),
        Reverse => Value::List(list(first)?.iter().rev().cloned().collect()),
        Sort => {
            let mut items = each(list(first)?, text)?;
            items.sort_unstable();
            items.into()
        }
        Slice => {
            let bound = |position| {
                usize::try_from(integer(arg(args, position))?).map_err(|_| "an index is negative".to_owned())
            };
            list(first)?.get(bound(1)?..bound(2)?).ok_or("the slice is not within the list")?.to_vec().into()
        }
        ChunkList => match usize::try_from(integer(second)?).map_err(|_| "the size is negative")? {
            0 if !list(first)?.is_empty() => vec![first.clone()].into(),
            size => list(first)?.chunks(size.max(1)).map(<[Value]>::to_vec).collect::<Vec<_>>().into(),
        },
        Range => range(args)?,
        Keys => Value::List(sorted(first)?.into_iter().map(|(key, _)| key.as_str().into()).collect()),
        Values => Value::List(sorted(first)?.into_iter().map(|(_, value)| value.clone()).collect()),
        Merge => {
            let maps = args.iter().filter(|value| !value.is_null()).map(map).collect::<Outcome<Vec<_>>>()?;
            maps.into_iter().flat_map(Clone::clone).collect()
        }
        ZipMap if list(first)?.len() != list(second)?.len() => {
            return Err("the lists differ in length".into());
        }
        ZipMap => each(list(first)?, to_text)?.into_iter().zip(list(second)?.iter().cloned()).collect(),
        Group => {
            let pair = |pair| Ok((to_text(arg(list(pair)?, 0))?, arg(list(pair)?, 1).clone()));
            grouped(list(first)?.iter().map(pair).collect::<Outcome<_>>()?)
        }
        Transpose => {
            let mut pairs = Vec::new();
            for (key, values) in sorted(first)? {
                pairs.extend(
                    each(list(values)?, to_text)?.into_iter().map(|value| (value, key.as_str().into())),
                );
            }
            grouped(pairs)
        }
        ToSet if first.is_null() => Value::Null,
        ToSet | SetUnion => set(each(args, list)?.concat()),
        SetSubtract | SetIntersection => {
            let others = each(&args[1..], list)?;
            let stays =
                |item: &&Value| others.iter().all(|other| other.contains(item) == (function != SetSubtract));
            set(list(first)?.iter().filter(stays).cloned().collect())
        }
        SetProduct => product(&each(args, list)?)?,
        _ => return Ok(None),
    }))
}

fn sorted(value: &Value) -> Outcome<Vec<(&String, &Value)>> {
    let mut members = Vec::from_iter(map(value)?);
    members.sort_unstable_by_key(|(key, _)| *key);
    Ok(members)
}

fn leaves(items: &[Value]) -> Vec<Value> {
    items.iter().flat_map(|item| item.as_list().map_or_else(|| vec![item.clone()], leaves)).collect()
}

fn distinct(items: impl Iterator<Item = Value>) -> Vec<Value> {
    let mut seen = HashSet::default();
    items.filter(|item| seen.insert(json(item))).collect()
}

/// In Terraform's order for text, numbers and booleans. Its order for other items is unspecified.
fn set(items: Vec<Value>) -> Value {
    let mut items = distinct(items.into_iter());
    let rank = |value: &Value| match value {
        Value::Bool(_) => 0,
        Value::Number(_) => 1,
        Value::String(_) => 2,
        Value::List(_) | Value::Map(_) => 3,
        Value::Null => 4,
    };
    items.sort_by(|left, right| match (left, right) {
        (Value::String(left), Value::String(right)) => left.cmp(right),
        (Value::Number(left), Value::Number(right)) => left.partial_cmp(right).unwrap_or(Ordering::Equal),
        _ => (rank(left), json(left)).cmp(&(rank(right), json(right))),
    });
    items.into()
}

fn grouped(pairs: Vec<(String, Value)>) -> Value {
    let mut groups: IndexMap<String, Vec<Value>> = IndexMap::default();
    pairs.into_iter().for_each(|(key, value)| groups.entry(key).or_default().push(value));
    groups.into_iter().map(|(key, values)| (key, values.into())).collect()
}

fn range(args: &[Value]) -> Outcome {
    let numbers: Vec<_> = each(args, number)?.into_iter().map(|number| number.as_f64()).collect();
    let towards = |start: f64, end: f64| if end < start { -1.0 } else { 1.0 };
    let (start, end, step) = match numbers[..] {
        [end] => (0.0, end, towards(0.0, end)),
        [start, end] => (start, end, towards(start, end)),
        [start, end, step] => (start, end, step),
        _ => return Err("`range` takes one to three numbers".into()),
    };
    if step == 0.0 || (end - start) * step < 0.0 {
        return Err("the step does not lead to the end".into());
    }
    let steps = std::iter::successors(Some(start), |at| Some(at + step));
    let items: Vec<_> = steps.take_while(|at| (end - at) * step > 0.0).take(MAX_RANGE + 1).collect();
    if items.len() > MAX_RANGE {
        return Err(format!("a range has at most {MAX_RANGE} items"));
    }
    items.into_iter().map(float).collect::<Outcome<_>>().map(Value::List)
}

fn product(lists: &[&[Value]]) -> Outcome {
    if lists.iter().fold(1, |size: usize, list| size.saturating_mul(list.len())) > MAX_ITEMS as usize {
        return Err(format!("the product has more than {MAX_ITEMS} items"));
    }
    let extend = |rows: Vec<Vec<Value>>, list: &&[Value]| {
        let longer = |row: &[Value], item: &Value| [row, std::slice::from_ref(item)].concat();
        rows.iter().flat_map(|row| list.iter().map(move |item| longer(row, item))).collect()
    };
    let first = if lists.iter().any(|list| list.is_empty()) { Vec::new() } else { vec![Vec::new()] };
    Ok(lists.iter().fold(first, extend).into())
}
