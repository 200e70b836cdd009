//! The lists of weekdays and hours in a schedule.

use crate::ir::{Expr, Op};
use crate::map::engine::props::Props;
use crate::map::model::Lifter;

/// A list of numbers, which templates also write as strings.
pub fn numbers(lifter: &Lifter, props: &mut Props, name: &str) -> Expr {
    let list = props.list(name).unwrap_or(Expr::list([], props.span));
    lifter.fold(list.map_items(|item| item.apply(Op::ToNumber)))
}

/// `weekdays`, with Sunday's number changed.
pub fn with_sunday(weekdays: Expr, old: i64, new: i64) -> Expr {
    weekdays.map_items(|day| day.clone().equals(old).choose(day.constant(new), day))
}
