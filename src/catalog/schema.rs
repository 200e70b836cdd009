//! The schema of a resource type, in one format for dialects and providers alike.

use serde::Deserialize;

use super::{Field, Fields, Quirk};
use crate::collections::IndexMap;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Schema {
    #[serde(rename = "type")]
    #[cfg_attr(not(test), allow(dead_code, reason = "entries are found by the index"))]
    pub name: String,
    pub properties: Fields,
    /// Empty for a provider, whose properties can all be read.
    #[serde(default)]
    pub attributes: Fields,
    /// The type may have properties that are not listed.
    #[serde(default)]
    pub partial: bool,
    #[serde(default)]
    pub deprecated: bool,
    /// The top-level arguments that have each quirk.
    #[serde(default)]
    pub quirks: IndexMap<Quirk, Vec<String>>,
}

impl Schema {
    pub fn has_quirk(&self, quirk: Quirk, argument: &str) -> bool {
        self.quirks.get(&quirk).is_some_and(|arguments| arguments.iter().any(|name| name == argument))
    }

    pub fn attribute(&self, name: &str) -> Option<&Field> {
        if !self.attributes.is_empty() {
            return self.attributes.get(name);
        }
        // A path into a block, such as `db.0.port`.
        self.properties.get(name).or_else(|| Field::at(&self.properties, &name.replacen(".0.", ".", 1)))
    }
}
