//! Gives parameters that choose a billing mode cloud-neutral values, such as `prepaid`.

use super::relabel::{self, Labels, Subject, Subjects};
use crate::ir::{Constraint, Kind, Limit, Stack};
use crate::pass::Env;
use crate::report::{Code, Diagnostics};
use crate::route::Cloud;
use crate::value::Value;

/// Runs once the stack is lowered, when the properties that took such a parameter have become tests of it.
pub(super) fn relabel(stack: &mut Stack, from: Cloud, diagnostics: &mut Diagnostics) {
    let env = Env::without_resources(stack);
    let mut subjects = Subjects::default();
    for (&id, parameter) in stack.parameters.iter_mut().filter(|(_, input)| !input.is_for_target) {
        let (default, span) = (parameter.default_value(), parameter.span);
        let allowed = env.possible_values(&Kind::Parameter(id).at(span));
        let values = allowed.iter().flatten().chain(&default);
        let words: Vec<_> = values.filter_map(Value::to_text).filter(|word| !word.is_empty()).collect();
        let Some((subject_noun, mut labels)) = family(&words, from) else { continue };

        match allowed {
            Some(_) => labels.retain(|old, _| words.contains(old)),
            None => parameter.constraints.push(Constraint {
                limit: Limit::OneOf(labels.keys().map(|old| old.as_str().into()).collect()),
                span,
            }),
        }
        let mut new: Vec<_> = labels.values().map(|new| format!("`{new}`")).collect();
        new.dedup();
        diagnostics.add(
            Code::Equivalent,
            span,
            format!("`{}` now takes {}", parameter.name, new.join(" or ")),
        );
        relabel::redeclare(parameter, &labels, format!("Chooses the {subject_noun}."));
        // Of several spellings of one mode, the default's is the one that conditions see.
        labels.sort_by_key(|old, _| default.as_ref().and_then(Value::as_str) != Some(old));
        subjects.insert(Subject::Parameter(id), labels);
    }
    relabel::rewrite(stack, &subjects, false);
}

/// The billing setting of which all `words` are values, with the neutral word for each.
fn family(words: &[String], cloud: Cloud) -> Option<(&'static str, Labels)> {
    cloud.values("billing_words").filter(|_| !words.is_empty())?.iter().find_map(|(noun, table)| {
        let Value::Map(table) = table else { return None };
        let labels = table.iter().filter_map(|(old, new)| Some((old.clone(), new.to_text()?)));
        words.iter().all(|word| table.contains_key(word)).then(|| (noun.as_str(), labels.collect()))
    })
}
