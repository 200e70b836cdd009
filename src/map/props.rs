//! The properties of a source resource, as a rule takes them apart.
//!
//! Unread means reported: when a [`Props`] is dropped, each member still in it becomes a finding.

use std::cell::RefCell;
use std::rc::Rc;

use super::json_text::decoded;
use super::mapper::Repeat;
use crate::catalog::{Field, FieldKind};
use crate::collections::IndexMap;
use crate::ir::{Expr, Kind, Op, Resource, ResourceId};
use crate::pass::Env;
use crate::report::{Code, Diagnostic};
use crate::route::Vocabulary;
use crate::source::Span;
use crate::value::Value;

pub type Leftovers = Rc<RefCell<Vec<Diagnostic>>>;
type Fields = &'static IndexMap<String, Field>;

/// A record: a resource's properties, or one nested in them.
pub struct Props {
    members: Members,
    pub span: Span,
    /// The source resource that it is, or is nested in.
    pub owner: ResourceId,
    /// The path to it, with a final dot, for messages.
    prefix: String,
    fields: Option<Fields>,
    target: Vocabulary,
    leftovers: Leftovers,
}

enum Members {
    Nothing,
    Written(IndexMap<String, Expr>),
    Either(Expr, Box<[Members; 2]>),
    /// A value that is given whole, such as a parameter, with the members that its default has.
    Opaque {
        value: Expr,
        taken: Vec<String>,
        seen: Vec<String>,
    },
}

/// One record of a list, or one for each item of a list that is not written out.
pub struct Item {
    pub props: Props,
    pub when: Option<Expr>,
    pub repeat: Option<Repeat>,
}

impl Item {
    /// `record`, as often as this item stands for: as a list, to append to the others.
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

impl Props {
    pub(super) fn new(
        owner: ResourceId,
        resource: &Resource,
        fields: Option<Fields>,
        target: Vocabulary,
        leftovers: Leftovers,
    ) -> Self {
        let members = Members::Written(resource.properties.clone());
        Self { members, span: resource.span, owner, prefix: String::new(), fields, target, leftovers }
    }

    /// The value of a member, unless it is null or absent in every deployment.
    pub fn take(&mut self, name: &str) -> Option<Expr> {
        let value = self.members.take(name)?;
        if self.field(name).is_some_and(|field| field.unattested)
            && !matches!(self.members, Members::Opaque { .. })
        {
            self.report(
                Code::Unconfirmed,
                value.span,
                name,
                "is in no document of the vendor; it is read by its name",
            );
        }
        Some(value)
    }

    pub fn text(&mut self, name: &str) -> Option<Expr> {
        Some(self.take(name)?.apply(Op::ToString))
    }

    pub fn number(&mut self, name: &str) -> Option<Expr> {
        Some(self.take(name)?.apply(Op::ToNumber))
    }

    pub fn flag(&mut self, name: &str) -> Option<Expr> {
        Some(self.take(name)?.apply(Op::ToBool))
    }

    pub fn list(&mut self, name: &str) -> Option<Expr> {
        Some(self.take(name)?.apply(Op::ToList))
    }

    /// A member, with `default` wherever it is not given. That is noted if it never is.
    pub fn take_or(&mut self, name: &str, default: impl Into<Value>) -> Expr {
        let default = default.into();
        match self.take(name) {
            Some(value) => value.or_value(default),
            None => {
                self.report(
                    Code::DefaultWritten,
                    self.span,
                    name,
                    &format!("is not given, so its default {default} is written out"),
                );
                Expr::literal(default, self.span)
            }
        }
    }

    /// A member, with the default that the source's schema has for it.
    pub fn take_or_default(&mut self, name: &str) -> Option<Expr> {
        match self.field(name).and_then(|field| field.default.clone()) {
            Some(default) => Some(self.take_or(name, default)),
            None => self.take(name),
        }
    }

    /// Takes one member of a record that is written out, and leaves the record.
    pub fn take_within(&mut self, record: &str, name: &str) -> Option<Expr> {
        let Members::Written(members) = &mut self.members else { return None };
        let Kind::Map(entries) = &mut members.get_mut(record)?.kind else { return None };
        let position = entries.iter().position(|(key, _)| key.as_str() == Some(name))?;
        Some(entries.remove(position).1)
    }

    /// Gives a member of a record that is written out another value.
    pub fn replace(&mut self, name: &str, value: Expr) {
        if let Members::Written(members) = &mut self.members {
            members.insert(name.to_owned(), value);
        }
    }

    /// Replaces a member that is JSON text by what the text says.
    pub fn decode(&mut self, name: &str, env: &Env) {
        if let Members::Written(members) = &mut self.members
            && let Some(text) = members.get_mut(name)
        {
            *text = decoded(text.take(), env);
        }
    }

    /// Takes a member that changes nothing in the result. `why` completes "it has no effect: ...".
    pub fn inert(&mut self, name: &str, why: &str) {
        if let Some(value) = self.members.take_written(name) {
            self.report(Code::NoEffect, value.span, name, &format!("has no effect: {why}"));
        }
    }

    /// Takes a member that is lost. `why` completes "it is not carried over: ...".
    pub fn lost(&mut self, name: &str, why: &str) {
        if let Some(value) = self.members.take_written(name) {
            self.report(Code::UnmappedProperty, value.span, name, &format!("is not carried over: {why}"));
        }
    }

    /// Takes a member for which the result has something near. `instead` says what.
    pub fn approximate(&mut self, name: &str, instead: &str) {
        if let Some(value) = self.members.take_written(name) {
            self.report(Code::ApproximateValue, value.span, name, &format!("is not kept: {instead}"));
        }
    }

    /// Like [`Self::take`], but a record that is not written out has only the members of its default.
    pub fn take_written(&mut self, name: &str) -> Option<Expr> {
        self.members.take_written(name)
    }

    /// A member of a record that is written out, without taking it.
    pub fn written(&self, name: &str) -> Option<&Expr> {
        let Members::Written(members) = &self.members else { return None };
        members.get(name)
    }

    /// A member that may be given and has not been taken.
    pub fn first_unread(&self) -> Option<&str> {
        self.members.first_unread()
    }

    /// Forgets what is left, for a record whose loss as a whole has been reported.
    pub fn discard(&mut self) {
        self.members = Members::Nothing;
    }

    /// Whether the record is given whole, and has no such member as long as it is at its default.
    pub fn may_only_gain(&self, name: &str) -> bool {
        self.members.may_only_gain(name)
    }

    /// What the source's schema says of a member.
    pub fn field(&self, name: &str) -> Option<&'static Field> {
        self.fields?.get(name)
    }

    /// The condition under which this record is given at all.
    pub fn presence(&self, env: &Env) -> Expr {
        env.tidy(self.members.presence(self.span))
    }

    /// A member that is a record; one with no members if it is not given.
    pub fn nested(&mut self, name: &str, env: &Env) -> Self {
        let value = self.take(name).unwrap_or(Expr::absent(self.span));
        self.child(name, Members::of(&value, env.sample(&value).as_slice(), env), value.span)
    }

    /// The records of a member that is a list of them.
    pub fn items(&mut self, name: &str, env: &Env) -> Vec<Item> {
        let mut items = Vec::new();
        if let Some(list) = self.take(name) {
            self.open_list(name, &list, None, env, &mut items);
        }
        items
    }

    /// A list of records that each hold a `key` and a `value`, as a map.
    pub fn pairs(&mut self, name: &str, key: &str, value: &str, env: &Env) -> Option<Expr> {
        let (list, mut items) = (self.take(name)?, Vec::new());
        self.open_list(name, &list, None, env, &mut items);
        let maps = items.into_iter().filter_map(|mut item| {
            let key = item.props.text(key)?;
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
        maps.reduce(|some, more| some.with(Op::Merge, [more])).map(|map| Expr { span: list.span, ..map })
    }

    fn open_list(&self, name: &str, list: &Expr, when: Option<Expr>, env: &Env, items: &mut Vec<Item>) {
        match &env.resolve(list).kind {
            Kind::Absent | Kind::Scalar(Value::Null) => {}
            Kind::List(parts) | Kind::Call(Op::Append, parts) => {
                for part in parts {
                    let is_record = matches!(env.resolve(list).kind, Kind::List(_))
                        && !matches!(part.kind, Kind::Call(Op::If, _));
                    match is_record {
                        true => items.push(self.item(name, part, when.clone(), env)),
                        false => self.open_list(name, part, when.clone(), env, items),
                    }
                }
            }
            Kind::Call(Op::If, args) => {
                for (branch, test) in args[1..].iter().zip([args[0].clone(), args[0].clone().not()]) {
                    let when = when.iter().fold(test, |test, when| when.clone().and(test));
                    self.open_list(name, branch, Some(env.tidy(when)), env, items);
                }
            }
            // Text is never a record, so it is JSON, however it is put together.
            _ if env.ty(list).is_string() => {
                let list = decoded(list.clone(), env);
                match env.ty(&list).is_string() {
                    true => items.push(self.item(name, &list, when, env)),
                    false => self.open_list(name, &list, when, env, items),
                }
            }
            _ if env.ty(list).is_map() => items.push(self.item(name, list, when, env)),
            // One record that is given whole.
            _ if self
                .field(name)
                .is_some_and(|field| matches!(field.kind, FieldKind::Record | FieldKind::Map)) =>
            {
                let is_given = when.into_iter().fold(list.clone().is_null().not(), Expr::and);
                let when = Some(env.tidy(is_given)).filter(|is_given| is_given.as_bool() != Some(true));
                items.push(self.item(name, list, when, env));
            }
            _ => {
                let repeat =
                    Repeat::over(env.tidy(list.clone().apply(Op::ToList).or_value(Value::List(Vec::new()))));
                let samples = env.sample(list);
                let members = Members::of(
                    &repeat.item(),
                    samples.as_ref().and_then(Value::as_list).unwrap_or_default(),
                    env,
                );
                items.push(Item { props: self.child(name, members, list.span), when, repeat: Some(repeat) });
            }
        }
    }

    fn item(&self, name: &str, record: &Expr, when: Option<Expr>, env: &Env) -> Item {
        let members = Members::of(record, env.sample(record).as_slice(), env);
        Item { props: self.child(name, members, record.span), when, repeat: None }
    }

    fn child(&self, name: &str, members: Members, span: Span) -> Self {
        let (prefix, fields) = (format!("{}{name}.", self.prefix), self.field(name).map(Field::members));
        Self {
            members,
            span,
            owner: self.owner,
            prefix,
            fields,
            target: self.target,
            leftovers: self.leftovers.clone(),
        }
    }

    fn report(&self, code: Code, span: Span, name: &str, predicate: &str) {
        self.leftovers.borrow_mut().push(Diagnostic::new(
            code,
            span,
            format!("`{}{name}` {predicate}", self.prefix),
        ));
    }

    fn report_unread(&self, members: Members) {
        let unread: Vec<_> = match members {
            Members::Nothing => return,
            Members::Either(_, branches) => {
                return branches.into_iter().for_each(|branch| self.report_unread(branch));
            }
            Members::Written(members) => members
                .into_iter()
                .filter(|(_, value)| !value.is_nothing())
                .map(|(name, value)| (name, value.span))
                .collect(),
            Members::Opaque { taken, seen, .. } => {
                let whole = self.prefix.trim_end_matches('.');
                let message = format!(
                    "`{whole}` is not written out, so only these members of it are read: {}",
                    taken.join(", ")
                );
                if self
                    .fields
                    .filter(|fields| !fields.is_empty())
                    .is_none_or(|fields| fields.keys().any(|name| !taken.contains(name)))
                {
                    self.leftovers.borrow_mut().push(Diagnostic::new(
                        Code::ApproximateValue,
                        self.span,
                        message,
                    ));
                }
                seen.into_iter().filter(|name| !taken.contains(name)).map(|name| (name, self.span)).collect()
            }
        };
        for (name, span) in unread {
            let message =
                format!("`{}{name}` is not carried over: no rule takes it to {}", self.prefix, self.target);
            let mut finding = Diagnostic::new(Code::UnmappedProperty, span, message);
            finding.help("if it matters, add it to the result by hand");
            if let Some(fields) = self.fields.filter(|fields| !fields.contains_key(&name)) {
                finding.suggest(&name, fields.keys());
            }
            self.leftovers.borrow_mut().push(finding);
        }
    }
}

impl Drop for Props {
    fn drop(&mut self) {
        let members = std::mem::replace(&mut self.members, Members::Nothing);
        self.report_unread(members);
    }
}

impl Members {
    /// `samples` are what the value is with every parameter at its default.
    fn of(value: &Expr, samples: &[Value], env: &Env) -> Self {
        match &env.resolve(value).kind {
            Kind::Absent | Kind::Scalar(Value::Null) => Self::Nothing,
            Kind::Map(entries) if entries.iter().all(|(key, _)| key.as_scalar().is_some()) => Self::Written(
                entries
                    .iter()
                    .filter_map(|(key, value)| Some((key.as_scalar()?.to_text()?, value.clone())))
                    .collect(),
            ),
            Kind::Call(Op::If, args) => {
                let branch = |branch: &Expr| Self::of(branch, env.sample(branch).as_slice(), env);
                Self::Either(args[0].clone(), Box::new([branch(&args[1]), branch(&args[2])]))
            }
            _ => {
                let keys = |sample: &Value| {
                    if let Value::Map(members) = sample {
                        members.keys().cloned().collect()
                    } else {
                        Vec::new()
                    }
                };
                let value = if matches!(value.kind, Kind::Item(_)) {
                    value.clone()
                } else {
                    value.clone().apply(Op::JsonDecode)
                };
                Self::Opaque { value, taken: Vec::new(), seen: samples.iter().flat_map(keys).collect() }
            }
        }
    }

    fn take(&mut self, name: &str) -> Option<Expr> {
        match self {
            Self::Nothing => None,
            Self::Written(members) => members.shift_remove(name).filter(|value| !value.is_nothing()),
            Self::Either(condition, branches) => match branches.each_mut().map(|branch| branch.take(name)) {
                [None, None] => None,
                taken => {
                    let [then, otherwise] = taken.map(|value| value.unwrap_or(Expr::absent(condition.span)));
                    let span = if then.is_nothing() { otherwise.span } else { then.span };
                    Some(Op::If.call([condition.clone(), then, otherwise], span))
                }
            },
            Self::Opaque { taken, .. } if taken.iter().any(|member| member == name) => None,
            Self::Opaque { value, taken, .. } => {
                taken.push(name.to_owned());
                Some(value.clone().get(name))
            }
        }
    }

    /// Like [`Self::take`], but an opaque record has only the members of its default.
    fn take_written(&mut self, name: &str) -> Option<Expr> {
        if self.may_only_gain(name) { None } else { self.take(name) }
    }

    fn may_only_gain(&self, name: &str) -> bool {
        matches!(self, Self::Opaque { seen, .. } if !seen.iter().any(|member| member == name))
    }

    fn first_unread(&self) -> Option<&str> {
        match self {
            Self::Nothing => None,
            Self::Written(members) => {
                members.iter().find(|(_, value)| !value.is_nothing()).map(|(name, _)| name.as_str())
            }
            Self::Either(_, branches) => branches.iter().find_map(Self::first_unread),
            Self::Opaque { taken, seen, .. } => {
                seen.iter().find(|name| !taken.contains(name)).map(String::as_str)
            }
        }
    }

    fn presence(&self, span: Span) -> Expr {
        match self {
            Self::Nothing => Expr::literal(false, span),
            Self::Written(_) => Expr::literal(true, span),
            Self::Either(condition, branches) => {
                condition.clone().choose(branches[0].presence(span), branches[1].presence(span))
            }
            Self::Opaque { value, .. } => value.clone().is_null().not(),
        }
    }
}
