//! Expressions as the functions of ROS.

use super::Printer;
use crate::back::document::Tree;
use crate::back::template::{Print, as_cell};
use crate::ir::{Context, Expr, Kind, LocalRole, Op, Reference};
use crate::report::Diagnostics;

impl Print for Printer<'_> {
    fn call(&mut self, expr: &Expr) -> Option<Tree> {
        if let Some(name) = self.name(expr) {
            return Some(Tree::call("Ref", name));
        }
        if let Some((mapping, [row, column])) = as_cell(expr) {
            let args = [self.names.locals[&mapping].as_str().into(), self.expr(row), self.expr(column)];
            return Some(Tree::call("Fn::FindInMap", args));
        }
        match &expr.kind {
            Kind::Local(_) => Some(Tree::call("Fn::If", [self.test(expr), true.into(), false.into()])),
            Kind::Attribute(reference) => Some(self.attribute(reference)),
            Kind::Call(op, args) => self.function(*op, args),
            _ => None,
        }
    }

    fn diagnostics(&mut self) -> &mut Diagnostics {
        self.diagnostics
    }
}

impl Printer<'_> {
    /// An expression where a bare string is the name of a condition.
    pub(super) fn test(&mut self, expr: &Expr) -> Tree {
        match expr.kind {
            Kind::Local(id) if self.stack.locals[&id].role == LocalRole::Condition => {
                self.names.locals[&id].as_str().into()
            }
            _ => self.expr(expr),
        }
    }

    /// What `Ref` takes to give `expr`, other than a resource.
    fn name(&self, expr: &Expr) -> Option<&str> {
        Some(match &expr.kind {
            Kind::Parameter(id) => &self.names.parameters[id],
            Kind::Local(id) if self.stack.locals[id].role == LocalRole::Value => &self.names.locals[id],
            Kind::Absent => "ALIYUN::NoValue",
            Kind::CopyIndex => "ALIYUN::Index",
            Kind::Context(Context::Region) => "ALIYUN::Region",
            Kind::Context(Context::StackName) => "ALIYUN::StackName",
            Kind::Context(Context::StackId) => "ALIYUN::StackId",
            Kind::Context(Context::Account) => "ALIYUN::TenantId",
            Kind::Context(Context::Caller) => "ALIYUN::AccountId",
            Kind::Context(Context::ResourceGroup) => "ALIYUN::ResourceGroupId",
            _ => return None,
        })
    }

    fn attribute(&mut self, reference: &Reference) -> Tree {
        let mut name = self.names.resources[&reference.resource].clone();
        let position = reference.copy.as_ref().and_then(Expr::as_integer);
        name.extend(position.map(|position| format!("[{position}]")));
        let value = match reference.attribute.as_str() {
            Reference::IDENTITY => Tree::call("Ref", name),
            attribute => Tree::call("Fn::GetAtt", [name.into(), attribute.into()]),
        };
        match &reference.copy {
            Some(copy) if position.is_none() => Tree::call("Fn::Select", [self.expr(copy), value]),
            _ => value,
        }
    }

    fn function(&mut self, op: Op, args: &[Expr]) -> Option<Tree> {
        use Op::*;
        let (name, argument) = match (op, args) {
            (If, [test, then, otherwise]) => {
                ("If", [self.test(test), self.expr(then), self.expr(otherwise)].into())
            }
            (Not, [test]) => ("Not", self.test(test)),
            (And, _) => ("And", args.iter().map(|test| self.test(test)).collect()),
            (Or, _) => ("Or", args.iter().map(|test| self.test(test)).collect()),
            (Equals, _) => ("Equals", self.list(args)),
            (Concat, _) => match self.interpolated(args) {
                Some(text) => ("Sub", text.into()),
                None => ("Join", ["".into(), self.list(args)].into()),
            },
            (ToString | Print, [value]) => ("Str", self.expr(value)),
            (Join, [list, separator]) => ("Join", self.list([separator, list])),
            (Split, [text, separator]) => ("Split", self.list([separator, text])),
            (Replace, [text, old, new]) => {
                ("Replace", [Tree::call(old.as_str()?, self.expr(new)), self.expr(text)].into())
            }
            (Base64Encode, [text]) => ("Base64Encode", self.expr(text)),
            (Base64Decode, [text]) => ("Base64Decode", self.expr(text)),
            (MatchesWhole, [text, pattern]) => ("MatchPattern", self.list([pattern, text])),
            (Index | Lookup, [collection, key, default @ ..]) => {
                ("Select", self.list([key, collection].into_iter().chain(default)))
            }
            (Length, [value]) => ("Length", self.expr(value)),
            (Contains, _) => ("Contains", self.list(args)),
            (IndexOf, [list, item]) => ("Index", self.list([item, list])),
            (Append, _) => ("ListMerge", self.list(args)),
            (DeepMerge, _) => ("MergeMap", self.list(args)),
            (Add | Merge, _) => ("Add", self.list(args)),
            (Min, [list]) => ("Min", self.expr(list)),
            (Max, [list]) => ("Max", self.expr(list)),
            (Round, [value, digits]) => {
                let mut operands = Vec::new();
                let formula = formula(value, &mut operands, true);
                ("Calculate", [formula.into(), self.expr(digits), self.list(operands)].into())
            }
            (Subnets, _) => ("Cidr", self.list(args)),
            _ => return None,
        };
        Some(Tree::call(&format!("Fn::{name}"), argument))
    }

    /// The text of `Fn::Sub`, if every piece is a plain name or text that needs no escape.
    fn interpolated(&self, pieces: &[Expr]) -> Option<String> {
        let piece = |piece: &Expr| {
            let value =
                piece.as_call(Op::ToString).or(piece.as_call(Op::Print)).map_or(piece, |args| &args[0]);
            let variable = match &value.kind {
                Kind::Scalar(text) => {
                    return text.as_str().filter(|text| !text.contains("${")).map(str::to_owned);
                }
                Kind::Attribute(reference) if self.stack.resources[&reference.resource].count.is_none() => {
                    let name = &self.names.resources[&reference.resource];
                    match reference.attribute.as_str() {
                        Reference::IDENTITY => name.clone(),
                        attribute => format!("{name}.{attribute}"),
                    }
                }
                _ => self.name(value)?.to_owned(),
            };
            Some(format!("${{{variable}}}"))
        };
        pieces.iter().map(piece).collect::<Option<_>>().filter(|_| !self.is_early)
    }
}

/// The text of `Fn::Calculate`; whatever is not arithmetic becomes one of its `operands`.
fn formula<'e>(expr: &'e Expr, operands: &mut Vec<&'e Expr>, is_outermost: bool) -> String {
    let operation = match &expr.kind {
        Kind::Call(Op::Add, args) => Some(("+", args)),
        Kind::Call(Op::Subtract, args) => Some(("-", args)),
        Kind::Call(Op::Multiply, args) => Some(("*", args)),
        Kind::Call(Op::Modulo, args) => Some(("%", args)),
        // The guide and the validator disagree on `/` between integers, but not on these.
        Kind::Call(Op::Quotient, args) => Some(("//", args)),
        Kind::Call(Op::Divide, args) => Some(("* 1.0 /", args)),
        _ => None,
    };
    match (operation, expr.as_scalar().and_then(|value| value.to_number())) {
        (Some((operator, args)), _) => {
            let (left, right) = (formula(&args[0], operands, false), formula(&args[1], operands, false));
            if is_outermost {
                format!("{left} {operator} {right}")
            } else {
                format!("({left} {operator} {right})")
            }
        }
        (None, Some(number)) => number.to_string(),
        (None, None) => {
            operands.push(expr);
            format!("{{{}}}", operands.len() - 1)
        }
    }
}
