//! What the backends of the three dialects share: names, plain data and the form of their result.

use super::document::{Members, Rendered, Tree};
use super::namer::{Namer, Style, ascii_words};
use super::{Origin, Written};
use crate::collections::{HashMap, IndexMap};
use crate::ir::{Expr, Kind, LocalId, LocalRole, Op, ParameterId, Resource, ResourceId, Stack};
use crate::report::{Code, Diagnostics};
use crate::source::Span;

/// A dialect's rules for each kind of name.
pub struct Naming {
    pub parameter: Style,
    pub resource: Style,
    /// Of conditions and mappings.
    pub local: Style,
    pub output: Style,
    /// Whether one function names both parameters and resources.
    pub shares_namespace: bool,
}

pub struct Names {
    pub parameters: HashMap<ParameterId, String>,
    pub locals: HashMap<LocalId, String>,
    pub resources: IndexMap<ResourceId, String>,
    pub outputs: Vec<String>,
}

impl Names {
    /// Without `naming`, every name stays as it is.
    pub fn new(stack: &Stack, naming: Option<&Naming>, diagnostics: &mut Diagnostics) -> Self {
        let mut names = Self {
            parameters: stack
                .parameters
                .iter()
                .map(|(id, parameter)| (*id, parameter.name.clone()))
                .collect(),
            locals: stack.locals.iter().map(|(id, local)| (*id, local.name.clone())).collect(),
            resources: stack
                .resources
                .iter()
                .map(|(id, resource)| (*id, resource.name.as_str().into()))
                .collect(),
            outputs: stack.outputs.iter().map(|output| output.name.clone()).collect(),
        };
        if let Some(naming) = naming {
            names.respell(stack, naming, diagnostics);
        }
        names
    }

    fn respell(&mut self, stack: &Stack, naming: &Naming, diagnostics: &mut Diagnostics) {
        let [mut values, mut resources, mut conditions, mut mappings, mut outputs] = <[Namer; 5]>::default();
        for (id, parameter) in &stack.parameters {
            let name = values.name(&naming.parameter, &parameter.name, "input");
            note_renaming("parameter", &parameter.name, &name, parameter.span, diagnostics);
            self.parameters.insert(*id, name);
        }
        let resources = if naming.shares_namespace { &mut values } else { &mut resources };
        for (id, resource) in &stack.resources {
            self.resources.insert(*id, resources.name(&naming.resource, &resource.name, "resource"));
        }
        for (id, local) in &stack.locals {
            let name = match local.role {
                LocalRole::Mapping => mappings.name(&naming.local, &local.name, "mapping"),
                _ => conditions.name(&naming.local, &local.name, "condition"),
            };
            self.locals.insert(*id, name);
        }
        for (output, name) in stack.outputs.iter().zip(&mut self.outputs) {
            *name = outputs.name(&naming.output, &output.name, "output");
            if output.is_handover {
                continue;
            }
            if (naming.output.spell)(&output.name).len() > naming.output.max_length {
                // Whatever reads the output by its name will no longer find it, in any spelling.
                let (limit, old) = (naming.output.max_length, &output.name);
                let message = format!(
                    "an output's name has at most {limit} characters, so `{old}` is shortened to `{name}`"
                );
                diagnostics.add(Code::TargetLimit, output.span, message);
            } else {
                note_renaming("output", &output.name, name, output.span, diagnostics);
            }
        }
    }

    pub fn written(self, Rendered { text, marks, .. }: Rendered) -> Written {
        Written {
            text,
            marks,
            module: Vec::new(),
            addresses: self.resources,
            inputs: self.parameters,
            outputs: self.outputs,
        }
    }
}

fn note_renaming(what: &str, old: &str, new: &str, span: Span, diagnostics: &mut Diagnostics) {
    if old != new {
        diagnostics.add(Code::Renamed, span, format!("the {what} `{old}` is `{new}` in the result"));
    }
}

/// Prints the expressions of one dialect.
pub trait Print {
    /// Anything but plain data; `None` for what the dialect cannot say.
    fn call(&mut self, expr: &Expr) -> Option<Tree>;

    fn diagnostics(&mut self) -> &mut Diagnostics;

    fn expr(&mut self, expr: &Expr) -> Tree {
        let printed = match &expr.kind {
            Kind::Scalar(value) => Some(value.clone().into()),
            Kind::Verbatim(verbatim) => Some(verbatim.written.clone().into()),
            Kind::List(items) => Some(self.list(items)),
            Kind::Map(entries) => entries
                .iter()
                .map(|(key, value)| Some((key.as_scalar()?.clone(), self.expr(value))))
                .collect::<Option<Vec<_>>>()
                .map(Tree::map),
            _ => self.call(expr),
        };
        printed.unwrap_or_else(|| {
            let message = "the result would have held an expression that its dialect lacks";
            let error = self.diagnostics().add(Code::Internal, expr.span, message);
            error.help("this is a bug in stackshift, not in the template; please report it");
            "".into()
        })
    }

    fn list<'e>(&mut self, items: impl IntoIterator<Item = &'e Expr>) -> Tree {
        items.into_iter().map(|item| self.expr(item)).collect()
    }

    fn properties(&mut self, resource: &Resource) -> Tree {
        let mut members = Members::default();
        resource.properties.iter().for_each(|(name, value)| {
            members.property(name, self.expr(value), Origin::of(value), &resource.notes)
        });
        members.into()
    }
}

/// The mapping and the two keys of an expression that reads one cell.
pub fn as_cell(expr: &Expr) -> Option<(LocalId, [&Expr; 2])> {
    let [row, column_key] = expr.as_call(Op::Index)? else { return None };
    match row.as_call(Op::Index)? {
        [Expr { kind: Kind::Local(id), .. }, row_key] => Some((*id, [row_key, column_key])),
        _ => None,
    }
}

/// `hint` itself if it is letters and digits alone, else what `respell` makes of its words.
pub fn alphanumeric(hint: &str, respell: fn(&str) -> String) -> String {
    if hint.chars().all(|c| c.is_ascii_alphanumeric()) { hint.into() } else { respell(&ascii_words(hint)) }
}
