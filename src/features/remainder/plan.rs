//! Which resources go into the template, and which into Terraform before and after it.

use crate::collections::{HashMap, HashSet};
use crate::ir::{ResourceId, Stack};
use crate::map::{self, Choices, Stage};
use crate::pass::Env;
use crate::report::{Code, Diagnostics};
use crate::route::Vocabulary;
use crate::run::Run;
use crate::source::Span;

pub type Sources = HashSet<ResourceId>;
type Needs = HashMap<ResourceId, Sources>;

/// What is in neither set is the template's, or lost.
pub struct Plan {
    pub before: Sources,
    pub after: Sources,
    /// Where the picks are written that `before` can look up for the template.
    pub answered: HashSet<Span>,
}

impl Plan {
    pub fn of(source: &Stack, dialect: Vocabulary, run: &Run<'_>) -> Self {
        let (template, mut held, findings) = trial(source, dialect, &mut Choices::default(), run);
        held.extend(template.resources.values().flat_map(|made| made.origin.iter().chain(&made.includes)));
        let mut choices = Choices::default();
        let (terraform, ..) = trial(source, Vocabulary::Provider(dialect.cloud()), &mut choices, run);
        let needs = needs(&terraform);

        let closed_at: HashSet<_> =
            findings.iter().filter(|found| found.code == Code::Closed).map(|found| found.span).collect();
        let (closed, rest): (Sources, Sources) = (needs.keys().filter(|id| !held.contains(id)))
            .partition(|id| closed_at.contains(&source.resources[*id].span));

        // What the template reads must exist before it, and so must all that this needs, even if the template could hold it.
        let mut before = Sources::default();
        let read = held.iter().filter_map(|id| needs.get(id)).flatten().filter(|id| rest.contains(id));
        let mut moved = follow(read, &needs, &mut before);
        moved.extend(&rest);
        // What was closed is safe only beside all that it restricts, so it comes along whole or not at all.
        let needed_by = reversed(&needs);
        while let Some(id) = moved.pop() {
            let neighbours = [&needs, &needed_by].into_iter().filter_map(|edges| edges.get(&id)).flatten();
            moved.extend(follow(neighbours.filter(|other| closed.contains(other)), &needs, &mut before));
        }
        let mut waiting = Sources::default();
        follow(held.difference(&before), &needed_by, &mut waiting);
        let (mut after, independent): (Sources, Sources) =
            rest.difference(&before).copied().partition(|id| waiting.contains(id));
        before.extend(independent);

        for made in terraform.resources.values() {
            for stage in [&mut before, &mut after]
                .into_iter()
                .filter(|stage| made.origin.is_some_and(|id| stage.contains(&id)))
            {
                stage.extend(&made.includes);
            }
        }
        let answered =
            choices.looked_up.iter().map(|(span, _)| *span).filter(|_| !before.is_empty()).collect();
        Self { before, after, answered }
    }
}

/// The mapped stack, the source resources that need nothing in it, and the findings.
fn trial(
    source: &Stack,
    target: Vocabulary,
    choices: &mut Choices,
    run: &Run<'_>,
) -> (Stack, Sources, Diagnostics) {
    let (mut stack, mut findings) = (source.clone(), Diagnostics::default());
    let absorbed = map::map(
        &mut stack,
        target,
        &run.options.catalog,
        &run.nesting,
        choices,
        &mut Stage::default(),
        &mut findings,
    );
    (stack, absorbed, findings)
}

/// For each source resource that stands in `result`, the others that must exist before it.
fn needs(result: &Stack) -> Needs {
    let env = Env::new(result);
    let mut needs = Needs::default();
    for (id, made) in &result.resources {
        let Some(origin) = made.origin else { continue };
        let own = needs.entry(origin).or_default();
        let (mut pending, mut seen) = (vec![*id], Sources::default());
        while let Some(resource) = pending.pop().and_then(|id| result.resources.get(&id)) {
            for other in env.referenced(resource).into_iter().filter(|other| seen.insert(*other)) {
                match result.resources.get(&other).and_then(|other| other.origin) {
                    Some(source) => _ = own.insert(source),
                    // A look-up belongs to no source resource, and passes on what it needs.
                    None => pending.push(other),
                }
            }
        }
    }
    needs
}

fn reversed(needs: &Needs) -> Needs {
    let mut reversed = Needs::default();
    for (id, others) in needs {
        others.iter().for_each(|other| _ = reversed.entry(*other).or_default().insert(*id));
    }
    reversed
}

/// Adds `seeds` to `found`, and all that `edges` lead to from them. Gives those that are new.
fn follow<'a>(
    seeds: impl Iterator<Item = &'a ResourceId>,
    edges: &Needs,
    found: &mut Sources,
) -> Vec<ResourceId> {
    let (mut pending, mut new): (Vec<_>, _) = (seeds.copied().collect(), Vec::new());
    while let Some(id) = pending.pop() {
        if found.insert(id) {
            new.push(id);
            pending.extend(edges.get(&id).into_iter().flatten());
        }
    }
    new
}
