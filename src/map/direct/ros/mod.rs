//! The ROS rules that change shape.

pub mod apigateway;
pub mod balancers;
pub mod cdn;
pub mod cr;
pub mod cs;
pub mod datastore;
pub mod dts;
pub mod ecs;
pub mod edas;
pub mod ess;
pub mod fc;
pub mod firewall;
pub mod ga;
pub mod glue;
pub mod held;
pub mod hosted;
pub mod hpc_nodes;
mod image;
pub mod kms;
pub mod lookup;
pub mod messaging;
pub mod nested_stack;
pub mod network;
pub mod oos;
pub mod order;
pub mod oss;
mod parts;
pub mod polardb;
pub mod ram;
pub mod random;
pub mod rds;
pub mod redis;
pub mod resourcemanager;
pub mod sae;
pub mod sas;
pub mod scripts;
pub mod server;
mod settings;
pub mod slb;
pub mod sls;
pub mod stack_group;
pub mod vpc;
mod zip;

use super::Draft;
use crate::ir::Op;
use crate::map::Mapper;
use crate::map::props::Props;
use crate::report::Code;
use crate::value::Value;

/// Whether the charge type in `argument` is pay-as-you-go in every deployment. If so, the
/// properties that describe a subscription are taken as having no effect.
fn settle_subscription(draft: &mut Draft, argument: &str, terms: &[&str], cx: &Mapper<'_>) -> bool {
    let charge_types = draft
        .resource
        .properties
        .get(argument)
        .and_then(|charge| cx.env.possible_values(&cx.env.tidy(charge.clone())));
    let is_postpaid = charge_types.is_some_and(|all| {
        all.iter().all(|one| matches!(one.as_str(), Some("PostPaid" | "Postpaid" | "PayAsYouGo")))
    });
    terms.iter().filter(|_| is_postpaid).for_each(|term| draft.props.inert(term, "billing is pay-as-you-go"));
    is_postpaid
}

/// Turns `Duration` and `PricingCycle` into the months of a subscription, which the provider pays for at once.
fn subscribe_in_months(draft: &mut Draft, cx: &mut Mapper<'_>) {
    if !draft.resource.properties.contains_key("payment_type") {
        draft.resource.set_value("payment_type", "PayAsYouGo");
    }
    let terms = ["Duration", "PricingCycle", "AutoPay", "AutoRenew", "AutoRenewPeriod"];
    if settle_subscription(draft, "payment_type", &terms, cx) {
        return;
    }
    let Draft { props, resource, .. } = draft;
    let duration = props.take_or("Duration", 1).apply(Op::ToNumber);
    let is_yearly = props.take_or("PricingCycle", "Month").is_one_of(vec!["Year", "year"]);
    resource.set("period", is_yearly.choose(duration.clone().with_value(Op::Multiply, 12), duration));
    lost_unless(props, "AutoPay", true, "the provider pays for a subscription at once", cx);
    lost_unless(props, "AutoRenew", false, "the provider does not renew this subscription", cx);
    props.lost("AutoRenewPeriod", "the provider does not renew this subscription");
}

/// Takes a property that the provider lacks, which is no loss if it says what the provider does anyway.
fn lost_unless(props: &mut Props, name: &str, fixed: impl Into<Value>, why: &str, cx: &mut Mapper<'_>) {
    let Some(value) = props.take_written(name) else { return };
    let fixed = fixed.into();
    let value = value.apply(if matches!(fixed, Value::Bool(_)) { Op::ToBool } else { Op::ToString });
    match cx.env.constant(&value) == Some(fixed) {
        true => cx.diagnostics.add(Code::NoEffect, value.span, format!("`{name}` has no effect: {why}")),
        false => cx.diagnostics.add(
            Code::UnmappedProperty,
            value.span,
            format!("`{name}` is not carried over: {why}"),
        ),
    };
}

/// For a subscription that the provider pays for at once, which ROS does only when told to.
fn require_payment(draft: &mut Draft, cx: &mut Mapper<'_>) {
    let auto_pay = draft.props.take("AutoPay");
    if !auto_pay.as_ref().is_some_and(|auto_pay| super::is_always(auto_pay, "true", cx)) {
        let span = auto_pay.map_or(draft.resource.span, |auto_pay| auto_pay.span);
        let message =
            "the provider pays the order at once, where ROS leaves it unpaid unless `AutoPay` is on";
        cx.diagnostics.add(Code::UnmappedProperty, span, message);
    }
}

#[cfg(test)]
mod tests;
