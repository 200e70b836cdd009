//! Outputs that are links into the console of the source's cloud.

use crate::ir::Stack;
use crate::ir::{Expr, Kind, Op};
use crate::pass::Env;
use crate::report::Code;
use crate::report::Diagnostics;
use crate::route::Cloud;

/// Points each such output at the target's console for the same service, or leaves it out.
pub(super) fn redirect(stack: &mut Stack, to: Cloud, diagnostics: &mut Diagnostics) {
    let (from, env) = (stack.vocabulary.cloud(), Env::without_resources(stack));
    let Some(consoles) = from.values("console_hosts") else { return };
    stack.outputs.retain_mut(|output| {
        let (name, value) = (&output.name, &mut output.value);
        let host = first_text(value, &env)
            .and_then(|text| text.strip_prefix("https://")?.split(['/', '?', '#']).next());
        let Some((_, service)) = host.and_then(|host| consoles.iter().find(|(end, _)| host.ends_with(*end)))
        else {
            return true;
        };
        let Some(page) = service.as_str().and_then(|service| to.values("console_pages")?.get(service)) else {
            let message = format!("`{name}` is left out: it is a link into the console of {from}");
            diagnostics.add(Code::MissingValue, value.span, message);
            return false;
        };
        let message =
            format!("`{name}` now links to this service in the console of {to}, and not to one resource");
        diagnostics.add(Code::ApproximateValue, value.span, message);
        *value = value.constant(page.clone());
        true
    });
}

/// The first piece of a text.
fn first_text<'a>(text: &'a Expr, env: &'a Env) -> Option<&'a str> {
    let text = env.resolve(text);
    match &text.kind {
        Kind::List(parts)
        | Kind::Call(Op::Concat | Op::Join | Op::Replace | Op::ToString | Op::Print, parts) => {
            first_text(parts.first()?, env)
        }
        _ => text.as_str(),
    }
}
