//! Reads Redis from the huaweicloud and baiducloud providers.

use super::{Account, Cache, CacheSize};
use crate::ir::{Expr, Op};
use crate::map::clouds::providers::lost_if;
use crate::map::clouds::providers::{baidu_billing, fixed_word, huawei_billing, labels};
use crate::map::engine::props::Props;
use crate::map::model::Attribute::{Hostname, Id, Port, PrivateIp};
use crate::map::model::Cardinality::First;
use crate::map::model::Export;
use crate::map::model::{Each, Labels, Lifter, Link, Readers};
use crate::map::services::access_list::AccessList;
use crate::map::services::access_list::listed_clients;
use crate::map::services::firewall::Peer;
use crate::map::services::managed::{Placement, Standby, Version, zone_in};
use crate::report::Code;
use crate::route::Cloud;

pub const HUAWEI: Readers = &[("huaweicloud_dcs_instance", huawei), ("huaweicloud_dcs_account", account)];
pub const BAIDU: Readers = &[("baiducloud_scs", baidu)];

const CACHE: &[Export] = &[
    ("id", Id, First),
    ("instance_id", Id, First),
    ("domain", Hostname, First),
    ("domain_name", Hostname, First),
    ("ip", PrivateIp, First),
    ("private_ip", PrivateIp, First),
    ("v_net_ip", PrivateIp, First),
    ("port", Port, First),
];

fn is_redis(lifter: &mut Lifter, props: &mut Props) -> bool {
    let is_redis =
        fixed_word(lifter, props, "engine").is_none_or(|engine| engine.eq_ignore_ascii_case("redis"));
    match is_redis {
        true => lifter.no_effect_if(props, "port", &["6379"]),
        false => lifter.drop_resource(props, Code::UnmappedType, "only Redis is carried over"),
    }
    is_redis
}

fn huawei(lifter: &mut Lifter, props: &mut Props) {
    if !is_redis(lifter, props) {
        return;
    }
    for name in ["maintain_begin", "maintain_end"] {
        props.approximate(name, "the new cloud picks the time of maintenance");
    }
    let zones = props.list("availability_zones");
    let exists = has_standby(lifter, props);
    let is_apart = zones.as_ref().is_some_and(|zones| {
        lifter.cx.env.eval_with_defaults(&zones.clone().apply(Op::Length)) != Some(1.into())
    });
    let zone = (exists.as_bool() == Some(true) && is_apart).then(|| zone_in(lifter, zones.as_ref(), 1));
    let cache = Cache {
        labels: labels(lifter, props),
        version: lifter.choice(Some(props.take_or("engine_version", "5.0")), &Version::parse),
        size: lifter.choice(props.text("capacity"), &CacheSize::parse),
        placement: Placement {
            zone: zone_in(lifter, zones.as_ref(), 0),
            ..Placement::read(lifter, props, ["", "vpc_id", "subnet_id"])
        },
        standby: Standby { exists, zone, is_apart: None },
        password: lifter.text(props, "password"),
        eviction: None,
        access: access(lifter, props),
        billing: huawei_billing(lifter, props),
    };
    lifter.add(cache, CACHE);
}

/// The flavor has the mode in its name, and a look-up gives just that.
fn has_standby(lifter: &mut Lifter, props: &mut Props) -> Expr {
    let flavor = props.take("flavor").unwrap_or(Expr::null(props.span));
    let name = lifter.cx.env.eval_with_defaults(&flavor).and_then(|name| name.to_text()).unwrap_or_default();
    let mode =
        name.split('.').find(|word| ["single", "ha", "cluster", "proxy", "ha_rw_split"].contains(word));
    let (code, message) = match mode {
        Some("single" | "ha") => {
            (Code::ApproximateValue, "of the flavor, only whether it has a standby is kept")
        }
        Some(_) => {
            (Code::UnmappedProperty, "the result is one node with a standby, and has no shards or readers")
        }
        None => (Code::Chosen, "the flavor does not tell whether there is a standby, so the result has one"),
    };
    lifter.report(code, flavor.span, message);
    flavor.constant(mode != Some("single"))
}

/// Without a security group and a whitelist, everything in the network may connect.
fn access(lifter: &mut Lifter, props: &mut Props) -> AccessList {
    let firewall = lifter.link(props, "security_group_id");
    let is_on = lifter.switch(props, "whitelist_enable", true);
    let lists = lifter.records(props, "whitelists", |_, props| {
        props.inert("group_name", "all whitelists of a service become one");
        props.list("ip_address").unwrap_or(Expr::list([], props.span))
    });
    let is_open = lifter.fold(Each::any(&lists, props.span).and(is_on).not());
    let listed = Each::joined(lists).map(|lists| lifter.fold(lists.apply(Op::Flatten)));
    let mut clients = listed_clients(lifter, listed);
    if firewall.is_some() && clients.is_empty() {
        return AccessList { lists: Vec::new(), firewall };
    }
    firewall.iter().for_each(|group| {
        lifter.report(Code::NoEffect, group.0.span, "an instance has whitelists or a group, not both")
    });
    clients.extend(
        (is_open.as_bool() != Some(false)).then(|| Each::one(Peer::everyone(props.span)).only_if(is_open)),
    );
    AccessList::of(clients)
}

fn account(lifter: &mut Lifter, props: &mut Props) {
    let account = Account {
        cache: lifter.link(props, "instance_id"),
        name: lifter.required_text(props, "account_name"),
        password: lifter.text(props, "account_password"),
        description: lifter.text(props, "description"),
        can_write: lifter.is_among(props.take_or("account_role", "read"), &["write"], &["read"]),
    };
    lifter.add(account, &[]);
}

fn baidu(lifter: &mut Lifter, props: &mut Props) {
    if !is_redis(lifter, props) {
        return;
    }
    let nodes = Cloud::Baidu.values("cache_nodes");
    let size = |name: &str| CacheSize::parse(nodes?.iter().find(|(_, node)| node.as_str() == Some(name))?.0);
    let exists = lifter.fold(props.take_or("replication_num", 2).differs_from(1));
    let groups = props.list("security_groups");
    match &groups {
        Some(all) => {
            let has_more = all.constant(1).with(Op::Less, [all.clone().or_empty_list().apply(Op::Length)]);
            lost_if(lifter, has_more, "only the clients of the first group are admitted");
        }
        None => lifter.report(
            Code::Closed,
            props.span,
            "the cache names no security group, so the result admits no client",
        ),
    }
    let firewall = groups.map(|groups| Link(lifter.fold(groups.get(0))));
    let cache = Cache {
        labels: Labels { name: lifter.text(props, "instance_name"), ..labels(lifter, props) },
        version: lifter.choice(Some(props.take_or("engine_version", "3.2")), &Version::parse),
        size: lifter.choice(props.text("node_type"), &size),
        placement: Placement::of_baidu(lifter, props),
        standby: Standby { exists, zone: None, is_apart: None },
        password: lifter.text(props, "client_auth"),
        eviction: None,
        access: AccessList { lists: Vec::new(), firewall },
        billing: baidu_billing(lifter, props),
    };
    lifter.add(cache, CACHE);
}
