use std::ops::Deref;

use serde::Deserialize;

use super::Field;
use crate::collections::{HashMap, HashSet, IndexMap};
use crate::value::Value;

/// The members of a record. A type may have hundreds, of which few matter unless they are given.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(from = "IndexMap<String, Field>")]
pub struct Fields {
    all: IndexMap<String, Field>,
    bound: Vec<usize>,
    defaults: HashMap<String, Value>,
    unattested: HashSet<String>,
}

impl Fields {
    /// Those that are required, or that depend on which others are given. None is deprecated.
    pub fn bound(&self) -> impl Iterator<Item = (&String, &Field)> {
        self.bound.iter().filter_map(|position| self.all.get_index(*position))
    }

    pub fn default_of(&self, name: &str) -> Option<&Value> {
        self.defaults.get(name)
    }

    pub fn is_unattested(&self, name: &str) -> bool {
        self.unattested.contains(name)
    }

    /// Those that a template has to give.
    pub fn mandatory(&self) -> impl Iterator<Item = (&String, &Field)> {
        self.bound().filter(|(_, field)| field.is_mandatory())
    }
}

impl From<IndexMap<String, Field>> for Fields {
    fn from(all: IndexMap<String, Field>) -> Self {
        let companions: Vec<_> =
            all.values().flat_map(|field| &field.required_with).map(|path| sibling(path)).collect();
        let is_bound = |(name, field): (&String, &Field)| {
            let relations = [&field.exactly_one_of, &field.at_least_one_of, &field.conflicts_with];
            let is_related =
                relations.iter().any(|others| !others.is_empty()) || companions.contains(&name.as_str());
            !field.deprecated && (field.is_mandatory() || is_related)
        };
        let bound = all
            .iter()
            .enumerate()
            .filter(|(_, entry)| is_bound(*entry))
            .map(|(position, _)| position)
            .collect();
        let defaults =
            all.iter().filter_map(|(name, field)| Some((name.clone(), field.default.clone()?))).collect();
        let unattested =
            all.iter().filter(|(_, field)| field.unattested).map(|(name, _)| name.clone()).collect();
        Self { all, bound, defaults, unattested }
    }
}

impl Deref for Fields {
    type Target = IndexMap<String, Field>;

    fn deref(&self) -> &Self::Target {
        &self.all
    }
}

/// The last step of a path such as `bandwidth.0.size`.
pub fn sibling(path: &str) -> &str {
    path.rsplit('.').next().unwrap_or(path)
}
