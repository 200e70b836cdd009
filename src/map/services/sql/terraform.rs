//! Reads SQL instances and their contents from the huaweicloud and baiducloud providers.

use super::huawei::read::{add_administrator, parse_flavor};
use super::size::SqlSize;
use super::{Account, Contents, Database, ENGINES, Grant, Instance, MYSQL, POSTGRESQL, Replica, SqlNode};
use crate::ir::{Expr, Op};
use crate::map::clouds::encryption::Encryption;
use crate::map::clouds::providers::sole_referrer;
use crate::map::clouds::providers::{baidu_billing, fixed_word, huawei_billing, labels};
use crate::map::engine::props::Props;
use crate::map::model::Attribute::{Hostname, Id, Name, Port, PrivateIp};
use crate::map::model::Cardinality::{All, First};
use crate::map::model::Export;
use crate::map::model::{Choice, Each, Labels, Lifter, Link, Merge, Readers};
use crate::map::services::access_list::AccessList;
use crate::map::services::access_list::listed_clients;
use crate::map::services::managed::{Backups, Placement, Standby, StorageClass, Version, zone_in};
use crate::report::Code;

pub const HUAWEI: Readers = &[
    ("huaweicloud_rds_instance", |lifter, props| _ = huawei_instance(lifter, props)),
    ("huaweicloud_rds_read_replica_instance", huawei_replica),
    ("huaweicloud_rds_mysql_database", |lifter, props| database(lifter, props, MYSQL)),
    ("huaweicloud_rds_pg_database", |lifter, props| database(lifter, props, POSTGRESQL)),
    ("huaweicloud_rds_mysql_account", |lifter, props| huawei_account(lifter, props, MYSQL)),
    ("huaweicloud_rds_pg_account", |lifter, props| huawei_account(lifter, props, POSTGRESQL)),
    ("huaweicloud_rds_mysql_database_privilege", grants),
];
pub const BAIDU: Readers = &[
    ("baiducloud_rds_instance", |lifter, props| _ = baidu_instance(lifter, props)),
    ("baiducloud_rds_readonly_instance", baidu_replica),
    ("baiducloud_rds_account", baidu_account),
    (BAIDU_WHITELIST, |_, props| props.discard()),
];

const BAIDU_WHITELIST: &str = "baiducloud_rds_security_ip";
const INSTANCE: &[Export] = &[
    ("id", Id, First),
    ("instance_id", Id, First),
    ("fixed_ip", PrivateIp, First),
    ("private_ips", PrivateIp, All),
    ("private_dns_names", Hostname, All),
    ("address", Hostname, First),
    ("v_net_ip", PrivateIp, First),
    ("port", Port, First),
    ("db.0.port", Port, First),
];

/// One of [`ENGINES`]. With any other, the instance is dropped.
fn engine(lifter: &mut Lifter, props: &mut Props, name: &str) -> Option<Expr> {
    let word = fixed_word(lifter, props, name);
    let engine = ENGINES
        .into_iter()
        .find(|engine| word.as_ref().is_some_and(|word| word.eq_ignore_ascii_case(engine)));
    Some(Expr::literal(engine?, props.span))
}

fn drop_engine(lifter: &mut Lifter, props: &mut Props) -> Option<()> {
    lifter.drop_resource(
        props,
        Code::UnmappedType,
        "only an engine that is known to be MySQL or PostgreSQL is carried over",
    );
    None
}

/// A flavor, or the cores and memory that a look-up asks for.
fn size(lifter: &mut Lifter, written: Option<Expr>) -> Choice<SqlSize> {
    lifter.choice(written, &parse_flavor).or_meaning(&|asked| SqlSize::asked_for(asked, &lifter.cx.env))
}

fn huawei_node(
    lifter: &mut Lifter,
    props: &mut Props,
    volume: &mut Props,
    [engine, version]: [Expr; 2],
    placement: Placement,
) -> SqlNode {
    for name in ["maintain_begin", "maintain_end"] {
        props.approximate(name, "the new cloud picks the time of maintenance");
    }
    SqlNode {
        labels: labels(lifter, props),
        engine,
        version: lifter.choice(Some(version), &Version::parse),
        size: size(lifter, props.take("flavor")),
        storage: StorageClass::read(lifter, volume.take("type"), "sql_storage_classes", "fast"),
        gigabytes: volume.number("size"),
        placement,
        access: AccessList { lists: Vec::new(), firewall: lifter.link(props, "security_group_id") },
        billing: huawei_billing(lifter, props),
    }
}

fn huawei_instance(lifter: &mut Lifter, props: &mut Props) -> Option<()> {
    let mut db = props.block("db", &lifter.cx.env);
    let Some(engine) = engine(lifter, &mut db, "type") else {
        db.discard();
        return drop_engine(lifter, props);
    };
    let (mut volume, zones) = (props.block("volume", &lifter.cx.env), props.list("availability_zone"));
    let placement = Placement {
        zone: zone_in(lifter, zones.as_ref(), 0),
        ..Placement::read(lifter, props, ["", "vpc_id", "subnet_id"])
    };
    let exists = zones.clone().map_or(engine.constant(false), |zones| {
        lifter.fold(engine.constant(1).with(Op::Less, [zones.apply(Op::Length)]))
    });
    let zone = (exists.as_bool() != Some(false)).then(|| zone_in(lifter, zones.as_ref(), 1));
    let zone = zone.filter(|second| second.written != placement.zone.written);
    props.approximate("ha_replication_mode", "the standby is kept up as the new cloud does by default");
    let version = lifter.required_text(&mut db, "version");
    let node = huawei_node(lifter, props, &mut volume, [engine.clone(), version], placement);
    let mut contents = Contents::of(lifter.own_link("id"));
    if let Some(password) = lifter.text(&mut db, "password") {
        add_administrator(lifter, password, &mut contents);
    }
    let offset = |zone: Expr| {
        zone.clone().equals("UTC").choose(
            zone.constant("+00:00"),
            zone.clone().with(Op::Replace, [zone.constant("UTC"), zone.constant("")]),
        )
    };
    let instance = Instance {
        port: db.number("port"),
        ignores_case: (engine.as_str() == Some(MYSQL)).then(|| {
            lifter.is_among(props.take_or("lower_case_table_names", "1").apply(Op::ToString), &["1"], &["0"])
        }),
        time_zone: lifter.text(props, "time_zone").map(|zone| lifter.fold(zone.map_present(offset))),
        backups: Backups::of_huawei(lifter, props),
        encryption: Encryption::by_key(lifter, &mut volume, "disk_encryption_id"),
        variables: lifter.records(props, "parameters", |lifter, props| {
            ["name", "value"].map(|name| lifter.required_text(props, name))
        }),
        ..Instance::new(node, Standby { exists, zone, is_apart: None }, contents)
    };
    lifter.add(instance, INSTANCE);
    Some(())
}

fn huawei_replica(lifter: &mut Lifter, props: &mut Props) {
    let mut volume = props.block("volume", &lifter.cx.env);
    let placement = Placement::read(lifter, props, ["availability_zone", "", ""]);
    let node = huawei_node(
        lifter,
        props,
        &mut volume,
        [Expr::absent(props.span), Expr::absent(props.span)],
        placement,
    );
    let primary = Link(lifter.required_text(props, "primary_instance_id"));
    lifter.add(Replica { node, primary }, INSTANCE);
}

fn contents(lifter: &mut Lifter, props: &mut Props, engine: &str) -> Contents {
    Contents {
        engine: Expr::literal(engine, props.span),
        ..Contents::of(Link(lifter.required_text(props, "instance_id")))
    }
}

fn database(lifter: &mut Lifter, props: &mut Props, engine: &str) {
    let mut contents = contents(lifter, props, engine);
    let name = lifter.required_text(props, "name");
    contents.grants.extend(lifter.text(props, "owner").filter(|owner| owner.as_str() != Some("root")).map(
        |owner| {
            let is_given = lifter.cx.env.is_given(&owner);
            Each::one(Grant::full(owner, name.clone())).only_if(is_given)
        },
    ));
    let [charset, collation, types, description] =
        ["character_set", "lc_collate", "lc_ctype", "description"].map(|name| lifter.text(props, name));
    contents.databases.push(Each::one(Database {
        span: props.span,
        name,
        charset,
        locale: [collation, types],
        description,
    }));
    lifter.add(contents, &[("name", Name, First)]);
}

fn huawei_account(lifter: &mut Lifter, props: &mut Props, engine: &str) {
    if props.list("hosts").is_some_and(|hosts| lifter.cx.env.constant(&hosts) != Some(vec!["%"].into())) {
        return lifter.drop_resource(
            props,
            Code::Closed,
            "it could log in from anywhere without its `hosts`",
        );
    }
    let mut contents = contents(lifter, props, engine);
    let account = Account::new(
        props.span,
        lifter.required_text(props, "name"),
        lifter.text(props, "password"),
        Expr::literal(false, props.span),
    );
    contents.accounts.push(Each::one(Account { description: lifter.text(props, "description"), ..account }));
    lifter.add(contents, &[("name", Name, First)]);
}

fn grants(lifter: &mut Lifter, props: &mut Props) {
    let (mut contents, database) = (contents(lifter, props, MYSQL), lifter.required_text(props, "db_name"));
    contents.grants = lifter.records(props, "users", |lifter, props| {
        let can_write = lifter.switch(props, "readonly", false).not();
        Grant {
            can_write: lifter.fold(can_write),
            ..Grant::full(lifter.required_text(props, "name"), database.clone())
        }
    });
    lifter.add(contents, &[]);
}

fn baidu_node(lifter: &mut Lifter, props: &mut Props, engine: Expr) -> SqlNode {
    let cores = props.number("cpu_count").zip(props.number("memory_capacity"));
    let mut clients = Vec::new();
    if let Ok(Some(id)) = sole_referrer(lifter, BAIDU_WHITELIST, "instance_id") {
        let mut list = lifter.cx.props(id);
        list.inert("instance_id", "the list becomes a part of its instance");
        clients = listed_clients(lifter, list.list("security_ips"));
        lifter.model.merge(Merge::new(id, lifter.origin));
    }
    SqlNode {
        labels: Labels { name: lifter.text(props, "instance_name"), ..labels(lifter, props) },
        engine,
        version: lifter.choice(props.text("engine_version"), &Version::parse),
        size: size(lifter, cores.map(|(cpus, gibibytes)| cpus.with(Op::InstanceType, [gibibytes]))),
        storage: StorageClass::read(lifter, props.take("disk_io_type"), "sql_storage_classes", "general"),
        gigabytes: props.number("volume_capacity"),
        placement: Placement::of_baidu(lifter, props),
        access: AccessList::of(clients),
        billing: baidu_billing(lifter, props),
    }
}

fn baidu_instance(lifter: &mut Lifter, props: &mut Props) -> Option<()> {
    let Some(engine) = engine(lifter, props, "engine") else { return drop_engine(lifter, props) };
    let exists = lifter.is_among(props.take_or("category", "Standard"), &["Standard"], &["Basic"]);
    let node = baidu_node(lifter, props, engine);
    let instance = Instance {
        is_public: lifter.switch(props, "public_access", false),
        ignores_case: props.number("lower_case_table_names").map(|setting| lifter.fold(setting.equals(1))),
        backups: Backups::of_baidu(lifter, props),
        ..Instance::new(
            node,
            Standby { exists, zone: None, is_apart: None },
            Contents::of(lifter.own_link("id")),
        )
    };
    lifter.add(instance, INSTANCE);
    Some(())
}

fn baidu_replica(lifter: &mut Lifter, props: &mut Props) {
    let node = baidu_node(lifter, props, Expr::absent(props.span));
    let primary = Link(lifter.required_text(props, "source_instance_id"));
    lifter.add(Replica { node, primary }, INSTANCE);
}

fn baidu_account(lifter: &mut Lifter, props: &mut Props) {
    let mut contents = Contents::of(Link(lifter.required_text(props, "instance_id")));
    let is_administrator = lifter.is_among(props.take_or("account_type", "Common"), &["Super"], &["Common"]);
    let account = Account::new(
        props.span,
        lifter.required_text(props, "account_name"),
        lifter.text(props, "password"),
        is_administrator,
    );
    contents.accounts.push(Each::one(Account { description: lifter.text(props, "desc"), ..account }));
    lifter.add(contents, &[]);
}
