//! Paths into a list whose items a comprehension reshapes become paths into the list itself.

use super::Evaluator;
use crate::ir::{Binding, Comprehension, Expr, Kind, Op, Type};

/// One item of a comprehension, by its position.
struct Pick<'a> {
    each: &'a Comprehension,
    position: &'a Expr,
    default: &'a Expr,
}

impl Evaluator<'_> {
    pub(super) fn look_through(&mut self, collection: &Expr, key: &Expr, default: &Expr) -> Option<Expr> {
        if key.as_scalar().is_none() || !(default.is_nothing() || default.as_scalar().is_some()) {
            return None;
        }
        let lookup = |owner: Expr, key: &Expr| owner.with(Op::Lookup, [key.clone(), default.clone()]);
        if let Some(each) = self.as_reshaping(collection).filter(|_| key.as_integer().is_some()) {
            return rebased(&each.body, &Kind::Item(each.binding), &item_at(&each.over, key), default);
        }
        // Decoding leaves a collection as it is, and makes null of the empty text.
        let decoded = collection.as_call(Op::JsonDecode).map(|args| &args[0]);
        let pick = self.as_pick(decoded.unwrap_or(collection))?;
        let misses_as_null =
            pick.default.is_nothing() || decoded.is_some() && pick.default.as_str() == Some("");
        let item = self.ty(&pick.each.body);
        if !misses_as_null || !(item.is_list() || item.is_map()) {
            return None;
        }
        let members = Comprehension { body: lookup(pick.each.body.clone(), key), ..pick.each.clone() };
        Some(self.reduce(lookup(Kind::For(Box::new(members)).at(collection.span), pick.position)))
    }

    /// A conditional that compares one reshaped item is decided within the item.
    pub(super) fn choose_within_item(&mut self, condition: &Expr, branches: [&Expr; 2]) -> Option<Expr> {
        let comparison = condition.as_call(Op::Not).map_or(condition, |args| &args[0]);
        let pick = self.as_pick(comparison.as_call(Op::Equals)?.first()?)?;
        let (list, position) = (&pick.each.over, pick.position);
        let (plain, whole) =
            (item_at(list, position), condition.clone().choose(branches[0].clone(), branches[1].clone()));
        let given = |item: Option<&Expr>| {
            let mut whole = whole.clone();
            whole.rewrite(&mut |node| {
                let same =
                    self.as_pick(node).filter(|other| (&other.each.over, other.position) == (list, position));
                *node = match (same, item) {
                    (Some(same), _) if !same.default.is_nothing() => return,
                    (Some(Pick { each, .. }), Some(item)) => {
                        each.body.clone().substitute(&Kind::Item(each.binding), item)
                    }
                    (None, _) if *node != plain => return,
                    _ => item.cloned().unwrap_or(Expr::null(node.span)),
                };
            });
            whole
        };
        let (if_missing, of_each) = (given(None), list.clone().map_items(|item| given(Some(&item))));
        if !pick.default.is_nothing() {
            return None;
        }
        let (if_missing, of_each) = (self.reduce(if_missing), self.reduce(of_each));
        // A null item would be taken for a missing one.
        let never_null = self.ty(&of_each).element() == Type::STRING;
        (if_missing.is_nothing() || if_missing.as_scalar().is_some() && never_null)
            .then(|| self.reduce(of_each.with(Op::Lookup, [position.clone(), if_missing])))
    }

    /// The fallback for a missing text in an attribute is the default of the look-up.
    pub(super) fn with_fallback(&self, value: &Expr, fallback: &Expr) -> Option<Expr> {
        let [owner, key, default] = value.as_call(Op::Lookup)? else { return None };
        let mut root = owner;
        while let Some(args) = root.as_call(Op::Lookup) {
            root = &args[0];
        }
        let direct = owner.clone().with(Op::Lookup, [key.clone(), fallback.clone()]);
        let is_plain =
            matches!(root.kind, Kind::Attribute(_)) && default.is_nothing() && fallback.as_str().is_some();
        (is_plain && self.ty(&direct) == Type::STRING).then_some(direct)
    }

    /// A comprehension over reshaped records runs over the original ones.
    pub(super) fn fused(&self, outer: &Comprehension) -> Option<Comprehension> {
        let inner = self.as_reshaping(&outer.over).filter(|inner| matches!(inner.body.kind, Kind::Map(_)))?;
        let item = Kind::Item(outer.binding);
        let record =
            inner.body.clone().substitute(&Kind::Item(inner.binding), &item.clone().at(inner.body.span));
        let bind = |part: &Expr| part.clone().substitute(&item, &record);
        Some(Comprehension {
            binding: outer.binding,
            over: inner.over.clone(),
            filter: outer.filter.as_ref().map(bind),
            key: outer.key.as_ref().map(bind),
            body: bind(&outer.body),
        })
    }

    /// A comprehension that gives one value for each item of a list, whatever its position.
    fn as_reshaping<'a>(&self, expr: &'a Expr) -> Option<&'a Comprehension> {
        let Kind::For(each) = &expr.kind else { return None };
        let is_plain = each.filter.is_none() && each.key.is_none() && !each.body.may_be_absent();
        self.env.enter(each);
        (is_plain && !uses_position(&each.body, each.binding) && self.ty(&each.over).is_list())
            .then_some(each)
    }

    fn as_pick<'a>(&self, expr: &'a Expr) -> Option<Pick<'a>> {
        let [list, position, default] = expr.as_call(Op::Lookup)? else { return None };
        position.as_integer()?;
        Some(Pick { each: self.as_reshaping(list)?, position, default })
    }
}

/// Whether `op` on a conditional between a constant and a collection folds in each of its branches.
pub(super) fn folds_in_branches(op: Op, conditional: &Expr) -> bool {
    let opens = |branch: &Expr| match branch.kind {
        Kind::For(_) | Kind::List(_) => matches!(op, Op::Lookup | Op::Equals),
        _ => op == Op::Lookup && branch.as_call(Op::Lookup).is_some(),
    };
    matches!(conditional.as_call(Op::If), Some([_, then, otherwise])
        if then.is_literal() && opens(otherwise) || opens(then) && otherwise.is_literal())
}

fn uses_position(body: &Expr, binding: Binding) -> bool {
    body.any(|node| node.kind == Kind::Key(binding))
}

fn item_at(list: &Expr, position: &Expr) -> Expr {
    list.clone().with(Op::Lookup, [position.clone(), Expr::null(list.span)])
}

/// The steps of `path`, which starts at `item`, taken from `base` instead, which may be null.
fn rebased(path: &Expr, item: &Kind, base: &Expr, default: &Expr) -> Option<Expr> {
    let Kind::Call(Op::Index | Op::Lookup, args) = &path.kind else { return None };
    if args[1].as_scalar().is_none() || args.get(2).is_some_and(|own| !own.is_nothing() && own != default) {
        return None;
    }
    let owner = match args[0].kind == *item {
        true => base.clone(),
        false => rebased(&args[0], item, base, &Expr::null(path.span))?,
    };
    Some(owner.with(Op::Lookup, [args[1].clone(), default.clone()]))
}
