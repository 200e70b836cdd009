//! Reads RDS instances and PolarDB clusters, which both become an instance with at most one standby.

use super::engine::read_engine;
use super::read_contents::initial_contents;
use crate::ir::{Expr, Kind, Op};
use crate::map::clouds::alibaba::{order, prepaid_order};
use crate::map::clouds::billing::Billing;
use crate::map::clouds::encryption::Encryption;
use crate::map::clouds::zones;
use crate::map::engine::props::Props;
use crate::map::model::Attribute::{Hostname, Id, Port, PrivateIp, PublicIp};
use crate::map::model::Cardinality::First;
use crate::map::model::{Export, Labels, Lifter, Link, Readers};
use crate::map::services::access_list::AccessList;
use crate::map::services::access_list::alibaba::{read_access_list, read_whitelist};
use crate::map::services::managed::Backups;
use crate::map::services::managed::{Placement, Standby, StorageClass, Version};
use crate::map::services::sql::size::{SqlSize, cpus, number};
use crate::map::services::sql::{Contents, Endpoint, Instance, Replica, SqlNode, Variables};
use crate::report::Code;
use crate::route::Cloud;

pub const INSTANCES: Readers = &[
    ("ALIYUN::RDS::DBInstance", |lifter, props| {
        let billing = billing(lifter, props, "PeriodType");
        instance(lifter, props, billing);
    }),
    ("ALIYUN::RDS::PrepayDBInstance", |lifter, props| {
        lifter.no_effect_if(props, "Quantity", &["1"]);
        lifter.no_effect_if(props, "CommodityCode", &["rds"]);
        let billing = prepaid_order(lifter, props, "PeriodType");
        instance(lifter, props, billing);
    }),
    ("ALIYUN::RDS::ReadOnlyDBInstance", replica),
    ("ALIYUN::RDS::DBInstanceParameterGroup", variables),
    ("ALIYUN::RDS::Connection", |lifter, props| endpoint(lifter, props, "DBInstanceId")),
    ("ALIYUN::RDS::DBInstanceSecurityIps", |lifter, props| {
        // Whatever its name says, the second property holds the addresses.
        let keys = ["DBInstanceId", "DBInstanceIPArrayAttribute", "DBInstanceIPArrayName"];
        read_whitelist::<Instance>(lifter, props, keys, Vec::new());
    }),
    ("ALIYUN::POLARDB::DBCluster", cluster),
    ("ALIYUN::POLARDB::DBClusterEndpointAddress", |lifter, props| {
        props.inert("DBEndpointId", "the result has one endpoint");
        endpoint(lifter, props, "DBClusterId");
    }),
    ("ALIYUN::POLARDB::DBClusterAccessWhiteList", |lifter, props| {
        read_whitelist::<Instance>(
            lifter,
            props,
            ["DBClusterId", "SecurityIps", "DBClusterIPArrayName"],
            Vec::new(),
        );
    }),
];

const EXPORTS: &[Export] = &[
    ("Ref", Id, First),
    ("DBInstanceId", Id, First),
    ("InnerConnectionString", Hostname, First),
    ("InnerIPAddress", PrivateIp, First),
    ("InnerPort", Port, First),
    ("PublicConnectionString", PublicIp, First),
    ("PublicIPAddress", PublicIp, First),
    ("PublicPort", Port, First),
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
    let mut placement = Placement::read(lifter, props, ["ZoneId", "VpcId", "VSwitchId"]);
    placement.network = placement.network.or_else(|| lifter.link(props, "VPCId"));
    placement.subnet = placement.subnet.map(|subnets| first_subnet(lifter, subnets));
    let tags = if name == RDS[4] { props.take("Tags") } else { lifter.tags(props, "Tags", ["Key", "Value"]) };
    SqlNode {
        labels: Labels { name: lifter.text(props, name), description: None, tags },
        engine,
        version: lifter.choice(props.text(version), &Version::parse),
        size: lifter
            .choice(props.take(class), &parse_class)
            .or_meaning(&|asked| SqlSize::asked_for(asked, &lifter.cx.env)),
        storage: StorageClass::read(lifter, props.take(storage), "sql_storage_classes", "fast"),
        gigabytes: props.number(gigabytes),
        placement,
        access: AccessList::default(),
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
    let Some(engine) = read_engine(lifter, props, "Engine") else { return };
    for (name, usual) in [
        ("DBInstanceNetType", "Intranet"),
        ("InstanceNetworkType", "VPC"),
        ("ConnectionStringType", "Inner"),
        ("SSLSetting", "Disabled"),
        ("StorageAutoScale", "Disable"),
    ] {
        lifter.no_effect_if(props, name, &[usual]);
    }
    let mut node = node(lifter, props, RDS, engine, billing);
    node.access = read_access_list(lifter, props.take("SecurityIPList"), props.take("SecurityGroupId"));
    let standby = standby(lifter, props, &node);
    let is_public = lifter.flag(props, "AllocatePublicConnection");
    let instance = Instance {
        port: props.number("Port"),
        is_public: is_public.unwrap_or(Expr::literal(false, props.span)),
        ignores_case: ignores_case(props, "DBIsIgnoreCase"),
        time_zone: time_zone(lifter, props, "DBTimeZone"),
        backups: Backups::of_ros(lifter, props),
        encryption: Encryption::read(lifter, props, ["", "EncryptionKey"]),
        ..Instance::new(node, standby, initial_contents(lifter, props))
    };
    lifter.add(instance, EXPORTS);
}

fn standby(lifter: &mut Lifter, props: &mut Props, node: &SqlNode) -> Standby {
    const SINGLE: &[&str] = &["Basic", "serverless_basic"];
    const SEVERAL: &[&str] =
        &["HighAvailability", "AlwaysOn", "Finance", "cluster", "serverless_standard", "serverless_ha"];
    let is_single = match lifter.text(props, "Category") {
        Some(category) => lifter.is_among(category, SINGLE, SEVERAL),
        None => {
            let class = lifter.cx.env.eval_with_defaults(&node.size.written);
            let is_single = class.is_some_and(|class| class.as_str().is_some_and(is_single_node));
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

fn replica(lifter: &mut Lifter, props: &mut Props) {
    lifter.no_effect_if(props, "Category", &["Basic"]);
    let billing = billing(lifter, props, "PeriodType");
    let replica = Replica {
        node: node(lifter, props, RDS, Expr::absent(props.span), billing),
        primary: Link(lifter.required_text(props, "DBInstanceId")),
    };
    lifter.add(
        replica,
        &[
            ("Ref", Id, First),
            ("DBInstanceId", Id, First),
            ("ConnectionString", Hostname, First),
            ("Port", Port, First),
        ],
    );
}

fn cluster(lifter: &mut Lifter, props: &mut Props) {
    let Some(engine) = read_engine(lifter, props, "DBType") else { return };
    let message = "the cluster becomes a plain instance with a standby: no read-only node, no proxy, \
                   storage of a fixed size, and none of PolarDB's extensions to the engine";
    lifter.report(Code::ApproximateValue, props.span, message);
    for name in ["CreationCategory", "DBMinorVersion", "Architecture", "HotStandbyCluster", "ProxyType"] {
        props.inert(name, "it only describes PolarDB");
    }
    for (name, usual) in [("ClusterNetworkType", "VPC"), ("CreationOption", "Normal"), ("DBNodeNum", "2")] {
        lifter.no_effect_if(props, name, &[usual]);
    }
    let billing = billing(lifter, props, "PeriodUnit");
    let mut node = node(lifter, props, POLARDB, engine, billing);
    node.access = read_access_list(lifter, props.take("SecurityIPList"), props.list("SecurityGroupIds"));
    let standby = Standby::read(lifter, props, Expr::literal(true, props.span), "StandbyAZ");
    let instance = Instance {
        ignores_case: ignores_case(props, "LowerCaseTableNames"),
        time_zone: time_zone(lifter, props, "DefaultTimeZone"),
        ..Instance::new(node, standby, Contents::of(lifter.own_link("Ref")))
    };
    lifter.add(
        instance,
        &[
            ("Ref", Id, First),
            ("DBClusterId", Id, First),
            ("ClusterConnectionString", Hostname, First),
            ("PrimaryConnectionString", Hostname, First),
        ],
    );
}

fn variables(lifter: &mut Lifter, props: &mut Props) {
    props.approximate(
        "Forcerestart",
        "the plan warns of each variable that takes a restart, which is up to you",
    );
    let variables = lifter.records(props, "Parameters", |lifter, props| {
        ["Key", "Value"].map(|key| lifter.required_text(props, key))
    });
    let instance = Link(lifter.required_text(props, "DBInstanceId"));
    lifter.add(Variables { instance, variables }, &[]);
}

/// `instance` names the property that has the id of the instance.
fn endpoint(lifter: &mut Lifter, props: &mut Props, instance: &str) {
    props.approximate("ConnectionStringPrefix", "the result has an address and no name");
    let network =
        props.text("NetType").map_or(Expr::literal("Public", props.span), |net| net.or_value("Public"));
    let is_public = lifter.is_among(network.apply(Op::ToString), &["Public"], &["Private"]);
    let endpoint = Endpoint { instance: Link(lifter.required_text(props, instance)), is_public };
    lifter.add(
        endpoint,
        &[("ConnectionString", PublicIp, First), ("Address", PublicIp, First), ("Port", Port, First)],
    );
}

/// `mysql.n4.large.2c`, `pg.n2.4c.1m` or `polar.mysql.x4.large`. The number in the family is GiB per vCPU,
/// and an `x` stands for dedicated cores.
fn parse_class(class: &str) -> Option<SqlSize> {
    if let Some(size) = Cloud::Alibaba.values("sql_sizes")?.get(class) {
        return SqlSize::parse(size.as_str()?);
    }
    let parts: Vec<_> = class.strip_prefix("polar.").unwrap_or(class).split('.').collect();
    let ["mysql" | "mysqlro" | "pg" | "pgro", family, size, ..] = parts[..] else { return None };
    let ratio = number(family.strip_prefix(['n', 'x', 'g'])?.trim_end_matches(['e', 'm']))?;
    let cpus = match size.strip_suffix('c') {
        Some(cpus) => number(cpus)?,
        None => cpus(size, ["small", "medium", "large", "xlarge"])?,
    };
    Some(SqlSize { cpus, gibibytes: cpus * ratio, is_dedicated: family.starts_with('x') })
}

/// Whether the class is one of the edition that has no standby.
fn is_single_node(class: &str) -> bool {
    class.ends_with(".1") || class.ends_with(".1m")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn database_classes_give_their_size() {
        for (class, size) in [
            ("rds.mysql.s3.large", Some("4x8")),
            ("mysql.n2.medium.1", Some("2x4")),
            ("mysql.x8.2xlarge.2", Some("16x128")),
            ("mysqlro.n4.large.1c", Some("4x16")),
            ("pg.n4m.2c.2m", Some("2x8")),
            ("polar.mysql.g2.large", Some("4x8")),
            ("mysql.n2.serverless.1c", None),
            ("mssql.s2.medium.s2", None),
        ] {
            assert_eq!(parse_class(class).map(SqlSize::key).as_deref(), size, "{class}");
        }
    }
}
