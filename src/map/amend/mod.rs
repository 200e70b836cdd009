//! Folds what the source does to a running server into the creation of that server.
//!
//! Only Alibaba runs commands on a server as part of a stack, so a set-up script becomes a
//! first-boot script. That turns a dependency round: the server now needs what its script reads.
//! [`untangle`] cuts the cycles that this can make, once the result's references are known.

mod boot;
mod membership;
mod untangle;

use boot::Step;
pub use untangle::{give_way, untangle};

use super::Mapper;
use super::emitted::Emitted;
use super::mapper::Rewired;
use super::model::{Amendment, Change, Concept, Link, Model, Node};
use crate::collections::HashMap;
use crate::ir::{Expr, LocalId, Op, ResourceId};
use crate::report::Code;

/// A source resource that became part of a server.
pub struct Folded {
    source: ResourceId,
    server: ResourceId,
    script: Option<LocalId>,
}

/// `refusal` says why the target cannot take a change.
pub fn fold(
    model: &mut Model,
    refusal: impl Fn(&Change) -> Option<&'static str>,
    cx: &mut Mapper<'_>,
) -> Vec<Folded> {
    let mut folded = Vec::new();
    let mut steps: HashMap<ResourceId, Vec<Step>> = HashMap::default();
    let mut amendments = std::mem::take(&mut model.amendments);
    amendments.sort_by_key(|amendment| cx.rank(amendment.origin));
    for amendment in amendments {
        let members = match refusal(&amendment.change).map_or_else(|| members(&amendment, model, cx), Err) {
            Ok(members) => members,
            Err(why) => {
                amendment.sources().for_each(|source| cx.report_dropped(source, Code::DroppedResource, why));
                continue;
            }
        };
        let step = match &amendment.change {
            Change::Run(script) => Some(Step::new(amendment.origin, script, sole(&members, model, cx), cx)),
            _ => None,
        };
        for (server, when) in members {
            let script = step.as_ref().and_then(Step::local);
            folded.extend(amendment.sources().map(|source| Folded { source, server, script }));
            steps.entry(server).or_default().extend(step.clone().map(|step| step.only(when.clone())));
            if let Some(Concept::Server(server)) = model.concept_mut(server) {
                let (link, change): (_, &dyn Fn(Expr) -> Expr) = match &amendment.change {
                    Change::Run(_) => continue,
                    Change::KeyPair(Link(key)) => {
                        (&mut server.key_pair, &|old| when.clone().choose(key.clone(), old))
                    }
                    Change::Join(Link(group)) => (&mut server.firewalls, &|old| {
                        let more = Expr::list([group.clone().only_if(when.clone())], group.span);
                        old.or_value(Vec::<&str>::new()).with(Op::Append, [more])
                    }),
                };
                let old = link.take().map_or(Expr::absent(when.span), |old| old.0);
                *link = Some(Link(cx.env.tidy(change(old))));
            }
        }
    }
    for node in &mut model.nodes {
        let own = steps.remove(&node.origin).unwrap_or_default();
        if let Concept::Server(server) = &mut node.concept
            && !own.is_empty()
        {
            server.user_data = Some(boot::compose(server.user_data.take(), &own, cx));
        }
    }
    folded
}

/// The servers that `amendment` applies to, each with the condition on one copy of it.
fn members(
    amendment: &Amendment,
    model: &Model,
    cx: &mut Mapper<'_>,
) -> Result<Vec<(ResourceId, Expr)>, &'static str> {
    let source = &cx.sources[&amendment.origin];
    if source.count.is_some() {
        return Err("it has a count, and cannot be made part of its servers");
    }
    let mut members = membership::of(&amendment.servers, model, &cx.env);
    for (id, when) in &mut members.servers {
        let Some(Concept::Server(server)) = model.concept(*id) else { continue };
        match &amendment.change {
            Change::Run(_) if !server.user_data.iter().all(boot::can_precede_steps) => {
                return Err(
                    "its server has user data that is not known to be a script, so the two cannot be joined",
                );
            }
            Change::KeyPair(link) | Change::Join(link)
                if link.targets(&cx.env).iter().any(|target| cx.waits_for(*target, *id)) =>
            {
                return Err("what it attaches is created after its server");
            }
            _ => *when = cx.env.tidy(source.condition.iter().cloned().fold(when.take(), Expr::and)),
        }
    }
    if members.servers.is_empty() {
        return Err(
            "it can only be part of a server's creation, and names no server that the result creates",
        );
    }
    for span in members.strangers {
        let message =
            format!("`{}` is not carried over for a server that the result does not create", source.name);
        cx.diagnostics.add(Code::UnsupportedFeature, span, message).help("do it by hand on that server");
    }
    Ok(members.servers.into_iter().collect())
}

/// The one machine that `members` stand for, if there are not several.
fn sole<'m>(members: &[(ResourceId, Expr)], model: &'m Model, cx: &Mapper<'_>) -> Option<&'m Node> {
    let [(server, _)] = members else { return None };
    model.node(*server).filter(|node| node.repeat.is_none() && cx.sources[server].count.is_none())
}

/// Makes each lowered server stand for what was folded into it, and wait for what that waited for.
pub fn attach(folded: Vec<Folded>, cx: &mut Mapper<'_>) {
    if folded.is_empty() {
        return;
    }
    let mut emitted = Emitted::new(cx);
    for Folded { source, server, script } in folded {
        let Some(server) = emitted.of(server).next() else {
            cx.report_dropped(source, Code::DroppedResource, "its server is not in the result");
            continue;
        };
        emitted.include(source, &[server], cx);
        cx.stack.resources[&server].depends_on.extend(cx.sources[&source].depends_on.iter().cloned());
        cx.rewired.push(Rewired { server, script });
    }
}
