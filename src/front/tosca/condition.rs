//! Conditions, and the loose comparison that they are built on.

use super::Reader;
use crate::front::function::unsupported;
use crate::ir::{Expr, Kind, Op, ParameterType, Shape, Type};
use crate::source::{Node, Span};

impl Reader<'_> {
    /// A condition's name, or a value that is a boolean.
    pub(super) fn condition(&mut self, node: &Node) -> Expr {
        if let Some(name) = node.as_str() {
            return match self.conditions.resolve(name, node.span, self.diagnostics) {
                Some(id) => Kind::Local(id).at(node.span),
                None => unsupported("its condition is undefined", node.span),
            };
        }
        let test = self.expr(node);
        let is_boolean = self.written_shape(&test) == Some(Shape::Bool);
        if is_boolean || self.reading.is_verbatim { test } else { test.apply(Op::ToBool) }
    }

    pub(super) fn choice(&mut self, condition: &Node, then: &Node, otherwise: &Node) -> Expr {
        let test = self.condition(condition);
        let outer = self.holding.len();
        self.holding.extend(condition.to_text());
        let then = self.expr(then);
        self.holding.truncate(outer);
        test.choose(then, self.expr(otherwise))
    }

    /// The manual's example compares a string input with a number, so unlike values compare as text.
    pub(super) fn equality(&mut self, left: &Node, right: &Node, span: Span) -> Expr {
        let operands = [self.expr(left), self.expr(right)];
        let is_input = operands.each_ref().map(|operand| matches!(operand.kind, Kind::Parameter(_)));
        let are_alike = match operands.each_ref().map(|operand| self.written_shape(operand)) {
            [Some(left), Some(right)] if left != right => {
                self.caveat(
                    span,
                    "how `cond_eq` compares values of two types is unknown; here they compare as text",
                );
                false
            }
            [Some(_), Some(_)] => true,
            // An untyped input takes the type of a number or boolean that it is compared with.
            [None, Some(shape)] => is_input[0] && shape != Shape::String,
            [Some(shape), None] => is_input[1] && shape != Shape::String,
            [None, None] => false,
        };
        Op::Equals
            .call(operands.map(|operand| if are_alike { operand } else { operand.apply(Op::ToString) }), span)
    }

    /// The kind of a value where the template itself shows it. All numbers are of one kind.
    pub(super) fn written_shape(&self, value: &Expr) -> Option<Shape> {
        let ty = match &value.kind {
            Kind::Scalar(scalar) => Type::of_scalar(scalar),
            Kind::Parameter(id) => match &self.stack.parameters[id].ty {
                ParameterType::Of(ty) => ty.clone(),
                _ => return None,
            },
            Kind::List(_) | Kind::Call(Op::Split, _) => Type::list(Type::ANY),
            Kind::Context(_) | Kind::Call(Op::Concat | Op::Base64Encode | Op::Replace, _) => Type::STRING,
            Kind::Call(Op::Equals | Op::Not | Op::And | Op::Or, _) => Type::BOOL,
            Kind::Call(Op::Length, _) => Type::NUMBER,
            _ => return None,
        };
        Some(if ty.is_number() { Shape::Number } else { ty.shape })
    }
}
