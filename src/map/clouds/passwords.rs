//! Fits passwords to what a cloud takes.

use std::ops::RangeInclusive;

use heck::ToSnakeCase;

use crate::ir::{Constraint, Expr, Hole, Kind, Limit, Op, Type};
use crate::map::model::LowerContext;
use crate::pass::pattern::{Pattern, anchored};
use crate::report::{Code, Diagnostic};
use crate::value::Value;

/// The characters and length that a password may have. Letters and digits are always allowed.
pub struct PasswordLimit {
    pub length: RangeInclusive<usize>,
    pub symbols: &'static str,
    /// Whether it must have a letter, a digit and a symbol, which is more than any source asks.
    pub needs_each_kind: bool,
}

impl PasswordLimit {
    fn admits(&self, password: &str) -> bool {
        self.length.contains(&password.len())
            && password.chars().all(|c| c.is_ascii_alphanumeric() || self.symbols.contains(c))
            && (!self.needs_each_kind
                || password.contains(|c: char| c.is_ascii_alphabetic())
                    && password.contains(|c: char| c.is_ascii_digit())
                    && password.contains(|c| self.symbols.contains(c)))
    }

    /// Whether `pattern` of the source leaves no room for the symbol that a password needs.
    fn contradicts(&self, pattern: &str) -> bool {
        let Ok(pattern) = Pattern::anywhere(&anchored(pattern)) else { return false };
        let accepts = |symbol: char| {
            let trials = ["Ab1cde2fgh", "ab1cde2fgh"].map(|stem| format!("{stem}{symbol}3k"));
            trials.iter().any(|trial| pattern.accepts(trial).unwrap_or(true))
        };
        self.needs_each_kind && !self.symbols.chars().any(accepts)
    }

    /// A password matches each of these.
    fn patterns(&self) -> Vec<String> {
        let escaped = |c: char| if r"\]^-[".contains(c) { format!(r"\{c}") } else { c.to_string() };
        let symbols: String = self.symbols.chars().map(escaped).collect();
        let mut patterns =
            vec![format!("[A-Za-z0-9{symbols}]{{{},{}}}", self.length.start(), self.length.end())];
        if self.needs_each_kind {
            patterns.extend(["A-Za-z", "0-9", &symbols].map(|kind| format!(".*[{kind}].*")));
        }
        patterns
    }
}

/// `password`, with the target's limits added to its parameter. A constant that breaks them becomes an input.
pub fn limited_password(
    password: Option<Expr>,
    limit: &PasswordLimit,
    out: &mut LowerContext,
) -> Option<Expr> {
    Some(password?.map_present(|password| fit_password(password, limit, true, out)))
}

/// Like [`limited_password`], for a service that must have one. A missing password becomes an input.
pub fn vital_password(password: Option<Expr>, limit: &PasswordLimit, out: &mut LowerContext) -> Expr {
    let missing = new_password("the source gives no password, and the result must have one", out);
    password.unwrap_or(Expr::absent(out.span())).map_branches(&mut |password| match password.is_nothing() {
        true => missing.clone(),
        false => fit_password(password, limit, false, out),
    })
}

fn fit_password(password: Expr, limit: &PasswordLimit, may_be_blank: bool, out: &mut LowerContext) -> Expr {
    let rule = format!(
        "{} takes passwords of {} to {} letters, digits and {}{}",
        out.cx.target.cloud(),
        limit.length.start(),
        limit.length.end(),
        limit.symbols,
        if limit.needs_each_kind { ", with one of each kind" } else { "" }
    );
    if let Some(text) = out.cx.env.constant(&password).and_then(|text| text.to_text()) {
        return if limit.admits(&text) { password } else { new_password_at(&password, &rule, out) };
    }
    let bare = password.as_call(Op::ToString).map_or(&password, |args| &args[0]);
    let Kind::Parameter(id) = bare.kind else {
        out.report(Code::ApproximateValue, password.span, rule);
        let is_blank = |value: Value| value.is_null() || value.as_str() == Some("");
        let is_missing = !may_be_blank && out.cx.env.eval_with_defaults(&password).is_some_and(is_blank);
        let why = "the password is blank by default, and the result must have one";
        return if is_missing { new_password_at(&password, why, out) } else { password };
    };
    let mut parameter = out.cx.env.parameter(id).clone();
    let default =
        parameter.default.as_ref().map(|default| default.to_value().and_then(|text| text.to_text()));
    let stays_blank =
        may_be_blank && default.as_ref().is_some_and(|text| text.as_deref().is_none_or(str::is_empty));
    if !stays_blank && !default.flatten().is_some_and(|text| limit.admits(&text)) {
        parameter.default = None;
    }
    let loses_default = parameter.default.is_none() && out.cx.env.parameter(id).default.is_some();
    let (code, so) = match loses_default {
        true => (Code::UnusableDefault, "no longer has a default"),
        false => (Code::Equivalent, "now has these limits"),
    };
    out.report(code, password.span, format!("{rule}, so `{}` {so}", parameter.name));
    parameter.constraints.retain(|constraint| {
        let is_unmeetable =
            matches!(&constraint.limit, Limit::Pattern(pattern) if limit.contradicts(pattern));
        if is_unmeetable {
            let message = "this pattern is left out, as it refuses the symbol that the password now needs";
            (out.cx.diagnostics.add(Code::ApproximateValue, constraint.span, message))
                .help("if a script reads the password, check that it quotes it");
        }
        !is_unmeetable
    });
    for pattern in limit.patterns() {
        let limit = Limit::Pattern(if stays_blank { format!("({pattern})?") } else { pattern });
        if parameter.constraints.iter().all(|constraint| constraint.limit != limit) {
            parameter.constraints.push(Constraint { limit, span: parameter.span });
            parameter.violation = None;
        }
    }
    out.cx.redefine(id, parameter);
    password
}

fn new_password(why: &str, out: &LowerContext) -> Expr {
    new_password_at(&Expr::absent(out.span()), why, out)
}

fn new_password_at(old: &Expr, why: &str, out: &LowerContext) -> Expr {
    let owner = out.begin("").name;
    let reason = Diagnostic::new(Code::MissingValue, old.span, why);
    let hole =
        Hole::new(reason, format!("{owner} password").to_snake_case(), format!("The password of `{owner}`."));
    Hole { ty: Type::STRING, is_secret: true, ..hole }.into()
}
