//! Parses JSON that a template writes as text with interpolated values.

use crate::ir::{Expr, Kind, Op};
use crate::pass::Env;
use crate::value::Value;

/// Surrounds the number of an interpolated value while the text is parsed. It is a private-use character.
const PLACEHOLDER: char = '\u{e000}';

/// Parses `text` here if every value in it lies within a JSON string, and else at deployment.
pub fn decoded(text: Expr, env: &Env) -> Expr {
    let decode =
        |text: Expr| parse_with_placeholders(&text, env).unwrap_or_else(|| text.apply(Op::JsonDecode));
    env.simplify(env.simplify(text).map_present(decode))
}

fn parse_with_placeholders(text: &Expr, env: &Env) -> Option<Expr> {
    let (mut outline, mut values) = (String::new(), Vec::new());
    for piece in env.resolve(text).as_call(Op::Concat)? {
        match piece.as_str() {
            Some(literal) => outline += literal,
            None => {
                outline += &format!("{PLACEHOLDER}{}{PLACEHOLDER}", values.len());
                values.push(piece);
            }
        }
    }
    let mut json = Expr::literal(serde_json::from_str::<Value>(&outline).ok()?, text.span);
    let mut filled = 0;
    json.rewrite(&mut |node| {
        let Some(string) = node.as_str().filter(|string| string.contains(PLACEHOLDER)) else { return };
        let pieces = string.split(PLACEHOLDER).enumerate().map(|(position, piece)| {
            if position % 2 == 0 {
                return node.constant(piece);
            }
            filled += 1;
            let value = piece.parse().ok().and_then(|index: usize| values.get(index));
            value.map_or(node.constant(piece), |value| (*value).clone())
        });
        *node = Kind::Call(Op::Concat, pieces.collect()).at(node.span);
    });
    // The counts differ if the text itself contains the placeholder character.
    (filled == values.len()).then_some(json)
}
