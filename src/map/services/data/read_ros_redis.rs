//! Redis and Tair, their whitelists and their accounts.

use super::classes::alibaba_cache_size;
use super::lift::{add_service, read_placement};
use super::{Cache, CacheAccount, Service, Standby, Version, read_ros_whitelist as whitelist};
use crate::ir::Expr;
use crate::map::clouds::alibaba::{labels, order, prepaid_order};
use crate::map::clouds::billing::Billing;
use crate::map::clouds::zones;
use crate::map::engine::props::Props;
use crate::map::model::attribute::Cardinality::First;
use crate::map::model::{Attribute, Lifter, Readers};
use crate::report::Code;

pub const READERS: Readers = &[
    ("ALIYUN::REDIS::Instance", |lifter, props| {
        let charge = props.take_or("ChargeType", "PostPaid");
        let billing = order(lifter, props, charge, "PeriodUnit");
        cache(lifter, props, billing);
    }),
    ("ALIYUN::REDIS::PrepayInstance", |lifter, props| {
        let billing = prepaid_order(lifter, props, "PeriodUnit");
        cache(lifter, props, billing);
    }),
    ("ALIYUN::REDIS::Whitelist", list),
    ("ALIYUN::REDIS::Account", account),
];

fn cache(lifter: &mut Lifter, props: &mut Props, billing: Billing) {
    props.inert("DeletionForce", "it only tells ROS to skip the recycle bin");
    props.approximate("ProductType", "the result is plain Redis, without the commands that Tair adds");
    for (name, idle) in [
        ("ShardCount", "1"),
        ("VpcPasswordFree", "false"),
        ("SSLEnabled", "Disable"),
        ("DeletionProtection", "false"),
    ] {
        lifter.idle_if(props, name, &[idle]);
    }
    let nodes = props.take_or("NodeType", "MASTER_SLAVE");
    let is_single = lifter.is_among(nodes, &["STAND_ALONE", "single"], &["MASTER_SLAVE", "double"]);
    let standby = Standby {
        exists: lifter.fold(is_single.not()),
        zone: lifter.text(props, "SecondaryZoneId").map(|zone| zones::read(lifter, Some(zone))),
        is_apart: None,
    };
    let cache = Cache {
        labels: labels(lifter, props, "InstanceName"),
        version: lifter.choice(Some(props.take_or("EngineVersion", "5.0")), &Version::parse),
        size: lifter.choice(props.take("InstanceClass"), &alibaba_cache_size),
        placement: read_placement(lifter, props, ["ZoneId", "VpcId", "VSwitchId"]),
        standby,
        password: lifter.text(props, "Password"),
        eviction: lifter.text(props, "EvictionPolicy"),
        admission: whitelist::admission(lifter, None, props.take("SecurityGroupId")),
        billing,
    };
    add_service(
        lifter,
        Service::Cache(cache.into()),
        &[
            ("Ref", Attribute::Id, First),
            ("InstanceId", Attribute::Id, First),
            ("InstanceName", Attribute::Name, First),
            ("ConnectionDomain", Attribute::Hostname, First),
            ("VpcPrivateConnectionString", Attribute::Hostname, First),
            ("PrivateIp", Attribute::PrivateIp, First),
            ("Port", Attribute::Port, First),
            ("VpcPrivateConnectionPort", Attribute::Port, First),
            ("VpcId", Attribute::Network, First),
        ],
    );
}

fn list(lifter: &mut Lifter, props: &mut Props) {
    let visibility = lifter.text(props, "SecurityIpGroupAttribute").unwrap_or(Expr::literal("", props.span));
    if visibility.as_str() != Some("") {
        lifter.report(Code::Cosmetic, visibility.span, "this only hides the list in the console");
    }
    let echoes = vec![("SecurityIpGroupAttribute", visibility)];
    whitelist::setting(lifter, props, ["InstanceId", "SecurityIps", "SecurityIpGroupName"], echoes);
}

fn account(lifter: &mut Lifter, props: &mut Props) {
    lifter.idle_if(props, "AccountType", &["Normal"]);
    let privilege = props.take_or("AccountPrivilege", "RoleReadWrite");
    let account = CacheAccount {
        cache: lifter.link(props, "InstanceId"),
        name: lifter.needed(props, "AccountName"),
        password: lifter.text(props, "AccountPassword"),
        description: lifter.text(props, "AccountDescription"),
        can_write: lifter.is_among(privilege, &["RoleReadWrite"], &["RoleReadOnly"]),
    };
    add_service(
        lifter,
        Service::CacheAccount(account.into()),
        &[
            ("Ref", Attribute::Name, First),
            ("AccountName", Attribute::Name, First),
            ("InstanceId", Attribute::Id, First),
        ],
    );
}
