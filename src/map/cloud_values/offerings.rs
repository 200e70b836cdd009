//! Parameters that choose among the instance types, images, zones or disk types of the source's cloud.

use super::kinds;
use super::relabel::{self, Labels, Subject, Subjects};
use crate::collections::{HashMap, IndexMap, IndexSet};
use crate::ir::{Constraint, Kind, Limit, Stack};
use crate::map::model::{Use, Uses};
use crate::pass::Env;
use crate::report::{Code, Diagnostics};
use crate::route::{Target, Vocabulary};
use crate::value::Value;

/// More would make too many look-ups to read.
const MOST_SIZES: usize = 8;

/// Gives each allowed value of such a parameter a cloud-neutral label, such as `2c8g`.
pub(super) fn relabel(stack: &mut Stack, target: Vocabulary, diagnostics: &mut Diagnostics) {
    let uses = Uses::in_stack(stack, &Env::without_resources(stack));
    limit_to_named_values(stack, &uses);
    let (cloud, env) = (stack.vocabulary.cloud(), Env::without_resources(stack));
    let mut subjects = Subjects::default();
    for (&id, parameter) in &mut stack.parameters {
        let values = env.possible_values(&Kind::Parameter(id).at(parameter.span)).unwrap_or_default();
        let texts = values.iter().filter_map(Value::as_str).filter(|text| !text.is_empty());
        let Some(options) =
            texts.map(|text| Some((text, kinds::label(text, cloud)?))).collect::<Option<Vec<_>>>()
        else {
            continue;
        };
        let is_size =
            |(_, (kind, label)): &(_, (_, String))| *kind == kinds::Kind::Machine && label.ends_with('g');
        let offers_sizes = target.language() == Target::Terraform
            && uses.of(id) == Use::Passed
            && (2..=MOST_SIZES).contains(&options.len())
            && options.iter().all(is_size);
        if options.is_empty() || uses.of(id) < Use::Inspected && !offers_sizes {
            continue;
        }
        let mut alike: HashMap<_, IndexSet<_>> = HashMap::default();
        options.iter().for_each(|(old, (_, label))| _ = alike.entry(label).or_default().insert(*old));
        let label = |(old, (_, label)): &(&str, (_, String))| match alike[label].get_index_of(old) {
            Some(position) if alike[label].len() > 1 => {
                (old.to_string(), format!("{label}-{}", position + 1))
            }
            _ => (old.to_string(), label.clone()),
        };
        let labels: Labels = options.iter().map(label).collect();
        let renamed: Vec<_> = labels.iter().map(|(old, new)| format!("`{new}` for `{old}`")).collect();
        let message = format!("`{}` now takes only {}", parameter.name, renamed.join(", "));
        diagnostics.add(Code::Equivalent, parameter.span, message);
        let noun = options[0].1.0.noun();
        relabel::redeclare(parameter, &labels, format!("Chooses the {noun}."));
        subjects.insert(Subject::Parameter(id), labels);
    }
    relabel::rewrite(stack, &subjects, true);
}

/// Limits a parameter that is compared but has no allowed values to the values that the template names.
fn limit_to_named_values(stack: &mut Stack, uses: &Uses) {
    let cloud = stack.vocabulary.cloud();
    let kind_of = |text: &str| kinds::Kind::of(text, cloud);
    let mut named = IndexMap::default();
    for local in stack.locals.values() {
        local
            .value
            .walk(&mut |node| named.extend(node.as_str().and_then(|text| Some((text, kind_of(text)?)))));
    }
    for (_, parameter) in stack.parameters.iter_mut().filter(|(id, _)| uses.of(**id) == Use::Inspected) {
        let is_open =
            !parameter.constraints.iter().any(|constraint| matches!(constraint.limit, Limit::OneOf(_)));
        let Some(default) = parameter.default_value().filter(|_| is_open) else { continue };
        let Some(kind) = default.as_str().and_then(kind_of).filter(|kind| *kind != kinds::Kind::Id) else {
            continue;
        };
        let others = named.iter().filter(|(text, other)| **other == kind && default.as_str() != Some(text));
        let values =
            [default.clone()].into_iter().chain(others.map(|(text, _)| Value::from(*text))).collect();
        let span = parameter.span;
        parameter.constraints.push(Constraint { limit: Limit::OneOf(values), span });
    }
}
