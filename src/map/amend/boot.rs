//! One first-boot script out of several.

use crate::ir::{Expr, Kind, LocalId, Op, ResourceId};
use crate::map::Mapper;
use crate::map::model::{Fact, Form, Node, Script};
use crate::map::script::{fill, has_shebang, word};
use crate::pass::prune::is_secret_attribute;
use crate::report::Code;

/// Not under /tmp, which may forbid running what it holds.
const START: &str = "#!/bin/sh
steps=$(mktemp -d /var/lib/stackshift.XXXXXX) || exit
trap 'rm -rf \"$steps\"' EXIT
";
const FIND_ADDRESS: &str = "address=$(hostname -I | cut -d' ' -f1)\n";
const STEP: &str = "{{write}} >\"$steps/{{name}}\" <<'__END_OF_SCRIPT__'
{{script}}
__END_OF_SCRIPT__
chmod +x \"$steps/{{name}}\"
{{run}}
";
/// cloud-init sets no `HOME`, which a command had.
const RUN_COMMAND: &str =
    "(cd '{{folder}}' && HOME=/root timeout {{seconds}} \"$steps/{{name}}\"){{on_failure}}";
const OWN_ADDRESS: &str = "__OWN_PRIVATE_ADDRESS__";

#[derive(Clone)]
pub struct Step {
    script: Expr,
    lines: Expr,
    needs_address: bool,
    when: Expr,
}

impl Step {
    /// `machine` is the one server that runs it, if there are not several.
    pub fn new(origin: ResourceId, script: &Script, machine: Option<&Node>, cx: &mut Mapper<'_>) -> Self {
        let (source, span) = (&cx.sources[&origin], script.text.span);
        let message = format!(
            "`{}` becomes part of its server's first-boot script, for which nothing waits",
            source.name
        );
        (cx.diagnostics.add(Code::ApproximateValue, source.span, message))
            .help("a failure does not fail the deployment; see /var/log/cloud-init-output.log on the server");
        let is_secret =
            |node: &Expr| matches!(&node.kind, Kind::Attribute(read) if is_secret_attribute(&read.attribute));
        if cx.env.is_secret(&script.text) || cx.env.any_deep(&script.text, is_secret) {
            let message = "this script holds a secret, and any process on the server can read user data through the metadata service";
            (cx.diagnostics.add(Code::SecretExposure, span, message)).help(
                "change the secret after the first boot, or let the script fetch it from a secret store",
            );
        }

        if cx.env.constant(&script.text).is_some_and(|text| text.as_str().is_some_and(is_only_comments)) {
            cx.diagnostics.add(Code::NoEffect, span, "this script holds no command");
        }

        let mut text = with_locals_inlined(script.text.clone(), cx);
        let needs_address = machine.is_some_and(|machine| defer_own_address(&mut text, machine));
        // A local is worked out in every deployment, and the script may not bear that.
        let text = source.condition.iter().fold(text, |text, exists| text.only_if(exists.clone()));
        let text = cx.env.tidy(text.or_value(""));
        let text = cx.local(&format!("{} script", source.name), text);
        let name = word(source);
        let quoted = [Expr::literal("'", span), Expr::literal(r"'\''", span)];
        let folder = script.folder.clone().apply(Op::ToString).with(Op::Replace, quoted);
        let on_failure =
            script.is_vital.clone().choose(Expr::literal(" || exit", span), Expr::literal("", span));
        let seconds = script.most_seconds.clone().apply(Op::ToNumber);
        let run = [("folder", &folder), ("seconds", &seconds), ("name", &name), ("on_failure", &on_failure)];
        let write =
            if needs_address { format!("sed \"s/{OWN_ADDRESS}/$address/g\"") } else { "cat".to_owned() };
        let lines = lines(&write, &name, &text, &fill(RUN_COMMAND, &run, span));
        Self { when: text.constant(true), script: text, lines, needs_address }
    }

    pub fn only(self, when: Expr) -> Self {
        Self { when, ..self }
    }

    pub fn local(&self) -> Option<LocalId> {
        if let Kind::Local(id) = self.script.kind { Some(id) } else { None }
    }
}

fn is_only_comments(script: &str) -> bool {
    script.lines().map(str::trim_start).all(|line| line.is_empty() || line.starts_with('#'))
}

fn lines(write: &str, name: &Expr, script: &Expr, run: &Expr) -> Expr {
    fill(
        STEP,
        &[("write", &script.constant(write)), ("name", name), ("script", script), ("run", run)],
        script.span,
    )
}

/// `#cloud-config` and its like cannot be run by a script.
pub fn can_precede_steps(user_data: &Expr) -> bool {
    match user_data.as_call(Op::If) {
        Some(args) => args[1..].iter().all(can_precede_steps),
        None => user_data.is_nothing() || user_data.as_str() == Some("") || has_shebang(user_data),
    }
}

/// The server's own user data, then each step.
pub fn compose(own: Option<Expr>, steps: &[Step], cx: &Mapper<'_>) -> Expr {
    let span = own.as_ref().unwrap_or(&steps[0].script).span;
    let text = |text| Expr::literal(text, span);
    let mut parts = vec![text(START)];
    parts.extend(steps.iter().any(|step| step.needs_address).then(|| text(FIND_ADDRESS)));
    parts.extend(own.iter().map(|own| {
        lines("cat", &text("user-data"), &own.clone().or_value(""), &text("\"$steps/user-data\""))
    }));
    parts.extend(steps.iter().map(|step| step.when.clone().choose(step.lines.clone(), text(""))));
    let has_steps = Op::Or.call(steps.iter().map(|step| step.when.clone()), span);
    let composed = Op::Concat.call(parts, span);
    cx.env.tidy(if own.is_some() { composed } else { composed.only_if(has_steps) })
}

/// A reference can be cut for this script alone only if the script holds it itself.
fn with_locals_inlined(mut text: Expr, cx: &Mapper<'_>) -> Expr {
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
            let Some(form) = machine.form_of(&read.attribute, Fact::PrivateIp) else { return false };
            *text =
                if form == Form::All { text.constant(vec![OWN_ADDRESS]) } else { text.constant(OWN_ADDRESS) };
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
