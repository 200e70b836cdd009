//! What lowering databases, caches, buckets and file systems takes on every target.

use super::model_storage::{Bucket, FileSystem, Mount};
use super::sql::{self, LowerSql};
use super::{Cache, CacheAccount, Data, Included, Service};
use crate::collections::HashSet;
use crate::ir::{Expr, Op, ResourceId};
use crate::map::clouds::alicloud::Alicloud;
use crate::map::clouds::aos::Aos;
use crate::map::clouds::baiducloud::Baiducloud;
use crate::map::clouds::huaweicloud::Huaweicloud;
use crate::map::clouds::ros::Ros;
use crate::map::model::{Attribute, Attributes, Link, LowerContext, find};
use crate::report::Code;
use crate::route::{Cloud, Vocabulary};
use crate::source::Span;

pub trait LowerData: LowerSql + LowerCaches + LowerStorage {}

impl<T: LowerSql + LowerCaches + LowerStorage> LowerData for T {}

/// Why a target builds nothing for a concept. It has then emitted nothing.
#[derive(Clone, Copy)]
pub enum Refusal {
    NoType,
    /// It would be more open than the source's. The text says why.
    Open(&'static str),
}

pub type Lowered = Result<Attributes, Refusal>;

pub trait LowerCaches {
    fn cache(&self, cache: Cache, out: &mut LowerContext) -> Lowered;

    fn cache_account(&self, _: CacheAccount, _: &mut LowerContext) -> Lowered {
        Err(Refusal::NoType)
    }
}

pub trait LowerStorage {
    fn bucket(&self, bucket: Bucket, out: &mut LowerContext) -> Attributes;

    /// Without mount targets, a file system is in one network and says by its `access` who may use it.
    fn mounts(&self) -> Option<&dyn LowerMounts>;

    fn has_nfs_4(&self) -> bool {
        true
    }

    fn file_system(&self, system: FileSystem, out: &mut LowerContext) -> Lowered;
}

pub trait LowerMounts {
    /// The links of `mount` are still the source's, and its group has become part of its access.
    fn mount(&self, mount: Mount, out: &mut LowerContext) -> Lowered;
}

/// Nothing if the target has no type for it.
pub fn lower(
    Data { service, included }: Data,
    target: &dyn LowerData,
    out: &mut LowerContext,
) -> Option<Attributes> {
    let lowered = match service {
        Service::Instance(instance, contents) => sql::instance(*instance, *contents, target, out),
        Service::Replica(replica) => target.replica(*replica, out),
        Service::Contents(contents) => sql::contents(*contents, target, out),
        Service::Cache(cache) => target.cache(*cache, out),
        Service::CacheAccount(account) => target.cache_account(*account, out),
        Service::Bucket(bucket) => Ok(target.bucket(*bucket, out)),
        Service::FileSystem(system) => file_system(*system, target, out),
        Service::Mount(mount) => target.mounts().map_or(Err(Refusal::NoType), |to| to.mount(*mount, out)),
        // Each of these that has a place in the result was gathered into it.
        Service::Setting(_) | Service::AccessGroup(_) | Service::AccessRule(_) => Err(Refusal::NoType),
    };
    match &lowered {
        Ok(facts) => included.into_iter().for_each(|part| include_part(part, facts, out)),
        Err(_) => {
            let why = format!("it only configures `{}`, which is dropped", out.origin.name);
            included.iter().for_each(|part| out.cx.report_dropped(part.origin, Code::DroppedResource, &why));
        }
    }
    match lowered {
        Ok(facts) => Some(facts),
        Err(Refusal::NoType) => None,
        Err(Refusal::Open(why)) => {
            out.cx.report_dropped(out.origin.id, Code::Closed, why);
            Some(Vec::new())
        }
    }
}

fn file_system(mut system: FileSystem, target: &dyn LowerData, out: &mut LowerContext) -> Lowered {
    let own = target.mounts().and_then(|mounts| Some((mounts, system.access.take()?)));
    let Some((mounts, access)) = own else { return target.file_system(system, out) };
    let (network, subnet) = (system.placement.network.take(), system.placement.subnet.take());
    let mut facts = target.file_system(system, out)?;
    let file_system = Link(find(&facts, Attribute::Id).ok_or(Refusal::NoType)?);
    let (span, always) = (access.is_read_only.span, out.literal(true));
    let mount = Mount { file_system, network, subnet, group: None, access };
    match mounts.mount(mount, &mut out.part("mount", always)) {
        Ok(address) => {
            let path = |host: Expr| (Attribute::MountPath, host.with_value(Op::Concat, ":/"));
            facts.extend(find(&address, Attribute::Hostname).map(path));
        }
        Err(refusal) => leave_out("the mount target", span, refusal, out),
    }
    Ok(facts)
}

/// Runs `emit`, and gives the resources that it emitted for this site's source as well.
pub fn emitting<R>(
    emit: impl FnOnce(&mut LowerContext) -> R,
    out: &mut LowerContext,
) -> (R, Vec<ResourceId>) {
    let earlier: HashSet<_> = out.emitted().collect();
    let result = emit(out);
    (result, out.emitted().filter(|id| !earlier.contains(id)).collect())
}

fn include_part(Included { origin, exports, echoes }: Included, facts: &Attributes, out: &mut LowerContext) {
    let main = out.emitted().next();
    if let Some(main) = main {
        out.cx.stack.resources[&main].includes.push(origin);
    }
    out.cx.absorb(origin);
    let read = exports.iter().filter_map(|(attribute, fact, _)| Some((*attribute, find(facts, *fact)?)));
    for (attribute, value) in read.chain(echoes) {
        out.cx.publish(origin, attribute, value);
    }
}

pub fn leave_out(what: &str, span: Span, refusal: Refusal, out: &mut LowerContext) {
    let (code, why) = match refusal {
        Refusal::NoType => (Code::UnmappedProperty, format!("{} has no counterpart", out.cx.target)),
        Refusal::Open(why) => (Code::Closed, why.to_owned()),
    };
    let finding = out.cx.diagnostics.add(code, span, format!("{what} is left out: {why}"));
    finding.help("create it by hand");
}

/// Reports a switch that the target cannot turn on, unless it is off in every deployment.
pub fn lose_switch(switch: Option<Expr>, what: &str, out: &mut LowerContext) {
    match switch {
        Some(off) if off.as_bool() == Some(false) => out.omit(Some(off), "it is off"),
        switch => out.lose(switch, what),
    }
}

pub fn data_writer(target: Vocabulary) -> Option<&'static dyn LowerData> {
    match target {
        Vocabulary::Ros => Some(&Ros),
        Vocabulary::Aos => Some(&Aos),
        Vocabulary::Provider(Cloud::Alibaba) => Some(&Alicloud),
        Vocabulary::Provider(Cloud::Huawei) => Some(&Huaweicloud),
        Vocabulary::Provider(Cloud::Baidu) => Some(&Baiducloud),
        _ => None,
    }
}
