//! The Terraform providers that a result needs.

use crate::catalog;
use crate::ir::{Provider, Stack};
use crate::route::Vocabulary;

/// Lists the providers that the stack's resources need, the cloud's own first.
pub fn require_providers(stack: &mut Stack) {
    let Vocabulary::Provider(_) = stack.vocabulary else { return };
    let mut releases: Vec<_> =
        stack.resources.values().filter_map(|resource| catalog::release_of(&resource.type_name)).collect();
    releases.sort_by_key(|release| (release.source.starts_with("hashicorp/"), &release.provider));
    releases.dedup_by_key(|release| &release.provider);
    let provider = |release: &catalog::Release| Provider {
        name: release.provider.clone(),
        source: release.source.clone(),
        versions: format!("~> {}", release.version),
    };
    stack.providers = releases.into_iter().map(provider).collect();
}
