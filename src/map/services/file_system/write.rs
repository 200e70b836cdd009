//! What writing a file system takes on every target.

use super::{FileSystem, Mount};
use crate::ir::{Expr, Op};
use crate::map::clouds::alibaba::Alibaba;
use crate::map::clouds::aos::Aos;
use crate::map::clouds::baiducloud::Baiducloud;
use crate::map::clouds::huaweicloud::Huaweicloud;
use crate::map::model::{Attribute, Link, LowerContext, find};
use crate::map::services::managed::{Refusal, StorageClass, Written};
use crate::route::{Cloud, Vocabulary};

pub trait Writer {
    /// Without mount targets, a file system is in one network and its own `access` says who may use it.
    fn has_mounts(&self) -> bool {
        false
    }

    fn has_nfs_4(&self) -> bool;

    fn file_system(&self, system: &mut FileSystem, out: &mut LowerContext) -> Written;

    fn mount(&self, _: &mut Mount, _: &mut LowerContext) -> Written {
        Err(Refusal::NoType)
    }
}

pub fn writer(target: Vocabulary) -> Option<&'static dyn Writer> {
    match target {
        Vocabulary::Ros | Vocabulary::Provider(Cloud::Alibaba) => Some(&Alibaba),
        Vocabulary::Aos => Some(&Aos),
        Vocabulary::Provider(Cloud::Huawei) => Some(&Huaweicloud),
        Vocabulary::Provider(Cloud::Baidu) => Some(&Baiducloud),
        Vocabulary::Cos | Vocabulary::Cos2019 => None,
    }
}

/// Emits the file system. If it has clients of its own and the target has mount targets, emits one for them.
pub fn file_system(system: &mut FileSystem, writer: &dyn Writer, out: &mut LowerContext) -> Written {
    let Some(access) = system.access.take_if(|_| writer.has_mounts()) else {
        return writer.file_system(system, out);
    };
    let (network, subnet) = (system.placement.network.take(), system.placement.subnet.take());
    let mut attributes = writer.file_system(system, out)?;
    let file_system = Link(find(&attributes, Attribute::Id).ok_or(Refusal::NoType)?);
    let (span, always) = (access.is_read_only.span, out.literal(true));
    let mut mount = Mount { file_system, network, subnet, group: None, access };
    match writer.mount(&mut mount, &mut out.part("mount", always)) {
        Ok(address) => {
            out.report_unwritten(&mount);
            let path = |host: Expr| (Attribute::MountPath, host.with_value(Op::Concat, ":/"));
            attributes.extend(find(&address, Attribute::Hostname).map(path));
        }
        Err(refusal) => refusal.report("the mount target", span, out),
    }
    Ok(attributes)
}

pub fn take_class(system: &mut FileSystem, out: &mut LowerContext) -> Expr {
    StorageClass::write(system.class.take(), "file_system_codes", "file system type", out)
}

/// For a file system that grows by itself, and that only its mount targets put into a network.
pub fn omit_size_and_placement(system: &mut FileSystem, out: &mut LowerContext) {
    out.omit(system.gigabytes.take(), "the file system grows by itself");
    out.omit(Some(system.placement.zone.take().written), "the cloud chooses the zone of a file system");
    system.placement.omit_network("a mount target decides the network", out);
}
