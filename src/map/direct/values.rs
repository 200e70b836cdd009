//! Tests on a value across all deployments, that is, for every value of the parameters. Also takes the
//! properties whose values the provider only partly supports.

use std::hash::{Hash, Hasher};

use crate::ir::{Expr, Op, fingerprint};
use crate::map::engine::{Mapper, Props};
use crate::report::Code;
use crate::value::Value;

/// Why a property has no effect when it asks for what the provider does anyway.
pub const SAME_WITHOUT_IT: &str = "the provider does the same without it";

/// Whether `condition` is true in every deployment.
pub fn holds(condition: &Expr, cx: &Mapper<'_>) -> bool {
    cx.env.constant(&cx.env.simplify(condition.clone())).and_then(|value| value.to_bool()) == Some(true)
}

/// Whether `condition` is false in every deployment.
pub fn fails(condition: &Expr, cx: &Mapper<'_>) -> bool {
    holds(&condition.clone().not(), cx)
}

/// Whether `condition` is true while every parameter is at its default.
pub fn holds_by_default(condition: &Expr, cx: &Mapper<'_>) -> bool {
    cx.env.eval_with_defaults(condition) == Some(true.into())
}

/// Whether `value` is the empty string while every parameter is at its default.
pub fn is_blank_by_default(value: &Expr, cx: &Mapper<'_>) -> bool {
    cx.env.eval_with_defaults(value) == Some("".into())
}

/// The text that `value` is in every deployment, if there is one.
pub fn constant_text(value: &Expr, cx: &Mapper<'_>) -> Option<String> {
    cx.env.constant(value)?.to_text()
}

/// `value`, as a literal if it is the same in every deployment.
pub fn folded(value: Expr, cx: &Mapper<'_>) -> Expr {
    cx.env.constant(&value).map(|constant| value.constant(constant)).unwrap_or(value)
}

/// Whether `value` is this text in every deployment. Case is ignored, as templates write `True` for `true`.
pub fn is_always(value: &Expr, text: &str, cx: &Mapper<'_>) -> bool {
    let possible = cx.env.possible_values(&cx.env.simplify(value.clone()));
    possible.is_some_and(|all| {
        all.iter().all(|one| one.as_text().is_some_and(|one| one.eq_ignore_ascii_case(text)))
    })
}

/// The possible values of `value` if they are known, and else its default.
pub fn known_values(value: &Expr, cx: &Mapper<'_>) -> Vec<Value> {
    let value = cx.env.simplify(value.clone());
    cx.env.possible_values(&value).unwrap_or_else(|| Vec::from_iter(cx.env.eval_with_defaults(&value)))
}

/// Takes a property that the provider lacks. It is a loss unless it is `fixed`, which the provider does
/// anyway.
pub fn lost_unless(props: &mut Props, name: &str, fixed: impl Into<Value>, why: &str, cx: &mut Mapper<'_>) {
    let Some(value) = props.take_written(name) else { return };
    let (fixed, span) = (fixed.into(), value.span);
    let value = match fixed {
        Value::Bool(_) => value.apply(Op::ToBool),
        _ => value.apply(Op::ToString),
    };
    let (code, verdict) = match holds(&value.or_value(fixed.clone()).equals(fixed), cx) {
        true => (Code::NoEffect, format!("has no effect: {SAME_WITHOUT_IT}")),
        false => (Code::UnmappedProperty, format!("is not carried over: {why}")),
    };
    cx.diagnostics.add(code, span, format!("`{name}` {verdict}"));
}

/// Takes a property of which the provider has only the `supported` values, for the reason `why`.
/// Returns false, and reports a loss, if the template asks for another.
pub fn take_supported(
    props: &mut Props,
    name: &str,
    supported: &[&str],
    why: &str,
    cx: &mut Mapper<'_>,
) -> bool {
    let Some(value) = props.take(name) else { return true };
    let is_supported = |value: &Value| {
        value.is_null()
            || value.as_text().is_some_and(|text| supported.iter().any(|one| one.eq_ignore_ascii_case(&text)))
    };
    let (code, verdict, why) =
        if cx.env.possible_values(&value).is_some_and(|all| all.iter().all(is_supported)) {
            (Code::NoEffect, "has no effect", SAME_WITHOUT_IT)
        } else if cx.env.eval_with_defaults(&value).is_some_and(|value| is_supported(&value)) {
            (Code::FixedParameter, "stays at its default", why)
        } else {
            (Code::UnmappedProperty, "is not carried over", why)
        };
    cx.diagnostics.add(code, value.span, format!("`{name}` {verdict}: {why}"));
    code != Code::UnmappedProperty
}

/// Reports a value that is none of `words`. Code that compares a property with those would misread any other.
pub fn expect_one_of(value: &Expr, name: &str, words: &[&str], cx: &mut Mapper<'_>) {
    let given = known_values(value, cx);
    let mut texts = given.iter().filter(|one| !one.is_null()).filter_map(Value::to_text);
    if let Some(other) = texts.find(|text| !text.is_empty() && !words.contains(&text.as_str())) {
        let message = format!("`{name}` is not carried over: `{other}` is none of `{}`", words.join("`, `"));
        cx.diagnostics.add(Code::InvalidValue, value.span, message);
    }
}

/// An expression as the key of a map or a set.
#[derive(PartialEq)]
pub struct Key(pub Expr);

impl Eq for Key {}

impl Hash for Key {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64(fingerprint("", [&self.0]));
    }
}
