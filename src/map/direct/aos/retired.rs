//! Versions and disk types that templates still name, and that Huawei no longer sells.

use crate::catalog::Table;
use crate::map::direct::prelude::*;

/// `value`, or what the table `name` has in its place if its default is retired. The `argument` that takes
/// a substitute is set only once, as a change would replace a resource that exists already, and its data.
pub fn on_sale(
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

/// Like [`on_sale`], by a table of the AOS rules.
pub fn by_table(value: Expr, name: &str, target: (&mut Resource, &str), cx: &mut Mapper<'_>) -> Expr {
    match cx.table(name) {
        Some(table) => on_sale(value, (name, table), target, cx),
        None => value,
    }
}
