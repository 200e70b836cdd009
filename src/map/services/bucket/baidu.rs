//! BOS buckets.

use super::write::{Writer, class_code, take_class, take_cors, take_name};
use super::{Bucket, LifeCycleRule};
use crate::ir::{Expr, Op};
use crate::map::clouds::baiducloud::Baiducloud;
use crate::map::model::lower::values::{block, word};
use crate::map::model::{Attribute, Attributes, Each, LowerContext};
use crate::map::services::managed::omit_if_off;
use crate::report::Code;

const CORS: [&str; 5] =
    ["allowed_origins", "allowed_methods", "allowed_headers", "allowed_expose_headers", "max_age_seconds"];

impl Writer for Baiducloud {
    fn bucket(&self, bucket: &mut Bucket, out: &mut LowerContext) -> Attributes {
        let is_public = bucket.is_public.take();
        if is_public.as_bool() != Some(false) {
            let message = "a public ACL is taken to let anyone read the objects, and not list them";
            out.report(Code::Unconfirmed, is_public.span, message);
        }
        let [private, readable, writable] =
            ["private", "public-read", "public-read-write"].map(|acl| is_public.constant(acl));
        omit_if_off(&mut bucket.blocks_public_access, out);
        let mut resource = out.begin("baiducloud_bos_bucket");
        let name = take_name(bucket, out);
        resource.set("bucket", name.clone());
        resource.set("acl", is_public.choose(bucket.is_writable.take().choose(writable, readable), private));
        let (class, is_zone_redundant) = (take_class(bucket, out), bucket.is_zone_redundant.take());
        resource.set("storage_class", is_zone_redundant.clone().into_iter().fold(class, across_zones));
        resource.set("enable_multi_az", is_zone_redundant.clone());
        if let Some(name) = name {
            let is_spread = is_zone_redundant.unwrap_or(out.literal(false));
            let rules = (1..).zip(bucket.life_cycle.drain(..)).map(|(number, rule)| {
                rule.map(|rule| life_cycle_rules(rule, number, &name, &is_spread, out))
            });
            resource.set("lifecycle_rule", Each::joined(rules).map(|lists| lists.apply(Op::Flatten)));
        }
        let versioning = bucket.is_versioned.take().map(|is_on| word(&is_on, "enabled", "notEnabled"));
        resource.set("versioning_status", versioning);
        let encryption = bucket.is_encrypted.take().map(|is_on| is_on.constant("AES256").only_if(is_on));
        resource.set("server_side_encryption_rule", encryption);
        resource.set("force_destroy", bucket.is_emptied.take());
        resource.set("tags", bucket.tags.take());
        resource.set("cors_rule", take_cors(bucket, CORS));
        let emitted = out.emit(resource);
        let name = emitted.attribute("bucket");
        let domain = [out.literal("."), emitted.attribute("location"), out.literal(".bcebos.com")];
        vec![(Attribute::Name, name.clone()), (Attribute::Hostname, name.with(Op::Concat, domain))]
    }
}

/// The classes that can span zones have another name when they do.
fn across_zones(class: Expr, is_zone_redundant: Expr) -> Expr {
    let can_spread = class.clone().is_one_of(vec!["STANDARD", "STANDARD_IA"]);
    is_zone_redundant.and(can_spread).choose(class.constant("MAZ_").with(Op::Concat, [class.clone()]), class)
}

/// A list with one of Baidu's rules for each action of `rule`.
fn life_cycle_rules(
    mut rule: LifeCycleRule,
    number: usize,
    bucket: &Expr,
    is_zone_redundant: &Expr,
    out: &mut LowerContext,
) -> Expr {
    let span = rule.prefix.span;
    let mut actions = Vec::new();
    for transition in rule.transitions.drain(..) {
        if out.cx.env.constant(is_zone_redundant) != Some(false.into()) {
            let message = "a transition is left out if the bucket spans zones: the provider refuses the classes that do";
            out.report(Code::UnmappedProperty, transition.item.0.span, message);
        }
        let action = transition.map(|(days, class)| (days, "Transition", Some(class_code(class, out))));
        actions.push(action.only_if(is_zone_redundant.clone().or_value(false).not()));
    }
    for (days, action) in [(rule.expiration_days, "DeleteObject"), (rule.upload_days, "AbortMultipartUpload")]
    {
        actions.extend(
            days.map(|days| Each::one((days.clone(), action, None)).only_if(out.cx.env.is_given(&days))),
        );
    }
    let name = rule.name.unwrap_or(Expr::absent(span)).or_value(format!("rule-{number}"));
    let objects = bucket.clone().with(Op::Concat, [out.literal("/"), rule.prefix, out.literal("*")]);
    let as_rule = |(days, action, class): (Expr, &str, Option<Expr>)| {
        let age =
            out.literal("$(lastModified)+P").with(Op::Concat, [days.apply(Op::ToString), out.literal("D")]);
        let time = Expr::record([("date_greater_than", age)], span);
        let id =
            name.clone().with(Op::Concat, [out.literal("-"), class.clone().unwrap_or(out.literal(action))]);
        let members = [
            ("id", id),
            ("status", word(&rule.is_enabled, "enabled", "disabled")),
            ("resource", Expr::list([objects.clone()], span)),
            ("condition", Expr::record([("time", time)], span)),
            ("action", block([("name", Some(out.literal(action))), ("storage_class", class)], out)),
        ];
        Expr::record(members, span)
    };
    Each::joined(actions.into_iter().map(|action| action.map(as_rule))).unwrap_or(Expr::list([], span))
}
