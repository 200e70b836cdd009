//! Inputs: their types and constraints.

use super::{Reader, without_edition};
use crate::front::fields::{self, Fields};
use crate::ir::{Constraint, Effect, Limit, Parameter, ParameterId, ParameterType, Type};
use crate::report::Code;
use crate::source::Node;
use crate::value::Number;

const TYPES: [&str; 8] = ["string", "integer", "float", "boolean", "ip", "password", "secret", "enum"];

const CONSTRAINTS: [&str; 11] = [
    "equal",
    "valid_values",
    "invalid_values",
    "greater_than",
    "greater_or_equal",
    "less_than",
    "less_or_equal",
    "in_range",
    "min_length",
    "max_length",
    "regex",
];

impl Reader<'_> {
    pub(super) fn input(&mut self, name: &str, node: &Node) {
        let id = ParameterId::fresh();
        self.inputs.declare(name, id, node.span, self.diagnostics);
        let mut keys = Fields::of(node, "an input", self.diagnostics);
        let written_type = keys.keep("type", Effect::Spelling);
        let ty = written_type.map_or(ParameterType::Untyped, |ty| ParameterType::Of(self.input_type(ty)));
        let is_invisible =
            keys.keep("invisible", Effect::Spelling).is_some_and(|flag| fields::flag(flag, self.diagnostics));
        // A label names the console's group for the input, and is no caption.
        keys.keep_all(&["label", "advanced"], &Effect::Cosmetic);
        keys.keep_all(&["immutable", "required"], &Effect::Constraint);
        let constraints = keys.keep("constraints", Effect::Spelling);
        let parameter = Parameter {
            default: keys.take("default").map(fields::data),
            is_secret: is_invisible
                || matches!(written_type.and_then(Node::as_str), Some("password" | "secret")),
            constraints: constraints.map_or_else(Vec::new, |constraints| self.constraints(constraints)),
            description: self.description(&mut keys),
            notes: keys.finish(),
            ..Parameter::new(name, ty, node.span)
        };
        self.stack.parameters.insert(id, parameter.into());
    }

    fn input_type(&mut self, written: &Node) -> Type {
        let name = written.to_text().unwrap_or_default();
        match name.as_str() {
            "integer" => Type::INTEGER,
            "float" => Type::NUMBER,
            "boolean" => Type::BOOL,
            // A picker is a string for which the console offers a list.
            _ if TYPES.contains(&name.as_str()) || without_edition(&name).is_some() => Type::STRING,
            "list" | "map" => {
                self.caveat(written.span, format!("AOS is not known to have inputs of type `{name}`"));
                if name == "list" { Type::list(Type::ANY) } else { Type::map(Type::ANY) }
            }
            _ => {
                let error = self.diagnostics.add(
                    Code::Malformed,
                    written.span,
                    format!("`{name}` is not an input type"),
                );
                error.help(format!("the usual types are {}", TYPES[..4].join(", "))).suggest(&name, TYPES);
                Type::ANY
            }
        }
    }

    /// One map, as Huawei shows them, or a list of maps, as OASIS does.
    fn constraints(&mut self, written: &Node) -> Vec<Constraint> {
        let mut constraints = Vec::new();
        for group in fields::items(written) {
            for (kind, node) in fields::entries(Some(group), self.diagnostics) {
                let limits = self.limits(kind, node).into_iter().flatten();
                constraints.extend(limits.map(|limit| Constraint { limit, span: node.span }));
            }
        }
        constraints
    }

    fn limits(&mut self, kind: &str, node: &Node) -> [Option<Limit>; 2] {
        let values = || fields::items(node).iter().map(Node::to_value).collect();
        let limit = match (kind, node.as_list()) {
            ("equal" | "valid_values", _) => Some(Limit::OneOf(values())),
            ("invalid_values", _) => Some(Limit::NoneOf(values())),
            ("greater_than", _) => self.bound(node, Limit::Above),
            ("greater_or_equal", _) => self.bound(node, Limit::AtLeast),
            ("less_than", _) => self.bound(node, Limit::Below),
            ("less_or_equal", _) => self.bound(node, Limit::AtMost),
            ("in_range", Some([least, most])) => {
                return [self.bound(least, Limit::AtLeast), self.bound(most, Limit::AtMost)];
            }
            ("in_range", _) => {
                fields::malformed(node, "a list of two numbers", self.diagnostics);
                None
            }
            ("min_length", _) => fields::integer(node, self.diagnostics).map(Limit::MinLength),
            ("max_length", _) => fields::integer(node, self.diagnostics).map(Limit::MaxLength),
            ("regex", _) => self.pattern(node),
            _ => {
                let message = format!("AOS has no constraint `{kind}`, so it is not enforced");
                self.diagnostics.add(Code::UnknownKey, node.span, message).suggest(kind, CONSTRAINTS);
                None
            }
        };
        [limit, None]
    }

    fn bound(&mut self, node: &Node, limit: fn(Number) -> Limit) -> Option<Limit> {
        fields::number(node, self.diagnostics).map(limit)
    }

    fn pattern(&mut self, node: &Node) -> Option<Limit> {
        let pattern = fields::text(node, self.diagnostics)?;
        if !(pattern.starts_with('^') && pattern.ends_with('$')) {
            self.caveat(node.span, "whether AOS anchors `regex` is unknown; here the whole text must match");
        }
        Some(Limit::Pattern(pattern))
    }
}
