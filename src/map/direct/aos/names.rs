//! Default names. AOS generates a name where a template gives none; the provider requires one.

use heck::ToKebabCase;

use crate::map::direct::prelude::*;

pub const FUNCTIONS: Functions = &[("aos-named", Custom(|draft, cx| _ = with_name(draft, cx).emit(cx)))];

/// The node's name, as every service accepts it: four characters or more, and a letter first.
pub fn own_name(resource: &Resource) -> Expr {
    let name = resource.name.as_str().replace(|c: char| !c.is_ascii(), " ").to_kebab_case();
    let is_valid = name.len() >= 4 && name.starts_with(|c: char| c.is_ascii_alphabetic());
    let name = if is_valid { name } else { format!("node {name}").to_kebab_case() };
    Expr::literal(name, resource.span)
}

/// `given`, or `own` wherever that is missing or blank.
pub fn name_or(given: Option<Expr>, own: Expr, cx: &mut Mapper<'_>) -> Expr {
    let given = given.map_or_else(|| own.constant(""), |name| cx.env.simplify(name));
    if cx.env.eval_with_defaults(&given).is_some_and(|name| name.is_null() || name == "".into()) {
        let what = own.to_value().map_or("the node's, with a random suffix".into(), |name| name.to_string());
        let message = format!("AOS makes up a name where it is empty; here it is {what}");
        cx.diagnostics.add(Code::Equivalent, given.span, message);
    }
    cx.env.is_given(&given).choose(given, own)
}

/// Applies the rows, and puts the name first.
pub fn with_name(mut draft: Draft, cx: &mut Mapper<'_>) -> Draft {
    let may_be_empty = draft.props.field("name").is_none_or(|field| !field.is_mandatory());
    let name = match draft.props.text("name") {
        Some(name) if !may_be_empty => name,
        given => name_or(given, own_name(&draft.resource), cx),
    };
    let mut draft = draft.filled(cx);
    draft.resource.properties.shift_insert(0, "name".into(), name);
    draft
}
