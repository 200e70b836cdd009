//! APIs, and the triggers that expose a function as one.
//!
//! AOS used the shared gateway, for which the provider has no throttle and no prefix match. So all of
//! these go to a dedicated gateway, which the user names.

use super::names::own_name;
use crate::map::direct::prelude::*;
use crate::map::engine::input_limits::limit;

pub const FUNCTIONS: Functions = &[
    ("aos-api-group", Custom(group)),
    ("aos-api-throttle", Custom(|draft, cx| _ = on_gateway(draft, cx).emit(cx))),
    ("aos-api", Custom(api)),
    ("aos-api-trigger", Adjust(trigger)),
];

const RELEASE: &str = "DEFAULT_ENVIRONMENT_RELEASE_ID";

fn gateway(span: Span, cx: &mut Mapper<'_>) -> Expr {
    let description =
        "The id of an existing dedicated API gateway, which serves the APIs in place of the shared one.";
    cx.input(Parameter::input("apig_instance_id", Type::STRING, description, span))
}

fn report_gateway(span: Span, cx: &mut Mapper<'_>) {
    let message = "this moves from the shared API gateway to a dedicated one";
    let help = "buy a dedicated gateway, and give its id as the input `apig_instance_id`";
    cx.diagnostics.add(Code::ManualStep, span, message).help(help);
}

fn on_gateway(mut draft: Draft, cx: &mut Mapper<'_>) -> Draft {
    report_gateway(draft.resource.span, cx);
    draft.resource.set("instance_id", gateway(draft.resource.span, cx));
    draft.filled(cx)
}

fn group(draft: Draft, cx: &mut Mapper<'_>) {
    let id = draft.id;
    let emitted = on_gateway(draft, cx).emit(cx);
    let mut query = look_up(id, "data.huaweicloud_apig_groups", cx);
    query.set("instance_id", emitted.attribute("instance_id"));
    query.set("group_id", emitted.attribute("id"));
    let domain = cx.emit(query).attribute("groups.0.sl_domain");
    cx.publish(id, "slDomain", domain);
}

fn api(draft: Draft, cx: &mut Mapper<'_>) {
    let mut draft = on_gateway(draft, cx);
    let (id, span) = (draft.id, draft.resource.span);
    // The gateway refuses a `{name}` in a path unless it is declared.
    let declared = draft.resource.properties.get("request_path").and_then(|path| {
        for_each_variable(path, cx, |name| {
            vec![("location", name.constant("PATH")), ("required", name.constant(true)), ("name", name)]
        })
    });
    draft.resource.set("request_params", declared);
    set_backends(&mut draft, cx);
    let throttle = draft.props.take("strategyId");
    let emitted = draft.emit(cx);

    // A throttle binds only to a published API. Whether AOS publishes any other is not documented.
    let is_throttled = throttle.as_ref().map_or(Expr::literal(false, span), |id| cx.env.is_given(id));
    let mut publishing = part(id, "huaweicloud_apig_api_publishment", "", cx);
    publishing.set("instance_id", gateway(span, cx));
    publishing.set("api_id", emitted.attribute("id"));
    publishing.set_value("env_id", RELEASE);
    let Some(published) = emit_if(publishing, is_throttled.clone(), cx) else {
        let message = "whether AOS publishes an API is not documented; this one is not published";
        let help = "add a huaweicloud_apig_api_publishment to let callers reach it";
        cx.diagnostics.add(Code::ManualStep, span, message).help(help);
        return;
    };
    cx.diagnostics.add(Code::Chosen, span, "the API is published to RELEASE, which its throttle needs");
    let mut binding = part(id, "huaweicloud_apig_throttling_policy_associate", "", cx);
    binding.set("instance_id", gateway(span, cx));
    binding.set("policy_id", throttle);
    binding.set("publish_ids", Expr::list([published.attribute("publish_id")], span));
    emit_if(binding, is_throttled, cx);
}

/// A block for each `{name}` or `{name+}` in a path.
fn for_each_variable(
    path: &Expr,
    cx: &Mapper<'_>,
    members: impl Fn(Expr) -> Vec<(&'static str, Expr)>,
) -> Option<Expr> {
    let steps = path.clone().apply(Op::ToString).or_value("").with_value(Op::Split, "/");
    let names = steps
        .filter_items(|step| step.with_value(Op::Matches, r"^\{.+\}$"))
        .map_items(|step| ["{", "}", "+"].into_iter().fold(step, |text, mark| replace(text, mark, "")));
    let block = |name| Expr::record(members(name), path.span);
    Some(match cx.env.constant(&names) {
        Some(names) => {
            Expr::list(names.as_list()?.iter().map(|name| block(path.constant(name.clone()))), path.span)
        }
        None => names.map_items(block),
    })
}

type Backend = fn(&mut Props, &mut Mapper<'_>) -> Expr;

const BACKENDS: [(&str, &str, &str, Backend); 3] = [
    ("HTTP", "backendApi", "web", web),
    ("FUNCTION", "funcInfo", "func_graph", function),
    ("MOCK", "mockInfo", "mock", |mock, _| block(mock, &[("resultContent", "response")])),
];

fn set_backends(api: &mut Draft, cx: &mut Mapper<'_>) {
    let chosen = api.props.take_or("backendType", "HTTP").apply(Op::ToString);
    expect_one_of(&chosen, "backendType", &BACKENDS.map(|(kind, ..)| kind), cx);
    let mut defined = Vec::new();
    for (kind, property, argument, describe) in BACKENDS {
        let is_chosen = chosen.clone().equals(kind);
        if fails(&is_chosen, cx) {
            api.props.inert(property, &format!("`backendType` is not {kind}"));
            continue;
        }
        let mut definition = api.props.nested(property, &cx.env);
        // A mock is the one backend that works without a definition.
        let is_needed = kind == "MOCK" || holds_by_default(&is_chosen, cx);
        if !is_needed && fails(&definition.presence(&cx.env), cx) {
            continue;
        }
        defined.push(kind.into());
        let backend = describe(&mut definition, cx);
        let mut members = backend.as_fixed_map().into_iter().flatten();
        if let Some((_, path)) = members.find(|(name, _)| name.as_str() == Some("path")) {
            let passed = for_each_variable(path, cx, |name| {
                let fixed = [("type", name.constant("REQUEST")), ("location", name.constant("PATH"))];
                fixed.into_iter().chain([("name", name.clone()), ("value", name)]).collect()
            });
            api.resource.set("backend_params", passed.map(|blocks| blocks.only_if(is_chosen.clone())));
        }
        api.resource.set(argument, backend.only_if(is_chosen));
    }
    limit(&chosen, defined, cx);
}

fn web(backend: &mut Props, _: &mut Mapper<'_>) -> Expr {
    backend.inert("remark", "the provider keeps no description of a backend");
    let mut members =
        renamed(backend, &[("urlDomain", "backend_address"), ("reqUri", "path"), ("timeout", "timeout")]);
    members.push(("request_method".into(), backend.take_or("reqMethod", "GET")));
    members.push(("request_protocol".into(), backend.take_or("reqProtocol", "HTTP")));
    Expr::record(members, backend.span)
}

fn function(backend: &mut Props, _: &mut Mapper<'_>) -> Expr {
    backend.inert("remark", "the provider keeps no description of a backend");
    let names = [
        ("functionUrn", "function_urn"),
        ("invocationType", "invocation_type"),
        ("version", "version"),
        ("timeout", "timeout"),
    ];
    block(backend, &names)
}

fn trigger(draft: &mut Draft, cx: &mut Mapper<'_>) {
    let (props, span) = (&mut draft.props, draft.resource.span);
    report_gateway(span, cx);
    let name = props.text("name").unwrap_or_else(|| replace(own_name(&draft.resource), "-", "_"));
    let timeout = props.take_or("timeout", 5000).apply(Op::ToNumber);
    let mut event = renamed(props, &[("apigroup_id", "group_id"), ("sl_domain", "sl_domain")]);
    for name in ["env_name", "env_id", "protocol", "auth"] {
        event.extend(props.take_or_default(name).map(|value| (name.to_owned(), value)));
    }
    // The API that the provider's older trigger makes for a function.
    let fixed = [("backend_type", "FUNCTION"), ("match_mode", "SWA"), ("req_method", "ANY")];
    let rest = [
        ("instance_id", gateway(span, cx)),
        ("path", name.constant("/").with(Op::Concat, [name.clone()])),
        ("name", name),
        ("type", Expr::literal(1, span)),
        ("func_info", Expr::record([("timeout", timeout)], span)),
    ];
    let fixed = fixed.map(|(name, value)| (name, Expr::literal(value, span)));
    event.extend(fixed.into_iter().chain(rest).map(|(name, value)| (name.to_owned(), value)));
    draft.resource.set("event_data", Expr::record(event, span).apply(Op::JsonEncode));
}
