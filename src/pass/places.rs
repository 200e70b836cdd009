//! What the catalog says of a property, and of each member within it.

use ecow::EcoString;

use crate::catalog::{Catalog, Field, Fields, Row};
use crate::collections::{HashMap, IndexMap};
use crate::route::Vocabulary;

/// A property, or a member of a record within it.
#[derive(Default)]
pub struct Place<'c> {
    /// In the type's own schema.
    pub field: Option<&'static Field>,
    /// The row that takes it to its own cloud's provider, and the argument that it becomes there.
    pub row: Option<&'c Row>,
    pub argument: Option<&'static Field>,
}

/// The places within one property. Their paths are dotted, start with it, and pass through lists.
pub type Places<'c> = IndexMap<String, Place<'c>>;

/// The way to a part of a value. A step is a key or a position, or `None` for any of them.
/// A key passes through a list to each of its items.
pub type Path = Vec<Option<String>>;

/// The way from a property to the place with this dotted path.
pub fn steps_within(path: &str) -> Path {
    path.split('.').skip(1).map(|step| Some(step.to_owned())).collect()
}

/// Remembers what a pass has made of the places of each property.
pub struct ByProperty<'c, T> {
    catalog: &'c Catalog,
    vocabulary: Vocabulary,
    known: HashMap<(EcoString, EcoString), T>,
}

impl<'c, T> ByProperty<'c, T> {
    pub fn new(catalog: &'c Catalog, vocabulary: Vocabulary) -> Self {
        Self { catalog, vocabulary, known: HashMap::default() }
    }

    pub fn get(
        &mut self,
        type_name: &EcoString,
        property: &EcoString,
        make: impl FnOnce(Places<'c>) -> T,
    ) -> &T {
        let entry = self.known.entry((type_name.clone(), property.clone()));
        entry.or_insert_with(|| make(places(self.catalog, self.vocabulary, type_name, property)))
    }
}

fn places<'c>(catalog: &'c Catalog, vocabulary: Vocabulary, type_name: &str, property: &str) -> Places<'c> {
    let mut places = Places::default();
    if let Some(field) = vocabulary.schema(type_name).and_then(|schema| schema.properties.get(property)) {
        add_field(property.to_owned(), field, &mut places);
    }
    if let Some(rule) = catalog.rule(vocabulary, type_name) {
        let provider = Vocabulary::Provider(vocabulary.cloud());
        let arguments = rule.to.as_ref().and_then(|to| provider.schema(to)).map(|schema| &schema.properties);
        let is_within = |path: &str| {
            path.strip_prefix(property).is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
        };
        for (path, row) in rule.properties.iter().chain(&rule.each).filter(|(path, _)| is_within(path)) {
            add_row(path.clone(), row, arguments, &mut places);
        }
    }
    places
}

fn add_field(path: String, field: &'static Field, places: &mut Places<'_>) {
    for (name, member) in field.members().iter() {
        add_field(format!("{path}.{name}"), member, places);
    }
    places.entry(path).or_default().field = Some(field);
}

fn add_row<'c>(path: String, row: &'c Row, arguments: Option<&'static Fields>, places: &mut Places<'c>) {
    let argument = row.to.as_ref().zip(arguments).and_then(|(to, arguments)| Field::at(arguments, to));
    for (name, member) in &row.properties {
        add_row(format!("{path}.{name}"), member, argument.map(Field::members).or(arguments), places);
    }
    let place = places.entry(path).or_default();
    (place.row, place.argument) = (Some(row), argument);
}
