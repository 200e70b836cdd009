//! Disks, file systems and buckets.

use super::names::{name_or, own_name};
use super::retired;
use crate::map::direct::prelude::*;

pub const FUNCTIONS: Functions =
    &[("aos-volume", Emit(volume)), ("aos-file-system", Adjust(file_system)), ("aos-bucket", Custom(bucket))];

fn volume(mut draft: Draft, cx: &mut Mapper<'_>) {
    // A disk that is restored from a backup has the backup's size.
    let size = match draft.resource.has("backup_id") {
        true => draft.props.take("size"),
        false => draft.props.take_or_default("size"),
    };
    draft.resource.set("size", size);
    // A disk that is made from a snapshot must have the type of the snapshot's disk.
    let kind = draft.resource.get("volume_type");
    if let Some(kind) = kind.filter(|_| !draft.resource.has("snapshot_id")) {
        let sold = retired::substitute(kind, "retired_disk_types", (&mut draft.resource, "volume_type"), cx);
        draft.resource.set("volume_type", sold);
    }
    let (id, span) = (draft.id, draft.resource.span);
    let emitted = draft.emit(cx);
    cx.publish(id, "volumeIDs", Expr::list([emitted.attribute("id")], span));
}

/// SFS 1.0 is sold out, but only its type can take over an existing file system.
fn file_system(draft: &mut Draft, cx: &mut Mapper<'_>) {
    let message = format!("`{}` cannot be created anew, as SFS 1.0 is sold out", draft.resource.name);
    let help =
        "take the file system over with --import, or write a huaweicloud_sfs_turbo, which starts at 500 GB";
    cx.diagnostics.add(Code::UnsupportedFeature, draft.resource.span, message).help(help);
}

fn bucket(mut draft: Draft, cx: &mut Mapper<'_>) {
    let given = draft.props.text("name");
    let name = match given {
        // The suffix would need the `random` provider, which most results can do without.
        Some(name) if cx.env.eval_with_defaults(&name) != Some("".into()) => name,
        given => name_or(given, unique_name(&draft.resource, cx), cx),
    };
    draft.resource.set("bucket", name);
    let draft = draft.filled(cx);
    if let Some(region) = draft.resource.properties.get("region")
        && cx.env.eval_with_defaults(&region.clone().with_value(Op::Matches, r"^$|-\d")) == Some(false.into())
    {
        let message = "`location` is not the id of a region, such as cn-south-1, which the provider needs";
        cx.diagnostics.add(Code::ApproximateValue, region.span, message);
    }
    draft.emit(cx);
}

/// All accounts share one space of bucket names.
fn unique_name(bucket: &Resource, cx: &mut Mapper<'_>) -> Expr {
    let mut suffix = Resource::new("bucket suffix", "random_string", bucket.span);
    suffix.set_value("length", 8);
    suffix.set_value("upper", false);
    suffix.set_value("special", false);
    let name = own_name(bucket);
    let rest = [name.constant("-"), cx.shared(suffix).attribute("result")];
    name.with(Op::Concat, rest)
}
