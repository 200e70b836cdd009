//! Inputs, outputs and descriptions, within the types and limits of AOS.

use crate::collections::{HashMap, IndexSet};
use crate::ir::{Constraint, Expr, Kind, Limit, Op, Parameter, ParameterType, Shape, Text, Type};
use crate::pass::eval::{Depth, simplify};
use crate::pass::legalize::dialect::Legalizer;
use crate::pass::legalize::dialect::inputs::{drop_constraints, drop_text, normalize_constraints};
use crate::pass::legalize::dialect::language::may_be_nothing;
use crate::pass::pattern::anchored;
use crate::report::{Code, Diagnostic, Diagnostics};
use crate::source::Span;
use crate::value::Value;

const MAX_TEMPLATE_DESCRIPTION: usize = 1024;
const MAX_DESCRIPTION: usize = 255;

pub(super) fn adapt(legalizer: &mut Legalizer<'_>) {
    legalizer.drop_safeguards();
    legalizer.type_json_inputs();
    legalizer.absorb_conversions();
    for (id, parameter) in &mut legalizer.stack.parameters {
        normalize_constraints(parameter);
        legalizer.remarks.extend(narrow_number(parameter).map(|remark| (*id, remark)));
    }
    split_lists(legalizer);
    write_defaults(legalizer);
    if !legalizer.stack.outputs.is_empty() {
        // Only that shows which of them may be null.
        simplify(legalizer.stack);
        fill_outputs(legalizer);
    }
}

/// AOS has no type for both kinds of number, and only an integer may go into a text.
fn narrow_number(parameter: &mut Parameter) -> Option<Diagnostic> {
    let allowed = parameter.constraints.iter().flat_map(|constraint| match &constraint.limit {
        Limit::OneOf(values) => values.clone(),
        Limit::AtLeast(bound) | Limit::AtMost(bound) => vec![bound.clone().into()],
        _ => Vec::new(),
    });
    let has_fraction =
        allowed.chain(parameter.default_value()).any(|value| Type::of_scalar(&value).shape == Shape::Number);
    if parameter.value_type().shape != Shape::Number || has_fraction {
        return None;
    }
    parameter.ty = ParameterType::Of(Type::INTEGER);
    let is_listed =
        parameter.constraints.iter().any(|constraint| matches!(constraint.limit, Limit::OneOf(_)));
    let message = format!("`{}` becomes an `integer`, as nothing shows it to take fractions", parameter.name);
    (!is_listed).then(|| Diagnostic::new(Code::Chosen, parameter.span, message))
}

/// A list of strings becomes one text with commas, which each use splits.
fn split_lists(legalizer: &mut Legalizer<'_>) {
    let lists =
        legalizer.stack.parameters.iter().filter_map(|(id, parameter)| Some((*id, as_text(parameter)?)));
    let mut splits = HashMap::default();
    for (id, default) in lists.collect::<Vec<_>>() {
        let parameter = &mut legalizer.stack.parameters[&id];
        if parameter.ty != ParameterType::CommaSeparated {
            let message = format!(
                "AOS has no list inputs, so `{}` is text with commas between its items",
                parameter.name
            );
            legalizer.remarks.push((id, Diagnostic::new(Code::Chosen, parameter.span, message)));
        }
        drop_constraints(parameter, |_| false, legalizer.diagnostics);
        parameter.ty = ParameterType::Of(Type::STRING);
        parameter.default = default.map(|text| Expr::literal(text, parameter.span));
        let text = Kind::Parameter(id).at(parameter.span);
        let list = text.clone().equals("").choose(Expr::list([], text.span), text.with_value(Op::Split, ","));
        splits.insert(id, list);
    }
    legalizer.replace_parameters(&splits);
}

/// The default of a list as text, or `Some(None)` if it has none; `None` if text cannot stand for it.
fn as_text(parameter: &Parameter) -> Option<Option<String>> {
    let ty = Some(parameter.value_type()).filter(Type::is_list)?;
    let Some(default) = parameter.default_value() else { return ty.element().is_string().then_some(None) };
    let items = default.as_list()?.iter().map(|item| item.as_str().filter(|item| !item.contains(',')));
    let items = items.collect::<Option<Vec<_>>>()?;
    let holds_strings = ty.element().is_string() || !items.is_empty();
    (holds_strings && items != [""]).then(|| Some(items.join(",")))
}

/// A property cannot be absent by a condition, but can take the value that it would have then.
fn write_defaults(legalizer: &mut Legalizer<'_>) {
    let vocabulary = legalizer.stack.vocabulary;
    for resource in legalizer.stack.resources.values_mut() {
        let Some(schema) = vocabulary.schema(&resource.type_name) else { continue };
        for (key, value) in resource.properties.iter_mut().filter(|(_, value)| may_be_nothing(value)) {
            let default = schema.properties.get(key.as_str()).and_then(|field| field.default.clone());
            // The manual writes `unset` where there is no real default.
            if let Some(default) = default.filter(|default| *default != Value::from("unset")) {
                *value = filled(value.take(), &default);
            }
        }
    }
}

/// An output has no condition, and cannot be null.
fn fill_outputs(legalizer: &mut Legalizer<'_>) {
    for output in &mut legalizer.stack.outputs {
        if let Some(condition) = output.condition.take() {
            output.value = output.value.take().only_if(condition);
        }
        if may_be_nothing(&output.value) {
            let message =
                format!("AOS cannot leave `{}` without a value, so it is empty text instead", output.name);
            legalizer.diagnostics.add(Code::UnsupportedFeature, output.span, message);
            output.value = filled(output.value.take(), &"".into());
        }
    }
}

fn filled(value: Expr, filler: &Value) -> Expr {
    value.map_branches(&mut |branch| {
        if branch.is_nothing() { branch.constant(filler.clone()) } else { branch }
    })
}

pub(super) fn finish(legalizer: &mut Legalizer<'_>) {
    warn_of_skipped_requirements(legalizer);
    let Legalizer { stack, diagnostics, .. } = legalizer;
    shorten(&mut stack.description, MAX_TEMPLATE_DESCRIPTION, Span::ROOT, diagnostics);
    for parameter in stack.parameters.values_mut().map(|shared| &mut **shared) {
        limit_by_pattern(parameter, diagnostics);
        // An AOS label names a group of inputs.
        if parameter.description.is_none() {
            parameter.description = parameter.label.take();
        }
        drop_text(&mut parameter.label, "label", parameter.span, diagnostics);
        drop_text(&mut parameter.violation, "message for a wrong value", parameter.span, diagnostics);
        shorten(&mut parameter.description, MAX_DESCRIPTION, parameter.span, diagnostics);
        if !parameter.value_type().is_scalar() {
            let message =
                format!("AOS has no type for `{}`; it is left to take that of its property", parameter.name);
            diagnostics.add(Code::Unconfirmed, parameter.span, message);
        }
    }
    for output in &mut stack.outputs {
        shorten(&mut output.description, MAX_DESCRIPTION, output.span, diagnostics);
        if output.is_secret {
            let message = format!("AOS cannot mask an output, so `{}` is shown in clear", output.name);
            diagnostics.add(Code::SecretExposure, output.span, message);
        }
    }
}

fn warn_of_skipped_requirements(legalizer: &mut Legalizer<'_>) {
    let resources = &legalizer.stack.resources;
    if resources.values().all(|resource| resource.condition.is_none()) {
        return;
    }
    let env = legalizer.env();
    for resource in resources.values() {
        let evaluator = env.evaluator(Depth::Simplify).within(resource);
        let required = resource.depends_on.iter().map(|on| on.resource).chain(resource.referenced());
        let may_be_skipped = |id: &_| {
            resources[id].condition.as_ref().is_some_and(|test| evaluator.decide(test) != Some(true))
        };
        for id in required.filter(may_be_skipped).collect::<IndexSet<_>>() {
            let message = format!(
                "how AOS treats a requirement on `{}` when that is not created is unknown",
                resources[&id].name
            );
            legalizer.diagnostics.add(Code::Unconfirmed, resource.span, message);
        }
    }
}

/// Lengths are shown for properties only, so on an input they become its one pattern if that is free.
fn limit_by_pattern(parameter: &mut Parameter, diagnostics: &mut Diagnostics) {
    let (mut least, mut most, mut has_pattern) = (None, None, false);
    for constraint in &mut parameter.constraints {
        match &mut constraint.limit {
            Limit::MinLength(length) => least = Some(*length),
            Limit::MaxLength(length) => most = Some(length.to_string()),
            Limit::Pattern(pattern) => (*pattern, has_pattern) = (anchored(pattern), true),
            _ => {}
        }
    }
    let is_length = |limit: &Limit| matches!(limit, Limit::MinLength(_) | Limit::MaxLength(_));
    if parameter.value_type().is_string() && !has_pattern && (least.is_some() || most.is_some()) {
        let pattern = format!(r"^[\s\S]{{{},{}}}$", least.unwrap_or(0), most.unwrap_or_default());
        parameter.constraints.retain(|constraint| !is_length(&constraint.limit));
        parameter.constraints.push(Constraint { limit: Limit::Pattern(pattern), span: parameter.span });
    }
    let is_scalar = parameter.value_type().is_scalar();
    drop_constraints(
        parameter,
        |limit| is_scalar && !is_length(limit) && !matches!(limit, Limit::NoneOf(_)),
        diagnostics,
    );
}

/// Gives up the translation first, and then the end of the text.
fn shorten(description: &mut Option<Text>, limit: usize, span: Span, diagnostics: &mut Diagnostics) {
    let Some(text) = description else { return };
    let length = match &*text {
        Text::Plain(text) => text.chars().count(),
        Text::Translated(texts, _) => texts.iter().map(|(_, text)| text.chars().count() + "##".len()).sum(),
    };
    if length > limit {
        *text = Text::Plain(text.preferred().chars().take(limit).collect());
        diagnostics.add(
            Code::Cosmetic,
            span,
            format!("the description is cut to the {limit} characters that AOS takes"),
        );
    }
}
