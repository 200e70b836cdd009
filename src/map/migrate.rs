//! The way to another cloud: lift into the neutral model, then lower from it.

use super::lift::{self, Lifts};
use super::{Mapper, Way, lower};
use crate::ir::ResourceId;
use crate::route::Vocabulary;

pub(super) struct Migration {
    source: Vocabulary,
    lifts: Lifts,
}

impl Migration {
    pub(super) fn from(source: Vocabulary) -> Self {
        Self { source, lifts: lift::of(source) }
    }
}

impl Way for Migration {
    fn converts(&self, type_name: &str) -> bool {
        let type_name = self.source.canonical(type_name);
        self.lifts.iter().any(|(name, _)| *name == type_name)
    }

    fn convert(&self, ids: &[ResourceId], cx: &mut Mapper<'_>) {
        let mut model = lift::lift(self.lifts, ids, cx);
        model.infer_placement(cx);
        lower::lower(model, cx);
    }
}
