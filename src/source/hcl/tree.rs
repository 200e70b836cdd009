//! The tree that both syntaxes are read into.

use ecow::EcoString;
use hcl::edit::expr::{BinaryOperator, UnaryOperator};

use crate::source::Span;
use crate::value::Value;

#[derive(Debug, Default)]
pub struct Body {
    pub attributes: Vec<Attribute>,
    pub blocks: Vec<Block>,
}

#[derive(Debug)]
pub struct Attribute {
    pub name: EcoString,
    pub value: Expression,
}

#[derive(Debug)]
pub struct Block {
    pub kind: EcoString,
    pub labels: Vec<EcoString>,
    pub span: Span,
    pub body: Body,
}

#[derive(Debug)]
pub struct Expression {
    pub span: Span,
    pub syntax: Syntax,
}

#[derive(Debug)]
pub enum Syntax {
    /// Never a list or a map.
    Literal(Value),
    Tuple(Vec<Expression>),
    Object(Vec<(Expression, Expression)>),
    Template(Vec<Piece>),
    Name(EcoString),
    Path(Box<Expression>, Vec<Step>),
    /// With `spreads`, the last argument is followed by `...`.
    Call {
        name: EcoString,
        args: Vec<Expression>,
        spreads: bool,
    },
    Unary(UnaryOperator, Box<Expression>),
    Binary(BinaryOperator, Box<[Expression; 2]>),
    Conditional(Box<[Expression; 3]>),
    For {
        each: Box<Loop>,
        filter: Option<Box<Expression>>,
        key: Option<Box<Expression>>,
        value: Box<Expression>,
        groups: bool,
    },
}

#[derive(Debug)]
pub enum Step {
    Member(EcoString),
    Index(Expression),
    /// `[*]` or `.*`, with the steps that apply to each item.
    Splat(Vec<Step>),
}

/// `for key, item in over`
#[derive(Debug)]
pub struct Loop {
    pub key: Option<EcoString>,
    pub item: EcoString,
    pub over: Expression,
}

/// A part of a template, after its white space has been stripped.
#[derive(Debug)]
pub enum Piece {
    Text(String),
    Value(Expression),
    If(Expression, Vec<Piece>, Vec<Piece>),
    For(Loop, Vec<Piece>),
}

impl Body {
    pub fn get(&self, name: &str) -> Option<&Expression> {
        self.attributes.iter().find(|attribute| attribute.name == name).map(|attribute| &attribute.value)
    }

    pub fn blocks_of<'b>(&'b self, kind: &'b str) -> impl Iterator<Item = &'b Block> {
        self.blocks.iter().filter(move |block| block.kind == kind)
    }
}

impl Expression {
    pub fn as_str(&self) -> Option<&str> {
        match &self.syntax {
            Syntax::Literal(value) => value.as_str(),
            _ => None,
        }
    }

    /// The dotted name that it starts with, as in `depends_on`. Older code puts that in quotes.
    pub fn as_address(&self) -> Option<String> {
        match &self.syntax {
            Syntax::Literal(Value::String(text)) => Some(text.split('[').next().unwrap_or(text).into()),
            Syntax::Name(name) => Some(name.into()),
            Syntax::Template(pieces) if let [Piece::Value(only)] = &pieces[..] => only.as_address(),
            Syntax::Path(root, steps) => {
                let names = steps
                    .iter()
                    .map_while(|step| if let Step::Member(name) = step { Some(name) } else { None });
                Some(names.fold(root.as_address()?, |address, name| address + "." + name))
            }
            _ => None,
        }
    }

    /// The items of a list that is written out. Anything else is its own only item.
    pub fn items(&self) -> &[Expression] {
        match &self.syntax {
            Syntax::Tuple(items) => items,
            _ => std::slice::from_ref(self),
        }
    }
}
