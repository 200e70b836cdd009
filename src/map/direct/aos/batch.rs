//! `AOS.Batch`, whose items each become a resource with a count before the rules run.
//!
//! The properties of an item are YAML within a Jinja text. Only `{{ variable }}` is understood of Jinja.

use regex_lite::Regex;

use crate::collections::IndexMap;
use crate::ir::{Dependency, Stack};
use crate::map::direct::prelude::*;
use crate::map::engine::merge::credit;
use crate::pass::Env;
use crate::report::Diagnostics;
use crate::route::Vocabulary;

pub const CODE: &str = "aos-batch";
pub const FUNCTIONS: Functions = &[(CODE, Custom(batch))];

const BATCH: &str = "HuaweiCloud.AOS.Batch";
const ELEMENTS: [&str; 3] = ["HuaweiCloud.CCE.Job", "HuaweiCloud.CCE.Deployment", "HuaweiCloud.AOS.Stack"];
/// Surrounds the name of a variable while the text is parsed. It is a private-use character.
const MARK: char = '\u{e000}';

type Variables = IndexMap<String, Expr>;

/// Gives each batch's items to resources of their own, on which the batch then depends.
pub fn expand(stack: &mut Stack, diagnostics: &mut Diagnostics) {
    let is_batch = |resource: &Resource| Vocabulary::Aos.canonical(&resource.type_name) == BATCH;
    let batches: Vec<_> =
        stack.resources.iter().filter(|(_, one)| is_batch(one)).map(|(id, _)| *id).collect();
    for id in batches {
        let batch = stack.resources[&id].clone();
        match repeated_items(&batch, stack) {
            Ok(items) => {
                let message = "Huawei does not say what `item` counts from; here the first is 0";
                diagnostics.add(Code::Unconfirmed, batch.span, message);
                let batch = &mut stack.resources[&id];
                batch.properties.retain(|name, _| !["items", "limit", "values"].contains(&name.as_str()));
                batch.depends_on.clear();
                items.keys().for_each(|item| batch.wait_for(*item));
                stack.resources.extend(items);
            }
            Err(why) => {
                let message = format!("`{}` is dropped: {why}", batch.name);
                diagnostics
                    .add(Code::DroppedResource, batch.span, message)
                    .help("repeat its items with `count`");
            }
        }
    }
}

fn repeated_items(batch: &Resource, stack: &Stack) -> Result<IndexMap<ResourceId, Resource>, String> {
    let (env, limit) = (Env::new(stack), batch.get("limit").ok_or("it has no `limit`")?.apply(Op::ToNumber));
    let items = batch
        .properties
        .get("items")
        .and_then(Expr::as_fixed_list)
        .ok_or("its `items` are not written out")?;
    let mut repeated = IndexMap::default();
    for item in items {
        let mut item = members(Some(item.clone()), "an item")?;
        let mut text = |name| {
            item.shift_remove(name).and_then(|text| Some((env.constant(&text)?.to_text()?, text.span)))
        };
        let ((element, _), (template, span)) = text("element")
            .zip(text("properties"))
            .ok_or("an item has no fixed `element` and `properties`")?;
        let mut variables = members(batch.get("values"), "`values`")?;
        variables.extend(members(item.shift_remove("values"), "`values`")?);
        variables.extend([("item".into(), Kind::CopyIndex.at(span)), ("limit".into(), limit.clone())]);
        if let Some(other) = item.keys().next() {
            return Err(format!("an item has the unknown key `{other}`"));
        }

        let (id, mut resource) = pattern(&element, batch, stack)?;
        resource.properties.extend(
            render(&template, &variables, span)?.into_iter().map(|(name, value)| (name.into(), value)),
        );
        resource.count = Some(limit.clone());
        batch.condition.iter().for_each(|condition| resource.require(condition.clone()));
        if repeated.insert(id, resource).is_some() {
            return Err(format!("two items repeat `{element}`"));
        }
    }
    let is_outside = |on: &&Dependency| !repeated.contains_key(&on.resource);
    let earlier: Vec<_> = batch.depends_on.iter().filter(is_outside).cloned().collect();
    repeated.values_mut().for_each(|resource| resource.depends_on.extend(earlier.iter().cloned()));
    Ok(repeated)
}

/// The resource that an item repeats. The manual leaves open whether `element` names a node or a type.
fn pattern(element: &str, batch: &Resource, stack: &Stack) -> Result<(ResourceId, Resource), String> {
    let node = stack.resources.iter().find(|(_, node)| node.name == element);
    let type_name = Vocabulary::Aos.canonical(node.map_or(element, |(_, node)| &node.type_name));
    let is_named =
        |known: &&&str| **known == type_name || known.strip_prefix("HuaweiCloud.") == Some(&*type_name);
    let Some(type_name) = ELEMENTS.iter().find(is_named) else {
        return Err(format!("`{element}` is no job, deployment or stack"));
    };
    Ok(node.map(|(id, node)| (*id, node.clone())).unwrap_or_else(|| {
        let kind = type_name.rsplit('.').next().unwrap_or_default();
        (ResourceId::fresh(), Resource::new(format!("{} {kind}", batch.name), *type_name, batch.span))
    }))
}

fn members(record: Option<Expr>, what: &str) -> Result<Variables, String> {
    let Some(record) = record else { return Ok(Variables::default()) };
    let named = |(key, value): &(Expr, Expr)| Some((key.as_str()?.to_owned(), value.clone()));
    let members = record.as_fixed_map().and_then(|members| members.iter().map(named).collect());
    members.ok_or_else(|| format!("{what} is not written out"))
}

/// The properties that `template` gives, with an expression for each of its variables.
fn render(template: &str, variables: &Variables, span: Span) -> Result<Variables, String> {
    let variable = Regex::new(r"\{\{\s*([A-Za-z_]\w*)\s*\}\}").expect("the pattern is valid");
    let text = variable.replace_all(template, format!("{MARK}${{1}}{MARK}"));
    if template.contains(MARK) || ["{{", "{%", "{#"].iter().any(|opening| text.contains(opening)) {
        return Err("the text of an item uses more of Jinja than plain variables".to_owned());
    }
    let root = crate::source::load(text.as_bytes()).root;
    let root = root.map_err(|error| format!("the text of an item is not YAML: {}", error.message))?;
    let is_quoted = |name: &str| {
        ['"', '\''].iter().any(|quote| text.contains(&format!("{quote}{MARK}{name}{MARK}{quote}")))
    };
    members(Some(substituted(&root.to_value(), variables, &is_quoted, span)?), "the text of an item")
}

fn substituted(
    data: &Value,
    variables: &Variables,
    is_quoted: &dyn Fn(&str) -> bool,
    span: Span,
) -> Result<Expr, String> {
    let within = |data: &Value| substituted(data, variables, is_quoted, span);
    let variable = |name: &str| {
        variables.get(name).cloned().ok_or_else(|| format!("the value of `{name}` is not known"))
    };
    match data {
        Value::List(items) => Ok(Expr::list(items.iter().map(within).collect::<Result<Vec<_>, _>>()?, span)),
        Value::Map(members) => {
            let is_call =
                |key: &String| key.starts_with("get_") || key.starts_with("cond_") || key == "concat";
            if members.keys().any(|key| key.contains(MARK) || members.len() == 1 && is_call(key)) {
                return Err("the text of an item has a call, or a variable as a key".to_owned());
            }
            let members = members.iter().map(|(key, member)| Ok((key, within(member)?)));
            Ok(Expr::record(members.collect::<Result<Vec<_>, String>>()?, span))
        }
        _ => match &Vec::from_iter(data.as_str().unwrap_or_default().split(MARK))[..] {
            [_] => Ok(Expr::literal(data.clone(), span)),
            ["", name, ""] if !is_quoted(name) => variable(name),
            pieces => {
                let piece = |(position, piece): (usize, &&str)| match position % 2 {
                    0 => Ok(Expr::literal(*piece, span)),
                    _ => variable(piece).map(|value| value.apply(Op::ToString)),
                };
                Ok(Op::Concat
                    .call(pieces.iter().enumerate().map(piece).collect::<Result<Vec<_>, _>>()?, span))
            }
        },
    }
}

/// Credits a batch with what its items became. It runs after their rules.
fn batch(mut draft: Draft, cx: &mut Mapper<'_>) {
    if !draft.props.lacks("items") || !draft.props.lacks("limit") {
        return draft.props.discard();
    }
    draft
        .props
        .approximate("step", "the copies are created together, as far as Terraform's `-parallelism` allows");
    let items: Vec<_> = draft.resource.depends_on.iter().map(|item| Some(item.resource)).collect();
    let made = cx.stack.resources.iter().filter(|(_, resource)| items.contains(&resource.origin));
    let made: Vec<_> = made.map(|(id, _)| *id).collect();
    match made.is_empty() {
        true => draft.abandon("none of its items is in the result", cx),
        false => credit(draft.id, &made, cx),
    }
}
