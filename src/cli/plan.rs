//! `stackshift check-plan`.

use std::io::{self, Read};
use std::process::ExitCode;

use super::args::CheckPlan;
use super::disk::{cannot, is_standard_stream};
use super::streams::{print, printable};
use super::summary::counted;

pub fn check(args: &CheckPlan) -> Result<ExitCode, String> {
    // A plan holds the whole state twice, and so may be larger than any template.
    let mut plan = Vec::new();
    let read = match is_standard_stream(&args.plan) {
        true => io::stdin().read_to_end(&mut plan),
        false => std::fs::File::open(&args.plan).and_then(|mut file| file.read_to_end(&mut plan)),
    };
    read.map_err(cannot("read", &args.plan))?;
    let mut risks =
        stackshift::check_plan(&plan).map_err(|error| format!("{}: {error}", args.plan.display()))?;
    let is_within = |address: &str, outer: &str| {
        address.strip_prefix(outer).is_some_and(|rest| rest.is_empty() || rest.starts_with(['.', '[']))
    };
    risks.retain(|risk| !args.allow.iter().any(|allowed| is_within(&risk.address, allowed)));

    let mut text = String::new();
    for risk in &risks {
        let level = if risk.effect.stops_apply() { "stop" } else { "review" };
        text += &format!("{level}: {} {}\n", printable(&risk.address), risk.effect);
        for change in &risk.changes {
            text += &format!(
                "  {}\n",
                printable(&format!("{}: {} -> {}", change.argument, change.before, change.after))
            );
        }
        text += &format!("  help: {}\n\n", printable(&risk.help));
    }
    let stops = risks.iter().filter(|risk| risk.effect.stops_apply()).count();
    print(&format!("{text}{} to stop for, {} to review\n", counted(stops, "change"), risks.len() - stops))?;
    Ok(ExitCode::from(if stops > 0 { 3 } else { 0 }))
}
