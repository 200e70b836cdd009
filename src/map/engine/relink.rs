//! The second phase of mapping: references to source resources become the expressions that they published.

use std::cell::RefCell;

use super::Mapper;
use super::ordering::{relink_dependencies, wait_for_parts};
use super::published::{AttributeMap, Published};
use super::source_index::Sources;
use crate::catalog::Catalog;
use crate::ir::{Expr, Kind, Op, Reference, Resource, Type};
use crate::pass::Env;
use crate::pass::prune::{is_secret_attribute, stand_in};
use crate::report::{Code, Diagnostics};
use crate::route::Vocabulary;
use crate::source::Span;

/// The prefix of ROS's look-up types, whose properties are filters.
const LOOK_UP: &str = "DATASOURCE::";

pub fn relink(cx: &mut Mapper<'_>) {
    wait_for_parts(cx);
    let linker = Linker {
        sources: cx.sources,
        published: &cx.published,
        env: &cx.env,
        source: cx.source,
        catalog: cx.catalog,
        is_direct: cx.target == Vocabulary::Provider(cx.source.cloud()),
        diagnostics: RefCell::new(cx.diagnostics),
    };
    cx.stack.exprs_mut().for_each(|expr| linker.relink(expr));

    // Resources keep the order of their sources, and shared ones come first.
    cx.stack.resources.sort_by_cached_key(|_, resource| {
        resource.origin.and_then(|origin| cx.sources.get_index_of(&origin))
    });
    relink_dependencies(cx);
}

struct Linker<'a> {
    sources: &'a Sources,
    published: &'a Published,
    env: &'a Env,
    source: Vocabulary,
    catalog: &'a Catalog,
    is_direct: bool,
    diagnostics: RefCell<&'a mut Diagnostics>,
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

    /// A condition or a count of the source, which in Terraform may read other resources.
    fn relinked(&self, mut expr: Expr) -> Expr {
        self.relink(&mut expr);
        expr
    }

    fn value(&self, reference: &Reference, source: &Resource, span: Span) -> Expr {
        let published = self.published.get(&reference.resource);
        let value = published.and_then(|published| published.get(&reference.attribute)).cloned();
        let Some(mut value) =
            value.or_else(|| self.pass_through(reference, source, published.is_some(), span))
        else {
            return self.hole(reference, source, published, span);
        };
        self.relink(&mut value);
        let is_null_when_off = matches!(&value.kind, Kind::Attribute(target)
            if self.env.resource(target.resource).condition == source.condition
                && target.copy.is_some() == self.env.resource(target.resource).count.is_some());
        let (value, off) = match (&source.count.clone().map(|count| self.relinked(count)), &reference.copy) {
            (Some(_), Some(copy)) => (value.substitute(&Kind::CopyIndex, copy), Expr::null(span)),
            (Some(count), None) => {
                let copies = count.clone().apply(Op::Range);
                (copies.map_items(|copy| value.substitute(&Kind::CopyIndex, &copy)), Expr::list([], span))
            }
            (None, _) => (value, Expr::null(span)),
        };
        let value = self.as_splat(value);
        match &source.condition {
            Some(condition) if !(is_null_when_off && matches!(value.kind, Kind::Attribute(_))) => {
                self.relinked(condition.clone()).choose(value, off)
            }
            _ => value,
        }
    }

    /// For an attribute that was not published, the source's property of the same name. On another cloud that
    /// is valid only for a value from a fixed list, or for a reference to a resource of the stack.
    fn pass_through(
        &self,
        reference: &Reference,
        source: &Resource,
        is_converted: bool,
        span: Span,
    ) -> Option<Expr> {
        let (name, schema) = (reference.attribute.as_str(), self.source.schema(&source.type_name)?);
        let (value, field) = (source.properties.get(name)?, schema.properties.get(name)?);
        let is_link = |node: &Expr| matches!(&node.kind, Kind::Attribute(read) if read.attribute == Reference::IDENTITY);
        let is_other_read = |node: &Expr| matches!(node.kind, Kind::Attribute(_)) && !is_link(node);
        let (ty, is_look_up) = (self.env.ty(value), source.type_name.starts_with(LOOK_UP));
        let is_same = field.ty().is_scalar() && !schema.attribute(name)?.ty().is_list() && !is_look_up;
        // A blank leaves the value to the cloud.
        let is_given =
            is_link(value) || !ty.nullable && self.env.eval_with_defaults(value) != Some("".into());
        let carries_over = self.is_direct || is_converted && (is_link(value) || !field.one_of.is_empty());
        let would_leak = is_secret_attribute(name) && !self.env.is_secret(value);
        if !(is_same && is_given && carries_over) || would_leak || value.any(is_other_read) {
            return None;
        }
        let code = if self.is_direct || is_link(value) { Code::Equivalent } else { Code::ApproximateValue };
        let message =
            format!("the result cannot read the `{name}` of `{}`, so it takes the template's", source.name);
        self.diagnostics.borrow_mut().add(code, span, message);
        Some(value.clone())
    }

    /// Turns a loop that reads an attribute of every copy into one reference to all copies.
    fn as_splat(&self, mut value: Expr) -> Expr {
        value.rewrite(&mut |node| {
            if let Kind::For(each) = &node.kind
                && let Kind::Attribute(target) = &each.body.kind
                && let Some(copy) = &target.copy
                && (copy.kind == Kind::Key(each.binding)
                    || copy.kind == Kind::Item(each.binding) && each.over.as_call(Op::Range).is_some())
                && each.filter.is_none()
                && self.env.resource(target.resource).count
                    == Some(self.env.simplify(each.over.clone().apply(Op::Length)))
            {
                *node = Expr::attribute(target.resource, &target.attribute, None, node.span);
            }
        });
        value
    }

    fn hole(
        &self,
        reference: &Reference,
        source: &Resource,
        published: Option<&AttributeMap>,
        span: Span,
    ) -> Expr {
        let whole = Expr::attribute(reference.resource, &reference.attribute, None, span);
        let ty = Some(self.env.ty(&whole)).filter(|ty| !(source.count.is_some() && ty.element().is_any()));
        let mut hole = stand_in(source, &reference.attribute, ty.unwrap_or(Type::ANY).non_null(), span);
        hole.stands_for = published.is_none().then(|| (reference.resource, reference.attribute.to_string()));
        if let Some(published) = published {
            let mut names: Vec<_> = published.keys().collect();
            names.sort();
            hole.reason.code = Code::UnmappedAttribute;
            hole.reason.message =
                format!("the attribute `{}` of `{}` has no counterpart", reference.attribute, source.name);
            let rule = self.catalog.rule(self.source, &source.type_name).filter(|_| self.is_direct);
            if let Some(why) = rule.and_then(|rule| rule.lost_attributes.get(reference.attribute.as_str())) {
                hole.reason.message += &format!(": {why}");
            }
            hole.reason.suggest(&reference.attribute, names);
            let whose = if source.count.is_some() { "each copy of " } else { "" };
            hole.description = format!(
                "The `{}` of {whose}`{}`, which the result cannot read. If it is not known before that exists, \
                 create that first, with `-target`.",
                reference.attribute, source.name
            );
        }
        let stated = source.properties.get(&reference.attribute);
        let stated = stated.filter(|value| !hole.is_secret && !self.env.is_secret(value));
        if let Some(text) = stated
            .and_then(|value| self.env.eval_with_defaults(value)?.to_text())
            .filter(|text| !text.is_empty())
        {
            hole.description += &format!(" The template has `{text}`.");
        }
        let value =
            reference.copy.iter().fold(Expr::from(hole), |all, copy| all.with(Op::Index, [copy.clone()]));
        match &source.condition {
            Some(condition) if source.count.is_none() => {
                self.relinked(condition.clone()).choose(value, Expr::null(span))
            }
            _ => value,
        }
    }
}
