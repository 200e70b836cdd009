//! Parameters: the types that they can keep, and how many of them there may be.

use super::Legalizer;
use super::fix::{Fixes, fixable};
use crate::collections::{HashMap, HashSet};
use crate::ir::{Expr, Kind, Limit, Op, Parameter, ParameterId, ParameterType, Text, Type};
use crate::pass::Env;
use crate::pass::infer::type_inputs;
use crate::report::{Code, Diagnostics};
use crate::source::Span;
use crate::value::Value;

impl Legalizer<'_> {
    /// A language without "any JSON" needs to know which kind each input is.
    pub(super) fn type_json_inputs(&mut self) {
        for parameter in
            self.stack.parameters.values_mut().filter(|parameter| parameter.value_type().is_any())
        {
            parameter.ty = match parameter.default_value() {
                None => ParameterType::Untyped,
                Some(Value::List(_)) => ParameterType::Of(Type::list(Type::ANY)),
                Some(Value::Map(_)) => ParameterType::Of(Type::map(Type::ANY)),
                // Null and blank say that there is no value, not what kind it would be.
                Some(value) if value.is_null() || value.as_str() == Some("") => continue,
                Some(scalar) => ParameterType::Of(Type::of_scalar(&scalar)),
            };
            if let (Some(value), Some(default)) = (parameter.default_value(), &mut parameter.default) {
                *default = default.constant(value);
            }
        }
        type_inputs(self.stack, |_| Type::STRING);
    }

    /// An input that is converted in the same way at every use can have that type from the start.
    pub(super) fn absorb_conversions(&mut self) {
        let (mut uses, mut conversions) = (HashMap::<_, usize>::default(), HashMap::<_, usize>::default());
        for expr in self.stack.exprs() {
            expr.walk(&mut |node| match &node.kind {
                Kind::Parameter(id) => *uses.entry(*id).or_default() += 1,
                Kind::Call(op, args)
                    if let [only] = &args[..]
                        && let Kind::Parameter(id) = only.kind =>
                {
                    *conversions.entry((id, *op)).or_default() += 1;
                }
                _ => {}
            });
        }
        for (id, parameter) in
            self.stack.parameters.iter_mut().filter(|(_, input)| input.value_type().is_scalar())
        {
            let types =
                [(Op::ToString, Type::STRING), (Op::ToNumber, Type::NUMBER), (Op::ToBool, Type::BOOL)];
            let agreed = types
                .into_iter()
                .find(|(op, _)| conversions.get(&(*id, *op)).is_some_and(|count| *count == uses[id]));
            if let Some(retyped) = agreed.and_then(|(_, ty)| retyped(parameter, ty)) {
                *parameter = retyped.into();
            }
        }
    }

    fn used_parameters(&self) -> HashSet<ParameterId> {
        let mut used = HashSet::default();
        for expr in self.stack.exprs() {
            expr.walk(&mut |node| {
                if let Kind::Parameter(id) = node.kind {
                    used.insert(id);
                }
            });
            if used.len() == self.stack.parameters.len() {
                break;
            }
        }
        used
    }

    /// Fixes the last of the parameters that have a default, until the rest fit.
    pub(super) fn keep_within_input_limit(&mut self) {
        let env = Env::without_resources(self.stack);
        let (mut used, mut holes) = (HashSet::default(), HashSet::default());
        for expr in self.stack.exprs() {
            expr.walk(&mut |node| match &node.kind {
                Kind::Parameter(id) => _ = used.insert(*id),
                Kind::Hole(hole) => _ = holes.insert(&hole.name),
                _ => {}
            });
        }
        let surplus = (used.len() + holes.len()).saturating_sub(self.language.max_inputs);
        let problem = format!("{} takes at most {} inputs", self.language.target, self.language.max_inputs);
        let candidates = self
            .stack
            .parameters
            .keys()
            .rev()
            .filter(|id| used.contains(*id) && fixable(&env, **id).is_some());
        let fixes: Fixes = candidates.take(surplus).map(|id| (*id, problem.clone())).collect();
        if fixes.len() < surplus {
            let message = format!("{problem}, and the result needs {} more", surplus - fixes.len());
            let loss = self.diagnostics.add(Code::TargetLimit, Span::ROOT, message);
            loss.help("give some parameters a value with --param, or split the template");
        }
        self.substitute(fixes);
    }

    /// Nobody should have to fill in what only a lost resource or output would have read.
    pub(super) fn remove_unused_parameters(&mut self) {
        let used = self.used_parameters();
        self.stack.parameters.retain(|id, parameter| {
            if !used.contains(id) {
                let message = format!("nothing in the result reads `{}`, so it is left out", parameter.name);
                self.diagnostics.add(Code::NoEffect, parameter.span, message);
            }
            used.contains(id)
        });
        let is_gone = |node: &Expr| matches!(node.kind, Kind::Parameter(id) if !used.contains(&id));
        self.named.retain(|local| !local.value.any(is_gone));
    }
}

/// `parameter` as one of type `ty`, if its default and constraints mean the same there.
fn retyped(parameter: &Parameter, ty: Type) -> Option<Parameter> {
    let mut retyped = Parameter { ty: ParameterType::Of(ty), ..parameter.clone() };
    if let Some(default) = &parameter.default {
        retyped.default = Some(default.constant(retyped.default_value()?));
    }
    let keeps_meaning = |limit: &Limit| matches!(limit, Limit::OneOf(values) if values.iter().all(|value| retyped.accept(value).is_some()));
    parameter.constraints.iter().all(|constraint| keeps_meaning(&constraint.limit)).then_some(retyped)
}

/// Takes away the constraints that `is_kept` refuses, and says so.
pub fn drop_constraints(
    parameter: &mut Parameter,
    is_kept: impl Fn(&Limit) -> bool,
    diagnostics: &mut Diagnostics,
) {
    for dropped in parameter.constraints.extract_if(.., |constraint| !is_kept(&constraint.limit)) {
        let message =
            format!("nothing in the result checks that `{}` must {}", parameter.name, dropped.limit);
        diagnostics.add(Code::ConstraintDropped, dropped.span, message);
    }
}

pub fn drop_text(text: &mut Option<Text>, what: &str, span: Span, diagnostics: &mut Diagnostics) {
    if text.take().is_some() {
        diagnostics.add(Code::Cosmetic, span, format!("the result has no place for the {what}"));
    }
}

/// Gives allowed values the parameter's own type, and forgets limits that say nothing about it.
pub fn normalize_constraints(parameter: &mut Parameter) {
    let mut constraints = std::mem::take(&mut parameter.constraints);
    constraints
        .retain(|constraint| parameter.test(&constraint.limit, Kind::Absent.at(constraint.span)).is_some());
    for constraint in &mut constraints {
        if let (Limit::OneOf(values), true) = (&mut constraint.limit, parameter.value_type().is_scalar()) {
            *values = values.iter().filter_map(|value| parameter.accept(value)).collect();
        }
    }
    parameter.constraints = constraints;
}
