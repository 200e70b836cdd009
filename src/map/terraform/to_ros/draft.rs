//! A resource of the provider while it is rewritten for ROS.

use std::sync::Arc;

use super::{ALICLOUD, Entry, Inverse};
use crate::catalog::{Rule, Schema};
use crate::ir::Assertion;
use crate::ir::{Expr, Kind, Reference, Resource, ResourceId, Stack};
use crate::map::engine::props::{PropertyFinding, PropertyFindings, Props};
use crate::map::engine::unused_inputs::{check, is_off, refuse};
use crate::pass::Env;
use crate::report::{Code, Diagnostics};
use crate::route::Target;
use crate::route::Vocabulary;
use crate::value::Value;

pub struct Draft<'a> {
    pub id: ResourceId,
    pub source: &'a Resource,
    /// The arguments that are left.
    pub props: Props,
    pub resource: Resource,
    pub inverse: Inverse,
    /// Whether the `inverses` table has the type.
    pub is_stated: bool,
    /// Each property with its argument.
    pub names: Vec<(String, String)>,
    pub stack: &'a Stack,
    pub env: &'a Env,
    pub target: Vocabulary,
    pub diagnostics: &'a mut Diagnostics,
    parts: Vec<Entry>,
    findings: PropertyFindings,
}

impl<'a> Draft<'a> {
    pub fn new(
        id: ResourceId,
        source: &'a Resource,
        type_name: String,
        stack: &'a Stack,
        env: &'a Env,
        target: Vocabulary,
        diagnostics: &'a mut Diagnostics,
    ) -> Self {
        let (findings, inverse) = (PropertyFindings::default(), Inverse::of(&source.type_name));
        let fields = ALICLOUD.schema(&source.type_name).map(|schema| &schema.properties);
        let props = Props::new(id, source, fields, [stack.vocabulary, target], findings.clone());
        let resource =
            Resource { type_name: type_name.into(), properties: Default::default(), ..source.clone() };
        let (is_stated, inverse, names, parts) =
            (inverse.is_some(), inverse.unwrap_or_default(), Vec::new(), Vec::new());
        Self {
            id,
            source,
            props,
            resource,
            inverse,
            is_stated,
            names,
            stack,
            env,
            target,
            diagnostics,
            parts,
            findings,
        }
    }

    pub fn rule(&self) -> Option<&'static Arc<Rule>> {
        Vocabulary::Ros.rule(&self.resource.type_name)
    }

    pub fn schema(&self) -> Option<&'static Schema> {
        Vocabulary::Ros.schema(&self.resource.type_name)
    }

    /// Whether `value` is null or `neutral` in every deployment.
    pub fn is_always(&self, value: &Expr, neutral: &Value) -> bool {
        let is_same = |own: &Value| {
            own.is_null() || own == neutral || own.as_text().is_some() && own.as_text() == neutral.as_text()
        };
        let possible = self
            .env
            .constant(value)
            .map(|constant| vec![constant])
            .or_else(|| self.env.possible_values(value));
        possible.is_some_and(|all| all.iter().all(is_same))
    }

    /// An argument that restricts access in a way that ROS lacks. The others are then discarded.
    pub fn restriction(&mut self) -> Option<String> {
        let restricts = |name: &&String| {
            self.props.written(name).is_some_and(|value| {
                !self.is_always(value, &self.inverse.closes[*name])
                    && self.env.eval_with_defaults(value) != Some(Value::Null)
            })
        };
        let found = self.inverse.closes.keys().find(restricts).cloned();
        found.inspect(|_| self.props.discard())
    }

    /// Sets the property at a dotted path, unless it is set already.
    pub fn set(&mut self, path: &str, value: impl Into<Option<Expr>>) {
        let Some(value) = value.into() else { return };
        let (name, rest) = path.split_once('.').map_or((path, None), |(name, rest)| (name, Some(rest)));
        match (self.resource.properties.get_mut(name), rest) {
            (None, None) => self.resource.set(name, value),
            (None, Some(rest)) => self.resource.set(name, nested(rest, value)),
            (Some(record), Some(rest)) => set_member(record, rest, value),
            (Some(_), None) => {}
        }
    }

    /// Takes an argument that is to become `property`.
    pub fn take_for(&mut self, argument: &str, property: &str) -> Option<Expr> {
        self.names.push((property.to_owned(), argument.to_owned()));
        self.props.take(argument)
    }

    /// A reference to the resource's own copy.
    pub fn own_id(&self) -> Expr {
        let span = self.source.span;
        Expr::attribute(
            self.id,
            Reference::IDENTITY,
            self.source.count.as_ref().map(|_| Kind::CopyIndex.at(span)),
            span,
        )
    }

    /// Adds a further resource for each copy of this one, and gives its id.
    pub fn add_part<const N: usize>(
        &mut self,
        role: &str,
        type_name: &str,
        when: Expr,
        properties: [(&str, Expr); N],
    ) -> ResourceId {
        let Resource { name, span, condition, count, .. } = self.source;
        let mut part = Resource {
            condition: condition.clone(),
            count: count.clone(),
            ..Resource::new(format!("{name}_{role}"), type_name, *span)
        };
        let when = self.env.simplify(when);
        if when.as_bool() != Some(true) && !when.reads_copy_index() && self.env.resources_in(&when).is_empty()
        {
            part.require(when);
        }
        part.home.clone_from(&self.source.home);
        part.origin = self.source.origin.or(Some(self.id));
        properties.into_iter().for_each(|(name, value)| part.set(name, value));
        let id = ResourceId::fresh();
        self.parts.push((id, part));
        id
    }

    /// The resource and its parts, the source's names for their types and properties, and the table's row.
    pub fn finish(mut self, assertions: &mut Vec<Assertion>) -> (Vec<Entry>, Vec<(String, String)>, Inverse) {
        let rule = self.rule();
        if !self.is_stated && rule.is_some_and(|rule| rule.derived) {
            let message = format!(
                "`{}` is converted by a rule that only matches names in two schemas",
                self.source.name
            );
            self.diagnostics
                .add(Code::DerivedRule, self.source.span, message)
                .help("compare its properties, and their defaults, with ROS's documentation");
        } else if !self.is_stated && rule.is_some_and(|rule| rule.code.is_some()) {
            let message = format!("`{}` is converted by the names of its arguments alone", self.source.name);
            self.diagnostics
                .add(Code::Unconfirmed, self.source.span, message)
                .help("compare its properties, and their defaults, with ROS's documentation");
        }
        self.names.push((self.resource.type_name.to_string(), self.source.type_name.to_string()));
        drop(self.props);
        for PropertyFinding { finding, lost } in self.findings.take() {
            let check = |(_, value, default)| {
                check(is_off(&value, default, self.env), self.source, &finding.message, self.stack, self.env)
            };
            match lost.filter(|_| self.target.language() == Target::Terraform).and_then(check) {
                Some(assertion) => refuse(assertion, &finding.message, assertions, self.diagnostics),
                None => _ = self.diagnostics.push(finding),
            }
        }
        ([(self.id, self.resource)].into_iter().chain(self.parts).collect(), self.names, self.inverse)
    }
}

pub fn nested(path: &str, value: Expr) -> Expr {
    path.rsplit('.').fold(value, |value, name| Expr::record([(name, value.clone())], value.span))
}

pub fn set_member(record: &mut Expr, path: &str, value: Expr) {
    let Kind::Map(members) = &mut record.kind else { return };
    let (name, rest) = path.split_once('.').map_or((path, None), |(name, rest)| (name, Some(rest)));
    match (members.iter_mut().find(|(key, _)| key.as_str() == Some(name)), rest) {
        (None, _) => members
            .push((value.constant(name), rest.iter().fold(value.clone(), |value, rest| nested(rest, value)))),
        (Some((_, inner)), Some(rest)) => set_member(inner, rest, value),
        (Some(_), None) => {}
    }
}
