//! Alibaba ROS.

use super::billing::Billing;
use crate::ir::{Expr, Op};
use crate::map::engine::props::Props;
use crate::map::model::{Labels, Lifter};
use crate::map::services::address::Bandwidth;
use crate::report::Code;

pub const POSTPAID: &[&str] = &["PostPaid", "PayAsYouGo", "PayOnDemand", "PostPay", "POST"];

pub fn labels(lifter: &mut Lifter<'_, '_>, props: &mut Props, name: &str) -> Labels {
    Labels {
        name: lifter.text(props, name),
        description: lifter.text(props, "Description"),
        tags: lifter.tags(props, "Tags", ["Key", "Value"]),
    }
}

pub fn bandwidth(lifter: &mut Lifter<'_, '_>, megabits: Expr, metering: Expr) -> Bandwidth {
    Bandwidth {
        megabits: Some(megabits.apply(Op::ToNumber)),
        is_metered: Some(lifter.is_among(metering, &["PayByTraffic", "paybytraffic"], &["PayByBandwidth"])),
    }
}

/// `unit` names the property that has the unit of `Period`.
pub fn billing(lifter: &mut Lifter<'_, '_>, props: &mut Props, unit: &str) -> Billing {
    let charge = props.take_or("InstanceChargeType", "PostPaid");
    order(lifter, props, charge, unit)
}

/// The order of a type that is always prepaid. One that ROS leaves unpaid is not placed.
pub fn prepaid_order(lifter: &mut Lifter<'_, '_>, props: &mut Props, unit: &str) -> Billing {
    props.inert("PayType", "this type is always prepaid");
    let is_paid = lifter.switch(props, "AutoPay", true);
    if is_paid.as_bool() != Some(true) {
        lifter.report(
            Code::ApproximateValue,
            is_paid.span,
            "where ROS leaves the order unpaid, the result is postpaid",
        );
    }
    let charge = is_paid.clone().choose(is_paid.constant("PrePaid"), is_paid.constant("PostPaid"));
    order(lifter, props, charge, unit)
}

/// `charge` is one of the many words of ROS for prepaid and postpaid.
pub fn order(lifter: &mut Lifter<'_, '_>, props: &mut Props, charge: Expr, unit: &str) -> Billing {
    const PREPAID: &[&str] = &["PrePaid", "Subscription", "Prepaid", "PrePay", "Prepay", "PREPAY", "PRE"];
    let is_prepaid = lifter.is_among(charge, PREPAID, POSTPAID);
    if is_prepaid.as_bool() == Some(false) {
        for name in ["Period", unit, "AutoRenew", "AutoRenewPeriod", "AutoPay"] {
            props.inert(name, "nothing is prepaid");
        }
        return Billing::postpaid(is_prepaid.span);
    }
    let period = props.take_or("Period", 1).apply(Op::ToNumber);
    let unit = props.take_or(unit, "Month");
    let is_weekly = lifter.is_among(unit.clone(), &["Week"], &["Month", "Year"]);
    let is_yearly = lifter.is_among(unit, &["Year"], &["Month", "Week"]);
    if is_weekly.as_bool() != Some(false) {
        let message = "no other cloud takes orders by the week, so with that unit the result is postpaid";
        lifter.report(Code::ApproximateValue, is_weekly.span, message);
    }
    let mut months = lifter.fold(is_yearly.choose(period.clone().with_value(Op::Multiply, 12), period));
    if months.as_call(Op::If).is_some() {
        months = lifter.cx.local("prepaid_months", months);
    }
    Billing { is_prepaid: lifter.fold(is_prepaid.and(is_weekly.not())), months: Some(months) }
}
