//! The writer of MongoDB for each target.

use super::ReplicaSet;
use crate::ir::{Expr, Op};
use crate::map::clouds::alibaba::Alibaba;
use crate::map::clouds::baiducloud::Baiducloud;
use crate::map::clouds::huaweicloud::Huaweicloud;
use crate::map::model::{Attributes, LowerContext};
use crate::map::services::managed::Version;
use crate::route::{Cloud, Vocabulary};

pub trait Writer {
    fn replica_set(&self, replica_set: &mut ReplicaSet, out: &mut LowerContext) -> Attributes;
}

pub fn writer(target: Vocabulary) -> Option<&'static dyn Writer> {
    match target {
        Vocabulary::Ros | Vocabulary::Provider(Cloud::Alibaba) => Some(&Alibaba),
        Vocabulary::Provider(Cloud::Huawei) => Some(&Huaweicloud),
        Vocabulary::Provider(Cloud::Baidu) => Some(&Baiducloud),
        _ => None,
    }
}

pub fn take_version(set: &mut ReplicaSet, out: &mut LowerContext) -> Expr {
    Version::write(set.version.take(), "mongodb_versions", "MongoDB version", out)
}

/// The URI of a replica set, with asterisks for the password. `hosts` has commas between them.
pub fn uri(user: &str, hosts: Expr, options: &str) -> Expr {
    let end = hosts.constant(format!("/admin{options}"));
    hosts.constant(format!("mongodb://{user}:****@")).with(Op::Concat, [hosts, end])
}
