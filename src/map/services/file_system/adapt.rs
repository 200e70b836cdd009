//! Fits mount targets, and the scripts that use them, to the target.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::write::writer;
use super::{FileSystem, Mount, access_groups};
use crate::collections::HashSet;
use crate::ir::ResourceId;
use crate::map::engine::Mapper;
use crate::map::model::{Export, Merge, Model};
use crate::map::services::managed::{Order, mentions, sole_parent};
use crate::map::services::network::place;
use crate::map::services::server::for_each_script;
use crate::report::Code;

static NFS_4: LazyLock<Option<Regex>> = LazyLock::new(|| Regex::new(r"vers=4|\bnfs4\b").ok());

/// Reports the scripts that mount with NFS version 4, if the target lacks it.
pub fn report_nfs_4(model: &mut Model, cx: &mut Mapper) {
    let mounts: HashSet<_> = model.ids::<Mount>().into_iter().collect();
    if mounts.is_empty() || writer(cx.target).is_none_or(|writer| writer.has_nfs_4()) {
        return;
    }
    for_each_script(model, |script| {
        let reads_mount = cx.env.resources_in(script).iter().any(|id| mounts.contains(id));
        if reads_mount && mentions(script, &NFS_4, &cx.env) {
            let message = format!("this script mounts with NFS version 4, which {} lacks", cx.target.cloud());
            let finding = cx.diagnostics.add(Code::UnsupportedFeature, script.span, message);
            finding.help("mount with `vers=3,nolock`");
        }
    });
}

/// Merges access groups into mount targets, and those into their file systems if the target has none.
pub fn mounts(model: &mut Model, cx: &mut Mapper) {
    let Some(writer) = writer(cx.target) else { return };
    access_groups::merge_into_mounts(model, cx);
    if writer.has_mounts() {
        return;
    }
    let order = Order::default();
    for (id, mount, exports) in model.extract::<Mount>() {
        if merge_into_file_system(id, mount, exports, &order, model, cx).is_none() {
            let why =
                format!("on {} only a file system of the stack has a mount target, and only one", cx.target);
            cx.report_dropped(id, Code::DroppedResource, &why);
        }
    }
}

fn merge_into_file_system(
    child: ResourceId,
    mount: Mount,
    exports: &'static [Export],
    order: &Order,
    model: &mut Model,
    cx: &mut Mapper,
) -> Option<()> {
    let parent = sole_parent(child, &mount.file_system, model, &cx.env).filter(|parent| {
        let [own, theirs] = [child, *parent].map(|id| &model.origins[&id].condition);
        let links = mount.network.iter().chain(&mount.subnet).map(|link| &link.0);
        let mut values = links.chain(mount.access.list.clients().map(|client| client.item.written()));
        (own.is_none() || own == theirs)
            && !values.any(|value| order.comes_after(value, *parent, model, &cx.env))
    })?;
    let system = model.get_mut::<FileSystem>(parent).filter(|system| system.access.is_none())?;
    let placement = &mut system.placement;
    for (own, theirs) in [(mount.network, &mut placement.network), (mount.subnet, &mut placement.subnet)] {
        if let Some(replaced) = own.and_then(|own| theirs.replace(own)) {
            cx.diagnostics.add(Code::NoEffect, replaced.0.span, "the mount target decides the network");
        }
    }
    system.access = Some(mount.access);
    model.merge(Merge { main_only: true, exports, ..Merge::new(child, parent) });
    place(model, parent, cx);
    Some(())
}
