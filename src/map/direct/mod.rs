//! Direct mapping: from a dialect to its own cloud's Terraform provider, one resource at a time.
//!
//! A rule in `catalog/rules/` consists of rows that rename and translate properties. Where rows are not
//! enough, its `code` names a [`Function`] here, which works on the same [`Draft`].

mod aos;
mod attributes;
mod children;
mod cos;
mod kubernetes;
mod lists;
mod module_call;
mod parts;
mod prelude;
mod readers;
mod records;
mod ros;
mod rows;
mod values;

use std::sync::Arc;

pub use ros::publish_results;

use super::Strategy;
use super::engine::merge::credit;
use super::engine::{EmittedResource, Mapper, Props, Repeat};
use crate::catalog::{Catalog, Rule};
use crate::ir::{Expr, Resource, ResourceId, Stack};
use crate::report::{Code, Diagnostics};
use crate::route::Vocabulary;
use values::{SAME_WITHOUT_IT, is_always};

/// The code of a rule.
#[derive(Clone, Copy)]
enum Function {
    /// Edits the draft once the rows have filled it. The draft is then emitted.
    Adjust(fn(&mut Draft, &mut Mapper<'_>)),
    /// Takes the draft once the rows have filled it, and emits it and any further resources.
    Emit(fn(Draft, &mut Mapper<'_>)),
    /// Takes the empty draft, and calls [`Draft::filled`] itself.
    Custom(fn(Draft, &mut Mapper<'_>)),
}

/// The functions of one file, by the name that a rule gives as its `code`. Users' rules may use these names
/// too.
type Functions = &'static [(&'static str, Function)];

fn function_named(name: &str) -> Option<Function> {
    let files = [ros::SERVICES, aos::SERVICES, cos::SERVICES, &[children::FUNCTIONS]];
    let mut functions = files.into_iter().flatten().copied().flatten();
    functions.find(|(known, _)| *known == name).map(|(_, function)| *function)
}

/// The way of mapping that follows the catalog's rules.
pub struct Direct<'a> {
    pub source: Vocabulary,
    pub catalog: &'a Catalog,
}

impl Strategy for Direct<'_> {
    fn converts(&self, type_name: &str) -> bool {
        self.catalog.rule(self.source, type_name).is_some_and(|rule| rule.converts())
    }

    fn refusal(&self, id: ResourceId, cx: &Mapper<'_>) -> Option<&'static str> {
        ros::joins::refusal(id, cx)
    }

    fn prepare(&self, stack: &mut Stack, diagnostics: &mut Diagnostics) {
        if self.source == Vocabulary::Aos {
            aos::batch::expand(stack, diagnostics);
        }
    }

    fn convert(&self, ids: &[ResourceId], cx: &mut Mapper<'_>) {
        // Whether a child was merged into its parent is known only once the parents are done.
        let is_child = |id: &ResourceId| {
            let rule = cx.rule(&cx.sources[id].type_name);
            rule.is_some_and(|rule| {
                children::is_only_merged(rule) || rule.code.as_deref() == Some(aos::batch::CODE)
            })
        };
        let (children, others): (Vec<_>, Vec<_>) = ids.iter().copied().partition(is_child);
        others.into_iter().chain(children).for_each(|id| convert(id, cx));
        attributes::warn_of_approximate_reads(cx);
    }
}

fn convert(id: ResourceId, cx: &mut Mapper<'_>) {
    let source @ Resource { name, type_name, span, .. } = &cx.sources[&id];
    let Some(rule) = cx.rule(type_name) else { return };
    if let Some((property, why)) = restriction(rule, source, cx) {
        let message = format!("`{name}` is dropped, as it would be more open without `{property}`: {why}");
        cx.diagnostics.add(Code::Closed, *span, message).help("create it by hand");
        return;
    }
    if rule.derived {
        let message = format!("`{name}` is converted by a rule that only matches names in two schemas");
        let help = "compare its arguments, and their defaults, with the provider's documentation";
        cx.diagnostics.add(Code::DerivedRule, *span, message).help(help);
    }
    rows::report_remarks(name, *span, &rule.warn, &rule.note, cx);
    let resource = cx.begin(id, rule.to.as_deref().unwrap_or_default(), "");
    let draft = Draft { id, rule: rule.clone(), props: cx.props(id), resource, children: Vec::new() };
    let function = match rule.code.as_deref().and_then(function_named) {
        Some(function) => function,
        None if type_name.starts_with("DATASOURCE::") => Function::Adjust(ros::look_up_by_rows),
        None if !rule.each.is_empty() => Function::Emit(lists::emit_items),
        None => Function::Adjust(|_, _| {}),
    };
    match function {
        Function::Adjust(adjust) => {
            let mut draft = draft.filled(cx);
            adjust(&mut draft, cx);
            draft.emit(cx);
        }
        Function::Emit(emit) => emit(draft.filled(cx), cx),
        Function::Custom(custom) => custom(draft, cx),
    }
}

/// The first property that restricts access and that the provider lacks, with the reason.
fn restriction<'a>(rule: &'a Rule, source: &'a Resource, cx: &Mapper<'_>) -> Option<(&'a str, &'a str)> {
    source.properties.iter().find_map(|(name, value)| {
        let why = rule.properties.get(name.as_str())?.closes.as_deref()?;
        (!value.is_nothing() && !is_redundant(rule, name, value, cx)).then_some((name.as_str(), why))
    })
}

/// Whether a property is, in every deployment, what its row says the provider does anyway.
fn is_redundant(rule: &Rule, name: &str, value: &Expr, cx: &Mapper<'_>) -> bool {
    let fixed = rule.properties.get(name).and_then(|row| row.unless.as_ref()?.as_text());
    fixed.is_some_and(|fixed| is_always(value, &fixed, cx))
}

/// The main resource of the result for a source resource, while a rule builds it.
pub struct Draft {
    id: ResourceId,
    rule: Arc<Rule>,
    props: Props,
    resource: Resource,
    /// The source resources that have been merged into it.
    children: Vec<ResourceId>,
}

impl Draft {
    /// Applies the rule's rows to the properties that are left.
    fn filled(mut self, cx: &mut Mapper<'_>) -> Self {
        let given = cx.sources[&self.id].properties.iter();
        for (name, _) in given.filter(|(name, value)| is_redundant(&self.rule, name, value, cx)) {
            self.props.inert(name, SAME_WITHOUT_IT);
        }
        rows::apply(&self.rule, &mut self.props, &mut self.resource, cx);
        self
    }

    /// Emits the resource and its rule's `parts`, and publishes its rule's `attributes`.
    fn emit(self, cx: &mut Mapper<'_>) -> EmittedResource {
        self.emit_first(cx).0
    }

    /// Like [`Self::emit`], and also returns the properties that are left, for further resources.
    fn emit_first(mut self, cx: &mut Mapper<'_>) -> (EmittedResource, Props) {
        let emitted = cx.emit(self.resource);
        self.children.iter().for_each(|child| credit(*child, &[emitted.id], cx));
        attributes::publish(self.id, &self.rule, &emitted, cx);
        for (list, part) in &self.rule.parts {
            lists::emit_parts(&emitted, list, part, &mut self.props, cx);
        }
        (emitted, self.props)
    }

    /// Emits the resource for the deployments in which `condition` holds.
    fn emit_if(mut self, condition: Expr, cx: &mut Mapper<'_>) {
        if parts::restrict(&mut self.resource, condition, cx) {
            self.emit(cx);
        }
    }

    /// Reports that the resource is dropped.
    fn abandon(&mut self, why: &str, cx: &mut Mapper<'_>) {
        self.props.discard();
        let message = format!("`{}` is dropped: {why}", self.resource.name);
        cx.diagnostics.add(Code::DroppedResource, self.resource.span, message).help("create it by hand");
    }

    /// Emits a resource for each item of `repeat`. Each of the rule's attributes becomes a list.
    fn emit_repeated(self, repeat: &Repeat, cx: &mut Mapper<'_>) -> EmittedResource {
        let emitted = cx.emit_repeated(self.resource, repeat);
        for (attribute, target) in &self.rule.attributes {
            cx.publish(self.id, attribute, repeat.collect(emitted.attribute(target)));
        }
        emitted
    }
}

#[cfg(test)]
mod tests;
