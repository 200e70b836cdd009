//! Instance types, which carry over by their cores and memory.

use std::fmt::{self};

use super::decode;
use crate::ir::Expr;
use crate::map::model::lower::choices::Spell;
use crate::map::model::{Choice, Lifter, LowerContext, Spelling, Wanted};

/// An instance type without accelerators or local disks.
#[derive(Clone, Debug)]
pub struct Machine {
    pub cpus: Expr,
    pub gibibytes: Expr,
    pub is_arm: bool,
    /// Whether other servers run on the same cores.
    pub shares_cores: bool,
}

impl fmt::Display for Machine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let architecture = if self.is_arm { "Arm" } else { "x86" };
        let cores = if self.shares_cores { "shared" } else { "dedicated" };
        match (self.cpus.as_integer(), self.gibibytes.as_integer()) {
            (Some(cpus), Some(memory)) => {
                write!(f, "an {architecture} type with {cpus} {cores} vCPU and {memory} GiB")
            }
            _ => write!(f, "an {architecture} type with the given vCPU and memory"),
        }
    }
}

/// The type of that size in the target's value table.
pub fn machine_by_table(machine: &Machine, out: &LowerContext) -> Option<Spelling> {
    let size = format!("{}x{}", machine.cpus.as_integer()?, machine.gibibytes.as_integer()?);
    out.cx.target.cloud().values("machines")?.get(&size).cloned().map(Spelling::Name)
}

/// Images are looked up for x86 alone, so an Arm type is always the user's choice.
pub fn instance_type(choice: Choice<Machine>, spell: Spell<'_, Machine>, out: &mut LowerContext) -> Expr {
    let spell = |machine: &Machine, out: &LowerContext| spell(machine, out).filter(|_| !machine.is_arm);
    out.translate(choice, &Wanted::vital("instance type"), &spell)
}

pub fn read(lifter: &Lifter, written: Option<Expr>) -> Choice<Machine> {
    lifter.choice(written, &|name| decode::machine(lifter.cx.source.cloud(), name, lifter.span))
}
