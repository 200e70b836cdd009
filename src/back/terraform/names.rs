//! What each declaration is called in the result.

use crate::back::namer::{Namer, Style};
use crate::collections::{HashMap, IndexMap};
use crate::ir::{LocalId, ParameterId, ResourceId, Stack};
use crate::naming::{letters, snake_case, terraform_name};
use crate::report::{Code, Diagnostics};
use crate::route::Target;
use crate::source::Span;

const NAME: Style = Style { spell: snake_case, separator: "_", max_length: 128, reserved: &[] };
const VARIABLE: Style = Style {
    reserved: &[
        "count",
        "depends_on",
        "for_each",
        "lifecycle",
        "locals",
        "provider",
        "providers",
        "source",
        "version",
    ],
    ..NAME
};

/// `database_database` says no more than `database`.
fn resource_name(hint: &str) -> String {
    let name = terraform_name(hint);
    let mut words: Vec<_> = name.split('_').collect();
    words.dedup_by(|word, before| word == before && word.len() > 2 && word.starts_with(char::is_alphabetic));
    words.join("_")
}

pub struct Names {
    pub variables: HashMap<ParameterId, String>,
    pub locals: HashMap<LocalId, String>,
    pub resources: IndexMap<ResourceId, String>,
    /// In the order of the stack's outputs.
    pub outputs: Vec<String>,
}

impl Names {
    pub fn of(stack: &Stack, diagnostics: &mut Diagnostics) -> Self {
        // What was written for Terraform keeps its words.
        let [variable, value, of_resource] = match stack.source_language {
            Target::Terraform => [VARIABLE, NAME, NAME],
            _ => [
                Style { spell: terraform_name, ..VARIABLE },
                Style { spell: terraform_name, ..NAME },
                Style { spell: resource_name, ..NAME },
            ],
        };
        let earlier: HashMap<_, _> = stack.earlier_names.iter().map(|name| (letters(name), name)).collect();
        let mut public = |namer: &mut Namer, style: &Style, kind: &str, hint: &str, span: Span| {
            if !earlier.is_empty()
                && let Some(name) = earlier.get(&letters(hint))
            {
                return namer.name(&Style { spell: str::to_owned, ..*style }, name, kind);
            }
            let (name, is_as_hinted) = namer.name_telling(style, hint, kind);
            if !is_as_hinted {
                diagnostics.add(Code::Renamed, span, format!("`{hint}` is called `{name}` in the result"));
            }
            name
        };
        let (mut variables, mut locals, mut outputs) = <(Namer, Namer, Namer)>::default();
        let mut by_type: HashMap<&str, Namer> = HashMap::default();
        for (type_name, name) in stack.taken_addresses.iter().filter_map(|address| address.split_once('.')) {
            by_type.entry(type_name).or_default().reserve(name);
        }
        Self {
            variables: (stack.parameters.iter())
                .map(|(id, input)| (*id, public(&mut variables, &variable, "input", &input.name, input.span)))
                .collect(),
            locals: stack
                .locals
                .iter()
                .map(|(id, local)| (*id, locals.name(&value, &local.name, "value")))
                .collect(),
            resources: (stack.resources.iter())
                .map(|(id, resource)| {
                    (
                        *id,
                        by_type.entry(&resource.type_name).or_default().name(
                            &of_resource,
                            &resource.name,
                            "resource",
                        ),
                    )
                })
                .collect(),
            outputs: (stack.outputs.iter())
                .map(|output| match output.is_handover {
                    true => outputs.name(&Style { spell: str::to_owned, ..NAME }, &output.name, "output"),
                    false => public(&mut outputs, &value, "output", &output.name, output.span),
                })
                .collect(),
        }
    }
}
