//! Instance types, which are translated by their cores and memory.

use std::fmt;

use super::captures::{captures, number};
use crate::ir::{Expr, Op};
use crate::map::model::lower::choices::Spell;
use crate::map::model::{Choice, Lifter, LowerContext, Spelling, Wanted};
use crate::report::Code;
use crate::route::Cloud;
use crate::source::Span;

/// An instance type without local disks.
#[derive(Clone, Debug)]
pub struct Machine {
    pub cpus: Expr,
    pub gibibytes: Expr,
    pub is_arm: bool,
    /// Whether other servers run on the same cores.
    pub shares_cores: bool,
    /// The number of GPUs and their model, such as "T4". Such a type is matched by those alone.
    pub gpus: Option<(i64, &'static str)>,
}

impl Machine {
    /// With dedicated x86 cores, and nothing else.
    pub fn plain(cpus: i64, gibibytes: i64, span: Span) -> Self {
        let [cpus, gibibytes] = [cpus, gibibytes].map(|number| Expr::literal(number, span));
        Self { cpus, gibibytes, is_arm: false, shares_cores: false, gpus: None }
    }
}

impl fmt::Display for Machine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some((number, model)) = self.gpus {
            return write!(f, "a type with {number} {model} GPU");
        }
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
    if machine.is_arm || machine.gpus.is_some() {
        return gpu_machine(machine, out);
    }
    let size = format!("{}x{}", machine.cpus.as_integer()?, machine.gibibytes.as_integer()?);
    out.cx.target.cloud().values("machines")?.get(&size).cloned().map(Spelling::Name)
}

/// The type with the same GPUs in the target's value table.
pub fn gpu_machine(machine: &Machine, out: &LowerContext) -> Option<Spelling> {
    let (number, model) = machine.gpus?;
    out.cx
        .target
        .cloud()
        .values("gpu_machines")?
        .get(&format!("{number} {model}"))
        .cloned()
        .map(Spelling::Name)
}

pub fn instance_type(choice: Choice<Machine>, spell: Spell<'_, Machine>, out: &mut LowerContext) -> Expr {
    if choice.meanings().iter().any(|machine| machine.gpus.is_some()) {
        let message = "a type is matched by its GPUs, so its vCPU and memory may differ";
        out.cx
            .diagnostics
            .add(Code::ApproximateValue, choice.written.span, message)
            .help("install the GPU's driver");
    }
    out.translate(choice, &Wanted::required("instance type"), spell)
}

pub fn read(lifter: &Lifter, written: Option<Expr>) -> Choice<Machine> {
    lifter
        .choice(written, &|name| machine(lifter.cx.source.cloud(), name, lifter.span))
        .or_meaning(&asked_for)
}

/// The size that a look-up asks for.
pub fn asked_for(written: &Expr) -> Option<Machine> {
    let [cpus, gibibytes] = written.as_call(Op::InstanceType)? else { return None };
    Some(Machine { cpus: cpus.clone(), gibibytes: gibibytes.clone(), ..Machine::plain(0, 0, written.span) })
}

/// Decodes the name of an instance type. Families with bare metal or local disks are not known.
pub fn machine(cloud: Cloud, name: &str, span: Span) -> Option<Machine> {
    let gpus = alibaba_gpus(name);
    let (cpus, gibibytes, is_arm) = match cloud {
        _ if let Some((cpus, _)) = gpus => (cpus, cpus * 4, false),
        Cloud::Alibaba => alibaba_machine(name)?,
        Cloud::Huawei => {
            let parts = captures!(r"^(k?)a?[scmt][a-z]?\d[a-z]*\.(\w+)\.(\d{1,2})$", name)?;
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
    Some(Machine { cpus, gibibytes, is_arm, shares_cores, gpus: gpus.map(|(_, gpus)| gpus) })
}

/// The vCPU and the GPUs of a type such as `ecs.gn6i-c8g1.2xlarge`.
fn alibaba_gpus(name: &str) -> Option<(i64, (i64, &'static str))> {
    let parts = captures!(r"^ecs\.(\w+)-c([1-9]\d?)g1\.(\w+)$", name)?;
    let (model, cpus) =
        (Cloud::Alibaba.values("gpu_families")?.get(&parts[1])?.as_str()?, cpus_of_size(&parts[3])?);
    Some((cpus, (cpus / number(&parts, 2)?, model)))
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

pub fn cpus_of_size(size: &str) -> Option<i64> {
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
            (Cloud::Alibaba, "ecs.gn6i-c4g1.xlarge", Some((4, 16, false))),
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
