//! The region of a Terraform result for another cloud.

use crate::ir::{Context, Kind, Resource};
use crate::map::engine::Mapper;
use crate::map::engine::pseudo_parameters::region_input;
use crate::route::Vocabulary;
use crate::source::Span;

/// Configures the provider with the region that was chosen for the source's, or with the one that the
/// stack reads. Otherwise the provider takes its region from the environment, as in the source.
pub fn configure(cx: &mut Mapper<'_>) {
    let Vocabulary::Provider(cloud) = cx.target else { return };
    let reads_region =
        || cx.stack.exprs().any(|expr| expr.any(|node| node.kind == Kind::Context(Context::Region)));
    // The caller of a module configures its provider.
    if !cx.changes_cloud() || cx.nesting.is_nested || cx.choices.region.is_none() && !reads_region() {
        return;
    }
    let mut provider =
        Resource::new(cloud.provider(), format!("{}{}", Resource::PROVIDER, cloud.provider()), Span::ROOT);
    provider.set("region", region_input(Span::ROOT, cx));
    cx.shared(provider);
}
