//! Which words each property takes.

use crate::catalog::{Catalog, Field};
use crate::pass::places::{Path, Place, Places, steps_within};
use crate::route::Vocabulary;
use crate::value::Value;

/// The table of a dialect that has the words which its schema does not list.
const TABLE: &str = "spellings";

/// The words that one place takes.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Words(pub Vec<String>);

impl Words {
    /// Adds the words that are not among these in any case.
    fn extend(&mut self, mut more: Vec<String>) {
        more.retain(|new| !self.0.iter().any(|word| word.eq_ignore_ascii_case(new)));
        self.0.append(&mut more);
    }

    /// The right spelling of a text that is one of the words in another case.
    pub fn correct(&self, value: &Value) -> Option<&str> {
        let text = value.as_str().filter(|text| !self.0.iter().any(|word| word == text))?;
        self.0.iter().find(|word| word.eq_ignore_ascii_case(text)).map(String::as_str)
    }

    pub fn spelled(&self, value: &Value) -> Value {
        self.correct(value).map_or_else(|| value.clone(), Value::from)
    }
}

/// The enumerated places within a property. The words are those of the schema, then those of
/// [`TABLE`], and then those that the rule translates or the provider takes.
pub fn enumerations(
    places: Places<'_>,
    type_name: &str,
    source: Vocabulary,
    catalog: &Catalog,
) -> Vec<(Path, Words)> {
    let listed = |field: &Field| texts(&field.of.as_deref().unwrap_or(field).one_of);
    let enumeration = |(path, Place { field, row, argument }): (String, Place<'_>)| {
        let table = row.and_then(|row| catalog.table(source, row.values.as_ref()?));
        let passed_to = argument.filter(|_| row.is_some_and(|row| row.encoding.is_none()));
        let translated = table.into_iter().flat_map(|table| table.keys().cloned());
        let of_rule = translated.chain(passed_to.into_iter().flat_map(listed)).collect();
        let mut words = Words(field.map(listed).unwrap_or_default());
        words.extend(own_words(type_name, &path, source).unwrap_or_default());
        words.extend(of_rule);
        (!words.0.is_empty()).then(|| (steps_within(&path), words))
    };
    places.into_iter().filter_map(enumeration).collect()
}

/// The entry of [`TABLE`] for the longest end of `Type.path` that has one.
fn own_words(type_name: &str, path: &str, source: Vocabulary) -> Option<Vec<String>> {
    let (table, whole) = (source.table(TABLE)?, format!("{}.{path}", source.canonical(type_name)));
    let mut ends = std::iter::successors(Some(whole.as_str()), |end| Some(end.split_once('.')?.1));
    ends.find_map(|end| table.get(end)?.as_list()).map(texts)
}

fn texts(values: &[Value]) -> Vec<String> {
    values.iter().filter_map(Value::as_str).map(str::to_owned).collect()
}
