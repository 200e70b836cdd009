//! A condition that differs between the copies of a resource. No target has one, so the resource is repeated
//! over only the copies that meet it.

use crate::ir::{Expr, Kind, Op, Resource};

/// Leaves `resource` the copies for which `test` holds. `declare` makes a local of the list of them.
pub fn select_copies(resource: &mut Resource, test: &Expr, declare: impl FnOnce(Expr) -> Expr) {
    let Some(count) = resource.count.take() else { return resource.require(test.clone()) };
    let index = Kind::CopyIndex.at(count.span);
    // Where each copy is for one item of a list, it stays so, and can keep that item's key.
    let list = count.as_call(Op::Length).map(|args| args[0].clone());
    let items = list.map(|list| (list.clone(), list.with(Op::Index, [index.clone()])));
    let is_only_use = |(_, item): &(Expr, Expr)| {
        resource
            .exprs()
            .chain([test])
            .all(|expr| expr.occurrences(&item.kind) == expr.occurrences(&index.kind))
    };
    let (all, old) = items.filter(is_only_use).unwrap_or_else(|| (count.apply(Op::Range), index.clone()));
    let kept = all.filter_items(|item| test.clone().substitute(&old.kind, &item));
    // A local is evaluated even if the resource is off.
    let none = || Expr::list([], index.span);
    let kept = declare(resource.condition.iter().fold(kept, |kept, on| on.clone().choose(kept, none())));
    let new = kept.clone().with(Op::Index, [index]);
    resource.exprs_mut().for_each(|expr| *expr = expr.take().substitute(&old.kind, &new));
    resource.count = Some(kept.apply(Op::Length));
}

/// The number that [`select_copies`] gives the current copy: how many before it meet `test`.
pub fn selected_index(test: &Expr) -> Expr {
    let earlier = Kind::CopyIndex.at(test.span).apply(Op::Range);
    earlier.filter_items(|copy| test.clone().substitute(&Kind::CopyIndex, &copy)).apply(Op::Length)
}

/// Takes the terms that depend on the copy out of the condition of `resource`.
pub fn take_copy_test(resource: &mut Resource) -> Option<Expr> {
    let condition = resource.condition.take()?;
    let terms = condition.as_call(Op::And).map_or_else(|| vec![condition.clone()], <[Expr]>::to_vec);
    let (own, common): (Vec<_>, Vec<_>) = terms.into_iter().partition(Expr::reads_copy_index);
    resource.condition = Op::And.combine(common);
    Op::And.combine(own)
}
