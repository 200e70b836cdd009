//! The size of a database server, and the classes that clouds sell it in.

use crate::map::clouds::sizes;
use crate::pass::Env;
use std::fmt;

use crate::ir::Expr;
use crate::map::model::{LowerContext, Spelling};
use crate::value::Value;

#[derive(Clone, Copy, Debug)]
pub struct SqlSize {
    pub cpus: i64,
    pub gibibytes: i64,
    /// Whether no other customer shares its cores.
    pub is_dedicated: bool,
}

impl SqlSize {
    /// Reads what [`Self::key`] writes.
    pub fn parse(key: &str) -> Option<Self> {
        let (cpus, gibibytes) = key.split_once('x')?;
        Some(Self { cpus: cpus.parse().ok()?, gibibytes: gibibytes.parse().ok()?, is_dedicated: false })
    }

    /// The size that a look-up asks for, with the default inputs.
    pub fn asked_for(written: &Expr, env: &Env) -> Option<Self> {
        let machine = sizes::asked_for(written)?;
        let [cpus, gibibytes] =
            [machine.cpus, machine.gibibytes].map(|n| env.eval_with_defaults(&n)?.to_integer());
        Some(Self { cpus: cpus?, gibibytes: gibibytes?, is_dedicated: false })
    }

    /// As the value tables write it: `2x8`.
    pub fn key(self) -> String {
        format!("{}x{}", self.cpus, self.gibibytes)
    }

    /// The smallest row of the target's classes for `engine` that is large enough. It has dedicated cores if
    /// this size does, or if no class with shared cores is large enough.
    pub fn smallest_class(self, engine: &str, out: &LowerContext) -> Option<(Self, &'static Value)> {
        let among = |is_dedicated| {
            let kind = if is_dedicated { "_dedicated" } else { "" };
            let rows =
                out.cx.target.cloud().values(&format!("{}{kind}_classes", engine.to_lowercase()))?.iter();
            rows.filter_map(|(key, classes)| Some((Self { is_dedicated, ..Self::parse(key)? }, classes)))
                .find(|(offered, _)| offered.cpus >= self.cpus && offered.gibibytes >= self.gibibytes)
        };
        among(self.is_dedicated).or_else(|| among(true))
    }

    /// The name of a class includes the engine and whether there is a standby, so both are taken at
    /// their defaults.
    pub fn class_name(self, engine: &Expr, has_standby: &Expr, out: &LowerContext) -> Option<Spelling> {
        let engine = out.cx.env.eval_with_defaults(engine)?;
        let column = usize::from(out.cx.env.eval_with_defaults(has_standby)?.to_bool()?);
        self.smallest_class(engine.as_str()?, out)?.1.as_list()?.get(column).cloned().map(Spelling::Name)
    }
}

impl fmt::Display for SqlSize {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let kind = if self.is_dedicated { "dedicated " } else { "" };
        write!(f, "a database with {} {kind}vCPU and {} GiB", self.cpus, self.gibibytes)
    }
}

/// The vCPUs of a size such as `2xlarge`.
/// `doubling` names the sizes from 1 vCPU up to `xlarge`, of which the larger ones are multiples.
pub fn cpus<const N: usize>(size: &str, doubling: [&str; N]) -> Option<i64> {
    match doubling.iter().position(|name| *name == size) {
        Some(steps) => Some(1 << steps),
        None => Some(number(size.strip_suffix("xlarge")?)? << (N - 1)),
    }
}

/// A positive number in the name of a class.
pub fn number(text: &str) -> Option<i64> {
    text.parse::<u8>().ok().filter(|number| *number > 0).map(i64::from)
}
