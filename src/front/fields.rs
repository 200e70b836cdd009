//! Reading the keys of a declaration, so that none goes unnoticed.

use ecow::EcoString;

use crate::ir::{Effect, Expr, Extra, Kind, Notes};
use crate::report::{Code, Diagnostics};
use crate::source::{Data, Node};
use crate::value::{Number, Value};

/// The keys of one map. Whatever is not asked for ends up among the extras, as unknown.
pub struct Fields<'n> {
    node: &'n Node,
    asked: Vec<&'static str>,
    extras: Vec<Extra>,
    keeps_values: bool,
}

impl<'n> Fields<'n> {
    /// `what` names the declaration for an error, as in "a parameter".
    pub fn of(node: &'n Node, what: &str, diagnostics: &mut Diagnostics) -> Self {
        if node.as_map().is_none() && !node.is_null() {
            malformed(node, &format!("{what} to be a map"), diagnostics);
        }
        Self { node, asked: Vec::with_capacity(20), extras: Vec::new(), keeps_values: true }
    }

    /// Without this, the extras are only good for being reported. Console layout is much of a template.
    pub fn keeping_values(self, keeps_values: bool) -> Self {
        Self { keeps_values, ..self }
    }

    /// The value of `key`, even if it is null.
    pub fn take_nullable(&mut self, key: &'static str) -> Option<&'n Node> {
        self.asked.push(key);
        self.node.get(key)
    }

    pub fn take(&mut self, key: &'static str) -> Option<&'n Node> {
        self.take_nullable(key).filter(|node| !node.is_null())
    }

    pub fn require(&mut self, key: &'static str, diagnostics: &mut Diagnostics) -> Option<&'n Node> {
        let value = self.take_nullable(key);
        if value.is_none() && (self.node.as_map().is_some() || self.node.is_null()) {
            let missing =
                diagnostics.add(Code::Malformed, self.node.span, format!("`{key}` is missing here"));
            let mut keys = self.node.as_map().into_iter().flat_map(|entries| entries.keys());
            if let Some(near) =
                keys.find(|written| strsim::osa_distance(&written.to_lowercase(), &key.to_lowercase()) <= 1)
            {
                missing.help(format!("did you mean `{key}` for `{near}`?"));
            }
        }
        value
    }

    /// Takes `key`, and keeps it as written for the dialect's own backend.
    pub fn keep(&mut self, key: &'static str, effect: Effect) -> Option<&'n Node> {
        let node = self.take(key)?;
        let value = if self.keeps_values { node.to_value() } else { Value::Null };
        self.extras.push(Extra { key: key.into(), value, span: node.span, effect });
        Some(node)
    }

    pub fn keep_all(&mut self, keys: &[&'static str], effect: &Effect) {
        for key in keys {
            self.keep(key, effect.clone());
        }
    }

    pub fn finish(mut self) -> Notes {
        for (key, node) in self.node.as_map().into_iter().flatten() {
            if !self.asked.contains(&key.as_str()) {
                let effect = Effect::Unknown(self.asked.clone());
                self.extras.push(extra(key, node, effect));
            }
        }
        self.extras.sort_by_key(|extra| extra.span);
        Notes { extras: self.extras, ..Notes::default() }
    }
}

pub fn extra(key: &str, node: &Node, effect: Effect) -> Extra {
    Extra { key: key.into(), value: node.to_value(), span: node.span, effect }
}

/// `expected` completes "expected ...".
pub fn malformed(node: &Node, expected: &str, diagnostics: &mut Diagnostics) {
    diagnostics.add(Code::Malformed, node.span, format!("expected {expected}, found {}", node.kind()));
}

/// The named declarations of a section, which may be missing or empty.
pub fn entries<'n>(section: Option<&'n Node>, diagnostics: &mut Diagnostics) -> Vec<(&'n str, &'n Node)> {
    let Some(section) = section else { return Vec::new() };
    if section.as_map().is_none() && !section.as_list().is_some_and(<[Node]>::is_empty) {
        malformed(section, "a map", diagnostics);
    }
    section.as_map().into_iter().flatten().map(|(name, node)| (name.as_str(), node)).collect()
}

/// The items of a list, or a lone value as a list of one.
pub fn items(node: &Node) -> &[Node] {
    node.as_list().unwrap_or(std::slice::from_ref(node))
}

pub fn text(node: &Node, diagnostics: &mut Diagnostics) -> Option<String> {
    expect(node, node.to_text(), "text", diagnostics)
}

/// Like [`text`], without a copy.
pub fn shared_text(node: &Node, diagnostics: &mut Diagnostics) -> Option<EcoString> {
    match node.as_scalar() {
        Some(Value::String(text)) => Some(text.clone()),
        _ => text(node, diagnostics).map(EcoString::from),
    }
}

pub fn flag(node: &Node, diagnostics: &mut Diagnostics) -> bool {
    expect(node, node.to_value().to_bool(), "true or false", diagnostics).unwrap_or(false)
}

pub fn number(node: &Node, diagnostics: &mut Diagnostics) -> Option<Number> {
    expect(node, node.to_value().to_number(), "a number", diagnostics)
}

pub fn integer(node: &Node, diagnostics: &mut Diagnostics) -> Option<i64> {
    expect(node, node.to_value().to_integer(), "a whole number", diagnostics)
}

fn expect<T>(node: &Node, read: Option<T>, expected: &str, diagnostics: &mut Diagnostics) -> Option<T> {
    if read.is_none() {
        malformed(node, expected, diagnostics);
    }
    read
}

/// A node as an expression of the same shape, with `child` reading its items and members.
pub fn structure(node: &Node, child: &mut dyn FnMut(Option<&str>, &Node) -> Expr) -> Expr {
    let kind = match &node.data {
        Data::Scalar(value) => Kind::Scalar(value.clone()),
        Data::List(items) => Kind::List(items.iter().map(|item| child(None, item)).collect()),
        Data::Map(entries) => {
            let key = |name: &EcoString, member: &Node| match &member.numeric_key {
                Some(number) => Expr::literal(number.clone(), member.span),
                None => Expr::literal(name.clone(), member.span),
            };
            Kind::Map(
                entries.iter().map(|(name, member)| (key(name, member), child(Some(name), member))).collect(),
            )
        }
    };
    kind.at(node.span)
}

/// A node in which nothing is a call.
pub fn data(node: &Node) -> Expr {
    structure(node, &mut |_, child| data(child))
}
