//! Reading and editing a manifest, any part of which may be conditional.

use heck::ToUpperCamelCase;

use crate::ir::{Expr, Kind, Op, Shape, Type};
use crate::pass::Env;
use crate::source::Span;

/// The kind of object that a type of the provider manages.
pub fn kind_of(type_name: &str) -> String {
    let name = type_name.trim_start_matches("kubernetes_");
    name.trim_end_matches("_v1").trim_end_matches("_v2").to_upper_camel_case()
}

/// A map that is written out.
pub struct Record<'a> {
    members: &'a mut Vec<(Expr, Expr)>,
    pub span: Span,
}

impl Record<'_> {
    fn position(&self, key: &str) -> Option<usize> {
        self.members.iter().position(|(name, _)| name.as_str() == Some(key))
    }

    /// The value at a dotted path, unless it is never given.
    pub fn get(&self, path: &str) -> Option<Expr> {
        let mut steps = path.split('.');
        let first = self.members[self.position(steps.next()?)?].1.clone();
        Some(steps.fold(first, member)).filter(|value| !value.is_nothing())
    }

    pub fn take(&mut self, key: &str) -> Option<Expr> {
        Some(self.members.remove(self.position(key)?).1).filter(|value| !value.is_nothing())
    }

    pub fn set(&mut self, key: &str, value: Expr) {
        match self.position(key) {
            Some(position) => self.members[position].1 = value,
            None => self.members.push((value.constant(key), value)),
        }
    }

    /// Gives `key` this value wherever it has none. Returns whether there is such a case.
    pub fn default(&mut self, key: &str, value: Expr) -> bool {
        let mut is_used = false;
        let filled = self.get(key).unwrap_or(Expr::absent(self.span)).map_branches(&mut |branch| {
            is_used |= branch.is_nothing();
            if branch.is_nothing() { value.clone() } else { branch }
        });
        self.set(key, filled);
        is_used
    }

    pub fn rename(&mut self, old: &str, new: &str) {
        if let Some(value) = self.take(old) {
            self.default(new, value);
        }
    }

    /// Edits each record at a dotted path, which steps through lists. The empty path is this record.
    pub fn each(&mut self, path: &str, edit: &mut dyn FnMut(Record<'_>)) {
        if path.is_empty() {
            return edit(Record { members: self.members, span: self.span });
        }
        let (first, rest) = path.split_once('.').unwrap_or((path, ""));
        if let Some(position) = self.position(first) {
            each_record(&mut self.members[position].1, rest, edit);
        }
    }
}

/// Like [`Record::each`], from a value.
pub fn each_record(value: &mut Expr, path: &str, edit: &mut dyn FnMut(Record<'_>)) {
    match &mut value.kind {
        Kind::Map(members) => Record { members, span: value.span }.each(path, edit),
        Kind::List(items) => items.iter_mut().for_each(|item| each_record(item, path, edit)),
        Kind::Call(Op::If, args) => args[1..].iter_mut().for_each(|branch| each_record(branch, path, edit)),
        Kind::For(each) => each_record(&mut each.body, path, edit),
        _ => {}
    }
}

/// A member of a record that is written out; absent where there is none.
pub fn member(record: Expr, key: &str) -> Expr {
    record.map_branches(&mut |branch| {
        let members = if let Kind::Map(members) = branch.kind { members } else { Vec::new() };
        let found = members.into_iter().find(|(name, _)| name.as_str() == Some(key));
        found.map_or(Expr::absent(branch.span), |(_, value)| value)
    })
}

/// Rewrites each computed record as a map of its members, as far as its type lists them.
pub fn spelled_out(mut value: Expr, env: &Env) -> Expr {
    let parts: Vec<_> = match &mut value.kind {
        Kind::Map(members) => members.iter_mut().map(|(_, member)| member).collect(),
        Kind::List(items) => items.iter_mut().collect(),
        Kind::Call(Op::If, args) => args[1..].iter_mut().collect(),
        _ => return by_type(&env.ty(&value), value),
    };
    parts.into_iter().for_each(|part| *part = spelled_out(part.take(), env));
    value
}

fn by_type(ty: &Type, value: Expr) -> Expr {
    match &ty.shape {
        Shape::Record(members) => {
            let members =
                members.iter().map(|(key, ty)| (key, by_type(ty, value.clone().index(key.as_str()))));
            Expr::record(members, value.span)
        }
        Shape::List(item) if matches!(item.shape, Shape::Record(_)) => {
            value.map_items(|one| by_type(item, one))
        }
        _ => value,
    }
}
