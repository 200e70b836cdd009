//! Builds and inspects the text of scripts that run on servers.

use crate::ir::{Expr, Kind, Op, Resource};
use crate::pass::Env;
use crate::source::Span;

/// The shell that the callback of a ROS wait condition is written for.
#[derive(Clone, Copy, PartialEq)]
pub enum Callback {
    Posix,
    Batch,
    PowerShell,
}

impl Callback {
    pub const ALL: [Self; 3] = [Self::Posix, Self::Batch, Self::PowerShell];

    pub fn attribute(self) -> &'static str {
        match self {
            Self::Posix => "CurlCli",
            Self::Batch => "WindowsCurlCli",
            Self::PowerShell => "PowerShellCurlCli",
        }
    }

    /// A command that takes any arguments and does nothing.
    pub fn no_op(self) -> &'static str {
        match self {
            Self::Posix => "true",
            Self::Batch => "rem",
            Self::PowerShell => "& {}",
        }
    }
}

/// `template`, with each `{{name}}` replaced by its value.
pub fn fill(template: &str, values: &[(&str, &Expr)], span: Span) -> Expr {
    let piece = |piece: &str| match values.iter().find(|(name, _)| *name == piece) {
        Some((_, value)) => (*value).clone().apply(Op::ToString),
        None => Expr::literal(piece, span),
    };
    let pieces = template.split("{{").flat_map(|part| part.splitn(2, "}}"));
    Op::Concat.call(pieces.map(piece), span)
}

/// The resource's name, escaped to letters, digits and `_` for use in a script or a path. Different names
/// stay different.
pub fn word(resource: &Resource) -> Expr {
    let letter =
        |c: char| if c.is_ascii_alphanumeric() { c.to_string() } else { format!("_{:x}_", u32::from(c)) };
    Expr::literal(resource.name.chars().map(letter).collect::<String>(), resource.span)
}

pub fn has_shebang(text: &Expr) -> bool {
    match &text.kind {
        Kind::Call(Op::If, args) => args[1..].iter().all(has_shebang),
        Kind::List(parts)
        | Kind::Call(Op::Concat | Op::Join | Op::Replace | Op::ToString | Op::Print | Op::Coalesce, parts) => {
            parts.first().is_some_and(has_shebang)
        }
        _ => text.as_str().is_some_and(|text| text.starts_with("#!")),
    }
}

/// Estimates the text of a script, to measure it. Parameters have their defaults, an undecided condition
/// takes its longer branch, and a value that only a deployment knows has the length of a UUID.
pub fn likely_text(script: &Expr, env: &Env) -> String {
    const UNKNOWN: &str = "01234567-89ab-cdef-fedc-ba9876543210";
    let of = |part: &Expr| likely_text(part, env);
    match &env.resolve(script).kind {
        Kind::Call(Op::Concat, parts) => parts.iter().map(of).collect(),
        Kind::Call(Op::Join, args) if let Kind::List(items) = &env.resolve(&args[0]).kind => {
            items.iter().map(of).collect::<Vec<_>>().join(&of(&args[1]))
        }
        Kind::Call(Op::Replace, args) => match of(&args[1]).as_str() {
            "" => of(&args[0]),
            old => of(&args[0]).replace(old, &of(&args[2])),
        },
        Kind::Call(Op::If, args) => {
            match env.eval_with_defaults(&args[0]).and_then(|holds| holds.to_bool()) {
                Some(holds) => of(&args[if holds { 1 } else { 2 }]),
                None => std::cmp::max_by_key(of(&args[1]), of(&args[2]), String::len),
            }
        }
        Kind::Call(Op::ToString | Op::Print | Op::Coalesce | Op::ReplaceMatches, args) => of(&args[0]),
        _ => {
            env.eval_with_defaults(script).map_or(UNKNOWN.into(), |value| value.to_text().unwrap_or_default())
        }
    }
}
