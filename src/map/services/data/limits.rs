//! Fits the names, passwords and sizes of data services to what a target takes.

use std::ops::RangeInclusive;

use heck::ToSnakeCase;

use super::model_sql::SqlNode;
use super::{Placement, Standby};
use crate::ir::{Constraint, Expr, Hole, Kind, Limit, Op, Type};
use crate::map::clouds::names::{self, NameLimit};
use crate::map::model::LowerContext;
use crate::pass::pattern::{Pattern, anchored};
use crate::report::{Code, Diagnostic};
use crate::route::Target;
use crate::value::Value;

const BUCKET_NAME: NameLimit = NameLimit { punctuation: "-", length: 63 };

/// Letters and digits are allowed everywhere.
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

/// `password`, whose parameter now refuses what the target would.
pub fn limited_password(
    password: Option<Expr>,
    limit: &PasswordLimit,
    out: &mut LowerContext<'_, '_>,
) -> Option<Expr> {
    Some(password?.map_present(|password| fit_password(password, limit, true, out)))
}

/// For a service that must have a password, if only because anyone could log in without.
pub fn vital_password(password: Option<Expr>, limit: &PasswordLimit, out: &mut LowerContext<'_, '_>) -> Expr {
    let missing = new_password("the source gives no password, and the result must have one", out);
    password.unwrap_or(Expr::absent(out.span())).map_branches(&mut |password| match password.is_nothing() {
        true => missing.clone(),
        false => fit_password(password, limit, false, out),
    })
}

fn fit_password(
    password: Expr,
    limit: &PasswordLimit,
    may_be_blank: bool,
    out: &mut LowerContext<'_, '_>,
) -> Expr {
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
        false => (Code::Equivalent, "takes no other"),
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

fn new_password(why: &str, out: &LowerContext<'_, '_>) -> Expr {
    new_password_at(&Expr::absent(out.span()), why, out)
}

fn new_password_at(old: &Expr, why: &str, out: &LowerContext<'_, '_>) -> Expr {
    let owner = out.begin("").name;
    let reason = Diagnostic::new(Code::MissingValue, old.span, why);
    let hole =
        Hole::new(reason, format!("{owner} password").to_snake_case(), format!("The password of `{owner}`."));
    Hole { ty: Type::STRING, is_secret: true, ..hole }.into()
}

/// A name that starts with a letter and has at least four characters, by `prefix` if need be.
pub fn service_name(
    name: Option<Expr>,
    prefix: &str,
    limit: &NameLimit,
    out: &mut LowerContext<'_, '_>,
) -> Expr {
    let name = names::required(name, limit, out);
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

/// Without one it becomes an input, since a name that we made up may be taken.
pub fn bucket_name(name: Option<Expr>, out: &mut LowerContext<'_, '_>) -> Option<Expr> {
    let name = names::fit(name, &BUCKET_NAME, out)?;
    let message = format!(
        "all accounts of {} share the names of buckets, so this one may be taken",
        out.cx.target.cloud()
    );
    out.report(Code::ApproximateValue, name.span, message);
    Some(name)
}

/// `size`, raised to the next of the target's steps from its least. Storage is never made smaller.
pub fn stepped_gigabytes(
    size: Option<Expr>,
    range: RangeInclusive<i64>,
    step: i64,
    out: &mut LowerContext<'_, '_>,
) -> Option<Expr> {
    let (cloud, least) = (out.cx.target.cloud(), *range.start());
    Some(size?.map_present(|size| {
        let given = out.cx.env.eval_with_defaults(&size).and_then(|given| given.to_integer());
        let fits = given.is_some_and(|given| given >= least && given % step == 0);
        if let Some(given) = given.filter(|given| given > range.end()) {
            let message = format!("{given} GB is more than the {} GB that {cloud} offers", range.end());
            out.report(Code::TargetLimit, size.span, message);
        }
        // A dialect cannot compute with its inputs.
        let is_terraform = out.cx.target.language() == Target::Terraform;
        if fits && (size.is_literal() || !is_terraform) || given.is_none() && !is_terraform {
            return size;
        }
        let steps = if step > 1 { format!(", in steps of {step}") } else { String::new() };
        let message = format!("the size is raised to what {cloud} offers: {least} GB or more{steps}");
        out.report(if fits { Code::NoEffect } else { Code::Equivalent }, size.span, message);
        let rounded = match step {
            1 => size,
            _ => size
                .with_value(Op::Add, step - 1)
                .with_value(Op::Divide, step)
                .apply(Op::Floor)
                .with_value(Op::Multiply, step),
        };
        out.cx
            .env
            .simplify(Expr::list([rounded.constant(least), rounded.clone()], rounded.span).apply(Op::Max))
    }))
}

/// A new input for the size of a database that grows by itself in the source.
pub fn storage_input(out: &LowerContext<'_, '_>) -> Expr {
    let (owner, cloud) = (&out.origin.name, out.cx.target.cloud());
    let why = format!("the source's storage grows by itself; on {cloud} it has a size");
    let hole = Hole::new(
        Diagnostic::new(Code::MissingValue, out.span(), why),
        format!("{owner} volume size").to_snake_case(),
        format!("The storage of `{owner}` in GB: room for its data, 40 or more, in steps of 10."),
    );
    Hole { ty: Type::INTEGER, ..hole }.into()
}

/// For a target that cannot be told the port of a database.
pub fn keep_usual_port(port: Option<Expr>, node: &SqlNode, out: &mut LowerContext<'_, '_>) {
    let is_usual = |port: &Expr| out.cx.env.constant(&port.clone().with(Op::Equals, [node.usual_port()]));
    match port.as_ref().and_then(is_usual) == Some(true.into()) {
        true => out.omit(port, "it is the usual port"),
        false => out.lose(port, "another port"),
    }
}

/// For a file system that grows by itself, and that only its mount targets put into a network.
pub fn leave_network_to_mounts(
    Placement { zone, network, subnet }: Placement,
    size: Option<Expr>,
    out: &mut LowerContext<'_, '_>,
) {
    out.omit(size, "the file system grows by itself");
    out.omit(Some(zone.written), "the cloud picks the zone of a file system");
    for link in [network, subnet] {
        out.omit(link.map(|link| link.0), "a mount target decides the network");
    }
}

/// For a target that picks the zone of a standby itself.
pub fn leave_standby_zone(standby: Standby, out: &mut LowerContext<'_, '_>) {
    let Standby { zone, is_apart, .. } = without_idle_zone(standby, out);
    out.lose(zone.map(|zone| zone.written).or(is_apart), "a second zone");
}

/// `standby`, without what it says of its zone if that asks for nothing.
pub fn without_idle_zone(mut standby: Standby, out: &mut LowerContext<'_, '_>) -> Standby {
    let is_absent = standby.exists.as_bool() == Some(false);
    out.omit(standby.zone.take_if(|_| is_absent).map(|zone| zone.written), "there is no standby");
    let idle = standby.is_apart.take_if(|flag| is_absent || flag.as_bool() == Some(false));
    out.omit(idle, "there is no standby in another zone");
    standby
}
