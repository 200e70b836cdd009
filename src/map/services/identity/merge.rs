//! Gives each principal the policies and members that other resources attach to it.

use std::mem::take;

use super::{Grant, Group, Principal};
use crate::collections::IndexMap;
use crate::ir::ResourceId;
use crate::map::engine::Mapper;
use crate::map::engine::merge::Copies;
use crate::map::model::{Each, Link, Merge, Model};
use crate::pass::Env;
use crate::report::Code;

/// Something that the resource `origin` gives to a user, a group or a role.
pub struct Attachment {
    pub origin: ResourceId,
    pub principal: Link,
    pub item: Each<Item>,
    /// Whether `origin` is nothing but its attachments.
    pub is_whole: bool,
}

pub enum Item {
    Grant(Grant),
    Member(Link),
}

pub fn attachments(model: &mut Model, cx: &mut Mapper) {
    for id in model.nodes.iter().map(|node| node.origin).collect::<Vec<_>>() {
        if let Some(principal) = Principal::of(id, model) {
            principal.grants.retain_mut(|grant| translate(&mut grant.item, cx));
        }
    }
    let mut parents: IndexMap<ResourceId, Option<ResourceId>> = IndexMap::default();
    for attachment in take(model.entries_mut::<Attachment>()) {
        let (origin, is_whole) = (attachment.origin, attachment.is_whole);
        let parent = attach(attachment, model, cx);
        if is_whole {
            let known = parents.entry(origin).or_default();
            *known = known.or(parent);
        }
    }
    for (child, parent) in parents {
        match parent {
            Some(parent) => model.merge(Merge::new(child, parent)),
            None => {
                cx.report_dropped(child, Code::DroppedResource, "nothing that it attaches is carried over")
            }
        }
    }
}

/// Gives the principal that got it.
fn attach(attachment: Attachment, model: &mut Model, cx: &mut Mapper) -> Option<ResourceId> {
    let Attachment { origin, principal, mut item, .. } = attachment;
    if let Item::Grant(grant) = &mut item.item
        && !translate(grant, cx)
    {
        return None;
    }
    let parent = add(origin, &principal, item, model, &cx.env);
    if parent.is_none() {
        let message = "only a user, group or role that the result creates can get a policy or a member";
        cx.diagnostics.add(Code::Closed, principal.0.span, message).help("attach it by hand");
    }
    parent
}

fn add(
    origin: ResourceId,
    principal: &Link,
    item: Each<Item>,
    model: &mut Model,
    env: &Env,
) -> Option<ResourceId> {
    let (parent, _) = model.parent(origin, principal, env).filter(|(_, copies)| *copies != Copies::Shared)?;
    let item = item.only_if(model.origins[&origin].exists());
    let needed = match &item.item {
        Item::Grant(grant) => {
            Principal::of(parent, model)?.grants.push(item.with(grant.clone()));
            if let Grant::Custom(policy) = grant { policy.targets(env) } else { Vec::new() }
        }
        Item::Member(user) => {
            model.get_mut::<Group>(parent)?.users.push(item.with(user.clone()));
            user.targets(env)
        }
    };
    model.new_dependencies.extend(needed.into_iter().map(|needed| (parent, needed)));
    Some(parent)
}

/// Replaces the name of a managed policy with the target's. Returns false if there is none, which is a loss.
fn translate(grant: &mut Grant, cx: &mut Mapper) -> bool {
    let (Grant::Managed(name), true) = (grant, cx.changes_cloud()) else { return true };
    let (from, to) = (cx.source.cloud(), cx.target.cloud());
    let old = cx.env.constant(name).and_then(|name| name.to_text());
    let meaning = old.as_ref().and_then(|old| from.values("managed_policies")?.get(old));
    let new = meaning.and_then(|meaning| to.values("narrower_policies")?.get(meaning.as_str()?)?.as_str());
    let old = old.map_or("this managed policy".to_owned(), |old| format!("`{old}`"));
    let Some(new) = new else {
        let message = format!("{old} is left out: no policy of {to} is known to grant no more");
        cx.diagnostics.add(Code::Closed, name.span, message).help("grant what is needed by hand");
        return false;
    };
    let message = format!("{old} becomes `{new}`, which grants no more, and may grant less");
    cx.diagnostics.add(Code::ApproximateValue, name.span, message);
    *name = name.constant(new);
    true
}
