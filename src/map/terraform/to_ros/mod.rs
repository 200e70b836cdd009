//! From alicloud to ROS, by the direct rules in reverse.
//!
//! A rule's rows are enough for most types. The catalog's `inverses` table chooses among several rules for one
//! type, and adds the rows that a rule leaves to its code. What differs in structure is in [`services`].

mod draft;
mod random;
mod rows;
mod services;

use std::sync::Arc;

use serde::Deserialize;

use crate::catalog::Rule;
use crate::collections::{HashMap, IndexMap};
use crate::ir::{Expr, Kind, Reference, Resource, ResourceId, Stack};
use crate::pass::Env;
use crate::report::{Code, Diagnostic, Diagnostics};
use crate::route::{Cloud, Vocabulary};
use crate::source::{SourceMap, Span};
use crate::value::Value;
use draft::Draft;

const ALICLOUD: Vocabulary = Vocabulary::Provider(Cloud::Alibaba);

/// A row of the `inverses` table.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Inverse {
    /// The ROS types to choose from. The first is taken whose rule fixes no argument at another value.
    to: Vec<String>,
    /// The property for each argument, by dotted paths. These come before the rule's rows.
    arguments: IndexMap<String, String>,
    /// What the API does where an argument is not given.
    defaults: IndexMap<String, Value>,
    /// The value at which an argument asks for nothing that ROS does not do anyway.
    neutral: IndexMap<String, Value>,
    /// Likewise, for an argument whose other values restrict access. With those the resource is dropped.
    closes: IndexMap<String, Value>,
    /// Properties with a fixed value.
    set: IndexMap<String, Value>,
    /// ROS's attribute for each of the provider's, as a path.
    attributes: IndexMap<String, String>,
}

impl Inverse {
    fn of(type_name: &str) -> Option<Self> {
        Cloud::Alibaba.values("inverses")?.get(type_name)?.decode()
    }
}

/// The source's names for the types and properties of ROS, by the span of each resource.
#[derive(Default)]
pub struct Spellings(HashMap<Span, Vec<(String, String)>>);

impl Spellings {
    /// Makes a finding speak of what the user wrote.
    pub fn restore(&self, finding: &mut Diagnostic, map: &SourceMap) {
        for (ros, own) in map.ancestry(finding.span).find_map(|span| self.0.get(&span)).into_iter().flatten()
        {
            finding.message = finding.message.replace(&format!("`{ros}`"), &format!("`{own}`"));
        }
    }
}

/// The ROS type that a resource of the provider becomes.
pub fn ros_type(resource: &Resource) -> Option<String> {
    let Inverse { to: stated, arguments, .. } = Inverse::of(&resource.type_name).unwrap_or_default();
    let is_stated = !stated.is_empty();
    // A rule may emit another provider's type to imitate ROS, which says nothing of that type.
    let is_own = resource.type_name.trim_start_matches(Resource::DATA).starts_with(Cloud::Alibaba.provider());
    let by_rules = Vocabulary::Ros.rules_for(&resource.type_name).iter().filter(|_| is_own);
    let candidates = if is_stated { stated } else { by_rules.cloned().collect() };
    let fits = |rule: &Arc<Rule>| {
        let has_row = |argument: &str| {
            arguments.contains_key(argument)
                || rule.properties.values().any(|row| row.to.as_deref() == Some(argument))
        };
        let differs = |argument: &str, fixed: &Value| {
            resource.get(argument).and_then(|own| own.to_value()).is_some_and(|own| own != *fixed)
        };
        // Without one of its filters, a look-up would find something else.
        let is_look_up = !is_stated && resource.type_name.starts_with(Resource::DATA);
        let keeps_filters = !is_look_up || resource.properties.keys().all(|argument| has_row(argument));
        keeps_filters
            && (candidates.len() == 1
                || rule.set.iter().all(|(argument, fixed)| has_row(argument) || !differs(argument, fixed)))
    };
    candidates.iter().find(|name| Vocabulary::Ros.rule(name).is_none_or(fits)).cloned()
}

pub fn convert(stack: &mut Stack, target: Vocabulary, diagnostics: &mut Diagnostics) -> Spellings {
    let is_alicloud = stack.vocabulary == ALICLOUD;
    if !is_alicloud && target != Vocabulary::Ros {
        return Spellings::default();
    }
    if is_alicloud {
        services::merge_settings(stack);
    }
    if target == Vocabulary::Ros {
        random::replace_uuid(stack, diagnostics);
    }
    let (env, mut spellings, mut assertions) = (Env::new(stack), Spellings::default(), Vec::new());
    let (mut attributes, mut converted, mut closed) = (HashMap::default(), Vec::new(), Vec::new());
    for (id, source) in
        stack.resources.iter().filter(|(_, source)| !super::is_neutral(&source.type_name, target))
    {
        let is_glue = random::TYPES.contains(&source.type_name.as_str());
        let Some(type_name) =
            ros_type(source).filter(|_| if is_glue { target == Vocabulary::Ros } else { is_alicloud })
        else {
            continue;
        };
        let mut draft = Draft::new(*id, source, type_name, stack, &env, target, diagnostics);
        services::pass_on(&mut draft);
        if let Some(argument) = draft.restriction() {
            let message =
                format!("`{}` is dropped, as it would be more open without `{argument}`", source.name);
            closed.push((*id, Diagnostic::new(Code::Closed, source.span, message)));
            continue;
        }
        random::adjust(&mut draft);
        services::adjust(&mut draft);
        rows::apply(&mut draft);
        services::add_network(&mut draft);
        let (resources, names, inverse) = draft.finish(&mut assertions);
        spellings.0.entry(source.span).or_default().extend(names);
        attributes.insert(*id, (resources[0].1.type_name.clone(), inverse.attributes));
        converted.extend(resources);
    }
    stack.resources.extend(converted);
    stack.assertions.extend(assertions);
    if is_alicloud {
        stack.vocabulary = Vocabulary::Ros;
    }
    for expr in stack.exprs_mut() {
        expr.rewrite(&mut |node| {
            if let Kind::Attribute(read) = &node.kind
                && let Some((type_name, stated)) = attributes.get(&read.resource)
                && let Some(path) = ros_attribute(&read.attribute, type_name, stated)
            {
                let value = read_path(read, &path, env.resource(read.resource).count.is_some(), node.span);
                *node = services::attribute(type_name, &read.attribute, value);
            }
        });
    }
    crate::pass::prune::remove_resources(stack, closed, diagnostics);
    spellings
}

/// ROS's path for an attribute of the provider.
fn ros_attribute(name: &str, type_name: &str, stated: &IndexMap<String, String>) -> Option<String> {
    let rule = Vocabulary::Ros.rule(type_name);
    let columns = rule
        .into_iter()
        .flat_map(|rule| &rule.results.columns)
        .filter(|(_, member)| name == "ids" && *member == "id");
    let by_rule = rule.into_iter().flat_map(|rule| &rule.attributes).filter(|(_, own)| *own == name);
    // A bare reference reads best, and every reader knows it. For a look-up it is not documented as well.
    let by_rule = by_rule.map(|(ros, _)| ros).min_by_key(|ros| *ros != Reference::IDENTITY);
    let by_column = columns.map(|(ros, _)| ros).find(|ros| *ros != Reference::IDENTITY);
    let by_name = || {
        Vocabulary::Ros
            .schema(type_name)?
            .attributes
            .keys()
            .find(|ros| ros.eq_ignore_ascii_case(&name.replace('_', "")) && ros.as_str() != name)
    };
    stated.get(name).or(by_rule).or(by_column).or_else(by_name).cloned()
}

fn read_path(read: &Reference, path: &str, is_counted: bool, span: Span) -> Expr {
    let (name, position) =
        path.split_once('.').map_or((path, None), |(name, step)| (name, step.parse::<i64>().ok()));
    let whole = Expr::attribute(read.resource, name, read.copy.clone(), span);
    match position {
        Some(position) if is_counted && read.copy.is_none() => whole.map_items(|one| one.index(position)),
        Some(position) => whole.index(position),
        None => whole,
    }
}

/// A resource with its id.
type Entry = (ResourceId, Resource);
