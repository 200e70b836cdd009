//! Redis and Tair on Alibaba Cloud.

use super::write::{Writer, take_class, take_version};
use super::{Account, Cache, CacheSize};
use crate::ir::{Expr, Op};
use crate::map::clouds::alibaba::zone_at;
use crate::map::clouds::alibaba::{Alibaba, PASSWORD, labels, order, prepaid_order};
use crate::map::clouds::billing::{self, Billing};
use crate::map::clouds::draft::{Draft, is_ros};
use crate::map::clouds::passwords::limited_password;
use crate::map::clouds::zones;
use crate::map::engine::props::Props;
use crate::map::model::Attribute::{Hostname, Id, Name, Network, Port, PrivateIp};
use crate::map::model::Cardinality::First;
use crate::map::model::lower::values::word;
use crate::map::model::{Attributes, Lifter, LowerContext, Readers, Spelling, find};
use crate::map::services::access_list::alibaba::{read_access_list, read_whitelist};
use crate::map::services::managed::alibaba::set_placement;
use crate::map::services::managed::{Placement, Standby, Version};
use crate::report::Code;
use crate::route::Cloud;

pub const ROS: Readers = &[
    ("ALIYUN::REDIS::Instance", |lifter, props| {
        let charge = props.take_or("ChargeType", "PostPaid");
        let billing = order(lifter, props, charge, "PeriodUnit");
        cache(lifter, props, billing);
    }),
    ("ALIYUN::REDIS::PrepayInstance", |lifter, props| {
        let billing = prepaid_order(lifter, props, "PeriodUnit");
        cache(lifter, props, billing);
    }),
    ("ALIYUN::REDIS::Whitelist", whitelist),
    ("ALIYUN::REDIS::Account", account),
];

fn cache(lifter: &mut Lifter, props: &mut Props, billing: Billing) {
    props.inert("DeletionForce", "it only tells ROS to skip the recycle bin");
    props.approximate("ProductType", "the result is plain Redis, without the commands that Tair adds");
    for (name, usual) in [("ShardCount", "1"), ("VpcPasswordFree", "false"), ("SSLEnabled", "Disable")] {
        lifter.no_effect_if(props, name, &[usual]);
    }
    let nodes = props.take_or("NodeType", "MASTER_SLAVE");
    let is_single = lifter.is_among(nodes, &["STAND_ALONE", "single"], &["MASTER_SLAVE", "double"]);
    let standby = Standby::read(lifter, props, lifter.fold(is_single.not()), "SecondaryZoneId");
    let cache = Cache {
        labels: labels(lifter, props, "InstanceName"),
        version: lifter.choice(Some(props.take_or("EngineVersion", "5.0")), &Version::parse),
        size: lifter.choice(props.take("InstanceClass"), &parse_class),
        placement: Placement::read(lifter, props, ["ZoneId", "VpcId", "VSwitchId"]),
        standby,
        password: lifter.text(props, "Password"),
        eviction: lifter.text(props, "EvictionPolicy"),
        access: read_access_list(lifter, None, props.take("SecurityGroupId")),
        billing,
    };
    lifter.add(
        cache,
        &[
            ("Ref", Id, First),
            ("InstanceId", Id, First),
            ("InstanceName", Name, First),
            ("ConnectionDomain", Hostname, First),
            ("VpcPrivateConnectionString", Hostname, First),
            ("PrivateIp", PrivateIp, First),
            ("Port", Port, First),
            ("VpcPrivateConnectionPort", Port, First),
            ("VpcId", Network, First),
        ],
    );
}

fn whitelist(lifter: &mut Lifter, props: &mut Props) {
    let visibility = lifter.text(props, "SecurityIpGroupAttribute").unwrap_or(Expr::literal("", props.span));
    if visibility.as_str() != Some("") {
        lifter.report(Code::Cosmetic, visibility.span, "this only hides the list in the console");
    }
    let pass_through = vec![("SecurityIpGroupAttribute", visibility)];
    read_whitelist::<Cache>(
        lifter,
        props,
        ["InstanceId", "SecurityIps", "SecurityIpGroupName"],
        pass_through,
    );
}

fn account(lifter: &mut Lifter, props: &mut Props) {
    lifter.no_effect_if(props, "AccountType", &["Normal"]);
    let privilege = props.take_or("AccountPrivilege", "RoleReadWrite");
    let account = Account {
        cache: lifter.link(props, "InstanceId"),
        name: lifter.required_text(props, "AccountName"),
        password: lifter.text(props, "AccountPassword"),
        description: lifter.text(props, "AccountDescription"),
        can_write: lifter.is_among(privilege, &["RoleReadWrite"], &["RoleReadOnly"]),
    };
    lifter.add(account, &[("Ref", Name, First), ("AccountName", Name, First), ("InstanceId", Id, First)]);
}

/// Classes with several shards, or with their data on disk, have no counterpart on the other clouds.
fn parse_class(class: &str) -> Option<CacheSize> {
    let listed = Cloud::Alibaba.values("cache_sizes")?.get(class).and_then(|size| size.to_text());
    CacheSize::parse(listed.as_deref().or_else(|| class.strip_prefix("tair.rdb.")?.strip_suffix('g'))?)
}

/// The smallest class that holds `size`.
fn class_like(size: &CacheSize, _: &LowerContext) -> Option<Spelling> {
    let holds = |gibibytes: &str| gibibytes.parse().is_ok_and(|own: f64| own >= size.gibibytes());
    let mut classes = Cloud::Alibaba.values("cache_sizes")?.iter();
    let (class, _) = classes.find(|(_, own)| own.as_str().is_some_and(holds))?;
    Some(Spelling::Name(class.as_str().into()))
}

impl Writer for Alibaba {
    fn cache(&self, cache: &mut Cache, out: &mut LowerContext) -> Option<Attributes> {
        let mut draft = Draft::begin("ALIYUN::REDIS::Instance", out);
        draft.set("InstanceName", cache.labels.name.take());
        draft.set("Tags", cache.labels.tags.take());
        set_placement(&mut draft, &mut cache.placement, out);
        draft.set("EngineVersion", take_version(cache, out));
        // Every class in the table has a standby.
        if cache.standby.exists.as_bool() != Some(true) {
            let message = "the cache has a standby in the result";
            out.report(Code::ApproximateValue, cache.standby.exists.span, message);
        }
        cache.standby.omit_unused_zone(out);
        draft.set(
            "SecondaryZoneId",
            cache.standby.zone.take().map(|zone| zones::optional(zone, &zone_at, out)),
        );
        draft.set("InstanceClass", take_class(cache, &class_like, out));
        draft.set("Password", limited_password(cache.password.take(), &PASSWORD, out));
        let (eviction, ranges) = (cache.eviction.take(), cache.access.ranges(out));
        if is_ros(out) {
            draft.set("EvictionPolicy", eviction);
        } else {
            draft.set(
                "config",
                eviction.map(|policy| Expr::record([("maxmemory-policy", policy)], out.span())),
            );
            draft.set("security_ips", ranges.clone());
        }
        let groups = cache.access.member_groups(out);
        draft.set("SecurityGroupId", groups.map(|groups| groups.with_value(Op::Join, ",")));
        let billing = cache.billing.take();
        draft.set("ChargeType", word(&billing.is_prepaid, "PrePaid", "PostPaid"));
        draft.set_either(["Period", "period"], billing::term(&billing, out));
        let attributes = draft.emit_with(
            &[
                (Id, "InstanceId"),
                (Name, "InstanceName"),
                (PrivateIp, "PrivateIp"),
                (Hostname, "ConnectionDomain"),
                (Port, "Port"),
            ],
            out,
        );
        if is_ros(out) {
            let mut out = out.part("clients", out.literal(true));
            let mut list = out.begin("ALIYUN::REDIS::Whitelist");
            list.set("InstanceId", find(&attributes, Id));
            list.set("SecurityIps", ranges.with_value(Op::Join, ","));
            out.emit(list);
        }
        Some(attributes)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cache_classes_give_their_size() {
        for (class, mebibytes) in [
            ("redis.master.stand.default", Some(4096)),
            ("redis.shard.micro.ce", Some(256)),
            ("tair.rdb.2g", Some(2048)),
            ("redis.logic.sharding.2g.8db.0rodb.8proxy.default", None),
        ] {
            assert_eq!(parse_class(class).map(|size| size.mebibytes), mebibytes, "{class}");
        }
    }
}
