//! Expressions as the functions of AOS.

use super::Printer;
use crate::back::document::Tree;
use crate::back::template::{Print, as_cell};
use crate::ir::{Context, Expr, Kind, Op};
use crate::report::Diagnostics;

impl Print for Printer<'_> {
    fn call(&mut self, expr: &Expr) -> Option<Tree> {
        let (function, argument) = match &expr.kind {
            Kind::Parameter(id) => ("get_input", self.names.parameters[id].as_str().into()),
            Kind::Context(Context::StackName) => ("get_input", "HuaweiCloud.StackName".into()),
            Kind::Attribute(reference) => {
                let node = self.names.resources[&reference.resource].as_str();
                ("get_attribute", vec![node, &reference.attribute].into())
            }
            Kind::Local(_) => ("cond_if", [self.test(expr), true.into(), false.into()].into()),
            _ if let Some((mapping, [row, column])) = as_cell(expr) => (
                "get_in_map",
                [self.names.locals[&mapping].as_str().into(), self.expr(row), self.expr(column)].into(),
            ),
            Kind::Call(op, args) => self.function(*op, args)?,
            _ => return None,
        };
        Some(Tree::call(function, argument))
    }

    fn diagnostics(&mut self) -> &mut Diagnostics {
        self.diagnostics
    }
}

impl Printer<'_> {
    /// An expression where a bare string is the name of a condition.
    pub(super) fn test(&mut self, expr: &Expr) -> Tree {
        match expr.kind {
            Kind::Local(id) => self.names.locals[&id].as_str().into(),
            _ => self.expr(expr),
        }
    }

    fn function(&mut self, op: Op, args: &[Expr]) -> Option<(&'static str, Tree)> {
        use Op::*;
        Some(match (op, args) {
            (If, [test, then, otherwise]) => {
                ("cond_if", [self.test(test), self.expr(then), self.expr(otherwise)].into())
            }
            (Not, [test]) => ("cond_not", self.test(test)),
            (And, _) => ("cond_and", args.iter().map(|test| self.test(test)).collect()),
            (Or, _) => ("cond_or", args.iter().map(|test| self.test(test)).collect()),
            (Equals, _) => ("cond_eq", self.list(args)),
            // `concat` is also what turns a number into text.
            (Concat, _) => {
                ("concat", self.list(args.iter().map(|arg| arg.as_call(ToString).map_or(arg, |of| &of[0]))))
            }
            (ToString, _) => ("concat", self.list(args)),
            (Split, [text, separator]) => ("split", self.list([separator, text])),
            (Index, [list, index]) => ("select", self.list([index, list])),
            (Length, [list]) => ("get_list_length", self.expr(list)),
            (Base64Encode, [text]) => ("base64_encode", self.expr(text)),
            _ => return None,
        })
    }
}
