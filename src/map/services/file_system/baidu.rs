//! CFS on Baidu AI Cloud. The provider has no access rules.

use super::write::{Writer, omit_size_and_placement, take_class};
use super::{Access, FileSystem, Mount};
use crate::ir::Op;
use crate::map::clouds::baiducloud::Baiducloud;
use crate::map::clouds::names::{NameLimit, service_name};
use crate::map::model::{Attribute, LowerContext};
use crate::map::services::managed::{Refusal, Written};

const NAME: NameLimit = NameLimit { punctuation: "_-./", length: 64 };

impl Writer for Baiducloud {
    fn has_mounts(&self) -> bool {
        true
    }

    fn has_nfs_4(&self) -> bool {
        true
    }

    fn file_system(&self, system: &mut FileSystem, out: &mut LowerContext) -> Written {
        omit_size_and_placement(system, out);
        let mut resource = out.begin("baiducloud_cfs");
        resource.set("name", service_name(system.labels.name.take(), "files", &NAME, out));
        resource.set("protocol", system.protocol.take().apply(Op::Lower));
        resource.set("type", take_class(system, out));
        Ok(out.emit_with(resource, &[(Attribute::Id, "id")]))
    }

    fn mount(&self, mount: &mut Mount, out: &mut LowerContext) -> Written {
        let Access { list, is_read_only } = &mut mount.access;
        let is_open = list.admits_everyone(out).and(is_read_only.take().not());
        let why = "the provider has no access rules, so its whole network could read and write";
        let is_open = list.only_if_open(is_open, out).ok_or(Refusal::Open(why))?;
        let mut out = out.part("", is_open);
        let mut resource = out.begin("baiducloud_cfs_mount_target");
        resource.set("fs_id", out.required_id(Some(mount.file_system.take()), "file system"));
        resource.set("vpc_id", out.required_id(mount.network.take(), "VPC"));
        resource.set("subnet_id", out.required_id(mount.subnet.take(), "subnet"));
        Ok(out.emit_with(resource, &[(Attribute::Hostname, "domain")]))
    }
}
