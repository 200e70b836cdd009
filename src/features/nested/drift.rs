//! Keeps the plans of copied Terraform code empty. ROS plans only when a stack is updated, so code that was
//! written for it can leave out an argument that then shows as a change in every plan.

use hcl::edit::Span as _;
use hcl::edit::structure::{Block, Body};

use super::declarations::parse;
use crate::catalog::Quirk;
use crate::report::{Code, Diagnostics};
use crate::route::{Cloud, Vocabulary};
use crate::source::Span;

/// Adds `ignore_changes` for each argument that drifts and is not written. All other text stays as it is.
pub fn ignore_drift(code: &mut String, span: Span, diagnostics: &mut Diagnostics) {
    let Ok(body) = parse(code) else { return };
    let (mut edited, mut copied) = (String::new(), 0);
    for Addition { at, text, message } in additions(&body) {
        edited.extend([&code[copied..at], &text]);
        copied = at;
        diagnostics.add(Code::Equivalent, span, message);
    }
    *code = edited + &code[copied..];
}

/// Text to insert into the code, with the note on it.
struct Addition {
    /// The byte before which `text` goes.
    at: usize,
    text: String,
    message: String,
}

fn additions(body: &Body) -> Vec<Addition> {
    body.get_blocks("resource").filter_map(addition).collect()
}

fn addition(resource: &Block) -> Option<Addition> {
    let [type_name, name] = &resource.labels[..] else { return None };
    let (type_name, name) = (type_name.as_str(), name.as_str());
    let drifting = Vocabulary::Provider(Cloud::Alibaba).schema(type_name)?.quirks.get(&Quirk::Drifts)?;
    let lifecycle = resource.body.get_blocks("lifecycle").next();
    let ignored = lifecycle.and_then(|lifecycle| lifecycle.body.get_attribute("ignore_changes"));
    // `all` is no list, and leaves nothing to add.
    let listed = match ignored {
        Some(ignored) => Some(ignored.value.as_array()?),
        None => None,
    };
    let is_listed = |argument: &str| {
        listed.is_some_and(|listed| {
            listed.iter().any(|item| item.to_string().trim().trim_matches('"') == argument)
        })
    };
    let unset =
        drifting.iter().filter(|argument| !resource.body.has_attribute(argument) && !is_listed(argument));
    let unset = unset.map(String::as_str).collect::<Vec<_>>().join(", ");
    // A block of one line can hold no more than it has.
    let end_of = |block: &Block| Some(block.span()?.end - 1).filter(|_| !block.body.prefer_oneline());
    let (at, text) = match (lifecycle, ignored) {
        _ if unset.is_empty() => return None,
        (_, Some(ignored)) => {
            let comma = if listed?.is_empty() { "" } else { ", " };
            (ignored.value.span()?.start + 1, format!("{unset}{comma}"))
        }
        (Some(lifecycle), None) => (end_of(lifecycle)?, format!("  ignore_changes = [{unset}]\n  ")),
        (None, None) => {
            (end_of(resource)?, format!("\n  lifecycle {{\n    ignore_changes = [{unset}]\n  }}\n"))
        }
    };
    let message =
        format!("`{type_name}.{name}` ignores changes to `{unset}`: each plan would undo the cloud's value");
    Some(Addition { at, text, message })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn edited(rest: &str) -> String {
        let head = "# 弹性\nresource \"alicloud_ess_scaling_group\" \"web\" {\n  min_size = 0\n";
        let mut code = format!("{head}{rest}}}\n");
        ignore_drift(&mut code, Span::ROOT, &mut Diagnostics::default());
        assert!(hcl::parse(&code).is_ok(), "{code}");
        code.strip_prefix(head).and_then(|rest| rest.strip_suffix("}\n")).unwrap().to_owned()
    }

    #[test]
    fn an_unset_argument_that_drifts_joins_what_is_ignored() {
        assert_eq!(edited(""), "\n  lifecycle {\n    ignore_changes = [scaling_group_name]\n  }\n");
        assert_eq!(
            edited("  lifecycle {\n    prevent_destroy = true\n  }\n"),
            "  lifecycle {\n    prevent_destroy = true\n    ignore_changes = [scaling_group_name]\n  }\n"
        );
        assert_eq!(
            edited("  lifecycle { ignore_changes = [tags] }\n"),
            "  lifecycle { ignore_changes = [scaling_group_name, tags] }\n"
        );
    }

    #[test]
    fn code_without_drift_stays_as_it_is() {
        for rest in [
            "  scaling_group_name = \"web\"\n",
            "  lifecycle { ignore_changes = all }\n",
            "  lifecycle { ignore_changes = [tags, scaling_group_name] }\n",
        ] {
            assert_eq!(edited(rest), rest);
        }
    }
}
