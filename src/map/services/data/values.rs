//! Translates the versions, sizes and storage classes of data services by what they mean.

use super::model_sql::{ENGINES, SqlSize};
use super::{CacheSize, Tier, Version};
use crate::ir::{Constraint, Expr, Limit, Op, Parameter, Type};
use crate::map::model::lower::choices::Spell;
use crate::map::model::{Choice, LowerContext, Spelling, Wanted};
use crate::report::Code;
use crate::route::Cloud;
use crate::value::Value;

/// The first row of the target's classes for `engine` that is as large as `size`, and dedicated if that is.
/// Beyond the classes with shared cores come the dedicated ones.
pub fn smallest_that_holds(
    size: SqlSize,
    engine: &str,
    out: &LowerContext,
) -> Option<(SqlSize, &'static Value)> {
    let among = |is_dedicated| {
        let kind = if is_dedicated { "_dedicated" } else { "" };
        let rows = out.cx.target.cloud().values(&format!("{}{kind}_classes", engine.to_lowercase()))?.iter();
        rows.filter_map(|(key, classes)| Some((SqlSize { is_dedicated, ..SqlSize::parse(key)? }, classes)))
            .find(|(offered, _)| offered.cpus >= size.cpus && offered.gibibytes >= size.gibibytes)
    };
    among(size.is_dedicated).or_else(|| among(true))
}

/// Huawei sells its fastest storage with dedicated cores alone.
pub fn needs_dedicated_cores(storage: &Expr) -> Expr {
    storage.clone().equals("ESSD")
}

/// A class names its engine and whether it has a standby, so those are taken at their defaults.
pub fn class_by_table(
    size: SqlSize,
    engine: &Expr,
    has_standby: &Expr,
    out: &LowerContext,
) -> Option<Spelling> {
    let engine = out.cx.env.eval_with_defaults(engine)?;
    let column = usize::from(out.cx.env.eval_with_defaults(has_standby)?.to_bool()?);
    smallest_that_holds(size, engine.as_str()?, out)?.1.as_list()?.get(column).cloned().map(Spelling::Name)
}

pub fn sql_size(
    size: Choice<SqlSize>,
    among: Vec<Value>,
    spell: Spell<'_, SqlSize>,
    out: &mut LowerContext,
) -> Expr {
    out.translate(size, &Wanted { among, ..Wanted::vital("database class") }, spell)
}

pub fn cache_size(
    size: Choice<CacheSize>,
    among: Vec<Value>,
    spell: Spell<'_, CacheSize>,
    out: &mut LowerContext,
) -> Expr {
    let noun = if among.is_empty() { "cache class" } else { "cache size in GB" };
    out.translate(size, &Wanted { among, ..Wanted::vital(noun) }, spell)
}

pub fn sql_version(version: Choice<Version>, out: &mut LowerContext) -> Expr {
    engine_version(version, "sql_versions", "database version", out)
}

pub fn cache_version(version: Choice<Version>, out: &mut LowerContext) -> Expr {
    engine_version(version, "cache_versions", "Redis version", out)
}

/// The providers' lists lag behind their clouds, so a version that `table` lacks is kept.
fn engine_version(version: Choice<Version>, table: &str, noun: &str, out: &mut LowerContext) -> Expr {
    let cloud = out.cx.target.cloud();
    let listed = |version: &Version| cloud.values(table)?.get(&version.dotted()).cloned();
    if let Some(unlisted) = version.meanings().into_iter().find(|version| listed(version).is_none()) {
        let message = format!("{cloud} is not documented to offer {unlisted}");
        out.report(Code::Unconfirmed, version.written.span, message);
    }
    for old in version.meanings() {
        let new = listed(old).and_then(|new| Version::parse(new.as_str()?));
        if let Some(new) = new.filter(|new| new.dotted() != old.dotted()) {
            let message = format!("{old} is not on sale on {cloud}, so the result runs {new}");
            let finding = out.cx.diagnostics.add(Code::ApproximateValue, version.written.span, message);
            finding.help("test the application and its data against that version");
        }
    }
    let version = out.translate(version, &Wanted::vital(noun), &|version, _| {
        // Since 10, a release of PostgreSQL has one number. Only Alibaba adds a second.
        let is_short = version.major >= 10 && cloud != Cloud::Alibaba;
        let own = if is_short { version.major.to_string() } else { version.dotted() };
        Some(Spelling::Name(listed(version).unwrap_or(own.into())))
    });
    // A look-up repeats it.
    let is_long = version.as_call(Op::If).is_some() && !out.cx.env.varies_by_copy(&version);
    if is_long { out.cx.local(noun, version) } else { version }
}

pub fn sql_storage(class: Choice<Tier>, out: &mut LowerContext) -> Expr {
    storage_tier(class, "sql_storage_codes", "database storage type", out)
}

pub fn bucket_class(class: Choice<Tier>, out: &mut LowerContext) -> Expr {
    storage_tier(class, "bucket_codes", "bucket storage class", out)
}

pub fn file_system_class(class: Choice<Tier>, out: &mut LowerContext) -> Expr {
    storage_tier(class, "file_system_codes", "file system type", out)
}

fn storage_tier(class: Choice<Tier>, table: &str, noun: &str, out: &mut LowerContext) -> Expr {
    let codes = out.cx.target.cloud().values(table);
    match class.meanings()[..] {
        [usual]
            if class.written.is_nothing()
                && let Some(code) = codes.and_then(|codes| codes.get(usual.0)) =>
        {
            out.report(
                Code::DefaultWritten,
                out.span(),
                format!("the source gives no class, so it is {usual}"),
            );
            out.literal(code.clone())
        }
        _ => out.by_code(class, table, Wanted::vital(noun), |class| class.0),
    }
}

/// `engine`, or an input if the instance is from outside the stack and the target must be told.
pub fn engine_name(engine: &Expr, instance: &Expr, out: &mut LowerContext) -> Expr {
    if !engine.is_nothing() {
        return engine.clone();
    }
    let env = &out.cx.env;
    let owner =
        env.parameters_in(instance).first().map_or(out.origin.name.as_str(), |id| &env.parameter(*id).name);
    let (name, span) = (heck::AsSnakeCase(format!("{owner} engine")).to_string(), out.span());
    let message =
        format!("{} must be told the engine of this instance, by the input `{name}`", out.cx.target);
    let description = format!("The engine of the database instance that `{owner}` names.");
    out.report(Code::NewInput, span, message);
    out.cx.input(Parameter {
        constraints: vec![Constraint { limit: Limit::OneOf(ENGINES.map(Value::from).to_vec()), span }],
        ..Parameter::input(&name, Type::STRING, description, span)
    })
}
