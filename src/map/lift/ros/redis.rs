//! Redis and Tair, their whitelists and their accounts.

use super::{labels, order, prepaid_order, whitelist};
use crate::ir::Expr;
use crate::map::engine::props::Props;
use crate::map::lift::classes::alibaba_cache_size;
use crate::map::lift::{Lifter, Lifts};
use crate::map::model::Cardinality::First;
use crate::map::model::data::{Cache, CacheAccount, Service, Standby, Version};
use crate::map::model::{Attribute, Billing};
use crate::report::Code;

pub const LIFTS: Lifts = &[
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

fn cache(lifter: &mut Lifter<'_, '_>, props: &mut Props, billing: Billing) {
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
        zone: lifter.text(props, "SecondaryZoneId").map(|zone| lifter.zone(Some(zone))),
        is_apart: None,
    };
    let cache = Cache {
        labels: labels(lifter, props, "InstanceName"),
        version: lifter.choice(Some(props.take_or("EngineVersion", "5.0")), &Version::parse),
        size: lifter.choice(props.take("InstanceClass"), &alibaba_cache_size),
        placement: lifter.placement(props, ["ZoneId", "VpcId", "VSwitchId"]),
        standby,
        password: lifter.text(props, "Password"),
        eviction: lifter.text(props, "EvictionPolicy"),
        admission: whitelist::admission(lifter, None, props.take("SecurityGroupId")),
        billing,
    };
    lifter.add_service(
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

fn list(lifter: &mut Lifter<'_, '_>, props: &mut Props) {
    let visibility = lifter.text(props, "SecurityIpGroupAttribute").unwrap_or(Expr::literal("", props.span));
    if visibility.as_str() != Some("") {
        lifter.report(Code::Cosmetic, visibility.span, "this only hides the list in the console");
    }
    let echoes = vec![("SecurityIpGroupAttribute", visibility)];
    whitelist::setting(lifter, props, ["InstanceId", "SecurityIps", "SecurityIpGroupName"], echoes);
}

fn account(lifter: &mut Lifter<'_, '_>, props: &mut Props) {
    lifter.idle_if(props, "AccountType", &["Normal"]);
    let privilege = props.take_or("AccountPrivilege", "RoleReadWrite");
    let account = CacheAccount {
        cache: lifter.link(props, "InstanceId"),
        name: lifter.needed(props, "AccountName"),
        password: lifter.text(props, "AccountPassword"),
        description: lifter.text(props, "AccountDescription"),
        can_write: lifter.is_among(privilege, &["RoleReadWrite"], &["RoleReadOnly"]),
    };
    lifter.add_service(
        Service::CacheAccount(account.into()),
        &[
            ("Ref", Attribute::Name, First),
            ("AccountName", Attribute::Name, First),
            ("InstanceId", Attribute::Id, First),
        ],
    );
}
