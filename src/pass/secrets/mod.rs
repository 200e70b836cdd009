//! Finds the secrets of a stack: what is marked as one, and what reaches a place that holds one.
//!
//! Such a place is an argument that a schema marks, a property that becomes one on its own cloud,
//! or any property, member or parameter whose name is plainly that of a password.

mod hide;
mod trace;

pub use hide::{for_evaluation, in_plans};
use trace::{Origin, Tracer, parts};

use super::places::{ByProperty, Path, Place, Places, steps_within};
use crate::catalog::{Catalog, Field, FieldKind, sibling};
use crate::collections::{HashSet, IndexMap, IndexSet};
use crate::ir::{Expr, Kind, Limit, Op, Parameter, ParameterId, Shape, Shared, Stack};
use crate::report::{Secrets, is_secret_name};
use crate::value::Value;

/// Providers mark these because they may carry anything, or by mistake.
const MARKED_IN_VAIN: [&str; 5] = [
    "parameter_key",
    "parameter_value",
    "parameter_overrides",
    "encrypted_user_data",
    "reservation_time_unit",
];
/// The members of a record that stands for one entry of a map, as an environment variable does.
const PAIR_KEYS: [&str; 3] = ["name", "key", "ParameterKey"];
const PAIR_VALUES: [&str; 2] = ["value", "ParameterValue"];

pub type Parameters = IndexMap<ParameterId, Shared<Parameter>>;

/// What is known of a stack's secrets from outside it.
#[derive(Default)]
pub struct Hints<'s> {
    /// The names of parameters that are secret.
    pub parameters: HashSet<String>,
    /// Maps, each with the name of a member that is secret.
    pub members: Vec<(&'s Expr, String)>,
}

/// Gives the secret parameters, and adds every secret value to `secrets`.
/// `declared` has the defaults from before the user's values replaced them.
pub fn find<'s>(
    stack: &'s Stack,
    declared: &Parameters,
    hints: Hints<'s>,
    catalog: &Catalog,
    secrets: &mut Secrets,
) -> IndexSet<ParameterId> {
    let mut places = secret_places(stack, catalog);
    places.extend(hints.members.into_iter().map(|(map, name)| (map, vec![Some(name)])));
    let mut search = Search { stack, declared, secrets, found: IndexSet::default() };
    for (origin, path) in Tracer::new(stack).further_origins(places) {
        match &origin.kind {
            Kind::Parameter(id) => search.reached(*id, &path),
            Kind::Scalar(value)
                if may_be_secret(value) && (path.is_empty() || is_json_with(value, &path)) =>
            {
                search.secrets.spans.insert(origin.span);
                search.secrets.add(value);
            }
            _ => {}
        }
    }
    let stored = names_of_stored_values(stack);
    for (id, parameter) in &stack.parameters {
        let ty = parameter.value_type();
        if parameter.is_secret || hints.parameters.contains(&parameter.name) {
            search.add(*id, |value| vec![value]);
        } else if ty.is_string() && is_secret_name(&parameter.name) && !stored.contains(id) {
            search.reached(*id, &Path::new());
        } else if !ty.is_scalar() && search.values(*id).iter().any(|value| !named_members(value).is_empty()) {
            search.add(*id, named_members);
        }
    }
    search.found
}

/// The names of the members of `map` that hold a secret.
pub fn secret_members(stack: &Stack, map: &Expr, secrets: &Secrets) -> HashSet<String> {
    let (env, mut tracer, mut names) = (super::Env::without_resources(stack), Tracer::new(stack), Vec::new());
    env.walk_deep(map, &mut |node| {
        if let Kind::Map(entries) = &node.kind {
            names.extend(entries.iter().filter_map(|(key, _)| key.as_str().map(str::to_owned)));
        }
    });
    let holds = |name: &String| {
        tracer
            .origins(map, vec![Some(name.clone())])
            .iter()
            .any(|(origin, _)| is_secret(origin, stack, secrets))
    };
    names.into_iter().filter(holds).collect()
}

fn is_secret(origin: &Expr, stack: &Stack, secrets: &Secrets) -> bool {
    match origin.kind {
        Kind::Parameter(id) => stack.parameters.get(&id).is_some_and(|parameter| parameter.is_secret),
        _ => origin.as_str().is_some_and(|text| secrets.are_surely_in(text)),
    }
}

struct Search<'a> {
    stack: &'a Stack,
    declared: &'a Parameters,
    secrets: &'a mut Secrets,
    found: IndexSet<ParameterId>,
}

impl Search<'_> {
    /// The template's default and the user's value.
    fn values(&self, id: ParameterId) -> Vec<Value> {
        let versions = [self.declared.get(&id), self.stack.parameters.get(&id)].into_iter().flatten();
        versions
            .filter_map(|parameter| {
                parameter.default_value().or_else(|| parameter.default.as_ref()?.to_value())
            })
            .collect()
    }

    /// The part of a parameter at `path` reaches a place that holds a secret.
    fn reached(&mut self, id: ParameterId, path: &Path) {
        let Some(parameter) = self.stack.parameters.get(&id) else { return };
        let (ty, values) = (parameter.value_type(), self.values(id));
        let is_choice = ty.shape == Shape::Bool
            || values.iter().any(is_flag)
            || parameter.constraints.iter().any(|constraint| matches!(constraint.limit, Limit::OneOf(_)));
        let has_part = values.is_empty() || values.iter().any(|value| !parts(value, path).is_empty());
        match path.is_empty() || ty.is_scalar() {
            _ if is_choice => {}
            true if path.is_empty() || values.iter().any(|value| is_json_with(value, path)) => {
                self.add(id, |value| vec![value])
            }
            false if has_part => self.add(id, |value| parts(value, path)),
            _ => {}
        }
    }

    fn add(&mut self, id: ParameterId, secret_parts: impl Fn(&Value) -> Vec<&Value>) {
        self.found.insert(id);
        self.values(id).iter().flat_map(&secret_parts).for_each(|part| self.secrets.add(part));
        if let Some(default) = self.declared.get(&id).and_then(|parameter| parameter.default.as_ref()) {
            default.walk(&mut |node| _ = self.secrets.spans.insert(node.span));
        }
    }
}

fn is_flag(value: &Value) -> bool {
    value
        .as_text()
        .is_some_and(|text| text.eq_ignore_ascii_case("true") || text.eq_ignore_ascii_case("false"))
}

fn may_be_secret(value: &Value) -> bool {
    value.as_text().is_some_and(|text| !text.is_empty()) && !is_flag(value)
}

/// Whether `value` is JSON text that has something at `path`.
fn is_json_with(value: &Value, path: &Path) -> bool {
    let data = value.as_str().and_then(|text| serde_json::from_str::<Value>(text).ok());
    data.is_some_and(|data| !parts(&data, path).is_empty())
}

/// The members of plain data, at any depth, whose names are those of secrets.
fn named_members(data: &Value) -> Vec<&Value> {
    let is_named = |name: &str, member: &Value| is_secret_name(name) && may_be_secret(member);
    match data {
        Value::List(items) => items.iter().flat_map(named_members).collect(),
        Value::Map(members) => (members.iter())
            .flat_map(
                |(name, member)| if is_named(name, member) { vec![member] } else { named_members(member) },
            )
            .collect(),
        _ => Vec::new(),
    }
}

/// The parameters that only say where a value is stored.
fn names_of_stored_values(stack: &Stack) -> HashSet<ParameterId> {
    let mut names = HashSet::default();
    for expr in stack.exprs() {
        expr.walk(&mut |node| {
            if let Some([Expr { kind: Kind::Parameter(id), .. }, ..]) = node.as_call(Op::StoredValue) {
                names.insert(*id);
            }
        });
    }
    names
}

/// Each value that is a secret, or has one at a path.
fn secret_places<'s>(stack: &'s Stack, catalog: &Catalog) -> Vec<Origin<'s>> {
    let (mut places, mut paths) = (Vec::new(), ByProperty::new(catalog, stack.vocabulary));
    for resource in stack.resources.values() {
        for (name, value) in &resource.properties {
            let within = paths.get(&resource.type_name, name, secret_paths);
            places.extend(within.iter().map(|path| (value, path.clone())));
            places.extend(named(name, value));
        }
    }
    for expr in stack.exprs() {
        expr.walk(&mut |node| {
            let Kind::Map(entries) = &node.kind else { return };
            let members = || entries.iter().filter_map(|(key, value)| Some((key.as_str()?, value)));
            let member = |names: &[&str]| {
                members().find(|(key, _)| names.iter().any(|name| name.eq_ignore_ascii_case(key)))
            };
            let pair =
                member(&PAIR_VALUES).and_then(|(_, value)| Some((member(&PAIR_KEYS)?.1.as_str()?, value)));
            places.extend(members().chain(pair).filter_map(|(name, value)| named(name, value)));
        });
    }
    // A marked output may join a secret to much that is none.
    let is_plain = |value: &Expr| matches!(value.kind, Kind::Parameter(_) | Kind::Scalar(_));
    let outputs = stack.outputs.iter().filter(|output| output.is_secret && is_plain(&output.value));
    places.extend(outputs.map(|output| (&output.value, Path::new())));
    places
}

/// A record of such a name describes a secret, as a volume of Kubernetes does, and is none.
fn named<'s>(name: &str, value: &'s Expr) -> Option<Origin<'s>> {
    (is_secret_name(name) && !is_collection(value)).then(|| (value, Path::new()))
}

fn is_collection(value: &Expr) -> bool {
    match &value.kind {
        Kind::Call(Op::If, args) => args[1..].iter().any(is_collection),
        kind => matches!(kind, Kind::Map(_) | Kind::List(_) | Kind::For(_) | Kind::Call(Op::Blocks, _)),
    }
}

fn secret_paths(places: Places<'_>) -> Vec<Path> {
    let holds_secret = |path: &str, Place { field, row, argument }: &Place<'_>| {
        let to = row.and_then(|row| row.to.as_deref()).unwrap_or_default();
        field.is_some_and(|field| {
            is_marked(sibling(path), field) || is_text(field) && is_secret_name(sibling(path))
        }) || argument.is_some_and(|argument| is_marked(sibling(to), argument))
    };
    let secret = places.iter().filter(|(path, place)| holds_secret(path, place));
    secret.map(|(path, _)| steps_within(path)).collect()
}

fn is_marked(name: &str, field: &Field) -> bool {
    field.sensitive && is_text(field) && !MARKED_IN_VAIN.contains(&name)
}

/// Whether it takes free text, or a map of that.
fn is_text(field: &Field) -> bool {
    matches!(field.kind, FieldKind::String | FieldKind::Any | FieldKind::Map) && field.one_of.is_empty()
}
