//! What a provider does beyond its schema, and what is done about it. `docs/internals/catalog.md` has the format.

use serde::Deserialize;

use super::blob;
use crate::collections::IndexMap;
use crate::route::Vocabulary;
use crate::value::Value;

/// An odd behaviour of a top-level argument, found by a scan of the provider's source. The scan has false
/// positives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Quirk {
    /// It is read back, and the cloud fills it in, so each plan tries to unset it.
    Drifts,
    /// It is read back, and nothing shows whether the cloud fills it in.
    MayDrift,
    /// Create sends zero, false or blank text in its place.
    SentUnset,
    /// Create does not send it.
    NotAtCreate,
    /// Other arguments decide whether the provider ignores it.
    Suppressed,
}

/// How to handle the quirks of some arguments of one type, decided by reading the provider's source.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Decision {
    /// Values for arguments that are unset.
    #[serde(default)]
    pub write: IndexMap<String, Value>,
    /// Arguments that the cloud fills in. Their changes are ignored unless they are surely set.
    #[serde(default)]
    pub ignore: Vec<String>,
    /// Arguments that are read back differently from how they are written.
    #[serde(default)]
    pub ignore_always: Vec<String>,
    /// Arguments whose value does not reach the cloud. Setting one is a loss.
    #[serde(default)]
    pub unsent: Vec<String>,
    /// Quirks that are false positives, or do no harm.
    #[serde(default)]
    pub waive: IndexMap<Quirk, Vec<String>>,
    /// The decision holds only where one of these arguments is set.
    #[serde(default)]
    pub with: Vec<String>,
    /// The decision holds only where each of these arguments has one of the values; null is unset.
    #[serde(default)]
    pub when: IndexMap<String, Vec<Value>>,
    pub why: String,
}

impl Decision {
    /// Whether it deals with this quirk of an argument.
    pub fn covers(&self, quirk: Quirk, argument: &str) -> bool {
        let is_in = |names: &Vec<String>| names.iter().any(|name| name == argument);
        let is_written = self.write.contains_key(argument);
        self.waive.get(&quirk).is_some_and(is_in)
            || match quirk {
                Quirk::Drifts | Quirk::MayDrift => {
                    is_written && !self.is_conditional() || is_in(&self.ignore) || is_in(&self.ignore_always)
                }
                Quirk::SentUnset => is_written,
                Quirk::NotAtCreate => is_in(&self.unsent),
                Quirk::Suppressed => is_in(&self.unsent) || is_in(&self.with) && !self.write.is_empty(),
            }
    }

    fn is_conditional(&self) -> bool {
        !(self.with.is_empty() && self.when.is_empty())
    }
}

impl Vocabulary {
    pub(crate) fn decisions(self, type_name: &str) -> &'static [Decision] {
        blob::get::<Vec<Decision>>(["behaviour", self.folder(), type_name]).map_or(&[], Vec::as_slice)
    }

    /// The quirks of a type that no decision covers, each with its argument.
    pub(crate) fn open_quirks(self, type_name: &str) -> impl Iterator<Item = (Quirk, &'static str)> {
        let decisions = self.decisions(type_name);
        (self.schema(type_name).into_iter().flat_map(|schema| &schema.quirks))
            .flat_map(|(quirk, arguments)| arguments.iter().map(|argument| (*quirk, argument.as_str())))
            .filter(move |(quirk, argument)| !decisions.iter().any(|one| one.covers(*quirk, argument)))
    }
}

#[cfg(test)]
mod tests {
    use std::fs;
    use std::path::Path;

    use super::*;
    use crate::catalog::{Field, FieldKind};
    use crate::collections::HashSet;
    use crate::route::Cloud;

    const PROVIDERS: [Vocabulary; 3] = [
        Vocabulary::Provider(Cloud::Alibaba),
        Vocabulary::Provider(Cloud::Huawei),
        Vocabulary::Provider(Cloud::Baidu),
    ];

    fn fits(value: &Value, field: &Field) -> bool {
        let has_type = match (value, field.kind) {
            (Value::List(items), FieldKind::List) => {
                !field.block && items.iter().all(|item| field.of.as_ref().is_some_and(|of| fits(item, of)))
            }
            (Value::Bool(_), FieldKind::Bool)
            | (Value::Number(_), FieldKind::Integer | FieldKind::Number) => true,
            (_, kind) => kind == FieldKind::String && value.as_str().is_some(),
        };
        has_type && field.violation(value).is_none()
    }

    fn faults_of(decision: &Decision, provider: Vocabulary, type_name: &str) -> Vec<String> {
        let Decision { write, ignore, ignore_always, unsent, waive, with, when, why } = decision;
        let Some(schema) = provider.schema(type_name) else { return vec!["there is no such type".into()] };
        let field = |name: &String| schema.properties.get(name).filter(|field| !field.read_only);
        let mut faults = Vec::new();
        if why.split_whitespace().count() < 3 {
            faults.push(format!("`{why}` is no reason"));
        }
        let subjects: Vec<_> = write.keys().chain(ignore).chain(ignore_always).chain(unsent).collect();
        if subjects.is_empty() && (waive.is_empty() || decision.is_conditional()) {
            faults.push("a decision does nothing, or only waives under a condition".into());
        }
        let unknown =
            subjects.into_iter().chain(with).chain(when.keys()).filter(|name| field(name).is_none());
        faults.extend(unknown.map(|name| format!("`{name}` is no argument")));
        let tested = when.iter().flat_map(|(name, values)| values.iter().map(move |value| (name, value)));
        for (name, value) in write.iter().chain(tested.filter(|(_, value)| !value.is_null())) {
            if field(name).is_some_and(|field| !fits(value, field)) {
                faults.push(format!("{value} does not fit `{name}`"));
            }
        }
        for (quirk, names) in waive {
            let lacks = |name: &&String| !schema.has_quirk(*quirk, name);
            faults.extend(names.iter().filter(lacks).map(|name| format!("`{name}` has no quirk {quirk:?}")));
        }
        faults
    }

    /// The words of the files under `path`, among which are the types that they emit. What reads Terraform emits none.
    fn words_in(path: &Path) -> HashSet<String> {
        if path.file_stem().is_some_and(|name| name == "terraform") {
            return HashSet::default();
        }
        if let Ok(entries) = fs::read_dir(path) {
            return entries.flat_map(|entry| words_in(&entry.unwrap().path())).collect();
        }
        let text = fs::read_to_string(path).unwrap();
        text.split(|c: char| !c.is_alphanumeric() && c != '_' && c != '.').map(str::to_owned).collect()
    }

    /// Drift is ignored without a decision. Any other quirk needs one, or it would only be reported.
    #[test]
    fn every_quirk_of_an_emitted_type_is_handled_or_waived() {
        let words = ["src/map", "catalog/rules"]
            .map(|folder| words_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)));
        let mut open = Vec::new();
        for provider in PROVIDERS {
            for name in words.iter().flatten() {
                let quirks = provider.open_quirks(name);
                let unhandled = quirks.filter(|(quirk, _)| !matches!(quirk, Quirk::Drifts | Quirk::MayDrift));
                open.extend(unhandled.map(|(quirk, argument)| format!("{name}.{argument}: {quirk:?}")));
            }
        }
        assert!(open.is_empty(), "catalog/behaviour has no decision on:\n{}", open.join("\n"));
    }

    #[test]
    fn every_decision_has_a_reason_and_agrees_with_the_schema() {
        let mut faults = Vec::new();
        for provider in PROVIDERS {
            assert!(blob::names("behaviour", provider.folder()).next().is_some());
            for name in blob::names("behaviour", provider.folder()) {
                let found = provider.decisions(name).iter().flat_map(|one| faults_of(one, provider, name));
                faults.extend(found.map(|fault| format!("{name}: {fault}")));
            }
        }
        assert!(faults.is_empty(), "\n{}", faults.join("\n"));
    }
}
