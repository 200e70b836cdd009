//! What becomes of the whole stack as Terraform, and as a template.

use super::moves::{Moves, Sources};
use crate::collections::{HashMap, HashSet};
use crate::compile::{Callbacks, Compiled, Job, Unit, compile};
use crate::ir::{Graph, ResourceId, Stack, reachable};
use crate::map::{LookedUp, Part};
use crate::pass::Env;
use crate::report::{Code, Diagnostic};
use crate::route::Vocabulary;
use crate::source::Span;

pub struct Baseline {
    pub terraform: Kept,
    pub template: Kept,
    /// What each resource needs to exist before it. Those that must be in the same part need each other.
    pub needs: Graph<ResourceId>,
    /// The resources that must be in the same part, as if each needed the others.
    pub companions: Graph<ResourceId>,
    pub looked_up: LookedUp,
    /// The findings of Terraform, which a move does not remove.
    findings: HashSet<(Span, Code)>,
    /// Where Terraform has an input without a default.
    open_inputs: HashSet<Span>,
}

/// The source resources that one target keeps.
pub struct Kept {
    /// Those that become resources, or arguments of one.
    pub emitted: Sources,
    /// Those, and the ones that need nothing in the result.
    pub all: Sources,
}

impl Baseline {
    pub fn of(unit: &Unit, job: &Job<'_>) -> Self {
        let template = Trial::run(unit, job.target, job);
        let terraform = Trial::run(unit, Vocabulary::Provider(job.target.cloud()), job);
        let pairs = template.companions().chain(terraform.companions());
        let companions: Vec<_> = pairs.flat_map(|(one, other)| [(one, other), (other, one)]).collect();
        let Compiled { stack, findings, mapping, .. } = &terraform.compiled;
        let open = stack.parameters.values().filter(|input| input.default.is_none());
        Self {
            needs: Graph::from_edges(terraform.needs().into_iter().chain(companions.iter().copied())),
            companions: Graph::from_edges(companions),
            looked_up: LookedUp::of(&mapping.choices.looked_up),
            findings: findings.diagnostics.iter().map(|found| (found.span, found.code)).collect(),
            open_inputs: open.map(|input| input.span).collect(),
            terraform: terraform.kept(),
            template: template.kept(),
        }
    }

    /// These move first, as their absence causes further losses in the template.
    pub fn dropped_by_dialect(&self) -> Moves {
        Moves {
            resources: self.terraform.all.difference(&self.template.all).copied().collect(),
            ..Moves::default()
        }
    }

    pub fn everything(&self, source: &Stack) -> Moves {
        let outputs = source.outputs.iter().map(|output| output.span).collect();
        Moves { resources: self.terraform.all.clone(), early: self.terraform.all.clone(), outputs }
    }

    pub fn has_too(&self, found: &Diagnostic) -> bool {
        self.findings.contains(&(found.span, found.code))
    }

    pub fn asks_for_too(&self, input: Span) -> bool {
        self.open_inputs.contains(&input)
    }
}

/// The whole stack, compiled for one target.
struct Trial {
    compiled: Compiled,
    /// What the writers emit. Parts are divided at that stage.
    mapped: Stack,
}

impl Trial {
    fn run(unit: &Unit, target: Vocabulary, job: &Job<'_>) -> Self {
        struct Snapshot(Stack);
        impl Callbacks for Snapshot {
            fn after_mapping(&mut self, unit: &Unit) {
                self.0 = unit.stack.clone();
            }
        }
        let mut snapshot = Snapshot(Stack::new(target));
        let unit = Unit { stack: unit.stack.clone(), findings: unit.findings.only_secrets() };
        let compiled = compile(unit, &Job { target, part: Some(&Part::default()), ..*job }, &mut snapshot);
        Self { compiled, mapped: snapshot.0 }
    }

    fn kept(&self) -> Kept {
        let sources =
            self.mapped.resources.values().flat_map(|target| target.origin.iter().chain(&target.includes));
        let emitted: Sources = sources.copied().collect();
        Kept { all: emitted.union(&self.compiled.mapping.absorbed).copied().collect(), emitted }
    }

    fn companions(&self) -> impl Iterator<Item = (ResourceId, ResourceId)> {
        let merged = self.mapped.resources.values().flat_map(|target| {
            target
                .origin
                .into_iter()
                .flat_map(|origin| target.includes.iter().map(move |child| (origin, *child)))
        });
        merged.chain(self.compiled.mapping.inseparable.iter().copied())
    }

    /// Each source resource with another that must exist before it.
    fn needs(&self) -> Vec<(ResourceId, ResourceId)> {
        let env = Env::new(&self.mapped);
        let origins: HashMap<_, _> =
            self.mapped.resources.iter().map(|(id, target)| (*id, target.origin)).collect();
        // A look-up belongs to no source resource, and passes on what it needs.
        let through_look_up = |id| {
            let look_up = self.mapped.resources.get(&id).filter(|resource| resource.origin.is_none());
            look_up.into_iter().flat_map(|look_up| env.referenced(look_up))
        };
        let mut needs = Vec::new();
        for (origin, target) in
            self.mapped.resources.values().filter_map(|target| Some((target.origin?, target)))
        {
            let read = reachable(env.referenced(target), through_look_up);
            needs.extend(read.filter_map(|id| Some((origin, (*origins.get(&id)?)?))));
        }
        needs
    }
}
