//! The provider skips an id or a filter that is blank, and then finds everything. What reads the answer
//! would act on resources that nobody named, so such a look-up is made to find nothing.

use crate::map::direct::prelude::*;
use crate::naming::terraform_name;

const NO_ID: &str = "no-such-id";

/// Makes a look-up find nothing while a filter is blank. Runs once its arguments are set.
pub fn find_nothing_if_blank(draft: &mut Draft, cx: &mut Mapper<'_>) {
    let (is_blank, lookup) = (has_blank_filter(draft.id, cx), &mut draft.resource);
    // The provider refuses a null among other ids.
    if let Some(Kind::List(ids)) = lookup.properties.get_mut("ids").map(|ids| &mut ids.kind) {
        ids.iter_mut().filter(|id| !id.may_be_absent()).for_each(|id| *id = id.take().or_value(NO_ID));
    }
    if fails(&is_blank, cx) {
        return;
    }
    let schema = cx.target.schema(&lookup.type_name);
    let takes_ids = schema.and_then(|schema| schema.properties.get("ids")).is_some_and(|ids| !ids.read_only);
    let (argument, nothing) = match takes_ids {
        true => ("ids", is_blank.constant(vec![NO_ID])),
        false => ("name_regex", is_blank.constant(format!("^{NO_ID}$"))),
    };
    let usual = lookup.get(argument).unwrap_or(Expr::absent(lookup.span));
    lookup.set(argument, is_blank.choose(nothing, usual));
}

/// The properties by which the source resource `id` searches.
fn filters<'a>(id: ResourceId, cx: &Mapper<'a>) -> Vec<(&'a str, &'a Expr)> {
    let source: &Resource = &cx.sources[&id];
    let is_inert = |name: &str| {
        let row = cx.rule(&source.type_name).and_then(|rule| rule.properties.get(name));
        name == "RefreshOptions" || row.is_some_and(|row| row.inert.is_some())
    };
    let given = source.properties.iter().map(|(name, value)| (name.as_str(), value));
    given.filter(|(name, value)| !is_inert(name) && !value.is_nothing()).collect()
}

/// The condition under which an id or a filter of the source resource `id` is blank. A null one is not
/// given, as in ROS, unless it is the only one.
pub fn has_blank_filter(id: ResourceId, cx: &mut Mapper<'_>) -> Expr {
    let (filters, source) = (filters(id, cx), &cx.sources[&id]);
    let mut tests = Vec::new();
    for (name, value) in &filters {
        let test = (*value).clone().map_branches(&mut |branch| is_blank(branch, filters.len() == 1, cx));
        if holds_by_default(&test, cx) {
            let lookup = &source.name;
            let message =
                format!("`{lookup}` finds nothing while `{name}` is blank, where ROS may find everything");
            let help = "to search without it, leave it out";
            cx.diagnostics.add(Code::ApproximateValue, value.span, message).help(help);
        }
        tests.push(test);
    }
    cx.env.simplify(Op::Or.call(tests, source.span))
}

fn is_blank(value: Expr, is_null_blank: bool, cx: &Mapper<'_>) -> Expr {
    let (ty, never) = (cx.env.ty(&value), value.constant(false));
    let is_unnamed = |id: Expr| match is_filled(&id, cx) {
        true => never.clone(),
        false => id.apply(Op::ToString).or_value("").equals(""),
    };
    let blank = match cx.env.resolve(&value).as_fixed_list() {
        _ if value.kind == Kind::Absent || is_filled(&value, cx) => return never,
        _ if ty.is_map() || ty.element().is_map() => return never,
        Some(items) => return Op::And.call(items.iter().cloned().map(is_unnamed), value.span),
        None if ty.is_string() => value.clone().equals(""),
        None if ty.is_scalar() => never.clone(),
        None => {
            let items = value.clone().apply(Op::ToList).or_value(vec![NO_ID]);
            items.filter_items(|item| is_unnamed(item).not()).is_empty()
        }
    };
    if is_null_blank { value.is_null().or(blank) } else { blank }
}

/// Whether `value` is text that is not blank in any deployment.
fn is_filled(value: &Expr, cx: &Mapper<'_>) -> bool {
    let (ty, is_text) = (cx.env.ty(value), |one: &Value| one.as_str().is_some_and(|one| !one.is_empty()));
    match &cx.env.resolve(value).kind {
        Kind::Attribute(read) => {
            let source = cx.sources.get(&read.resource);
            let is_created = source.is_some_and(|source| !source.type_name.starts_with("DATASOURCE::"));
            is_created && !ty.nullable && !ty.is_list() && !read.attribute.ends_with('s')
        }
        _ => cx.env.possible_values(value).is_some_and(|all| all.iter().all(is_text)),
    }
}

/// The message with which the plan fails if the source resource `id` must find something and does not.
pub fn nothing_found(id: ResourceId, cx: &Mapper<'_>) -> String {
    let filters = filters(id, cx);
    let inputs = filters.iter().flat_map(|(_, value)| cx.env.parameters_in(value));
    let inputs: Vec<_> = inputs.map(|input| terraform_name(&cx.env.parameter(input).name)).collect();
    let remedy = match inputs.is_empty() {
        true => "Correct its properties in the template".to_owned(),
        false => format!("Set the input {} to one that exists", inputs.join(" or ")),
    };
    format!("The look-up {} finds nothing. {remedy}.", cx.sources[&id].name)
}
