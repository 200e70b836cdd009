//! Finds an equivalent of an expression within a language, or the parts of it that have none.

use super::language::{Conditions, Language, Place, Role, as_cell, cell, is_test, may_be_nothing};
use crate::ir::{Expr, Hole, Kind, Op, Type};
use crate::pass::Env;
use crate::pass::eval::Depth;
use crate::report::{Code, Diagnostic};

/// The most branches that one expression may be spelled out into.
const MAX_CASES: usize = 16;

/// A part of an expression that the language has no equivalent of.
pub struct Obstacle {
    pub expr: Expr,
    pub place: Place,
    pub problem: String,
}

pub struct Expresser<'a> {
    env: &'a Env,
    language: &'a Language,
    cases: usize,
    /// What the expression is the value of, to name the input that stands in for an obstacle.
    pub subject: String,
    pub obstacles: Vec<Obstacle>,
}

impl<'a> Expresser<'a> {
    pub fn new(env: &'a Env, language: &'a Language) -> Self {
        let cases = if language.conditions == Conditions::None { 1 } else { MAX_CASES };
        Self { env, language, cases, subject: String::new(), obstacles: Vec::new() }
    }

    /// Each obstacle is recorded, and leaves a hole.
    pub fn express(&mut self, expr: Expr, place: Place) -> Expr {
        let span = expr.span;
        if place.role == Role::Test && self.language.conditions == Conditions::None {
            return self.drop_resource(expr, place);
        }
        if place.role == Role::Test && !is_test(&expr) {
            return self.express(expr.equals(true), place);
        }
        let is_misread = self.is_misread(&expr);
        if !is_misread && (self.language.accepts)(self.env, &expr, place) {
            return self.children(expr, place);
        }
        let folded = self.env.evaluator(Depth::Constants).reduce(expr.clone());
        let expressed = if folded.is_literal() && folded != expr {
            self.express(folded, place)
        } else if let Some(equivalent) = (self.language.equivalent)(self.env, &expr, place) {
            self.express(equivalent, place)
        } else if let Some(found) = self.search(&expr, folded, place) {
            found
        } else if matches!(expr.kind, Kind::List(_) | Kind::Map(_)) && !is_misread {
            self.children(expr, place)
        } else if expr.as_call(Op::Concat).is_some()
            && (self.language.accepts)(self.env, &Op::Concat.call([], span), place)
        {
            let kept = self.around_attributes(expr.clone(), place);
            // Fixing a parameter may still clear the whole of it.
            self.obstacles.push(Obstacle { problem: self.problem(&expr), expr, place });
            kept
        } else {
            self.drop_resource(expr, place)
        };
        Expr { span, ..expressed }
    }

    /// `expr` in the language, unless there is an obstacle in it.
    pub fn attempt(&self, expr: Expr, place: Place) -> Option<Expr> {
        self.attempt_within(self.cases, expr, place)
    }

    fn attempt_within(&self, cases: usize, expr: Expr, place: Place) -> Option<Expr> {
        let mut trial = Self { cases, ..Self::new(self.env, self.language) };
        Some(trial.express(expr, place)).filter(|_| trial.obstacles.is_empty())
    }

    /// No dialect can compute a key, or tell a call from data that looks like one.
    fn is_misread(&self, expr: &Expr) -> bool {
        let Kind::Map(entries) = &expr.kind else { return false };
        let is_call =
            matches!(&entries[..], [(key, _)] if key.as_str().is_some_and(self.language.is_function));
        is_call || entries.iter().any(|(key, _)| key.as_scalar().is_none())
    }

    fn children(&mut self, mut expr: Expr, place: Place) -> Expr {
        if let Some([table, row_key, column_key]) = as_cell(&expr).map(|parts| parts.map(Expr::clone)) {
            let [row_key, column_key] =
                [row_key, column_key].map(|key| self.express(key, Place { role: Role::Operand, ..place }));
            return Expr { span: expr.span, ..cell([table, row_key, column_key]) };
        }
        let mut places = Vec::new();
        expr.each_child(|_| places.push(place.within(&expr.kind, places.len())));
        let mut places = places.into_iter();
        expr.each_child_mut(|child| *child = self.express(child.take(), places.next().unwrap_or(place)));
        expr
    }

    /// Keeps a text whose attributes the language cannot join to it, with a hole for each of those.
    /// The text may be a script of many steps, from several resources of the source.
    fn around_attributes(&mut self, mut text: Expr, place: Place) -> Expr {
        if !text.any(|node| matches!(node.kind, Kind::Attribute(_))) {
            return self.express(text, place);
        }
        let place = Place { role: Role::Operand, ..place };
        let is_solid = !may_be_nothing(&text);
        let pieces = match &mut text.kind {
            Kind::Call(Op::Concat, pieces) => &mut pieces[..],
            Kind::Call(Op::If, args) if is_solid => {
                args[0] = self.express(args[0].take(), Place::TEST);
                &mut args[1..]
            }
            _ => {
                let problem = format!("{} cannot build a text from an attribute here", self.language.target);
                return self.hole(text, place, problem, "a part of a text");
            }
        };
        pieces.iter_mut().for_each(|piece| *piece = self.around_attributes(piece.take(), place));
        text
    }

    /// Tries what is left after folding, then one branch for each outcome of a condition or each
    /// value of a parameter.
    fn search(&self, expr: &Expr, folded: Expr, place: Place) -> Option<Expr> {
        let is_simpler = folded != *expr && self.env.simplify(expr.clone()) != folded;
        (is_simpler.then(|| self.attempt(folded, place)).flatten())
            .or_else(|| self.by_condition(expr, place))
            .or_else(|| self.by_value(expr, place))
    }

    fn by_condition(&self, expr: &Expr, place: Place) -> Option<Expr> {
        let is_free = |test: &Expr| !test.any(|node| matches!(node.kind, Kind::Item(_) | Kind::Key(_)));
        let mut tests = Vec::new();
        expr.each_child(|child| {
            child.walk(&mut |node| tests.extend(node.as_call(Op::If).map(|args| &args[0])))
        });
        let test = tests.into_iter().find(|test| is_free(test)).filter(|_| self.cases >= 2)?;
        let [then, otherwise] = [true, false].map(|holds| {
            let mut evaluator = self.env.evaluator(Depth::Simplify);
            evaluator.assume(test, holds);
            evaluator.reduce(expr.clone())
        });
        self.attempt_within(self.cases / 2, test.clone().choose(then, otherwise), place)
    }

    /// The last value needs no test, as the parameter keeps its list of allowed values.
    fn by_value(&self, expr: &Expr, place: Place) -> Option<Expr> {
        let (parameter, values) = self.env.parameters_in(expr).into_iter().find_map(|id| {
            let parameter = Kind::Parameter(id).at(expr.span);
            let values = self.env.possible_values(&parameter)?;
            (self.cases > 1 && (1..=self.cases).contains(&values.len())).then_some((parameter, values))
        })?;
        let cases = self.cases / values.len().max(2);
        let mut branches = values.into_iter().rev().map(|value| {
            let given = expr.clone().substitute(&parameter.kind, &expr.constant(value.clone()));
            (parameter.clone().equals(value), self.env.evaluator(Depth::Constants).reduce(given))
        });
        let (_, last) = branches.next()?;
        let chain = branches
            .fold(last, |rest, (test, value)| if value == rest { rest } else { test.choose(value, rest) });
        self.attempt_within(cases, chain, place)
    }

    fn drop_resource(&mut self, expr: Expr, place: Place) -> Expr {
        let problem = self.problem(&expr);
        self.hole(expr, place, problem, "a value")
    }

    fn problem(&self, expr: &Expr) -> String {
        match &expr.kind {
            Kind::Hole(failure) => failure.reason.message.clone(),
            _ => format!("{} cannot express {}", self.language.target, describe(self.env, expr)),
        }
    }

    fn hole(&mut self, expr: Expr, place: Place, problem: String, what: &str) -> Expr {
        let mut description = format!("Stands for {what} that {} cannot compute", self.language.target);
        let mut read = None;
        expr.walk(&mut |node| {
            if let Kind::Attribute(reference) = &node.kind {
                read.get_or_insert((&reference.attribute, &self.env.resource(reference.resource).name));
            }
        });
        description.extend(read.map(|(attribute, owner)| format!(" from the `{attribute}` of `{owner}`")));
        description.push('.');
        let reason = Diagnostic::new(Code::UnsupportedExpression, expr.span, &problem);
        let (ty, is_secret) = (self.env.ty(&expr).non_null(), self.env.is_secret(&expr));
        let position = self.obstacles.iter().position(|known| known.expr == expr).unwrap_or_else(|| {
            self.obstacles.push(Obstacle { expr, place, problem });
            self.obstacles.len() - 1
        });
        let name =
            if position == 0 { self.subject.clone() } else { format!("{}_{}", self.subject, position + 1) };
        let hole = Hole { is_secret, ..Hole::new(reason, name, description) };
        if ty.is_list() && ty.element().is_string() && !self.language.has_collection_inputs {
            let description = format!("{} Separate its items with commas.", hole.description);
            return Expr::from(Hole { ty: Type::STRING, description, ..hole }).with_value(Op::Split, ",");
        }
        Hole { ty: if ty == Type::NEVER { Type::ANY } else { ty }, ..hole }.into()
    }
}

/// Completes "cannot express ...".
pub fn describe(env: &Env, expr: &Expr) -> String {
    match &expr.kind {
        _ if may_be_nothing(expr) => "a value that may be null or absent".into(),
        Kind::Call(Op::If, _) => "a choice between two values".into(),
        Kind::Call(Op::Concat, _) if expr.any(|node| matches!(node.kind, Kind::Attribute(_))) => {
            "text that is built from an attribute of a resource here".into()
        }
        Kind::Call(op, _) => format!("this `{op}` operation"),
        Kind::For(_) => "a loop over a list".into(),
        Kind::Parameter(_) if env.ty(expr).nullable => "an input that may be null".into(),
        Kind::Parameter(_) => format!("an input that is {}", env.ty(expr)),
        Kind::Attribute(_) => "this attribute here".into(),
        Kind::Context(context) => format!("the {}", context.name().replace('_', " ")),
        Kind::CopyIndex => "the number of a copy here".into(),
        Kind::Map(_) => "a map with such keys".into(),
        _ => "this value".into(),
    }
}
