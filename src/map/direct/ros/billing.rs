//! Billing, for all services: the term of a subscription, and when its order is paid.

use crate::catalog::Table;
use crate::map::direct::prelude::*;

pub const FUNCTIONS: Functions = &[
    ("ros-months", Adjust(period_in_months)),
    ("ros-kms-instance", Adjust(|draft, cx| count_in_months(draft, "period", "PeriodUnit", cx))),
    ("ros-security-center", Adjust(security_center)),
];

fn security_center(draft: &mut Draft, cx: &mut Mapper<'_>) {
    let unit = draft.props.take_or("PeriodUnit", "Month");
    let months = draft.props.take("Period").map(|period| in_months(period, unit, cx));
    draft.resource.set("period", months);
    require_payment(draft, cx);
}

const POSTPAID: &str = "billing is pay-as-you-go";

/// Whether the charge type in `argument` is pay-as-you-go in every deployment. If so, the
/// properties that describe a subscription are taken as having no effect.
pub fn take_terms_if_postpaid(draft: &mut Draft, argument: &str, terms: &[&str], cx: &Mapper<'_>) -> bool {
    let choices =
        draft.resource.get(argument).and_then(|charge| cx.env.possible_values(&cx.env.simplify(charge)));
    let is_by_use = |one: &Value| matches!(one.as_str(), Some("PostPaid" | "Postpaid" | "PayAsYouGo"));
    let is_postpaid = choices.is_some_and(|all| all.iter().all(is_by_use));
    if is_postpaid {
        draft.props.all_inert(terms, POSTPAID);
    }
    is_postpaid
}

/// Takes `AutoPay`, for an order that has no other billing property.
pub fn pay_if_prepaid(draft: &mut Draft, cx: &mut Mapper<'_>) {
    if !take_terms_if_postpaid(draft, "payment_type", &["AutoPay"], cx) {
        require_payment(draft, cx);
    }
}

/// Turns `Duration` and `PricingCycle` into the months of a subscription, which the provider pays for at once.
pub fn subscribe_in_months(draft: &mut Draft, cx: &mut Mapper<'_>) {
    if !draft.resource.has("payment_type") {
        draft.resource.set_value("payment_type", "PayAsYouGo");
    }
    let terms = ["Duration", "PricingCycle", "AutoPay", "AutoRenew", "AutoRenewPeriod"];
    if take_terms_if_postpaid(draft, "payment_type", &terms, cx) {
        return;
    }
    let Draft { props, resource, .. } = draft;
    let months = in_months(props.take_or("Duration", 1), props.take_or("PricingCycle", "Month"), cx);
    resource.set("period", months);
    lost_unless(props, "AutoRenew", false, "the provider does not renew this subscription", cx);
    props.lost("AutoRenewPeriod", "the provider does not renew this subscription");
    require_payment(draft, cx);
}

/// Reports a loss unless the source pays its order at once, as the provider does. The default of `AutoPay`
/// differs by type.
fn require_payment(draft: &mut Draft, cx: &mut Mapper<'_>) {
    let by_default = draft.props.field("AutoPay").and_then(|field| field.default.clone());
    let given = draft.props.take("AutoPay");
    let span = given.as_ref().map_or(draft.resource.span, |given| given.span);
    let auto_pay = given.clone().unwrap_or(Expr::null(span)).or_value(by_default.unwrap_or(false.into()));
    if !is_always(&auto_pay, "true", cx) {
        let message =
            "the provider pays the order at once, where ROS leaves it unpaid unless `AutoPay` is on";
        cx.diagnostics.add(Code::UnmappedProperty, span, message);
    } else if given.is_some() {
        cx.diagnostics.add(Code::NoEffect, span, format!("`AutoPay` has no effect: {SAME_WITHOUT_IT}"));
    }
}

/// A subscription's `period`, for a provider that counts in months alone. A `unit` other than months
/// and years is a loss, as the number would otherwise change its meaning silently.
fn in_months(period: Expr, unit: Expr, cx: &mut Mapper<'_>) -> Expr {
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
pub fn count_in_months(draft: &mut Draft, argument: &str, unit: &str, cx: &mut Mapper<'_>) {
    if let Some(unit) = draft.props.take(unit) {
        let period = draft.resource.get(argument).unwrap_or(unit.constant(1));
        draft.resource.set(argument, in_months(period, unit, cx));
    }
}

/// `period` in months if `unit` says years, and otherwise as it is.
fn years_to_months(period: Expr, unit: &Expr) -> Expr {
    period.map_present(|period| {
        let period = period.apply(Op::ToNumber);
        let months = period.clone().or_value(1).with_value(Op::Multiply, 12);
        unit.clone().is_one_of(vec!["Year", "year"]).choose(months, period)
    })
}

/// Restates the argument `period` and its unit for a provider that knows weeks and months, but no years.
pub fn bill_by_month(order: &mut Resource, period: &str, cx: &mut Mapper<'_>) {
    let argument = format!("{period}_unit");
    let Some(unit) = order.get(&argument) else { return };
    update(order, period, |period| years_to_months(period, &unit));
    let units = Table::from_iter([("Year".to_owned(), "Month".into())]);
    order.set(&argument, cx.translate(unit, "period_units", &units));
}

/// Sets the argument `period` to the length of the subscription, in months.
pub fn period_in_months(draft: &mut Draft, cx: &mut Mapper<'_>) {
    let unit = if draft.props.field("PeriodType").is_some() { "PeriodType" } else { "PeriodUnit" };
    let charge = ["instance_charge_type", "payment_type", "pay_type"]
        .into_iter()
        .find(|name| draft.resource.has(name));
    let Some(charge) = charge else { return draft.props.all_inert(&["Period", unit], POSTPAID) };
    if !take_terms_if_postpaid(draft, charge, &["Period", unit], cx) {
        let period = draft.props.take_or("Period", 1).apply(Op::ToNumber);
        let months = match draft.props.text(unit) {
            Some(unit) => in_months(period, unit, cx),
            None => period,
        };
        draft.resource.set("period", months);
    }
}

/// The provider pays for every order. Returns false, and reports it, if the source leaves this one unpaid.
pub fn is_paid_at_once(draft: &mut Draft, cx: &mut Mapper<'_>) -> bool {
    let is_paid = take_supported(&mut draft.props, "AutoPay", &["true"], "the provider pays at once", cx);
    if !is_paid {
        draft.abandon("the provider would pay for an order that the source leaves unpaid", cx);
    }
    is_paid
}
