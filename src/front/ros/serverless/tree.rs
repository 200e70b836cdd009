//! Builds the nodes of an expansion. Each has the span of what it was made for.

use crate::source::{Data, Node, Span};
use crate::value::Value;

/// The members of a map that is being rewritten.
#[derive(Default)]
pub struct Keys(Vec<(String, Node)>);

impl Keys {
    /// Empty unless `node` is a map.
    pub fn of(node: Option<&Node>) -> Self {
        let members = node.and_then(Node::as_map).into_iter().flatten();
        Self(members.map(|(key, value)| (key.into(), value.clone())).collect())
    }

    pub fn get(&self, key: &str) -> Option<&Node> {
        self.0.iter().find(|(own, value)| own == key && !value.is_null()).map(|(_, value)| value)
    }

    pub fn take(&mut self, key: &str) -> Option<Node> {
        self.take_where(|own, _| own == key).pop().map(|(_, value)| value).filter(|value| !value.is_null())
    }

    pub fn take_where(&mut self, test: impl Fn(&str, &Node) -> bool) -> Vec<(String, Node)> {
        self.0.extract_if(.., |(key, value)| test(key, value)).collect()
    }

    /// `None` sets nothing. A later value of a key replaces an earlier one in [`Self::at`].
    pub fn set(&mut self, key: &str, value: impl Into<Option<Node>>) {
        self.0.extend(value.into().map(|value| (key.to_owned(), value)));
    }

    pub fn at(self, span: Span) -> Node {
        node(Data::Map(self.0.into_iter().map(|(key, value)| (key.into(), value)).collect()), span)
    }
}

fn node(data: Data, span: Span) -> Node {
    Node { span, data, numeric_key: None, word: None }
}

pub fn literal(value: impl Into<Value>, span: Span) -> Node {
    node(Data::Scalar(value.into()), span)
}

pub fn list(items: impl IntoIterator<Item = Node>, span: Span) -> Node {
    node(Data::List(items.into_iter().collect()), span)
}

pub fn map<'k>(members: impl IntoIterator<Item = (&'k str, Node)>, span: Span) -> Node {
    node(Data::Map(members.into_iter().map(|(key, value)| (key.into(), value)).collect()), span)
}

pub fn call(function: &str, arguments: impl IntoIterator<Item = Node>, span: Span) -> Node {
    map([(function, list(arguments, span))], span)
}

pub fn attribute(resource: &str, name: &str, span: Span) -> Node {
    call("Fn::GetAtt", [literal(resource, span), literal(name, span)], span)
}
