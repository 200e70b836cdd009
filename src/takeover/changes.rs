//! The differences that a plan would find between an imported resource and its arguments.

use std::collections::VecDeque;

use super::ids::exists;
use super::{imported, is_look_up, is_managed, quoted};
use crate::catalog::Catalog;
use crate::collections::{HashMap, HashSet};
use crate::ir::{Expr, Kind, Resource, ResourceId, Stack};
use crate::pass::Env;
use crate::report::{Code, Diagnostics};
use crate::value::Value;

/// Whatever has it runs it at boot, and a change restarts or replaces that.
const USER_DATA: &str = "user_data";

/// Ignores the differences that only come of importing.
pub fn ignore(stack: &mut Stack, source: &Stack, catalog: &Catalog, diagnostics: &mut Diagnostics) {
    let (env, provider, imported) = (Env::new(stack), stack.vocabulary, imported(stack));
    let source_env = Env::new(source);
    let look_ups: HashSet<_> =
        stack.resources.iter().filter(|(_, made)| is_look_up(made)).map(|(id, _)| *id).collect();
    for (_, resource) in stack.resources.iter_mut().filter(|(id, _)| imported.contains(*id)) {
        let type_name = &resource.type_name;
        let (Some(schema), Some(adoption)) = (provider.schema(type_name), provider.adoption(type_name))
        else {
            continue;
        };
        let arguments = provider.arguments(type_name);
        let assumed = resource
            .origin
            .map_or(Vec::new(), |origin| assumed(&source.resources[&origin], source, &source_env, catalog));
        let is_ignored = |name: &String| {
            let (is_unread, is_fixed) = (arguments.unread.contains(name), arguments.fixed.contains(name));
            match resource.properties.get(name.as_str()) {
                _ if name == USER_DATA => true,
                // A look-up may not give the answer that it gave the stack.
                Some(value) if is_fixed && read_among(value, &look_ups, &env).is_some() => true,
                Some(_) => is_unread || adoption.ignore.contains(name) || assumed.contains(&name.as_str()),
                None => is_unread && is_fixed && schema.properties[name].default.is_some(),
            }
        };
        let is_new =
            |name: &&String| !resource.set_once.contains(name) && !schema.properties[*name].read_only;
        let ignored: Vec<_> =
            schema.properties.keys().filter(is_new).filter(|name| is_ignored(name)).cloned().collect();
        let written: Vec<_> =
            ignored.iter().filter(|name| resource.properties.contains_key(name.as_str())).collect();
        if !written.is_empty() {
            let message = format!("changes to {} of `{}` are ignored", quoted(written), resource.name);
            diagnostics
                .add(Code::ChangesIgnored, resource.span, message)
                .help("to change one later, take it out of `ignore_changes`, and read the plan");
        }
        resource.set_once.extend(ignored);
    }
}

/// The arguments that a rule chose a value for, as the source does not document its default.
fn assumed<'a>(declared: &Resource, source: &Stack, env: &Env, catalog: &'a Catalog) -> Vec<&'a str> {
    let rows =
        catalog.rule(source.vocabulary, &declared.type_name).into_iter().flat_map(|rule| &rule.properties);
    let is_given = |path: &str| {
        let properties = Expr::record(declared.properties.clone(), declared.span);
        env.constant(&path.split('.').fold(properties, Expr::get)) != Some(Value::Null)
    };
    let chosen = rows.filter(|(path, row)| row.assume.is_some() && !is_given(path));
    chosen.filter_map(|(_, row)| row.to.as_deref()).collect()
}

/// An argument that cannot change and reads a new resource replaces its own, which is then new too.
pub fn report_replacements(stack: &Stack, diagnostics: &mut Diagnostics) {
    let (env, imported) = (Env::new(stack), imported(stack));
    let is_created =
        |id, made: &Resource| !imported.contains(id) && is_managed(made) && exists(made, &env) == Some(true);
    let mut new: HashSet<_> =
        stack.resources.iter().filter(|(id, made)| is_created(*id, made)).map(|(id, _)| *id).collect();
    let mut readers: HashMap<_, Vec<_>> = HashMap::default();
    let mut pending: VecDeque<_> =
        stack.resources.keys().filter(|id| imported.contains(*id)).copied().collect();
    for id in &pending {
        env.referenced(&stack.resources[id])
            .into_iter()
            .for_each(|read| readers.entry(read).or_default().push(*id));
    }
    while let Some(id) = pending.pop_front() {
        if new.contains(&id) {
            continue;
        }
        let Resource { name, type_name, span, properties, set_once, .. } = &stack.resources[&id];
        let (is_module, fixed) =
            (type_name == Resource::MODULE, &stack.vocabulary.arguments(type_name).fixed);
        let is_among = |names: &[String], name: &str| names.iter().any(|own| own == name);
        let mut arguments = properties
            .iter()
            .filter(|(name, _)| is_module || is_among(fixed, name) && !is_among(set_once, name));
        let cause = arguments.find_map(|(name, value)| Some((name, read_among(value, &new, &env)?)));
        let Some((argument, read)) = cause else { continue };
        new.insert(id);
        pending.extend(readers.remove(&id).unwrap_or_default());
        let read = &stack.resources[&read].name;
        let what = match is_module {
            true => format!("may replace what is in `{name}`"),
            false => format!("would replace `{name}` ({type_name})"),
        };
        let message = format!("`apply` {what}: its `{argument}` comes from `{read}`, which would be new");
        diagnostics
            .add(Code::WouldReplace, *span, message)
            .help(format!("do not apply before `{read}` is imported and stays"));
    }
}

/// The first of `resources` that `value` reads.
fn read_among(value: &Expr, resources: &HashSet<ResourceId>, env: &Env) -> Option<ResourceId> {
    let mut found = None;
    env.walk_deep(value, &mut |node| {
        if let Kind::Attribute(reference) = &node.kind {
            found = found.or(resources.get(&reference.resource).copied());
        }
    });
    found
}
