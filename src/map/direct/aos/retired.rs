//! Versions and disk types that templates still name, and that Huawei no longer sells.

use crate::catalog::Table;
use crate::map::direct::prelude::*;

/// `value`, translated by the table of successors if its default is retired. Changes to `argument` are then
/// ignored, as they would replace an existing resource and delete its data.
pub fn substitute_by(
    value: Expr,
    (name, table): (&str, &Table),
    (resource, argument): (&mut Resource, &str),
    cx: &mut Mapper<'_>,
) -> Expr {
    let Some(old) = cx.env.eval_with_defaults(&value).and_then(|old| old.to_text()) else { return value };
    let Some(new) = table.get(&old).and_then(|new| new.to_text()).filter(|new| *new != old) else {
        return value;
    };
    let message =
        format!("Huawei no longer sells {old}, so {new} is ordered; later changes to it are ignored");
    cx.diagnostics.add(Code::ApproximateValue, value.span, message);
    resource.set_once.push(argument.to_owned());
    cx.translate(value, name, table)
}

/// Like [`substitute_by`], by a table of the AOS rules.
pub fn substitute(value: Expr, name: &str, target: (&mut Resource, &str), cx: &mut Mapper<'_>) -> Expr {
    match cx.table(name) {
        Some(table) => substitute_by(value, (name, table), target, cx),
        None => value,
    }
}
