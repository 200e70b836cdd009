//! How Terraform names a resource, or one of its copies, within a module.

use std::fmt;

use hcl::{Expression, TraversalOperator};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Address {
    /// `type.name`, or `module.name`.
    pub block: String,
    pub key: Option<Key>,
}

/// The index of a `count`, or the key of a `for_each`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Key {
    Number(u64),
    Text(String),
}

impl Address {
    pub fn of_block(block: &str) -> Self {
        Self { block: block.to_owned(), key: None }
    }

    /// Reads the `from` or `to` of a `moved` block.
    pub fn read(written: &Expression) -> Option<Self> {
        let Expression::Traversal(path) = written else { return None };
        let (Expression::Variable(type_name), [TraversalOperator::GetAttr(name), rest @ ..]) =
            (&path.expr, &path.operators[..])
        else {
            return None;
        };
        let key = match rest {
            [] => None,
            [TraversalOperator::Index(Expression::Number(number))] => Some(Key::Number(number.as_u64()?)),
            [TraversalOperator::Index(Expression::String(text))] => Some(Key::Text(text.clone())),
            _ => return None,
        };
        Some(Self { block: format!("{}.{name}", type_name.as_str()), key })
    }

    pub fn type_name(&self) -> &str {
        self.block.split('.').next().unwrap_or_default()
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.key {
            None => f.write_str(&self.block),
            Some(Key::Number(number)) => write!(f, "{}[{number}]", self.block),
            Some(Key::Text(text)) => write!(f, "{}[{}]", self.block, Expression::from(text.as_str())),
        }
    }
}
