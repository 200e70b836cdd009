//! Literals, operators, conditionals and templates.

use hcl::edit::expr::{BinaryOperator, UnaryOperator};

use super::scope::Lowerer;
use super::term::Term;
use super::types::{Class, Ty};
use crate::ir::{Expr, Function, Kind, Op};
use crate::source::Span;
use crate::source::hcl::{Expression, Piece, Syntax};

impl Lowerer<'_> {
    pub fn lower(&mut self, expression: &Expression) -> Term {
        let span = expression.span;
        self.bounded(span, |this| match &expression.syntax {
            Syntax::Literal(value) => Term::literal(value.clone(), span),
            Syntax::Tuple(items) => Term::tuple(this.lower_all(items), span),
            Syntax::Object(members) => this.object(members, span),
            Syntax::Template(pieces) if let [Piece::Value(only)] = &pieces[..] => this.lower(only),
            Syntax::Template(pieces) => Term::new(this.template(pieces, span), Ty::String),
            Syntax::Name(_) => this.path(expression, &[], span),
            Syntax::Path(root, steps) => this.path(root, steps, span),
            Syntax::Call { name, args, spreads } => this.call(name, args, *spreads, span),
            Syntax::Unary(operator, operand) => this.unary(*operator, operand, span),
            Syntax::Binary(operator, sides) => this.binary(*operator, sides, span),
            Syntax::Conditional(parts) => this.conditional(parts, span),
            Syntax::For { .. } => this.for_expression(expression),
        })
    }

    pub fn lower_all(&mut self, expressions: &[Expression]) -> Vec<Term> {
        expressions.iter().map(|expression| self.lower(expression)).collect()
    }

    fn object(&mut self, members: &[(Expression, Expression)], span: Span) -> Term {
        let members: Vec<_> =
            members.iter().map(|(key, value)| (self.lower(key).into_string(), self.lower(value))).collect();
        let keys: Option<Vec<_>> =
            members.iter().map(|(key, _)| self.env.constant(key)?.as_str().map(str::to_owned)).collect();
        match keys {
            Some(keys) => {
                Term::object(keys.into_iter().zip(members.into_iter().map(|(_, value)| value)), span)
            }
            None => {
                let ty = Ty::many(Class::Object, Ty::common_of(members.iter().map(|(_, value)| &value.ty)));
                Term::new(
                    Kind::Map(members.into_iter().map(|(key, value)| (key, value.expr)).collect()).at(span),
                    ty,
                )
            }
        }
    }

    fn template(&mut self, pieces: &[Piece], span: Span) -> Expr {
        let pieces = pieces.iter().map(|piece| match piece {
            Piece::Text(text) => Expr::literal(text.as_str(), span),
            Piece::Value(value) => self.lower(value).into_string(),
            Piece::If(test, then, otherwise) => {
                self.lower(test).into_bool().choose(self.template(then, span), self.template(otherwise, span))
            }
            Piece::For(each, body) => {
                let texts = self.repeat(each, false, span, &mut |this| {
                    Term::new(this.template(body, span), Ty::String).into()
                });
                Op::Function(Function::Join).call([Expr::literal("", span), texts.expr], span)
            }
        });
        Op::Concat.call(pieces.collect::<Vec<_>>(), span)
    }

    fn unary(&mut self, operator: UnaryOperator, operand: &Expression, span: Span) -> Term {
        let operand = self.lower(operand);
        match operator {
            UnaryOperator::Not => Term::new(operand.into_bool().not(), Ty::Bool),
            UnaryOperator::Neg => {
                let negative = Op::Subtract.call([Expr::literal(0, span), operand.into_number()], span);
                Term::new(self.env.simplify(negative), Ty::Number)
            }
        }
    }

    fn binary(&mut self, operator: BinaryOperator, [left, right]: &[Expression; 2], span: Span) -> Term {
        use BinaryOperator::*;
        let (left, right) = (self.lower(left), self.lower(right));
        let (op, operand, result) = match operator {
            Eq => return Term::new(equality(left, right), Ty::Bool).at(span),
            NotEq => return Term::new(equality(left, right).not(), Ty::Bool).at(span),
            And => (Op::And, Ty::Bool, Ty::Bool),
            Or => (Op::Or, Ty::Bool, Ty::Bool),
            Less | Greater => (Op::Less, Ty::Number, Ty::Bool),
            LessEq | GreaterEq => (Op::LessOrEqual, Ty::Number, Ty::Bool),
            Plus => (Op::Add, Ty::Number, Ty::Number),
            Minus => (Op::Subtract, Ty::Number, Ty::Number),
            Mul => (Op::Multiply, Ty::Number, Ty::Number),
            Div => (Op::Divide, Ty::Number, Ty::Number),
            Mod => (Op::Function(Function::Remainder), Ty::Number, Ty::Number),
        };
        let sides = if matches!(operator, Greater | GreaterEq) { [right, left] } else { [left, right] };
        Term::new(op.call(sides.map(|side| side.convert(&operand).expr), span), result)
    }

    fn conditional(&mut self, [test, then, otherwise]: &[Expression; 3], span: Span) -> Term {
        let (test, branches) = (self.lower(test).into_bool(), [self.lower(then), self.lower(otherwise)]);
        let ty = branches[0].ty.unify(&branches[1].ty);
        // The other branch may fail, and then has no say in the type.
        if let (Ty::Dynamic, Some(holds)) = (&ty, test.as_bool()) {
            return branches[usize::from(!holds)].clone().at(span);
        }
        let converted = branches.map(|branch| if ty.has_instances() { branch } else { branch.convert(&ty) });
        Term::either(test, converted).at(span)
    }
}

/// Values of different types are never equal, unless both are null. So no list equals `[]`.
fn equality(left: Term, right: Term) -> Expr {
    if let Some(instance) = [&left, &right].into_iter().find(|side| matches!(side.ty, Ty::Instance(_)))
        && (left.ty == Ty::Null || right.ty == Ty::Null)
    {
        return instance.expr.clone().is_null();
    }
    match may_be_equal(&left.ty, &right.ty) {
        true if left.ty.has_instances() && right.expr.is_literal() => {
            left.expr.with(Op::Equals, [right.expr])
        }
        true => left.export().with(Op::Equals, [right.export()]),
        false => left.expr.is_null().and(right.expr.is_null()),
    }
}

fn may_be_equal(left: &Ty, right: &Ty) -> bool {
    match (left, right) {
        (Ty::Dynamic | Ty::Null, _) | (_, Ty::Dynamic | Ty::Null) => true,
        (Ty::Tuple(left), Ty::Tuple(right)) => {
            left.iter().zip(right.iter()).all(|(left, right)| may_be_equal(left, right))
        }
        (Ty::Many(class @ (Class::List | Class::Set | Class::Map), left), Ty::Many(other, right)) => {
            class == other && may_be_equal(left, right)
        }
        _ if left.is_primitive() || right.is_primitive() => left == right,
        _ => left.class() == right.class(),
    }
}
