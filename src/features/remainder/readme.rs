//! The page that gives the steps of a split stack, and what each takes from the others.

use heck::ToSnakeCase;

use super::parts::{Parts, Step, Supply};
use crate::collections::HashMap;
use crate::compile::Compiled;
use crate::ir::{Expr, Kind, Reference, Stack};
use crate::route::Vocabulary;

pub fn write(parts: &Parts, source: &Stack, target: Vocabulary) -> String {
    let steps: Vec<_> =
        parts.steps().filter(|(step, part)| *step != Step::Template || !is_empty(part)).collect();
    let number =
        |wanted: Step| steps.iter().position(|(step, _)| *step == wanted).map_or(0, |position| position + 1);
    let handovers: HashMap<_, _> = parts.handovers().into_iter().map(|need| (need.id, need)).collect();
    let mut page =
        format!("# Deploying this stack\n\nThis folder holds what {target} would lose, as Terraform. ");
    page += &match steps.len() < parts.steps().count() {
        true => "That is everything, so the template is empty and need not be deployed.\n".to_owned(),
        false => "Take the steps in order, and delete the stack in the opposite order.\n".to_owned(),
    };
    let mut folders = parts.folders().into_iter();
    for (step, part) in &steps {
        let action = match step {
            Step::Template => format!("Deploy the {target} template"),
            _ if let Some(folder @ "after/") = folders.next() => {
                format!("Run `terraform apply` in `{folder}`")
            }
            _ => "Run `terraform apply` in this folder".to_owned(),
        };
        page += &format!("\n## {}. {action}\n\n", number(*step));
        let mut rows = String::new();
        for (id, input) in &part.stack.parameters {
            let Some(name) = part.written.as_ref().map(|written| &written.inputs[id]) else { continue };
            let earlier = steps.iter().take_while(|(earlier, _)| earlier != step);
            let mut shared = earlier
                .filter_map(|(earlier, part)| Some((*earlier, part.written.as_ref()?.inputs.get(id)?)));
            let value = match (handovers.get(id), parts.output_for(*step, name)) {
                (_, Some(Supply::Output(from, output))) => {
                    format!("the output `{output}` of step {}", number(from))
                }
                (Some(need), _) if need.supply.is_some() => in_console(need.value, &parts.template, target),
                _ if let Some((from, input)) = shared.next() => {
                    format!("the same as `{input}` in step {}", number(from))
                }
                _ if input.default.is_some() || part.stack.values.contains_key(id) => continue,
                _ if source.parameters.contains_key(id) => "yours: a parameter of the source".to_owned(),
                _ => "yours: see its description".to_owned(),
            };
            rows += &format!("| `{name}` | {value} |\n");
        }
        page += &match rows.is_empty() {
            true => "It needs no input.\n".to_owned(),
            false => format!("| Input | Value |\n|---|---|\n{rows}"),
        };
    }
    page
}

fn is_empty(template: &Compiled) -> bool {
    template.stack.resources.is_empty() && template.stack.outputs.is_empty()
}

/// Where the user finds an attribute of a resource that the template has created.
fn in_console(value: &Expr, template: &Compiled, target: Vocabulary) -> String {
    let Kind::Attribute(read) = &value.kind else { return String::new() };
    let made = template
        .stack
        .resources
        .iter()
        .find(|(_, made)| made.origin == Some(read.resource) || made.includes.contains(&read.resource));
    let name =
        made.and_then(|(id, _)| template.written.as_ref()?.addresses.get(id)).map_or("", String::as_str);
    let what = if read.attribute == Reference::IDENTITY {
        "id".into()
    } else {
        read.attribute.to_snake_case().replace('_', " ")
    };
    format!("the {what} of `{name}`, from the {target} console")
}
