//! Properties that are lists of records.

use super::Props;
use super::members::Members;
use crate::catalog::FieldKind;
use crate::ir::{Comprehension, Expr, Function, Kind, Op};
use crate::map::engine::json_text::decoded;
use crate::map::engine::repeat::Repeat;
use crate::pass::Env;
use crate::report::Code;
use crate::value::Value;

/// A record in a list property. If the list is computed, one item represents all its records.
pub struct Item {
    pub props: Props,
    /// The condition under which the record is in the list.
    pub when: Option<Expr>,
    /// The loop over a computed list.
    pub repeat: Option<Repeat>,
}

impl Item {
    /// A list with `record` once for each record that this item represents, to append to the others.
    pub fn as_list(&self, record: Expr) -> Expr {
        as_list(record, self.when.as_ref(), self.repeat.as_ref())
    }
}

/// `record` as a list: empty unless `when`, and once for each item of `repeat`.
pub fn as_list(record: Expr, when: Option<&Expr>, repeat: Option<&Repeat>) -> Expr {
    let span = record.span;
    match (repeat, when) {
        (None, None) => Expr::list([record], span),
        (None, Some(when)) => Expr::list([record.only_if(when.clone())], span),
        (Some(repeat), when) => when
            .into_iter()
            .fold(repeat.collect(record), |list, when| when.clone().choose(list, Expr::list([], span))),
    }
}

/// The first record of a list of blocks, or absent.
pub(super) fn first_block(blocks: Expr, env: &Env) -> Expr {
    Expr { span: blocks.span, ..env.resolve(&blocks).clone() }.map_present(|blocks| match &blocks.kind {
        Kind::List(items) if items.len() <= 1 => items.first().cloned().unwrap_or(Expr::absent(blocks.span)),
        Kind::Map(_) => blocks,
        Kind::For(each) if let Some((repeat, record)) = repeated_record(each, env) => {
            let first = repeat.over.clone().index(0);
            let record = record
                .substitute(&repeat.item().kind, &first)
                .substitute(&repeat.index().kind, &first.constant(0));
            env.simplify(record.only_if(repeat.over.is_empty().not()))
        }
        _ => blocks.get(0),
    })
}

/// The record that a loop writes out, in terms of a repetition over a list.
fn repeated_record(each: &Comprehension, env: &Env) -> Option<(Repeat, Expr)> {
    let [item, key] = [Kind::Item(each.binding), Kind::Key(each.binding)];
    let is_map = env.ty(&each.over).is_map();
    let numbers_filtered =
        !is_map && each.filter.is_some() && each.parts().any(|part| part.occurrences(&key) > 0);
    if each.key.is_some() || !matches!(each.body.kind, Kind::Map(_)) || numbers_filtered {
        return None;
    }
    let repeat = Repeat::over(if is_map {
        each.over.clone().apply(Op::Function(Function::Keys))
    } else {
        each.over.clone()
    });
    let (own_item, own_key) = match is_map {
        true => (each.over.clone().with(Op::Index, [repeat.item()]), repeat.item()),
        false => (repeat.item(), repeat.index()),
    };
    let bind = |part: &Expr| part.clone().substitute(&item, &own_item).substitute(&key, &own_key);
    let record = bind(&each.body);
    Some((each.filter.iter().map(bind).fold(repeat, Repeat::filtered), record))
}

impl Props {
    /// The records of a member that is a list of them.
    pub fn items(&mut self, name: &str, env: &Env) -> Vec<Item> {
        let mut items = Vec::new();
        if let Some(list) = self.take(name) {
            self.add_items(name, &list, None, env, &mut items);
        }
        items
    }

    /// A list of records that each hold a `key` and a `value`, as a map.
    pub fn pairs(&mut self, name: &str, key: &str, value: &str, env: &Env) -> Option<Expr> {
        let (list, mut items) = (self.take(name)?, Vec::new());
        self.add_items(name, &list, None, env, &mut items);
        let maps = items.into_iter().filter_map(|mut item| {
            let key = item.props.text(key)?;
            if env.constant(&key) == Some(Value::Null) {
                self.report(
                    Code::InvalidValue,
                    item.props.span,
                    name,
                    "has an item without a key, which is left out",
                );
                return None;
            }
            let (span, value) =
                (key.span, item.props.text(value).map_or(key.constant(""), |text| text.or_value("")));
            let map = match &item.repeat {
                Some(repeat) => repeat.collect_map(key, value),
                None => Kind::Map(vec![(key, value)]).at(span),
            };
            Some(
                item.when.into_iter().fold(map, |map, when| when.choose(map, Kind::Map(Vec::new()).at(span))),
            )
        });
        Op::Merge.combine(maps).map(|map| Expr { span: list.span, ..map })
    }

    fn add_items(&self, name: &str, list: &Expr, when: Option<Expr>, env: &Env, items: &mut Vec<Item>) {
        match &env.resolve(list).kind {
            Kind::Absent | Kind::Scalar(Value::Null) => {}
            Kind::Map(members) if members.is_empty() && !self.is_record(name) => {}
            Kind::List(parts) | Kind::Call(Op::Append, parts) => {
                for part in parts {
                    let is_record = matches!(env.resolve(list).kind, Kind::List(_))
                        && !matches!(part.kind, Kind::Call(Op::If, _));
                    match is_record {
                        true => items.push(self.item(name, part, when.clone(), env)),
                        false => self.add_items(name, part, when.clone(), env, items),
                    }
                }
            }
            Kind::Call(Op::If, args) => {
                for (branch, test) in args[1..].iter().zip([args[0].clone(), args[0].clone().not()]) {
                    let when = when.iter().fold(test, |test, when| when.clone().and(test));
                    self.add_items(name, branch, Some(env.simplify(when)), env, items);
                }
            }
            Kind::For(each) if let Some((repeat, record)) = repeated_record(each, env) => {
                items.push(Item { repeat: Some(repeat), ..self.item(name, &record, when, env) });
            }
            // Text is never a record, so it is JSON, however it is put together.
            _ if env.ty(list).is_string() => {
                let list = decoded(list.clone(), env);
                match env.ty(&list).is_string() {
                    true => items.push(self.item(name, &list, when, env)),
                    false => self.add_items(name, &list, when, env, items),
                }
            }
            _ if env.ty(list).is_map() => items.push(self.item(name, list, when, env)),
            // One computed record, such as a parameter.
            _ if self.is_record(name) => {
                let is_given = when.into_iter().fold(list.clone().is_null().not(), Expr::and);
                let when = Some(env.simplify(is_given)).filter(|is_given| is_given.as_bool() != Some(true));
                items.push(self.item(name, list, when, env));
            }
            _ => {
                let mut records = list.clone().apply(Op::ToList).or_value(Value::List(Vec::new()));
                let default = env.eval_with_defaults(list);
                // Templates also write `{}` for "none", which must not be read as one record.
                let none = Value::Map(Default::default());
                if default.as_ref() == Some(&none) {
                    records = records.filter_items(|record| record.equals(none).not());
                }
                let repeat = Repeat::over(env.simplify(records));
                let defaults = default.as_ref().and_then(Value::as_list).unwrap_or_default();
                let members = Members::with_defaults(&repeat.item(), defaults, env);
                items.push(Item { props: self.child(name, members, list.span), when, repeat: Some(repeat) });
            }
        }
    }

    fn is_record(&self, name: &str) -> bool {
        self.field(name).is_some_and(|field| matches!(field.kind, FieldKind::Record | FieldKind::Map))
    }

    fn item(&self, name: &str, record: &Expr, when: Option<Expr>, env: &Env) -> Item {
        Item { props: self.child(name, Members::of(record, env), record.span), when, repeat: None }
    }
}
