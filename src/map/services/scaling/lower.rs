//! What lowering a scaling group takes on every target.

use super::{Activation, Group, Scaling, Template, Trigger, groups, scalings, triggers};
use crate::collections::{HashMap, HashSet};
use crate::ir::{Expr, Kind, Op, ResourceId};
use crate::map::clouds::huaweicloud::Huaweicloud;
use crate::map::engine::Mapper;
use crate::map::engine::mapper::{EmittedResource, Rewired};
use crate::map::model::origin_by_id::is_after;
use crate::map::model::{Attribute, Attributes, Link, LowerContext, Model, Removals};
use crate::report::Code;
use crate::route::{Cloud, Vocabulary};

pub trait LowerScaling {
    fn group(&self, group: Group, out: &mut LowerContext) -> Attributes;
    fn template(&self, template: Template, out: &mut LowerContext) -> EmittedResource;
    /// Adds a server that exists already.
    fn recruit(&self, group: Expr, server: Expr, out: &mut LowerContext);
    fn trigger(&self, trigger: Trigger, out: &mut LowerContext) -> Attributes;
}

/// Runs once listeners are gathered. Gives pairs of a group and what it has come to need.
pub fn prepare(model: &mut Model, target: Vocabulary, cx: &mut Mapper) -> Vec<(ResourceId, ResourceId)> {
    if scaling_writer(target).is_none() || scalings(model).next().is_none() {
        return Vec::new();
    }
    let (parts, mut removals) = (Parts::new(model, cx), Removals::default());
    let needs = groups::gather(&parts, model, cx);
    triggers::gather(&parts, &mut removals, model, cx);
    let included: HashSet<_> = model.merges.iter().map(|merge| merge.child).collect();
    for (origin, scaling) in scalings(model).filter(|(origin, _)| !included.contains(origin)) {
        let why = match scaling {
            Scaling::Activation(_) | Scaling::Enlistment(..) => {
                "it can only be part of a group of the result, one for one"
            }
            Scaling::Step(_) => "it can only be part of a task that sets it off, and the result has none",
            Scaling::Switch(..) => "it can only be part of an alarm of the result",
            _ => continue,
        };
        removals.lost(origin, Code::DroppedResource, why, cx);
    }
    removals.apply(model);
    needs
}

pub fn lower(scaling: Scaling, target: &dyn LowerScaling, out: &mut LowerContext) -> Attributes {
    match scaling {
        Scaling::Group(group) => target.group(*group, out),
        Scaling::Template(template) => lower_template(*template, target, out),
        Scaling::Trigger(trigger) => target.trigger(*trigger, out),
        Scaling::Activation(activation) => {
            let Activation { group, each_recruit, .. } = *activation;
            for each in each_recruit {
                let mut out = out.item("", &each);
                let server = out.server_id(&each.item);
                target.recruit(group.0.clone(), server, &mut out);
            }
            vec![(Attribute::Id, group.0)]
        }
        Scaling::Enlistment(group, _) => vec![(Attribute::Id, group.0)],
        Scaling::Step(_) | Scaling::Switch(..) => Vec::new(),
    }
}

/// The group now needs its template, so a script that reads the group has to give way.
fn lower_template(mut template: Template, target: &dyn LowerScaling, out: &mut LowerContext) -> Attributes {
    let groups = template.group.targets(&out.cx.env);
    let reads_group = |script: &mut Expr| {
        let read = Link(script.clone());
        !out.cx.env.varies_by_copy(script) && groups.iter().any(|group| is_after(&read, *group, out.cx))
    };
    let mut script = None;
    if let Some(text) = template.user_data.take_if(reads_group) {
        let local = out.cx.local(&format!("{} script", out.origin.name), out.cx.env.inline(text));
        if let Kind::Local(id) = local.kind {
            script = Some(id);
        }
        template.user_data = Some(local);
    }
    out.omit(Some(template.group.0.clone()), "the group names its template");
    let made = target.template(template, out);
    out.cx.rewired.extend(script.map(|script| Rewired { server: made.id, script: Some(script) }));
    vec![(Attribute::Id, made.attribute("id"))]
}

pub fn scaling_at(origin: ResourceId, model: &Model) -> Option<&Scaling> {
    model.get(origin)
}

/// The nodes that add to each group or alarm.
pub struct Parts(HashMap<ResourceId, Vec<ResourceId>>);

impl Parts {
    fn new(model: &Model, cx: &Mapper) -> Self {
        let mut parts: HashMap<_, Vec<_>> = HashMap::default();
        for (id, scaling) in scalings(model) {
            let host = match scaling {
                Scaling::Template(template) => &template.group,
                Scaling::Activation(activation) => &activation.group,
                Scaling::Enlistment(host, _) | Scaling::Switch(host, _) => host,
                Scaling::Group(_) | Scaling::Step(_) | Scaling::Trigger(_) => continue,
            };
            paired(host, id, cx).into_iter().for_each(|host| parts.entry(host).or_default().push(id));
        }
        Self(parts)
    }

    pub fn of<'a>(
        &self,
        host: ResourceId,
        model: &'a Model,
    ) -> impl Iterator<Item = (ResourceId, &'a Scaling)> {
        self.0.get(&host).into_iter().flatten().filter_map(|id| Some((*id, scaling_at(*id, model)?)))
    }
}

/// The resource that `link` is, if each copy of `holder` names its own copy of that, or neither has any.
pub fn paired(link: &Link, holder: ResourceId, cx: &Mapper) -> Option<ResourceId> {
    // An id that is put into a text is a string already.
    let link = Link(cx.env.simplify(link.0.clone()));
    let link = link.0.as_call(Op::Print).map_or(link.clone(), |args| Link(args[0].clone()));
    let named = link.reference(&cx.env)?;
    let is_own_copy = named.copy.as_ref().is_none_or(|copy| copy.kind == Kind::CopyIndex);
    (is_own_copy && cx.sources.get(&named.resource)?.count == cx.sources[&holder].count)
        .then_some(named.resource)
}

pub fn scaling_writer(target: Vocabulary) -> Option<&'static dyn LowerScaling> {
    match target {
        Vocabulary::Provider(Cloud::Huawei) => Some(&Huaweicloud),
        _ => None,
    }
}
