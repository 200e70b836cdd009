//! Makes a command fit to be part of a first boot.

use super::amendment::{Command, Script};
use crate::ir::{Expr, Kind, Op, ResourceId};
use crate::map::engine::Mapper;
use crate::map::engine::script::word;
use crate::map::model::{Attribute, Cardinality, Node};
use crate::pass::prune::is_secret_attribute;
use crate::report::Code;

/// Its text is a local. `machine` is the one server that runs it, if there are not several.
pub fn command(origin: ResourceId, script: &Script, machine: Option<&Node>, cx: &mut Mapper) -> Command {
    let (source, span) = (&cx.sources[&origin], script.text.span);
    let message =
        format!("`{}` becomes part of its server's first-boot script, for which nothing waits", source.name);
    (cx.diagnostics.add(Code::ApproximateValue, source.span, message))
        .help("a failure does not fail the deployment; see /var/log/cloud-init-output.log on the server");
    if cx.env.constant(&script.text).is_some_and(|text| text.as_str().is_some_and(is_only_comments)) {
        cx.diagnostics.add(Code::NoEffect, span, "this script holds no command");
    }

    let mut text = with_locals_inlined(script.text.clone(), cx);
    let reads_own_address = machine.is_some_and(|machine| defer_own_address(&mut text, machine));
    // A local is worked out in every deployment, and the script may not bear that.
    let text = source.condition.iter().fold(text, |text, exists| text.only_if(exists.clone()));
    let text = cx.env.simplify(text.or_value(""));
    let text = cx.local(&format!("{} script", source.name), text);
    Command {
        name: word(source),
        when: text.constant(true),
        reads_own_address,
        holds_secret: may_hold_secret(&script.text, cx),
        awaits_disks: None,
        awaits_address: None,
        script: Script { text, ..script.clone() },
    }
}

/// A name is enough for doubt, and so is a random text.
fn may_hold_secret(text: &Expr, cx: &Mapper) -> bool {
    let is_glue = |id: &ResourceId| {
        let glue = cx.source.cloud().values("glue");
        cx.sources
            .get(id)
            .zip(glue)
            .is_some_and(|(source, glue)| glue.contains_key(source.type_name.as_str()))
    };
    cx.env.is_secret(text)
        || cx.env.any_deep(text, |node| match &node.kind {
            Kind::Attribute(read) => is_secret_attribute(&read.attribute) || is_glue(&read.resource),
            Kind::Parameter(id) => is_secret_attribute(&cx.env.parameter(*id).name),
            _ => false,
        })
}

fn is_only_comments(script: &str) -> bool {
    script.lines().map(str::trim_start).all(|line| line.is_empty() || line.starts_with('#'))
}

/// A reference can be cut for this script alone only if the script holds it itself.
fn with_locals_inlined(mut text: Expr, cx: &Mapper) -> Expr {
    text.rewrite(&mut |node| {
        if matches!(node.kind, Kind::Local(_))
            && cx.env.any_deep(node, |part| matches!(part.kind, Kind::Attribute(_)))
        {
            *node = with_locals_inlined(cx.env.inline(node.take()), cx);
        }
    });
    text
}

/// Puts a mark, which the server fills in, wherever its own address goes into the text unchanged.
fn defer_own_address(text: &mut Expr, machine: &Node) -> bool {
    let parts = match &mut text.kind {
        Kind::Attribute(read) if read.resource == machine.origin => {
            let Some(form) = machine.form_of(&read.attribute, Attribute::PrivateIp) else { return false };
            let mark = Command::OWN_ADDRESS;
            *text = if form == Cardinality::All { text.constant(vec![mark]) } else { text.constant(mark) };
            return true;
        }
        Kind::Call(Op::If, args) => &mut args[1..],
        Kind::Call(Op::Index | Op::Lookup, args) => &mut args[..1],
        Kind::List(parts)
        | Kind::Call(
            Op::Concat
            | Op::Join
            | Op::Replace
            | Op::Coalesce
            | Op::ToString
            | Op::Print
            | Op::JsonEncode
            | Op::JsonDecode,
            parts,
        ) => parts,
        _ => return false,
    };
    let mut is_used = false;
    parts.iter_mut().for_each(|part| is_used |= defer_own_address(part, machine));
    is_used
}
