//! Checks a rule against the schemas of its source and its target: a built-in one in the tests, and a
//! user's when it is read.

use super::{
    Catalog, Details, Encoding, Field, FieldKind, Fields, Part, Results, Row, Rule, Schema, archive,
    provider_of,
};
use crate::collections::IndexMap;
use crate::report::closest;
use crate::route::Vocabulary;
use crate::value::Value;

/// A mistake in a rule.
#[derive(Debug)]
pub struct Fault {
    /// The keys that lead to it from the rule.
    pub path: Vec<String>,
    pub message: String,
}

/// Who wrote a rule, which decides how strictly it is checked.
#[derive(Clone, Copy, PartialEq)]
pub enum Author {
    /// A built-in rule may name only what the vendor documents.
    Project,
    /// A user may name unknown types, and unlisted properties of partly documented ones.
    User,
}

pub fn faults_of(
    catalog: &Catalog,
    source: Vocabulary,
    name: &str,
    rule: &Rule,
    author: Author,
) -> Vec<Fault> {
    let mut check = Check { catalog, source, author, within: Vec::new(), faults: Vec::new() };
    check.rule(name, rule);
    check.faults
}

struct Check<'a> {
    catalog: &'a Catalog,
    source: Vocabulary,
    author: Author,
    within: Vec<String>,
    faults: Vec<Fault>,
}

impl Check<'_> {
    fn fault(&mut self, at: &[&str], message: String) {
        let path = self.within.iter().cloned().chain(at.iter().map(ToString::to_string)).collect();
        self.faults.push(Fault { path, message });
    }

    fn that(&mut self, holds: bool, at: &[&str], message: impl Into<String>) {
        if !holds {
            self.fault(at, message.into());
        }
    }

    fn inside(&mut self, keys: &[&str], check: impl FnOnce(&mut Self)) {
        let depth = self.within.len();
        self.within.extend(keys.iter().map(ToString::to_string));
        check(self);
        self.within.truncate(depth);
    }

    fn rule(&mut self, name: &str, rule: &Rule) {
        let (is_users, from) = (self.author == Author::User, self.source.schema(name));
        self.that(from.is_some() || rule.none.is_some() || is_users, &[], "the source has no such type");
        let has_outcome = rule.converts() != rule.none.is_some() || !rule.guards.is_empty();
        self.that(has_outcome, &[], "a rule needs either `to` or `none`");
        for guarded in &rule.guards {
            let is_known =
                self.source.schema(guarded).is_some() || self.catalog.has_own(self.source, guarded);
            self.that(is_known, &["guards"], format!("`{guarded}` is no known type"));
        }
        if is_users {
            self.code(name, rule);
        }
        let Some(to) = rule.to.as_deref().and_then(|to| self.target(to, rule)) else { return };
        // Some types are known only by name.
        let from = from.filter(|from| !from.partial || !(is_users || from.properties.is_empty()));
        self.rows(&rule.properties, from.map(|from| &from.properties), &to.properties);
        self.inside(&["set"], |check| check.fixed(&rule.set, &to.properties));
        for name in &rule.code_sets {
            self.argument(&to.properties, name, &["code_sets"]);
        }
        self.inside(&["each"], |check| check.each(rule, from, to));
        self.that(
            rule.parts.is_empty() || rule.each.is_empty(),
            &["parts"],
            "`parts` does not go with `each`",
        );
        for (list, part) in &rule.parts {
            self.inside(&["parts", list], |check| check.part(list, part, rule, from));
        }
        for (path, row) in &rule.properties {
            let is_known = |other: &String| {
                other == "region" || from.is_none_or(|from| from.properties.contains_key(other))
            };
            let at = ["properties", path, "unless_same_as"];
            self.that(row.unless_same_as.iter().all(is_known), &at, "the source has no such property");
        }
        let of_items = rule.each.values().flat_map(|row| row.properties.values().chain([row]));
        let set = rule.properties.values().chain(of_items).filter_map(|row| row.to.as_ref());
        self.required(&to.properties, &set.chain(rule.set.keys()).chain(&rule.code_sets).collect::<Vec<_>>());
        self.results(&rule.results, from, to);
        self.attributes(rule, if is_users { from } else { self.source.schema(name) }, to);
    }

    fn each(&mut self, rule: &Rule, from: Option<&Schema>, to: &Schema) {
        self.that(rule.each.is_empty() || rule.code.is_none(), &[], "`each` does not go with `code`");
        for (list, row) in &rule.each {
            self.inside(&[list], |check| {
                let given = from.and_then(|from| check.property(&from.properties, list));
                let is_list = given.is_none_or(|given| given.kind == FieldKind::List);
                check.that(is_list, &[], "the property is no list");
                let has_one = row.to.is_some() == row.properties.is_empty();
                check.that(has_one, &[], "it needs either `to` or `properties`");
                let is_plain = !row.changes_value() && !is_explained(&row.warn, &row.note);
                check.that(is_plain, &[], "it takes only `to` or `properties`");
                row.to.iter().for_each(|argument| _ = check.argument(&to.properties, argument, &[]));
                let members = given.map(Field::members).filter(|members| !members.is_empty());
                check.rows(&row.properties, members, &to.properties);
            });
        }
    }

    fn part(&mut self, list: &str, part: &Part, rule: &Rule, from: Option<&Schema>) {
        let given = from.and_then(|from| self.property(&from.properties, list));
        let Some(Schema { properties: to, .. }) = self.target(&part.to, rule) else { return };
        self.that(
            part.item.is_some() == part.properties.is_empty(),
            &[],
            "it needs either `item` or `properties`",
        );
        self.argument(to, &part.parent, &["parent"]);
        part.item.iter().for_each(|argument| _ = self.argument(to, argument, &["item"]));
        self.rows(&part.properties, given.map(Field::members).filter(|members| !members.is_empty()), to);
        self.inside(&["set"], |check| check.fixed(&part.set, to));
        let of_rows = part.properties.values().filter_map(|row| row.to.as_ref());
        let set = of_rows.chain(part.set.keys()).chain(&part.item).chain([&part.parent]);
        self.required(to, &set.collect::<Vec<_>>());
    }

    fn details(&mut self, details: &Details) {
        let query = Vocabulary::Provider(self.source.cloud()).schema(&details.from);
        let is_data = details.from.starts_with("data.");
        let Some(query) = query.filter(|query| is_data && query.properties.contains_key("ids")) else {
            return self.fault(&["from"], format!("`{}` is no data source that takes `ids`", details.from));
        };
        self.inside(&["set"], |check| check.fixed(&details.set, &query.properties));
        for (name, path) in &details.attributes {
            self.readable(query, path, &["attributes", name]);
        }
    }

    /// A user may keep `code` only with its built-in source and target type, as the function relies on both.
    fn code(&mut self, name: &str, rule: &Rule) {
        let built_in =
            self.source.rule(name).filter(|known| (&known.code, &known.to) == (&rule.code, &rule.to));
        let message = "`code` may only be kept from the built-in rule for this type, together with its `to`";
        let has_code = rule.code.is_some();
        self.that(!has_code || built_in.is_some(), &["code"], message);
        self.that(has_code || rule.code_sets.is_empty(), &["code_sets"], "`code_sets` needs `code`");
        self.that(has_code || rule.results.list.is_empty(), &["results"], "`results` needs `code`");
    }

    fn target(&mut self, name: &str, rule: &Rule) -> Option<&'static Schema> {
        let target = Vocabulary::Provider(self.source.cloud());
        let Some(schema) = target.schema(name) else {
            let mut known: Vec<_> = archive::type_names(target.cloud()).collect();
            known.sort_unstable();
            self.fault(&["to"], format!("{target} has no type `{name}`{}", suggestion(name, known)));
            return None;
        };
        let message = "rows cannot connect the kubernetes provider to a cluster";
        self.that(provider_of(name) != "kubernetes" || rule.code.is_some(), &["to"], message);
        let message = "the target is deprecated, and no `warn` or `note` says why it is used";
        self.that(!schema.deprecated || is_explained(&rule.warn, &rule.note), &["to"], message);
        Some(schema)
    }

    fn argument<'f>(&mut self, fields: &'f Fields, path: &str, at: &[&str]) -> Option<&'f Field> {
        let field = Field::at(fields, path).filter(|field| !field.read_only);
        self.that(field.is_some(), at, format!("the target has no argument `{path}`{}", near(fields, path)));
        field
    }

    fn fixed(&mut self, values: &IndexMap<String, Value>, fields: &Fields) {
        for (path, value) in values {
            let Some(field) = self.argument(fields, path, &[path]) else { continue };
            for item in value.as_list().filter(|_| field.block).unwrap_or(std::slice::from_ref(value)) {
                match item {
                    Value::Map(members) if field.block => {
                        self.inside(&[path], |check| check.fixed(members, field.members()))
                    }
                    _ => self.value(item, field, &[path]),
                }
            }
        }
    }

    fn value(&mut self, value: &Value, field: &Field, at: &[&str]) {
        let kind = match value {
            Value::List(_) => FieldKind::List,
            Value::Map(_) => FieldKind::Map,
            _ => FieldKind::String,
        };
        let mismatch = (!value.is_null() && !fits(kind, field)).then(|| format!("be {}", wanted(field)));
        if let Some(problem) = mismatch.or_else(|| field.violation(value)) {
            self.fault(at, format!("{value} must {problem}"));
        }
    }

    fn required(&mut self, fields: &Fields, set: &[&String]) {
        for (name, _) in fields.iter().filter(|(_, field)| field.is_mandatory()) {
            let is_set = set.iter().any(|path| path.split('.').next() == Some(name));
            self.that(is_set, &[], format!("nothing sets `{name}`, which is required"));
        }
    }

    fn results(&mut self, results: &Results, from: Option<&Schema>, to: &Schema) {
        let Results { list, filters, columns, members, .. } = results;
        let paths = filters.values().chain(columns.values()).chain(members.values());
        for path in paths.filter(|_| !list.is_empty()) {
            self.readable(to, &format!("{list}.{path}"), &["results"]);
        }
        for name in filters.keys() {
            let is_known = from.is_none_or(|from| from.properties.contains_key(name));
            let message = format!("the source has no property `{name}`");
            self.that(is_known, &["results", "filters", name], message);
        }
    }

    fn attributes(&mut self, rule: &Rule, from: Option<&Schema>, to: &Schema) {
        let of_details = rule.details.iter().flat_map(|details| details.attributes.keys());
        let named = (rule.attributes.keys().map(|name| ("attributes", name)))
            .chain(of_details.map(|name| ("details", name)))
            .chain(rule.approximate_attributes.keys().map(|name| ("approximate_attributes", name)))
            .chain(rule.lost_attributes.keys().map(|name| ("lost_attributes", name)))
            .chain(rule.results.columns.keys().chain(&rule.results.records).map(|name| ("results", name)));
        // Where the vendor's table of attributes is not known, a user may know better.
        let from = from.filter(|from| self.author == Author::Project || !from.attributes.is_empty());
        for (section, name) in named {
            // The attribute tables of AOS are partial, so `refID`, `refIP` and the like are accepted on every
            // type.
            let is_general = name == "Ref" || self.source == Vocabulary::Aos && name.starts_with("ref");
            let is_known = is_general || from.is_none_or(|from| from.attribute(name).is_some());
            self.that(is_known, &[section, name], format!("the source has no attribute `{name}`"));
        }
        for (name, path) in &rule.attributes {
            self.readable(to, path, &["attributes", name]);
        }
        rule.details.iter().for_each(|details| self.inside(&["details"], |check| check.details(details)));
    }

    fn readable(&mut self, to: &Schema, path: &str, at: &[&str]) {
        let named =
            path.split('.').filter(|step| step.parse::<usize>().is_err()).collect::<Vec<_>>().join(".");
        let message = format!("the target has no attribute `{path}`{}", near(&to.properties, &named));
        self.that(Field::at(&to.properties, &named).is_some(), at, message);
    }

    fn rows(&mut self, rows: &IndexMap<String, Row>, from: Option<&Fields>, to: &Fields) {
        for (path, row) in rows {
            self.inside(&["properties", path], |check| {
                let given = from.and_then(|fields| check.property(fields, path));
                let outcomes = [&row.to, &row.inert, &row.lost, &row.closes].into_iter().flatten().count();
                check.that(outcomes == 1, &[], "a row needs one of `to`, `inert`, `lost` and `closes`");
                let is_top_level = check.within.len() == 2 && !path.contains('.');
                let message = "`closes` and `unless` work only on a top-level property";
                check.that(is_top_level || row.closes.is_none() && row.unless.is_none(), &[], message);
                if let Some(field) = row.to.as_ref().and_then(|path| check.argument(to, path, &["to"])) {
                    check.row(row, given, field);
                }
            });
        }
    }

    fn property<'f>(&mut self, fields: &'f Fields, path: &str) -> Option<&'f Field> {
        let given = Field::at(fields, path);
        let holder = path.rsplit_once('.').and_then(|(holder, _)| Field::at(fields, holder));
        let is_unlisted = holder.is_some_and(|holder| holder.partial || holder.members().is_empty());
        let message = format!("the source has no property `{path}`{}", near(fields, path));
        self.that(given.is_some() || is_unlisted, &[], message);
        given
    }

    fn row(&mut self, row: &Row, given: Option<&Field>, field: &Field) {
        let message = "the argument is deprecated, and no `warn` or `note` says why it is used";
        self.that(!field.deprecated || is_explained(&row.warn, &row.note), &["to"], message);
        let has_records = !row.properties.is_empty();
        let is_pairs = matches!(row.encoding, Some(Encoding::Pairs(_)));
        let has_no_effect =
            has_records && row.changes_value() || is_pairs && (row.values.is_some() || row.times.is_some());
        self.that(!has_no_effect, &[], "the value is a list of records, and cannot be translated as a whole");
        let kind = match row.encoding {
            Some(Encoding::Pairs(_)) => FieldKind::Map,
            Some(Encoding::Split) => FieldKind::List,
            Some(_) => FieldKind::String,
            None if row.values.is_some() => FieldKind::Any,
            None => given.map_or(FieldKind::Any, |given| given.kind),
        };
        let message = format!("the property does not fit the argument, which takes {}", wanted(field));
        self.that(!row.properties.is_empty() || fits(kind, field), &[], message);
        if let Some(name) = &row.values {
            let table = self.catalog.table(self.source, name);
            self.that(table.is_some(), &["values"], format!("there is no table `{name}`"));
            let values = table.into_iter().flat_map(IndexMap::values);
            values.for_each(|value| self.value(value, field, &["values"]));
        }
        row.assume.iter().for_each(|value| self.value(value, field, &["assume"]));
        row.default.iter().for_each(|value| self.value(value, field, &["default"]));
        self.that(!row.or_name || field.kind == FieldKind::String, &["or_name"], "the argument is not text");
        if !row.properties.is_empty() {
            self.that(field.block, &["to"], "the argument is no block");
            let is_listed = |given: &&Field| {
                !(given.members().is_empty()
                    || self.author == Author::User && given.of.as_deref().unwrap_or(given).partial)
            };
            self.rows(&row.properties, given.filter(is_listed).map(Field::members), field.members());
            let set: Vec<_> = row.properties.values().filter_map(|row| row.to.as_ref()).collect();
            self.required(field.members(), &set);
        }
    }
}

fn is_explained(warn: &Option<String>, note: &Option<String>) -> bool {
    warn.is_some() || note.is_some()
}

fn wanted(field: &Field) -> String {
    if field.block { "blocks".into() } else { field.ty().to_string() }
}

fn suggestion<S: AsRef<str>>(name: &str, known: impl IntoIterator<Item = S>) -> String {
    closest(name, known).map_or(String::new(), |near| format!("; did you mean `{}`?", near.as_ref()))
}

/// A suggestion for the last step of a dotted path.
fn near(fields: &Fields, path: &str) -> String {
    match path.rsplit_once('.') {
        Some((holder, last)) => {
            suggestion(last, Field::at(fields, holder).into_iter().flat_map(|holder| holder.members().keys()))
        }
        None => suggestion(path, fields.keys()),
    }
}

/// Text converts to and from any scalar, and a scalar is a list of one.
fn fits(given: FieldKind, field: &Field) -> bool {
    use FieldKind::*;
    match (given, field.kind) {
        _ if field.block => false,
        (Any, _) | (_, Any) | (List, List) | (Map | Record, Map) => true,
        (List | Map | Record, _) | (_, Map | Record) => false,
        (Bool, Integer | Number) | (Integer | Number, Bool) => false,
        _ => true,
    }
}
