//! What the orders of paid services have in common: their terms, and when they are paid.

use crate::catalog::Table;
use crate::ir::{Expr, Op, Resource};
use crate::map::direct::values::{MOOT, always_reads, known_values, lost_unless, take_usual};
use crate::map::direct::{Draft, Functions};
use crate::map::engine::Mapper;
use crate::report::Code;
use crate::value::Value;

pub const FUNCTIONS: Functions = &[("ros-months", |draft, cx| _ = filled_in_months(draft, cx).emit(cx))];

/// Whether the charge type in `argument` is pay-as-you-go in every deployment. If so, the
/// properties that describe a subscription are taken as having no effect.
pub(super) fn settle_subscription(
    draft: &mut Draft,
    argument: &str,
    terms: &[&str],
    cx: &Mapper<'_>,
) -> bool {
    let charge_types = draft
        .resource
        .properties
        .get(argument)
        .and_then(|charge| cx.env.possible_values(&cx.env.simplify(charge.clone())));
    let is_postpaid = charge_types.is_some_and(|all| {
        all.iter().all(|one| matches!(one.as_str(), Some("PostPaid" | "Postpaid" | "PayAsYouGo")))
    });
    terms.iter().filter(|_| is_postpaid).for_each(|term| draft.props.inert(term, "billing is pay-as-you-go"));
    is_postpaid
}

/// Turns `Duration` and `PricingCycle` into the months of a subscription, which the provider pays for at once.
pub(super) fn subscribe_in_months(draft: &mut Draft, cx: &mut Mapper<'_>) {
    if !draft.resource.properties.contains_key("payment_type") {
        draft.resource.set_value("payment_type", "PayAsYouGo");
    }
    let terms = ["Duration", "PricingCycle", "AutoPay", "AutoRenew", "AutoRenewPeriod"];
    if settle_subscription(draft, "payment_type", &terms, cx) {
        return;
    }
    let Draft { props, resource, .. } = draft;
    resource
        .set("period", in_months(props.take_or("Duration", 1), props.take_or("PricingCycle", "Month"), cx));
    lost_unless(props, "AutoRenew", false, "the provider does not renew this subscription", cx);
    props.lost("AutoRenewPeriod", "the provider does not renew this subscription");
    require_payment(draft, cx);
}

/// For a subscription that the provider pays for at once. Whether ROS does so unasked differs by type.
pub(super) fn require_payment(draft: &mut Draft, cx: &mut Mapper<'_>) {
    let by_default = draft.props.field("AutoPay").and_then(|field| field.default.clone());
    let given = draft.props.take("AutoPay");
    let span = given.as_ref().map_or(draft.resource.span, |given| given.span);
    let auto_pay = given.clone().unwrap_or(Expr::null(span)).or_value(by_default.unwrap_or(false.into()));
    if !always_reads(&auto_pay, "true", cx) {
        let message =
            "the provider pays the order at once, where ROS leaves it unpaid unless `AutoPay` is on";
        cx.diagnostics.add(Code::UnmappedProperty, span, message);
    } else if given.is_some() {
        cx.diagnostics.add(Code::NoEffect, span, format!("`AutoPay` has no effect: {MOOT}"));
    }
}

/// A subscription's `period`, for a provider that counts in months alone. A `unit` other than months
/// and years is a loss, as the number would otherwise change its meaning unseen.
pub(super) fn in_months(period: Expr, unit: Expr, cx: &mut Mapper<'_>) -> Expr {
    let units = known_values(&unit, cx);
    let mut words = units.iter().filter_map(Value::as_str);
    if let Some(other) = words.find(|word| !["Month", "month", "Year", "year"].contains(word)) {
        let message =
            format!("the unit `{other}` is not carried over: the provider counts this period in months");
        cx.diagnostics.add(Code::UnmappedProperty, unit.span, message);
    }
    years_to_months(period, &unit)
}

/// Converts `argument`, which is 1 unless given, to months if the property `unit` is given.
pub(super) fn count_in_months(draft: &mut Draft, argument: &str, unit: &str, cx: &mut Mapper<'_>) {
    if let Some(unit) = draft.props.take(unit) {
        let period = draft.resource.properties.get(argument).cloned().unwrap_or(unit.constant(1));
        draft.resource.set(argument, in_months(period, unit, cx));
    }
}

/// Gives `period` in months if `unit` says years, and otherwise leaves it in its unit.
fn years_to_months(period: Expr, unit: &Expr) -> Expr {
    period.map_present(|period| {
        let period = period.apply(Op::ToNumber);
        let months = period.clone().or_value(1).with_value(Op::Multiply, 12);
        unit.clone().is_one_of(vec!["Year", "year"]).choose(months, period)
    })
}

/// Restates the argument `period` and its unit for a provider that knows weeks and months, but no years.
pub(super) fn bill_by_month(order: &mut Resource, period: &str, cx: &mut Mapper<'_>) {
    let argument = format!("{period}_unit");
    let Some(unit) = order.properties.get(argument.as_str()).cloned() else { return };
    order.set(period, order.properties.get(period).map(|period| years_to_months(period.clone(), &unit)));
    order.set(
        &argument,
        cx.translate(unit, "period_units", &Table::from_iter([("Year".to_owned(), "Month".into())])),
    );
}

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
            Some(unit) => in_months(period, unit, cx),
            None => period,
        };
        draft.resource.set("period", months);
    }
    draft
}

/// The provider pays for every order. Gives false, and reports it, if the source leaves this one unpaid.
pub(super) fn is_paid_at_once(draft: &mut Draft, cx: &mut Mapper<'_>) -> bool {
    let is_paid = take_usual(&mut draft.props, "AutoPay", &["true"], "the provider pays at once", cx);
    if !is_paid {
        draft.abandon("the provider would pay for an order that the source leaves unpaid", cx);
    }
    is_paid
}
