//! Which resources and outputs go into the template, and which into Terraform before and after it.

use super::baseline::Baseline;
use super::moves::{Moves, Sources};
use crate::ir::{Output, Stack, reachable};
use crate::pass::Env;

/// What one part holds of the source.
#[derive(Default)]
pub struct Share {
    pub resources: Sources,
    pub outputs: Vec<Output>,
}

impl Share {
    pub fn is_empty(&self) -> bool {
        self.resources.is_empty() && self.outputs.is_empty()
    }
}

pub struct Split {
    pub before: Share,
    /// Also holds what no target keeps, so that it is reported once.
    pub template: Share,
    pub after: Share,
}

impl Split {
    pub fn new(moves: &Moves, baseline: &Baseline, source: &Stack) -> Self {
        let Baseline { needs, companions, .. } = baseline;
        let moved: Sources = reachable(moves.resources.iter().copied(), |id| companions.needs(id)).collect();
        let staying = || source.resources.keys().copied().filter(|id| !moved.contains(id));
        // What the template reads must exist before it, and so must all that this needs.
        let read = staying().flat_map(|id| needs.needs(id)).filter(|id| moved.contains(id));
        let mut before: Sources =
            reachable(read.chain(moves.early.iter().copied()), |id| needs.needs(id)).collect();
        let own: Sources = staying().filter(|id| !before.contains(id)).collect();
        let waiting: Sources = reachable(own.iter().copied(), |id| needs.needed_by(id)).collect();
        let (after, independent): (Sources, Sources) =
            moved.difference(&before).copied().partition(|id| waiting.contains(id));
        before.extend(independent);

        let [mut before, mut template, mut after] =
            [before, own, after].map(|resources| Share { resources, outputs: Vec::new() });
        let env = Env::new(source);
        for output in &source.outputs {
            let read: Vec<_> = output.exprs().flat_map(|expr| env.resources_in(expr)).collect();
            let reads = |share: &Share| read.iter().any(|id| share.resources.contains(id));
            let reads_template = read
                .iter()
                .any(|id| template.resources.contains(id) && baseline.template.emitted.contains(id));
            let is_moved = moves.outputs.contains(&output.span);
            // An output stays with the template only where that takes no further input.
            let share = match () {
                _ if reads(&after) || is_moved && reads_template => &mut after,
                _ if is_moved || reads(&before) && !reads_template => &mut before,
                _ => &mut template,
            };
            share.outputs.push(output.clone());
        }
        Self { before, template, after }
    }
}
