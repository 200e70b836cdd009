//! What all targets share in writing public addresses.

use heck::ToSnakeCase;

use super::{Address, AddressLink, Bandwidth, PublicAccess};
use crate::ir::{Expr, Hole, Type};
use crate::map::clouds::alibaba::Alibaba;
use crate::map::clouds::aos::Aos;
use crate::map::clouds::baiducloud::Baiducloud;
use crate::map::clouds::billing::Billing;
use crate::map::clouds::cos::Cos;
use crate::map::clouds::huaweicloud::Huaweicloud;
use crate::map::model::lower::values::word;
use crate::map::model::{Attribute, Attributes, Concept, Labels, Link, LowerContext, Wanted, find};
use crate::report::{Code, Diagnostic};
use crate::route::{Cloud, Vocabulary};

pub trait Writer {
    fn address(&self, address: &mut Address, out: &mut LowerContext) -> Attributes;
}

pub fn writer(target: Vocabulary) -> &'static dyn Writer {
    match target {
        Vocabulary::Ros | Vocabulary::Provider(Cloud::Alibaba) => &Alibaba,
        Vocabulary::Aos => &Aos,
        Vocabulary::Provider(Cloud::Huawei) => &Huaweicloud,
        Vocabulary::Cos | Vocabulary::Cos2019 => &Cos,
        Vocabulary::Provider(Cloud::Baidu) => &Baiducloud,
    }
}

/// Emits a postpaid address as a part of the current node.
pub fn write_address(bandwidth: Bandwidth, out: &mut LowerContext) -> Option<AddressLink> {
    let mut address =
        Address { labels: Labels::default(), bandwidth, billing: Billing::postpaid(out.span()) };
    address_link(&address.write(out)?)
}

/// The condition of `access` and its address, which is emitted here if it is the node's own.
pub fn public_address(access: PublicAccess, out: &mut LowerContext) -> Option<(Expr, AddressLink)> {
    match access {
        PublicAccess::Existing { when, address } => Some((when, address)),
        PublicAccess::Own { when, bandwidth } => {
            Some((when.clone(), write_address(bandwidth, &mut out.part("address", when))?))
        }
    }
}

/// The id of the existing address that a resource binds at its creation.
pub fn bound_address(access: Option<PublicAccess>, out: &mut LowerContext) -> Option<Expr> {
    let PublicAccess::Existing { when, address } = access? else { return None };
    Some(address_by(&address, Attribute::Id, out).only_if(when))
}

/// The attributes that a resource has from its address. None for an address from outside the stack,
/// of which the template gives only the id or only the IP address.
pub fn address_attributes(address: &AddressLink, out: &LowerContext) -> Attributes {
    match address.id.targets(&out.cx.env).is_empty() {
        true => Vec::new(),
        false => {
            vec![(Attribute::PublicIpId, address.id.0.clone()), (Attribute::PublicIp, address.ip.0.clone())]
        }
    }
}

/// The link to an address that has just been lowered.
pub fn address_link(attributes: &Attributes) -> Option<AddressLink> {
    Some(AddressLink {
        id: Link(find(attributes, Attribute::Id)?),
        ip: Link(find(attributes, Attribute::PublicIp)?),
    })
}

/// The id of `address` if `by` is [`Attribute::Id`], and else its IP address.
pub fn address_by(address: &AddressLink, by: Attribute, out: &mut LowerContext) -> Expr {
    match by {
        Attribute::Id => out.id(address.id.clone(), "public address"),
        _ => out.supplied(address.ip.0.clone(), &Wanted::new("public IP address")),
    }
}

/// The bandwidth, capped at the target's limit.
pub fn limited_megabits(bandwidth: Option<Expr>, most: i64, out: &mut LowerContext) -> Option<Expr> {
    Some(out.clamp(bandwidth?, 1..=most, "Mbit/s"))
}

/// Like [`limited_megabits`], with an input if the source gives no bandwidth.
pub fn required_megabits(bandwidth: Option<Expr>, most: i64, out: &mut LowerContext) -> Expr {
    limited_megabits(bandwidth, most, out).unwrap_or_else(|| {
        let name = &out.origin.name;
        let reason =
            Diagnostic::new(Code::MissingValue, out.span(), "the source gives its address no bandwidth");
        let description = format!("The bandwidth of the public address of `{name}`, in Mbit/s.");
        let input = Hole::new(reason, format!("{name} bandwidth").to_snake_case(), description);
        Hole { ty: Type::INTEGER, ..input }.into()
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
