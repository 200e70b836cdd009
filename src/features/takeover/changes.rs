//! The differences that a plan would find between an imported resource and its arguments.

use super::explicit::ExplicitValues;
use super::ids::exists;
use super::{USER_DATA, imported, is_managed, look_up_ids, quoted, read_among};
use crate::catalog::Catalog;
use crate::collections::HashSet;
use crate::compile::Job;
use crate::ir::{Expr, Graph, Kind, Op, Resource, Stack};
use crate::pass::Env;
use crate::report::{Code, Diagnostics};
use crate::value::Value;

/// Ignores the differences that only importing causes. What the source does not state was chosen by
/// the cloud, so our value or the provider's is a guess, and must not replace anything.
pub fn ignore(stack: &mut Stack, source: &Stack, job: &Job<'_>, diagnostics: &mut Diagnostics) {
    let (env, provider, imported) = (Env::new(stack), stack.vocabulary, imported(stack));
    let (source_env, look_ups) = (Env::new(source), look_up_ids(stack));
    let explicit = ExplicitValues::of(source, &source_env, &job.template.document.map);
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
            let is_explicit = |value: Option<&Expr>| value.is_some_and(|value| explicit.covers(value, &env));
            !is_explicit(Some(value))
                || members.any(|member| !each_member(value, member).into_iter().all(is_explicit))
        };
        let is_ignored = |name: &String| {
            let is_fixed = arguments.fixed.contains(name);
            // An import finds a resource by the parts of its id, so those cannot differ.
            let may_replace = is_fixed && !id_parts.contains(&name.as_str());
            let is_unread = arguments.unread.contains(name);
            match resource.properties.get(name.as_str()) {
                _ if name == USER_DATA => true,
                // A look-up may now give another answer than when the stack was deployed.
                Some(value) if is_fixed && read_among(value, &look_ups, &env).is_some() => true,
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

/// Reports each imported resource that `apply` replaces, because an argument that cannot change reads a
/// new resource. A replaced resource is new to those that read it.
pub fn report_replacements(stack: &Stack, diagnostics: &mut Diagnostics) {
    let (env, imported) = (Env::new(stack), imported(stack));
    let is_created = |id, target: &Resource| {
        !imported.contains(id) && is_managed(target) && exists(target, &env) == Some(true)
    };
    let mut new: HashSet<_> =
        stack.resources.iter().filter(|(id, target)| is_created(*id, target)).map(|(id, _)| *id).collect();
    let graph = Graph::new(stack.resources.keys().copied(), |id| {
        stack.resources.get(&id).map_or(Vec::new(), |resource| env.referenced(resource))
    });
    let mut in_order: Vec<_> = stack.resources.iter().filter(|(id, _)| imported.contains(*id)).collect();
    in_order.sort_by_cached_key(|(id, _)| graph.rank(**id));
    for (id, Resource { name, type_name, span, properties, set_once, .. }) in in_order {
        let (is_module, fixed) =
            (type_name == Resource::MODULE, &stack.vocabulary.arguments(type_name).fixed);
        let is_among = |names: &[String], name: &str| names.iter().any(|own| own == name);
        let mut arguments = properties
            .iter()
            .filter(|(name, _)| is_module || is_among(fixed, name) && !is_among(set_once, name));
        let cause = arguments.find_map(|(name, value)| Some((name, read_among(value, &new, &env)?)));
        let Some((argument, read)) = cause else { continue };
        new.insert(*id);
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
