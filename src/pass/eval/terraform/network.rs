//! The functions on ranges of addresses.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr};

use ipnet::IpNet;

use super::arg;
use crate::ir::Function;
use crate::pass::eval::operands::{Outcome, integer, text};
use crate::value::Value;

pub fn compute(function: Function, args: &[Value]) -> Outcome<Option<Value>> {
    let block = || text(&args[0])?.parse::<IpNet>().map_err(|_| format!("{} is not a CIDR block", args[0]));
    Ok(Some(match function {
        Function::CidrHost => {
            let (block, number) = (block()?, integer(arg(args, 1))?);
            let from =
                if number < 0 { bits(block.broadcast()).wrapping_add(1) } else { bits(block.network()) };
            let host = address(block, from.wrapping_add_signed(number.into()));
            host.ok_or("the block has no such address")?.to_string().into()
        }
        Function::CidrNetmask => match block()? {
            IpNet::V4(block) => block.netmask().to_string().into(),
            IpNet::V6(_) => return Err("an IPv6 block has no mask".into()),
        },
        Function::CidrSubnet => {
            let block = block()?;
            let (length, size) = extended(block, arg(args, 1))?;
            let offset =
                u128::try_from(integer(arg(args, 2))?).ok().and_then(|number| number.checked_mul(size));
            subnet(block, offset, length)?
        }
        Function::CidrSubnets => {
            let (block, mut free, mut subnets) = (block()?, 0u128, Vec::new());
            for added in &args[1..] {
                let (length, size) = extended(block, added)?;
                let offset = free.checked_next_multiple_of(size);
                subnets.push(subnet(block, offset, length)?);
                free = offset.unwrap_or(0).saturating_add(size);
            }
            subnets.into()
        }
        _ => return Ok(None),
    }))
}

fn bits(address: IpAddr) -> u128 {
    match address {
        IpAddr::V4(address) => address.to_bits().into(),
        IpAddr::V6(address) => address.to_bits(),
    }
}

/// The address with these bits, if `block` has it.
fn address(block: IpNet, bits: u128) -> Option<IpAddr> {
    let address: IpAddr = match block {
        IpNet::V4(_) => Ipv4Addr::from_bits(bits.try_into().ok()?).into(),
        IpNet::V6(_) => Ipv6Addr::from_bits(bits).into(),
    };
    block.contains(&address).then_some(address)
}

/// The length of the prefix with `added` more bits, and the number of addresses that such a subnet has.
fn extended(block: IpNet, added: &Value) -> Outcome<(u8, u128)> {
    let length = u8::try_from(integer(added)?).ok().and_then(|added| added.checked_add(block.prefix_len()));
    let size = |length| 1u128.checked_shl(block.max_prefix_len().checked_sub(length)?.into());
    length
        .and_then(|length| Some((length, size(length)?)))
        .ok_or(format!("{block} cannot be extended by {added} bits"))
}

fn subnet(block: IpNet, offset: Option<u128>, length: u8) -> Outcome {
    let first = offset.and_then(|offset| address(block, bits(block.network()).checked_add(offset)?));
    Ok(format!("{}/{length}", first.ok_or(format!("{block} has no such subnet"))?).into())
}
