//! Scripts, which the providers take both in Base64 and as they are.

use crate::ir::{Expr, Op};
use crate::pass::Env;
use crate::value::Value;
use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;

/// The script itself. An input is taken to be given in the way that its default is.
pub fn plain_text(script: Expr, env: &Env) -> Expr {
    let decode = |text: Value| {
        String::from_utf8(BASE64.decode(text.as_str().filter(|text| !text.is_empty())?).ok()?).ok()
    };
    let written = Expr { span: script.span, ..env.resolve(&script).clone() };
    if written.as_call(Op::If).is_some() {
        return written.map_branches(&mut |branch| {
            if branch.as_call(Op::If).is_some() { branch } else { plain_text(branch, env) }
        });
    }
    match written.as_call(Op::Base64Encode) {
        Some([text]) => Expr { span: script.span, ..text.clone() },
        _ if let Some(text) = env.constant(&script).and_then(decode) => script.constant(text),
        _ if env.eval_with_defaults(&script).and_then(decode).is_some() => script.apply(Op::Base64Decode),
        _ => script,
    }
}
