//! The disks, snapshots and snapshot policies of the format of 2019.

use super::server::Purchase;
use super::zones;
use crate::map::direct::children::{extend, merge_children};
use crate::map::direct::prelude::*;

pub const FUNCTIONS: Functions = &[
    ("cos-volume", Emit(volume)),
    ("cos-snapshot", Adjust(snapshot)),
    ("cos-snapshot-policy", Adjust(snapshot_policy)),
];

fn volume(mut draft: Draft, cx: &mut Mapper<'_>) {
    zones::name_in_full(&mut draft, "zone_name", cx);
    // The service ignores the size beside a snapshot, and the provider would then resize the disk to it.
    if let Some((snapshot, size)) =
        draft.resource.get("snapshot_id").zip(draft.resource.get("disk_size_in_gb"))
    {
        let is_empty = cx.env.is_given(&snapshot).not();
        if fails(&is_empty, cx) {
            cx.diagnostics.add(
                Code::NoEffect,
                size.span,
                "this has no effect: the snapshot decides the size",
            );
        }
        draft.resource.set("disk_size_in_gb", size.only_if(is_empty));
    }
    Purchase::of(&mut draft.props, cx).emit(draft, cx);
}

/// A system disk is named by the id of its server, and read back by its own.
fn snapshot(draft: &mut Draft, cx: &mut Mapper<'_>) {
    let volume = draft.resource.get("volume_id");
    if volume.is_none_or(|volume| source_of(&volume, "BCE::BCC::Volume", cx).is_none()) {
        draft.resource.set_once.push("volume_id".to_owned());
    }
}

fn snapshot_policy(draft: &mut Draft, cx: &mut Mapper<'_>) {
    let mut associations = merge_children(draft, "BCE::BCC::AspAssociation", cx);
    let volumes: Vec<_> = associations.iter_mut().map(|child| child.props.list("Volumes")).collect();
    let lists = associations.iter().zip(volumes).filter_map(|(child, volumes)| Some((child, volumes?)));
    extend(&mut draft.resource, "volume_ids", lists.collect());
}
