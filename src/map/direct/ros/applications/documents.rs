//! The manifests in a YAML text, into which the template has put its values.

use crate::ir::{Expr, Kind, Op};
use crate::pass::Env;
use crate::source::{self, Span};
use crate::value::Value;

/// Stands around the number of a value while the text is parsed.
const MARK: &str = "__stackshift__";

/// A value of the template counts as a scalar, or as a part of one.
pub fn of(content: &Expr, env: &Env) -> Result<Vec<Expr>, String> {
    let content = env.simplify(env.resolve(content).clone());
    let pieces = content.as_call(Op::Concat).unwrap_or(std::slice::from_ref(&content));
    if pieces.iter().filter_map(Expr::as_str).any(|text| text.contains(MARK)) {
        return Err(format!("its text holds `{MARK}`"));
    }
    let marked = |(number, piece): (usize, &Expr)| {
        piece.as_str().map_or(format!("{MARK}{number}{MARK}"), str::to_owned)
    };
    let text: String = pieces.iter().enumerate().map(marked).collect();
    let lines: Vec<_> = text.split_inclusive('\n').collect();
    let is_blank = |line: &&str| line.trim().is_empty() || line.trim_start().starts_with('#');
    let documents = lines.split(|line| line.trim_end() == "---").filter(|lines| !lines.iter().all(is_blank));
    let manifest = |lines: &[&str]| {
        let root = source::load(lines.concat().as_bytes())
            .root
            .map_err(|error| format!("its text is not usable: {}", error.message))?;
        let data = root.to_value();
        filled(&data, pieces, content.span)
            .filter(|object| object.as_fixed_map().is_some())
            .ok_or_else(|| "its text is not a list of objects whose keys are written out".to_owned())
    };
    documents.map(manifest).collect()
}

fn filled(data: &Value, pieces: &[Expr], span: Span) -> Option<Expr> {
    Some(match data {
        Value::List(items) => {
            Expr::list(items.iter().map(|item| filled(item, pieces, span)).collect::<Option<Vec<_>>>()?, span)
        }
        Value::Map(members) => {
            let member = |(key, value): (&String, &Value)| {
                (!key.contains(MARK))
                    .then_some((Expr::literal(key.as_str(), span), filled(value, pieces, span)?))
            };
            Kind::Map(members.iter().map(member).collect::<Option<_>>()?).at(span)
        }
        Value::String(text) if text.contains(MARK) => {
            let part = |(position, part): (usize, &str)| match position % 2 {
                0 => Some(Expr::literal(part, span)),
                _ => pieces.get(part.parse::<usize>().ok()?).cloned(),
            };
            Op::Concat.call(text.split(MARK).enumerate().map(part).collect::<Option<Vec<_>>>()?, span)
        }
        scalar => Expr::literal(scalar.clone(), span),
    })
}
