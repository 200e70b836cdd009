//! Which resources go into the template, and which into Terraform before and after it.

use crate::collections::{HashMap, HashSet};
use crate::compile::{Callbacks, Compiled, Findings, Job, Unit, compile};
use crate::ir::{Graph, ResourceId, Stack, reachable};
use crate::map::Part;
use crate::pass::Env;
use crate::report::Code;
use crate::route::Vocabulary;
use crate::source::Span;

/// Resources of the source stack.
pub type Sources = HashSet<ResourceId>;

/// The resources to deploy before and after the template. The others are in the template, or lost.
#[derive(Default)]
pub struct Plan {
    pub before: Sources,
    pub after: Sources,
    /// Where the cloud-specific values are written that `before` can look up for the template.
    pub looked_up: HashSet<Span>,
}

impl Plan {
    /// Also gives the whole stack as a template, which is the result if there is no remainder.
    pub fn of(source: &Stack, findings: &Findings, job: &Job<'_>) -> (Self, Compiled) {
        let (whole, mapped) = trial(source, findings, job.target, job);
        let mut held = whole.mapping.absorbed.clone();
        held.extend(
            mapped.stack.resources.values().flat_map(|target| target.origin.iter().chain(&target.includes)),
        );
        if source.resources.keys().all(|id| held.contains(id)) {
            return (Self::default(), whole);
        }
        let (Compiled { mapping, .. }, AfterMapping { stack: terraform, .. }) =
            trial(source, findings, Vocabulary::Provider(job.target.cloud()), job);
        let needs = needs(&terraform);
        let graph = Graph::new(needs.keys().copied(), |id| needs.get(&id).into_iter().flatten().copied());
        let (closed, rest): (Sources, Sources) = (needs.keys().filter(|id| !held.contains(id)))
            .partition(|id| mapped.closed.contains(&source.resources[*id].span));

        // What the template reads must exist before it, and so must all that this needs, even if the template could hold it.
        let read = held.iter().flat_map(|id| graph.needs(*id)).filter(|id| rest.contains(id));
        let mut before: Sources = reachable(read, |id| graph.needs(id)).collect();
        // What was closed is safe only beside all that it restricts, so it moves to `before` with all of that.
        let closed_beside = |id| graph.needs(id).chain(graph.needed_by(id)).filter(|id| closed.contains(id));
        let beside: Vec<_> = before.iter().chain(&rest).copied().flat_map(closed_beside).collect();
        before.extend(reachable(beside, |id| graph.needs(id).chain(closed_beside(id))));
        let waiting: Sources =
            reachable(held.difference(&before).copied(), |id| graph.needed_by(id)).collect();
        let (mut after, independent): (Sources, Sources) =
            rest.difference(&before).copied().partition(|id| waiting.contains(id));
        before.extend(independent);

        for target in terraform.resources.values() {
            for part in [&mut before, &mut after] {
                if target.origin.is_some_and(|id| part.contains(&id)) {
                    part.extend(&target.includes);
                }
            }
        }
        let looked_up =
            mapping.choices.looked_up.iter().map(|(span, _)| *span).filter(|_| !before.is_empty()).collect();
        (Self { before, after, looked_up }, whole)
    }
}

/// What the rules emit in a trial. The plan uses this stage, because the parts are divided there.
struct AfterMapping {
    stack: Stack,
    /// The spans of the findings on what was closed, as its restriction could not be kept.
    closed: HashSet<Span>,
}

impl Callbacks for AfterMapping {
    fn after_mapping(&mut self, unit: &Unit) {
        let closed = unit.findings.diagnostics.iter().filter(|found| found.code == Code::Closed);
        *self = Self { stack: unit.stack.clone(), closed: closed.map(|found| found.span).collect() };
    }
}

/// Compiles the whole stack as one part, with only its own diagnostics.
fn trial(source: &Stack, findings: &Findings, target: Vocabulary, job: &Job<'_>) -> (Compiled, AfterMapping) {
    let mut mapped = AfterMapping { stack: Stack::new(target), closed: HashSet::default() };
    let job = Job { target, part: Some(&Part::default()), ..*job };
    (compile(Unit { stack: source.clone(), findings: findings.only_secrets() }, &job, &mut mapped), mapped)
}

/// For each source resource that is in `result`, the others that must exist before it.
fn needs(result: &Stack) -> HashMap<ResourceId, Sources> {
    let env = Env::new(result);
    // A look-up belongs to no source resource, and passes on what it needs.
    let through_look_up = |id| {
        let look_up = result.resources.get(&id).filter(|resource| resource.origin.is_none());
        look_up.into_iter().flat_map(|look_up| env.referenced(look_up))
    };
    let mut needs: HashMap<_, Sources> = HashMap::default();
    for target in result.resources.values() {
        let Some(origin) = target.origin else { continue };
        let read = reachable(env.referenced(target), through_look_up);
        needs.entry(origin).or_default().extend(read.filter_map(|id| result.resources.get(&id)?.origin));
    }
    needs
}
