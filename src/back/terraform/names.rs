//! What each declaration is called in the result.

use std::borrow::Cow;
use std::fmt::Write;

use heck::AsSnakeCase;

use crate::back::namer::{Namer, Style};
use crate::collections::{HashMap, IndexMap};
use crate::ir::{LocalId, ParameterId, ResourceId, Stack};
use crate::report::{Code, Diagnostics};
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

/// Chinese is kept: Terraform takes it, and it is all that some names have.
fn snake_case(hint: &str) -> String {
    let is_foreign = |c: char| !c.is_ascii() && !('\u{4e00}'..='\u{9fa5}').contains(&c);
    let mut name = String::with_capacity(hint.len() + 8);
    let words: Cow<'_, str> =
        if hint.is_ascii() { hint.into() } else { hint.replace(is_foreign, " ").into() };
    _ = write!(name, "{}", AsSnakeCase(words));
    name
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
        let mut public = |namer: &mut Namer, style: &Style, kind: &str, hint: &str, span: Span| {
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
                .map(|(id, input)| (*id, public(&mut variables, &VARIABLE, "input", &input.name, input.span)))
                .collect(),
            locals: stack
                .locals
                .iter()
                .map(|(id, local)| (*id, locals.name(&NAME, &local.name, "value")))
                .collect(),
            resources: (stack.resources.iter())
                .map(|(id, resource)| {
                    (
                        *id,
                        by_type.entry(&resource.type_name).or_default().name(
                            &NAME,
                            &resource.name,
                            "resource",
                        ),
                    )
                })
                .collect(),
            outputs: (stack.outputs.iter())
                .map(|output| match output.is_handover {
                    true => outputs.name(&Style { spell: str::to_owned, ..NAME }, &output.name, "output"),
                    false => public(&mut outputs, &NAME, "output", &output.name, output.span),
                })
                .collect(),
        }
    }
}
