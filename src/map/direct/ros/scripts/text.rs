//! The scripts in `text/`, and the places on a server where they keep their state.

use crate::map::direct::prelude::*;
use crate::map::engine::script::likely_text;
pub use crate::map::engine::script::{fill, word};
use crate::value::regex;

pub const ONCE_SHELL: &str = include_str!("text/once.sh");
pub const ONCE_POWERSHELL: &str = include_str!("text/once.ps1");
pub const ONCE_BATCH: &str = include_str!("text/once.bat");
pub const BOOT: &str = include_str!("text/boot.sh");
pub const WAIT_SHELL: &str = include_str!("text/wait.sh");
pub const WAIT_POWERSHELL: &str = include_str!("text/wait.ps1");
pub const PACKED_SHELL: &str = include_str!("text/packed.sh");
pub const PACKED_POWERSHELL: &str = include_str!("text/packed.ps1");
const SIGNAL: &str = include_str!("text/signal.sh");

/// Escapes the lines of a script that would end or corrupt the here-document in which a wrapper quotes it.
pub struct Escape {
    name: &'static str,
    /// What such a line may start with, which is much quicker to test than `line`.
    starts: &'static [char],
    line: &'static str,
    written: &'static str,
}

/// The terminator ends the here-document, and `dash` drops a byte of a line that starts like it and goes
/// on beyond ASCII. Such a line gets a here-document of its own.
pub const IN_SHELL: Escape = Escape {
    name: "escaped_shell_line",
    starts: &['_'],
    line: r"(?m)^(?:__END_OF_SCRIPT__|_[A-Z_]*[^[:ascii:]].*)$",
    written: "__END_OF_SCRIPT__\ncat >>\"$$script\" <<'END'\n${0}\nEND\ncat >>\"$$script\" <<'__END_OF_SCRIPT__'",
};

/// Any single quote before `@` ends the here-string. The wrapper takes the `#` off again.
pub const IN_POWERSHELL: Escape = Escape {
    name: "escaped_powershell_line",
    starts: &['#', '\'', '\u{2018}', '\u{2019}', '\u{201a}', '\u{201b}'],
    line: r"(?m)^#*['\x{2018}-\x{201b}]@",
    written: "#${0}",
};

impl Escape {
    /// Escapes `script`, unless it can never contain such a line.
    pub fn apply(&self, script: &Expr, cx: &mut Mapper<'_>) -> Expr {
        let Ok(line) = regex::compiled(self.line) else { return script.clone() };
        let has_line =
            |text: &str| text.split('\n').any(|one| one.starts_with(self.starts) && line.is_match(one));
        let may_bring_line = |node: &Expr| match &node.kind {
            Kind::Parameter(_) => cx.env.possible_values(node).map_or(!cx.env.ty(node).is_number(), |all| {
                all.iter().filter_map(Value::as_str).any(has_line)
            }),
            _ => node.as_str().is_some_and(has_line),
        };
        if !has_line(&likely_text(script, &cx.env)) && !cx.env.any_deep(script, may_bring_line) {
            return script.clone();
        }
        let written = cx.local(self.name, script.constant(self.written));
        script.clone().apply(Op::ToString).with(Op::ReplaceMatches, [script.constant(self.line), written])
    }
}

/// `wrapper` as a local called `name`, so that the result has it once, and shows each script as its author wrote it.
pub fn shared(wrapper: Expr, name: &str, cx: &mut Mapper<'_>) -> Expr {
    let wrapper = cx.env.simplify(wrapper);
    if cx.env.varies_by_copy(&wrapper) { wrapper } else { cx.local(name, wrapper) }
}

/// Inserts `script` into `wrapper`.
pub fn wrap(script: Expr, wrapper: Expr) -> Expr {
    let span = script.span;
    Op::Replace.call([wrapper, script.constant("__SCRIPT__"), script.apply(Op::ToString)], span)
}

/// A random id that separates this deployment's state from what another left on the same server, or in its
/// image.
pub fn deployment(span: Span, cx: &mut Mapper<'_>) -> Expr {
    Expr { span, ..cx.shared(Resource::new("stack", "random_uuid", Span::ROOT)).attribute("result") }
}

pub fn folder(span: Span, cx: &mut Mapper<'_>) -> Expr {
    let path = fill("/var/lib/stackshift/{{deployment}}", &[("deployment", &deployment(span, cx))], span);
    cx.local("script_state", path)
}

/// The shell lines that install the program that records signals.
pub fn signal_setup(span: Span, cx: &mut Mapper<'_>) -> Expr {
    // The body may be secret, so it is kept only if the template asks for one.
    let waits = cx.sources_of("ALIYUN::ROS::WaitCondition");
    let keeps_data = waits.iter().any(|wait| is_read(*wait, "Data", cx));
    let data = Expr::literal(if keeps_data { r#" "data:$handle $body""# } else { "" }, span);
    let lines = fill(SIGNAL, &[("folder", &folder(span, cx)), ("data", &data)], span);
    cx.local("signal_setup", lines)
}

/// The profile of a service account is closed to ordinary users, and has one path for 32 and 64 bits.
pub fn windows_signals(handle: &Resource, cx: &mut Mapper<'_>) -> Expr {
    let path = r"C:\Windows\ServiceProfiles\LocalService\stackshift-{{deployment}}-{{handle}}.signals";
    fill(path, &[("deployment", &deployment(handle.span, cx)), ("handle", &word(handle))], handle.span)
}
