//! Checks CIDR blocks and private addresses against what the target's cloud accepts.

use std::net::Ipv4Addr;
use std::ops::RangeInclusive;
use std::str::FromStr;

use heck::ToSnakeCase;
use ipnet::Ipv4Net;

use super::{Network, Subnet};
use crate::ir::{Expr, Hole, ResourceId, Type};
use crate::map::engine::Mapper;
use crate::map::model::{Link, Model};
use crate::pass::Env;
use crate::report::{Code, Diagnostic};
use crate::route::Cloud;

struct Limits {
    network_prefixes: RangeInclusive<u8>,
    subnet_prefixes: RangeInclusive<u8>,
    is_private_only: bool,
    /// How many addresses at the start and at the end of a subnet no server can have.
    reserved: [u32; 2],
}

/// `None` for Baidu: its limits are not documented, and its servers cannot be given an address.
fn limits(cloud: Cloud) -> Option<Limits> {
    match cloud {
        Cloud::Alibaba => Some(Limits {
            network_prefixes: 8..=28,
            subnet_prefixes: 16..=29,
            is_private_only: false,
            reserved: [1, 3],
        }),
        Cloud::Huawei => Some(Limits {
            network_prefixes: 8..=24,
            subnet_prefixes: 8..=28,
            is_private_only: true,
            reserved: [2, 4],
        }),
        Cloud::Baidu => None,
    }
}

pub fn check_ranges(model: &mut Model, cx: &mut Mapper) {
    let Some(limits) = limits(cx.target.cloud()) else { return };
    let networks = model.all::<Network>().map(|(_, network)| (&network.cidr, &limits.network_prefixes));
    let subnets = model.all::<Subnet>().map(|(_, subnet)| (&subnet.cidr, &limits.subnet_prefixes));
    networks.chain(subnets).for_each(|(cidr, prefixes)| limits.check_range(cidr.as_ref(), prefixes, cx));
}

/// Reports the private address of the resource `origin` if the target may reserve it.
/// If it is reserved in every deployment, returns an input to use instead.
pub fn replace_reserved_address(
    written: &Expr,
    subnet: Option<&Link>,
    origin: ResourceId,
    model: &Model,
    cx: &mut Mapper,
) -> Option<Expr> {
    let (env, cloud, name) = (&cx.env, cx.target.cloud(), &model.origins[&origin].name);
    let (limits, address) = (limits(cloud)?, by_default(written, env)?);
    let cidr = subnet.and_then(|link| model.follow::<Subnet>(link, env)?.cidr.as_ref());
    let Some((cidr, range)) = cidr.and_then(|cidr| Some((cidr, by_default(cidr, env)?))) else {
        if limits.reserves(address, Ipv4Net::new_assert(address, 24)) {
            let message = format!("{cloud} reserves the ends of a subnet, and {address} may be at one");
            let finding = cx.diagnostics.add(Code::TargetLimit, written.span, message);
            finding.help("check it against the range of the subnet");
        }
        return None;
    };
    if !limits.reserves(address, range) {
        return None;
    }
    let reason =
        Diagnostic::new(Code::TargetLimit, written.span, format!("{cloud} reserves {address} in {range}"));
    if env.constant(written).is_none() || env.constant(cidr).is_none() {
        cx.diagnostics.push(reason).help("give the parameters other values than their defaults");
        return None;
    }
    let description = format!("The address of `{name}` in {range}, in place of one that {cloud} reserves.");
    let input = Hole::new(reason, format!("{name} private address").to_snake_case(), description);
    Some(Hole { ty: Type::STRING, ..input }.into())
}

fn by_default<T: FromStr>(value: &Expr, env: &Env) -> Option<T> {
    env.eval_with_defaults(value)?.as_str()?.parse().ok()
}

impl Limits {
    fn check_range(&self, cidr: Option<&Expr>, prefixes: &RangeInclusive<u8>, cx: &mut Mapper) {
        let Some((cidr, range)) = cidr.and_then(|cidr| Some((cidr, by_default::<Ipv4Net>(cidr, &cx.env)?)))
        else {
            return;
        };
        let is_private = range.network().is_private() && range.broadcast().is_private();
        if !prefixes.contains(&range.prefix_len()) || self.is_private_only && !is_private {
            let (cloud, widest, narrowest) = (cx.target.cloud(), prefixes.start(), prefixes.end());
            let kind = if self.is_private_only { "private ranges" } else { "ranges" };
            let message = format!("{cloud} refuses {range}: it takes {kind} from /{widest} to /{narrowest}");
            cx.diagnostics.add(Code::TargetLimit, cidr.span, message);
        }
    }

    fn reserves(&self, address: Ipv4Addr, subnet: Ipv4Net) -> bool {
        let [first, last] = self.reserved;
        subnet.contains(&address)
            && (address.to_bits() - subnet.network().to_bits() < first
                || subnet.broadcast().to_bits() - address.to_bits() < last)
    }
}
