//! Which of the stack's servers a list of ids names.

use crate::collections::IndexMap;
use crate::ir::{Expr, Kind, Op, Reference, ResourceId};
use crate::map::model::Each;
use crate::map::model::{Attribute, Cardinality, Link, Model};
use crate::map::services::server::Server;
use crate::pass::Env;
use crate::pass::infer::Known;
use crate::source::Span;

/// The servers that a link names.
#[derive(Default)]
pub struct Selection {
    /// With the condition under which one copy of the server is named.
    pub servers: IndexMap<ResourceId, Expr>,
    /// The other ids of the list.
    pub others: Vec<Each<Expr>>,
}

impl Selection {
    pub fn of(ids: &Link, model: &Model, env: &Env) -> Self {
        let mut reader = Reader { model, env, selection: Self::default() };
        reader.read(&ids.0, &ids.0.constant(true));
        reader.selection
    }
}

struct Reader<'a> {
    model: &'a Model,
    env: &'a Env,
    selection: Selection,
}

impl Reader<'_> {
    fn read(&mut self, ids: &Expr, when: &Expr) {
        let ids = self.env.resolve(ids);
        let named = match &ids.kind {
            _ if ids.is_nothing() => return,
            Kind::List(parts) | Kind::Call(Op::Append | Op::Flatten | Op::ToList | Op::ToString, parts) => {
                return parts.iter().for_each(|part| self.read(part, when));
            }
            Kind::Call(Op::If, args) => {
                self.read(&args[1], &when.clone().and(args[0].clone()));
                return self.read(&args[2], &when.clone().and(args[0].clone().not()));
            }
            Kind::Attribute(reference) => self.named(reference, None, ids.span),
            _ => self.indexed(&self.env.simplify(ids.clone())),
        };
        match named {
            Some((server, is_named)) => {
                let known = self.selection.servers.entry(server).or_insert(when.constant(false));
                *known = known.take().or(when.clone().and(is_named));
            }
            None => {
                let is_list = self.env.ty(ids).is_list();
                let others =
                    if is_list { Each::of_list(ids, self.env) } else { vec![Each::one(ids.clone())] };
                self.selection
                    .others
                    .extend(others.into_iter().map(|id| id.only_if(self.env.simplify(when.clone()))));
            }
        }
    }

    /// The server that `id` names, if it is an item of a list of ids at a position known before apply.
    fn indexed(&self, id: &Expr) -> Option<(ResourceId, Expr)> {
        match &id.kind {
            Kind::Call(Op::ToString, args) => self.indexed(&args[0]),
            Kind::Call(Op::Index | Op::Lookup, args) => {
                let list = args[0].as_call(Op::JsonDecode).map_or(&args[0], |text| &text[0]);
                let Kind::Attribute(list) = &self.env.resolve(list).kind else { return None };
                let position = args[1].clone().apply(Op::ToNumber);
                let is_usual = self.env.known(&position) < Known::Apply
                    && self
                        .env
                        .eval_with_defaults(&position)
                        .is_none_or(|at| at.to_integer().is_some_and(|at| at >= 0));
                self.named(list, Some(position).filter(|_| is_usual)?.into(), id.span)
            }
            _ => None,
        }
    }

    /// The server of `reference`, and the test that a copy of it is the one named. `position` indexes the attribute.
    fn named(
        &self,
        reference: &Reference,
        mut position: Option<Expr>,
        span: Span,
    ) -> Option<(ResourceId, Expr)> {
        let node = self.model.node(reference.resource).filter(|node| node.is::<Server>())?;
        let cardinality = node.cardinality_of(&reference.attribute, Attribute::Id)?;
        let mut tests = Vec::new();
        if self.model.origins[&node.origin].count.is_some() {
            let copy = reference.copy.clone().or_else(|| position.take());
            tests.extend(copy.map(|copy| Kind::CopyIndex.at(span).with(Op::Equals, [copy])));
        }
        let position =
            if cardinality == Cardinality::First { Some(Expr::literal(0, span)) } else { position };
        let own = node.repeat.as_ref().map_or(Expr::literal(0, span), |repeat| repeat.index());
        tests.extend(position.map(|position| own.with(Op::Equals, [position])));
        Some((node.origin, Op::And.call(tests, span)))
    }
}
