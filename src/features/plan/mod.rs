//! Finds what a Terraform plan would do to running resources that its owner may not want.

mod json;

use std::fmt;

use serde_json::Value;

use crate::route::{Cloud, Vocabulary};
use json::{Change, Plan, ResourceChange, at, is_marked, leaves};

/// What a plan does to one resource.
#[derive(Debug)]
#[non_exhaustive]
pub struct Risk {
    /// The resource's address.
    pub address: String,
    /// What happens to it.
    pub effect: Effect,
    /// The arguments that cause that.
    pub changes: Vec<ArgumentChange>,
    /// How to prevent it.
    pub help: String,
}

/// One argument, with its values as text. Secrets are masked.
#[derive(Debug)]
#[non_exhaustive]
pub struct ArgumentChange {
    /// Its dotted path.
    pub argument: String,
    /// The value that runs.
    pub before: String,
    /// The value that is planned.
    pub after: String,
}

/// What can happen to a resource, the worst first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Effect {
    /// It is destroyed.
    Destroy,
    /// It is destroyed, and created anew.
    Replace,
    /// It is created by a plan that takes a stack over, so it may exist already.
    Create,
    /// An update restarts it.
    Restart,
    /// An update takes something out of a list of who may reach it.
    Narrow,
}

impl Effect {
    /// Whether a plan with it should not be applied as it is.
    pub fn stops_apply(self) -> bool {
        self <= Self::Create
    }
}

impl fmt::Display for Effect {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Destroy => "would be destroyed",
            Self::Replace => "would be replaced",
            Self::Create => "would be created in a takeover",
            Self::Restart => "would be restarted",
            Self::Narrow => "may shut out some of its clients",
        })
    }
}

/// Reads the output of `terraform show -json` for a saved plan. A plan that imports anything is a takeover.
///
/// # Errors
///
/// It is not a whole plan of a known format.
pub fn check_plan(json: &[u8]) -> Result<Vec<Risk>, String> {
    const WANTED: &str = "give the output of `terraform show -json PLAN`";
    // PowerShell saves what it redirects as UTF-16.
    let (text, ..) = encoding_rs::UTF_8.decode(json);
    let plan: Plan = serde_json::from_str(&text).map_err(|error| {
        // Any more of the error would quote the file.
        format!("line {}, column {}: this is not a plan; {WANTED}", error.line(), error.column())
    })?;
    match plan {
        Plan { planned_values: None, .. } => {
            return Err(format!("this is a state, and not a plan; {WANTED}"));
        }
        Plan { errored: true, .. } => return Err("Terraform has failed to make this plan".into()),
        _ if !plan.format_version.starts_with("1.") => {
            return Err("only version 1 of the format of plans is known".into());
        }
        _ => {}
    }
    let is_takeover = plan.resource_changes.iter().any(|one| one.change.importing.is_some());
    let mut risks: Vec<_> = plan.resource_changes.iter().flat_map(|one| risks_of(one, is_takeover)).collect();
    risks.sort_by_key(|risk| risk.effect);
    Ok(risks)
}

fn risks_of(resource: &ResourceChange, is_takeover: bool) -> Vec<Risk> {
    let ResourceChange { address, type_name, action_reason, change } = resource;
    let risk = |effect, paths: &[Vec<Value>], help: &str| Risk {
        address: address.clone(),
        effect,
        changes: paths.iter().map(|path| argument_change(change, path)).collect(),
        help: help.to_owned(),
    };
    let is_state_only = || {
        Vocabulary::Provider(Cloud::Alibaba)
            .adoption(type_name)
            .is_some_and(|own| own.state_only || !own.asks.is_empty())
    };
    match (change.does("delete"), change.does("create")) {
        (true, false) => vec![risk(Effect::Destroy, &[], help_for_destroy(action_reason.as_deref()))],
        (true, true) if change.replace_paths.is_empty() => {
            vec![risk(
                Effect::Replace,
                &[],
                "it is tainted, or its replacement was asked for; if it works, run `terraform untaint`",
            )]
        }
        (true, true) => {
            let help = match change.replace_paths.iter().any(|path| is_marked(&change.after_unknown, path)) {
                true => "this comes from a resource that would be new; import or keep that one",
                false => {
                    "give the variable or the argument the value that runs, or add the argument to `ignore_changes`"
                }
            };
            vec![risk(Effect::Replace, &change.replace_paths, help)]
        }
        (false, true) if is_takeover && !is_state_only() => {
            vec![risk(
                Effect::Create,
                &[],
                "if it runs, add its id to the import file; if it is meant to be new, pass --allow",
            )]
        }
        _ if change.does("update") => {
            let restarting: Vec<_> =
                listed("restarts", type_name).filter(|path| change.alters(path)).collect();
            let shrinking: Vec<_> =
                listed("admits", type_name).filter(|path| shrinks(change, path)).collect();
            let risks = [
                (
                    Effect::Restart,
                    restarting,
                    "apply at a quiet time, or give the argument the value that runs",
                ),
                (
                    Effect::Narrow,
                    shrinking,
                    "if an entry that was added by hand is still needed, add it to the source",
                ),
            ];
            risks
                .iter()
                .filter(|(_, paths, _)| !paths.is_empty())
                .map(|(effect, paths, help)| risk(*effect, paths, help))
                .collect()
        }
        _ => Vec::new(),
    }
}

fn help_for_destroy(reason: Option<&str>) -> &'static str {
    match reason {
        Some(
            "delete_because_count_index" | "delete_because_each_key" | "delete_because_wrong_repetition",
        ) => "the variables no longer ask for this copy; give them the values that run",
        _ => {
            "if it has a new address, add a `moved` block; to keep it outside Terraform, add a `removed` block with `destroy = false`"
        }
    }
}

/// The arguments that a table of the catalog lists for a type.
fn listed(table: &str, type_name: &str) -> impl Iterator<Item = Vec<Value>> {
    let rows = [Cloud::Alibaba, Cloud::Huawei, Cloud::Baidu]
        .into_iter()
        .filter_map(|cloud| cloud.values(table)?.get(type_name));
    rows.flat_map(|row| row.as_list().unwrap_or_default())
        .filter_map(|name| Some(vec![name.as_str()?.into()]))
}

/// Some lists are one text with commas.
fn shrinks(change: &Change, path: &[Value]) -> bool {
    let entries = |whole| {
        leaves(at(whole, path)).into_iter().filter_map(Value::as_str).flat_map(|text| text.split(','))
    };
    let after: Vec<_> = entries(&change.after).collect();
    entries(&change.before).any(|entry| !entry.is_empty() && !after.contains(&entry))
}

fn argument_change(change: &Change, path: &[Value]) -> ArgumentChange {
    let steps: Vec<_> =
        path.iter().map(|step| step.as_str().map_or(step.to_string(), str::to_owned)).collect();
    let [before, after] = change.shown(path);
    ArgumentChange { argument: steps.join("."), before, after }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_catalog_lists_arguments_that_exist() {
        for (cloud, table) in [Cloud::Alibaba, Cloud::Huawei, Cloud::Baidu]
            .into_iter()
            .flat_map(|cloud| [(cloud, "restarts"), (cloud, "admits")])
        {
            for type_name in cloud.values(table).unwrap().keys() {
                let schema = Vocabulary::Provider(cloud).schema(type_name).expect(type_name);
                for path in listed(table, type_name) {
                    assert!(
                        schema.properties.get(path[0].as_str().unwrap()).is_some(),
                        "{type_name} {path:?}"
                    );
                }
            }
        }
    }
}
