//! Relational databases, and the schemas and accounts within them.

use super::names::with_name;
use super::retired;
use crate::catalog::Table;
use crate::map::direct::prelude::*;
use crate::route::Cloud;

pub const FUNCTIONS: Functions = &[
    ("aos-mysql", Custom(mysql)),
    ("aos-postgresql", Custom(|draft, cx| _ = instance(draft, "PostgreSQL", cx))),
    ("aos-mysql-database", Adjust(database)),
    ("aos-mysql-user", Emit(user)),
];

const ACCOUNT: [(&str, &str); 2] = [("name", "name"), ("userPassword", "password")];

/// A record whose members fall back on those of its documented default.
struct Defaulted {
    props: Props,
    default: Option<&'static Value>,
}

impl Defaulted {
    fn of(owner: &mut Props, name: &str, cx: &Mapper<'_>) -> Self {
        let default = owner.field(name).and_then(|field| field.default.as_ref());
        Self { props: owner.nested(name, &cx.env), default }
    }

    fn take(&mut self, name: &str) -> Option<Expr> {
        match self.default {
            Some(Value::Map(members)) if members.contains_key(name) => {
                Some(self.props.take_or(name, members[name].clone()))
            }
            _ => self.props.take(name),
        }
    }
}

fn instance(draft: Draft, engine: &str, cx: &mut Mapper<'_>) -> (EmittedResource, Props) {
    let mut draft = with_name(draft, cx);
    let Draft { props, resource, .. } = &mut draft;
    set_zones(props, resource, cx);

    let mut store = props.nested("dataStore", &cx.env);
    let kind = store.take("dbtype").unwrap_or(Expr::literal(engine, store.span));
    let version = store.text("version").map(|version| {
        let major = major_version(version, engine, cx);
        retired::substitute_by(major, ("sql_versions", &versions_on_sale()), (resource, "db.0.version"), cx)
    });
    let db = [("type", Some(kind)), ("version", version), ("password", props.take("dbRootPassword"))];
    resource.set("db", record_of(db, store.span));

    let mut volume = Defaulted::of(props, "volume", cx);
    let disk = volume.take("volumetype").map(|disk| {
        retired::substitute(disk, "retired_database_disk_types", (resource, "volume.0.type"), cx)
    });
    resource.set("volume", record_of([("type", disk), ("size", volume.take("size"))], volume.props.span));

    let mut backups = Defaulted::of(props, "backupStrategy", cx);
    let window = backup_window(backups.take("startTime"), backups.take("endTime"));
    let strategy = [("start_time", window), ("keep_days", backups.take("keepDays"))];
    if strategy.iter().any(|(_, value)| value.is_some()) {
        let is_set = backups.props.presence(&cx.env).with_value(Op::Or, backups.default.is_some());
        resource.set("backup_strategy", record_of(strategy, backups.props.span).only_if(is_set));
    }
    draft.emit_first(cx)
}

/// The successor of each major version, spelt as Huawei does: `8.0`, but `12`.
fn versions_on_sale() -> Table {
    let spelt = |version: &str| {
        version.strip_suffix(".0").filter(|major| major.len() > 1).unwrap_or(version).to_owned()
    };
    let table = Cloud::Huawei.values("sql_versions").into_iter().flatten();
    table.map(|(version, sold)| (spelt(version), sold.clone())).collect()
}

/// The provider takes the start and the end as one text.
pub fn backup_window(start: Option<Expr>, end: Option<Expr>) -> Option<Expr> {
    let [start, end] = [start?, end?].map(|time| time.apply(Op::ToString));
    let dash = start.constant("-");
    Some(start.with(Op::Concat, [dash, end]))
}

/// A second zone and a replication mode are what make the provider add a standby.
fn set_zones(props: &mut Props, instance: &mut Resource, cx: &mut Mapper<'_>) {
    let mut ha = props.nested("HA", &cx.env);
    let has_standby = ha.flag("enable").map_or(Expr::literal(false, ha.span), |flag| flag.or_value(false));
    let primary = props.text("availabilityZone");
    let mut zones = Vec::from_iter(primary.clone());
    if fails(&has_standby, cx) {
        ha.inert("replicationMode", "there is no standby");
        props.inert("slaveAvailabilityZone", "there is no standby");
    } else {
        let mode = rows::assumed("replicationMode", &"async".into(), &mut ha, cx);
        instance.set("ha_replication_mode", mode.only_if(has_standby.clone()));
        let standby = primary.map(|primary| match props.text("slaveAvailabilityZone") {
            Some(zone) => cx.env.is_given(&zone).choose(zone, primary),
            None => primary,
        });
        zones.extend(standby.map(|zone| zone.only_if(has_standby)));
    }
    let span = zones.first().map(|first| first.span);
    instance.set("availability_zone", span.map(|span| Expr::list(zones, span)));
}

/// AOS also takes a patch release such as 5.7.21. The service chooses the patch itself.
fn major_version(version: Expr, engine: &str, cx: &mut Mapper<'_>) -> Expr {
    let major = version.clone().map_present(|version| {
        // From version 10 on, the second number of PostgreSQL is the patch.
        let has_two = version.clone().with_value(Op::Matches, r"^\d\.").with_value(Op::Or, engine == "MySQL");
        let numbers = has_two.choose(version.constant(2), version.constant(1));
        let bounds = [version.constant(0), numbers, Expr::null(version.span)];
        version.with_value(Op::Split, ".").with(Op::Slice, bounds).with_value(Op::Join, ".")
    });
    if let (Some(given), Some(cut)) = (cx.env.eval_with_defaults(&version), cx.env.eval_with_defaults(&major))
        && given != cut
    {
        let message = format!("the provider takes no patch release, so {given} becomes {cut}");
        cx.diagnostics.add(Code::ApproximateValue, version.span, message);
    }
    major
}

fn mysql(draft: Draft, cx: &mut Mapper<'_>) {
    let id = draft.id;
    let (emitted, mut props) = instance(draft, "MySQL", cx);
    let mut schema = part_of(&emitted, "huaweicloud_rds_mysql_database", "database", "instance_id", cx);
    let schema = inline(props.nested("dataBase", &cx.env), cx, |record, cx| {
        describe_database(record, &mut schema, cx);
        schema
    });
    let mut account = part_of(&emitted, "huaweicloud_rds_mysql_account", "user", "instance_id", cx);
    let mut databases = Vec::new();
    let account = inline(props.nested("dbUser", &cx.env), cx, |record, cx| {
        rename(record, &mut account, &ACCOUNT);
        databases = record.items("userDatabase", &cx.env);
        account
    });
    let Some(account) = account else { return };
    if schema.is_some() && databases.is_empty() {
        let message =
            "whether AOS lets `dbUser` into `dataBase` is not documented; here it gets no privilege";
        cx.diagnostics.add(Code::Closed, props.span, message).help("name the database in `userDatabase`");
    }
    let condition = cx.stack.resources[&account.id].condition.clone();
    for mut database in databases {
        database.when = condition.clone().into_iter().chain(database.when).reduce(Expr::and);
        grant(id, (&account, schema.as_ref()), database, cx);
    }
}

/// Emits the database or the account that `record` declares within an instance. The name `unset` means none.
fn inline(
    mut record: Props,
    cx: &mut Mapper<'_>,
    describe: impl FnOnce(&mut Props, &mut Mapper<'_>) -> Resource,
) -> Option<EmittedResource> {
    if record.presence(&cx.env).as_bool() == Some(false) {
        return None;
    }
    let resource = describe(&mut record, cx);
    let name = resource.get("name").unwrap_or(Expr::absent(record.span));
    let mut is_named = cx.env.is_given(&name);
    if cx.env.eval_with_defaults(&name) == Some("unset".into()) {
        is_named = is_named.and(name.differs_from("unset"));
    }
    let emitted = emit_if(resource, is_named, cx);
    match &emitted {
        Some(emitted) => cx.awaited.push(emitted.id),
        None => _ = cx.diagnostics.add(Code::NoEffect, record.span, "this has no effect: it has no name"),
    }
    emitted
}

fn describe_database(record: &mut Props, database: &mut Resource, cx: &mut Mapper<'_>) {
    database.set("name", record.take("name"));
    let character_set = record.take_or("characterSet", "utf8");
    let usual = cx.env.constant(&character_set);
    let usual = usual.and_then(|set| cx.source.table("mysql_collations")?.get(set.as_str()?)?.as_str());
    database.set("character_set", character_set);
    let why = "the provider leaves a database the usual collation of its character set";
    match usual {
        Some(usual) => lost_unless(record, "collate", usual, why, cx),
        None => record.lost("collate", why),
    }
}

fn database(draft: &mut Draft, cx: &mut Mapper<'_>) {
    describe_database(&mut draft.props.nested("dataBase", &cx.env), &mut draft.resource, cx);
}

fn user(mut draft: Draft, cx: &mut Mapper<'_>) {
    let (id, mut record) = (draft.id, draft.props.nested("dbUser", &cx.env));
    rename(&mut record, &mut draft.resource, &ACCOUNT);
    let account = draft.emit(cx);
    for database in record.items("userDatabase", &cx.env) {
        grant(id, (&account, None), database, cx);
    }
}

/// Grants `account` a database. `schema` is one that is created with the account, and that the grant waits
/// for.
fn grant(
    id: ResourceId,
    (account, schema): (&EmittedResource, Option<&EmittedResource>),
    mut database: Item,
    cx: &mut Mapper<'_>,
) {
    let mut grant = part(id, "huaweicloud_rds_mysql_database_privilege", "grant", cx);
    schema.into_iter().for_each(|schema| grant.wait_for(schema.id));
    grant.set("instance_id", account.attribute("instance_id"));
    grant.set("db_name", database.props.take("name"));
    let span = database.props.span;
    // Only `name` is documented, and any other member may be what withholds the right to write.
    let is_read_only = database.props.take_written("readonly").or_else(|| {
        let member = database.props.first_unread()?;
        let message = format!("the account may only read this database, as `{member}` may restrict it");
        cx.diagnostics.add(Code::Closed, span, message);
        Some(Expr::literal(true, span))
    });
    let user = [("name", Some(account.attribute("name"))), ("readonly", is_read_only)];
    grant.set("users", record_of(user, span));
    await_part(emit_for(grant, &database, cx), cx);
}
