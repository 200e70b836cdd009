//! User data as the target takes it: with its header, and within its size.

mod first_boot;
mod source_hosts;
mod text;

pub use first_boot::{FirstBoot, within_quotes};
pub use source_hosts::{report_source_hosts, rewrite_addresses};

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use heck::ToSnakeCase;

use crate::ir::{Expr, Hole, Kind, Op, Type};
use crate::map::clouds::images::Image;
use crate::map::model::{Choice, Link, LowerContext};
use crate::pass::Env;
use crate::report::{Code, Diagnostic};
use crate::route::{Cloud, Target, Vocabulary};
use text::{leading_text, rough_text};

/// The password for the first-boot script to set, if the target's cloud ignores it on a Linux server that has user data.
/// On Alibaba Cloud a key pair turns the password off.
pub fn password_at_boot(
    password: Option<&Expr>,
    key_pair: Option<&Link>,
    out: &LowerContext,
) -> Option<Expr> {
    out.cx.target.cloud().values("user_data_limits")?.get("voids the password")?;
    let has_key = key_pair.map_or(out.literal(false), |name| out.cx.env.is_given(&name.0));
    Some(out.cx.env.simplify(password?.clone().only_if(has_key.not())))
        .filter(|password| !password.is_nothing())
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
    boot.user_data.iter_mut().for_each(|script| rewrite_addresses(script, out.cx));
    let commands = boot.commands.iter().map(|command| &command.script.text);
    boot.user_data.iter().chain(commands).for_each(|script| report_source_hosts(script, out));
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
    if let Some(hostname) = &boot.hostname {
        out.report(Code::UnmappedProperty, hostname.span, "the host name of a Windows server is not set");
    }
    let text = boot.user_data?;
    if has_header {
        let code = if out.cx.target.cloud() == Cloud::Baidu { Code::Unconfirmed } else { Code::Equivalent };
        let message = "the script gets the first line by which its new cloud knows its language";
        out.report(code, text.span, message);
    } else if leading_text(&text, &out.cx.env).is_none() {
        let line = header(out.cx.target.cloud(), "powershell").unwrap_or_default();
        let message = "the first line of this script is not translated";
        (out.cx.diagnostics.add(Code::UnsupportedFeature, text.span, message))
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
    let Some(most) = size_limit(out) else { return Some(text.apply(Op::Base64Encode)) };
    let rough = size_sample(&text, out);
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
    let size = size_sample(&text, out).len();
    let Some(most) = size_limit(out).filter(|most| size > *most) else { return Some(text) };
    let (name, target) = (&out.origin.name, out.cx.target);
    let message = format!("the user data has about {size} bytes, and {target} takes {most}");
    let mut reason = Diagnostic::new(Code::TargetLimit, text.span, message);
    reason.help("put the scripts into a bucket, and supply one that fetches and runs them");
    let description = format!("A first-boot script for `{name}` of at most {most} bytes, as plain text.");
    let input = Hole::new(reason, format!("{name} user data").to_snake_case(), description);
    Some(Hole { ty: Type::STRING, is_secret: out.cx.env.is_secret(&text), ..input }.into())
}

/// About how many characters `text` has when it is compressed and in Base64.
pub fn packed_length(text: &Expr, env: &Env) -> Option<usize> {
    Some(env.constant(&text.constant(rough_text(text, env)).apply(Op::Gzip))?.as_str()?.len())
}

fn size_limit(out: &LowerContext) -> Option<usize> {
    let key = if out.cx.target == Vocabulary::Ros { "in ROS" } else { "bytes" };
    let limits = out.cx.target.cloud().values("user_data_limits").filter(|_| out.cx.changes_cloud())?;
    usize::try_from(limits.get(key)?.to_integer()?).ok()
}

/// A text that is as long as `text`, and compresses as well.
fn size_sample(text: &Expr, out: &LowerContext) -> String {
    let env = &out.cx.env;
    env.constant(text).and_then(|text| text.to_text()).unwrap_or_else(|| {
        let is_archive = leading_text(text, env).is_some_and(|start| start.starts_with("Content-Type:"));
        let rough = rough_text(text, env);
        if is_archive { BASE64_STANDARD.encode(rough) } else { rough }
    })
}
