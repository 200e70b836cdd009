//! Checks every rule against the schema facts of both its sides.

use indexmap::IndexMap;

use super::function_named;
use crate::catalog::{Encoding, Field, FieldKind, Results, Row, Rule};
use crate::route::Vocabulary;

type Fields = IndexMap<String, Field>;

#[test]
fn every_rule_agrees_with_both_schemas() {
    let mut faults = Vec::new();
    for source in [Vocabulary::Ros, Vocabulary::Aos, Vocabulary::Cos, Vocabulary::Cos2019] {
        assert!(source.rule_names().next().is_some());
        for name in source.rule_names() {
            faults.extend(
                faults_of(source, name, source.rule(name).unwrap())
                    .into_iter()
                    .map(|fault| format!("{name}: {fault}")),
            );
        }
    }
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn the_check_finds_each_kind_of_fault() {
    let rule = r#"{"to": "alicloud_security_group_rule", "code": "nothing", "attributes": {"Ref": "idd"}, "set": {"type": "in"},
        "properties": {"Policy": "polcy", "Prio": "priority", "PortRange": {"to": "cidr_ip", "as": "split"}}}"#;
    let faults =
        faults_of(Vocabulary::Ros, "ALIYUN::ECS::SecurityGroupIngress", &serde_json::from_str(rule).unwrap());
    let expected = [
        "there is no function nothing",
        "Policy: the target has no polcy",
        "Prio: the source has no such property",
        "PortRange: List does not fit String",
        "type must be one of \"ingress\", \"egress\"",
        "nothing sets ip_protocol, which is required",
        "nothing sets security_group_id, which is required",
        "Ref: the target has no attribute idd",
    ];
    assert_eq!(faults, expected);
}

fn faults_of(source: Vocabulary, name: &str, rule: &Rule) -> Vec<String> {
    let mut check = Check { source, faults: Vec::new() };
    let from = source.schema(name);
    check.that(from.is_some() || rule.none.is_some(), "the source has no such type".into());
    check.that(
        rule.converts() != rule.none.is_some() || !rule.guards.is_empty(),
        "it needs `to`, `code` or `none`".into(),
    );
    rule.code
        .iter()
        .for_each(|code| check.that(function_named(code).is_some(), format!("there is no function {code}")));
    rule.guards
        .iter()
        .for_each(|guarded| check.that(source.schema(guarded).is_some(), format!("{guarded} is no type")));
    let (Some(from), Some(to)) = (from, &rule.to) else { return check.faults };
    let Some(to) = Vocabulary::Provider(source.cloud()).schema(to) else {
        return vec![format!("the catalog has no {to}; run catalog/generate.py")];
    };
    check.that(
        !to.deprecated || rule.warn.is_some(),
        "the target is deprecated, and no `warn` says why it is used".into(),
    );

    // Some types are known only by name.
    check.rows(
        &rule.properties,
        Some(&from.properties).filter(|fields| !fields.is_empty() || !from.partial),
        &to.properties,
    );
    for (path, value) in &rule.set {
        let problem =
            Field::at(&to.properties, path).map_or(Some("exist".into()), |field| field.violation(value));
        check.faults.extend(problem.map(|problem| format!("{path} must {problem}")));
    }
    rule.code_sets
        .iter()
        .for_each(|name| check.that(to.properties.contains_key(name), format!("the target has no {name}")));
    let set = rule
        .properties
        .values()
        .filter_map(|row| row.to.as_ref())
        .chain(rule.set.keys())
        .chain(&rule.code_sets);
    check.required(&to.properties, &set.map(String::as_str).collect::<Vec<_>>());

    let Results { list, filters, columns, records, members } = &rule.results;
    for path in filters.values().chain(columns.values()).chain(members.values()).filter(|_| !list.is_empty())
    {
        let path = format!("{list}.{path}");
        check.that(Field::at(&to.properties, &path).is_some(), format!("the target has no attribute {path}"));
    }
    for name in filters.keys() {
        check.that(from.properties.contains_key(name), format!("{name}: the source has no such property"));
    }

    for attribute in
        rule.attributes.keys().chain(rule.lost_attributes.keys()).chain(columns.keys()).chain(records)
    {
        check.that(
            attribute == "Ref" || from.attribute(attribute).is_some(),
            format!("the source has no attribute {attribute}"),
        );
    }
    for (attribute, path) in &rule.attributes {
        let named: Vec<_> = path.split('.').filter(|step| step.parse::<usize>().is_err()).collect();
        check.that(
            Field::at(&to.properties, &named.join(".")).is_some(),
            format!("{attribute}: the target has no attribute {path}"),
        );
    }
    check.faults
}

struct Check {
    source: Vocabulary,
    faults: Vec<String>,
}

impl Check {
    fn that(&mut self, holds: bool, fault: String) {
        self.faults.extend((!holds).then_some(fault));
    }

    fn required(&mut self, fields: &Fields, set: &[&str]) {
        for (name, _) in fields.iter().filter(|(_, field)| field.is_mandatory()) {
            let is_set = set.iter().any(|path| path.split('.').next() == Some(name));
            self.that(is_set, format!("nothing sets {name}, which is required"));
        }
    }

    fn rows(&mut self, rows: &IndexMap<String, Row>, from: Option<&Fields>, to: &Fields) {
        for (path, row) in rows {
            let given = from.and_then(|fields| Field::at(fields, path));
            let holder =
                from.zip(path.rsplit_once('.')).and_then(|(fields, (holder, _))| Field::at(fields, holder));
            let is_unlisted =
                from.is_none() || holder.is_some_and(|holder| holder.partial || holder.members().is_empty());
            self.that(given.is_some() || is_unlisted, format!("{path}: the source has no such property"));
            let outcomes = [&row.to, &row.inert, &row.lost, &row.closes].into_iter().flatten().count();
            self.that(outcomes == 1, format!("{path}: it needs one of `to`, `inert`, `lost` and `closes`"));
            match row
                .to
                .as_ref()
                .map(|argument| (argument, Field::at(to, argument).filter(|field| !field.read_only)))
            {
                Some((argument, None)) => self.faults.push(format!("{path}: the target has no {argument}")),
                Some((_, Some(field))) => self.row(path, row, given, field),
                None => {}
            }
        }
    }

    fn row(&mut self, path: &str, row: &Row, given: Option<&Field>, field: &Field) {
        self.that(
            !field.deprecated || row.warn.is_some(),
            format!("{path}: the argument is deprecated, and no `warn` says why it is used"),
        );
        let kind = match row.encoding {
            Some(Encoding::Pairs(_)) => FieldKind::Map,
            Some(Encoding::Split) => FieldKind::List,
            Some(_) => FieldKind::String,
            None if row.values.is_some() => FieldKind::Any,
            None => given.map_or(FieldKind::Any, |given| given.kind),
        };
        self.that(
            !row.properties.is_empty() || fits(kind, field),
            format!("{path}: {kind:?} does not fit {:?}", field.kind),
        );
        let table = row.values.as_ref().map(|name| self.source.table(name));
        self.that(table.is_none_or(|table| table.is_some()), format!("{path}: there is no such table"));
        for value in table.flatten().into_iter().flat_map(IndexMap::values).chain(&row.assume) {
            self.faults
                .extend(field.violation(value).map(|problem| format!("{path}: {value} must {problem}")));
        }
        if !row.properties.is_empty() {
            self.that(field.block, format!("{path}: the argument is no block"));
            self.rows(
                &row.properties,
                given.map(Field::members).filter(|fields| !fields.is_empty()),
                field.members(),
            );
            self.required(
                field.members(),
                &row.properties.values().filter_map(|row| row.to.as_deref()).collect::<Vec<_>>(),
            );
        }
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
