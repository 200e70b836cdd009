use super::{Named, Reader};
use crate::front::fields::{self, Fields};
use crate::ir::{Constraint, Effect, Limit, Parameter, ParameterId, ParameterType, Type};
use crate::report::Code;
use crate::source::Node;

const STORED: &str = "ALIYUN::OOS::Parameter::Value";
const STORED_SECRET: &str = "ALIYUN::OOS::SecretParameter::Value";
const TYPES: [&str; 7] = ["String", "Number", "Boolean", "CommaDelimitedList", "Json", STORED, STORED_SECRET];

const CONSOLE_KEYS: &[&str] = &[
    "AssociationProperty",
    "AssociationPropertyMetadata",
    "Confirm",
    "Required",
    "ReadOnly",
    "TextArea",
    "Placeholder",
];

impl Reader<'_> {
    pub(super) fn parameter(&mut self, name: &str, node: &Node) {
        let id = ParameterId::fresh();
        self.names.declare(name, Named::Parameter(id), node.span, self.diagnostics);
        let mut keys =
            Fields::of(node, "a parameter", self.diagnostics).keeping_values(self.reading.is_verbatim);
        let written_type =
            keys.keep("Type", Effect::Spelling).or_else(|| keys.require("Type", self.diagnostics));
        let ty = written_type.map_or(ParameterType::Untyped, |written| self.parameter_type(id, written));
        keys.keep_all(CONSOLE_KEYS, &Effect::Cosmetic);
        let parameter = Parameter {
            default: keys.take_nullable("Default").map(fields::data),
            is_secret: keys.take("NoEcho").is_some_and(|flag| fields::flag(flag, self.diagnostics)),
            constraints: self.constraints(&mut keys),
            violation: keys.take("ConstraintDescription").and_then(|text| self.prose(text)),
            description: keys.take("Description").and_then(|text| self.prose(text)),
            label: keys.take("Label").and_then(|text| self.prose(text)),
            notes: keys.finish(),
            ..Parameter::new(name, ty, node.span)
        };
        self.stack.parameters.insert(id, parameter.into());
    }

    fn parameter_type(&mut self, id: ParameterId, written: &Node) -> ParameterType {
        let name = written.to_text().unwrap_or_default();
        ParameterType::Of(match name.as_str() {
            "String" => Type::STRING,
            "Number" => Type::NUMBER,
            "Boolean" => Type::BOOL,
            "Json" => Type::ANY,
            "CommaDelimitedList" => return ParameterType::CommaSeparated,
            STORED | STORED_SECRET => {
                self.stored.insert(id, name == STORED_SECRET);
                Type::STRING
            }
            _ => {
                let message = format!("`{name}` is not a parameter type");
                let error = self.diagnostics.add(Code::Malformed, written.span, message);
                error.help(format!("the usual types are {}", TYPES[..5].join(", "))).suggest(&name, TYPES);
                Type::ANY
            }
        })
    }

    fn constraints(&mut self, keys: &mut Fields<'_>) -> Vec<Constraint> {
        let mut constraints = Vec::new();
        for key in ["AllowedValues", "AllowedPattern", "MinLength", "MaxLength", "MinValue", "MaxValue"] {
            let Some(node) = keys.take(key) else { continue };
            let limit = match key {
                "AllowedValues" => {
                    Some(Limit::OneOf(fields::items(node).iter().map(Node::to_value).collect()))
                }
                "AllowedPattern" => fields::text(node, self.diagnostics).map(Limit::Pattern),
                "MinLength" => fields::integer(node, self.diagnostics).map(Limit::MinLength),
                "MaxLength" => fields::integer(node, self.diagnostics).map(Limit::MaxLength),
                "MinValue" => fields::number(node, self.diagnostics).map(Limit::AtLeast),
                _ => fields::number(node, self.diagnostics).map(Limit::AtMost),
            };
            constraints.extend(limit.map(|limit| Constraint { limit, span: node.span }));
        }
        constraints
    }
}
