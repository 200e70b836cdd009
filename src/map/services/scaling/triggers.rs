//! Puts each trigger together with the steps that it sets off.

use super::lower::{Parts, paired, scaling_at};
use super::{Scaling, Step, scaling_mut, scalings};
use crate::ir::ResourceId;
use crate::map::engine::Mapper;
use crate::map::model::Merge;
use crate::map::model::origin_by_id::exists;
use crate::map::model::{Link, Model, Removals};
use crate::report::Code;

pub fn gather(parts: &Parts, removals: &mut Removals, model: &mut Model, cx: &mut Mapper) {
    let triggers = scalings(model).filter_map(|(origin, scaling)| match scaling {
        Scaling::Trigger(trigger) => Some((origin, trigger.named.clone(), trigger.steps.len())),
        _ => None,
    });
    for (origin, named, own_steps) in triggers.collect::<Vec<_>>() {
        let steps: Option<Vec<_>> = named.iter().map(|link| step(link, origin, model, cx)).collect();
        let Some(steps) = steps.filter(|steps| steps.len() + own_steps > 0) else {
            removals.lost(origin, Code::DroppedResource, "what it sets off is not in the result", cx);
            continue;
        };
        let switches = parts.of(origin, model).filter_map(|(id, scaling)| match scaling {
            Scaling::Switch(_, is_on) => Some((id, is_on.clone())),
            _ => None,
        });
        let switches: Vec<_> = switches.collect();
        let included = steps.iter().map(|(id, _)| *id).chain(switches.iter().map(|(id, _)| *id));
        model.merges.extend(included.map(|part| Merge::new(part, origin)));
        let Some(Scaling::Trigger(trigger)) = scaling_mut(model, origin) else { continue };
        trigger.steps.extend(steps.into_iter().map(|(_, step)| step));
        for (id, is_on) in switches {
            trigger.is_enabled = exists(id, cx).choose(is_on, trigger.is_enabled.take());
        }
    }
}

/// The step that `link` is. One that does not say how long to rest afterwards rests as its group does.
fn step(link: &Link, trigger: ResourceId, model: &Model, cx: &Mapper) -> Option<(ResourceId, Step)> {
    let id = paired(link, trigger, cx)?;
    let Scaling::Step(step) = scaling_at(id, model)? else { return None };
    let usual = match paired(&step.group, id, cx).and_then(|group| scaling_at(group, model)) {
        Some(Scaling::Group(group)) => Some(group.cooldown_seconds.clone()),
        _ => None,
    };
    Some((id, Step { cooldown_seconds: step.cooldown_seconds.clone().or(usual), ..(**step).clone() }))
}
