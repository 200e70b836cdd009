//! SHIM: this belongs to `binding`.

use crate::map::model::{Attributes, Concept, LowerContext};

impl Concept for super::Attachment {
    fn lower(&mut self, out: &mut LowerContext) -> Option<Attributes> {
        crate::map::services::binding::lower(self.clone(), out.cx.target, out)
    }
}
