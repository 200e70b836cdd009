//! Narrows Terraform for Huawei Cloud to what its Resource Formation Service accepts.
//!
//! RFS bans some types, and runs an older release of the provider than the catalog describes. The facts
//! are in `catalog/values/huawei/rfs*.yaml`. It also bans the functions that read files or paths,
//! provisioners and backends; the IR has none of those.

use super::Env;
use super::prune::remove_resources;
use crate::collections::{HashMap, IndexMap};
use crate::ir::{Expr, Hole, Kind, Resource, ResourceId, Stack};
use crate::report::{Code, Diagnostic, Diagnostics};
use crate::route::Cloud;
use crate::source::Span;
use crate::value::Value;

const PROVIDER: &str = "huaweicloud";
const SOURCE: &str = "huawei.com/provider/huaweicloud";

fn entry(table: &str, key: &str) -> Option<&'static Value> {
    Cloud::Huawei.values(table)?.get(key)
}

fn fact(name: &str) -> Option<&'static Value> {
    entry("rfs", name)
}

fn words(list: Option<&'static Value>) -> impl Iterator<Item = &'static str> {
    list.and_then(Value::as_list).into_iter().flatten().filter_map(Value::as_str)
}

fn release() -> &'static str {
    fact("release").and_then(Value::as_str).unwrap_or_default()
}

/// How deep modules may nest, and how many there may be.
pub fn module_limits() -> (usize, usize) {
    let limit = |name| usize::try_from(fact(name)?.to_integer()?).ok();
    ["max_module_depth", "max_modules"].map(|name| limit(name).unwrap_or(usize::MAX)).into()
}

/// The dotted paths that the release lacks of a type, or `None` if it lacks the type.
fn lacking_fields(type_name: &str) -> Option<Vec<&'static str>> {
    let is_of_provider = type_name.trim_start_matches(Resource::DATA).starts_with(PROVIDER);
    match entry("rfs_types", type_name) {
        None if is_of_provider => None,
        paths => Some(words(paths).collect()),
    }
}

/// Takes out the resources, arguments and attributes that RFS would refuse. What they supplied is left as holes.
pub fn remove_banned(stack: &mut Stack, diagnostics: &mut Diagnostics) {
    let env = Env::new(stack);
    let mut refused = IndexMap::default();
    for (id, resource) in &mut stack.resources {
        if let Err((code, why)) = fit(resource, &env, diagnostics) {
            let mut reason =
                Diagnostic::new(code, resource.span, format!("`{}` is dropped: {why}", resource.name));
            reason.help("create it outside RFS");
            refused.insert(*id, reason);
        }
    }
    // A resource is emitted before its parts, such as a listener before its pool.
    for (id, part) in &stack.resources {
        let is_whole = |other: &ResourceId| {
            refused.get(other).is_some_and(|reason: &Diagnostic| reason.code == Code::Closed)
                && stack.resources[other].origin == part.origin
        };
        if let Some(whole) = env.referenced(part).into_iter().find(is_whole) {
            let message = format!("`{}` is dropped with `{}`", part.name, stack.resources[&whole].name);
            refused.entry(*id).or_insert(Diagnostic::new(Code::Closed, part.span, message));
        }
    }
    remove_resources(stack, refused.into_iter().collect(), diagnostics);
    ask_for_lacking_attributes(stack);
}

/// Fits a resource to the release. The error says why it has to be dropped.
fn fit(resource: &mut Resource, env: &Env, diagnostics: &mut Diagnostics) -> Result<(), (Code, String)> {
    let (type_name, provider) = (resource.type_name.clone(), format!("the provider in RFS ({})", release()));
    if words(fact("banned")).any(|banned| type_name == banned) {
        return Err((Code::TargetLimit, format!("RFS bans `{type_name}`")));
    }
    let lacking =
        lacking_fields(&type_name).ok_or((Code::TargetLimit, format!("{provider} has no `{type_name}`")))?;
    if words(fact("banned_on_the_mainland")).any(|service| type_name.starts_with(service)) {
        let message =
            format!("RFS bans `{type_name}` on Huawei's mainland site, though not on the international one");
        diagnostics
            .add(Code::Unconfirmed, resource.span, message)
            .help("on the mainland site, create it outside RFS");
    }
    for path in lacking {
        let key = format!("{type_name}.{path}");
        for value in take_argument(resource, path) {
            let implied = entry("rfs_implied", &key).and_then(Value::as_text);
            let is_implied = |one: &Value| one.is_null() || implied.is_some() && one.as_text() == implied;
            if env.possible_values(&value).is_some_and(|all| all.iter().all(is_implied)) {
                let message = format!("`{path}` is left out: {provider} does the same without it");
                diagnostics.add(Code::Equivalent, value.span, message);
            } else if words(fact("restrictions")).any(|restriction| restriction == key) {
                return Err((
                    Code::Closed,
                    format!("it would be more open without `{path}`, which {provider} lacks"),
                ));
            } else {
                diagnostics
                    .add(Code::TargetLimit, value.span, format!("`{path}` is left out: {provider} lacks it"))
                    .help(
                        "set it in the console, or convert without `--rfs` and apply with Terraform itself",
                    );
            }
        }
    }
    let is_unset = |name: &&str| !name.contains('.') && !resource.properties.contains_key(*name);
    for name in words(entry("rfs_required", &type_name)).filter(is_unset) {
        let message = format!("{provider} requires `{name}`, which `{}` does not have", resource.name);
        diagnostics.add(Code::TargetLimit, resource.span, message).help("add it to the result");
    }
    Ok(())
}

/// Removes the argument at a dotted path, and gives its value in each block that had it.
fn take_argument(resource: &mut Resource, path: &str) -> Vec<Expr> {
    let mut taken = Vec::new();
    match path.split_once('.') {
        None => taken.extend(resource.properties.shift_remove(path)),
        Some((name, rest)) => {
            resource
                .properties
                .get_mut(name)
                .into_iter()
                .for_each(|blocks| take_member(blocks, rest, &mut taken));
        }
    }
    taken
}

fn take_member(blocks: &mut Expr, path: &str, taken: &mut Vec<Expr>) {
    let Kind::Map(members) = &mut blocks.kind else {
        return blocks.each_child_mut(|child| take_member(child, path, taken));
    };
    let (name, rest) = path.split_once('.').map_or((path, None), |(name, rest)| (name, Some(rest)));
    let Some(at) = members.iter().position(|(key, _)| key.as_str() == Some(name)) else { return };
    match rest {
        Some(rest) => take_member(&mut members[at].1, rest, taken),
        None => taken.push(members.remove(at).1),
    }
}

fn ask_for_lacking_attributes(stack: &mut Stack) {
    let lacking: HashMap<_, _> = (stack.resources.iter())
        .filter_map(|(id, resource)| {
            Some((*id, (resource.type_name.clone(), lacking_fields(&resource.type_name)?)))
        })
        .collect();
    for expr in stack.exprs_mut() {
        expr.rewrite(&mut |node| {
            let Kind::Attribute(read) = &node.kind else { return };
            let (Some((type_name, paths)), name) = (lacking.get(&read.resource), read.attribute.as_str())
            else {
                return;
            };
            if paths.contains(&name) {
                let message = format!(
                    "the provider in RFS ({}) does not tell the `{name}` of `{type_name}`",
                    release()
                );
                let description =
                    format!("What `{type_name}` gives as `{name}` in later releases of the provider.");
                let reason = Diagnostic::new(Code::MissingValue, node.span, message);
                *node = Hole::new(reason, name, description).into();
            }
        });
    }
}

/// Names the provider as RFS does, and reports what else it may refuse.
pub fn adapt_requirements(stack: &mut Stack, diagnostics: &mut Diagnostics) {
    // Which release of Terraform it runs is not published.
    stack.pins_terraform = false;
    for provider in &mut stack.providers {
        if provider.name == PROVIDER {
            // RFS withdraws releases on a schedule, so it advises a lower bound.
            (provider.source, provider.versions) = (SOURCE.into(), format!(">= {}", release()));
            continue;
        }
        let user = stack.resources.values().find(|resource| resource.type_name.starts_with(&provider.name));
        let message = format!("RFS is not documented to offer the {} provider", provider.name);
        diagnostics
            .add(Code::Unconfirmed, user.map_or(Span::ROOT, |user| user.span), message)
            .help("if it refuses the template, apply these resources with Terraform itself");
    }
    for resource in stack.resources.values_mut() {
        let lacking = lacking_fields(&resource.type_name).unwrap_or_default();
        resource.set_once.retain(|name| !lacking.contains(&name.as_str()));
    }
    let (env, most) = (Env::new(stack), fact("max_count").and_then(Value::to_integer).unwrap_or(i64::MAX));
    for count in stack.resources.values().filter_map(|resource| resource.count.as_ref()) {
        if env.eval_with_defaults(count).and_then(|count| count.to_integer()) > Some(most) {
            diagnostics.add(Code::TargetLimit, count.span, format!("RFS allows a count of at most {most}"));
        }
    }
    for rule in stack.assertions.iter().filter(|rule| env.parameters_in(&rule.holds).len() > 1) {
        let message =
            "a rule on several inputs needs Terraform 1.9, and which release RFS runs is not documented";
        diagnostics.add(Code::Unconfirmed, rule.span, message);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_arguments_that_the_catalog_names_are_ones_that_the_release_lacks() {
        let implied = Cloud::Huawei.values("rfs_implied").unwrap().keys().map(String::as_str);
        for key in implied.chain(words(fact("restrictions"))) {
            let (type_name, path) = key.split_once('.').unwrap();
            assert!(lacking_fields(type_name).unwrap().contains(&path), "{key}");
        }
        assert_eq!(module_limits(), (3, 25));
    }
}
