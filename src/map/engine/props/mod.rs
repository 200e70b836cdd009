//! The properties of a source resource, as a rule takes them apart.
//!
//! Nothing is lost silently: when a [`Props`] is dropped, each member still in it becomes a finding.

mod lists;
mod members;

use std::cell::RefCell;
use std::rc::Rc;

use ecow::EcoString;

use super::json_text::decoded;
use crate::catalog::{Field, Fields};
use crate::ir::{Expr, Kind, Op, Resource, ResourceId};
use crate::pass::Env;
use crate::report::{Code, Diagnostic};
use crate::route::Vocabulary;
use crate::source::Span;
use crate::value::Value;
pub use lists::{Item, as_list};
use members::Members;

/// A finding about a property.
pub struct PropertyFinding {
    pub finding: Diagnostic,
    /// For one that is not carried over: its resource, its value and its default.
    pub lost: Option<(ResourceId, Expr, Option<&'static Value>)>,
}

/// Shared by all [`Props`], so that one can report when it is dropped.
pub type PropertyFindings = Rc<RefCell<Vec<PropertyFinding>>>;

/// The properties of a resource, or the members of a record nested in them.
///
/// A record is *written out* if the template spells its keys, and does not compute it or take it from a
/// parameter.
pub struct Props {
    members: Members,
    pub span: Span,
    /// The source resource that it is, or is nested in.
    pub owner: ResourceId,
    /// The path to it, with a final dot, for messages.
    prefix: String,
    fields: Option<&'static Fields>,
    /// The vocabularies of the source and of the target.
    route: [Vocabulary; 2],
    findings: PropertyFindings,
}

impl Props {
    pub fn new(
        owner: ResourceId,
        resource: &Resource,
        fields: Option<&'static Fields>,
        route: [Vocabulary; 2],
        findings: PropertyFindings,
    ) -> Self {
        let members = Members::Written(resource.properties.clone());
        Self { members, span: resource.span, owner, prefix: String::new(), fields, route, findings }
    }

    /// The value of a member, unless it is null or absent in every deployment.
    pub fn take(&mut self, name: &str) -> Option<Expr> {
        let value = self.members.take(name)?;
        if self.fields.is_some_and(|fields| fields.is_unattested(name))
            && !matches!(self.members, Members::Opaque { .. })
        {
            let predicate = "is not documented by the vendor; its meaning is inferred from its name";
            self.report(Code::Unconfirmed, value.span, name, predicate);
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

    /// A member, with `default` wherever it is not given. If it never is, a note says so.
    pub fn take_or(&mut self, name: &str, default: impl Into<Value>) -> Expr {
        let default = default.into();
        match self.take(name) {
            Some(value) => value.or_value(default),
            None => {
                let predicate = format!("is not given, so its default {default} is written out");
                self.report(Code::DefaultWritten, self.span, name, &predicate);
                Expr::literal(default, self.span)
            }
        }
    }

    /// A member, with the default that the source's schema has for it.
    pub fn take_or_default(&mut self, name: &str) -> Option<Expr> {
        match self.default_of(name).cloned() {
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

    /// Sets a member, if the record is written out.
    pub fn replace(&mut self, name: &str, value: Expr) {
        if let Members::Written(members) = &mut self.members {
            members.insert(name.into(), value);
        }
    }

    /// Parses a member that is JSON text, in place.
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

    /// [`Self::inert`] for several members.
    pub fn all_inert(&mut self, names: &[&str], why: &str) {
        names.iter().for_each(|name| self.inert(name, why));
    }

    /// Takes a member that is lost. `why` completes "it is not carried over: ...".
    pub fn lost(&mut self, name: &str, why: &str) {
        if let Some(value) = self.members.take_written(name) {
            let message = format!("`{}{name}` is not carried over: {why}", self.prefix);
            self.report_lost(Diagnostic::new(Code::UnmappedProperty, value.span, message), name, value);
        }
    }

    /// Takes a member that the result only approximates. `instead` says how.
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

    /// Whether a member is missing in every deployment, or has been taken.
    pub fn lacks(&self, name: &str) -> bool {
        match &self.members {
            Members::Nothing => true,
            Members::Written(members) => !members.contains_key(name),
            Members::Either(..) | Members::Opaque { .. } => false,
        }
    }

    /// A member that may be given and has not been taken.
    pub fn first_unread(&self) -> Option<&str> {
        self.members.first_unread()
    }

    /// Forgets what is left, for a record whose loss as a whole has been reported.
    pub fn discard(&mut self) {
        self.members = Members::Nothing;
    }

    /// Whether the record is not written out, and has the member only if an input differs from its default.
    pub fn lacks_by_default(&self, name: &str) -> bool {
        self.members.lacks_by_default(name)
    }

    /// What the source's schema says of a member.
    pub fn field(&self, name: &str) -> Option<&'static Field> {
        self.fields?.get(name)
    }

    pub fn default_of(&self, name: &str) -> Option<&'static Value> {
        self.fields?.default_of(name)
    }

    /// The condition under which this record is given at all.
    pub fn presence(&self, env: &Env) -> Expr {
        env.simplify(self.members.presence(self.span))
    }

    /// A member that is a record; one with no members if it is not given.
    pub fn nested(&mut self, name: &str, env: &Env) -> Self {
        let value = self.take(name).unwrap_or(Expr::absent(self.span));
        self.child(name, Members::of(&value, env), value.span)
    }

    /// A block of which Terraform takes at most one; one with no members if it is not given.
    pub fn block(&mut self, name: &str, env: &Env) -> Self {
        let value = self.take(name).map_or(Expr::absent(self.span), |blocks| lists::first_block(blocks, env));
        self.child(name, Members::of(&value, env), value.span)
    }

    /// The names of the members that are left, if the record is written out.
    pub fn written_names(&self) -> Vec<EcoString> {
        let Members::Written(members) = &self.members else { return Vec::new() };
        members.keys().cloned().collect()
    }

    fn child(&self, name: &str, members: Members, span: Span) -> Self {
        let (prefix, fields) = (format!("{}{name}.", self.prefix), self.field(name).map(Field::members));
        Self { members, span, prefix, fields, findings: self.findings.clone(), ..*self }
    }

    fn report(&self, code: Code, span: Span, name: &str, predicate: &str) {
        let message = format!("`{}{name}` {predicate}", self.prefix);
        self.findings
            .borrow_mut()
            .push(PropertyFinding { finding: Diagnostic::new(code, span, message), lost: None });
    }

    /// Whether an argument of a provider only steers that, or has the value that it has anyway. If so, adds a note.
    fn is_idle(&self, name: &str, value: &Expr) -> bool {
        let Vocabulary::Provider(cloud) = self.route[0] else { return false };
        let steering = cloud.values("steering_arguments").and_then(|names| names.get(name)?.as_str());
        let is_usual = |value: Value| {
            let blanks = [Value::from(""), Value::List(Vec::new()), Value::Map(Default::default())];
            match self.default_of(name) {
                Some(default) => {
                    *default == value || value.to_text().is_some() && default.to_text() == value.to_text()
                }
                None => blanks.contains(&value),
            }
        };
        let why = steering.or(value.to_value().is_some_and(is_usual).then_some("it has that value anyway"));
        why.inspect(|why| self.report(Code::NoEffect, value.span, name, &format!("has no effect: {why}")))
            .is_some()
    }

    fn report_unread(&self, members: Members) {
        let unread: Vec<_> = match members {
            Members::Nothing => return,
            Members::Either(_, branches) => {
                return branches.into_iter().for_each(|branch| self.report_unread(branch));
            }
            Members::Written(members) => members
                .into_iter()
                .filter(|(name, value)| !value.is_nothing() && !self.is_idle(name, value))
                .map(|(name, value)| (name.into(), value))
                .collect(),
            Members::Opaque { value, taken, seen } => {
                let whole = self.prefix.trim_end_matches('.');
                let message = format!(
                    "`{whole}` is not written out, so only these members of it are read: {}",
                    taken.join(", ")
                );
                let listed = self.fields.filter(|fields| !fields.is_empty());
                if listed.is_none_or(|fields| fields.keys().any(|name| !taken.contains(name))) {
                    let finding = Diagnostic::new(Code::ApproximateValue, self.span, message);
                    self.findings.borrow_mut().push(PropertyFinding { finding, lost: None });
                }
                seen.into_iter()
                    .filter(|name| !taken.contains(name))
                    .map(|name| (name.clone(), value.clone().get(name)))
                    .collect()
            }
        };
        for (name, value) in unread {
            let message =
                format!("`{}{name}` is not carried over: no rule takes it to {}", self.prefix, self.route[1]);
            let mut finding = Diagnostic::new(Code::UnmappedProperty, value.span, message);
            finding.help("if it matters, add it to the result by hand");
            if let Some(fields) = self.fields.filter(|fields| !fields.contains_key(&name)) {
                finding.suggest(&name, fields.keys());
            }
            self.report_lost(finding, &name, value);
        }
    }

    fn report_lost(&self, finding: Diagnostic, name: &str, value: Expr) {
        self.findings
            .borrow_mut()
            .push(PropertyFinding { finding, lost: Some((self.owner, value, self.default_of(name))) });
    }
}

impl Drop for Props {
    fn drop(&mut self) {
        let members = std::mem::replace(&mut self.members, Members::Nothing);
        self.report_unread(members);
    }
}
