//! CDN domains on Alibaba Cloud.

use super::write::Writer;
use super::{CacheRule, Domain, Origin, Settings};
use crate::collections::IndexMap;
use crate::ir::{Expr, Op};
use crate::map::clouds::alibaba::Alibaba;
use crate::map::clouds::draft::Draft;
use crate::map::engine::props::Item;
use crate::map::engine::props::Props;
use crate::map::model::Attribute::{Hostname, Name};
use crate::map::model::Cardinality::First;
use crate::map::model::lower::values::word;
use crate::map::model::{Attributes, Each, Lifter, Link, LowerContext, Readers};
use crate::pass::Env;
use crate::report::Code;

pub const ROS: Readers = &[("ALIYUN::CDN::Domain", domain), ("ALIYUN::CDN::DomainConfig", settings)];

/// The settings that are not carried over, and are known to refuse no client.
const HARMLESS: [&str; 8] = [
    "path_based_ttl_set",
    "gzip",
    "brotli",
    "tesla",
    "image_transform",
    "range",
    "video_seek",
    "set_resp_header",
];
const STANDBY_PRIORITY: &str = "30";

/// Takes the member `name`, which templates also write with a small first letter.
fn member(props: &mut Props, name: &str) -> Option<Expr> {
    props.take(name).or_else(|| props.take(&(name[..1].to_lowercase() + &name[1..])))
}

fn members(props: &mut Props, name: &str, env: &Env) -> Vec<Item> {
    let small = name[..1].to_lowercase() + &name[1..];
    props.items(if props.lacks(name) { &small } else { name }, env)
}

fn domain(lifter: &mut Lifter, props: &mut Props) {
    props.all_inert(&["CheckUrl", "TopLevelDomain"], "only Alibaba's review of a new domain reads it");
    props.decode("Sources", &lifter.cx.env);
    let origins = ["OriginServers", "Sources"]
        .into_iter()
        .flat_map(|name| lifter.records(props, name, origin))
        .collect();
    let scope = props.take_or("Scope", "domestic");
    let domain = Domain {
        name: lifter.required_text(props, "DomainName"),
        tags: lifter.tags(props, "Tags", ["Key", "Value"]),
        content: lifter.required_text(props, "CdnType"),
        areas: [scope.clone().differs_from("overseas"), scope.differs_from("domestic")],
        origins,
        reads_private_bucket: None,
        cache_rules: Vec::new(),
    };
    lifter.add(domain, &[("Ref", Name, First), ("DomainName", Name, First), ("Cname", Hostname, First)]);
}

fn origin(lifter: &mut Lifter, props: &mut Props) -> Origin {
    let span = props.span;
    let mut text = |name| member(props, name).unwrap_or(Expr::absent(span)).apply(Op::ToString);
    let [address, kind, priority, port, weight] =
        ["Content", "Type", "Priority", "Port", "Weight"].map(&mut text);
    if !weight.is_nothing() {
        lifter.report(Code::ApproximateValue, weight.span, "all origins of one priority get an equal share");
    }
    Origin {
        address,
        is_ip: lifter.is_among(kind.clone(), &["ipaddr"], &["domain", "oss"]),
        is_bucket: lifter.is_among(kind, &["oss"], &["domain", "ipaddr"]),
        is_standby: lifter.fold(priority.equals(STANDBY_PRIORITY)),
        port: lifter.fold(port.or_value("80").apply(Op::ToNumber)),
    }
}

fn settings(lifter: &mut Lifter, props: &mut Props) {
    let domain = Link(lifter.required_text(props, "DomainNames"));
    let mut settings =
        Settings { domain, reads_private_bucket: None, cache_rules: Vec::new(), may_restrict: false };
    for Item { mut props, when, repeat } in props.items("FunctionList", &lifter.cx.env) {
        let name =
            member(&mut props, "FunctionName").and_then(|name| lifter.cx.env.constant(&name)?.to_text());
        let mut arguments = IndexMap::default();
        for Item { mut props, .. } in members(&mut props, "FunctionArgs", &lifter.cx.env) {
            let name =
                member(&mut props, "ArgName").and_then(|name| lifter.cx.env.constant(&name)?.to_text());
            arguments.extend(name.zip(member(&mut props, "ArgValue")));
        }
        match name.as_deref().filter(|_| when.is_none() && repeat.is_none()) {
            Some("l2_oss_key") => {
                settings.reads_private_bucket =
                    arguments.get("private_oss_auth").map(|word| word.clone().equals("on"))
            }
            Some("oss_auth") => lifter.report(Code::NoEffect, props.span, "the origin names the bucket"),
            Some("filetype_based_ttl_set")
                if let Some((types, seconds)) = arguments.get("file_type").zip(arguments.get("ttl")) =>
            {
                settings.cache_rules.push(CacheRule {
                    extensions: types.clone().with_value(Op::Split, ","),
                    seconds: seconds.clone().apply(Op::ToNumber),
                    priority: arguments
                        .get("weight")
                        .map_or(types.constant(1), |weight| weight.clone().apply(Op::ToNumber)),
                });
            }
            other => {
                settings.may_restrict |= other.is_none_or(|name| !HARMLESS.contains(&name));
                lifter.report(
                    Code::UnmappedProperty,
                    props.span,
                    "this setting of a domain is not carried over",
                );
            }
        }
    }
    lifter.add(settings, &[]);
}

impl Writer for Alibaba {
    fn domain(&self, domain: &mut Domain, out: &mut LowerContext) -> Attributes {
        let mut draft = Draft::begin("ALIYUN::CDN::Domain", out);
        draft.set("DomainName", domain.name.take());
        draft.set("Tags", domain.tags.take());
        draft.set("CdnType", domain.content.take());
        let [at_home, abroad] = domain.areas.clone();
        draft.set("Scope", abroad.choose(word(&at_home, "global", "overseas"), out.literal("domestic")));
        let record = |origin: Origin| {
            let kind = origin.is_bucket.choose(out.literal("oss"), word(&origin.is_ip, "ipaddr", "domain"));
            let priority = word(&origin.is_standby, STANDBY_PRIORITY, "20");
            Expr::record(
                [("Type", kind), ("Content", origin.address), ("Priority", priority), ("Port", origin.port)],
                out.span(),
            )
        };
        draft.set("OriginServers", Each::joined(domain.origins.drain(..).map(|origin| origin.map(record))));
        draft.emit_with(&[(Name, "DomainName"), (Hostname, "Cname")], out)
    }
}
