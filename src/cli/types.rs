//! `stackshift types`.

use clap::ValueEnum;
use stackshift::{Dialect, Target, TypeCoverage};

use super::args::Types;

pub fn listing(args: &Types) -> Result<String, String> {
    let rows: Vec<_> = routes(args).flat_map(|(from, to)| stackshift::types(from, to, args.cloud)).collect();
    if !args.json {
        return Ok(table(&rows));
    }
    serde_json::to_string_pretty(&rows).map(|json| json + "\n").map_err(|error| error.to_string())
}

/// A dialect takes all of its own types, so that route is listed only when both ends are named.
fn routes(args: &Types) -> impl Iterator<Item = (Dialect, Target)> {
    let is_named = args.from.is_some() && args.to.is_some();
    let all = Dialect::value_variants().iter();
    all.flat_map(|&from| Target::value_variants().iter().map(move |&to| (from, to))).filter(
        move |&(from, to)| {
            args.from.is_none_or(|wanted| wanted == from)
                && args.to.is_none_or(|wanted| wanted == to)
                && args
                    .cloud
                    .zip(to.dialect())
                    .is_none_or(|(wanted, dialect)| Some(wanted) == dialect.cloud())
                && (is_named || to.dialect() != Some(from))
        },
    )
}

fn table(rows: &[TypeCoverage]) -> String {
    let width = rows.iter().map(|row| row.name.len()).max().unwrap_or_default();
    let line = |name: &str, to: &str, cloud: &str, support: &str, targets: &str| {
        format!("{name:width$}  {to:9}  {cloud:7}  {support:8}  {targets}").trim_end().to_owned() + "\n"
    };
    let lines = rows.iter().map(|row| {
        let targets = row.reason.map_or_else(|| row.targets.join(", "), |reason| format!("({reason})"));
        line(row.name, &spelling(&row.to), &spelling(&row.cloud), &row.support.to_string(), &targets)
    });
    std::iter::once(line("TYPE", "TO", "CLOUD", "SUPPORT", "TARGETS")).chain(lines).collect()
}

/// As on the command line.
fn spelling(value: &impl ValueEnum) -> String {
    value.to_possible_value().map(|value| value.get_name().to_owned()).unwrap_or_default()
}
