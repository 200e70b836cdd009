//! The ROS rules that change shape.

pub mod cdn;
pub mod cr;
pub mod cs;
pub mod edas;
pub mod fc;
pub mod firewall;
pub mod glue;
mod image;
pub mod kms;
pub mod network;
pub mod oos;
pub mod oss;
mod parts;
pub mod ram;
pub mod random;
pub mod resourcemanager;
pub mod sae;
pub mod scripts;
pub mod server;
pub mod sls;
pub mod stack_group;
mod zip;

use super::Draft;
use crate::map::Mapper;

/// Whether the charge type in `argument` is pay-as-you-go in every deployment. If so, the
/// properties that describe a subscription are taken as having no effect.
fn settle_subscription(draft: &mut Draft, argument: &str, terms: &[&str], cx: &Mapper<'_>) -> bool {
    let charge_types = draft
        .resource
        .properties
        .get(argument)
        .and_then(|charge| cx.env.possible_values(&cx.env.tidy(charge.clone())));
    let is_postpaid = charge_types
        .is_some_and(|all| all.iter().all(|one| matches!(one.as_str(), Some("PostPaid" | "PayAsYouGo"))));
    terms.iter().filter(|_| is_postpaid).for_each(|term| draft.props.inert(term, "billing is pay-as-you-go"));
    is_postpaid
}

#[cfg(test)]
mod tests;
