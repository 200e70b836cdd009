//! Fits mapped resources to the schemas of their types: conversions, nested blocks, required
//! properties and the rules on values.
//!
//! A value that the target refuses becomes a required input. It is never just left out, as the
//! target's default might be the more open one.

mod behaviour;

use std::borrow::Cow;

use behaviour::Behaviour;
use heck::ToSnakeCase;

use super::Env;
use super::env::Head;
use super::eval::{Depth, may_fail, simplify_heads};
use crate::catalog::{self, Field, FieldKind, Fields, sibling};
use crate::ir::{Expr, Hole, Kind, Limit, Op, ParameterId, Properties, Resource, Stack};
use crate::report::{Code, Diagnostic, Diagnostics};
use crate::route::Vocabulary;
use crate::source::Span;
use crate::value::Value;

/// A description repeats a refused value only up to this many bytes.
const LONGEST_SHOWN: usize = 80;

pub fn conform(stack: &mut Stack, diagnostics: &mut Diagnostics) {
    let env = simplify_heads(stack);
    let mut refused_defaults = Vec::new();
    for resource in stack.resources.values_mut() {
        if Head::is_plain(resource) {
            env.simplify_resource(resource);
        }
        let Some(schema) = stack.vocabulary.schema(&resource.type_name) else { continue };
        let properties = std::mem::take(&mut resource.properties);
        let is_off = |gate: &Expr| {
            env.eval_with_defaults(gate).is_some_and(|value| value == false.into() || value == 0.into())
        };
        let mut fitter = Fitter {
            env: &env,
            vocabulary: stack.vocabulary,
            resource,
            is_on_by_default: !resource.condition.iter().chain(&resource.count).any(is_off),
            refused_defaults: &mut refused_defaults,
            diagnostics,
        };
        resource.properties = fitter.record(properties, &schema.properties, "", resource.span);
        Behaviour { env: &env, schema, resource, diagnostics }.apply(stack.vocabulary);
    }
    for id in refused_defaults {
        stack.parameters[&id].default = None;
    }
}

struct Fitter<'a> {
    env: &'a Env,
    vocabulary: Vocabulary,
    resource: &'a Resource,
    /// Whether the parameters' defaults create the resource, and so have to suit it.
    is_on_by_default: bool,
    refused_defaults: &'a mut Vec<ParameterId>,
    diagnostics: &'a mut Diagnostics,
}

impl Fitter<'_> {
    fn record(&mut self, mut members: Properties, fields: &Fields, prefix: &str, span: Span) -> Properties {
        let mut companions = Vec::new();
        members.retain(|name, value| {
            if let Some(field) = fields.get(name.as_str()) {
                *value = self.value(value.take(), field, &path_of(prefix, name));
                let needed = field.required_with.iter().filter(|_| !value.is_nothing());
                companions.extend(needed.map(|name| sibling(name)));
            }
            !value.is_nothing()
        });
        for (name, field) in fields.bound() {
            let name = name.as_str();
            let may_be_companion = companions.contains(&name);
            let path = path_of(prefix, name);
            let is_set = |other: &String| sibling(other) != name && members.contains_key(sibling(other));
            let is_certain =
                |other: &str| members.get(other).is_some_and(|value| !self.env.ty(value).nullable);
            let is_only_choice = [&field.exactly_one_of, &field.at_least_one_of]
                .iter()
                .any(|choice| !choice.is_empty() && !choice.iter().any(is_set));
            let is_companion = may_be_companion
                && fields.iter().any(|(other, field)| {
                    field.required_with.iter().any(|with| sibling(with) == name) && is_certain(other)
                });
            let rival =
                field.conflicts_with.iter().map(|other| sibling(other)).find(|other| is_certain(other));
            match (members.get(name), rival) {
                (Some(value), Some(rival)) if is_certain(name) => {
                    let message = format!(
                        "{} refuses `{path}` together with `{rival}`, so it is left out",
                        self.refuser()
                    );
                    self.diagnostics.add(Code::InvalidValue, value.span, message);
                    members.shift_remove(name);
                }
                _ if !(field.is_mandatory() || is_only_choice || is_companion) => {}
                (None, _) => {
                    members.insert(name.into(), self.missing(field, &path, span));
                    companions.extend(field.required_with.iter().map(|name| sibling(name)));
                }
                (Some(value), _) if self.is_on_by_default && self.is_null_by_default(value) => {
                    let value = value.clone();
                    members
                        .insert(name.into(), self.without_defaults(value, field, &path, "it must be given"));
                }
                _ => {}
            }
        }
        members
    }

    fn missing(&mut self, field: &Field, path: &str, span: Span) -> Expr {
        if field.block || field.kind == FieldKind::Record {
            return self.value(Kind::Map(Vec::new()).at(span), field, path);
        }
        let message =
            format!("`{}` requires `{path}`, which the source does not give", self.resource.type_name);
        let choices =
            (!field.one_of.is_empty()).then(|| format!(" It must {}.", Limit::OneOf(field.one_of.clone())));
        self.input(
            Diagnostic::new(Code::MissingValue, span, message),
            field,
            path,
            &choices.unwrap_or_default(),
        )
    }

    /// `advice` ends the description, with what to put.
    fn input(&self, reason: Diagnostic, field: &Field, path: &str, advice: &str) -> Expr {
        let Resource { name, type_name, .. } = self.resource;
        let hole = Hole::new(
            reason,
            format!("{name} {path}").to_snake_case(),
            format!("The `{path}` of the {type_name} `{name}`.{advice}"),
        );
        Hole { ty: field.ty(), is_secret: field.sensitive, ..hole }.into()
    }

    fn reduce(&self, expr: Expr) -> Expr {
        self.env.evaluator(Depth::Simplify).within(self.resource).reduce(expr)
    }

    fn value(&mut self, value: Expr, field: &Field, path: &str) -> Expr {
        let conversion = match field.kind {
            FieldKind::List if field.block => return self.blocks(value, field, path),
            FieldKind::Any => return value,
            FieldKind::Map | FieldKind::Record => return value.map_present(|map| self.map(map, field, path)),
            FieldKind::List => Op::ToList,
            FieldKind::String => Op::ToString,
            FieldKind::Integer | FieldKind::Number => Op::ToNumber,
            FieldKind::Bool => Op::ToBool,
        };
        let is_on = self.is_on_by_default;
        self.branches(value, is_on, &mut |fitter, branch, is_on| {
            let mut converted = fitter.reduce(fitter.blank_as_absent(branch, field).apply(conversion));
            if let (Kind::List(items), Some(item_field)) = (&mut converted.kind, &field.of) {
                items.iter_mut().for_each(|item| *item = fitter.item(item.take(), item_field, path, is_on));
            }
            fitter.checked(converted, field, path, is_on)
        })
    }

    fn item(&mut self, item: Expr, field: &Field, path: &str, is_on_by_default: bool) -> Expr {
        let item = self.value(item, field, path);
        // An item that is absent takes itself out of the list.
        let is_left_out = || {
            self.env.eval_with_defaults(&Expr::list([item.clone()], item.span))
                == Some(Value::List(Vec::new()))
        };
        match is_on_by_default && !item.is_nothing() && self.is_null_by_default(&item) && !is_left_out() {
            true => self.without_defaults(item, field, path, "it must hold no null"),
            false => item,
        }
    }

    fn is_null_by_default(&self, value: &Expr) -> bool {
        self.env.ty(value).nullable && self.env.eval_with_defaults(value) == Some(Value::Null)
    }

    /// Edits each branch of a conditional, telling whether the parameters' defaults lead to it.
    fn branches(
        &mut self,
        mut value: Expr,
        is_on: bool,
        edit: &mut dyn FnMut(&mut Self, Expr, bool) -> Expr,
    ) -> Expr {
        let Kind::Call(Op::If, args) = &mut value.kind else {
            return if value.is_nothing() { value } else { edit(self, value, is_on) };
        };
        let by_default = self.env.eval_with_defaults(&args[0]);
        for (branch, skipped_if) in args[1..].iter_mut().zip([false, true]) {
            *branch = self.branches(branch.take(), is_on && by_default != Some(skipped_if.into()), edit);
        }
        value
    }

    /// Templates use the empty string for "not given", where a provider would refuse it.
    fn blank_as_absent(&self, value: Expr, field: &Field) -> Expr {
        let blank = Value::from("");
        let refuses_blank = || field.kind != FieldKind::String || field.refuses_blank();
        let may_be_blank = || {
            self.env.eval_with_defaults(&value) == Some(blank.clone())
                || self.env.possible_values(&value).is_some_and(|all| all.contains(&blank))
        };
        match !field.required && refuses_blank() && may_be_blank() {
            true => value.clone().only_if(value.equals("").not()),
            false => value,
        }
    }

    fn map(&mut self, map: Expr, field: &Field, path: &str) -> Expr {
        let Kind::Map(entries) = map.kind else { return map };
        if field.kind == FieldKind::Record {
            let given = entries.into_iter().filter_map(|(key, value)| Some((key.as_str()?.into(), value)));
            return Expr::record(
                self.record(given.collect(), &field.fields, &format!("{path}."), map.span),
                map.span,
            );
        }
        let member = |(key, value): (Expr, Expr)| match &field.of {
            Some(member_field) => (key, self.value(value, member_field, path)),
            None => (key, value),
        };
        Kind::Map(entries.into_iter().map(member).collect()).at(map.span)
    }

    fn blocks(&mut self, value: Expr, field: &Field, path: &str) -> Expr {
        let span = value.span;
        let Some(record) = field.of.as_deref() else { return value };
        let mut parts = block_parts(value);
        parts.iter_mut().for_each(|part| self.block(part, record, path));
        if parts.is_empty() { Expr::absent(span) } else { Op::Blocks.call(parts, span) }
    }

    fn block(&mut self, part: &mut Expr, record: &Field, path: &str) {
        match &mut part.kind {
            Kind::Call(Op::If, args) => {
                let outer = self.is_on_by_default;
                self.is_on_by_default &= self.env.eval_with_defaults(&args[0]) != Some(false.into());
                self.block(&mut args[1], record, path);
                self.is_on_by_default = outer;
            }
            Kind::For(each) => {
                self.env.enter(each);
                self.block(&mut each.body, record, path);
            }
            _ => *part = self.map(part.take(), record, path),
        }
    }

    fn checked(&mut self, value: Expr, field: &Field, path: &str, is_on_by_default: bool) -> Expr {
        if !field.restricts() && !may_fail(&value) {
            return value;
        }
        let violation = |value: &Value| {
            let of_item = || value.as_list()?.iter().find_map(|item| field.of.as_ref()?.violation(item));
            field.violation(value).or_else(of_item).map(|wanted| format!("it must {wanted}"))
        };
        let problem_at = |depth| match self.env.evaluator(depth).reduce(value.clone()) {
            Expr { kind: Kind::Hole(hole), .. } if hole.reason.code == Code::WrongArguments => {
                Some(hole.reason.message)
            }
            reduced => violation(&reduced.to_value()?),
        };
        if let Some(problem) = problem_at(Depth::Constants) {
            return self.refused(&value, "this value", field, path, &problem);
        }
        if value.is_literal() {
            return value;
        }
        if let Some(problem) = problem_at(Depth::Defaults).filter(|_| is_on_by_default) {
            return self.without_defaults(value, field, path, &problem);
        }
        let choices =
            self.env.possible_values(&value).filter(|_| !self.env.is_secret(&value)).unwrap_or_default();
        if let Some((choice, problem)) = choices.iter().find_map(|choice| Some((choice, violation(choice)?)))
        {
            let message = self.refusal(&format!("the choice {choice}"), path, &problem);
            self.diagnostics
                .add(Code::InvalidValue, value.span, message)
                .help("the plan fails with that choice");
        }
        value
    }

    /// For a value that the target refuses as long as the parameters are at their defaults.
    fn without_defaults(&mut self, value: Expr, field: &Field, path: &str, problem: &str) -> Expr {
        let [id] = self.env.parameters_in(&value)[..] else {
            return self.refused(&value, "what the defaults make of this", field, path, problem);
        };
        let message =
            self.refusal(&format!("the default of `{}`", self.env.parameter(id).name), path, problem);
        let finding = self.diagnostics.add(Code::UnusableDefault, value.span, message);
        finding.help("the parameter has no default in the result; give it a value");
        self.refused_defaults.push(id);
        value
    }

    fn refused(&self, value: &Expr, what: &str, field: &Field, path: &str, problem: &str) -> Expr {
        let is_secret = field.sensitive || self.env.is_secret(value);
        let shown = self.env.constant(value).and_then(|value| value.to_text());
        let advice = match shown.filter(|text| !is_secret && text.len() <= LONGEST_SHOWN) {
            Some(text) => format!(" The template has `{text}`, but {problem}."),
            None if is_secret => String::new(),
            None => format!(" The template's value is refused: {problem}."),
        };
        let reason = Diagnostic::new(Code::InvalidValue, value.span, self.refusal(what, path, problem));
        self.input(reason, field, path, &advice)
    }

    fn refusal(&self, what: &str, path: &str, problem: &str) -> String {
        format!("{} refuses {what} for `{path}`: {problem}", self.refuser())
    }

    /// A cloud's vocabulary also has the types of other providers.
    fn refuser(&self) -> String {
        let release = catalog::release_of(&self.resource.type_name);
        release.map_or(self.vocabulary.to_string(), |release| format!("the {} provider", release.provider))
    }
}

fn path_of<'n>(prefix: &str, name: &'n str) -> Cow<'n, str> {
    if prefix.is_empty() { name.into() } else { [prefix, name].concat().into() }
}

/// A list of records as the arguments of [`Op::Blocks`].
fn block_parts(value: Expr) -> Vec<Expr> {
    match value.kind {
        _ if value.is_nothing() => Vec::new(),
        Kind::List(parts) | Kind::Call(Op::Append | Op::Blocks, parts) => {
            parts.into_iter().flat_map(block_parts).collect()
        }
        Kind::Call(Op::If, args) => {
            let conditions = [args[0].clone(), args[0].clone().not()];
            let branches = args.into_iter().skip(1).zip(conditions);
            branches
                .flat_map(|(branch, when)| {
                    block_parts(branch).into_iter().map(move |part| part.only_if(when.clone()))
                })
                .collect()
        }
        _ => vec![value],
    }
}

#[cfg(test)]
mod tests;
