//! Translates the versions, sizes and storage classes of data services by what they mean.

use crate::ir::{Constraint, Expr, Limit, Op, Parameter, Type};
use crate::map::lower::LowerContext;
use crate::map::lower::inputs::Wanted;
use crate::map::lower::values::{Spell, Spelling};
use crate::map::model::Choice;
use crate::map::model::data::{CacheSize, Tier, Version};
use crate::map::model::sql::{ENGINES, SqlSize};
use crate::report::Code;
use crate::route::Cloud;
use crate::value::Value;

/// The first row of the target's classes for `engine` that is as large as `size`, and dedicated if that is.
/// Beyond the classes with shared cores come the dedicated ones.
pub fn smallest_that_holds(
    size: SqlSize,
    engine: &str,
    out: &LowerContext<'_, '_>,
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
    out: &LowerContext<'_, '_>,
) -> Option<Spelling> {
    let engine = out.cx.env.eval_with_defaults(engine)?;
    let column = usize::from(out.cx.env.eval_with_defaults(has_standby)?.to_bool()?);
    smallest_that_holds(size, engine.as_str()?, out)?.1.as_list()?.get(column).cloned().map(Spelling::Name)
}

impl LowerContext<'_, '_> {
    pub fn sql_size(&mut self, size: Choice<SqlSize>, among: Vec<Value>, spell: Spell<'_, SqlSize>) -> Expr {
        self.settle(size, &Wanted { among, ..Wanted::vital("database class") }, spell)
    }

    pub fn cache_size(
        &mut self,
        size: Choice<CacheSize>,
        among: Vec<Value>,
        spell: Spell<'_, CacheSize>,
    ) -> Expr {
        let noun = if among.is_empty() { "cache class" } else { "cache size in GB" };
        self.settle(size, &Wanted { among, ..Wanted::vital(noun) }, spell)
    }

    pub fn sql_version(&mut self, version: Choice<Version>) -> Expr {
        self.version(version, "sql_versions", "database version")
    }

    pub fn cache_version(&mut self, version: Choice<Version>) -> Expr {
        self.version(version, "cache_versions", "Redis version")
    }

    /// The providers' lists lag behind their clouds, so a version that `table` lacks is kept.
    fn version(&mut self, version: Choice<Version>, table: &str, noun: &str) -> Expr {
        let cloud = self.cx.target.cloud();
        let listed = |version: &Version| cloud.values(table)?.get(&version.dotted()).cloned();
        if let Some(unlisted) = version.meanings().into_iter().find(|version| listed(version).is_none()) {
            let message = format!("{cloud} is not documented to offer {unlisted}");
            self.report(Code::Unconfirmed, version.written.span, message);
        }
        for old in version.meanings() {
            let new = listed(old).and_then(|new| Version::parse(new.as_str()?));
            if let Some(new) = new.filter(|new| new.dotted() != old.dotted()) {
                let message = format!("{old} is not on sale on {cloud}, so the result runs {new}");
                let finding = self.cx.diagnostics.add(Code::ApproximateValue, version.written.span, message);
                finding.help("test the application and its data against that version");
            }
        }
        let version = self.settle(version, &Wanted::vital(noun), &|version, _| {
            // Since 10, a release of PostgreSQL has one number. Only Alibaba adds a second.
            let is_short = version.major >= 10 && cloud != Cloud::Alibaba;
            let own = if is_short { version.major.to_string() } else { version.dotted() };
            Some(Spelling::Name(listed(version).unwrap_or(own.into())))
        });
        // A look-up repeats it.
        let is_long = version.as_call(Op::If).is_some() && !self.cx.env.varies_by_copy(&version);
        if is_long { self.cx.local(noun, version) } else { version }
    }

    pub fn sql_storage(&mut self, class: Choice<Tier>) -> Expr {
        self.tier(class, "sql_storage_codes", "database storage type")
    }

    pub fn bucket_class(&mut self, class: Choice<Tier>) -> Expr {
        self.tier(class, "bucket_codes", "bucket storage class")
    }

    pub fn file_system_class(&mut self, class: Choice<Tier>) -> Expr {
        self.tier(class, "file_system_codes", "file system type")
    }

    fn tier(&mut self, class: Choice<Tier>, table: &str, noun: &str) -> Expr {
        let codes = self.cx.target.cloud().values(table);
        match class.meanings()[..] {
            [usual]
                if class.written.is_nothing()
                    && let Some(code) = codes.and_then(|codes| codes.get(usual.0)) =>
            {
                self.report(
                    Code::DefaultWritten,
                    self.span(),
                    format!("the source gives no class, so it is {usual}"),
                );
                self.literal(code.clone())
            }
            _ => self.by_code(class, table, Wanted::vital(noun), |class| class.0),
        }
    }

    /// `engine`, or an input if the instance is from outside the stack and the target must be told.
    pub fn engine(&mut self, engine: &Expr, instance: &Expr) -> Expr {
        if !engine.is_nothing() {
            return engine.clone();
        }
        let env = &self.cx.env;
        let owner = env
            .parameters_in(instance)
            .first()
            .map_or(self.source().name.as_str(), |id| &env.parameter(*id).name);
        let (name, span) = (heck::AsSnakeCase(format!("{owner} engine")).to_string(), self.span());
        let message =
            format!("{} must be told the engine of this instance, by the input `{name}`", self.cx.target);
        let description = format!("The engine of the database instance that `{owner}` names.");
        self.report(Code::NewInput, span, message);
        self.cx.input(Parameter {
            constraints: vec![Constraint { limit: Limit::OneOf(ENGINES.map(Value::from).to_vec()), span }],
            ..Parameter::input(&name, Type::STRING, description, span)
        })
    }
}
