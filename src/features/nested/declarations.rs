//! What Terraform code declares, as far as its caller has to know.

use std::fmt;

use hcl::edit::structure::Body;
use hcl::{Block, Expression, Identifier};

use crate::collections::{HashMap, HashSet};
use crate::ir::{Expr, Parameter, ParameterType, Type};
use crate::map::engine::nesting::Output;
use crate::report::{Code, is_secret_name};
use crate::source::{Span, nests_too_deep};
use crate::value::Value;

/// Why Terraform code cannot be parsed. It does not quote the code, which may hold a secret.
pub struct ParseError(hcl::edit::parser::Error);

impl ParseError {
    /// The parser bounds its own recursion: to 64 nested levels, and to 128 operators in a chain.
    pub fn code(&self) -> Code {
        if self.0.message().contains("expected at most") { Code::LimitExceeded } else { Code::Syntax }
    }
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} in its line {}", self.0.message(), self.0.location().line())
    }
}

pub fn parse(code: &str) -> Result<Body, ParseError> {
    hcl::edit::parser::parse_body(code).map_err(ParseError)
}

#[derive(Default)]
pub struct Declarations {
    pub variables: Vec<Parameter>,
    pub outputs: Vec<Output>,
    pub configures_provider: bool,
    pub requires_providers: bool,
    /// What each local reads, both as `var.x` or `local.x`.
    locals: HashMap<String, Vec<String>>,
    /// What the arguments read that are named like secrets.
    in_secrets: Vec<String>,
}

impl Declarations {
    /// Adds the declarations of one file.
    pub fn read(&mut self, code: &str, span: Span) -> Result<(), ParseError> {
        hcl::Body::from(parse(code)?).blocks().for_each(|block| self.add(block, span));
        Ok(())
    }

    /// The text variables that are named like secrets, or that reach an argument which is.
    pub fn unmarked_secrets(&self) -> HashSet<String> {
        let (mut reached, mut pending) = (HashSet::default(), Vec::from_iter(&self.in_secrets));
        while let Some(name) = pending.pop() {
            pending.extend(self.locals.get(name).filter(|_| !reached.contains(name)).into_iter().flatten());
            reached.insert(name);
        }
        let is_secret = |name: &String| is_secret_name(name) || reached.contains(&format!("var.{name}"));
        let texts = self.variables.iter().filter(|variable| variable.ty != ParameterType::Of(Type::BOOL));
        texts.map(|variable| variable.name.clone()).filter(is_secret).collect()
    }

    fn add_reads(&mut self, block: &Block) {
        for argument in block.body().attributes() {
            if block.identifier() == "locals" {
                self.locals.insert(format!("local.{}", argument.key()), reads(argument.expr()));
            }
            if is_secret_name(argument.key()) {
                self.in_secrets.extend(reads(argument.expr()));
            }
        }
        block.body().blocks().for_each(|inner| self.add_reads(inner));
    }

    fn add(&mut self, block: &Block, span: Span) {
        self.add_reads(block);
        let argument =
            |name| block.body().attributes().find(|found| found.key() == name).map(|found| found.expr());
        let is_secret = argument("sensitive").is_some_and(|flag| *flag != Expression::Bool(false));
        let name =
            block.labels().first().map(|label| label.as_str()).filter(|name| Identifier::new(*name).is_ok());
        match (block.identifier(), name) {
            ("variable", Some(name)) => self.variables.push(Parameter {
                default: argument("default").map(|default| Expr::literal(constant(default), span)),
                is_secret,
                ..Parameter::new(name, argument("type").map_or(ParameterType::Untyped, type_named), span)
            }),
            ("output", Some(name)) => {
                self.outputs.push(Output { name: name.into(), attribute: name.into(), is_secret })
            }
            ("provider", _) => self.configures_provider |= block.body().iter().next().is_some(),
            ("terraform", _) => {
                self.requires_providers |=
                    block.body().blocks().any(|inner| inner.identifier() == "required_providers");
            }
            _ => {}
        }
    }
}

/// The variables and locals that a value is made of. A condition only selects.
fn reads(value: &Expression) -> Vec<String> {
    if let Expression::Conditional(choice) = value {
        return [reads(&choice.true_expr), reads(&choice.false_expr)].concat();
    }
    let code = value.to_string();
    let words = code.split(|c: char| !c.is_alphanumeric() && !"_-.".contains(c));
    let references = words.filter(|word| word.starts_with("var.") || word.starts_with("local."));
    references.map(|word| word.split('.').take(2).collect::<Vec<_>>().join(".")).collect()
}

fn type_named(constraint: &Expression) -> ParameterType {
    ParameterType::Of(match constraint.to_string().trim_matches('"') {
        "string" => Type::STRING,
        "number" => Type::NUMBER,
        "bool" => Type::BOOL,
        "any" => return ParameterType::Untyped,
        _ => Type::ANY,
    })
}

fn constant(default: &Expression) -> Value {
    let value = hcl::eval::Evaluate::evaluate(default, &hcl::eval::Context::new()).ok();
    let json =
        value.and_then(|value| serde_json::to_string(&value).ok()).filter(|json| !nests_too_deep(json));
    json.and_then(|json| serde_json::from_str(&json).ok()).unwrap_or(Value::Null)
}
