//! Alarms on metrics, and the groups of people whom they notify. Baidu's provider has none.

mod alibaba;
mod huawei;
mod terraform;
mod write;

use std::mem::take;

use crate::ir::Expr;
use crate::map::engine::Mapper;
use crate::map::engine::merge::Copies;
use crate::map::model::{
    Attributes, Concept, Each, Link, LowerContext, Merge, Model, Phase, Removals, Service, fields,
};
use crate::route::{Cloud, Vocabulary};
use write::writer;

pub const SERVICE: Service = Service {
    readers: &[(Vocabulary::Ros, alibaba::ROS), (Vocabulary::Provider(Cloud::Huawei), terraform::HUAWEI)],
    passes: &[(Phase::Merge, merge_contacts)],
};

struct Alarm {
    name: Option<Expr>,
    /// By its neutral name in the `metrics` tables of the catalog.
    metric: &'static str,
    resources: Vec<Each<Link>>,
    thresholds: Vec<Threshold>,
    /// Over which each value is taken.
    seconds: Expr,
    /// After which an alarm that persists is sent again.
    repeat_seconds: Expr,
    groups: Vec<Each<Link>>,
}

fields!(Alarm { name: "a name", groups: "a contact group" } except { metric, resources, thresholds, seconds, repeat_seconds });

impl Concept for Alarm {
    fn lower(&mut self, out: &mut LowerContext) -> Option<Attributes> {
        writer(out.cx.target)?.alarm(self, out)
    }
}

#[derive(Clone)]
struct Threshold {
    /// From 0 for the most urgent to 2.
    level: usize,
    /// `average`, `max` or `min`.
    statistic: Expr,
    /// As in `>=`.
    comparison: Expr,
    value: Expr,
    /// How often in a row it must hold.
    times: Expr,
}

struct ContactGroup {
    name: Option<Expr>,
    description: Option<Expr>,
    members: Vec<Each<Link>>,
    /// The members that the stack has, each with its role. A pass moves them here.
    contacts: Vec<(String, Each<Contact>)>,
}

fields!(ContactGroup { name: "a name", description: "a description", members: "a contact from outside the stack" } except { contacts });

impl Concept for ContactGroup {
    fn lower(&mut self, out: &mut LowerContext) -> Option<Attributes> {
        Some(writer(out.cx.target)?.contact_group(self, out))
    }
}

/// A person. It is merged into the groups that name it.
#[derive(Clone)]
struct Contact {
    name: Expr,
    email: Option<Expr>,
    phone: Option<Expr>,
}

fields!(Contact {} except { name, email, phone });

impl Concept for Contact {}

fn merge_contacts(model: &mut Model, cx: &mut Mapper) {
    let mut removals = Removals::default();
    for group in model.ids::<ContactGroup>() {
        let members =
            model.get_mut::<ContactGroup>(group).map(|group| take(&mut group.members)).unwrap_or_default();
        let (mut contacts, mut others) = (Vec::new(), Vec::new());
        for member in members {
            let id =
                model.parent(group, &member.item, &cx.env).filter(|(_, copies)| *copies == Copies::Single);
            let Some((id, contact)) = id.and_then(|(id, _)| Some((id, model.get::<Contact>(id)?.clone())))
            else {
                others.push(member);
                continue;
            };
            let (origin, pass_through) = (
                &model.origins[&id],
                vec![("Ref", contact.name.clone()), ("ContactName", contact.name.clone())],
            );
            contacts.push((origin.name.to_string(), member.with(contact).only_if(origin.exists())));
            model.merge(Merge { pass_through, ..Merge::new(id, group) });
            removals.merged(id);
        }
        if let Some(group) = model.get_mut::<ContactGroup>(group) {
            (group.contacts, group.members) = (contacts, others);
        }
    }
    removals.apply(model);
}
