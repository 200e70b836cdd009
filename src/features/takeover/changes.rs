//! The differences that a plan would find between an imported resource and its arguments.

use std::collections::VecDeque;

use super::ids::exists;
use super::stated::Stated;
use super::{USER_DATA, data_sources, imported, is_managed, quoted, read_among};
use crate::catalog::Catalog;
use crate::collections::{HashMap, HashSet};
use crate::compile::Job;
use crate::ir::{Expr, Kind, Op, Resource, Stack};
use crate::pass::Env;
use crate::report::{Code, Diagnostics};
use crate::value::Value;

/// Ignores the differences that only importing causes. What the source does not state was chosen by
/// the cloud, so our value or the provider's is a guess, and must not replace anything.
pub fn ignore(stack: &mut Stack, source: &Stack, job: &Job<'_>, diagnostics: &mut Diagnostics) {
    let (env, provider, imported) = (Env::new(stack), stack.vocabulary, imported(stack));
    let (source_env, look_ups) = (Env::new(source), data_sources(stack));
    let stated = Stated::by(source, &source_env, &job.template.document.map);
    for (_, resource) in stack.resources.iter_mut().filter(|(id, _)| imported.contains(*id)) {
        let type_name = &resource.type_name;
        let (Some(schema), Some(adoption)) = (provider.schema(type_name), provider.adoption(type_name))
        else {
            continue;
        };
        let (arguments, id_parts) = (provider.arguments(type_name), adoption.parts());
        let assumed = resource.origin.map_or(Vec::new(), |origin| {
            assumed(&source.resources[&origin], source, &source_env, &job.options.catalog)
        });
        let is_guess = |name: &String, value: &Expr| {
            let members = arguments.replace_unset.iter().filter_map(|path| path.split_once('.'));
            let mut members = members.filter(|(block, _)| block == name).map(|(_, member)| member);
            let is_stated = |value: Option<&Expr>| value.is_some_and(|value| stated.covers(value, &env));
            !is_stated(Some(value))
                || members.any(|member| !each_member(value, member).into_iter().all(is_stated))
        };
        let is_ignored = |name: &String| {
            // An import finds a resource by the parts of its id, so those cannot differ.
            let may_replace = arguments.fixed.contains(name) && !id_parts.contains(&name.as_str());
            let is_unread = arguments.unread.contains(name);
            match resource.properties.get(name.as_str()) {
                _ if name == USER_DATA => true,
                // A look-up may not give the answer that it gave the stack.
                Some(value)
                    if arguments.fixed.contains(name) && read_among(value, &look_ups, &env).is_some() =>
                {
                    true
                }
                Some(value) if may_replace && is_guess(name, value) => true,
                Some(_) => is_unread || adoption.ignore.contains(name) || assumed.contains(&name.as_str()),
                None if may_replace && arguments.replace_unset.contains(name) => true,
                None => {
                    is_unread
                        && schema.properties[name].default.as_ref().is_some_and(|default| !is_zero(default))
                }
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

/// A provider cannot tell these from no value, and so sends no update for them.
fn is_zero(value: &Value) -> bool {
    [false.into(), 0.into(), "".into()].contains(value)
}

/// The value that each block of `blocks` has for `member`.
fn each_member<'a>(blocks: &'a Expr, member: &str) -> Vec<Option<&'a Expr>> {
    match &blocks.kind {
        Kind::Map(members) => {
            vec![members.iter().find(|(name, _)| name.as_str() == Some(member)).map(|(_, value)| value)]
        }
        Kind::For(each) => each_member(&each.body, member),
        Kind::Call(Op::If, parts) => {
            parts.iter().skip(1).flat_map(|part| each_member(part, member)).collect()
        }
        Kind::Call(Op::Blocks, parts) => parts.iter().flat_map(|part| each_member(part, member)).collect(),
        _ => Vec::new(),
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
    let chosen = rows.filter(|(path, row)| row.guesses() && !is_given(path));
    chosen.filter_map(|(_, row)| row.to.as_deref()).collect()
}

/// An argument that cannot change and reads a new resource replaces its own, which is then new too.
pub fn report_replacements(stack: &Stack, diagnostics: &mut Diagnostics) {
    let (env, imported) = (Env::new(stack), imported(stack));
    let is_created = |id, target: &Resource| {
        !imported.contains(id) && is_managed(target) && exists(target, &env) == Some(true)
    };
    let mut new: HashSet<_> =
        stack.resources.iter().filter(|(id, target)| is_created(*id, target)).map(|(id, _)| *id).collect();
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
