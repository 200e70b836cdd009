//! What writing a scaling group takes on every target.

use super::{Activation, Group, Template, Trigger};
use crate::ir::{Expr, Kind};
use crate::map::clouds::alibaba::Alibaba;
use crate::map::clouds::draft::is_ros;
use crate::map::clouds::huaweicloud::Huaweicloud;
use crate::map::engine::{EmittedResource, Rewired};
use crate::map::model::{Attribute, Attributes, Link, LowerContext};
use crate::route::{Cloud, Vocabulary};

pub trait Writer {
    /// Whether a group names its template. Otherwise it is the other way round.
    fn names_template(&self) -> bool {
        true
    }

    fn group(&self, group: &mut Group, out: &mut LowerContext) -> Attributes;

    fn template(&self, template: &mut Template, out: &mut LowerContext) -> EmittedResource;

    /// Adds a server that exists already to a group.
    fn attach(&self, group: Expr, server: Expr, out: &mut LowerContext);

    fn trigger(&self, trigger: &mut Trigger, out: &mut LowerContext) -> Attributes;
}

pub fn writer(target: Vocabulary) -> Option<&'static dyn Writer> {
    match target {
        Vocabulary::Ros | Vocabulary::Provider(Cloud::Alibaba) => Some(&Alibaba),
        Vocabulary::Provider(Cloud::Huawei) => Some(&Huaweicloud),
        _ => None,
    }
}

/// In the result the group depends on its template, so a script that reads the group would make a
/// cycle. Such a script is moved to a local, and marked so that those references are cut.
pub fn template(template: &mut Template, writer: &dyn Writer, out: &mut LowerContext) -> Attributes {
    if !writer.names_template() {
        let id = if is_ros(out) { "Ref" } else { "id" };
        return vec![(Attribute::Id, writer.template(template, out).attribute(id))];
    }
    let groups = template.group.targets(&out.cx.env);
    let reads_group = |script: &mut Expr| {
        let read = Link(script.clone());
        !out.cx.env.varies_by_copy(script) && groups.iter().any(|group| read.waits_for(*group, out.cx))
    };
    let mut script = None;
    if let Some(text) = template.user_data.take_if(reads_group) {
        let local = out.cx.local(&format!("{} script", out.origin.name), out.cx.env.inline(text));
        if let Kind::Local(id) = local.kind {
            script = Some(id);
        }
        template.user_data = Some(local);
    }
    out.omit(Some(template.group.0.take()), "the group names its template");
    let emitted = writer.template(template, out);
    out.cx.rewired.extend(script.map(|script| Rewired { server: emitted.id, script: Some(script) }));
    vec![(Attribute::Id, emitted.attribute("id"))]
}

pub fn activation(activation: &mut Activation, writer: &dyn Writer, out: &mut LowerContext) -> Attributes {
    for each in activation.servers.drain(..) {
        let mut out = out.item("", &each);
        let server = out.server_id(&each.item);
        writer.attach(activation.group.0.clone(), server, &mut out);
    }
    vec![(Attribute::Id, activation.group.0.take())]
}
