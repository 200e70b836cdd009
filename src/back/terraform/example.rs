//! A variables file to copy and fill in.

use super::expr::Printer;
use super::layout::{Body, comment};
use crate::ir::Shape;

pub const FILE: &str = "terraform.tfvars.example";

impl Printer<'_> {
    /// `None` if there are no variables. Every line is a comment, so that no placeholder is ever applied.
    pub fn example_values(&mut self) -> Option<String> {
        let (mut required, mut secret, mut optional) = <(Vec<_>, Vec<_>, Vec<_>)>::default();
        for (id, parameter) in
            self.stack.parameters.iter().filter(|(id, _)| !self.stack.values.contains_key(*id))
        {
            let name = self.names.variables[id].clone();
            match &parameter.default {
                _ if parameter.is_secret => secret.push(format!("TF_VAR_{name}")),
                Some(default) => {
                    let mut line = Body::default();
                    line.constant(&name, self.expr(default));
                    optional.extend(
                        Some(line.print()).filter(|text| text.len() <= 100).or(Some(format!("{name} ="))),
                    );
                }
                None => required.push(match parameter.value_type().shape {
                    Shape::String => format!("{name} = \"\""),
                    Shape::List(_) => format!("{name} = []"),
                    _ => format!("{name} ="),
                }),
            }
        }
        let sections = [
            ("These need a value.", required),
            ("These are secret. Set them in the environment, and not in a file.", secret),
            ("These have the default that is shown here or in variables.tf.", optional),
        ];
        let sections = sections.into_iter().filter(|(_, lines)| !lines.is_empty());
        let text: String =
            sections.map(|(title, lines)| format!("\n## {title}\n{}", comment(&lines, ""))).collect();
        (!text.is_empty())
            .then(|| format!("## Copy this file to terraform.tfvars, and set what you need there.\n{text}"))
    }
}
