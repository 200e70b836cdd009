//! The values that a user gives, and the constraints on them.

use super::Env;
use super::pattern::anchored;
use crate::collections::{HashSet, IndexMap};
use crate::ir::{Constraint, Context, Expr, Kind, Limit, Op, Parameter, ParameterId, Stack, Type};
use crate::report::{Code, Diagnostics};
use crate::route::{Target, Vocabulary};
use crate::source::Span;
use crate::user_file::parameter_file::Entry;
use crate::value::Value;

const NO_VALUE: &str = "ALIYUN::NoValue";
const GIVE_AT_DEPLOYMENT: &str = "give it when you deploy the result";

impl Parameter {
    /// The test that `limit` puts to `value`, unless it says nothing about a value of this type.
    pub fn test(&self, limit: &Limit, value: Expr) -> Option<Expr> {
        let ty = self.value_type();
        let has_length = !ty.is_number() && ty.shape != Type::BOOL.shape;
        let is_among = |values: &[Value], value: Expr| {
            let has_scalars = ty.is_list() && values.iter().all(|value| value.as_list().is_none());
            if has_scalars {
                let allowed: Vec<_> = values.iter().filter_map(Value::to_text).collect();
                return value.map_items(|item| item.is_one_of(allowed)).with_value(Op::Contains, false).not();
            }
            value.is_one_of(values.iter().filter_map(|value| self.accept(value)).collect())
        };
        Some(match limit {
            // The console lets a JSON list pick several of the allowed values.
            Limit::OneOf(values)
                if ty.is_any() && self.default_value().is_none_or(|default| !values.contains(&default)) =>
            {
                let allowed = values.clone();
                value
                    .apply(Op::ToList)
                    .map_items(|item| item.is_one_of(allowed))
                    .with_value(Op::Contains, false)
                    .not()
            }
            Limit::OneOf(values) => is_among(values, value),
            Limit::NoneOf(values) => is_among(values, value).not(),
            Limit::Pattern(pattern) if ty.is_string() => value.with_value(Op::Matches, anchored(pattern)),
            Limit::MinLength(length) if has_length => {
                value.constant(*length).with(Op::LessOrEqual, [value.apply(Op::Length)])
            }
            Limit::MaxLength(length) if has_length => {
                value.apply(Op::Length).with_value(Op::LessOrEqual, *length)
            }
            Limit::AtLeast(bound) if ty.is_number() => {
                value.constant(bound.clone()).with(Op::LessOrEqual, [value])
            }
            Limit::AtMost(bound) if ty.is_number() => value.with_value(Op::LessOrEqual, bound.clone()),
            Limit::Above(bound) if ty.is_number() => value.constant(bound.clone()).with(Op::Less, [value]),
            Limit::Below(bound) if ty.is_number() => value.with_value(Op::Less, bound.clone()),
            _ => return None,
        })
    }

    /// The first constraint that `value` breaks.
    pub fn violated(&self, value: &Value) -> Option<&Constraint> {
        self.constraints.iter().filter(|_| !value.is_null()).find(|constraint| {
            let test = self.test(&constraint.limit, Expr::literal(value.clone(), constraint.span));
            test.and_then(|test| Env::default().constant(&test)) == Some(false.into())
        })
    }
}

/// The value that a user gives for one name.
#[derive(Clone, Copy)]
pub struct Given<'a> {
    pub name: &'a str,
    pub value: &'a Value,
    /// Its entry in the `--params` file, if it comes from one.
    pub file_entry: Option<&'a Entry>,
}

impl Given<'_> {
    /// Whether a file has asterisks in the place of a secret.
    pub fn is_masked(&self) -> bool {
        self.file_entry.is_some_and(Entry::is_masked)
    }

    /// Whether it is a pseudo parameter of a running stack, which the user did not choose to give.
    pub fn is_listed_pseudo(&self) -> bool {
        self.file_entry.is_some_and(|entry| entry.is_pseudo(self.name))
    }

    /// The value, in the form that suits the type of `parameter`.
    pub fn value_for(&self, parameter: &Parameter) -> Value {
        let Some(entry) = self.file_entry else { return self.value.clone() };
        let (ty, text) = (parameter.value_type(), entry.value.as_str().filter(|_| entry.is_listed));
        let is_null = |text: &str| text == "None" || text.is_empty() && !ty.is_string();
        match text {
            // A reply has every value as text, a null and a list too.
            Some(text) if text == NO_VALUE || ty.nullable && is_null(text) => Value::Null,
            Some(text)
                if ty.is_list()
                    && let Ok(list @ Value::List(_)) = serde_json::from_str(text) =>
            {
                list
            }
            _ if ty.is_scalar() || ty.is_list() && ty.element().is_scalar() => entry.as_written.clone(),
            _ => entry.value.clone(),
        }
    }
}

/// What the user's values did to the parameters.
#[derive(Default)]
pub struct Bound {
    /// The parameters that were given a value.
    pub given: HashSet<ParameterId>,
    /// Those whose value is from a file, each with the usable default that it replaced.
    pub from_params_file: Vec<(ParameterId, Option<Expr>)>,
}

/// Makes each given value the default of its parameter, or the value of its pseudo parameter.
/// Without a `target`, the stack is not converted.
pub fn bind<'a>(
    stack: &mut Stack,
    values: impl Iterator<Item = Given<'a>>,
    context_named: impl Fn(&str) -> Option<Context>,
    target: Option<Vocabulary>,
    diagnostics: &mut Diagnostics,
) -> Bound {
    let mut values = values.peekable();
    let declared = stack.parameters.iter().take_while(|_| values.peek().is_some());
    let ids: IndexMap<_, _> = declared.map(|(id, parameter)| (parameter.name.clone(), *id)).collect();
    let mut bound = Bound::default();
    for given in values {
        match (ids.get(given.name), context_named(given.name)) {
            (Some(id), _) => bound.set(*id, &mut stack.parameters[id], given, diagnostics),
            (_, Some(context)) => bound.set_context(stack, context, given, target),
            _ if given.is_listed_pseudo() => {}
            _ => {
                let message =
                    format!("a value is given for `{}`, but there is no such parameter", given.name);
                diagnostics.add(Code::BadParameter, Span::ROOT, message).suggest(given.name, ids.keys());
            }
        }
    }
    bound
}

impl Bound {
    fn set(
        &mut self,
        id: ParameterId,
        parameter: &mut Parameter,
        given: Given<'_>,
        diagnostics: &mut Diagnostics,
    ) {
        if given.is_masked() {
            parameter.default = None;
            let message = format!("the parameter file has only a mask for the secret `{}`", parameter.name);
            diagnostics.add(Code::NewInput, parameter.span, message).help(GIVE_AT_DEPLOYMENT);
            return;
        }
        let problem = match parameter.accept(&given.value_for(parameter)) {
            _ if given.file_entry.is_some_and(|entry| entry.is_blank) && !parameter.value_type().nullable => {
                "not be left out; write `''` or `null`, or put text that starts with `#` in quotes".to_owned()
            }
            None => format!("be {}", parameter.value_type()),
            Some(value) if let Some(constraint) = parameter.violated(&value) => constraint.limit.to_string(),
            Some(value) => {
                if given.file_entry.is_some() {
                    // The result is simplified for a value that is not null.
                    let is_usable = |own: &Value| !own.is_null() && parameter.violated(own).is_none();
                    let own = parameter.default_value().filter(is_usable);
                    self.from_params_file.push((id, own.map(|own| Expr::literal(own, parameter.span))));
                }
                parameter.default = Some(Expr::literal(value, parameter.span));
                self.given.insert(id);
                return;
            }
        };
        let message = format!("the value given for `{}` must {problem}", given.name);
        diagnostics.add(Code::BadParameter, parameter.span, message);
    }

    fn set_context(
        &mut self,
        stack: &mut Stack,
        context: Context,
        given: Given<'_>,
        target: Option<Vocabulary>,
    ) {
        let is_terraform = target.is_some_and(|target| target.language() == Target::Terraform);
        let is_own_provider = target == Some(Vocabulary::Provider(stack.vocabulary.cloud()));
        // A new stack has its own, and another cloud has other regions and accounts.
        let carries_over =
            target.is_none() || is_own_provider || is_terraform && context == Context::StackName;
        let is_read = stack.exprs().any(|expr| expr.any(|node| node.kind == Kind::Context(context)));
        if !is_read || given.is_listed_pseudo() && !carries_over {
            return;
        }
        let text = given.file_entry.map_or(given.value, |entry| &entry.as_written).to_text();
        let mut value = Expr::literal(text.unwrap_or_default(), Span::ROOT);
        // These differ between two stacks that one module deploys side by side.
        if is_terraform && matches!(context, Context::StackName | Context::StackId | Context::ResourceGroup) {
            let description = format!("The {} of this deployment.", context.name().replace('_', " "));
            let input = Parameter::input(context.name(), Type::STRING, description, Span::ROOT);
            let id = ParameterId::fresh();
            stack.parameters.insert(id, Parameter { default: Some(value), ..input }.into());
            self.from_params_file.extend(given.file_entry.map(|_| (id, None)));
            value = Kind::Parameter(id).at(Span::ROOT);
        }
        for expr in stack.exprs_mut() {
            expr.rewrite(&mut |node| {
                if node.kind == Kind::Context(context) {
                    node.kind = value.kind.clone();
                }
            });
        }
    }
}

/// Moves a file's values, as the passes have left them, from the defaults to [`Stack::values`].
/// The source's own defaults come back only on its own cloud, as they were not translated.
pub fn set_aside(stack: &mut Stack, bound: &Bound, is_own_cloud: bool) {
    for (id, own_default) in &bound.from_params_file {
        if let Some(parameter) = stack.parameters.get_mut(id)
            && let Some(value) = parameter.default.take_if(|value| !value.is_nothing())
        {
            stack.values.insert(*id, value);
            parameter.default = own_default.clone().filter(|_| is_own_cloud);
        }
    }
}

/// Keeps the value that a user gave for a secret out of the result.
pub fn withhold(parameter: &mut Parameter, diagnostics: &mut Diagnostics) {
    // Null and the empty text say that there is no secret.
    if parameter.default.take_if(|value| !value.is_nothing() && value.as_str() != Some("")).is_some() {
        let message = format!("`{}` is secret, so the value given for it is not written", parameter.name);
        diagnostics.add(Code::NewInput, parameter.span, message).help(GIVE_AT_DEPLOYMENT);
    }
}

/// Gives each default its parameter's type, and takes away those that the source itself would refuse.
pub fn validate_defaults(stack: &mut Stack, diagnostics: &mut Diagnostics) {
    for parameter in stack.parameters.values_mut() {
        let Some(span) = parameter.default.as_ref().map(|default| default.span) else { continue };
        let problem = match parameter.default_value() {
            None => format!("be {}", parameter.value_type()),
            Some(value) if let Some(constraint) = parameter.violated(&value) => constraint.limit.to_string(),
            Some(value) => {
                parameter.default = Some(Expr::literal(value, span));
                continue;
            }
        };
        parameter.default = None;
        let message = format!(
            "the default of `{}` cannot be used, so a value is required: it must {problem}",
            parameter.name
        );
        diagnostics.add(Code::UnusableDefault, span, message);
    }
}
