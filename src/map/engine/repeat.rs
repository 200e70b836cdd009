//! Repetition within one copy of a source resource, such as a rule for each item of a list.

use crate::ir::{Binding, Comprehension, Expr, Kind, Op, Portion, Resource};

/// A loop over a list. Build a value of [`Self::item`], and then [`collect`](Self::collect) it or emit
/// the resource that holds it with `Mapper::emit_repeated`.
#[derive(Clone, Debug)]
pub struct Repeat {
    pub(super) over: Expr,
    binding: Binding,
}

impl Repeat {
    pub fn over(list: Expr) -> Self {
        Self { over: list, binding: Binding::fresh() }
    }

    pub fn times(count: Expr) -> Self {
        Self::over(count.apply(Op::ToNumber).apply(Op::Range))
    }

    /// Only the items for which `keep`, an expression of [`Self::item`], holds.
    pub fn filtered(self, keep: Expr) -> Self {
        let over = self.over.clone().filter_items(|item| keep.substitute(&self.item().kind, &item));
        Self { over, ..self }
    }

    pub(super) fn is_over_list(&self) -> bool {
        self.over.as_call(Op::Range).is_none_or(|args| args[0].any(|node| node.as_call(Op::Length).is_some()))
    }

    pub fn length(&self) -> Expr {
        self.over.clone().apply(Op::Length)
    }

    pub fn item(&self) -> Expr {
        Kind::Item(self.binding).at(self.over.span)
    }

    pub fn index(&self) -> Expr {
        Kind::Key(self.binding).at(self.over.span)
    }

    /// The list of `body` over the repetition.
    pub fn collect(&self, body: Expr) -> Expr {
        self.comprehension(None, body)
    }

    pub fn collect_map(&self, key: Expr, value: Expr) -> Expr {
        self.comprehension(Some(key), value)
    }

    fn comprehension(&self, key: Option<Expr>, body: Expr) -> Expr {
        let each = Comprehension { binding: self.binding, over: self.over.clone(), filter: None, key, body };
        Kind::For(Box::new(each)).at(self.over.span)
    }

    /// Multiplies the count of `resource` by `times`, the length of `list`, and gives each copy its item.
    /// Returns the index of the copy for the current item and the current copy of the source.
    pub(super) fn multiply(&self, resource: &mut Resource, list: Expr, times: Expr) -> Expr {
        let index = Kind::CopyIndex.at(resource.span);
        let (outer, inner, copy) = match resource.count {
            None => (index.clone(), index, self.index()),
            Some(_) => (
                index.clone().with(Op::Divide, [times.clone()]).apply(Op::Floor),
                index.clone().with(Op::Modulo, [times.clone()]),
                index.with(Op::Multiply, [times.clone()]).with(Op::Add, [self.index()]),
            ),
        };
        self.bind(resource, list, &outer, &inner);
        resource.portion = Portion::Items;
        resource.count = Op::Multiply.combine(resource.count.take().into_iter().chain([times]));
        copy
    }

    /// Makes `resource` read the item `inner` of `list`, and the copy `outer` of its source.
    pub(super) fn bind(&self, resource: &mut Resource, list: Expr, outer: &Expr, inner: &Expr) {
        let item = list.with(Op::Index, [self.index()]);
        for expr in resource.exprs_mut() {
            let bound = expr.take().substitute(&self.item().kind, &item).substitute(&Kind::CopyIndex, outer);
            *expr = bound.substitute(&self.index().kind, inner);
        }
    }
}
