//! Redis. AOS asks for a size and a mode, and the provider for an engine version and a flavor too.

use heck::ToSnakeCase;

use super::names::with_name;
use crate::ir::{Expr, Op, Parameter, Resource, Type};
use crate::map::Mapper;
use crate::map::direct::parts::look_up;
use crate::map::direct::{Draft, Functions};
use crate::report::Code;

pub const FUNCTIONS: Functions = &[("aos-redis", redis)];

/// The only version that applies a security group.
const GUARDED_VERSION: &str = "3.0";
const OTHER_VERSION: &str = "5.0";

fn redis(draft: Draft, cx: &mut Mapper<'_>) {
    let mut draft = with_name(draft, cx);
    let zones = ["availablityZone1", "availablityZone2"].map(|name| draft.props.text(name));
    if let [Some(first), second] = zones {
        let (span, second) = (first.span, second.map(|zone| zone.clone().only_if(cx.env.is_given(&zone))));
        draft.resource.set("availability_zones", Expr::list([first].into_iter().chain(second), span));
    }
    let version = engine_version(&draft.resource, cx);
    let flavor = flavor(&mut draft, &version, cx);
    draft.resource.set("engine_version", version);
    draft.resource.set("flavor", flavor);
    if !draft.resource.properties.contains_key("password") {
        let why = "without a password the provider lets every client in";
        let password = Parameter { is_secret: true, ..input(&draft.resource, "password", "", why, cx) };
        draft.resource.set("password", cx.input(password));
    }
    draft.emit(cx);
}

/// Reports that `what` of the cache becomes an input, and describes that.
fn input(cache: &Resource, what: &str, remark: &str, why: &str, cx: &mut Mapper<'_>) -> Parameter {
    let name = format!("{} {what}", cache.name).to_snake_case();
    cx.diagnostics.add(Code::NewInput, cache.span, format!("{why}, so it is the input `{name}`"));
    Parameter::input(
        name,
        Type::STRING,
        format!("The {what} of the Redis `{}`.{remark}", cache.name),
        cache.span,
    )
}

fn engine_version(cache: &Resource, cx: &mut Mapper<'_>) -> Expr {
    // That version has no size under 2 GB, so AOS cannot have made a smaller cache with it.
    let is_small = |size: &Expr| cx.env.sample(&size.clone().apply(Op::ToNumber).with_value(Op::Less, 2));
    let is_guarded = cache.properties.contains_key("security_group_id")
        && cache.properties.get("capacity").and_then(is_small) != Some(true.into());
    let default = if is_guarded { GUARDED_VERSION } else { OTHER_VERSION };
    let remark = format!(" Only {GUARDED_VERSION} applies a security group; a later one needs `whitelists`.");
    let why = format!("AOS documents no engine version ({default} is chosen)");
    let version = input(cache, "engine version", &remark, &why, cx);
    cx.input(Parameter { default: Some(Expr::literal(default, cache.span)), ..version })
}

fn flavor(draft: &mut Draft, version: &Expr, cx: &mut Mapper<'_>) -> Option<Expr> {
    let mode = draft.props.take_or("instanceMode", "single").apply(Op::ToString).apply(Op::Lower);
    let is_proxied = mode.clone().equals("cluster").and(version.clone().equals(GUARDED_VERSION));
    let mut query = look_up(draft.id, "data.huaweicloud_dcs_flavors", cx);
    query.set("engine_version", version.clone());
    query.set("cache_mode", is_proxied.choose(mode.constant("proxy"), mode));
    query.set("capacity", draft.resource.properties.get("capacity")?.clone());
    query.set_value("cpu_architecture", "x86_64");
    cx.diagnostics
        .add(Code::Lookup, query.span, "the flavor is looked up by capacity and mode, on every plan")
        .help("if the answer changes, the cache is resized; replace it by a value to prevent that");
    Some(cx.emit(query).attribute("flavors.0.name"))
}
