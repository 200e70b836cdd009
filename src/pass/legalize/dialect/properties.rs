//! Expresses the resources. What stands in the way becomes a hole, and so a required input.

use ecow::EcoString;
use heck::ToSnakeCase;

use super::Legalizer;
use super::express::Expresser;
use super::language::{ExprPosition, Place};
use crate::catalog::{Field, Fields};
use crate::ir::{Expr, Hole, Kind, Op};
use crate::pass::Env;
use crate::report::{Code, Diagnostic};
use crate::source::Span;

impl Legalizer<'_> {
    pub(super) fn express_resources(&mut self, env: &Env) {
        for resource in self.stack.resources.values_mut() {
            let subject = |key: &str| format!("{} {key}", resource.name).to_snake_case();
            let express = |expr: &mut Expr, key: &str, place| {
                let mut expresser = Expresser::new(env, self.language);
                expresser.subject = subject(key);
                *expr = expresser.express(expr.take(), place);
            };
            resource.condition.iter_mut().for_each(|condition| express(condition, "enabled", Place::TEST));
            resource
                .count
                .iter_mut()
                .for_each(|count| express(count, "count", Place::at(ExprPosition::Count)));
            resource.properties.retain(|_, value| !value.is_nothing());
            resource
                .properties
                .iter_mut()
                .for_each(|(key, value)| express(value, key, Place::at(ExprPosition::Property)));

            let Some(schema) = self.stack.vocabulary.schema(&resource.type_name) else { continue };
            for (key, value) in &mut resource.properties {
                let field = schema.properties.get(key.as_str()).filter(|field| !field.members().is_empty());
                field.into_iter().for_each(|field| refill(value, field, &subject(key)));
            }
            let lacking = missing(
                &schema.properties,
                |key| resource.properties.contains_key(key),
                &resource.name,
                resource.span,
            );
            resource.properties.extend(lacking);
        }
    }
}

/// Fixing a parameter may have taken a required member away.
fn refill(value: &mut Expr, field: &Field, subject: &str) {
    match &mut value.kind {
        Kind::List(items) => items.iter_mut().for_each(|item| refill(item, field, subject)),
        Kind::Call(Op::If, args) => args[1..].iter_mut().for_each(|branch| refill(branch, field, subject)),
        Kind::Map(entries) => {
            for (key, member) in entries.iter_mut() {
                if let Some((key, field)) = key.as_str().and_then(|key| field.members().get_key_value(key)) {
                    refill(member, field, &format!("{subject} {key}"));
                }
            }
            let is_given = |name: &str| entries.iter().any(|(key, _)| key.as_str() == Some(name));
            let lacking = missing(field.members(), is_given, subject, value.span);
            entries.extend(lacking.into_iter().map(|(key, hole)| (hole.constant(key.as_str()), hole)));
        }
        _ => {}
    }
}

fn missing(
    fields: &Fields,
    is_given: impl Fn(&str) -> bool,
    subject: &str,
    span: Span,
) -> Vec<(EcoString, Expr)> {
    let lacking = fields.mandatory().filter(|(key, _)| !is_given(key));
    let input = |(key, field): (&String, &Field)| {
        let message = format!("`{key}` is required, but has no value once parameters are fixed");
        let reason = Diagnostic::new(Code::MissingValue, span, message);
        let hole = Hole::new(
            reason,
            format!("{subject} {key}").to_snake_case(),
            format!("The `{key}` of {subject}."),
        );
        (key.into(), Hole { ty: field.ty(), is_secret: field.sensitive, ..hole }.into())
    };
    lacking.map(input).collect()
}
