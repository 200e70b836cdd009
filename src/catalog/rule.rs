//! The rules that take a type to its own cloud's provider. `docs/internals/catalog.md` has their format.

use serde::{Deserialize, Deserializer};
use serde_untagged::UntaggedEnumVisitor;

use crate::collections::IndexMap;
use crate::value::Value;

/// How one type of a dialect converts.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Rule {
    /// The provider's type for the main resource.
    pub to: Option<String>,
    /// `catalog/derive.py` wrote it by matching names, so each use is a warning.
    pub derived: bool,
    /// Why the provider has no counterpart.
    pub none: Option<String>,
    /// How the counterpart differs as a whole.
    pub warn: Option<String>,
    /// What the counterpart does in another way, to the same effect.
    pub note: Option<String>,
    /// Names the Rust function that does what rows cannot.
    pub code: Option<String>,
    /// The arguments that the function sets.
    pub code_sets: Vec<String>,
    /// By dotted path in the source.
    #[serde(deserialize_with = "rows")]
    pub properties: IndexMap<String, Row>,
    /// Lists for each of whose items the provider wants a resource. A row describes one item.
    #[serde(deserialize_with = "rows")]
    pub each: IndexMap<String, Row>,
    /// Lists whose items become further resources beside the main one.
    pub parts: IndexMap<String, Part>,
    /// Arguments with a fixed value.
    pub set: IndexMap<String, Value>,
    /// The provider's attribute for each of the source's, as a path such as `zones.0.id`.
    pub attributes: IndexMap<String, String>,
    pub details: Option<Details>,
    /// How an attribute differs; a warning wherever it is read.
    pub approximate_attributes: IndexMap<String, String>,
    /// Why the provider has no counterpart of an attribute.
    pub lost_attributes: IndexMap<String, String>,
    /// This type keeps traffic or readers away from the resources that it refers to whose types are
    /// listed here. If it is lost, they must not be created unguarded.
    pub guards: Vec<String>,
    pub results: Results,
}

/// The resource for each item of a list property, which refers to the main resource by its id.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Part {
    /// The provider's type.
    pub to: String,
    /// What is added to the main resource's name.
    pub role: String,
    /// The argument that takes the main resource's id.
    pub parent: String,
    /// The argument that takes the item, for a list of scalars.
    pub item: Option<String>,
    /// The rows for the item, for a list of records.
    #[serde(deserialize_with = "rows")]
    pub properties: IndexMap<String, Row>,
    /// Arguments with a fixed value.
    pub set: IndexMap<String, Value>,
    /// Whatever refers to the main resource also waits for these.
    pub awaited: bool,
}

/// A data source that reads the emitted resource back, for attributes that the resource lacks.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Details {
    /// The data source, whose `ids` select the resource.
    pub from: String,
    /// Its further arguments.
    pub set: IndexMap<String, Value>,
    /// Its attribute for each of the source's, as a path.
    pub attributes: IndexMap<String, String>,
}

/// How the attributes of a look-up are built from the list that its data source finds.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Results {
    /// The data source's attribute that lists what it finds. The paths below lead into its items.
    pub list: String,
    /// Properties that the data source has no argument for, with the member that must match.
    pub filters: IndexMap<String, String>,
    /// Attributes that list one member of each item.
    pub columns: IndexMap<String, String>,
    /// The attribute that lists whole records.
    pub records: Option<String>,
    /// The members of such a record, by dotted path; `Name[]` is a list of one.
    pub members: IndexMap<String, String>,
    /// Whether those are all the members that the source type documents.
    pub complete: bool,
}

/// How one property converts.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Row {
    /// The dotted path of the argument.
    pub to: Option<String>,
    /// Why the property has no effect.
    pub inert: Option<String>,
    /// Why the provider has no counterpart.
    pub lost: Option<String>,
    /// Why the provider has no counterpart of this restriction. The resource is dropped if it is given.
    pub closes: Option<String>,
    /// With `lost` or `closes`: the value that the provider works with anyway, so that nothing is lost.
    pub unless: Option<Value>,
    /// With `lost`: the top-level property, or `region` for the deployment's, that the provider
    /// uses instead. Nothing is lost where the two are the same.
    pub unless_same_as: Option<String>,
    /// How the counterpart differs.
    pub warn: Option<String>,
    /// What the counterpart does in another way, to the same effect.
    pub note: Option<String>,
    /// Names the table that translates the value.
    pub values: Option<String>,
    /// What to multiply the value by, for a change of unit.
    pub times: Option<i64>,
    #[serde(rename = "as")]
    pub encoding: Option<Encoding>,
    /// What to write, with a warning, where the source neither gives the property nor documents a default.
    pub assume: Option<Value>,
    /// The default that the API documents and the source's schema lacks. It is written out.
    pub default: Option<Value>,
    /// The argument is a label that only the provider requires. It defaults to the resource's name.
    pub or_name: bool,
    /// The source's default is not written out, as the provider behaves the same without it.
    pub same_default: bool,
    /// The rows for each record of a list.
    #[serde(deserialize_with = "rows")]
    pub properties: IndexMap<String, Row>,
}

/// A change in how a value is represented.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Encoding {
    /// A list of records with these two members, key and value, becomes a map.
    Pairs([String; 2]),
    /// Plain text becomes Base64.
    Base64,
    /// Text with commas becomes a list.
    Split,
    /// A list becomes text with commas.
    Join,
    /// Data becomes JSON text; text stays as it is.
    Json,
    Lower,
    Upper,
}

/// A row that only renames is written as the new name.
struct WrittenRow(Row);

impl<'de> Deserialize<'de> for WrittenRow {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        // An untagged enum would not say which key of a row is wrong.
        let row = UntaggedEnumVisitor::new()
            .expecting("the name of an argument, or a map")
            .string(|to| Ok(Row { to: Some(to.to_owned()), ..Row::default() }))
            .map(|full| full.deserialize());
        row.deserialize(deserializer).map(Self)
    }
}

fn rows<'de, D: Deserializer<'de>>(deserializer: D) -> Result<IndexMap<String, Row>, D::Error> {
    let written = IndexMap::<String, WrittenRow>::deserialize(deserializer)?;
    Ok(written.into_iter().map(|(property, WrittenRow(row))| (property, row)).collect())
}

impl Row {
    /// Whether the row has a value of its own for a property that is not given.
    pub(crate) fn fills_in(&self) -> bool {
        self.default.is_some() || self.guesses()
    }

    /// Whether that value may differ from what the source deploys.
    pub(crate) fn guesses(&self) -> bool {
        self.assume.is_some() || self.or_name
    }

    pub(super) fn changes_value(&self) -> bool {
        self.values.is_some() || self.times.is_some() || self.encoding.is_some()
    }
}

impl Rule {
    pub fn converts(&self) -> bool {
        self.to.is_some() || self.code.is_some()
    }

    /// The property whose value an attribute merely repeats.
    pub fn echoed_property(&self, attribute: &str) -> Option<&str> {
        let argument = self.attributes.get(attribute)?;
        let is_plain = |row: &Row| row.to.as_ref() == Some(argument) && !row.changes_value();
        self.properties.iter().find(|(_, row)| is_plain(row)).map(|(property, _)| property.as_str())
    }
}
