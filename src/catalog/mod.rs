//! What is known about each vocabulary: schemas, mapping rules and value tables.
//! The data lives in `catalog/`, in the formats that `docs/internals/catalog.md` describes.

mod archive;
mod behaviour;
mod blob;
pub mod check;
mod field;
mod import;
mod rule;
mod schema;
mod user;

use std::borrow::Cow;
use std::path::Path;
use std::sync::Arc;

pub use behaviour::{Decision, Quirk};
pub use field::{Field, FieldKind, Fields, sibling};
pub use import::{Adoption, Piece};
pub use rule::{Details, Encoding, Part, Results, Row, Rule};
pub use schema::Schema;
use serde::Deserialize;
pub use user::CatalogError;

use crate::collections::{HashMap, IndexMap};
use crate::report::Diagnostic;
use crate::route::{Cloud, Vocabulary};
use crate::value::Value;

/// Source values and what the target calls them.
pub type Table = IndexMap<String, Value>;

/// The release of a Terraform provider that the schemas describe.
#[derive(Debug, Deserialize)]
pub struct Release {
    pub provider: String,
    pub source: String,
    pub version: String,
}

/// The rules and tables of one run: the user's, with the built-in ones as the fallback.
#[derive(Debug, Default)]
pub struct Catalog {
    rules: HashMap<Vocabulary, HashMap<String, Arc<Rule>>>,
    tables: HashMap<Vocabulary, HashMap<String, Table>>,
    /// Notes on the encoding of the user's files.
    pub findings: Vec<Diagnostic>,
}

impl Catalog {
    pub fn rule(&self, dialect: Vocabulary, type_name: &str) -> Option<&Arc<Rule>> {
        self.own_rule(dialect, type_name).or_else(|| dialect.rule(type_name))
    }

    fn own_rule(&self, dialect: Vocabulary, type_name: &str) -> Option<&Arc<Rule>> {
        self.rules.get(&dialect)?.get(&*dialect.canonical(type_name))
    }

    pub fn table(&self, dialect: Vocabulary, name: &str) -> Option<&Table> {
        self.tables.get(&dialect).and_then(|own| own.get(name)).or_else(|| dialect.table(name))
    }

    /// Whether the user wrote a rule for the type.
    pub fn has_own(&self, dialect: Vocabulary, type_name: &str) -> bool {
        self.own_rule(dialect, type_name).is_some()
    }

    /// What to do about a type that has no rule.
    pub fn advice(dialect: Vocabulary) -> String {
        format!(
            "to convert it, write a rule in DIR/rules/{}/ and pass `--catalog DIR`; see docs/internals/adding-a-rule.md",
            dialect.folder()
        )
    }

    /// The built-in rules, with those of a user's files over them.
    pub fn read(files: &[(&Path, &[u8])]) -> Result<Self, CatalogError> {
        user::read(files)
    }
}

impl Vocabulary {
    pub(crate) fn folder(self) -> &'static str {
        match self {
            Self::Ros => "ros",
            Self::Aos => "aos",
            Self::Cos => "cos",
            Self::Cos2019 => "cos2019",
            Self::Provider(cloud) => cloud.provider(),
        }
    }

    /// The name under which the catalog knows a type: the white-label AOS has a prefix of its own.
    pub(crate) fn canonical(self, type_name: &str) -> Cow<'_, str> {
        match type_name.strip_prefix("Cloud.") {
            Some(rest) if self == Self::Aos => format!("HuaweiCloud.{rest}").into(),
            _ => type_name.into(),
        }
    }

    pub(crate) fn schema(self, type_name: &str) -> Option<&'static Schema> {
        let own = blob::get(["schema", self.folder(), &self.canonical(type_name)]);
        own.or_else(|| match self {
            Self::Provider(cloud) if provider_of(type_name) == cloud.provider() => {
                archive::schema(cloud, type_name)
            }
            Self::Provider(_) => blob::get(["schema", "hashicorp", type_name]),
            _ => None,
        })
    }

    /// The names of the types. For a provider, only those in the index.
    pub(crate) fn type_names(self) -> impl Iterator<Item = &'static str> {
        blob::names("schema", self.folder())
    }

    /// The built-in rule that takes a type of this dialect to its own cloud's provider.
    pub(crate) fn rule(self, type_name: &str) -> Option<&'static Arc<Rule>> {
        let is_custom = self == Self::Ros && type_name.starts_with("Custom::");
        let type_name = if is_custom { "ALIYUN::ROS::CustomResource" } else { type_name };
        blob::get(["rule", self.folder(), &self.canonical(type_name)])
    }

    /// The types of this dialect whose built-in rules write a type of the provider.
    pub(crate) fn rules_for(self, provider_type: &str) -> &'static [String] {
        blob::get::<Vec<String>>(["inverse", self.folder(), provider_type]).map_or(&[], Vec::as_slice)
    }

    #[cfg(test)]
    pub(crate) fn rule_names(self) -> impl Iterator<Item = &'static str> {
        blob::names("rule", self.folder())
    }

    /// A built-in value table of the rules of this dialect.
    pub(crate) fn table(self, name: &str) -> Option<&'static Table> {
        blob::get(["table", self.folder(), name])
    }
}

impl Cloud {
    /// One of this cloud's tables in `catalog/values/`.
    pub(crate) fn values(self, name: &str) -> Option<&'static Table> {
        let folder = match self {
            Self::Alibaba => "alibaba",
            Self::Huawei => "huawei",
            Self::Baidu => "baidu",
        };
        blob::get(["table", folder, name])
    }

    /// The arguments that tell apart the resources of a provider's type that are emitted for one list.
    pub(crate) fn identity(self, type_name: &str) -> Option<Vec<&'static str>> {
        let names = self.values("identities")?.get(type_name)?.as_list()?;
        Some(names.iter().filter_map(Value::as_str).collect())
    }
}

/// The provider of a Terraform type, unless it is built in.
pub fn release_of(type_name: &str) -> Option<&'static Release> {
    blob::get(["provider", "", provider_of(type_name)])
}

fn provider_of(type_name: &str) -> &str {
    let name = type_name.split_once('.').map_or(type_name, |(_kind, name)| name);
    name.split_once('_').map_or(name, |(provider, _)| provider)
}

#[cfg(test)]
mod tests;
