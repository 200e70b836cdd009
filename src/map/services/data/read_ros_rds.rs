//! RDS instances and PolarDB clusters, which both become an instance with at most one standby.

use super::classes::{alibaba_sql_size, is_alibaba_single_node};
use super::lift::{add_service, read_engine, read_placement, read_tier};
use super::model_sql::{Account, Contents, Grant, Instance, Replica, SqlNode};
use super::read_ros_sql_contents::{ADMINISTRATOR, ORDINARY};
use super::{
    AccessList, Change, Service, Setting, Standby, Version, read_ros_sql_contents as sql_contents,
    read_ros_whitelist as whitelist,
};
use crate::ir::{Expr, Kind, Op};
use crate::map::clouds::alibaba::{order, prepaid_order};
use crate::map::clouds::billing::Billing;
use crate::map::clouds::zones;
use crate::map::engine::props::Props;
use crate::map::model::attribute::Cardinality::First;
use crate::map::model::{Attribute, Each, Export, Labels, Lifter, Link, Readers};
use crate::report::Code;

pub const READERS: Readers = &[
    ("ALIYUN::RDS::DBInstance", |lifter, props| {
        let billing = billing(lifter, props, "PeriodType");
        instance(lifter, props, billing);
    }),
    ("ALIYUN::RDS::PrepayDBInstance", |lifter, props| {
        lifter.idle_if(props, "Quantity", &["1"]);
        lifter.idle_if(props, "CommodityCode", &["rds"]);
        let billing = prepaid_order(lifter, props, "PeriodType");
        instance(lifter, props, billing);
    }),
    ("ALIYUN::RDS::ReadOnlyDBInstance", replica),
    ("ALIYUN::RDS::DBInstanceParameterGroup", variables),
    ("ALIYUN::RDS::Connection", |lifter, props| endpoint(lifter, props, "DBInstanceId")),
    ("ALIYUN::RDS::DBInstanceSecurityIps", |lifter, props| {
        // Whatever its name says, the second property holds the addresses.
        let keys = ["DBInstanceId", "DBInstanceIPArrayAttribute", "DBInstanceIPArrayName"];
        whitelist::setting(lifter, props, keys, Vec::new());
    }),
    ("ALIYUN::POLARDB::DBCluster", cluster),
    ("ALIYUN::POLARDB::DBClusterEndpointAddress", |lifter, props| {
        props.inert("DBEndpointId", "the result has one endpoint");
        endpoint(lifter, props, "DBClusterId");
    }),
    ("ALIYUN::POLARDB::DBClusterAccessWhiteList", |lifter, props| {
        whitelist::setting(lifter, props, ["DBClusterId", "SecurityIps", "DBClusterIPArrayName"], Vec::new());
    }),
];

const INSTANCE: &[Export] = &[
    ("Ref", Attribute::Id, First),
    ("DBInstanceId", Attribute::Id, First),
    ("InnerConnectionString", Attribute::Hostname, First),
    ("InnerIPAddress", Attribute::PrivateIp, First),
    ("InnerPort", Attribute::Port, First),
    ("PublicConnectionString", Attribute::PublicIp, First),
    ("PublicIPAddress", Attribute::PublicIp, First),
    ("PublicPort", Attribute::Port, First),
];

/// The properties that differ in name between the two services: version, class, storage class, size, name.
const RDS: [&str; 5] = [
    "EngineVersion",
    "DBInstanceClass",
    "DBInstanceStorageType",
    "DBInstanceStorage",
    "DBInstanceDescription",
];
const POLARDB: [&str; 5] =
    ["DBVersion", "DBNodeClass", "StorageType", "StorageSpace", "DBClusterDescription"];

fn billing(lifter: &mut Lifter, props: &mut Props, unit: &str) -> Billing {
    let charge = props.take_or("PayType", "Postpaid");
    order(lifter, props, charge, unit)
}

fn node(
    lifter: &mut Lifter,
    props: &mut Props,
    [version, class, storage, gigabytes, name]: [&str; 5],
    engine: Expr,
    billing: Billing,
) -> SqlNode {
    lifter.idle_if(props, "DeletionProtection", &["false"]);
    let mut placement = read_placement(lifter, props, ["ZoneId", "VpcId", "VSwitchId"]);
    placement.network = placement.network.or_else(|| lifter.link(props, "VPCId"));
    placement.subnet = placement.subnet.map(|subnets| first_subnet(lifter, subnets));
    let tags = if name == RDS[4] { props.take("Tags") } else { lifter.tags(props, "Tags", ["Key", "Value"]) };
    SqlNode {
        labels: Labels { name: lifter.text(props, name), description: None, tags },
        engine,
        version: lifter.choice(props.text(version), &Version::parse),
        size: lifter.choice(props.take(class), &alibaba_sql_size),
        storage: read_tier(lifter, props.take(storage), "sql_storage_classes", "fast"),
        gigabytes: props.number(gigabytes),
        placement,
        admission: AccessList::default(),
        billing,
    }
}

/// Of several subnets with commas between them, the others are those of the standbys.
fn first_subnet(lifter: &mut Lifter, Link(subnets): Link) -> Link {
    Link(subnets.map_present(|subnets| {
        let ids = match &lifter.cx.env.resolve(&subnets).kind {
            Kind::Call(Op::Join, args) if args[1].as_str() == Some(",") => args[0].as_fixed_list(),
            Kind::Call(Op::Concat, pieces)
                if pieces.get(1).and_then(Expr::as_str).is_some_and(|rest| rest.starts_with(',')) =>
            {
                Some(&pieces[..])
            }
            _ => None,
        };
        let Some([first, _, ..]) = ids else { return subnets };
        let first = first.as_call(Op::Print).map_or(first, |args| &args[0]).clone();
        lifter.report(
            Code::Equivalent,
            subnets.span,
            "the instance and its standby are both in the first subnet",
        );
        first
    }))
}

fn instance(lifter: &mut Lifter, props: &mut Props, billing: Billing) {
    let engine = lifter.needed(props, "Engine");
    let Some(engine) = read_engine(lifter, props, engine) else { return };
    for (name, idle) in [
        ("DBInstanceNetType", "Intranet"),
        ("InstanceNetworkType", "VPC"),
        ("ConnectionStringType", "Inner"),
        ("SSLSetting", "Disabled"),
        ("StorageAutoScale", "Disable"),
    ] {
        lifter.idle_if(props, name, &[idle]);
    }
    let mut node = node(lifter, props, RDS, engine, billing);
    node.admission =
        whitelist::admission(lifter, props.take("SecurityIPList"), props.take("SecurityGroupId"));
    let standby = standby(lifter, props, &node);
    let is_public = lifter.flag(props, "AllocatePublicConnection");
    let instance = Instance {
        port: props.number("Port"),
        is_public: is_public.unwrap_or(Expr::literal(false, props.span)),
        ignores_case: ignores_case(props, "DBIsIgnoreCase"),
        time_zone: time_zone(lifter, props, "DBTimeZone"),
        backup_days: props.number("BackupRetentionPeriod"),
        ..Instance::new(node, standby)
    };
    let contents = contents(lifter, props);
    add_service(lifter, Service::Instance(instance.into(), contents.into()), INSTANCE);
}

fn standby(lifter: &mut Lifter, props: &mut Props, node: &SqlNode) -> Standby {
    const SINGLE: &[&str] = &["Basic", "serverless_basic"];
    const SEVERAL: &[&str] =
        &["HighAvailability", "AlwaysOn", "Finance", "cluster", "serverless_standard", "serverless_ha"];
    let is_single = match lifter.text(props, "Category") {
        Some(category) => lifter.is_among(category, SINGLE, SEVERAL),
        None => {
            let class = lifter.cx.env.eval_with_defaults(&node.size.written);
            let is_single = class.is_some_and(|class| class.as_str().is_some_and(is_alibaba_single_node));
            let nodes = if is_single { "no standby" } else { "a standby" };
            lifter.report(
                Code::DefaultWritten,
                props.span,
                format!("without a `Category` the result has {nodes}"),
            );
            Expr::literal(is_single, props.span)
        }
    };
    let mut is_apart = lifter.flag(props, "MultiAZ");
    let mut zone = None;
    if let Some(zones) = props.list("SlaveZoneIds") {
        let [first, second] = [0, 1].map(|position| lifter.cx.env.simplify(zones.clone().get(position)));
        if lifter.cx.env.eval_with_defaults(&second).is_none_or(|zone| !zone.is_null()) {
            lifter.report(
                Code::ApproximateValue,
                zones.span,
                "the result has one standby, in the first zone",
            );
        }
        if let Some(flag) = is_apart.take() {
            lifter.report(Code::NoEffect, flag.span, "`SlaveZoneIds` decides the zone of the standby");
        }
        match lifter.cx.env.eval_with_defaults(&first) == Some("Auto".into()) {
            true => is_apart = Some(first.constant(true)),
            false => zone = Some(zones::read(lifter, Some(first))),
        }
    }
    Standby { exists: lifter.fold(is_single.not()), zone, is_apart }
}

fn ignores_case(props: &mut Props, name: &str) -> Option<Expr> {
    Some(props.number(name)?.or_value(1).equals(0).not())
}

fn time_zone(lifter: &mut Lifter, props: &mut Props, name: &str) -> Option<Expr> {
    let zone = lifter.text(props, name)?;
    let offset = lifter.cx.env.constant(&zone).and_then(|offset| {
        let offset = offset.to_text()?;
        let hours: i8 = offset.strip_suffix(":00")?.parse().ok()?;
        (-12..=12).contains(&hours).then(|| zone.constant(format!("{hours:+03}:00")))
    });
    if offset.is_none() {
        let message = format!("`{name}` is carried over only as a fixed offset in whole hours");
        lifter.report(Code::UnmappedProperty, zone.span, message);
    }
    offset
}

/// The databases and the account that an instance is created with.
fn contents(lifter: &mut Lifter, props: &mut Props) -> Contents {
    let mut contents = Contents::of(lifter.own_link("Ref"));
    contents.databases = lifter.parts(props, "DBMappings", sql_contents::database);
    let Some(name) = lifter.text(props, "MasterUsername") else {
        for unused in ["MasterUserPassword", "MasterUserType"] {
            props.inert(unused, "there is no `MasterUsername`");
        }
        return contents;
    };
    let is_given = lifter.cx.env.is_given(&name);
    let is_administrator =
        lifter.is_among(props.take_or("MasterUserType", "Normal"), ADMINISTRATOR, ORDINARY);
    // Templates install applications with an ordinary master account and no grant of their own.
    let has_grants = lifter.is_named_by("ALIYUN::RDS::AccountPrivilege");
    if is_administrator.as_bool() != Some(true) && !has_grants && !contents.databases.is_empty() {
        let message = "what an ordinary master account may do in the databases of `DBMappings` is not documented; \
                       it is taken to read and write them";
        lifter.report(Code::Chosen, name.span, message);
        for database in &contents.databases {
            let grant = Grant::full(name.clone(), database.item.name.clone());
            let when = is_given.clone().and(is_administrator.clone().not());
            contents.grants.push(database.with(grant).only_if(when));
        }
    }
    let password = lifter.text(props, "MasterUserPassword");
    let account = Account {
        span: name.span,
        name: name.clone(),
        password,
        description: None,
        is_administrator,
        gives_root_password: false,
    };
    contents.accounts.push(Each::one(account).only_if(is_given));
    contents
}

fn replica(lifter: &mut Lifter, props: &mut Props) {
    lifter.idle_if(props, "Category", &["Basic"]);
    let billing = billing(lifter, props, "PeriodType");
    let replica = Replica {
        node: node(lifter, props, RDS, Expr::absent(props.span), billing),
        primary: Link(lifter.needed(props, "DBInstanceId")),
    };
    add_service(
        lifter,
        Service::Replica(replica.into()),
        &[
            ("Ref", Attribute::Id, First),
            ("DBInstanceId", Attribute::Id, First),
            ("ConnectionString", Attribute::Hostname, First),
            ("Port", Attribute::Port, First),
        ],
    );
}

fn cluster(lifter: &mut Lifter, props: &mut Props) {
    let engine = lifter.needed(props, "DBType");
    let Some(engine) = read_engine(lifter, props, engine) else { return };
    let message = "the cluster becomes a plain instance with a standby: no read-only node, no proxy, \
                   storage of a fixed size, and none of PolarDB's extensions to the engine";
    lifter.report(Code::ApproximateValue, props.span, message);
    for name in ["CreationCategory", "DBMinorVersion", "Architecture", "HotStandbyCluster", "ProxyType"] {
        props.inert(name, "it only describes PolarDB");
    }
    for (name, idle) in [("ClusterNetworkType", "VPC"), ("CreationOption", "Normal"), ("DBNodeNum", "2")] {
        lifter.idle_if(props, name, &[idle]);
    }
    let billing = billing(lifter, props, "PeriodUnit");
    let mut node = node(lifter, props, POLARDB, engine, billing);
    node.admission =
        whitelist::admission(lifter, props.take("SecurityIPList"), props.list("SecurityGroupIds"));
    let standby = Standby {
        exists: Expr::literal(true, props.span),
        zone: lifter.text(props, "StandbyAZ").map(|zone| zones::read(lifter, Some(zone))),
        is_apart: None,
    };
    let instance = Instance {
        ignores_case: ignores_case(props, "LowerCaseTableNames"),
        time_zone: time_zone(lifter, props, "DefaultTimeZone"),
        ..Instance::new(node, standby)
    };
    add_service(
        lifter,
        Service::Instance(instance.into(), Contents::of(lifter.own_link("Ref")).into()),
        &[
            ("Ref", Attribute::Id, First),
            ("DBClusterId", Attribute::Id, First),
            ("ClusterConnectionString", Attribute::Hostname, First),
            ("PrimaryConnectionString", Attribute::Hostname, First),
        ],
    );
}

fn variables(lifter: &mut Lifter, props: &mut Props) {
    props.approximate(
        "Forcerestart",
        "the plan warns of each variable that takes a restart, which is up to you",
    );
    let variables = lifter
        .parts(props, "Parameters", |lifter, props| ["Key", "Value"].map(|key| lifter.needed(props, key)));
    let host = Link(lifter.needed(props, "DBInstanceId"));
    let setting = Setting { host, change: Change::Variables(variables), echoes: Vec::new() };
    add_service(lifter, Service::Setting(setting.into()), &[]);
}

/// `host` names the property that has the id of the instance.
fn endpoint(lifter: &mut Lifter, props: &mut Props, host: &str) {
    props.approximate("ConnectionStringPrefix", "the result has an address and no name");
    let network =
        props.text("NetType").map_or(Expr::literal("Public", props.span), |net| net.or_value("Public"));
    let change = Change::Public(lifter.is_among(network.apply(Op::ToString), &["Public"], &["Private"]));
    let setting = Setting { host: Link(lifter.needed(props, host)), change, echoes: Vec::new() };
    add_service(
        lifter,
        Service::Setting(setting.into()),
        &[
            ("ConnectionString", Attribute::PublicIp, First),
            ("Address", Attribute::PublicIp, First),
            ("Port", Attribute::Port, First),
        ],
    );
}
