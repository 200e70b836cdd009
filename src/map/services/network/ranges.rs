//! The extra ranges of a network, and which of them each subnet lies in.

use super::write::writer;
use super::{Network, Subnet};
use crate::ir::{Expr, Op};
use crate::map::engine::Mapper;
use crate::map::model::{Addition, Each, Model};
use crate::pass::Env;

pub fn merge_extra_ranges(model: &mut Model, cx: &mut Mapper) {
    let is_supported = writer(cx.target).is_some_and(|writer| writer.has_extra_ranges());
    Addition::merge_all(model, is_supported, |network: &mut Network| Some(&mut network.extra_ranges), cx);
}

pub fn find_extra_ranges(model: &mut Model, cx: &mut Mapper) {
    for origin in model.ids::<Subnet>() {
        if let Some(range) = model.get(origin).and_then(|subnet| extra_range(subnet, model, &cx.env))
            && let Some(subnet) = model.get_mut::<Subnet>(origin)
        {
            subnet.extra_range = Some(range);
        }
    }
}

fn extra_range(subnet: &Subnet, model: &Model, env: &Env) -> Option<Expr> {
    let (network, cidr) = (model.follow::<Network>(subnet.network.as_ref()?, env)?, subnet.cidr.as_ref()?);
    let ranges =
        network.extra_ranges.iter().filter(|each| each.repeat.is_some() || !env.varies_by_copy(&each.item));
    let found = ranges.fold(Expr::absent(cidr.span), |rest, each| env.simplify(containing(each, cidr, rest)));
    Some(found).filter(|range| !range.is_nothing())
}

/// The one of `ranges` that contains `cidr`, or else `rest`.
fn containing(ranges: &Each<Expr>, cidr: &Expr, rest: Expr) -> Expr {
    let when = ranges.condition(cidr.span);
    let found = match &ranges.repeat {
        None => contains(&ranges.item, cidr).choose(ranges.item.clone(), rest.clone()),
        Some(repeat) => {
            let found = repeat.collect(ranges.item.clone()).filter_items(|range| contains(&range, cidr));
            found.get(0).with(Op::Coalesce, [rest.clone()])
        }
    };
    when.choose(found, rest)
}

fn contains(range: &Expr, cidr: &Expr) -> Expr {
    let part = |block: &Expr, position| block.clone().with_value(Op::Split, "/").index(position);
    let widened = part(cidr, 0).with(Op::Concat, [cidr.constant("/"), part(range, 1)]);
    widened.with_value(Op::Host, 0).with(Op::Equals, [range.clone().with_value(Op::Host, 0)])
}
