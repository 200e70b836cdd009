//! The classes and sizes of disks.

use std::fmt;

use super::encryption::Encryption;
use crate::ir::Expr;
use crate::map::engine::Repeat;
use crate::map::engine::props::Props;
use crate::map::model::Link;

use crate::map::model::{Choice, Each, Lifter, LowerContext, Wanted, fields};
use crate::report::Code;
use crate::route::Vocabulary;

pub struct Disk {
    pub class: Choice<DiskClass>,
    pub gigabytes: Option<Expr>,
    /// The snapshot that it starts as a copy of.
    pub snapshot: Option<Link>,
    pub encryption: Option<Encryption>,
}

impl Disk {
    pub fn new(class: Choice<DiskClass>, gigabytes: Option<Expr>) -> Self {
        Self { class, gigabytes, snapshot: None, encryption: None }
    }

    pub fn take_snapshot(&mut self, out: &mut LowerContext) -> Option<Expr> {
        self.snapshot.take().map(|snapshot| out.id(snapshot, "snapshot"))
    }
}

fields!(Disk {
    class: "a disk type",
    gigabytes: "a disk size",
    snapshot: "the snapshot of a new disk",
    encryption: "the encryption of a disk"
});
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
    let same = |_: &mut Disk, _: &mut LowerContext| {
        more.iter().map(|(key, value)| (*key, Some(value.clone()))).collect()
    };
    records_with(disks, keys, least, same, out)
}

/// Like [`records`], with a function that takes further members from each disk.
pub fn records_with<'k>(
    disks: Vec<DataDisk>,
    keys: [&'k str; 2],
    least: i64,
    more: impl Fn(&mut Disk, &mut LowerContext) -> Vec<(&'k str, Option<Expr>)>,
    out: &mut LowerContext,
) -> Option<Expr> {
    let records = disks.into_iter().map(|DataDisk { mut disk, when, repeat }| {
        let class = class(disk.class.take(), out);
        let span = class.span;
        let size = gigabytes(disk.gigabytes.take(), least, out).unwrap_or(Expr::absent(span));
        let more = more(&mut disk, out).into_iter().filter_map(|(key, value)| Some((key, value?)));
        let record = Expr::record(keys.into_iter().zip([class, size]).chain(more), span);
        out.report_unwritten(&disk);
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
    Disk::new(lifter.choice(class, &|code| classes?.get(code)?.as_str().map(DiskClass)), gigabytes)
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
