//! Reads AOS database instances, with their databases and accounts.

use crate::ir::Expr;
use crate::map::clouds::aos::labels;
use crate::map::clouds::billing::Billing;
use crate::map::engine::props::Props;
use crate::map::model::Attribute::{Id, Name, PrivateIp};
use crate::map::model::Cardinality::First;
use crate::map::model::{Each, Lifter, Link, Readers};
use crate::map::services::access_list::AccessList;
use crate::map::services::managed::Backups;
use crate::map::services::managed::{Placement, Standby, StorageClass, Version};
use crate::map::services::sql::size::{SqlSize, cpus, number};
use crate::map::services::sql::{Account, Contents, Database, Grant, Instance, MYSQL, POSTGRESQL, SqlNode};
use crate::report::Code;

pub const AOS: Readers = &[
    ("HuaweiCloud.RDS.MySQL", |lifter, props| instance(lifter, props, MYSQL)),
    ("HuaweiCloud.RDS.PostgreSQL", |lifter, props| instance(lifter, props, POSTGRESQL)),
    ("HuaweiCloud.RDS.MySQL.DataBase", own_contents),
    ("HuaweiCloud.RDS.MySQL.User", own_contents),
];

/// The name that AOS gives a database or an account that is not to be created.
const UNSET: &str = "unset";
/// The other clouds may keep the name `root` for themselves.
const ADMINISTRATOR: &str = "db_root";

fn instance(lifter: &mut Lifter, props: &mut Props, engine: &str) {
    props.inert("dbPort", "AOS documents that it ignores the port");
    let [mut store, mut volume, mut backups] =
        ["dataStore", "volume", "backupStrategy"].map(|name| props.nested(name, &lifter.cx.env));
    lifter.no_effect_if(&mut store, "dbtype", &[engine]);
    for name in ["startTime", "endTime"] {
        backups.approximate(name, "the new cloud picks the time of backups");
    }
    let node = SqlNode {
        labels: labels(lifter, props),
        engine: Expr::literal(engine, props.span),
        version: lifter.choice(store.text("version"), &Version::parse),
        size: lifter.choice(props.take("flavor"), &parse_flavor),
        storage: StorageClass::read(lifter, volume.take("volumetype"), "sql_storage_classes", "economy"),
        gigabytes: Some(volume.take_or("size", 100)),
        placement: Placement::read(lifter, props, ["availabilityZone", "vpcId", "subnetId"]),
        access: AccessList { lists: Vec::new(), firewall: lifter.link(props, "securityGroupId") },
        billing: Billing::postpaid(props.span),
    };
    let instance = Instance {
        ignores_case: (engine == MYSQL).then(|| Expr::literal(true, props.span)),
        backups: Backups { days: backups.number("keepDays"), ..Backups::default() },
        ..Instance::new(node, standby(lifter, props), initial_contents(lifter, props))
    };
    lifter.add(instance, &[("refID", Id, First), ("refIP", PrivateIp, First)]);
}

/// The database and the accounts that an instance is created with.
fn initial_contents(lifter: &mut Lifter, props: &mut Props) -> Contents {
    let mut contents = contents(lifter, props, lifter.own_link("refID"));
    if let Some(account) =
        contents.accounts.first().filter(|_| !contents.databases.is_empty() && contents.grants.is_empty())
    {
        let message = "what `dbUser` may do in `dataBase` is not documented, so it is granted nothing";
        let finding = lifter.cx.diagnostics.add(Code::Closed, account.item.span, message);
        finding.help("name the database in `userDatabase`");
    }
    if let Some(password) = lifter.text(props, "dbRootPassword") {
        add_administrator(lifter, password, &mut contents);
    }
    contents
}

/// Adds the account that stands for `root`.
pub fn add_administrator(lifter: &mut Lifter, password: Expr, contents: &mut Contents) {
    let message = format!("the administrator is named `{ADMINISTRATOR}`, not `root`");
    lifter.report(Code::ApproximateValue, password.span, message);
    let (name, is_administrator) = (password.constant(ADMINISTRATOR), password.constant(true));
    let account = Account::new(name.span, name, Some(password), is_administrator);
    contents.accounts.insert(0, Each::one(account));
}

fn standby(lifter: &mut Lifter, props: &mut Props) -> Standby {
    let mut pair = props.nested("HA", &lifter.cx.env);
    pair.approximate("replicationMode", "the standby is kept up as the new cloud does by default");
    let is_enabled = pair.text("enable").unwrap_or(Expr::literal("false", props.span));
    let exists = lifter.is_among(is_enabled, &["true"], &["false"]);
    Standby::read(lifter, props, exists, "slaveAvailabilityZone")
}

/// A database or an account that is a resource of its own.
fn own_contents(lifter: &mut Lifter, props: &mut Props) {
    let instance = Link(lifter.required_text(props, "instanceId"));
    let contents = Contents { engine: Expr::literal(MYSQL, props.span), ..contents(lifter, props, instance) };
    if contents.databases.is_empty() && contents.accounts.is_empty() {
        return lifter.drop_resource(props, Code::DroppedResource, "it names no database or account");
    }
    lifter.add(contents, &[("refName", Name, First)]);
}

fn contents(lifter: &mut Lifter, props: &mut Props, instance: Link) -> Contents {
    let mut contents = Contents::of(instance);
    let mut record = props.nested("dataBase", &lifter.cx.env);
    if let Some(name) = name(lifter, &mut record) {
        lifter.no_effect_if(&mut record, "collate", &["utf8_general_ci"]);
        let charset = lifter.text(&mut record, "characterSet");
        let database = Database {
            span: record.span,
            name: name.item.clone(),
            charset,
            locale: [None, None],
            description: None,
        };
        contents.databases.push(name.with(database));
    }
    let mut record = props.nested("dbUser", &lifter.cx.env);
    if let Some(name) = name(lifter, &mut record) {
        let grants = lifter.records(&mut record, "userDatabase", |lifter, entry| {
            // Huawei grants reading and writing unless it is told otherwise.
            let can_write = entry.flag("readonly").map(|is_read_only| is_read_only.or_value(false).not());
            let grant = Grant::full(name.item.clone(), lifter.required_text(entry, "name"));
            Grant { can_write: can_write.unwrap_or(grant.can_write), ..grant }
        });
        contents.grants.extend(grants.into_iter().map(|grant| grant.only_if(name.condition(record.span))));
        let password = lifter.text(&mut record, "userPassword");
        let account = Account::new(record.span, name.item.clone(), password, name.item.constant(false));
        contents.accounts.push(name.with(account));
    }
    contents
}

/// The name in a record, if that creates anything.
fn name(lifter: &mut Lifter, record: &mut Props) -> Option<Each<Expr>> {
    let name = lifter.text(record, "name")?;
    let env = &lifter.cx.env;
    let may_be_unset = env.eval_with_defaults(&name) == Some(UNSET.into());
    let is_set = if may_be_unset { name.clone().equals(UNSET).not() } else { record.presence(env) };
    let is_set = lifter.fold(is_set);
    if is_set.as_bool() == Some(false) {
        lifter.report(Code::NoEffect, record.span, "with this name AOS creates nothing");
        record.discard();
        return None;
    }
    Some(Each::one(name).only_if(is_set))
}

/// `rds.mysql.n1.large.2.ha`. The number after the size is GiB per vCPU.
pub fn parse_flavor(flavor: &str) -> Option<SqlSize> {
    let parts: Vec<_> = flavor.trim_end_matches(".ha").trim_end_matches(".rr").split('.').collect();
    let ["rds", "mysql" | "pg", family, size, ratio] = parts[..] else { return None };
    let cpus = cpus(size, ["medium", "large", "xlarge"])?;
    Some(SqlSize { cpus, gibibytes: cpus * number(ratio)?, is_dedicated: family.starts_with('x') })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn database_flavors_give_their_size() {
        for (flavor, size) in [
            ("rds.pg.n1.large.2", Some("2x4")),
            ("rds.mysql.x1.4xlarge.8.ha", Some("16x128")),
            ("rds.mysql.s1.large", None),
        ] {
            assert_eq!(parse_flavor(flavor).map(SqlSize::key).as_deref(), size, "{flavor}");
        }
    }
}
