//! User data as the target takes it: with its header, and within its size.

use base64::prelude::BASE64_STANDARD;
use heck::ToSnakeCase;

use super::first_boot::FirstBoot;
use super::markers;
use crate::ir::{Expr, Hole, Kind, Op, Type};
use crate::map::clouds::images::Image;
use crate::map::model::{Choice, LowerContext};
use crate::pass::Env;
use crate::report::{Code, Diagnostic};
use crate::route::{Cloud, Target, Vocabulary};
use base64::Engine;

/// What `expr` starts with in every deployment in which it is not blank, as far as that is known.
pub fn leading_text(expr: &Expr, env: &Env) -> Option<String> {
    let expr = env.resolve(expr);
    match &expr.kind {
        Kind::Call(Op::If, args) => {
            let given = args[1..].iter().filter(|branch| !branch.is_nothing() && branch.as_str() != Some(""));
            let starts: Option<Vec<_>> = given.map(|branch| leading_text(branch, env)).collect();
            let common = |one: String, other: String| {
                one.chars()
                    .zip(other.chars())
                    .take_while(|(one, other)| one == other)
                    .map(|(one, _)| one)
                    .collect()
            };
            starts?.into_iter().reduce(common).filter(|start| !start.is_empty())
        }
        Kind::List(parts)
        | Kind::Call(Op::Concat | Op::Join | Op::Replace | Op::ToString | Op::Print | Op::Coalesce, parts) => {
            leading_text(parts.first()?, env)
        }
        _ => expr.as_str().filter(|text| !text.is_empty()).map(str::to_owned),
    }
}

/// All that is written out of `expr`, with the defaults of its parameters, in no useful order.
pub fn rough_text(expr: &Expr, env: &Env) -> String {
    let mut text = String::new();
    env.walk_deep(expr, &mut |node| match &node.kind {
        Kind::Parameter(id) => {
            text.extend(env.parameter(*id).default_value().and_then(|value| value.to_text()))
        }
        _ => text.extend(node.as_str()),
    });
    text
}

/// The first line of a Windows script of this kind, such as "powershell", on a cloud.
fn header(cloud: Cloud, kind: &str) -> Option<&'static str> {
    cloud.values("windows_headers")?.get(kind)?.as_str()
}

/// Gives a Windows script the header of the target's cloud, and tells whether it is one.
fn translate_header(text: &mut Expr, out: &LowerContext) -> bool {
    let (from, to) = (out.cx.source.cloud(), out.cx.target.cloud());
    match &mut text.kind {
        Kind::Local(_) => {
            let mut held = Expr { span: text.span, ..out.cx.env.resolve(text).clone() };
            translate_header(&mut held, out).then(|| *text = held).is_some()
        }
        Kind::Call(Op::If, args) => args[1..]
            .iter_mut()
            .map(|branch| translate_header(branch, out))
            .fold(false, |one, other| one | other),
        Kind::List(parts)
        | Kind::Call(Op::Concat | Op::Join | Op::Replace | Op::ToString | Op::Print | Op::Coalesce, parts) => {
            parts.first_mut().is_some_and(|first| translate_header(first, out))
        }
        _ => {
            let script = text.as_str().unwrap_or_default().trim_start();
            let translated = from.values("windows_headers").into_iter().flatten().find_map(|(kind, _)| {
                let old = header(from, kind)?;
                let rest = script.get(..old.len()).filter(|start| start.eq_ignore_ascii_case(old))?;
                // Cloudbase-Init has variants such as `#ps1_sysnative`.
                let rest =
                    script[rest.len()..].trim_start_matches(|c: char| c == '_' || c.is_ascii_alphanumeric());
                Some(format!("{}{rest}", header(to, kind)?))
            });
            translated.map(|script| *text = text.constant(script)).is_some()
        }
    }
}

/// Whether the source's image is one of Windows, by its name or that of its default.
pub fn is_windows(image: &Choice<Image>, out: &LowerContext) -> bool {
    let starts = out.cx.source.cloud().values("windows_images").into_iter().flat_map(|starts| starts.keys());
    let names = out.source_values(&image.written);
    starts.into_iter().any(|start| names.iter().any(|name| name.to_lowercase().starts_with(start.as_str())))
}

/// The text of the user data. `is_windows` is what the image says, and is set if the script says so.
pub fn boot_script(mut boot: FirstBoot<'_>, is_windows: &mut bool, out: &mut LowerContext) -> Option<Expr> {
    let commands = boot.commands.iter().map(|command| &command.script.text);
    boot.user_data.iter().chain(commands).for_each(|script| markers::report(script, out));
    if !out.cx.changes_cloud() {
        return boot.user_data;
    }
    // A source that takes Base64 shows the first line only once that is decoded.
    for text in boot.user_data.iter_mut().filter(|text| leading_text(text, &out.cx.env).is_none()) {
        *text = out.cx.env.constant(text).map_or_else(|| text.clone(), |plain| text.constant(plain));
    }
    let has_header = boot.user_data.as_mut().is_some_and(|text| translate_header(text, out));
    *is_windows |= has_header;
    if !*is_windows || !boot.commands.is_empty() {
        return boot.compose(out);
    }
    let text = boot.user_data?;
    if has_header {
        let code = if out.cx.target.cloud() == Cloud::Baidu { Code::Unconfirmed } else { Code::Equivalent };
        out.report(
            code,
            text.span,
            "the script gets the first line by which its new cloud knows its language",
        );
    } else if leading_text(&text, &out.cx.env).is_none() {
        let line = header(out.cx.target.cloud(), "powershell").unwrap_or_default();
        (out.cx.diagnostics.add(
            Code::UnsupportedFeature,
            text.span,
            "the first line of this script is not translated",
        ))
        .help(format!("give it that of the new cloud, such as `{line}`"));
    }
    if boot.awaits_address.is_some() {
        let message = "the public address is bound once the server runs, so this script may start without it";
        out.cx.diagnostics.add(Code::UnsupportedFeature, text.span, message).help("let it wait or retry");
    }
    Some(text)
}

/// `text` in Base64, and compressed if it is near the target's limit.
pub fn encoded_user_data(text: Option<Expr>, out: &mut LowerContext) -> Option<Expr> {
    let text = text?;
    let Some(most) = most_user_data(out) else { return Some(text.apply(Op::Base64Encode)) };
    let rough = rough_user_data(&text, out);
    // Inputs and attributes need room too.
    let is_fixed = out.cx.env.constant(&text).is_some();
    if rough.len() <= if is_fixed { most } else { most / 4 * 3 } {
        return Some(text.apply(Op::Base64Encode));
    }
    let packed = match out.cx.target.language() {
        Target::Terraform => Some(text.clone().apply(Op::Gzip)),
        _ => out.cx.env.constant(&text.clone().apply(Op::Gzip)).map(|packed| text.constant(packed)),
    };
    let packed_size = (out.cx.env.constant(&text.constant(rough.as_str()).apply(Op::Gzip)))
        .and_then(|encoded| Some(encoded.as_str()?.len() / 4 * 3));
    match packed.filter(|_| packed_size.is_some_and(|size| size <= most)) {
        Some(packed) => {
            let message =
                format!("the user data is compressed, as {} takes {most} bytes", out.cx.target.cloud());
            out.report(Code::Equivalent, text.span, message);
            Some(packed)
        }
        None => Some(plain_user_data(Some(text), out)?.apply(Op::Base64Encode)),
    }
}

/// `text`, or an input in its place if the target refuses so much.
pub fn plain_user_data(text: Option<Expr>, out: &mut LowerContext) -> Option<Expr> {
    let text = text?;
    let size = rough_user_data(&text, out).len();
    let Some(most) = most_user_data(out).filter(|most| size > *most) else { return Some(text) };
    let (name, target) = (&out.origin.name, out.cx.target);
    let message = format!("the user data has about {size} bytes, and {target} takes {most}");
    let mut reason = Diagnostic::new(Code::TargetLimit, text.span, message);
    reason.help("put the scripts into a bucket, and supply one that fetches and runs them");
    let description = format!("A first-boot script for `{name}` of at most {most} bytes, as plain text.");
    let input = Hole::new(reason, format!("{name} user data").to_snake_case(), description);
    Some(Hole { ty: Type::STRING, is_secret: out.cx.env.is_secret(&text), ..input }.into())
}

fn most_user_data(out: &LowerContext) -> Option<usize> {
    let key = if out.cx.target == Vocabulary::Ros { "in ROS" } else { "bytes" };
    let limits = out.cx.target.cloud().values("user_data_limits").filter(|_| out.cx.changes_cloud())?;
    usize::try_from(limits.get(key)?.to_integer()?).ok()
}

/// A text that is as long as `text`, and compresses as well.
fn rough_user_data(text: &Expr, out: &LowerContext) -> String {
    let env = &out.cx.env;
    env.constant(text).and_then(|text| text.to_text()).unwrap_or_else(|| {
        let is_archive = leading_text(text, env).is_some_and(|start| start.starts_with("Content-Type:"));
        let rough = rough_text(text, env);
        if is_archive { BASE64_STANDARD.encode(rough) } else { rough }
    })
}
