//! Turns a script that the source runs on a server into a command of its first boot.

use crate::ir::{Expr, Kind, Op};
use crate::map::engine::Mapper;
use crate::map::model::{Attribute, Cardinality, Node, Origin};
use crate::map::services::server::user_data::rewrite_addresses;
use crate::map::services::server::{Command, Script};
use crate::pass::prune::is_secret_attribute;
use crate::report::Code;

/// The command's text is a local. `machine` is the one server that runs it, if there are not several.
pub fn new(origin: &Origin, script: &Script, machine: Option<&Node>, cx: &mut Mapper) -> Command {
    let message =
        format!("`{}` becomes part of its server's first-boot script, for which nothing waits", origin.name);
    (cx.diagnostics.add(Code::ApproximateValue, origin.span, message))
        .help("a failure does not fail the deployment; see /var/log/cloud-init-output.log on the server");
    if cx.env.constant(&script.text).is_some_and(|text| text.as_str().is_some_and(is_only_comments)) {
        cx.diagnostics.add(Code::NoEffect, script.text.span, "this script holds no command");
    }

    let mut text = with_locals_inlined(script.text.clone(), cx);
    rewrite_addresses(&mut text, cx);
    let reads_own_address = machine.is_some_and(|machine| defer_own_address(&mut text, machine));
    // A local is evaluated in every deployment, which may fail where the command does not exist.
    let text = origin.condition.iter().fold(text, |text, exists| text.only_if(exists.clone()));
    let text = cx.env.simplify(text.or_value(""));
    let text = cx.local(&format!("{} script", origin.name), text);
    Command {
        when: text.constant(true),
        reads_own_address,
        holds_secret: script.has_generated_value || may_hold_secret(&script.text, cx),
        awaits_disks: None,
        awaits_address: None,
        script: Script { text, ..script.clone() },
    }
}

/// A value counts as secret even if only its name suggests so.
fn may_hold_secret(text: &Expr, cx: &Mapper) -> bool {
    cx.env.is_secret(text)
        || cx.env.any_deep(text, |node| match &node.kind {
            Kind::Attribute(read) => is_secret_attribute(&read.attribute),
            Kind::Parameter(id) => is_secret_attribute(&cx.env.parameter(*id).name),
            _ => false,
        })
}

fn is_only_comments(script: &str) -> bool {
    script.lines().map(str::trim_start).all(|line| line.is_empty() || line.starts_with('#'))
}

/// Inlines the locals that read resources, so that breaking a cycle changes this script alone.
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

/// Puts a placeholder wherever the server's own address goes into the text unchanged. Tells whether it did.
fn defer_own_address(text: &mut Expr, machine: &Node) -> bool {
    let parts = match &mut text.kind {
        Kind::Attribute(read) if read.resource == machine.origin => {
            let Some(cardinality) = machine.cardinality_of(&read.attribute, Attribute::PrivateIp) else {
                return false;
            };
            let mark = Command::OWN_ADDRESS;
            *text =
                if cardinality == Cardinality::All { text.constant(vec![mark]) } else { text.constant(mark) };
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
