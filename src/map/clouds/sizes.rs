//! Instance types, which are translated by their cores and memory.

use std::fmt;

use super::captures::{captures, number};
use crate::ir::Expr;
use crate::map::model::lower::choices::Spell;
use crate::map::model::{Choice, Lifter, LowerContext, Spelling, Wanted};
use crate::route::Cloud;
use crate::source::Span;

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
    out.translate(choice, &Wanted::required("instance type"), &spell)
}

pub fn read(lifter: &Lifter, written: Option<Expr>) -> Choice<Machine> {
    lifter.choice(written, &|name| machine(lifter.cx.source.cloud(), name, lifter.span))
}

/// Decodes the name of an instance type. Only ordinary families are known: no accelerators, no bare metal, no local disks.
pub fn machine(cloud: Cloud, name: &str, span: Span) -> Option<Machine> {
    let (cpus, gibibytes, is_arm) = match cloud {
        Cloud::Alibaba => alibaba_machine(name)?,
        Cloud::Huawei => {
            let parts = captures!(r"^(k?)[scmt]\d[a-z]*\.(\w+)\.(\d{1,2})$", name)?;
            let cpus = if &parts[2] == "medium" { 1 } else { cpus_of_size(&parts[2])? };
            (cpus, cpus * number(&parts, 3)?, &parts[1] == "k")
        }
        Cloud::Baidu => {
            let parts = captures!(r"^bcc\.(?:g|c|ic|m)([ar]?)\d\.c(\d{1,3})m(\d{1,4})$", name)?;
            (number(&parts, 2)?, number(&parts, 3)?, &parts[1] == "r")
        }
    };
    let mut shared = cloud.values("shared_core_types").into_iter().flat_map(|starts| starts.keys());
    let shares_cores = shared.any(|start| name.starts_with(start.as_str()));
    let [cpus, gibibytes] = [cpus, gibibytes].map(|number| Expr::literal(number, span));
    Some(Machine { cpus, gibibytes, is_arm, shares_cores })
}

fn alibaba_machine(name: &str) -> Option<(i64, i64, bool)> {
    let (family, size) = name.strip_prefix("ecs.")?.split_once('.')?;
    let cpus = cpus_of_size(size)?;
    if let Some(spelled) = captures!(r"^(?:e|[stu]\d)-l?c1m(\d)$", family) {
        return Some((cpus, cpus * number(&spelled, 1)?, false));
    }
    let ratio = |family: &str| Cloud::Alibaba.values("memory_ratios")?.get(family)?.to_integer();
    if let Some(ratio) = ratio(family) {
        return Some((cpus, cpus * ratio, false));
    }
    let parts = captures!(r"^([a-z]+)[5-9](a|ae|e|i|ne|r|y)?$", family)?;
    let is_arm = parts.get(2).is_some_and(|suffix| ["r", "y"].contains(&suffix.as_str()));
    Some((cpus, cpus * ratio(&parts[1])?, is_arm))
}

fn cpus_of_size(size: &str) -> Option<i64> {
    match size {
        "small" => Some(1),
        "large" => Some(2),
        "xlarge" => Some(4),
        _ => Some(4 * i64::from(size.strip_suffix("xlarge")?.parse::<u8>().ok()?)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn instance_types_give_their_size() {
        for (cloud, name, meaning) in [
            (Cloud::Alibaba, "ecs.c6.2xlarge", Some((8, 16, false))),
            (Cloud::Alibaba, "ecs.g8y.large", Some((2, 8, true))),
            (Cloud::Alibaba, "ecs.e-c1m4.xlarge", Some((4, 16, false))),
            (Cloud::Alibaba, "ecs.mn4.small", Some((1, 4, false))),
            (Cloud::Alibaba, "ecs.gn6i-c4g1.xlarge", None),
            (Cloud::Alibaba, "ecs.i2.xlarge", None),
            (Cloud::Alibaba, "ecs.c1.large", None),
            (Cloud::Huawei, "s3.medium.4", Some((1, 4, false))),
            (Cloud::Huawei, "kc1.xlarge.2", Some((4, 8, true))),
            (Cloud::Huawei, "p2v.2xlarge.8", None),
            (Cloud::Baidu, "bcc.g5.c2m8", Some((2, 8, false))),
            (Cloud::Baidu, "bcc.gr1.c1m4", Some((1, 4, true))),
            (Cloud::Baidu, "bcc.gn3.c10m80.1v100-32g", None),
        ] {
            let read = machine(cloud, name, Span::ROOT).and_then(|found| {
                Some((found.cpus.as_integer()?, found.gibibytes.as_integer()?, found.is_arm))
            });
            assert_eq!(read, meaning, "{name}");
        }
    }
}
