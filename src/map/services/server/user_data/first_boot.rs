//! Builds one user data from all that a server has to do at its first boot.
//!
//! The scripts of the source are written to files unchanged, and run from there. The shell text
//! around them is in the files beside this one.

use super::text::{leading_text, rough_text};
use crate::ir::{Expr, Kind, Op};
use crate::map::engine::script::fill;
use crate::map::model::LowerContext;
use crate::map::services::server::Command;
use crate::report::Code;
use crate::route::Target;

/// Not under /tmp, which may forbid running what it holds.
const START: &str = "#!/bin/sh
steps=$(mktemp -d /var/lib/stackshift.XXXXXX) || exit
trap 'rm -rf \"$steps\"' EXIT
";
const GUARD_METADATA: &str = include_str!("guard_metadata.sh");
const SET_PASSWORD: &str = include_str!("set_password.sh");
const SET_HOSTNAME: &str = include_str!("set_hostname.sh");
const AWAIT_ADDRESS: &str = include_str!("await_address.sh");
const AWAIT_DISKS: &str = include_str!("await_disks.sh");
/// A script may have restarted the firewall.
const GUARD_AGAIN: &str = "trap 'rm -rf \"$steps\"; \"$guard\"' EXIT\n";
const FIND_ADDRESS: &str = "address=$(hostname -I | cut -d' ' -f1)\n";
/// cloud-init sets no `HOME`, which a command had.
const RUN_COMMAND: &str =
    "(cd '{{folder}}' && HOME=/root timeout {{seconds}} \"$steps/{{name}}\"){{on_failure}}\n";
/// cloud-init runs a hook before it installs packages, and at every boot.
const HOOK: &str = "#!/bin/sh\nmkdir /var/lib/cloud/instance/awaited 2>/dev/null || exit 0\n";
const BOUNDARY: &str = "stackshift-part";

/// What a Linux server does at its first boot, in this order.
pub struct FirstBoot<'a> {
    /// For root, where the cloud does not set it. A blank is not set.
    pub password: Option<Expr>,
    /// Where the cloud cannot be told it. A blank is not set.
    pub hostname: Option<Expr>,
    /// The condition under which it waits for a public address, which the source bound at creation.
    pub awaits_address: Option<Expr>,
    pub user_data: Option<Expr>,
    pub commands: &'a [Command],
}

impl FirstBoot<'_> {
    /// Absent in a deployment in which the source runs nothing.
    pub fn compose(self, out: &mut LowerContext) -> Option<Expr> {
        let start = self.user_data.as_ref().map(|text| leading_text(text, &out.cx.env));
        // cloud-init runs only what starts with a header.
        let never_runs =
            matches!(&start, Some(Some(text)) if !text.trim_start().starts_with(['#', 'C', 'M']));
        let awaits_address = self.awaits_address.is_some() && !never_runs;
        let adds_steps = !self.commands.is_empty() || self.hostname.is_some();
        if !adds_steps && (start.is_none() || self.password.is_none() && !awaits_address) {
            return self.user_data;
        }
        self.report_restarts(out);
        let whens = self.commands.iter().map(|command| command.when.clone());
        let has_user_data = self.user_data.iter().chain(&self.hostname).map(|text| out.cx.env.is_given(text));
        let is_needed = Op::Or.call(whens.chain(has_user_data), out.span());
        let scripts = self.commands.iter().map(|command| &command.script.text);
        let span = self.user_data.iter().chain(scripts).chain(&self.hostname).next()?.span;
        let text = match start.flatten() {
            Some(start) if start.starts_with("#!") => self.script(out),
            _ if self.user_data.is_none() => self.script(out),
            start => self.archive(start.as_deref().unwrap_or(""), out),
        };
        Some(Expr { span, ..out.cx.env.simplify(text.only_if(is_needed)) })
    }

    /// The source ran a command once its server was up again. A first boot does not resume.
    fn report_restarts(&self, out: &mut LowerContext) {
        let Some((_, earlier)) = self.commands.split_last() else { return };
        let restarts = |line: &str| {
            let words: Vec<_> = line.split_whitespace().skip_while(|word| *word == "sudo").take(2).collect();
            matches!(words[..], ["reboot", ..] | ["shutdown", "-r"] | ["systemctl", "reboot"] | ["init", "6"])
        };
        for text in self.user_data.iter().chain(earlier.iter().map(|command| &command.script.text)) {
            if rough_text(text, &out.cx.env).lines().any(restarts) {
                let message = "this script restarts its server, so the commands after it do not run";
                (out.cx.diagnostics.add(Code::UnsupportedFeature, text.span, message))
                    .help("move the restart to the end of the last command");
            }
        }
    }

    fn script(&self, out: &mut LowerContext) -> Expr {
        let mut parts = vec![out.literal(START)];
        parts.extend(self.preparations(out));
        parts.extend(self.awaits_address.iter().map(|when| await_address(when, out)));
        if let Some(text) = &self.user_data {
            let text = text.clone().or_value("");
            let is_shared = !out.cx.env.varies_by_copy(&text) && out.origin.condition.is_none();
            let name = format!("{} user data", out.origin.name);
            let text = if is_shared { out.cx.local(&name, out.cx.env.simplify(text)) } else { text };
            parts.push(save(text, &out.literal("user-data"), "", out));
            parts.push(out.literal("\"$steps/user-data\"\n"));
        }
        parts.extend(self.command_lines(out));
        Op::Concat.call(parts, out.span())
    }

    /// A MIME archive, for user data that cloud-init has to read itself. It runs the scripts by their names.
    fn archive(&self, start: &str, out: &mut LowerContext) -> Expr {
        let script = |lines: Vec<Expr>, first: &str, out: &LowerContext| {
            (!lines.is_empty()).then(|| out.literal(first).with(Op::Concat, lines))
        };
        let hook = self.awaits_address.iter().map(|when| await_address(when, out)).collect();
        let before = self.preparations(out);
        let parts = [
            ("cloud-boothook", "await-address", script(hook, HOOK, out)),
            ("x-shellscript", "0-before", script(before, START, out)),
            ("plain", "user-data", self.user_data.clone().map(|text| text.or_value(""))),
            ("x-shellscript", "z-commands", script(self.command_lines(out), START, out)),
        ];
        let mut pieces = vec![out.literal(format!(
            "Content-Type: multipart/mixed; boundary=\"{BOUNDARY}\"\nMIME-Version: 1.0\n\n"
        ))];
        for (kind, name, text) in parts {
            let Some(text) = text else { continue };
            pieces.push(out.literal(format!("--{BOUNDARY}\n")));
            if kind == "plain"
                && ["Content-Type:", "MIME-Version:"].iter().any(|header| start.starts_with(header))
            {
                pieces.push(text);
            } else {
                pieces.push(out.literal(format!(
                    "Content-Type: text/{kind}\nContent-Disposition: attachment; filename=\"{name}\"\n\
                     Content-Transfer-Encoding: base64\n\n"
                )));
                pieces.push(text.apply(Op::Base64Encode));
            }
            pieces.push(out.literal("\n"));
        }
        pieces.push(out.literal(format!("--{BOUNDARY}--\n")));
        Op::Concat.call(pieces, out.span())
    }

    /// What comes before any script of the source.
    fn preparations(&self, out: &mut LowerContext) -> Vec<Expr> {
        let mut lines = self.secret_lines(out);
        if let Some(hostname) = &self.hostname {
            out.report(Code::Equivalent, hostname.span, "the first-boot script sets the host name");
            lines.extend([
                save(hostname.clone().or_value(""), &out.literal("hostname"), "", out),
                out.literal(SET_HOSTNAME),
            ]);
        }
        lines
    }

    /// The lines that keep a secret from the server's other users, and those that set the password.
    fn secret_lines(&self, out: &mut LowerContext) -> Vec<Expr> {
        let secret =
            self.commands.iter().find(|command| command.holds_secret).map(|command| &command.script.text);
        let Some(span) = secret.or(self.password.as_ref()).map(|secret| secret.span) else {
            return Vec::new();
        };
        let message =
            "the user data holds a secret, so only root can reach the metadata service on this server";
        (out.cx.diagnostics.add(Code::SecretExposure, span, message))
            .help("whoever may read a server's user data through the cloud's API still sees it");
        let metadata = endpoint("metadata", out);
        let mut lines =
            vec![fill(GUARD_METADATA, &[("metadata", &metadata)], span), out.literal(GUARD_AGAIN)];
        if let Some(password) = &self.password {
            let saved = save(password.clone().or_value(""), &out.literal("root-password"), "", out);
            lines.extend([saved, out.literal(SET_PASSWORD)]);
        }
        lines
    }

    fn command_lines(&self, out: &LowerContext) -> Vec<Expr> {
        let reads_address = self.commands.iter().any(|command| command.reads_own_address);
        let mut lines = Vec::from_iter(reads_address.then(|| out.literal(FIND_ADDRESS)));
        // What each command before it has waited for, a command need not wait for again.
        let (mut has_disks, mut has_address) = (false, false);
        for command in self.commands {
            let disks = command.awaits_disks.iter().filter(|_| !has_disks);
            let address = command.awaits_address.iter().filter(|_| !has_address);
            let waits = (disks.map(|disks| fill(AWAIT_DISKS, &[("disks", disks)], disks.span)))
                .chain(address.map(|when| await_address(when, out)));
            let own = Op::Concat.call(waits.chain(run(command, out)), command.script.text.span);
            lines.push(command.when.clone().choose(own, out.literal("")));
            if command.when.as_bool() == Some(true) {
                has_disks |= command.awaits_disks.is_some();
                has_address |= command.awaits_address.is_some();
            }
        }
        lines
    }
}

fn endpoint(name: &str, out: &LowerContext) -> Expr {
    let endpoints = out.cx.target.cloud().values("boot_endpoints");
    out.literal(endpoints.and_then(|endpoints| endpoints.get(name)?.as_str()).unwrap_or_default())
}

fn await_address(when: &Expr, out: &LowerContext) -> Expr {
    let lines = fill(AWAIT_ADDRESS, &[("site", &endpoint("public site", out))], when.span);
    when.clone().choose(lines, out.literal(""))
}

/// The lines that save a command to a file, and those that run it.
fn run(Command { script, reads_own_address, .. }: &Command, out: &LowerContext) -> [Expr; 2] {
    let name = &script.name;
    let filter = format!(" | sed \"s/{}/$address/g\"", Command::OWN_ADDRESS);
    let saved = save(script.text.clone(), name, if *reads_own_address { &filter } else { "" }, out);
    let folder = within_quotes(script.folder.clone());
    let on_failure = script.stops_on_failure.clone().choose(out.literal(" || exit"), out.literal(""));
    let seconds = script.timeout_seconds.clone().apply(Op::ToNumber);
    let values = [("folder", &folder), ("seconds", &seconds), ("name", name), ("on_failure", &on_failure)];
    [saved, fill(RUN_COMMAND, &values, script.text.span)]
}

pub fn within_quotes(text: Expr) -> Expr {
    let replacement = [text.constant("'"), text.constant(r"'\''")];
    text.apply(Op::ToString).with(Op::Replace, replacement)
}

/// The lines that write `text`, piped through `filter`, to the program `name`.
fn save(text: Expr, name: &Expr, filter: &str, out: &LowerContext) -> Expr {
    let (span, filter) = (text.span, out.literal(filter));
    let written = if out.cx.target.language() == Target::Terraform || matches!(text.kind, Kind::Scalar(_)) {
        let values = [("text", &within_quotes(text)), ("filter", &filter), ("name", name)];
        fill("printf %s '{{text}}'{{filter}} >\"$steps/{{name}}\"\n", &values, span)
    } else {
        // A dialect cannot quote a value, so the text ends with a line that is longer than any like it.
        let known = rough_text(&text, &out.cx.env);
        let longest = known.lines().filter(|line| line.starts_with("END_OF_SCRIPT")).map(str::len).max();
        let end =
            out.literal(format!("{:_<width$}", "END_OF_SCRIPT_", width = longest.map_or(0, |most| most + 1)));
        let values = [("text", &text), ("filter", &filter), ("name", name), ("end", &end)];
        fill("cat <<'{{end}}'{{filter}} >\"$steps/{{name}}\"\n{{text}}\n{{end}}\n", &values, span)
    };
    written.with(Op::Concat, [fill("chmod +x \"$steps/{{name}}\"\n", &[("name", name)], span)])
}
