//! What the managed data services have in common, and Redis.

pub mod access;
pub mod administrator;
pub mod admission;
pub mod alibaba;
pub mod alicloud;
pub mod aos;
pub mod baiducloud_cache;
pub mod baiducloud_sql;
pub mod baiducloud_storage;
pub mod classes;
pub mod gather;
pub mod huawei;
pub mod huaweicloud_cache;
pub mod huaweicloud_sql;
pub mod huaweicloud_standby;
pub mod huaweicloud_storage;
pub mod lift;
pub mod limits;
pub mod lower;
pub mod model_sql;
pub mod model_storage;
pub mod nodes;
pub mod read_aos_sql;
pub mod read_aos_storage;
pub mod read_ros_nas;
pub mod read_ros_oss;
pub mod read_ros_rds;
pub mod read_ros_redis;
pub mod read_ros_sql_contents;
pub mod read_ros_whitelist;
pub mod ros;
pub mod scripts;
pub mod sequence;
pub mod sql;
pub mod values;

use std::fmt;

use super::firewall::Peer;
use crate::ir::{Expr, ResourceId};
use crate::map::clouds::billing::Billing;
use crate::map::model::Location;
use crate::map::model::Zone;
use crate::map::model::{Attributes, Choice, Concept, Each, Export, Labels, Link, LowerContext, Phase};
use crate::route::Vocabulary;
use crate::source::Span;
use lower::data_writer;
use model_sql::{Contents, Instance, Replica};
use model_storage::{AccessGroup, AccessRule, Bucket, FileSystem, Mount};

pub struct Data {
    pub service: Service,
    /// Other source resources, which only configure this one and have become part of it.
    pub included: Vec<Included>,
}

pub enum Service {
    Instance(Box<Instance>, Box<Contents>),
    Replica(Box<Replica>),
    Contents(Box<Contents>),
    Cache(Box<Cache>),
    CacheAccount(Box<CacheAccount>),
    Setting(Box<Setting>),
    Bucket(Box<Bucket>),
    FileSystem(Box<FileSystem>),
    Mount(Box<Mount>),
    AccessGroup(Box<AccessGroup>),
    AccessRule(Box<AccessRule>),
}

#[derive(Clone)]
pub struct Included {
    pub origin: ResourceId,
    /// Read from the resource that includes it.
    pub exports: &'static [Export],
    pub echoes: PassThrough,
}

/// Attributes that only repeat what their resource was given.
pub type PassThrough = Vec<(&'static str, Expr)>;

/// A resource that only changes a database or a cache.
pub struct Setting {
    pub host: Link,
    pub change: Change,
    pub echoes: PassThrough,
}

pub enum Change {
    /// It replaces the list of the same name.
    Whitelist(Whitelist),
    /// The names and values of variables of the engine.
    Variables(Vec<Each<[Expr; 2]>>),
    /// A public address, under this condition.
    Public(Expr),
}

impl Change {
    pub fn values(&self) -> Vec<&Expr> {
        match self {
            Self::Whitelist(list) => list.clients.iter().map(|client| client.item.written()).collect(),
            Self::Variables(variables) => variables.iter().flat_map(|variable| &variable.item).collect(),
            Self::Public(condition) => vec![condition],
        }
    }
}

/// Who may connect. Nobody else may.
#[derive(Clone, Default)]
pub struct AccessList {
    pub lists: Vec<Whitelist>,
    /// A security group that the service is in: also whoever its rules admit.
    pub firewall: Option<Link>,
}

#[derive(Clone)]
pub struct Whitelist {
    pub name: Option<Expr>,
    /// No peer is ever blank, which the other clouds would read as anyone.
    pub clients: Vec<Each<Peer>>,
    /// The resource that sets the list, if its addresses can only be known after the service exists.
    pub late: Option<ResourceId>,
}

impl Whitelist {
    /// The address that stands for no client, where a list cannot be empty.
    pub const NOBODY: &str = "127.0.0.1";
    pub const EVERYONE: &str = "0.0.0.0/0";

    pub fn unnamed(clients: Vec<Each<Peer>>) -> Self {
        Self { name: None, clients, late: None }
    }
}

impl AccessList {
    pub fn of(clients: Vec<Each<Peer>>) -> Self {
        Self { lists: vec![Whitelist::unnamed(clients)], firewall: None }
    }

    pub fn clients(&self) -> impl Iterator<Item = &Each<Peer>> {
        self.lists.iter().flat_map(|list| &list.clients)
    }
}

#[derive(Clone)]
pub struct Placement {
    pub zone: Choice<Zone>,
    pub network: Option<Link>,
    pub subnet: Option<Link>,
}

/// A second node, which takes over when the first fails.
pub struct Standby {
    pub exists: Expr,
    pub zone: Option<Choice<Zone>>,
    /// Whether it is in another zone than the first, if `zone` does not say which.
    pub is_apart: Option<Expr>,
}

/// The release of an engine, which is the same on every cloud but for its spelling.
#[derive(Clone, Copy, Debug)]
pub struct Version {
    pub major: u16,
    pub minor: u16,
}

impl Version {
    pub fn parse(text: &str) -> Option<Self> {
        let mut numbers = text.split('.').map(str::parse);
        Some(Self { major: numbers.next()?.ok()?, minor: numbers.next().unwrap_or(Ok(0)).ok()? })
    }

    pub fn dotted(self) -> String {
        format!("{}.{}", self.major, self.minor)
    }
}

impl fmt::Display for Version {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "version {}", self.dotted())
    }
}

/// A class of storage, as the value tables name it.
#[derive(Clone, Copy, Debug)]
pub struct Tier(pub &'static str);

impl fmt::Display for Tier {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "storage of the {} class", self.0)
    }
}

/// Redis with one shard.
pub struct Cache {
    pub labels: Labels,
    pub version: Choice<Version>,
    pub size: Choice<CacheSize>,
    pub placement: Placement,
    pub standby: Standby,
    /// Without one, nobody can log in until one is set.
    pub password: Option<Expr>,
    /// The `maxmemory-policy`.
    pub eviction: Option<Expr>,
    pub admission: AccessList,
    pub billing: Billing,
}

impl Cache {
    pub const PORT: i64 = 6379;
}

#[derive(Clone, Copy, Debug)]
pub struct CacheSize {
    pub mebibytes: u32,
}

impl CacheSize {
    pub fn gibibytes(self) -> f64 {
        f64::from(self.mebibytes) / 1024.0
    }

    /// The next power of two, which is how every cloud sells memory, and at least `least` MiB.
    pub fn rounded_up(self, least: u32) -> Option<Self> {
        Some(Self { mebibytes: self.mebibytes.max(least).checked_next_power_of_two()? })
    }
}

impl fmt::Display for CacheSize {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a cache of {} GB", self.gibibytes())
    }
}

pub struct CacheAccount {
    pub cache: Option<Link>,
    pub name: Expr,
    pub password: Option<Expr>,
    pub description: Option<Expr>,
    pub can_write: Expr,
}

impl Service {
    pub fn placement_mut(&mut self) -> Option<&mut Placement> {
        match self {
            Self::Instance(instance, _) => Some(&mut instance.node.placement),
            Self::Replica(replica) => Some(&mut replica.node.placement),
            Self::Cache(cache) => Some(&mut cache.placement),
            Self::FileSystem(system) => Some(&mut system.placement),
            _ => None,
        }
    }

    /// The security group that it is in, and its network.
    pub fn membership(&self) -> Option<(&Link, Option<&Link>)> {
        let (admission, placement) = match self {
            Self::Instance(instance, _) => (&instance.node.admission, &instance.node.placement),
            Self::Cache(cache) => (&cache.admission, &cache.placement),
            _ => return None,
        };
        Some((admission.firewall.as_ref()?, placement.network.as_ref()))
    }

    /// Who may connect, and the port that they connect to.
    pub fn admission_mut(&mut self, span: Span) -> Option<(&mut AccessList, Expr)> {
        match self {
            Self::Instance(instance, _) => {
                let port = instance.port();
                Some((&mut instance.node.admission, port))
            }
            Self::Cache(cache) => Some((&mut cache.admission, Expr::literal(Cache::PORT, span))),
            _ => None,
        }
    }

    pub fn contents_mut(&mut self) -> Option<&mut Contents> {
        match self {
            Self::Instance(_, contents) | Self::Contents(contents) => Some(contents),
            _ => None,
        }
    }
}

pub const SERVICE: crate::map::model::Service = crate::map::model::Service {
    readers: &[
        (Vocabulary::Aos, read_aos_sql::READERS),
        (Vocabulary::Aos, read_aos_storage::READERS),
        (Vocabulary::Ros, read_ros_nas::READERS),
        (Vocabulary::Ros, read_ros_oss::READERS),
        (Vocabulary::Ros, read_ros_rds::READERS),
        (Vocabulary::Ros, read_ros_redis::READERS),
        (Vocabulary::Ros, read_ros_sql_contents::READERS),
    ],
    passes: &[
        (Phase::Scripts, |model, cx| {
            data_writer(cx.target).into_iter().for_each(|target| scripts::fit(model, target, cx))
        }),
        (Phase::Adapt, |model, cx| {
            data_writer(cx.target).into_iter().for_each(|target| gather::gather(model, target, cx))
        }),
    ],
};

impl crate::map::model::ModelPart for Data {}

impl Concept for Data {
    fn location(&mut self) -> Option<Location<'_>> {
        let Placement { zone, network, subnet } = self.service.placement_mut()?;
        Some(Location { noun: "service", subnet: subnet.as_ref(), zone, network: Some(network) })
    }

    fn membership(&self) -> Option<(&Link, Option<&Link>)> {
        self.service.membership()
    }

    fn lower_by_value(self: Box<Self>, out: &mut LowerContext) -> Option<Attributes> {
        lower::lower(*self, data_writer(out.cx.target)?, out)
    }
}
