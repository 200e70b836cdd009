//! A dialect to its own cloud's provider, a type at a time.
//!
//! A rule in `catalog/rules/` is rows that rename and translate properties. Where the shape
//! changes, it also names one of the functions here, which works on the same [`Draft`].

mod aos;
mod attributes;
mod cos;
mod each;
mod module_call;
mod parts;
mod readers;
mod records;
mod ros;
mod rows;
mod values;

use std::sync::Arc;

use super::Way;
use super::engine::mapper::{EmittedResource, Mapper, Repeat};
use super::engine::props::Props;
use crate::catalog::{Catalog, Rule};
use crate::ir::{Expr, Resource, ResourceId};
use crate::report::Code;
use crate::route::Vocabulary;
use values::{MOOT, always_reads};

type Function = fn(Draft, &mut Mapper<'_>);

/// By the name that a rule gives as its `code`.
type Functions = &'static [(&'static str, Function)];

fn function_named(name: &str) -> Option<Function> {
    let mut functions = ros::SERVICES.iter().chain(aos::SERVICES).copied().flatten().chain(cos::FUNCTIONS);
    functions.find(|(known, _)| *known == name).map(|(_, function)| *function)
}

pub struct Direct<'a> {
    pub source: Vocabulary,
    pub catalog: &'a Catalog,
}

impl Way for Direct<'_> {
    fn converts(&self, type_name: &str) -> bool {
        self.catalog.rule(self.source, type_name).is_some_and(|rule| rule.converts())
    }

    fn convert(&self, ids: &[ResourceId], cx: &mut Mapper<'_>) {
        // Whether a host has taken a setting in is known only once the hosts are done.
        let is_setting = |id: &ResourceId| {
            cx.rule(&cx.sources[id].type_name)
                .is_some_and(|rule| rule.code.as_deref() == Some(ros::settings::CODE))
        };
        let (settings, others): (Vec<_>, Vec<_>) = ids.iter().copied().partition(is_setting);
        for id in others.into_iter().chain(settings) {
            let source = &cx.sources[&id];
            let Some(rule) = cx.rule(&source.type_name).filter(|rule| !is_closed(rule, source, cx)) else {
                continue;
            };
            if rule.derived {
                let message = format!(
                    "`{}` is converted by a rule that only matches names in two schemas",
                    source.name
                );
                cx.diagnostics
                    .add(Code::DerivedRule, source.span, message)
                    .help("compare its arguments, and their defaults, with the provider's documentation");
            }
            rows::report_difference(
                &source.name,
                source.span,
                rule.warn.as_deref(),
                rule.note.as_deref(),
                cx,
            );
            let resource = cx.begin(id, rule.to.as_deref().unwrap_or_default(), "");
            let draft = Draft { id, rule: rule.clone(), props: cx.props(id), resource };
            match rule.code.as_deref().and_then(function_named) {
                Some(function) => function(draft, cx),
                None if source.type_name.starts_with("DATASOURCE::") => ros::look_up_by_rows(draft, cx),
                None if !draft.rule.each.is_empty() => each::emit(draft, cx),
                None => _ = draft.filled(cx).emit(cx),
            }
        }
        attributes::warn_of_approximate_reads(cx);
    }
}

/// Whether the resource has a restriction that the provider lacks, and so must not be created.
fn is_closed(rule: &Rule, source: &Resource, cx: &mut Mapper<'_>) -> bool {
    let restriction = restriction(rule, source, cx);
    if let Some((name, why)) = restriction {
        let message =
            format!("`{}` is dropped, as it would be more open without `{name}`: {why}", source.name);
        cx.diagnostics.add(Code::Closed, source.span, message).help("create it by hand");
    }
    restriction.is_some()
}

/// The first such restriction, and why the provider lacks it.
fn restriction<'a>(rule: &'a Rule, source: &'a Resource, cx: &Mapper<'_>) -> Option<(&'a str, &'a str)> {
    source.properties.iter().find_map(|(name, value)| {
        let why = rule.properties.get(name.as_str())?.closes.as_deref()?;
        (!value.is_nothing() && !is_moot(rule, name, value, cx)).then_some((name.as_str(), why))
    })
}

/// Whether a property is, in every deployment, what its row says the provider does anyway.
fn is_moot(rule: &Rule, name: &str, value: &Expr, cx: &Mapper<'_>) -> bool {
    let fixed = rule.properties.get(name).and_then(|row| row.unless.as_ref()?.as_text());
    fixed.is_some_and(|fixed| always_reads(value, &fixed, cx))
}

/// A source resource on its way to its main target resource.
pub struct Draft {
    id: ResourceId,
    rule: Arc<Rule>,
    props: Props,
    resource: Resource,
}

impl Draft {
    /// Applies the rule's rows to the properties that are left.
    fn filled(mut self, cx: &mut Mapper<'_>) -> Self {
        let given = cx.sources[&self.id].properties.iter();
        for (name, _) in given.filter(|(name, value)| is_moot(&self.rule, name, value, cx)) {
            self.props.inert(name, MOOT);
        }
        rows::apply(&self.rule, &mut self.props, &mut self.resource, cx);
        self
    }

    fn emit(self, cx: &mut Mapper<'_>) -> EmittedResource {
        self.emit_first(cx).0
    }

    /// Gives back the properties that are left, for the resources that follow.
    fn emit_first(self, cx: &mut Mapper<'_>) -> (EmittedResource, Props) {
        let made = cx.emit(self.resource);
        attributes::publish(self.id, &self.rule, &made, cx);
        (made, self.props)
    }

    /// Reports that nothing is made of it.
    fn abandon(&mut self, why: &str, cx: &mut Mapper<'_>) {
        self.props.discard();
        let message = format!("`{}` is dropped: {why}", self.resource.name);
        cx.diagnostics.add(Code::DroppedResource, self.resource.span, message).help("create it by hand");
    }

    /// Each of the rule's attributes becomes a list.
    fn emit_repeated(self, repeat: &Repeat, cx: &mut Mapper<'_>) -> EmittedResource {
        let made = cx.emit_repeated(self.resource, repeat);
        for (attribute, target) in &self.rule.attributes {
            cx.publish(self.id, attribute, repeat.collect(made.attribute(target)));
        }
        made
    }
}

#[cfg(test)]
mod tests;
