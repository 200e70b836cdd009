//! Fits names, sizes and billing to what a target takes.

use std::ops::RangeInclusive;

use heck::ToSnakeCase;

use super::LowerContext;
use super::forms::word;
use crate::ir::{Expr, Hole, Kind, Op, Type};
use crate::map::model::{Billing, DataDisk, Each};
use crate::report::{Code, Diagnostic};
use crate::route::Target;

/// Letters and digits are allowed everywhere.
pub struct NameLimit {
    pub punctuation: &'static str,
    pub length: usize,
}

impl NameLimit {
    fn fit(&self, text: &str) -> String {
        let fit = |c: char| if c.is_alphanumeric() || self.punctuation.contains(c) { c } else { '-' };
        text.chars().map(fit).take(self.length).collect()
    }

    /// Like [`Self::fit`], for a name that only the deployment knows.
    fn fitted(&self, name: Expr) -> Expr {
        let signs: String =
            self.punctuation.chars().map(|sign| format!(r"\x{:02x}", u32::from(sign))).collect();
        let replace = |name: Expr, pattern: String, new: &str| {
            let rest = [name.constant(pattern), name.constant(new)];
            name.with(Op::ReplaceMatches, rest)
        };
        let name = replace(name, format!(r"[^A-Za-z0-9{signs}\x{{4e00}}-\x{{9fff}}]"), "-");
        replace(name, format!("^(.{{{}}}).+", self.length), "${1}")
    }
}

impl LowerContext<'_, '_> {
    /// `name`, with what is written out of it made to fit.
    pub fn name(&mut self, name: Option<Expr>, limit: &NameLimit) -> Option<Expr> {
        Some(name?.map_present(|mut name| {
            let span = name.span;
            let pieces = match &mut name.kind {
                Kind::Call(Op::Concat, pieces) => pieces.as_mut_slice(),
                _ => std::slice::from_mut(&mut name),
            };
            for piece in pieces {
                if let Some((text, fitted)) = piece.as_str().map(|text| (text, limit.fit(text)))
                    && text != fitted
                {
                    let message =
                        format!("{text:?} becomes {fitted:?}, as {} limits names", self.cx.target.cloud());
                    self.report(Code::ApproximateValue, span, message);
                    *piece = piece.constant(fitted);
                }
            }
            if let Some(default) = self.cx.env.eval_with_defaults(&name).and_then(|name| name.to_text())
                && limit.fit(&default) != default
            {
                let cloud = self.cx.target.cloud();
                if self.cx.target.language() == Target::Terraform {
                    self.report(
                        Code::ApproximateValue,
                        span,
                        format!("the name is fitted, as {cloud} limits names"),
                    );
                    return limit.fitted(name);
                }
                let message = format!("{cloud} refuses the name that the defaults give");
                self.cx
                    .diagnostics
                    .add(Code::TargetLimit, span, message)
                    .help("give the parameters other values");
            }
            name
        }))
    }

    /// Like [`Self::name`]; where the source lets its cloud make one up, it is the logical name.
    pub fn required_name(&mut self, name: Option<Expr>, limit: &NameLimit) -> Expr {
        let resource = self.begin("");
        let mut pieces = vec![self.literal(limit.fit(&resource.name))];
        let copy = resource.count.map(|count| Kind::CopyIndex.at(count.span));
        for number in copy.into_iter().chain(self.repeat.as_ref().map(|repeat| repeat.index())) {
            pieces.extend([self.literal("-"), number.apply(Op::ToString)]);
        }
        let logical = Op::Concat.call(pieces, self.span());
        match self.name(name, limit) {
            Some(name) if self.cx.env.eval_with_defaults(&name) == Some("".into()) => {
                name.clone().equals("").choose(logical, name)
            }
            Some(name) => name.with(Op::Coalesce, [logical]),
            None => {
                let message = format!(
                    "{} requires a name, so `{}` is named after itself",
                    self.cx.target, resource.name
                );
                self.report(Code::DefaultWritten, self.span(), message);
                logical
            }
        }
    }

    /// A disk's size, raised to the target's least. A disk is never made smaller.
    pub fn gigabytes(&mut self, size: Option<Expr>, least: i64) -> Option<Expr> {
        Some(self.bounded(size?, least..=i64::MAX, "GB"))
    }

    pub fn megabits(&mut self, bandwidth: Option<Expr>, most: i64) -> Option<Expr> {
        Some(self.bounded(bandwidth?, 1..=most, "Mbit/s"))
    }

    pub fn required_megabits(&mut self, bandwidth: Option<Expr>, most: i64) -> Expr {
        self.megabits(bandwidth, most).unwrap_or_else(|| {
            let name = &self.source().name;
            let reason =
                Diagnostic::new(Code::MissingValue, self.span(), "the source gives its address no bandwidth");
            let description = format!("The bandwidth of the public address of `{name}`, in Mbit/s.");
            Hole {
                ty: Type::INTEGER,
                ..Hole::new(reason, format!("{name} bandwidth").to_snake_case(), description)
            }
            .into()
        })
    }

    pub fn bounded(&mut self, amount: Expr, range: RangeInclusive<i64>, unit: &str) -> Expr {
        if !self.cx.changes_cloud() {
            return amount;
        }
        amount.map_present(|amount| {
            let Some(given) = self.cx.env.eval_with_defaults(&amount).and_then(|given| given.to_integer())
            else {
                return amount;
            };
            let (op, bound) = match given {
                // No bandwidth means no address.
                0 => return amount,
                _ if given < *range.start() => (Op::Max, *range.start()),
                _ if given > *range.end() => (Op::Min, *range.end()),
                _ => return amount,
            };
            let message = format!("{given} {unit} become {bound}, the limit on {}", self.cx.target.cloud());
            self.report(Code::ApproximateValue, amount.span, message);
            Expr::list([amount.clone(), amount.constant(bound)], amount.span).apply(op)
        })
    }

    /// The target's word for how an address is paid for, given its words for traffic and bandwidth.
    pub fn metering(&mut self, is_metered: Option<Expr>, [traffic, bandwidth]: [&str; 2]) -> Expr {
        let is_metered = is_metered.unwrap_or_else(|| {
            let message = "the source does not say how its address is billed; the result pays by traffic";
            self.report(Code::Chosen, self.span(), message);
            self.literal(true)
        });
        word(&is_metered, traffic, bandwidth)
    }

    /// The months of an order, absent unless it is prepaid.
    pub fn term(&mut self, billing: &Billing) -> Option<Expr> {
        if billing.is_prepaid.as_bool() == Some(false) {
            return None;
        }
        let months = billing.months.clone().unwrap_or(Expr::absent(billing.is_prepaid.span));
        if self.cx.env.ty(&months).nullable {
            let message = "where the source gives no term, a prepaid order is for one month";
            self.report(Code::Chosen, billing.is_prepaid.span, message);
        }
        Some(months.or_value(1).only_if(billing.is_prepaid.clone()))
    }

    /// For a target that cannot place the order.
    pub fn stay_postpaid(&mut self, billing: Billing) {
        if billing.is_prepaid.as_bool() != Some(false) {
            self.lose(Some(billing.is_prepaid), "a prepaid order");
            self.lose(billing.months, "the term of an order");
        }
    }

    /// A list with a record for each disk, whose members are named by `keys`: class, then size.
    pub fn data_disks(
        &mut self,
        disks: Vec<DataDisk>,
        keys: [&str; 2],
        least: i64,
        more: &[(&str, Expr)],
    ) -> Option<Expr> {
        let records = disks.into_iter().map(|DataDisk { disk, when, repeat }| {
            let class = self.disk_class(disk.class);
            let span = class.span;
            let size = self.gigabytes(disk.gigabytes, least).unwrap_or(Expr::absent(span));
            let record = Expr::record(keys.into_iter().zip([class, size]).chain(more.iter().cloned()), span);
            Each { item: record, when, repeat }
        });
        Each::joined(records)
    }

    /// The first `most` of `disks`; the others are lost.
    pub fn at_most(&mut self, most: usize, mut disks: Vec<DataDisk>) -> Vec<DataDisk> {
        for DataDisk { disk, .. } in disks.split_off(most.min(disks.len())) {
            let message =
                format!("this disk is left out: {} creates a server with at most {most}", self.cx.target);
            for part in disk.gigabytes.iter().chain([&disk.class.written]) {
                self.report(Code::TargetLimit, part.span, message.clone());
            }
        }
        disks
    }

    /// For a target on which data disks always outlive their server, or never.
    pub fn fix_disk_lifetime(&mut self, disks: &[DataDisk], source_keeps: bool, target_keeps: bool) {
        let Some(span) =
            disks.first().map(|first| first.disk.gigabytes.as_ref().map_or(self.span(), |size| size.span))
        else {
            return;
        };
        match (source_keeps, target_keeps) {
            (true, false) => self.report(
                Code::UnsupportedFeature,
                span,
                "the data disks are deleted with their server, where the source keeps them",
            ),
            (false, true) => self.report(
                Code::Retained,
                span,
                "the data disks outlive their server, where the source deletes them",
            ),
            _ => {}
        }
    }
}
