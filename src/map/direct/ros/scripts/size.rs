//! Keeps a script within what the service accepts.

use super::text;
use crate::map::direct::prelude::*;
use crate::map::engine::script::likely_text;

/// How a script gets to its server.
#[derive(Clone, Copy)]
pub enum Carrier {
    Command,
    UserData,
}

impl Carrier {
    /// The most bytes of script, and the limit in words.
    fn limit(self, cx: &Mapper<'_>) -> Option<(usize, String)> {
        let kilobytes = |key| usize::try_from(cx.table("script_limits")?.get(key)?.to_integer()?).ok();
        match self {
            Self::Command => kilobytes("command")
                .map(|kb| (kb * 1024 / 4 * 3, format!("a command holds {kb} KB of Base64"))),
            Self::UserData => {
                kilobytes("user_data").map(|kb| (kb * 1024, format!("user data holds {kb} KB")))
            }
        }
    }
}

/// `script`, or if it is too long, a compressed copy within the script `unpacker`. An `Err` says why it
/// cannot be compressed. A script that stays too long is a loss.
pub fn fit(script: Expr, carrier: Carrier, unpacker: Result<&str, &str>, cx: &mut Mapper<'_>) -> Expr {
    let Some((most, limit)) = carrier.limit(cx) else { return script };
    let (likely, span) = (likely_text(&script, &cx.env), script.span);
    if likely.len() <= most {
        return script;
    }
    let packed = |script: Expr, unpacker| {
        text::fill(unpacker, &[("packed", &script.apply(Op::ToString).apply(Op::Gzip))], span)
    };
    let packed_length = |unpacker| {
        let length =
            cx.env.eval_with_defaults(&packed(script.constant(likely.as_str()), unpacker))?.as_str()?.len();
        // Terraform compresses a little differently.
        Some(length + length / 50)
    };
    let why = match unpacker {
        Ok(unpacker) if packed_length(unpacker).is_some_and(|length| length <= most) => {
            let message = format!("this script is sent compressed, as {limit}");
            cx.diagnostics.add(Code::Equivalent, span, message);
            return packed(script, unpacker);
        }
        Ok(_) => "compressing it is not enough",
        Err(why) => why,
    };
    let message = format!("the service will refuse this script: {limit}, and {why}");
    cx.diagnostics.add(Code::TargetLimit, span, message).help("split it, or let it download the rest");
    script
}
