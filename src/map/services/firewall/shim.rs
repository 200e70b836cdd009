//! SHIM: old paths. Delete this file.

pub mod lower {
    pub use super::super::write::{Abilities, Defaults, Writer}; // SHIM
    use crate::map::model::{Concept, LowerContext};
    use crate::map::services::network::lower::LowerNetworking;

    pub fn lower(mut rule: super::super::Rule, _: &dyn LowerNetworking, out: &mut LowerContext) {
        rule.write(out); // SHIM
    }
}

pub mod closing {
    pub use super::super::proxies; // SHIM

    pub fn close_blanks(rule: &mut super::super::Rule, cx: &crate::map::engine::Mapper) {
        let origin = crate::map::model::Origin::of(rule.origin, &cx.sources[&rule.origin], &cx.env);
        super::super::close_blanks(rule, &origin, cx); // SHIM
    }
}
