//! Redis and Memcache, and Tair, which is a type of its own in the provider.

use std::sync::Arc;

use super::billing::{is_paid_at_once, period_in_months};
use crate::catalog::Rule;
use crate::map::direct::children::{Child, extend, merge_children};
use crate::map::direct::prelude::*;

pub const FUNCTIONS: Functions = &[
    ("ros-redis-instance", Custom(instance)),
    ("ros-redis-prepaid-instance", Custom(prepaid_instance)),
    ("ros-redis-connection", Custom(connection)),
];

const TAIR: &str = "alicloud_redis_tair_instance";

/// What Tair calls the arguments and attributes of Redis, where that differs.
const TAIR_NAMES: Names = &[
    ("db_instance_name", "tair_instance_name"),
    ("ssl_enable", "ssl_enabled"),
    ("private_connection_port", "port"),
];

fn connection(mut draft: Draft, cx: &mut Mapper<'_>) {
    let why = "the provider makes only public endpoints";
    match take_supported(&mut draft.props, "ConnectionType", &["Public"], why, cx) {
        true => _ = draft.filled(cx).emit(cx),
        false => draft.abandon(why, cx),
    }
}

fn prepaid_instance(mut draft: Draft, cx: &mut Mapper<'_>) {
    if is_paid_at_once(&mut draft, cx) {
        instance(draft, cx);
    }
}

fn instance(draft: Draft, cx: &mut Mapper<'_>) {
    let mut draft = draft.filled(cx);
    period_in_months(&mut draft, cx);
    let whitelists = take_whitelists(&mut draft, cx);
    let Draft { props, resource, .. } = &mut draft;
    let span = props.span;

    let policy = props.text("EvictionPolicy");
    let config = |policy: Expr| {
        Expr::record([("maxmemory-policy", policy.clone())], span).only_if(policy.is_not_null())
    };
    resource.set("config", policy.map(config));
    let renewal = props.number("AutoRenewDuration");
    resource.set("auto_renew", renewal.clone().map(|months| months.is_not_null()));
    resource.set("auto_renew_period", renewal);

    let mut connections = props.nested("Connections", &cx.env);
    let mut private = connections.nested("VpcPrivateConnection", &cx.env);
    resource.set("private_connection_prefix", private.take("ConnectionString"));
    resource.set("private_connection_port", private.take("ConnectionPort"));
    connections.lost("DirectConnection", "the provider has no direct endpoint");
    connections.lost("ClassicInnerConnection", "the provider has no endpoint in the classic network");

    let product = props.text("ProductType");
    match product.filter(|product| is_tair(product, cx)) {
        Some(product) => {
            become_tair(&mut draft, product, cx);
            rename_attributes(Arc::make_mut(&mut draft.rule), cx);
        }
        None => {
            props.inert("VpcId", "the vSwitch decides the network");
            props.lost("TairConfig", "the instance is not Tair");
        }
    }

    let (id, instance) = (draft.id, draft.emit(cx));
    for (whitelist, attributes) in whitelists {
        attributes.into_iter().for_each(|(attribute, value)| cx.publish(whitelist.id, attribute, value));
    }

    let mut public = connections.nested("PublicConnection", &cx.env);
    let is_public = public.presence(&cx.env);
    let emitted = (is_public.as_bool() != Some(false)).then(|| {
        let mut address = part(id, "alicloud_kvstore_connection", "public", cx);
        address.require(is_public);
        address.set("instance_id", instance.attribute("id"));
        address.set("connection_string_prefix", public.take("ConnectionString"));
        address.set("port", public.take("ConnectionPort"));
        cx.emit(address)
    });
    let names = &[("PublicConnectionString", "connection_string"), ("PublicConnectionPort", "port")];
    publish_or_null(id, emitted, names, cx);
}

type Attributes = [(&'static str, Expr); 3];

/// The provider keeps one group of addresses. It gets them all, so the same clients are admitted.
fn take_whitelists(draft: &mut Draft, cx: &mut Mapper<'_>) -> Vec<(Child, Attributes)> {
    let mut whitelists = merge_children(draft, "ALIYUN::REDIS::Whitelist", cx);
    whitelists.extend(merge_children(draft, "ALIYUN::Memcache::Whitelist", cx));
    let is_alone = whitelists.len() == 1;
    let take = |whitelist: &mut Child| {
        let span = whitelist.props.span;
        ["SecurityIps", "SecurityIpGroupName", "SecurityIpGroupAttribute"]
            .map(|property| whitelist.props.text(property).unwrap_or(Expr::null(span)))
    };
    let given: Vec<_> = whitelists.iter_mut().map(take).collect();
    let lists = whitelists.iter().zip(&given).filter(|(_, [addresses, ..])| !addresses.is_nothing());
    let lists =
        lists.map(|(whitelist, [addresses, ..])| (whitelist, addresses.clone().with_value(Op::Split, ",")));
    extend(&mut draft.resource, "security_ips", lists.collect());

    let name_group = |(whitelist, [addresses, name, attribute]): (Child, [Expr; 3])| {
        let span = whitelist.props.span;
        if is_alone {
            for (argument, value) in
                [("security_ip_group_name", &name), ("security_ip_group_attribute", &attribute)]
            {
                let value =
                    (!value.is_nothing()).then(|| whitelist.or_else(value.clone(), Expr::absent(span)));
                draft.resource.set(argument, value);
            }
        } else {
            let message = "the provider keeps one group of addresses, so these join the default group";
            cx.diagnostics.add(Code::ApproximateValue, span, message);
        }
        let attributes = [
            ("SecurityIps", addresses),
            ("SecurityIpGroupName", name.or_value("default")),
            ("SecurityIpGroupAttribute", attribute.or_value("")),
        ];
        (whitelist, attributes)
    };
    whitelists.into_iter().zip(given).map(name_group).collect()
}

/// Whether `ProductType` selects Tair. For the other editions it has no effect, as the instance class
/// decides.
fn is_tair(product: &Expr, cx: &mut Mapper<'_>) -> bool {
    let names_tair = |product: &Value| product.as_str().is_some_and(|name| name.starts_with("Tair"));
    let choices = cx.env.possible_values(product);
    let by_default = cx.env.eval_with_defaults(product).or_else(|| choices.as_ref()?.first().cloned());
    let is_tair = by_default.as_ref().is_some_and(names_tair);
    if !choices.is_some_and(|all| all.iter().all(|one| names_tair(one) == is_tair)) {
        let edition = if is_tair { "Tair" } else { "Redis" };
        let message =
            format!("Redis and Tair are two types in the provider, so `ProductType` stays with {edition}");
        cx.diagnostics.add(Code::FixedParameter, product.span, message);
    } else if !is_tair {
        let message = "`ProductType` has no effect: the instance class decides the edition";
        cx.diagnostics.add(Code::NoEffect, product.span, message);
    }
    is_tair
}

fn tair_name(name: &str) -> &str {
    TAIR_NAMES.iter().find(|(redis, _)| *redis == name).map_or(name, |(_, tair)| tair)
}

/// Makes the rule publish Tair's attributes, as far as Tair has them.
fn rename_attributes(rule: &mut Rule, cx: &Mapper<'_>) {
    rule.attributes.retain(|_, target| {
        *target = tair_name(target).to_owned();
        cx.target.schema(TAIR).is_some_and(|schema| schema.properties.contains_key(target))
    });
}

fn become_tair(Draft { props, resource, .. }: &mut Draft, product: Expr, cx: &mut Mapper<'_>) {
    resource.type_name = TAIR.into();
    let schema = cx.target.schema(TAIR);
    for (name, value) in std::mem::take(&mut resource.properties) {
        let value = match name.as_str() {
            "security_ips" => value.map_present(|addresses| addresses.with_value(Op::Join, ",")),
            "payment_type" => value.equals("PrePaid").choose_value("Subscription", "PayAsYouGo"),
            _ => value,
        };
        if schema.is_some_and(|schema| schema.properties.contains_key(tair_name(&name))) {
            resource.set(tair_name(&name), value);
        } else {
            let message = format!("this is not carried over: `{TAIR}` has no `{name}`");
            cx.diagnostics.add(Code::UnmappedProperty, value.span, message);
        }
    }
    if !resource.has("payment_type") {
        resource.set_value("payment_type", "PayAsYouGo");
    }
    let product = product.apply(Op::Lower);
    let has_disk = cx.env.simplify(product.clone().equals("tair_essd"));
    resource.set("instance_type", product);
    resource.set("vpc_id", props.take("VpcId"));
    let mut config = props.nested("TairConfig", &cx.env);
    let shards = config.take("ShardCount").into_iter().chain(resource.get("shard_count"));
    resource.set("shard_count", shards.reduce(|of_tair, general| rows::prefer(of_tair, general, cx)));
    // The service forgets the disk of any other type, and the provider would then replace the
    // instance on every run.
    if fails(&has_disk, cx) {
        config.all_inert(&["Storage", "StorageType"], "only `Tair_essd` has a disk");
    }
    resource.set("storage_size_gb", config.take("Storage").map(|size| size.only_if(has_disk.clone())));
    let level = |disk: Expr| replace(disk.apply(Op::Upper), "ESSD_", "");
    let level = config.text("StorageType").map(|disk| disk.map_present(level).only_if(has_disk));
    resource.set("storage_performance_level", level);
}
