//! Narrows Terraform for Huawei Cloud to what its Resource Formation Service accepts.
//!
//! RFS also bans the functions that read files or paths, provisioners and backends. The IR has none of them.

use super::Env;
use super::prune::remove_resources;
use crate::ir::{Resource, Stack};
use crate::report::{Code, Diagnostic, Diagnostics};
use crate::source::Span;

const PROVIDER: &str = "huaweicloud";
const SOURCE: &str = "huawei.com/provider/huaweicloud";
/// RFS withdraws releases on a schedule, so it advises a lower bound. This is the latest that it is
/// known to offer.
const VERSIONS: &str = ">= 1.72.1";
const MAX_COUNT: i64 = 1024;

/// Without the provider's prefix.
const BANNED: [&str; 10] = [
    "cce_chart",
    "compute_keypair",
    "cse_microservice",
    "identity_access_key",
    "images_image_v2",
    "iotda_batchtask",
    "iotda_batchtask_file",
    "kps_keypair",
    "obs_bucket_object",
    "vod_watermark_template",
];
const BANNED_ON_THE_MAINLAND: [&str; 13] = [
    "asm_",
    "bcs_",
    "cdm_",
    "cloudtable_",
    "codearts_deploy_",
    "cph_",
    "dis_",
    "ges_",
    "iec_",
    "meeting_",
    "sdrs_",
    "ucs_",
    "vod_",
];

/// What a banned resource supplied is left as holes.
pub fn remove_banned(stack: &mut Stack, diagnostics: &mut Diagnostics) {
    let mut banned = Vec::new();
    for (id, Resource { name, type_name, span, .. }) in &stack.resources {
        let Some(short) = type_name.strip_prefix(PROVIDER).and_then(|rest| rest.strip_prefix('_')) else {
            continue;
        };
        if BANNED.contains(&short) {
            let mut reason = Diagnostic::new(
                Code::TargetLimit,
                *span,
                format!("`{name}` is dropped: RFS bans `{type_name}`"),
            );
            reason.help("create it outside RFS");
            banned.push((*id, reason));
        } else if BANNED_ON_THE_MAINLAND.iter().any(|service| short.starts_with(service)) {
            let message = format!(
                "RFS bans `{type_name}` on Huawei's mainland site, though not on the international one"
            );
            diagnostics
                .add(Code::Unconfirmed, *span, message)
                .help("on the mainland site, create it outside RFS");
        }
    }
    remove_resources(stack, banned, diagnostics);
}

/// Names the provider as RFS does, and reports what else it may refuse.
pub fn adapt_requirements(stack: &mut Stack, diagnostics: &mut Diagnostics) {
    // Which release of Terraform it runs is not published.
    stack.pins_terraform = false;
    for provider in &mut stack.providers {
        if provider.name == PROVIDER {
            (provider.source, provider.versions) = (SOURCE.into(), VERSIONS.into());
            continue;
        }
        let user = stack.resources.values().find(|resource| resource.type_name.starts_with(&provider.name));
        let message = format!("RFS is not documented to offer the {} provider", provider.name);
        diagnostics
            .add(Code::Unconfirmed, user.map_or(Span::ROOT, |user| user.span), message)
            .help("if it refuses the template, apply these resources with Terraform itself");
    }
    let env = Env::new(stack);
    for count in stack.resources.values().filter_map(|resource| resource.count.as_ref()) {
        if env.sample(count).and_then(|count| count.to_integer()) > Some(MAX_COUNT) {
            diagnostics.add(
                Code::TargetLimit,
                count.span,
                format!("RFS allows a count of at most {MAX_COUNT}"),
            );
        }
    }
    for rule in stack.assertions.iter().filter(|rule| env.parameters_in(&rule.holds).len() > 1) {
        let message =
            "a rule on several inputs needs Terraform 1.9, and which release RFS runs is not documented";
        diagnostics.add(Code::Unconfirmed, rule.span, message);
    }
}
