//! What COS V3 is known to say: data, `Ref`, a literal `count`, and `BCE::Index` within a path.

use super::Legalizer;
use super::inputs::{drop_constraints, drop_text};
use super::language::{Conditions, Counts, Language, Place, Role, is_solid, without_null_members};
use crate::ir::{Dependency, Expr, Kind, ParameterType, Text};
use crate::pass::Env;
use crate::report::Code;
use crate::route::Target;
use crate::source::Span;

pub const COS: Language = Language {
    target: Target::Cos,
    conditions: Conditions::None,
    counts: Counts::Literal,
    has_collection_inputs: true,
    max_inputs: usize::MAX,
    max_mappings: 0,
    is_function: |key| key == "Ref" || key.starts_with("Fn::"),
    accepts,
    equivalent: |_, expr, place| without_null_members(expr, place),
    adapt,
    finish,
};

fn accepts(env: &Env, expr: &Expr, place: Place) -> bool {
    match &expr.kind {
        // The service may or may not replace the marker in plain text.
        Kind::Scalar(value) => {
            !value.is_null() && !value.as_str().is_some_and(|text| text.contains("BCE::Index"))
        }
        Kind::List(_) | Kind::Map(_) => is_solid(expr),
        Kind::Parameter(_) => !env.ty(expr).nullable && !env.ty(expr).is_any(),
        Kind::Attribute(reference) => match &reference.copy {
            Some(copy) => names_a_copy(copy),
            None => env.resource(reference.resource).count.is_none(),
        },
        Kind::CopyIndex => place.role == Role::Copy,
        _ => false,
    }
}

fn names_a_copy(copy: &Expr) -> bool {
    copy.kind == Kind::CopyIndex || copy.as_integer().is_some()
}

fn adapt(legalizer: &mut Legalizer<'_>) {
    legalizer.drop_safeguards();
    for output in legalizer.stack.outputs.drain(..) {
        let message = format!("COS is not known to have outputs, so `{}` is left out", output.name);
        legalizer.diagnostics.add(Code::UnsupportedFeature, output.span, message);
    }
    legalizer.type_json_inputs();
    legalizer.absorb_conversions();
}

fn finish(legalizer: &mut Legalizer<'_>) {
    let env = legalizer.env();
    let Legalizer { stack, diagnostics, .. } = legalizer;
    drop_text(&mut stack.description, "description of the template", Span::ROOT, diagnostics);
    for parameter in stack.parameters.values_mut().map(|shared| &mut **shared) {
        drop_constraints(parameter, |_| false, diagnostics);
        drop_text(&mut parameter.violation, "message for a wrong value", parameter.span, diagnostics);
        for text in parameter.label.iter().chain(&parameter.description) {
            if let Text::Translated(_, span) = text {
                diagnostics.add(Code::Cosmetic, *span, "COS takes this text in one language only");
            }
        }
        if parameter.is_secret {
            let message = format!("COS cannot mask an input, so `{}` is shown in clear", parameter.name);
            diagnostics.add(Code::SecretExposure, parameter.span, message);
        }
        if parameter.ty == ParameterType::CommaSeparated {
            let message = format!(
                "`{}` is given as a JSON list in the result, not as text with commas",
                parameter.name
            );
            diagnostics.add(Code::Chosen, parameter.span, message);
        }
    }
    // Baidu shows a counted resource in `dependsOn` only with an index.
    for resource in stack.resources.values_mut() {
        let spelled_out =
            |dependency: Dependency| match (&env.resource(dependency.resource).count, &dependency.copy) {
                (Some(count), copy) if !copy.as_ref().is_some_and(names_a_copy) => {
                    (0..count.as_integer().unwrap_or(0))
                        .map(|copy| Dependency { copy: Some(count.constant(copy)), ..dependency.clone() })
                        .collect()
                }
                _ => vec![dependency],
            };
        resource.depends_on = resource.depends_on.drain(..).flat_map(spelled_out).collect();
    }
}
