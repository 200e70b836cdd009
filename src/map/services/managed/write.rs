//! What writing a managed service takes on every target.

use std::ops::RangeInclusive;

use super::{StorageClass, Version};
use crate::ir::{Expr, Op};
use crate::map::model::{Attributes, Choice, LowerContext, Spelling, Wanted};
use crate::report::Code;
use crate::route::{Cloud, Target};
use crate::source::Span;
use crate::value::Value;

/// Why a writer emitted nothing.
#[derive(Clone, Copy)]
pub enum Refusal {
    NoType,
    /// The result would be more open than the source. The text says why.
    Open(&'static str),
}

pub type Written = Result<Attributes, Refusal>;

impl Refusal {
    /// Reports that `what`, a part of the current node, is left out.
    pub fn report(self, what: &str, span: Span, out: &mut LowerContext) {
        let (code, why) = match self {
            Self::NoType => (Code::UnmappedProperty, format!("{} has no counterpart", out.cx.target)),
            Self::Open(why) => (Code::Closed, why.to_owned()),
        };
        out.cx.diagnostics.add(code, span, format!("{what} is left out: {why}")).help("create it by hand");
    }
}

/// The result of [`Concept::lower`](crate::map::model::Concept::lower) for a node that may have been refused.
pub fn attributes_or_drop(written: Written, out: &mut LowerContext) -> Option<Attributes> {
    match written {
        Ok(attributes) => Some(attributes),
        Err(Refusal::NoType) => None,
        Err(Refusal::Open(why)) => {
            out.cx.report_dropped(out.origin.id, Code::Closed, why);
            Some(Vec::new())
        }
    }
}

/// Takes a switch that is off in every deployment, for a target that cannot turn it on.
pub fn omit_if_off(switch: &mut Option<Expr>, out: &mut LowerContext) {
    out.omit(switch.take_if(|switch| switch.as_bool() == Some(false)), "it is off");
}

/// Rounds `size` up to a multiple of `step`, and to the start of `range`. Storage is never made smaller.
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

impl Version {
    /// The target's spelling, from its `table`. A version that is not listed is kept, since the providers'
    /// lists lag behind their clouds.
    pub fn write(version: Choice<Self>, table: &str, noun: &str, out: &mut LowerContext) -> Expr {
        let cloud = out.cx.target.cloud();
        let listed =
            |version: &Self| -> Option<Value> { cloud.values(table)?.get(&version.dotted()).cloned() };
        if let Some(unlisted) = version.meanings().into_iter().find(|version| listed(version).is_none()) {
            let message = format!("{cloud} is not documented to offer {unlisted}");
            out.report(Code::Unconfirmed, version.written.span, message);
        }
        for old in version.meanings() {
            let new = listed(old).and_then(|new| Self::parse(new.as_str()?));
            if let Some(new) = new.filter(|new| new.dotted() != old.dotted()) {
                let message = format!("{old} is not on sale on {cloud}, so the result runs {new}");
                let finding = out.cx.diagnostics.add(Code::ApproximateValue, version.written.span, message);
                finding.help("test the application and its data against that version");
            }
        }
        let version = out.translate(version, &Wanted::required(noun), &|version, _| {
            // Since 10, a release of PostgreSQL has one number. Only Alibaba adds a second.
            let is_short = version.major >= 10 && cloud != Cloud::Alibaba;
            let own = if is_short { version.major.to_string() } else { version.dotted() };
            Some(Spelling::Name(listed(version).unwrap_or(own.into())))
        });
        // A look-up repeats the version, so a conditional one is written once, as a local.
        let is_long = version.as_call(Op::If).is_some() && !out.cx.env.varies_by_copy(&version);
        if is_long { out.cx.local(noun, version) } else { version }
    }
}

impl StorageClass {
    /// The target's code for `class`, from its `table`.
    pub fn write(class: Choice<Self>, table: &str, noun: &str, out: &mut LowerContext) -> Expr {
        let codes = out.cx.target.cloud().values(table);
        match class.meanings()[..] {
            [usual]
                if class.written.is_nothing()
                    && let Some(code) = codes.and_then(|codes| codes.get(usual.0)) =>
            {
                let message = format!("the source gives no class, so it is {usual}");
                out.report(Code::DefaultWritten, out.span(), message);
                out.literal(code.clone())
            }
            _ => out.by_code(class, table, Wanted::required(noun), |class| class.0),
        }
    }
}
