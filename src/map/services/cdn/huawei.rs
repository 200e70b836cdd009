//! CDN domains on Huawei Cloud.

use super::write::Writer;
use super::{CacheRule, Domain, Origin};
use crate::ir::{Expr, Op};
use crate::map::clouds::huaweicloud::Huaweicloud;
use crate::map::model::Attribute::{Hostname, Name};
use crate::map::model::lower::values::word;
use crate::map::model::{Attributes, Each, LowerContext};
use crate::report::Code;

impl Writer for Huaweicloud {
    fn domain(&self, domain: &mut Domain, out: &mut LowerContext) -> Attributes {
        let message = "Huawei Cloud takes a domain once its owner is verified, and for mainland China once it has an ICP filing";
        out.report(Code::ApproximateValue, domain.name.span, message);
        let (mut resource, span) = (out.begin("huaweicloud_cdn_domain"), out.span());
        resource.set("name", domain.name.take());
        resource.set("tags", domain.tags.take());
        resource.set("type", domain.content.take());
        let [at_home, abroad] = domain.areas.clone();
        resource.set(
            "service_area",
            abroad.choose(word(&at_home, "global", "outside_mainland_china"), out.literal("mainland_china")),
        );
        let is_private = domain.reads_private_bucket.take();
        if let Some(is_private) = &is_private {
            let message =
                "the CDN can read a private bucket only once the account has allowed that in its console";
            out.report(Code::ManualStep, is_private.span, message);
        }
        let by_https = domain.origins.first().map(|first| first.item.port.clone().equals(443));
        let record = |origin: Origin| {
            let is_private = is_private.clone().unwrap_or(out.literal(false));
            let members = [
                ("origin", origin.address),
                (
                    "origin_type",
                    origin
                        .is_bucket
                        .clone()
                        .choose(out.literal("obs_bucket"), word(&origin.is_ip, "ipaddr", "domain")),
                ),
                ("active", origin.is_standby.choose_value(0, 1)),
                ("http_port", origin.port.clone().only_if(origin.port.is_one_of(vec![80, 443]).not())),
                ("obs_bucket_type", word(&is_private, "private", "public").only_if(origin.is_bucket)),
            ];
            Expr::record(members, span)
        };
        resource.set("sources", Each::joined(domain.origins.drain(..).map(|origin| origin.map(record))));
        resource.set(
            "configs",
            by_https
                .map(|by_https| Expr::record([("origin_protocol", word(&by_https, "https", "http"))], span)),
        );
        let rules: Vec<_> = domain.cache_rules.drain(..).map(cache_rule).collect();
        resource.set(
            "cache_settings",
            (!rules.is_empty()).then(|| Expr::record([("rules", Expr::list(rules, span))], span)),
        );
        out.emit_with(resource, &[(Name, "name"), (Hostname, "cname")])
    }
}

fn cache_rule(CacheRule { extensions, seconds, priority }: CacheRule) -> Expr {
    let dotted = extensions.map_items(|extension| extension.constant(".").with(Op::Concat, [extension]));
    let members = [
        ("rule_type", seconds.constant("file_extension")),
        ("content", dotted.with_value(Op::Join, ";")),
        ("ttl", seconds.clone()),
        ("ttl_type", seconds.constant("s")),
        ("priority", priority),
    ];
    Expr::record(members, seconds.span)
}
