//! What the function calls of every dialect have in common.

use crate::collections::HashMap;
use crate::ir::{Expr, Hole, Kind, Op, Operands, Parameter, ParameterType, Verbatim};
use crate::report::{Code, Diagnostic, Diagnostics};
use crate::source::{Node, Span};

/// Each operand of a chain nests the result one deeper.
pub const MAX_OPERANDS: usize = 100;

/// The most levels that one call may be translated to, with the calls within it.
const MAX_DEPTH: usize = 500;
/// Bounds what the variables of `Fn::Sub` and its like are written out to.
const MAX_NODES: usize = 2_000_000;
/// In nodes. Rules look into the text of a script, so only a very large variable gets a name instead.
const MAX_REPEATED: usize = 200;

/// Counts the copies that the texts of one template make of their variables.
#[derive(Default)]
pub struct Expansion(usize);

impl Expansion {
    /// One more use of a variable's value, or a stand-in if there is no room left for it.
    pub fn repeat(&mut self, value: &Expr, diagnostics: &mut Diagnostics) -> Expr {
        if self.0 <= MAX_NODES {
            self.0 += value.size();
            if self.0 <= MAX_NODES {
                return value.clone();
            }
            let message = format!("the calls up to this one expand to more than {MAX_NODES} operations");
            diagnostics.add(Code::LimitExceeded, value.span, message);
        }
        unsupported("it is too large", value.span)
    }

    /// The text of these pieces, unless the limit is passed: then nothing is to be spent on joining them.
    pub fn join(&self, pieces: Vec<Expr>, span: Span) -> Expr {
        if self.0 > MAX_NODES { unsupported("it is too large", span) } else { Op::Concat.call(pieces, span) }
    }
}

/// What to put in each place of a text that names a variable with this value.
pub fn variable_of_text(value: Expr, operands: &mut Operands) -> Expr {
    if value.size() > MAX_REPEATED { operands.bind(value) } else { value }
}

/// How a function takes its arguments.
pub enum Arity {
    /// One value, which may itself be a list.
    Single,
    /// A list of at least and at most so many.
    Listed(usize, usize),
}

impl Arity {
    pub fn split<'n>(&self, argument: &'n Node) -> Option<&'n [Node]> {
        match self {
            Self::Single => Some(std::slice::from_ref(argument)),
            Self::Listed(least, most) => {
                argument.as_list().filter(|args| (*least..=*most).contains(&args.len()))
            }
        }
    }

    /// Like [`Self::split`], but a mismatch is an error, with a value to go on with.
    pub fn arguments<'n>(
        &self,
        function: &str,
        argument: &'n Node,
        diagnostics: &mut Diagnostics,
    ) -> Result<&'n [Node], Expr> {
        self.split(argument).ok_or_else(|| {
            let count = match *self {
                Self::Listed(least, usize::MAX) => format!("{least} or more"),
                Self::Listed(least, most) if least < most => format!("{least} to {most}"),
                Self::Listed(exactly, _) => exactly.to_string(),
                Self::Single => 1.to_string(),
            };
            wrong(argument, format!("`{function}` takes a list of {count} arguments"), diagnostics)
        })
    }
}

/// A call that its service accepts, but that has no meaning outside it.
pub fn unsupported(why: &str, span: Span) -> Expr {
    let message = format!("this call cannot be carried over: {why}");
    let reason = Diagnostic::new(Code::UnsupportedExpression, span, message);
    Hole::new(reason, Hole::UNNAMED, "Stands for a call that could not be converted.").into()
}

/// The meaning of a call, or a hole if chains of operands have nested it too deep for the passes.
pub fn within_depth_limit(meaning: Expr) -> Expr {
    match meaning.depth(&HashMap::default()) {
        ..=MAX_DEPTH => meaning,
        _ => unsupported(&format!("it nests more than {MAX_DEPTH} operations"), meaning.span),
    }
}

/// Reports a mistake in a call, and gives a value of any type so that reading can go on.
pub fn wrong(node: &Node, message: impl Into<String>, diagnostics: &mut Diagnostics) -> Expr {
    diagnostics.add(Code::WrongArguments, node.span, message);
    unsupported("it is wrong", node.span)
}

/// Baidu's own examples use parameters that they never declare.
pub fn undeclared<'k>(
    name: &str,
    known: impl Iterator<Item = &'k str>,
    span: Span,
    diagnostics: &mut Diagnostics,
) -> Parameter {
    let message = format!("`{name}` is not declared, so it is taken as a required input");
    let warning = diagnostics.add(Code::UndeclaredParameter, span, message);
    warning.help("declare it to give it a type").suggest(name, known);
    Parameter::new(name, ParameterType::Untyped, span)
}

/// `meaning`, for the dialect's own backend to print as `node`.
pub fn as_written(node: &Node, meaning: Expr) -> Expr {
    Kind::Verbatim(Box::new(Verbatim { written: node.to_value(), meaning })).at(node.span)
}
