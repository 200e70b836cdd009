//! Fits the names, passwords and sizes of data services to what a target takes.

use std::ops::RangeInclusive;

use heck::ToSnakeCase;

use super::model_sql::SqlNode;
use super::{Placement, Standby};
use crate::ir::{Expr, Hole, Op, Type};
use crate::map::clouds::names::{self, NameLimit};
use crate::map::model::LowerContext;
use crate::report::{Code, Diagnostic};
use crate::route::Target;

const BUCKET_NAME: NameLimit = NameLimit { punctuation: "-", length: 63 };

/// Without one it becomes an input, since a name that we made up may be taken.
pub fn bucket_name(name: Option<Expr>, out: &mut LowerContext) -> Option<Expr> {
    let name = names::fit(name, &BUCKET_NAME, out)?;
    let message = format!(
        "all accounts of {} share the names of buckets, so this one may be taken",
        out.cx.target.cloud()
    );
    out.report(Code::ApproximateValue, name.span, message);
    Some(name)
}

/// `size`, raised to the next of the target's steps from its least. Storage is never made smaller.
pub fn stepped_gigabytes(
    size: Option<Expr>,
    range: RangeInclusive<i64>,
    step: i64,
    out: &mut LowerContext,
) -> Option<Expr> {
    let (cloud, least) = (out.cx.target.cloud(), *range.start());
    Some(size?.map_present(|size| {
        let given = out.cx.env.eval_with_defaults(&size).and_then(|given| given.to_integer());
        let fits = given.is_some_and(|given| given >= least && given % step == 0);
        if let Some(given) = given.filter(|given| given > range.end()) {
            let message = format!("{given} GB is more than the {} GB that {cloud} offers", range.end());
            out.report(Code::TargetLimit, size.span, message);
        }
        // A dialect cannot compute with its inputs.
        let is_terraform = out.cx.target.language() == Target::Terraform;
        if fits && (size.is_literal() || !is_terraform) || given.is_none() && !is_terraform {
            return size;
        }
        let steps = if step > 1 { format!(", in steps of {step}") } else { String::new() };
        let message = format!("the size is raised to what {cloud} offers: {least} GB or more{steps}");
        out.report(if fits { Code::NoEffect } else { Code::Equivalent }, size.span, message);
        let rounded = match step {
            1 => size,
            _ => size
                .with_value(Op::Add, step - 1)
                .with_value(Op::Divide, step)
                .apply(Op::Floor)
                .with_value(Op::Multiply, step),
        };
        out.cx
            .env
            .simplify(Expr::list([rounded.constant(least), rounded.clone()], rounded.span).apply(Op::Max))
    }))
}

/// A new input for the size of a database that grows by itself in the source.
pub fn storage_input(out: &LowerContext) -> Expr {
    let (owner, cloud) = (&out.origin.name, out.cx.target.cloud());
    let why = format!("the source's storage grows by itself; on {cloud} it has a size");
    let hole = Hole::new(
        Diagnostic::new(Code::MissingValue, out.span(), why),
        format!("{owner} volume size").to_snake_case(),
        format!("The storage of `{owner}` in GB: room for its data, 40 or more, in steps of 10."),
    );
    Hole { ty: Type::INTEGER, ..hole }.into()
}

/// For a target that cannot be told the port of a database.
pub fn keep_usual_port(port: Option<Expr>, node: &SqlNode, out: &mut LowerContext) {
    let is_usual = |port: &Expr| out.cx.env.constant(&port.clone().with(Op::Equals, [node.usual_port()]));
    match port.as_ref().and_then(is_usual) == Some(true.into()) {
        true => out.omit(port, "it is the usual port"),
        false => out.lose(port, "another port"),
    }
}

/// For a file system that grows by itself, and that only its mount targets put into a network.
pub fn leave_network_to_mounts(
    Placement { zone, network, subnet }: Placement,
    size: Option<Expr>,
    out: &mut LowerContext,
) {
    out.omit(size, "the file system grows by itself");
    out.omit(Some(zone.written), "the cloud picks the zone of a file system");
    for link in [network, subnet] {
        out.omit(link.map(|link| link.0), "a mount target decides the network");
    }
}

/// For a target that picks the zone of a standby itself.
pub fn leave_standby_zone(standby: Standby, out: &mut LowerContext) {
    let Standby { zone, is_apart, .. } = without_idle_zone(standby, out);
    out.lose(zone.map(|zone| zone.written).or(is_apart), "a second zone");
}

/// `standby`, without what it says of its zone if that asks for nothing.
pub fn without_idle_zone(mut standby: Standby, out: &mut LowerContext) -> Standby {
    let is_absent = standby.exists.as_bool() == Some(false);
    out.omit(standby.zone.take_if(|_| is_absent).map(|zone| zone.written), "there is no standby");
    let idle = standby.is_apart.take_if(|flag| is_absent || flag.as_bool() == Some(false));
    out.omit(idle, "there is no standby in another zone");
    standby
}
