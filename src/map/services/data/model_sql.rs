//! MySQL and PostgreSQL.

use std::fmt;

use super::{AccessList, Placement, Standby, Tier, Version};
use crate::ir::{Expr, Op, ResourceId};
use crate::map::clouds::billing::Billing;
use crate::map::model::{Choice, Each, Labels, Link};
use crate::source::Span;

pub const MYSQL: &str = "MySQL";
pub const POSTGRESQL: &str = "PostgreSQL";
/// Every cloud spells them so.
pub const ENGINES: [&str; 2] = [MYSQL, POSTGRESQL];
/// The administrator that an instance has by itself on some clouds.
pub const ROOT: &str = "root";

/// What an instance and a read-only copy of one both have.
pub struct SqlNode {
    pub labels: Labels,
    /// One of [`ENGINES`]; absent for a copy of an instance from outside the stack.
    pub engine: Expr,
    pub version: Choice<Version>,
    pub size: Choice<SqlSize>,
    pub storage: Choice<Tier>,
    /// Without it the storage grows by itself.
    pub gigabytes: Option<Expr>,
    pub placement: Placement,
    pub admission: AccessList,
    pub billing: Billing,
}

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
    /// How long backups are kept.
    pub backup_days: Option<Expr>,
    /// The names and values of variables of the engine.
    pub variables: Vec<Each<[Expr; 2]>>,
    /// For a target whose only administrator is `root`. It is that of the administrator's account.
    pub root_password: Option<Expr>,
}

impl Instance {
    /// One that has nothing beyond the usual.
    pub fn new(node: SqlNode, standby: Standby) -> Self {
        Self {
            is_public: node.engine.constant(false),
            node,
            standby,
            port: None,
            ignores_case: None,
            time_zone: None,
            backup_days: None,
            variables: Vec::new(),
            root_password: None,
        }
    }

    pub fn port(&self) -> Expr {
        let usual = self.node.usual_port();
        self.port.iter().fold(usual, |usual, own| own.clone().with(Op::Coalesce, [usual]))
    }
}

impl SqlNode {
    pub fn usual_port(&self) -> Expr {
        let engine = &self.engine;
        engine.clone().equals(POSTGRESQL).choose(engine.constant(5432), engine.constant(3306))
    }
}

/// A read-only copy of an instance, which admits the same clients.
pub struct Replica {
    pub node: SqlNode,
    pub primary: Link,
}

#[derive(Clone, Copy, Debug)]
pub struct SqlSize {
    pub cpus: i64,
    pub gibibytes: i64,
    /// Whether no other customer shares its cores.
    pub is_dedicated: bool,
}

impl SqlSize {
    /// Reads what [`Self::key`] writes.
    pub fn parse(key: &str) -> Option<Self> {
        let (cpus, gibibytes) = key.split_once('x')?;
        Some(Self { cpus: cpus.parse().ok()?, gibibytes: gibibytes.parse().ok()?, is_dedicated: false })
    }

    /// As the value tables write it: `2x8`.
    pub fn key(self) -> String {
        format!("{}x{}", self.cpus, self.gibibytes)
    }
}

impl fmt::Display for SqlSize {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let kind = if self.is_dedicated { "dedicated " } else { "" };
        write!(f, "a database with {} {kind}vCPU and {} GiB", self.cpus, self.gibibytes)
    }
}

/// What one source resource puts into an instance.
pub struct Contents {
    pub instance: Link,
    /// That of the instance; absent if it is from outside the stack.
    pub engine: Expr,
    pub databases: Vec<Each<Database>>,
    pub accounts: Vec<Each<Account>>,
    pub grants: Vec<Each<Grant>>,
}

impl Contents {
    pub fn of(instance: Link) -> Self {
        let engine = Expr::absent(instance.0.span);
        Self { instance, engine, databases: Vec::new(), accounts: Vec::new(), grants: Vec::new() }
    }

    /// The first account that may be one.
    pub fn administrator(&self) -> Option<&Each<Account>> {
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
}

impl Account {
    pub fn may_administer(&self) -> bool {
        self.is_administrator.as_bool() != Some(false)
    }
}

/// Lets an account read a database.
pub struct Grant {
    pub span: Span,
    pub account: Expr,
    pub database: Expr,
    pub can_write: Expr,
    /// Source resources that create one of the two, and that the grant's own may not wait for.
    pub after: Vec<ResourceId>,
}

impl Grant {
    pub fn full(account: Expr, database: Expr) -> Self {
        Self { span: account.span, can_write: account.constant(true), account, database, after: Vec::new() }
    }
}
