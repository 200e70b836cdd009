//! What writing a public address takes on every target.

use heck::ToSnakeCase;

use super::AddressLink;
use crate::ir::{Expr, Hole, Type};
use crate::map::model::lower::forms::word;
use crate::map::model::{Attribute, Attributes, Link, LowerContext, Wanted, find};
use crate::report::{Code, Diagnostic};

/// An address from outside the stack has only the one name that the template gives it.
pub fn address_facts(address: &AddressLink, out: &LowerContext) -> Attributes {
    match address.id.targets(&out.cx.env).is_empty() {
        true => Vec::new(),
        false => {
            vec![(Attribute::PublicIpId, address.id.0.clone()), (Attribute::PublicIp, address.ip.0.clone())]
        }
    }
}

/// The link to an address that has just been lowered.
pub fn address_link(facts: &Attributes) -> Option<AddressLink> {
    Some(AddressLink { id: Link(find(facts, Attribute::Id)?), ip: Link(find(facts, Attribute::PublicIp)?) })
}

/// `by` is the fact by which the target names an address.
pub fn address_by(address: &AddressLink, by: Attribute, out: &mut LowerContext) -> Expr {
    match by {
        Attribute::Id => out.id(address.id.clone(), "public address"),
        _ => out.supplied(address.ip.0.clone(), &Wanted::new("public IP address")),
    }
}

pub fn limited_megabits(bandwidth: Option<Expr>, most: i64, out: &mut LowerContext) -> Option<Expr> {
    Some(out.bounded(bandwidth?, 1..=most, "Mbit/s"))
}

pub fn required_megabits(bandwidth: Option<Expr>, most: i64, out: &mut LowerContext) -> Expr {
    limited_megabits(bandwidth, most, out).unwrap_or_else(|| {
        let name = &out.origin.name;
        let reason =
            Diagnostic::new(Code::MissingValue, out.span(), "the source gives its address no bandwidth");
        let description = format!("The bandwidth of the public address of `{name}`, in Mbit/s.");
        Hole {
            ty: Type::INTEGER,
            ..Hole::new(reason, format!("{name} bandwidth").to_snake_case(), description)
        }
        .into()
    })
}

/// The target's word for how an address is paid for, given its words for traffic and bandwidth.
pub fn metering_word(
    is_metered: Option<Expr>,
    [traffic, bandwidth]: [&str; 2],
    out: &mut LowerContext,
) -> Expr {
    let is_metered = is_metered.unwrap_or_else(|| {
        let message = "the source does not say how its address is billed; the result pays by traffic";
        out.report(Code::Chosen, out.span(), message);
        out.literal(true)
    });
    word(&is_metered, traffic, bandwidth)
}
