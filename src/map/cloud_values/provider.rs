//! The region of a Terraform result for another cloud.

use crate::ir::{Context, Kind, Resource};
use crate::map::clouds::regions;
use crate::map::engine::Mapper;
use crate::map::engine::pseudo_parameters::region_input;
use crate::report::Code;
use crate::route::Target;
use crate::route::Vocabulary;
use crate::source::Span;

/// Chooses the target's region for the one that the source is configured for.
pub fn choose_region(cx: &mut Mapper<'_>) {
    let Some(region) = cx
        .stack
        .region
        .clone()
        .filter(|_| cx.source != cx.target || cx.target.language() != Target::Terraform)
    else {
        return;
    };
    let Some(name) = region.as_str() else { return };
    match cx.changes_cloud() {
        true => regions::choose_for(name, "this region", region.span, cx),
        false => {
            _ = cx
                .diagnostics
                .add(Code::ApproximateValue, region.span, "the result names no region")
                .help(format!("deploy it to `{name}`"))
        }
    }
}

/// Configures the provider with the region that was chosen for the source's, or with the one that the
/// stack reads. Otherwise the provider takes its region from the environment, as in the source.
pub fn configure(cx: &mut Mapper<'_>) {
    let Vocabulary::Provider(cloud) = cx.target else { return };
    let reads_region =
        || cx.stack.exprs().any(|expr| expr.any(|node| node.kind == Kind::Context(Context::Region)));
    // The caller of a module configures its provider.
    let own = cx.stack.region.clone().filter(|_| !cx.changes_cloud());
    if own.is_none()
        && (!cx.changes_cloud() || cx.nesting.is_nested || cx.choices.region.is_none() && !reads_region())
    {
        return;
    }
    let mut provider =
        Resource::new(cloud.provider(), format!("{}{}", Resource::PROVIDER, cloud.provider()), Span::ROOT);
    provider.set("region", own.unwrap_or_else(|| region_input(Span::ROOT, cx)));
    cx.shared(provider);
}
