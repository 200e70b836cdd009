//! Ranges and addresses that a cloud refuses.

use std::net::Ipv4Addr;
use std::ops::RangeInclusive;
use std::str::FromStr;

use heck::ToSnakeCase;
use ipnet::Ipv4Net;

use super::{Network, Subnet};
use crate::ir::{Expr, Hole, Type};
use crate::map::engine::Mapper;
use crate::map::model::Model;
use crate::map::services::server::Server;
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

/// Baidu's are not documented, and its servers cannot be given an address.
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

pub fn check(model: &mut Model, cx: &mut Mapper) {
    let Some(limits) = limits(cx.target.cloud()) else { return };
    for position in 0..model.nodes.len() {
        let node = &model.nodes[position];
        match () {
            _ if let Some(network) = node.get::<Network>() => {
                limits.check_range(network.cidr.as_ref(), &limits.network_prefixes, cx)
            }
            _ if let Some(subnet) = node.get::<Subnet>() => {
                limits.check_range(subnet.cidr.as_ref(), &limits.subnet_prefixes, cx)
            }
            _ if let Some(server) = node.get::<Server>() => {
                if let Some(input) =
                    limits.check_address(server, &model.origins[&node.origin].name, model, cx)
                    && let Some(server) = model.nodes[position].get_mut::<Server>()
                {
                    server.private_ip = Some(input);
                }
            }
            _ => {}
        }
    }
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

    /// Gives an input in place of an address that is reserved in every deployment.
    fn check_address(&self, server: &Server, name: &str, model: &Model, cx: &mut Mapper) -> Option<Expr> {
        let (written, env, cloud) = (server.private_ip.as_ref()?, &cx.env, cx.target.cloud());
        let address = by_default(written, env)?;
        let cidr = server.subnet.as_ref().and_then(|link| {
            let subnet = model.get::<Subnet>(link.reference(env)?.resource)?;
            subnet.cidr.as_ref()
        });
        let Some((cidr, range)) = cidr.and_then(|cidr| Some((cidr, by_default(cidr, env)?))) else {
            if self.reserves(address, Ipv4Net::new_assert(address, 24)) {
                let message = format!("{cloud} reserves the ends of a subnet, and {address} may be at one");
                cx.diagnostics
                    .add(Code::TargetLimit, written.span, message)
                    .help("check it against the range of the subnet");
            }
            return None;
        };
        if !self.reserves(address, range) {
            return None;
        }
        let reason = Diagnostic::new(
            Code::TargetLimit,
            written.span,
            format!("{cloud} reserves {address} in {range}"),
        );
        if env.constant(written).is_none() || env.constant(cidr).is_none() {
            cx.diagnostics.push(reason).help("give the parameters other values than their defaults");
            return None;
        }
        let description =
            format!("The address of `{name}` in {range}, in place of one that {cloud} reserves.");
        let input = Hole::new(reason, format!("{name} private address").to_snake_case(), description);
        Some(Hole { ty: Type::STRING, ..input }.into())
    }
}
