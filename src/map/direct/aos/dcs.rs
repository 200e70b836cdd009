//! Redis. AOS asks for a size, a mode and a security group. The provider wants an engine version and a
//! flavor too, and the versions on sale restrict access by a whitelist.

use super::names::with_name;
use crate::ir::{Constraint, Limit};
use crate::map::direct::prelude::*;
use crate::route::Cloud;

pub const FUNCTIONS: Functions = &[("aos-redis", Custom(redis))];

/// The version that AOS deployed, and the only one that applied a security group.
const FIRST_VERSION: &str = "3.0";
const MOST_RANGES_IN_A_LIST: i64 = 20;

fn redis(draft: Draft, cx: &mut Mapper<'_>) {
    let mut draft = with_name(draft, cx);
    let zones = ["availablityZone1", "availablityZone2"].map(|name| draft.props.text(name));
    if let [Some(first), second] = zones {
        let (span, second) = (first.span, second.map(|zone| zone.clone().only_if(cx.env.is_given(&zone))));
        draft.resource.set("availability_zones", Expr::list([first].into_iter().chain(second), span));
    }
    let group = draft.props.text("securityGroupId").filter(|id| cx.env.constant(id) != Some("".into()));
    let version = engine_version(&draft.resource, cx);
    let flavor = flavor(&mut draft, &version, group.is_some(), cx);
    draft.resource.set("engine_version", version);
    draft.resource.set("flavor", flavor);
    let whitelist = group.map(|group| whitelist(&group, &draft.resource, cx));
    draft.resource.set("whitelists", whitelist);
    if !draft.resource.has("password") {
        let why = "without a password the provider lets every client in";
        let password = Parameter { is_secret: true, ..input(&draft.resource, "password", "", why, cx) };
        draft.resource.set("password", cx.input(password));
    }
    draft.emit(cx);
}

/// Declares an input for `what` of the cache, and reports `why`.
fn input(cache: &Resource, what: &str, remark: &str, why: &str, cx: &mut Mapper<'_>) -> Parameter {
    let name = format!("{} {what}", cache.name).to_snake_case();
    cx.diagnostics.add(Code::NewInput, cache.span, format!("{why}, so it is the input `{name}`"));
    let description = format!("The {what} of the Redis `{}`.{remark}", cache.name);
    Parameter::input(name, Type::STRING, description, cache.span)
}

fn engine_version(cache: &Resource, cx: &mut Mapper<'_>) -> Expr {
    let oldest = Cloud::Huawei.values("cache_versions").and_then(|sold| sold.get(FIRST_VERSION));
    let why = "AOS documents no engine version (the oldest on sale is chosen)";
    let version = input(cache, "engine version", " Changing it replaces the cache.", why, cx);
    let default = oldest.map(|oldest: &Value| Expr::literal(oldest.clone(), cache.span));
    cx.input(Parameter { default, ..version })
}

/// The clients are required, since an empty whitelist admits the whole VPC.
fn whitelist(group: &Expr, cache: &Resource, cx: &mut Mapper<'_>) -> Expr {
    let (name, span) = (format!("{} clients", cache.name).to_snake_case(), group.span);
    let message = format!(
        "no Redis on sale applies a security group, so only the addresses in the input `{name}` are admitted"
    );
    cx.diagnostics.add(Code::Closed, span, message).help("list those that the group admits to port 6379");
    let description = format!(
        "The addresses or CIDR ranges that may connect to the Redis `{}`, such as [\"192.168.0.0/24\"]. \
         They take the place of its security group.",
        cache.name
    );
    let limits = [Limit::MinLength(1), Limit::MaxLength(MOST_RANGES_IN_A_LIST)];
    let clients = cx.input(Parameter {
        constraints: limits.map(|limit| Constraint { limit, span }).into(),
        ..Parameter::input(name, Type::list(Type::STRING), description, span)
    });
    Expr::record([("group_name", group.constant("clients")), ("ip_address", clients)], span)
}

fn flavor(draft: &mut Draft, version: &Expr, is_first_version: bool, cx: &mut Mapper<'_>) -> Option<Expr> {
    let mode = draft.props.take_or("instanceMode", "single").apply(Op::ToString).apply(Op::Lower);
    // A cluster of the first version is behind a proxy, so its clients know nothing of shards.
    let is_proxied = mode.clone().equals("cluster").with_value(Op::And, is_first_version);
    let mut query = look_up(draft.id, "data.huaweicloud_dcs_flavors", cx);
    query.set("engine_version", version.clone());
    query.set("cache_mode", is_proxied.choose(mode.constant("proxy"), mode));
    query.set("capacity", draft.resource.get("capacity")?);
    query.set_value("cpu_architecture", "x86_64");
    let message = "the flavor is looked up by capacity, mode and zone, on every plan";
    let help = "if the answer changes, the cache is resized; replace it by a value to prevent that";
    cx.diagnostics.add(Code::Lookup, query.span, message).help(help);
    let found = cx.emit(query);
    let cache = &draft.resource.name;
    let message = format!(
        "No Redis of the capacity and mode of `{cache}` is on sale in this region. Set `{}` to a later version.",
        format!("{cache} engine version").to_snake_case()
    );
    cx.ensure(&found, "flavors", message, |flavors| flavors.is_empty().not());

    // The provider lists what any zone sells, those with the fewest replicas first. The cache's zone goes first.
    let all = found.attribute("flavors");
    let in_zone = draft.resource.get("availability_zones").map(|zones| {
        all.clone()
            .filter_items(|flavor| flavor.index("available_zones").with(Op::Contains, [zones.index(0)]))
    });
    Some(appended(in_zone.into_iter().chain([all]))?.index(0).index("name"))
}
