//! Deals with what a provider does beyond its schema: with an argument that is left out, and with one
//! that it does not send. It runs on fitted resources, so it serves every rule and every writer alike.

use super::Env;
use crate::catalog::{Decision, FieldKind, Quirk, Schema};
use crate::ir::{Expr, Kind, Op, Resource};
use crate::report::{Code, Diagnostics};
use crate::route::Vocabulary;
use crate::value::Value;

pub(super) struct Behaviour<'a> {
    pub env: &'a Env,
    pub schema: &'static Schema,
    pub resource: &'a mut Resource,
    pub diagnostics: &'a mut Diagnostics,
}

impl Behaviour<'_> {
    pub fn apply(mut self, provider: Vocabulary) {
        let type_name = self.resource.type_name.clone();
        provider.decisions(&type_name).iter().for_each(|decision| self.follow(decision));
        provider.open_quirks(&type_name).for_each(|(quirk, argument)| self.play_safe(quirk, argument));
    }

    fn follow(&mut self, decision: &Decision) {
        let condition = self.condition(decision);
        if condition.as_bool() == Some(false) {
            return;
        }
        for (argument, value) in &decision.write {
            self.write(argument, value, &condition, &decision.why);
        }
        decision.ignore.iter().for_each(|argument| self.ignore_unless_set(argument));
        decision.ignore_always.iter().for_each(|argument| self.ignore(argument, &decision.why));
        for argument in &decision.unsent {
            let applies =
                |value: &Expr| !self.env.simplify(value.clone().only_if(condition.clone())).is_nothing();
            if let Some(value) = self.stated(argument).filter(applies) {
                let message = format!("{} does not take effect: {}", self.describe(argument), decision.why);
                self.diagnostics.add(Code::UnmappedProperty, value.span, message);
            }
        }
    }

    /// For a quirk with no decision, which may be a false hit: mostly on a type of a user's rule.
    fn play_safe(&mut self, quirk: Quirk, argument: &str) {
        let field = &self.schema.properties[argument];
        let is_written = |name: &str| self.resource.properties.contains_key(name);
        let doubt = match quirk {
            Quirk::Drifts => return self.ignore_unless_set(argument),
            Quirk::MayDrift if field.replaces || !is_written(argument) => {
                return self.ignore_unless_set(argument);
            }
            Quirk::SentUnset if field.kind != FieldKind::String && !self.is_surely_set(argument) => {
                "may be unset, and the provider seems to send zero or false then".into()
            }
            Quirk::NotAtCreate if self.stated(argument).is_some() => {
                "may not take effect, as the provider seems not to send it on creation".into()
            }
            Quirk::Suppressed
                if is_written(argument) && !field.suppressed_by.iter().any(|name| is_written(name)) =>
            {
                format!("may not take effect without `{}`", field.suppressed_by.join("` or `"))
            }
            _ => return,
        };
        let span = self.resource.properties.get(argument).map_or(self.resource.span, |value| value.span);
        let message = format!("{} {doubt}", self.describe(argument));
        self.diagnostics
            .add(Code::ApproximateValue, span, message)
            .help("compare it with the provider's manual");
    }

    fn condition(&self, decision: &Decision) -> Expr {
        let constant = |value: bool| Expr::literal(value, self.resource.span);
        let has_one_of = |(argument, values): (&String, &Vec<Value>)| {
            let tests = values.iter().map(|value| match value {
                Value::Null => self.is_set(argument).not(),
                _ => self.effective(argument).equals(value.clone()),
            });
            tests.fold(constant(false), Expr::or)
        };
        let has_any = decision.with.iter().map(|argument| self.is_set(argument)).reduce(Expr::or);
        self.env.simplify(decision.when.iter().map(has_one_of).chain(has_any).fold(constant(true), Expr::and))
    }

    /// What the provider takes an argument to be.
    fn effective(&self, argument: &str) -> Expr {
        let written = self.resource.properties.get(argument).cloned();
        let default = self.schema.properties.default_of(argument).cloned();
        default.into_iter().fold(written.unwrap_or(Expr::null(self.resource.span)), Expr::or_value)
    }

    /// The condition under which an argument is written. A template may leave text blank to leave it out.
    fn is_set(&self, argument: &str) -> Expr {
        let Some(value) = self.resource.properties.get(argument) else {
            return Expr::literal(false, self.resource.span);
        };
        let is_set = match value.as_call(Op::Blocks) {
            Some(blocks) => blocks.iter().map(has_block).fold(value.constant(false), Expr::or),
            None if self.may_be_blank(value) => value.clone().or_value("").equals("").not(),
            None => value.clone().is_null().not(),
        };
        self.env.simplify(is_set)
    }

    fn is_surely_set(&self, argument: &str) -> bool {
        self.is_set(argument).as_bool() == Some(true)
    }

    fn may_be_blank(&self, value: &Expr) -> bool {
        let blank = Value::from("");
        self.env.eval_with_defaults(value) == Some(blank.clone())
            || self.env.possible_values(value).is_some_and(|all| all.contains(&blank))
    }

    /// An argument, unless it is unset, or what the provider takes it to be when it is.
    fn stated(&self, argument: &str) -> Option<Expr> {
        let value = self.resource.properties.get(argument)?;
        let is_neutral = |value: Value| match self.schema.properties.default_of(argument) {
            Some(default) => value == *default,
            None => [false.into(), "".into(), Value::List(Vec::new())].contains(&value),
        };
        (!self.env.constant(value).is_some_and(is_neutral)).then(|| value.clone())
    }

    fn write(&mut self, argument: &str, value: &Value, condition: &Expr, why: &str) {
        let is_set = self.is_set(argument);
        if is_set.as_bool() == Some(true) {
            return;
        }
        let fallback = Expr::literal(value.clone(), self.resource.span).only_if(condition.clone());
        let written = match self.resource.properties.get(argument).cloned() {
            Some(given) if self.may_be_blank(&given) => is_set.choose(given, fallback),
            Some(given) => given.with(Op::Coalesce, [fallback]),
            None => {
                let message = format!("{} is written as {value}: {why}", self.describe(argument));
                self.diagnostics.add(Code::DefaultWritten, self.resource.span, message);
                fallback
            }
        };
        self.resource.properties.insert(argument.into(), self.env.simplify(written));
    }

    /// `ignore_changes` takes no condition, so an argument that may be null is ignored in every deployment.
    fn ignore_unless_set(&mut self, argument: &str) {
        if !self.is_surely_set(argument) {
            self.ignore(
                argument,
                "where it is unset, each plan would undo the value that the cloud gives it",
            );
        }
    }

    fn ignore(&mut self, argument: &str, why: &str) {
        if self.resource.set_once.iter().any(|ignored| ignored == argument) {
            return;
        }
        self.resource.set_once.push(argument.to_owned());
        if let Some(value) = self.resource.properties.get(argument) {
            let message = format!("later changes to {} are ignored: {why}", self.describe(argument));
            self.diagnostics
                .add(Code::ChangesIgnored, value.span, message)
                .help("to change it later, take it out of `ignore_changes`, and read the plan");
        }
    }

    fn describe(&self, argument: &str) -> String {
        format!("`{argument}` of the {} `{}`", self.resource.type_name, self.resource.name)
    }
}

/// The condition under which an argument of [`Op::Blocks`] gives a block.
fn has_block(part: &Expr) -> Expr {
    match &part.kind {
        Kind::Map(_) => part.constant(true),
        Kind::Call(Op::If, args) => args[0].clone().and(has_block(&args[1])),
        _ => part.clone().or_value(Value::List(Vec::new())).apply(Op::Length).equals(0).not(),
    }
}
