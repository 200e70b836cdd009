//! A Kubernetes manifest as a typed resource of the kubernetes provider.
//!
//! A manifest is first [normalised](normalized), still with the keys of the Kubernetes API. Then [`arguments`] translates it
//! by the provider's schema.

pub mod arguments;
pub mod defaults;
pub mod tree;
mod versions;

use super::prelude::*;
pub use tree::kind_of;

/// `manifest` in the provider's API version, with its metadata and its defaults. Fails if it is no `type_name`.
pub fn normalized(manifest: Expr, type_name: &str, cx: &mut Mapper<'_>) -> Result<Expr, Diagnostic> {
    let (mut manifest, mut refusal) = (tree::spelled_out(cx.env.simplify(manifest), &cx.env), None);
    tree::each_record(&mut manifest, "", &mut |mut object| {
        refusal = refusal.take().or(versions::upgrade(&mut object, type_name, cx).err());
        defaults::write_out(&mut object, type_name, cx);
        object.default("metadata", empty_record(object.span));
    });
    refusal.map_or(Ok(manifest), Err)
}
