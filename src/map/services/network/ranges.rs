//! Finds the extra range of its network that a subnet lies in.

use super::{Subnet, network_named};
use crate::ir::{Expr, Op};
use crate::map::model::{Each, Model};
use crate::pass::Env;

pub fn place_subnets(model: &mut Model, env: &Env) {
    for position in 0..model.nodes.len() {
        let Some(subnet) = model.nodes[position].get::<Subnet>() else { continue };
        let network = subnet.network.as_ref().and_then(|network| network_named(model, network, env));
        let Some((network, cidr)) = network.zip(subnet.cidr.as_ref()) else { continue };
        let ranges = network
            .extra_ranges
            .iter()
            .filter(|each| each.repeat.is_some() || !env.varies_by_copy(&each.item));
        let found = ranges.fold(Expr::absent(cidr.span), |rest, each| env.simplify(holder(each, cidr, rest)));
        if let Some(subnet) = model.nodes[position].get_mut::<Subnet>() {
            subnet.extra_range = Some(found).filter(|range| !range.is_nothing());
        }
    }
}

/// The one of `ranges` that holds `cidr`, or else `rest`.
fn holder(ranges: &Each<Expr>, cidr: &Expr, rest: Expr) -> Expr {
    let when = ranges.condition(cidr.span);
    let found = match &ranges.repeat {
        None => holds(&ranges.item, cidr).choose(ranges.item.clone(), rest.clone()),
        Some(repeat) => {
            let holders = repeat.collect(ranges.item.clone()).filter_items(|range| holds(&range, cidr));
            holders.get(0).with(Op::Coalesce, [rest.clone()])
        }
    };
    when.choose(found, rest)
}

fn holds(range: &Expr, cidr: &Expr) -> Expr {
    let part = |block: &Expr, position| block.clone().with_value(Op::Split, "/").index(position);
    let widened = part(cidr, 0).with(Op::Concat, [cidr.constant("/"), part(range, 1)]);
    widened.with_value(Op::Host, 0).with(Op::Equals, [range.clone().with_value(Op::Host, 0)])
}
