//! `Fn::Calculate`: a formula in a string.

use pest::Parser;
use pest::iterators::Pair;

use super::Reader;
use crate::front::function::{MAX_OPERANDS, unsupported};
use crate::ir::{Expr, Op};
use crate::source::{Node, Span, nests_too_deep};
use crate::value::Number;

#[derive(pest_derive::Parser)]
#[grammar = "grammar/calculate.pest"]
struct Grammar;

impl Reader<'_> {
    pub(super) fn calculate(&mut self, args: &[Node], span: Span) -> Expr {
        let digits = self.number(&args[1]);
        let operands = match args.get(2).map(|list| (list, list.as_list())) {
            Some((list, Some(items))) => {
                Expr::list(items.iter().map(|item| self.repeated(item, Self::expr)), list.span)
            }
            Some((list, None)) => self.repeated(list, Self::expr),
            None => Expr::list([], span),
        };
        let Some(text) = args[0].to_text() else {
            return self.wrong(&args[0], "`Fn::Calculate` takes its formula as a plain text");
        };
        let is_modest =
            !nests_too_deep(&text) && text.matches(['+', '-', '*', '/', '%']).count() <= MAX_OPERANDS;
        let Some(sum) = is_modest.then(|| Grammar::parse(Rule::formula, &text).ok()?.next()).flatten() else {
            return unsupported("its formula is not one of numbers, `{n}`, brackets and + - * / // %", span);
        };
        let mut formula = Formula { operands, span: args[0].span, divides_integers: false };
        let (value, _) = formula.term(sum);
        if formula.divides_integers {
            self.caveat(args[0].span, "dividing two integers drops the fraction here, as in the guide; Alibaba's validator keeps it");
        }
        value.with(Op::Round, [digits])
    }
}

struct Formula {
    operands: Expr,
    span: Span,
    divides_integers: bool,
}

impl Formula {
    /// The value, and whether it is certainly a float.
    fn term(&mut self, pair: Pair<'_, Rule>) -> (Expr, bool) {
        let number = Number::parse(pair.as_str());
        match (pair.as_rule(), number) {
            (Rule::number, Some(number)) => (Expr::literal(number.clone(), self.span), !number.is_integer()),
            (Rule::operand, Some(position)) => {
                (self.operands.clone().index(position).apply(Op::ToNumber), false)
            }
            (rule, _) => {
                let mut parts = pair.into_inner();
                let Some(first) = parts.next() else {
                    return (unsupported("a number in its formula is too large", self.span), false);
                };
                let mut left = self.term(first);
                while let (Some(operator), Some(right)) = (parts.next(), parts.next()) {
                    let right = self.term(right);
                    left = self.combine(operator.as_rule(), left, right);
                }
                if rule == Rule::negative { (left.0.with_value(Op::Multiply, -1), left.1) } else { left }
            }
        }
    }

    fn combine(&mut self, operator: Rule, left: (Expr, bool), right: (Expr, bool)) -> (Expr, bool) {
        let is_float = left.1 || right.1;
        let op = match operator {
            Rule::add => Op::Add,
            Rule::subtract => Op::Subtract,
            Rule::multiply => Op::Multiply,
            Rule::modulo => Op::Modulo,
            Rule::divide if !is_float => Op::Quotient,
            _ => Op::Divide,
        };
        self.divides_integers |= op == Op::Quotient;
        let value = left.0.with(op, [right.0]);
        (if operator == Rule::floor_divide { value.apply(Op::Floor) } else { value }, is_float)
    }
}
