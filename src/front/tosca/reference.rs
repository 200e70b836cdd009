//! The functions that name something: inputs, nodes and mappings.

use super::call::sole;
use super::{Reader, without_edition};
use crate::front::fields;
use crate::front::function::{unsupported, wrong};
use crate::ir::{Context, Expr, Kind, Op, ResourceId};
use crate::report::Code;
use crate::source::{Node, Span};

const CONTEXTS: [(&str, Context); 5] = [
    ("Region", Context::Region),
    ("ProjectId", Context::Project),
    ("DomainId", Context::Account),
    ("UserId", Context::Caller),
    ("StackName", Context::StackName),
];

pub fn context_named(name: &str) -> Option<Context> {
    let name = without_edition(name)?;
    CONTEXTS.iter().find(|(known, _)| *known == name).map(|(_, context)| *context)
}

impl Reader<'_> {
    pub(super) fn get_input(&mut self, argument: &Node, span: Span) -> Expr {
        let Some(name) = sole(argument).to_text() else {
            return wrong(argument, "`get_input` takes the name of an input", self.diagnostics);
        };
        let kind = match (self.inputs.get(&name), context_named(&name), without_edition(&name)) {
            (None, Some(context), _) => Some(Kind::Context(context)),
            (None, None, Some(rest)) => {
                let edition = &name[..name.len() - rest.len()];
                let message = format!("there is no pseudo parameter `{name}`");
                let error = self.diagnostics.add(Code::UndefinedName, span, message);
                error.suggest(&name, CONTEXTS.map(|(known, _)| format!("{edition}{known}")));
                None
            }
            _ => self.inputs.resolve(&name, span, self.diagnostics).map(Kind::Parameter),
        };
        kind.map_or_else(|| unsupported("it is undefined", span), |kind| kind.at(span))
    }

    pub(super) fn node_named(&mut self, name: &Node) -> Option<ResourceId> {
        let text = fields::text(name, self.diagnostics)?;
        self.nodes.resolve(&text, name.span, self.diagnostics)
    }

    fn attribute(&mut self, node: &Node, attribute: &str, span: Span) -> Expr {
        let Some(id) = self.node_named(node) else { return unsupported("it is undefined", span) };
        if let Some(condition) = self.conditional.get(&id).filter(|name| !self.holding.contains(name)) {
            let message = format!("what this gives when `{condition}` is false is unknown; here it is null");
            self.caveat(span, message);
        }
        Expr::attribute(id, attribute, None, span)
    }

    pub(super) fn get_attribute(&mut self, args: &[Node], span: Span) -> Expr {
        let Some(name) = args[1].to_text() else {
            return wrong(
                &args[1],
                "`get_attribute` takes the name of an attribute second",
                self.diagnostics,
            );
        };
        let attribute = self.attribute(&args[0], &name, span);
        args[2..].iter().fold(attribute, |value, key| value.with(Op::Index, [self.expr(key)]))
    }

    pub(super) fn get_reference(&mut self, argument: &Node, span: Span) -> Expr {
        let receiver = self.receiver.to_lowercase();
        let receiver = receiver.strip_suffix('s').unwrap_or(&receiver);
        let wants_name = receiver.ends_with("name");
        if !wants_name && !receiver.ends_with("id") {
            let message = "`get_reference` is documented for properties that end in `id` or `name`; here it gives `refID`";
            self.caveat(span, message);
        }
        self.attribute(sole(argument), if wants_name { "refName" } else { "refID" }, span)
    }

    pub(super) fn get_in_map(&mut self, args: &[Node], span: Span) -> Expr {
        let Some(name) = args[0].to_text() else {
            return wrong(&args[0], "`get_in_map` takes the name of a mapping first", self.diagnostics);
        };
        let mapping = match self.mappings.resolve(&name, args[0].span, self.diagnostics) {
            Some(id) => Kind::Local(id).at(span),
            None => unsupported("its mapping is undefined", span),
        };
        args[1..].iter().fold(mapping, |table, key| table.with(Op::Index, [self.expr(key)]))
    }
}
