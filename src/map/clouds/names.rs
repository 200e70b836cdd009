//! Fits names to what a cloud takes.

use crate::ir::{Context, Expr, Kind, Op};
use crate::map::model::LowerContext;
use crate::report::Code;
use crate::route::Target;
use crate::source::Span;

/// The characters and length that a name may have. Letters and digits are always allowed.
pub struct NameLimit {
    pub punctuation: &'static str,
    pub length: usize,
}

impl NameLimit {
    fn fit(&self, text: &str) -> String {
        let fit = |c: char| if c.is_alphanumeric() || self.punctuation.contains(c) { c } else { '-' };
        text.chars().map(fit).take(self.length).collect()
    }

    /// Like [`Self::fit`], for a name that only the deployment knows.
    fn fitted(&self, name: Expr) -> Expr {
        let signs: String =
            self.punctuation.chars().map(|sign| format!(r"\x{:02x}", u32::from(sign))).collect();
        let replace = |name: Expr, pattern: String, new: &str| {
            let rest = [name.constant(pattern), name.constant(new)];
            name.with(Op::ReplaceMatches, rest)
        };
        let name = replace(name, format!(r"[^A-Za-z0-9{signs}\x{{4e00}}-\x{{9fff}}]"), "-");
        replace(name, format!("^(.{{{}}}).+", self.length), "${1}")
    }
}

/// `name`, with its constant parts changed to fit `limit`.
pub fn fit(name: Option<Expr>, limit: &NameLimit, out: &mut LowerContext) -> Option<Expr> {
    Some(name?.map_present(|mut name| {
        let span = name.span;
        let pieces = match &mut name.kind {
            Kind::Call(Op::Concat, pieces) => pieces.as_mut_slice(),
            _ => std::slice::from_mut(&mut name),
        };
        for piece in pieces {
            if let Some((text, fitted)) = piece.as_str().map(|text| (text, limit.fit(text)))
                && text != fitted
            {
                let message =
                    format!("{text:?} becomes {fitted:?}, as {} limits names", out.cx.target.cloud());
                out.report(Code::ApproximateValue, span, message);
                *piece = piece.constant(fitted);
            }
        }
        if let Some(default) = out.cx.env.eval_with_defaults(&name).and_then(|name| name.to_text())
            && limit.fit(&default) != default
        {
            let cloud = out.cx.target.cloud();
            if out.cx.target.language() == Target::Terraform {
                out.report(
                    Code::ApproximateValue,
                    span,
                    format!("the name is fitted, as {cloud} limits names"),
                );
                return limit.fitted(name);
            }
            let message = format!("{cloud} refuses the name that the defaults give");
            out.cx.diagnostics.add(Code::TargetLimit, span, message).help("give the parameters other values");
        }
        name
    }))
}

/// Like [`fit`], for a target that requires a name. If the source has none, it is the resource's logical name.
pub fn required(name: Option<Expr>, limit: &NameLimit, out: &mut LowerContext) -> Expr {
    let resource = out.begin("");
    let mut pieces = vec![out.literal(limit.fit(&resource.name))];
    let copy = resource.count.map(|count| Kind::CopyIndex.at(count.span));
    for number in copy.into_iter().chain(out.repeat.as_ref().map(|repeat| repeat.index())) {
        pieces.extend([out.literal("-"), number.apply(Op::ToString)]);
    }
    let logical = Op::Concat.call(pieces, out.span());
    match fit(name, limit, out) {
        Some(name) if out.cx.env.eval_with_defaults(&name) == Some("".into()) => {
            name.clone().equals("").choose(logical, name)
        }
        Some(name) => name.with(Op::Coalesce, [logical]),
        None => {
            let message =
                format!("{} requires a name, so `{}` is named after itself", out.cx.target, resource.name);
            out.report(Code::DefaultWritten, out.span(), message);
            logical
        }
    }
}

/// A name that starts with a letter and has at least four characters, with `prefix` added if necessary.
pub fn service_name(name: Option<Expr>, prefix: &str, limit: &NameLimit, out: &mut LowerContext) -> Expr {
    let name = required(name, limit, out);
    let is_fit = |name: &str| name.chars().count() >= 4 && name.starts_with(char::is_alphabetic);
    let Some(unfit) =
        out.cx.env.eval_with_defaults(&name).and_then(|name| name.to_text()).filter(|name| !is_fit(name))
    else {
        return name;
    };
    let message =
        format!("{unfit:?} becomes \"{prefix}-{unfit}\", as {} limits names", out.cx.target.cloud());
    out.report(Code::Equivalent, name.span, message);
    name.constant(format!("{prefix}-")).with(Op::Concat, [name])
}

/// A name that no other deployment has, for something that the source does not name.
pub fn unique_name(stem: &str, span: Span) -> Expr {
    Expr::literal(format!("{stem}-"), span).with(Op::Concat, [Kind::Context(Context::StackId).at(span)])
}
