//! Reads CDN domains from the huaweicloud and baiducloud providers.

use super::{Domain, Origin};
use crate::ir::Expr;
use crate::map::engine::props::Props;
use crate::map::model::Attribute::{Hostname, Name};
use crate::map::model::Cardinality::First;
use crate::map::model::{Each, Lifter, Readers};
use crate::report::Code;

pub const HUAWEI: Readers = &[("huaweicloud_cdn_domain", huawei)];
pub const BAIDU: Readers = &[("baiducloud_cdn_domain", baidu)];

/// The blocks of `configs` that refuse some clients.
const RESTRICTIONS: [&str; 9] = [
    "access_area_filter",
    "client_cert",
    "ip_filter",
    "ip_frequency_limit",
    "referer",
    "remote_auth",
    "request_limit_rules",
    "url_signing",
    "user_agent_filter",
];

fn huawei(lifter: &mut Lifter, props: &mut Props) {
    let mut settings = props.block("configs", &lifter.cx.env);
    if let Some(name) = RESTRICTIONS.into_iter().find(|name| !settings.lacks(name)) {
        settings.discard();
        return lifter.drop_resource(
            props,
            Code::Closed,
            &format!("it would be more open without its `{name}`"),
        );
    }
    let uses_tls =
        lifter.is_among(settings.take_or("origin_protocol", "http"), &["https"], &["http", "follow"]);
    let origins = lifter.records(props, "sources", |lifter, props| {
        let kind = lifter.required_text(props, "origin_type");
        Origin {
            address: lifter.required_text(props, "origin"),
            is_ip: lifter.fold(kind.clone().equals("ipaddr")),
            is_bucket: lifter.fold(kind.equals("obs_bucket")),
            is_standby: lifter.fold(props.take_or("active", 1).equals(0)),
            port: lifter.fold(
                uses_tls.clone().choose(props.take_or("https_port", 443), props.take_or("http_port", 80)),
            ),
        }
    });
    let (area, content) = (props.take_or("service_area", "mainland_china"), props.take_or("type", "web"));
    let areas = ["outside_mainland_china", "mainland_china"]
        .map(|other| lifter.fold(area.clone().differs_from(other)));
    let content = lifter.fold(content.clone().equals("wholeSite").choose(content.constant("web"), content));
    domain(lifter, props, "name", content, areas, origins);
}

fn baidu(lifter: &mut Lifter, props: &mut Props) {
    let origins = lifter.records(props, "origin", |lifter, props| {
        let (kind, uses_tls) =
            (props.take_or("type", "DOMAIN"), props.take_or("upstream_protocol", "http").equals("https"));
        Origin {
            address: lifter.required_text(props, "addr"),
            is_ip: lifter.fold(kind.clone().equals("IP")),
            is_bucket: lifter.fold(kind.equals("BUCKET")),
            is_standby: lifter.switch(props, "backup", false),
            port: lifter
                .fold(uses_tls.choose(props.take_or("https_port", 443), props.take_or("http_port", 80))),
        }
    });
    let form = props.take_or("form", "default");
    let content = form
        .clone()
        .equals("media")
        .choose(form.constant("video"), form.clone().equals("download").choose_value("download", "web"));
    domain(
        lifter,
        props,
        "domain",
        lifter.fold(content),
        [form.constant(true), form.constant(false)],
        origins,
    );
}

fn domain(
    lifter: &mut Lifter,
    props: &mut Props,
    name: &str,
    content: Expr,
    areas: [Expr; 2],
    origins: Vec<Each<Origin>>,
) {
    let name = lifter.required_text(props, name);
    let domain = Domain {
        name,
        tags: props.take("tags"),
        content,
        areas,
        origins,
        reads_private_bucket: None,
        cache_rules: Vec::new(),
    };
    lifter.add(domain, &[("id", Name, First), ("cname", Hostname, First)]);
}
