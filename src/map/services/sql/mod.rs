//! MySQL and PostgreSQL: instances, their replicas, and their databases, accounts and grants.

mod adapt;
mod administrator;
mod alibaba;
mod baidu;
mod contents;
mod grants;
mod huawei;
mod ordering;
mod scripts;
mod size;
mod terraform;
mod write;

use super::access_list::{AccessList, Guarded};
use super::managed::Backups;
use super::managed::{Placement, Standby, StorageClass, Version, attributes_or_drop};
use crate::ir::{Expr, Op, ResourceId};
use crate::map::clouds::billing::Billing;
use crate::map::clouds::encryption::Encryption;
use crate::map::model::{
    Attributes, Choice, Concept, Each, Labels, Link, Location, LowerContext, Model, Phase, Service, fields,
};
use crate::route::{Cloud, Vocabulary};
use crate::source::Span;
use size::SqlSize;
use write::writer;

pub const SERVICE: Service = Service {
    readers: &[
        (Vocabulary::Ros, alibaba::INSTANCES),
        (Vocabulary::Ros, alibaba::CONTENTS),
        (Vocabulary::Aos, huawei::AOS),
        (Vocabulary::Provider(Cloud::Huawei), terraform::HUAWEI),
        (Vocabulary::Provider(Cloud::Baidu), terraform::BAIDU),
    ],
    passes: &[(Phase::Scripts, scripts::log_in_as_root), (Phase::Adapt, adapt::instances)],
};

const MYSQL: &str = "MySQL";
const POSTGRESQL: &str = "PostgreSQL";
/// Every cloud spells them so.
const ENGINES: [&str; 2] = [MYSQL, POSTGRESQL];
/// The administrator that an instance has by itself on some clouds.
const ROOT: &str = "root";

/// What an instance and a replica both have.
pub struct SqlNode {
    pub labels: Labels,
    /// One of [`ENGINES`]; absent for a replica of an instance from outside the stack.
    pub engine: Expr,
    pub version: Choice<Version>,
    pub size: Choice<SqlSize>,
    pub storage: Choice<StorageClass>,
    /// Without it the storage grows by itself.
    pub gigabytes: Option<Expr>,
    pub placement: Placement,
    pub access: AccessList,
    pub billing: Billing,
}

fields!(SqlNode {
    labels,
    version: "a version",
    size: "a size",
    storage: "a storage class",
    gigabytes: "a storage size",
    placement,
    billing,
} except { engine, access });

impl SqlNode {
    fn usual_port(&self) -> Expr {
        let engine = &self.engine;
        engine.clone().equals(POSTGRESQL).choose(engine.constant(5432), engine.constant(3306))
    }
}

/// A database server.
pub struct Instance {
    pub node: SqlNode,
    pub standby: Standby,
    /// Without it, the engine's usual one.
    pub port: Option<Expr>,
    pub is_public: Expr,
    /// Whether MySQL takes table names in any case.
    pub ignores_case: Option<Expr>,
    /// An offset in whole hours, such as `+08:00`.
    pub time_zone: Option<Expr>,
    pub backups: Backups,
    pub encryption: Option<Encryption>,
    /// The names and values of variables of the engine.
    pub variables: Vec<Each<[Expr; 2]>>,
    /// The password of the administrator's account, for a target whose only administrator is `root`.
    pub root_password: Option<Expr>,
    /// What it is created with.
    pub contents: Contents,
}

fields!(Instance {
    node,
    standby,
    port: "another port",
    is_public: "a public address" unless false,
    ignores_case: "case-sensitive table names" unless true,
    time_zone: "a time zone",
    backups,
    encryption: "the encryption of a database",
    variables: "a variable of the engine",
} except { root_password, contents });

impl Instance {
    /// A private instance with default settings.
    fn new(node: SqlNode, standby: Standby, contents: Contents) -> Self {
        Self {
            is_public: node.engine.constant(false),
            node,
            standby,
            port: None,
            ignores_case: None,
            time_zone: None,
            backups: Backups::default(),
            encryption: None,
            variables: Vec::new(),
            root_password: None,
            contents,
        }
    }
}

impl Concept for Instance {
    fn lower(&mut self, out: &mut LowerContext) -> Option<Attributes> {
        attributes_or_drop(contents::write_instance(self, writer(out.cx.target)?, out), out)
    }

    fn location(&mut self) -> Option<Location<'_>> {
        Some(self.node.placement.location())
    }

    fn membership(&self) -> Option<(&Link, Option<&Link>)> {
        Some((self.node.access.firewall.as_ref()?, self.node.placement.network.as_ref()))
    }
}

impl Guarded for Instance {
    fn access_list(&mut self) -> &mut AccessList {
        &mut self.node.access
    }

    fn port(&self, _: Span) -> Expr {
        let usual = self.node.usual_port();
        self.port.iter().fold(usual, |usual, own| own.clone().with(Op::Coalesce, [usual]))
    }
}

/// A read-only copy of an instance, which admits the same clients.
pub struct Replica {
    pub node: SqlNode,
    pub primary: Link,
}

fields!(Replica { node } except { primary });

impl Concept for Replica {
    fn lower(&mut self, out: &mut LowerContext) -> Option<Attributes> {
        writer(out.cx.target)?.replica(self, out)
    }

    fn location(&mut self) -> Option<Location<'_>> {
        Some(self.node.placement.location())
    }
}

/// A resource that sets variables of an instance's engine. A pass merges it into the instance.
pub struct Variables {
    pub instance: Link,
    /// Names and values.
    pub variables: Vec<Each<[Expr; 2]>>,
}

fields!(Variables { variables: "a variable of the engine" } except { instance });

impl Concept for Variables {}

/// A resource that gives an instance another address. A pass merges it into the instance.
pub struct Endpoint {
    pub instance: Link,
    pub is_public: Expr,
}

fields!(Endpoint { is_public: "a public address" unless false } except { instance });

impl Concept for Endpoint {}

/// An entry of the model for each instance that its reader has dropped.
struct DroppedInstance(ResourceId);

/// The databases, accounts and grants that one source resource puts into an instance.
pub struct Contents {
    pub instance: Link,
    /// That of the instance; absent if it is from outside the stack.
    pub engine: Expr,
    pub databases: Vec<Each<Database>>,
    pub accounts: Vec<Each<Account>>,
    pub grants: Vec<Each<Grant>>,
}

// Each database and account reports its own unwritten fields.
fields!(Contents {} except { instance, engine, databases, accounts, grants });

impl Concept for Contents {
    fn lower(&mut self, out: &mut LowerContext) -> Option<Attributes> {
        attributes_or_drop(contents::write(self, writer(out.cx.target)?, out), out)
    }
}

impl Contents {
    /// Those of the node `holder`, which is either a `Contents` or an instance.
    fn held_by(holder: ResourceId, model: &mut Model) -> Option<&mut Self> {
        let node = model.node_mut(holder)?;
        if node.is::<Self>() { node.get_mut() } else { Some(&mut node.get_mut::<Instance>()?.contents) }
    }

    fn of(instance: Link) -> Self {
        let engine = Expr::absent(instance.0.span);
        Self { instance, engine, databases: Vec::new(), accounts: Vec::new(), grants: Vec::new() }
    }

    /// The first account that may be an administrator.
    fn administrator(&self) -> Option<&Each<Account>> {
        self.accounts.iter().find(|account| account.item.may_administer())
    }
}

pub struct Database {
    pub span: Span,
    pub name: Expr,
    pub charset: Option<Expr>,
    /// PostgreSQL's `LC_COLLATE` and `LC_CTYPE`.
    pub locale: [Option<Expr>; 2],
    pub description: Option<Expr>,
}

fields!(Database {
    charset: "a character set",
    locale: "a locale",
    description: "a description",
} except { span, name });

#[derive(Clone)]
pub struct Account {
    pub span: Span,
    pub name: Expr,
    pub password: Option<Expr>,
    pub description: Option<Expr>,
    /// Whether it may do anything in any database. Any other account may do only what it is granted.
    pub is_administrator: Expr,
    /// Whether [`Instance::root_password`] is its password.
    pub gives_root_password: bool,
    /// Those that it may read and write, on a target that has no separate grants.
    pub databases: Vec<Each<Expr>>,
    /// The source resources that create them.
    pub after: Vec<ResourceId>,
}

fields!(Account {
    password: "a password",
    description: "a description",
    databases: "a grant",
} except { span, name, is_administrator, gives_root_password, after });

impl Account {
    fn new(span: Span, name: Expr, password: Option<Expr>, is_administrator: Expr) -> Self {
        let (databases, after) = Default::default();
        Self {
            span,
            name,
            password,
            description: None,
            is_administrator,
            gives_root_password: false,
            databases,
            after,
        }
    }

    fn may_administer(&self) -> bool {
        self.is_administrator.as_bool() != Some(false)
    }
}

/// Lets an account read a database.
pub struct Grant {
    pub span: Span,
    pub account: Expr,
    pub database: Expr,
    pub can_write: Expr,
    /// Source resources that create the account or the database, and that the grant must be made to wait for.
    pub after: Vec<ResourceId>,
}

fields!(Grant {} except { span, account, database, can_write, after });

impl Grant {
    fn full(account: Expr, database: Expr) -> Self {
        Self { span: account.span, can_write: account.constant(true), account, database, after: Vec::new() }
    }
}
