//! The second phase of mapping: references to source resources become what those published.

use super::mapper::Offers;
use super::ordering::{relink_dependencies, wait_for_parts};
use super::{Mapper, Sources};
use crate::catalog::Catalog;
use crate::collections::IndexMap;
use crate::ir::{Expr, Kind, Op, Reference, Resource, ResourceId, Type};
use crate::pass::Env;
use crate::pass::prune::stand_in;
use crate::report::Code;
use crate::route::Vocabulary;
use crate::source::Span;

pub(super) fn relink(cx: &mut Mapper<'_>) {
    wait_for_parts(cx);
    let linker = Linker {
        sources: cx.sources,
        offers: &cx.offers,
        env: &cx.env,
        source: cx.source,
        catalog: cx.catalog,
        is_direct: super::is_direct(cx.source, cx.target),
    };
    cx.stack.exprs_mut().for_each(|expr| linker.relink(expr));

    // A resource keeps the place of its source; what is shared comes first.
    cx.stack.resources.sort_by_cached_key(|_, resource| {
        resource.origin.and_then(|origin| cx.sources.get_index_of(&origin))
    });
    relink_dependencies(cx);
}

struct Linker<'a> {
    sources: &'a Sources,
    offers: &'a IndexMap<ResourceId, Offers>,
    env: &'a Env,
    source: Vocabulary,
    catalog: &'a Catalog,
    is_direct: bool,
}

impl Linker<'_> {
    fn relink(&self, expr: &mut Expr) {
        expr.rewrite(&mut |node| {
            if let Kind::Attribute(reference) = &node.kind
                && let Some(source) = self.sources.get(&reference.resource)
            {
                *node = Expr { span: node.span, ..self.value(reference, source, node.span) };
            }
        });
    }

    fn value(&self, reference: &Reference, source: &Resource, span: Span) -> Expr {
        let offers = self.offers.get(&reference.resource);
        let Some(mut offer) = offers.and_then(|offers| offers.get(&reference.attribute)).cloned() else {
            return self.hole(reference, source, offers, span);
        };
        self.relink(&mut offer);
        let is_null_when_off = matches!(&offer.kind, Kind::Attribute(target)
            if self.env.resource(target.resource).condition == source.condition
                && target.copy.is_some() == self.env.resource(target.resource).count.is_some());
        let (value, off) = match (&source.count, &reference.copy) {
            (Some(_), Some(copy)) => (offer.substitute(&Kind::CopyIndex, copy), Expr::null(span)),
            (Some(count), None) => {
                let copies = count.clone().apply(Op::Range);
                (copies.map_items(|copy| offer.substitute(&Kind::CopyIndex, &copy)), Expr::list([], span))
            }
            (None, _) => (offer, Expr::null(span)),
        };
        let value = self.as_splat(value);
        match &source.condition {
            Some(condition) if !(is_null_when_off && matches!(value.kind, Kind::Attribute(_))) => {
                condition.clone().choose(value, off)
            }
            _ => value,
        }
    }

    /// "Each copy's attribute, for as many copies as there are" is the attribute of them all.
    fn as_splat(&self, mut value: Expr) -> Expr {
        value.rewrite(&mut |node| {
            if let Kind::For(each) = &node.kind
                && let Kind::Attribute(target) = &each.body.kind
                && let Some(copy) = &target.copy
                && (copy.kind == Kind::Key(each.binding)
                    || copy.kind == Kind::Item(each.binding) && each.over.as_call(Op::Range).is_some())
                && each.filter.is_none()
                && self.env.resource(target.resource).count
                    == Some(self.env.tidy(each.over.clone().apply(Op::Length)))
            {
                *node = Expr::attribute(target.resource, &target.attribute, None, node.span);
            }
        });
        value
    }

    fn hole(&self, reference: &Reference, source: &Resource, offers: Option<&Offers>, span: Span) -> Expr {
        let whole = Expr::attribute(reference.resource, &reference.attribute, None, span);
        let ty = Some(self.env.ty(&whole)).filter(|ty| !(source.count.is_some() && ty.element().is_any()));
        let mut hole = stand_in(source, &reference.attribute, ty.unwrap_or(Type::ANY).non_null(), span);
        hole.stands_for = offers.is_none().then(|| (reference.resource, reference.attribute.to_string()));
        if let Some(offers) = offers {
            let mut offered: Vec<_> = offers.keys().collect();
            offered.sort();
            hole.reason.code = Code::UnmappedAttribute;
            hole.reason.message =
                format!("the attribute `{}` of `{}` has no counterpart", reference.attribute, source.name);
            let rule = self.catalog.rule(self.source, &source.type_name).filter(|_| self.is_direct);
            if let Some(why) = rule.and_then(|rule| rule.lost_attributes.get(reference.attribute.as_str())) {
                hole.reason.message += &format!(": {why}");
            }
            hole.reason.suggest(&reference.attribute, offered);
            hole.description =
                format!("The `{}` of `{}`, which the result cannot read.", reference.attribute, source.name);
        }
        let value =
            reference.copy.iter().fold(Expr::from(hole), |all, copy| all.with(Op::Index, [copy.clone()]));
        match &source.condition {
            Some(condition) if source.count.is_none() => condition.clone().choose(value, Expr::null(span)),
            _ => value,
        }
    }
}
