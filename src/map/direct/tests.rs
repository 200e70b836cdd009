//! Checks every built-in rule against the schemas of its source and its target, and against the fixtures.

use std::fs;
use std::path::Path;

use super::function_named;
use crate::Options;
use crate::catalog::check::{Author, faults_of};
use crate::catalog::{Catalog, Fields};
use crate::collections::HashSet;
use crate::compile::load;
use crate::ir::{Expr, Kind};
use crate::route::Vocabulary;

#[test]
fn every_rule_agrees_with_both_schemas() {
    let mut faults = Vec::new();
    for source in [Vocabulary::Ros, Vocabulary::Aos, Vocabulary::Cos, Vocabulary::Cos2019] {
        assert!(source.rule_names().next().is_some());
        for name in source.rule_names() {
            let rule = source.rule(name).unwrap();
            let unknown = rule.code.iter().filter(|code| function_named(code).is_none());
            faults.extend(unknown.map(|code| format!("{name}: there is no function {code}")));
            for fault in faults_of(&Catalog::default(), source, name, rule, Author::Project) {
                faults.push(format!("{name}: {}: {}", fault.path.join("/"), fault.message));
            }
        }
    }
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn every_converted_type_and_property_of_aos_and_cos_is_in_a_fixture() {
    let (fixtures, options) = (Path::new(env!("CARGO_MANIFEST_DIR")).join("fixtures"), Options::default());
    let mut used = HashSet::default();
    for folder in ["tosca", "tosca/types", "tosca/nested", "cos", "cos/types"] {
        let files = fs::read_dir(fixtures.join(folder)).unwrap().map(|file| file.unwrap().path());
        for file in files.filter(|file| file.is_file()) {
            let (stack, _) = load(&fs::read(file).unwrap(), None, &options).0.parse(None, &options).unwrap();
            let source = stack.vocabulary;
            for resource in stack.resources.into_values() {
                let path = format!("{source:?} {}", source.canonical(&resource.type_name));
                add_paths(&Expr::record(resource.properties, resource.span), &path, &mut used);
            }
        }
    }
    let mut unused = Vec::new();
    for source in [Vocabulary::Aos, Vocabulary::Cos, Vocabulary::Cos2019] {
        for name in source.type_names() {
            let rule = source.rule(name).unwrap_or_else(|| panic!("{name} has neither a rule nor a reason"));
            if rule.converts() {
                unused.extend(known_paths(
                    &format!("{source:?} {name}"),
                    &source.schema(name).unwrap().properties,
                ));
            }
        }
    }
    unused.retain(|path| !used.contains(path));
    assert!(unused.is_empty(), "in no fixture:\n{}", unused.join("\n"));
}

fn add_paths(value: &Expr, path: &str, paths: &mut HashSet<String>) {
    paths.insert(path.to_owned());
    match &value.kind {
        Kind::Map(members) => members.iter().for_each(|(name, member)| {
            add_paths(member, &format!("{path}/{}", name.as_str().unwrap_or_default()), paths);
        }),
        _ => value.each_child(|child| add_paths(child, path, paths)),
    }
}

fn known_paths(path: &str, fields: &Fields) -> Vec<String> {
    let below =
        fields.iter().flat_map(|(name, field)| known_paths(&format!("{path}/{name}"), field.members()));
    below.chain([path.to_owned()]).collect()
}
