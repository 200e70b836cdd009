//! Which public addresses get bound to which servers, given what the target can say.

use super::Lower;
use crate::ir::{Expr, Kind, ResourceId};
use crate::map::Mapper;
use crate::map::model::{Attachment, Concept, Model, PublicAccess, Server};
use crate::report::Code;
use crate::route::Cloud;

pub fn settle(model: &mut Model, target: &dyn Lower, cx: &mut Mapper<'_>) {
    let attachments: Vec<_> = (model.nodes.iter())
        .filter_map(|node| match &node.concept {
            Concept::Attachment(attachment) => Some((node.origin, (**attachment).clone())),
            _ => None,
        })
        .collect();
    for (origin, attachment) in attachments {
        let is_server = |id: &ResourceId| matches!(model.concept(*id), Some(Concept::Server(_)));
        let refusal = if !attachment.server.targets(&cx.env).iter().all(is_server) {
            Some((Code::DroppedResource, "what it binds the address to is no server of the result"))
        } else if !target.joins_firewalls() && !is_open_anyway(&attachment, model, cx) {
            Some((Code::Closed, "the server would be reachable without its security groups"))
        } else if target.binding().afterwards.is_none() && fold(origin, attachment, model, cx).is_none() {
            Some((
                Code::DroppedResource,
                "here only a server can name its address, one for each of its copies",
            ))
        } else {
            None
        };
        if let Some((code, why)) = refusal {
            let source = &cx.sources[&origin];
            let message = format!("`{}` is dropped: {why}", source.name);
            cx.diagnostics.add(code, source.span, message).help("bind the address by hand");
            model.nodes.retain(|node| node.origin != origin);
        }
    }
    if !target.joins_firewalls() {
        withhold_addresses(model, cx);
    }
}

/// Baidu's default group admits everything, so no other is more open.
fn admits_everything(server: &Server, cx: &Mapper<'_>) -> bool {
    server.firewalls.is_none() && cx.source.cloud() == Cloud::Baidu
}

fn is_open_anyway(attachment: &Attachment, model: &Model, cx: &Mapper<'_>) -> bool {
    let server = attachment.server.reference(&cx.env).and_then(|server| model.concept(server.resource));
    matches!(server, Some(Concept::Server(server)) if admits_everything(server, cx))
}

/// Makes the server name the address itself, if the two resources pair up copy by copy.
fn fold(origin: ResourceId, attachment: Attachment, model: &mut Model, cx: &mut Mapper<'_>) -> Option<()> {
    let reference = attachment.server.reference(&cx.env)?;
    let (own, theirs) = (&cx.sources[&origin], &cx.sources[&reference.resource]);
    let is_paired =
        own.count == theirs.count && reference.copy.as_ref().is_none_or(|copy| copy.kind == Kind::CopyIndex);
    let is_cyclic =
        attachment.address.id.targets(&cx.env).iter().any(|id| cx.waits_for(*id, reference.resource));
    let node = model.nodes.iter_mut().find(|node| node.origin == reference.resource)?;
    let Concept::Server(server) = &mut node.concept else { return None };
    if !is_paired || is_cyclic || node.repeat.is_some() || server.public_access.is_some() {
        return None;
    }
    let when = own.condition.clone().unwrap_or(Expr::literal(true, own.span));
    server.public_access = Some(PublicAccess::Existing { when, address: attachment.address });
    cx.absorb(origin);
    Some(())
}

/// A server that cannot be put into its groups gets the cloud's default one, which may admit anyone.
fn withhold_addresses(model: &mut Model, cx: &mut Mapper<'_>) {
    for node in &mut model.nodes {
        let Concept::Server(server) = &mut node.concept else { continue };
        if !admits_everything(server, cx) && server.public_access.take().is_some() {
            let source = &cx.sources[&node.origin];
            let message = format!(
                "`{}` gets no public address, as {} cannot give it its security groups",
                source.name, cx.target
            );
            cx.diagnostics.add(Code::Closed, source.span, message).help(
                "replace its default group and bind an address by hand, or convert with `--to terraform`",
            );
        }
    }
}
