//! The classes and sizes of disks.

use std::fmt;

use crate::ir::Expr;
use crate::map::engine::Repeat;
use crate::map::engine::props::Props;

use crate::map::model::{Choice, Each, Lifter, LowerContext, Wanted, fields};
use crate::report::Code;
use crate::route::Vocabulary;

pub struct Disk {
    pub class: Choice<DiskClass>,
    pub gigabytes: Option<Expr>,
}

fields!(Disk { class: "a disk type", gigabytes: "a disk size" });
fields!(DataDisk { disk } except { when, repeat });

pub struct DataDisk {
    pub disk: Disk,
    pub when: Option<Expr>,
    pub repeat: Option<Repeat>,
}

/// A class of disks by peak IOPS, named as in the `disk_classes` tables of the catalog.
#[derive(Clone, Copy, Debug)]
pub struct DiskClass(pub &'static str);

impl fmt::Display for DiskClass {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a disk of the {} class", self.0)
    }
}

pub fn class(choice: Choice<DiskClass>, out: &mut LowerContext) -> Expr {
    let table = if out.cx.target == Vocabulary::Aos { "aos_disk_codes" } else { "disk_codes" };
    out.by_code(choice, table, Wanted::new("disk type"), |class| class.0)
}

/// A disk's size, raised to the target's minimum. A disk is never made smaller.
pub fn gigabytes(size: Option<Expr>, least: i64, out: &mut LowerContext) -> Option<Expr> {
    Some(out.clamp(size?, least..=i64::MAX, "GB"))
}

/// A list with a record for each disk, whose members are named by `keys`: class, then size.
pub fn records(
    disks: Vec<DataDisk>,
    keys: [&str; 2],
    least: i64,
    more: &[(&str, Expr)],
    out: &mut LowerContext,
) -> Option<Expr> {
    let records = disks.into_iter().map(|DataDisk { disk, when, repeat }| {
        let class = class(disk.class, out);
        let span = class.span;
        let size = gigabytes(disk.gigabytes, least, out).unwrap_or(Expr::absent(span));
        let record = Expr::record(keys.into_iter().zip([class, size]).chain(more.iter().cloned()), span);
        Each { item: record, when, repeat }
    });
    Each::joined(records)
}

/// The first `most` of `disks`; the others are lost.
pub fn at_most(most: usize, mut disks: Vec<DataDisk>, out: &mut LowerContext) -> Vec<DataDisk> {
    for DataDisk { disk, .. } in disks.split_off(most.min(disks.len())) {
        let message =
            format!("this disk is left out: {} creates a server with at most {most}", out.cx.target);
        for part in disk.gigabytes.iter().chain([&disk.class.written]) {
            out.report(Code::TargetLimit, part.span, message.clone());
        }
    }
    disks
}

/// Reports it if the source and the target differ on whether data disks outlive their server.
pub fn fix_lifetime(disks: &[DataDisk], source_keeps: bool, target_keeps: bool, out: &mut LowerContext) {
    let Some(span) =
        disks.first().map(|first| first.disk.gigabytes.as_ref().map_or(out.span(), |size| size.span))
    else {
        return;
    };
    match (source_keeps, target_keeps) {
        (true, false) => out.report(
            Code::UnsupportedFeature,
            span,
            "the data disks are deleted with their server, where the source keeps them",
        ),
        (false, true) => out.report(
            Code::Retained,
            span,
            "the data disks outlive their server, where the source deletes them",
        ),
        _ => {}
    }
}

pub fn read(lifter: &Lifter, class: Option<Expr>, gigabytes: Option<Expr>) -> Disk {
    let classes = lifter.cx.source.cloud().values("disk_classes");
    Disk { class: lifter.choice(class, &|code| classes?.get(code)?.as_str().map(DiskClass)), gigabytes }
}

pub fn read_all(
    lifter: &mut Lifter,
    props: &mut Props,
    name: &str,
    disk: fn(&mut Lifter, &mut Props) -> Disk,
) -> Vec<DataDisk> {
    let disks = lifter.records(props, name, disk).into_iter();
    disks.map(|Each { item, when, repeat }| DataDisk { disk: item, when, repeat }).collect()
}
