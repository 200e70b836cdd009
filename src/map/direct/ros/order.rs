//! What the orders of databases and other managed services have in common.

use super::settle_subscription;
use crate::ir::{Expr, Op, Resource};
use crate::map::Mapper;
use crate::map::direct::{Draft, Functions};
use crate::map::mapper::Made;
use crate::map::props::Props;
use crate::report::Code;
use crate::value::Value;

pub const FUNCTIONS: Functions = &[("ros-months", |draft, cx| _ = filled_in_months(draft, cx).emit(cx))];

/// For a provider that takes the length of a subscription as `period`, in months.
pub(super) fn filled_in_months(draft: Draft, cx: &mut Mapper<'_>) -> Draft {
    let mut draft = draft.filled(cx);
    let unit = if draft.props.field("PeriodType").is_some() { "PeriodType" } else { "PeriodUnit" };
    let charge = ["instance_charge_type", "payment_type", "pay_type"]
        .into_iter()
        .find(|argument| draft.resource.properties.contains_key(*argument));
    let terms = ["Period", unit];
    let Some(charge) = charge else {
        terms.iter().for_each(|term| draft.props.inert(term, "billing is pay-as-you-go"));
        return draft;
    };
    if !settle_subscription(&mut draft, charge, &terms, cx) {
        let period = draft.props.take_or("Period", 1).apply(Op::ToNumber);
        let months = match draft.props.text(unit) {
            Some(unit) => unit
                .is_one_of(vec!["Year", "year"])
                .choose(period.clone().with_value(Op::Multiply, 12), period),
            None => period,
        };
        draft.resource.set("period", months);
    }
    draft
}

/// Takes a property of which the provider can do only the `usual` values, for the reason `why`.
/// Gives false, and reports a loss, if the template asks for another.
pub(super) fn take_usual(
    props: &mut Props,
    name: &str,
    usual: &[&str],
    why: &str,
    cx: &mut Mapper<'_>,
) -> bool {
    let Some(value) = props.take(name) else { return true };
    let is_usual = |value: &Value| {
        value.is_null()
            || value.to_text().is_some_and(|text| usual.iter().any(|one| one.eq_ignore_ascii_case(&text)))
    };
    let (code, verdict) = if cx.env.possible_values(&value).is_some_and(|all| all.iter().all(is_usual)) {
        (Code::NoEffect, "has no effect")
    } else if cx.env.sample(&value).is_some_and(|value| is_usual(&value)) {
        (Code::FixedParameter, "stays at its default")
    } else {
        (Code::UnmappedProperty, "is not carried over")
    };
    cx.diagnostics.add(code, value.span, format!("`{name}` {verdict}: {why}"));
    code != Code::UnmappedProperty
}

/// The provider pays for every order. Gives false, and reports it, if the source leaves this one unpaid.
pub(super) fn is_paid_at_once(draft: &mut Draft, cx: &mut Mapper<'_>) -> bool {
    let is_paid = take_usual(&mut draft.props, "AutoPay", &["true"], "the provider pays at once", cx);
    if !is_paid {
        abandon(draft, "the provider would pay for an order that the source leaves unpaid", cx);
    }
    is_paid
}

/// Reports that nothing is made of the draft.
pub(super) fn abandon(draft: &mut Draft, why: &str, cx: &mut Mapper<'_>) {
    draft.props.discard();
    let message = format!("`{}` is dropped: {why}", draft.resource.name);
    cx.diagnostics.add(Code::DroppedResource, draft.resource.span, message).help("create it by hand");
}

/// Makes `resource` exist only where `name` is given. Templates use the empty string for "not given".
pub(super) fn require_given(resource: &mut Resource, name: &Expr, cx: &Mapper<'_>) {
    if cx.env.ty(name).nullable || cx.env.sample(name) == Some("".into()) {
        resource.require(name.clone().or_value("").equals("").not());
    }
}

/// Begins a data source that reads more of what the draft makes. It is left out if nothing uses it.
pub(super) fn begin_lookup(draft: &Draft, type_name: &str, cx: &Mapper<'_>) -> Resource {
    Resource { origin: None, depends_on: Vec::new(), retain: None, ..cx.begin(draft.id, type_name, "") }
}

/// The `member` of the first record in `made`'s list whose `key` is `wanted`, or null.
pub(super) fn first_where(made: &Made, list: &str, (key, wanted): (&str, &str), member: &str) -> Expr {
    let keep = |record: Expr| record.index(key).equals(wanted);
    made.attribute(list)
        .comprehend(|record, _| (Some(keep(record.clone())), None, record.index(member)))
        .get(0)
}
