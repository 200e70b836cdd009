//! Variables: the inputs of the root module, the arguments of the others, and the conditions on them.

use super::constraint;
use super::module::Declaration;
use super::scope::Lowerer;
use super::term::Term;
use super::types::Ty;
use crate::collections::{HashSet, IndexMap};
use crate::ir::{Assertion, Expr, Kind, Op, Parameter, ParameterId, ParameterType, Text};
use crate::pass::eval::Depth;
use crate::pass::eval::is_failure;
use crate::report::Code;
use crate::source::hcl::{self, Attribute, Block, Expression};
use crate::value::Value;

const KEYS: [&str; 7] =
    ["type", "default", "description", "sensitive", "nullable", "validation", "ephemeral"];

impl Lowerer<'_> {
    pub fn add_parameter(&mut self, parameter: Parameter) -> Expr {
        let (id, span) = (ParameterId::fresh(), parameter.span);
        self.env.declare_parameter(id, &parameter);
        self.stack.parameters.insert(id, parameter.into());
        Kind::Parameter(id).at(span)
    }

    /// Declares the variables of the root module. Gives the values that they have from `files` and from
    /// `given`, which wins.
    pub fn declare_variables(
        &mut self,
        files: &[Attribute],
        given: &IndexMap<String, Value>,
    ) -> IndexMap<String, Value> {
        let (root, mut values) = (self.scopes[0].module, IndexMap::default());
        for Attribute { name, value } in
            files.iter().filter(|one| !root.declarations.contains_key(&format!("var.{}", one.name)))
        {
            // Nothing tells whether it is a secret.
            self.secrets.spans.insert(value.span);
            self.diagnostics.add(Code::NoEffect, value.span, format!("there is no variable `{name}`"));
        }
        for (key, declaration) in &root.declarations {
            let Declaration::Variable(block) = declaration else { continue };
            let (name, declared) = (block.labels[0].as_str(), self.declared_type(block));
            let written = files.iter().rfind(|one| one.name == name).map(|one| &one.value);
            let given = given.get(name).map(|value| self.typed_in(value, &declared, block));
            let given = given.or_else(|| Some(self.lower(written?)));
            let default = block.body.get("default").map(|default| self.lower(default));
            // A variable of no stated type has that of its value.
            let ty = match given.as_ref().filter(|given| given.ty != Ty::Null).or(default.as_ref()) {
                Some(value) if declared == Ty::Dynamic => value.ty.widened(),
                _ => declared,
            };
            let given = given.and_then(|value| self.constant_of(value, &ty, name, Code::BadParameter));
            let default = default.and_then(|value| self.constant_of(value, &ty, name, Code::UnusableDefault));
            values.extend(given.as_ref().and_then(Expr::to_value).map(|value| (name.to_owned(), value)));
            let parameter = Parameter {
                default,
                is_secret: self.flag(block, "sensitive").or(self.flag(block, "ephemeral")) == Some(true),
                description: block
                    .body
                    .get("description")
                    .and_then(Expression::as_str)
                    .map(|text| Text::Plain(text.into())),
                ..Parameter::new(
                    name,
                    if ty == Ty::Dynamic { ParameterType::Untyped } else { ParameterType::Of(ty.to_ir()) },
                    block.span,
                )
            };
            let input = self.add_parameter(parameter.clone());
            if let (Kind::Parameter(id), Some(_)) = (&input.kind, &given) {
                self.env.declare_parameter(*id, &Parameter { default: given, ..parameter });
            }
            let value = Term::new(input, ty.as_given()).convert(&ty);
            let value = if value.expr.size() > 2 { self.named(name, value) } else { value };
            self.scopes[0].values.insert(key, Some(value));
            self.report_others(block, &KEYS);
        }
        values
    }

    /// A variable is taken not to be null, unless its default is or the code tests for that.
    pub fn allow_tested_nulls(&mut self) {
        let mut tested = HashSet::default();
        for expr in self.stack.exprs() {
            expr.walk(&mut |node| {
                let subjects = match &node.kind {
                    Kind::Call(Op::Equals, args) if args.iter().any(Expr::is_nothing) => &args[..],
                    _ => &[],
                };
                tested.extend(
                    subjects
                        .iter()
                        .filter_map(|one| if let Kind::Parameter(id) = one.kind { Some(id) } else { None }),
                );
            });
        }
        tested.into_iter().for_each(|id| self.stack.parameters[&id].takes_null = true);
    }

    fn declared_type(&mut self, variable: &Block) -> Ty {
        let Some(written) = variable.body.get("type") else { return Ty::Dynamic };
        let parsed = constraint::parse(written, &mut |default| {
            let value = self.lower(default).expr;
            self.env.constant(&value)
        });
        parsed.unwrap_or_else(|| self.error(Code::Malformed, written.span, "this is not a type".into()).ty)
    }

    /// As for Terraform's `-var`, the text for a collection is an expression.
    fn typed_in(&mut self, value: &Value, ty: &Ty, variable: &Block) -> Term {
        let is_collection = ty.class().is_some()
            || *ty == Ty::Dynamic
                && variable.body.get("default").is_some_and(|default| {
                    matches!(default.syntax, hcl::Syntax::Tuple(_) | hcl::Syntax::Object(_))
                });
        match value.as_str().filter(|_| is_collection).map(|text| hcl::parse_expression(text, variable.span))
        {
            Some(Ok(parsed)) => self.lower(&parsed),
            _ => Term::literal(value.clone(), variable.span),
        }
    }

    fn constant_of(&mut self, value: Term, ty: &Ty, name: &str, code: Code) -> Option<Expr> {
        let span = value.expr.span;
        let converted = self.env.evaluator(Depth::Constants).reduce(value.convert(ty).expr);
        if is_failure(&converted) || !converted.is_literal() {
            self.diagnostics.add(
                code,
                span,
                format!("this value for `{name}` is not {} of its type", ty.to_ir()),
            );
            return None;
        }
        Some(Expr { span, ..converted })
    }

    /// The value of a variable of a module that is called.
    pub fn argument(&mut self, variable: &Block) -> Term {
        let (name, ty) = (variable.labels[0].as_str(), self.declared_type(variable));
        let Some(caller) = &self.scope().caller else { return Term::literal(Value::Null, variable.span) };
        let (call, scope, names) = (caller.block, caller.scope, caller.names.clone());
        let given = call.body.get(name).map(|value| self.at(scope, names, |this| this.lower(value)));
        let default = variable.body.get("default").map(|default| self.lower(default));
        let value = match (given.map(|one| one.convert(&ty)), default.map(|one| one.convert(&ty))) {
            (Some(given), Some(default)) if self.flag(variable, "nullable") == Some(false) => {
                Term::new(given.expr.or_else(default.expr), given.ty.common(&default.ty))
            }
            (Some(value), _) | (None, Some(value)) => value,
            (None, None) => {
                return self.error(
                    Code::Malformed,
                    call.span,
                    format!("the module needs a value for `{name}`"),
                );
            }
        };
        if self.flag(variable, "sensitive") == Some(true) {
            match self.env.resolve(&value.expr).kind {
                Kind::Parameter(id) => self.stack.parameters[&id].is_secret = true,
                _ => self.hide(&value.expr),
            }
        }
        self.report_others(variable, &KEYS);
        self.named_if_large(name, value)
    }

    /// Keeps a constant out of findings and excerpts.
    pub fn hide(&mut self, value: &Expr) {
        if let Some(constant) = self.env.constant(value) {
            self.secrets.spans.insert(value.span);
            self.secrets.add(&constant);
        }
    }

    /// The `validation` blocks of a variable that has this value.
    pub fn validations(&mut self, variable: &Block, value: &Term) {
        let subject = if let [only] = self.env.parameters_in(&value.expr)[..] { Some(only) } else { None };
        for validation in variable.body.blocks_of("validation") {
            self.assertion(validation, &variable.labels[0], subject);
        }
    }

    /// The preconditions and postconditions within `block`.
    pub fn conditions(&mut self, block: &Block) {
        block.body.blocks_of("precondition").for_each(|check| self.assertion(check, "precondition", None));
        for check in block.body.blocks_of("postcondition") {
            self.diagnostics.add(
                Code::ConstraintDropped,
                check.span,
                "this postcondition is not checked in the result",
            );
        }
    }

    fn assertion(&mut self, check: &Block, name: &str, validates: Option<ParameterId>) {
        let holds = self.required(check, "condition").into_bool();
        let holds = self.scope().condition.iter().fold(holds, |holds, on| on.clone().not().or(holds));
        let is_late = |node: &Expr| matches!(node.kind, Kind::Attribute(_) | Kind::CopyIndex | Kind::Hole(_));
        if self.env.constant(&holds) == Some(true.into()) {
            return;
        }
        // A block that may be switched off says nothing of the inputs then.
        if self.env.any_deep(&holds, is_late) || !self.position.names.is_empty() {
            self.diagnostics.add(
                Code::ConstraintDropped,
                check.span,
                "this condition is not checked in the result",
            );
            return;
        }
        let message = check.body.get("error_message").map(|message| self.lower(message).expr);
        let message = message.and_then(|message| self.env.constant(&message)?.to_text()).map(Text::Plain);
        self.stack.assertions.push(Assertion {
            name: name.into(),
            span: check.span,
            holds,
            message,
            validates,
        });
    }
}
