//! CDN domains, with the nodes that each change some settings of one.

use crate::map::direct::children::{can_merge, children_of, merge_children};
use crate::map::direct::prelude::*;

pub const FUNCTIONS: Functions = &[("aos-cdn-domain", Emit(domain))];

const REFERER: &str = "HuaweiCloud.CDN.Referer";

fn domain(mut draft: Draft, cx: &mut Mapper<'_>) {
    if !children_of(draft.id, REFERER, cx).into_iter().all(|child| can_merge(draft.id, child, cx)) {
        return draft
            .abandon("it would be more open without its referer list, which cannot become part of it", cx);
    }
    let span = draft.resource.span;
    let host = setting(&mut draft, "HuaweiCloud.CDN.Host", None, |props, cx| origin_host(props, cx), cx);
    let sources = origins(&mut draft.props, &host, cx);
    let sources =
        setting(&mut draft, "HuaweiCloud.CDN.Source", sources, |props, cx| origins(props, &host, cx), cx);
    draft.resource.set("sources", sources);
    let cache = setting(&mut draft, "HuaweiCloud.CDN.Cache", None, cache, cx);
    draft.resource.set("cache_settings", cache);

    let mut configs = vec![("referer", setting(&mut draft, REFERER, None, referer, cx))];
    let mut secure = [("https_settings", None), ("origin_protocol", None), ("force_redirect", None)];
    for mut child in merge_children(&mut draft, "HuaweiCloud.CDN.Https", cx) {
        for ((_, earlier), value) in secure.iter_mut().zip(https(&mut child.props)) {
            *earlier = Some(child.or_else(value, earlier.take().unwrap_or(Expr::absent(span))));
        }
    }
    configs.extend(secure);
    if configs.iter().any(|(_, value)| value.is_some()) {
        draft.resource.set("configs", record_of(configs, span));
    }
    draft.emit(cx);
}

/// What `read` makes of the last child of a type that exists, or else `own`.
fn setting(
    domain: &mut Draft,
    type_name: &str,
    own: Option<Expr>,
    read: impl Fn(&mut Props, &mut Mapper<'_>) -> Option<Expr>,
    cx: &mut Mapper<'_>,
) -> Option<Expr> {
    merge_children(domain, type_name, cx).into_iter().fold(own, |earlier, mut child| {
        let absent = || Expr::absent(child.props.span);
        let (earlier, none) = (earlier.unwrap_or_else(absent), absent());
        let value = read(&mut child.props, cx).unwrap_or(none);
        Some(child.or_else(value, earlier))
    })
}

fn translated(value: Option<Expr>, table: &str, cx: &mut Mapper<'_>) -> Option<Expr> {
    Some(cx.translate(value?, table, cx.table(table)?))
}

/// Absent where it is the accelerated domain, which is the provider's default.
fn origin_host(props: &mut Props, cx: &Mapper<'_>) -> Option<Expr> {
    if props.lacks("customizeDomain") {
        props.inert("originHostType", "without `customizeDomain`, the host is the accelerated domain");
        return None;
    }
    let is_custom = props.text("originHostType")?.equals("customize");
    if fails(&is_custom, cx) {
        props.inert("customizeDomain", "`originHostType` is not customize");
    }
    Some(props.text("customizeDomain")?.only_if(is_custom))
}

fn origins(props: &mut Props, host: &Option<Expr>, cx: &mut Mapper<'_>) -> Option<Expr> {
    let origin = |mut item: Item| {
        let members = [
            ("origin", item.props.take("ipOrDomain")),
            ("origin_type", item.props.take("originType")),
            ("active", item.props.text("activeStandby").map(|role| role.equals("slave").choose_value(0, 1))),
            ("retrieval_host", host.clone()),
        ];
        item.as_list(record_of(members, item.props.span))
    };
    appended(props.items("sources", &cx.env).into_iter().map(origin))
}

fn cache(props: &mut Props, cx: &mut Mapper<'_>) -> Option<Expr> {
    let items = props.items("rules", &cx.env);
    if items.is_empty() {
        lost_unless(
            props,
            "ignoreUrlParameter",
            false,
            "the provider sets it on each rule, and there is none",
            cx,
        );
        return None;
    }
    let ignores = props.flag("ignoreUrlParameter").inspect(|flag| {
        let message =
            "true is read as ignoring the parameters, by the name; Huawei's English page says the opposite";
        cx.diagnostics.add(Code::Unconfirmed, flag.span, message);
    });
    let parameters = ignores.map(|flag| flag.or_value(false).choose_value("ignore_url_params", "full_url"));
    let rule = |mut item: Item| {
        let members = [
            ("rule_type", translated(item.props.take_or_default("ruleType"), "cache_rule_types", cx)),
            ("content", item.props.take("content")),
            ("ttl", item.props.take("ttl")),
            ("ttl_type", translated(item.props.take("ttlType"), "cache_time_units", cx)),
            ("priority", item.props.take_or_default("priority")),
            ("url_parameter_type", parameters.clone()),
        ];
        item.as_list(record_of(members, item.props.span))
    };
    Some(record_of([("rules", appended(items.into_iter().map(rule)))], props.span))
}

fn referer(props: &mut Props, cx: &mut Mapper<'_>) -> Option<Expr> {
    let members = [
        ("type", translated(props.take("refererType"), "referer_types", cx)),
        ("value", props.text("refererList").map(|list| replace(list, ";", ","))),
        ("include_empty", props.take("includeEmpty")),
    ];
    Some(record_of(members, props.span))
}

/// The certificate, the protocol to the origin, and the redirect.
fn https(props: &mut Props) -> [Expr; 3] {
    let span = props.span;
    let status = props.take_or("httpsStatus", 0).apply(Op::ToNumber);
    let is_on = status.clone().differs_from(0);
    let names = [
        ("certName", "certificate_name"),
        ("certificate", "certificate_body"),
        ("privateKey", "private_key"),
        ("http2", "http2_enabled"),
    ];
    let settings = [("https_enabled".to_owned(), is_on.clone())].into_iter().chain(renamed(props, &names));
    let redirects =
        props.flag("forceRedirectHttps").map_or(status.constant(false), |flag| flag.or_value(false));
    let redirect =
        Expr::record([("enabled", status.constant(true)), ("type", status.constant("https"))], span);
    [
        Expr::record(settings, span),
        status.equals(1).choose_value("follow", "http"),
        redirect.only_if(is_on.and(redirects)),
    ]
}
