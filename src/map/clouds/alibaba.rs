//! What the readers and writers of Alibaba Cloud share: limits, zones, labels and billing.

use super::billing::Billing;
use super::passwords::PasswordLimit;
use crate::ir::{Expr, Op, Resource};
use crate::map::clouds::draft::is_ros;
use crate::map::engine::props::Props;
use crate::map::model::{Labels, Lifter, LowerContext, Spelling};
use crate::report::Code;
use crate::route::Target;

pub const METERING: [&str; 2] = ["PayByTraffic", "PayByBandwidth"];
pub const LEAST_GIGABYTES: i64 = 20;
pub const MOST_MEGABITS: i64 = 200;
pub const PASSWORD: PasswordLimit =
    PasswordLimit { length: 8..=32, symbols: "!@#$%^&*()_+-=", needs_each_kind: false };

pub const SERVER_PASSWORD: PasswordLimit =
    PasswordLimit { length: 8..=30, symbols: PASSWORD.symbols, needs_each_kind: false };

pub const MOST_DATA_DISKS: usize = 16;

/// For a template, ROS's console offers the zones to choose from. Only Terraform's are usually looked up.
pub fn zone_at(position: &i64, out: &LowerContext) -> Option<Spelling> {
    if is_ros(out) {
        let zones = Resource::new("available", "DATASOURCE::ECS::Zones", out.span());
        let is_wanted = out.cx.stack.source_language == Target::Terraform;
        return is_wanted.then(|| Spelling::Lookup(zones.into(), "ZoneIds", vec![(*position).into()]));
    }
    let mut zones = Resource::new("available", "data.alicloud_zones", out.span());
    zones.set_value("available_resource_creation", "VSwitch");
    Some(Spelling::Lookup(zones.into(), "ids", vec![(*position).into()]))
}

pub const PREPAID: &[&str] = &["PrePaid", "Subscription", "Prepaid", "PrePay", "Prepay", "PREPAY", "PRE"];
pub const POSTPAID: &[&str] = &["PostPaid", "PayAsYouGo", "PayOnDemand", "PostPay", "POST"];

pub fn labels(lifter: &mut Lifter, props: &mut Props, name: &str) -> Labels {
    Labels {
        name: lifter.text(props, name),
        description: lifter.text(props, "Description"),
        tags: lifter.tags(props, "Tags", ["Key", "Value"]),
    }
}

/// Reads `InstanceChargeType` and its term. `unit` names the property that has the unit of `Period`.
pub fn billing(lifter: &mut Lifter, props: &mut Props, unit: &str) -> Billing {
    let charge = props.take_or("InstanceChargeType", "PostPaid");
    order(lifter, props, charge, unit)
}

/// The order of a type that is always prepaid. One that ROS leaves unpaid is not placed.
pub fn prepaid_order(lifter: &mut Lifter, props: &mut Props, unit: &str) -> Billing {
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

/// Reads the term of an order. `charge` is one of ROS's many words for prepaid and postpaid.
pub fn order(lifter: &mut Lifter, props: &mut Props, charge: Expr, unit: &str) -> Billing {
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
    let is_prepaid = lifter.fold(is_prepaid.and(is_weekly.not()));
    Billing { months: Some(months).filter(|_| is_prepaid.as_bool() != Some(false)), is_prepaid }
}

/// The one writer for ROS and the alicloud provider, which works with a [`Draft`](super::draft::Draft).
pub struct Alibaba;
