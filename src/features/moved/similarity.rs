//! Whether two declarations, an earlier and a new one, describe the same object in the cloud.

use std::collections::BTreeMap;

use hcl::Value;

use super::address::Address;
use super::eval::{Evaluator, Reads, Scope};
use super::module::{Block, Copies};
use super::value::{has_placeholder, text};
use crate::ir::Resource;
use crate::route::{Cloud, Vocabulary};

/// A resource, or one of its copies, with its arguments evaluated.
pub struct Description<'m> {
    pub address: Address,
    arguments: BTreeMap<&'m str, Argument>,
    /// What its condition or count reads.
    count_reads: Reads,
}

#[derive(Default)]
struct Argument {
    /// As text, since a number and its digits are the same to a provider. `None` if it is not known.
    value: Option<String>,
    /// Whether the value is free of placeholders.
    is_certain: bool,
    reads: Reads,
}

/// How well two descriptions agree; the greater, the better.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Similarity {
    equal_arguments: usize,
    equal_reads: usize,
    shared_name: usize,
}

impl<'m> Description<'m> {
    pub fn of(address: Address, block: &'m Block, scope: &Scope, evaluator: &Evaluator<'_>) -> Self {
        let mut arguments: BTreeMap<_, Argument> = BTreeMap::new();
        for (name, expr) in &block.arguments {
            let (value, reads) = evaluator.evaluate(expr, scope);
            if value != Ok(Value::Null) {
                let is_certain = value.as_ref().is_ok_and(|value| !has_placeholder(value));
                let value = value.ok().map(|value| text(&value).unwrap_or_else(|_| value.to_string()));
                arguments.entry(name.as_str()).or_insert(Argument { value, is_certain, reads });
            }
        }
        let count_reads = match &block.copies {
            Copies::One => Reads::new(),
            Copies::Count(all) | Copies::ForEach(all) => evaluator.evaluate(all, &Scope::new()).1,
        };
        Self { address, arguments, count_reads }
    }

    /// `None` if they are different objects.
    ///
    /// The item of a list is the same as long as the arguments that identify it are, and none differs
    /// that would replace it. Anything else under a new name must agree in every argument that both have.
    pub fn similarity(&self, new: &Self) -> Option<Similarity> {
        let type_name = self.address.type_name();
        let cloud = Cloud::ALL.into_iter().find(|cloud| type_name.starts_with(cloud.provider()));
        let identity = cloud.and_then(|cloud| cloud.identity(type_name));
        let fields = cloud
            .and_then(|cloud| Vocabulary::Provider(cloud).schema(type_name))
            .map(|schema| &schema.properties);
        let may_change = |name: &str| match &identity {
            Some(identity) if identity.contains(&name) => false,
            // The folder of a module is named after its call.
            None if self.address.block != new.address.block => name == "source",
            _ => !fields.and_then(|fields| fields.get(name)).is_some_and(|field| field.replaces),
        };
        let has = |one: &Self, name: &str| one.arguments.get(name).map(|argument| argument.value.is_some());
        let lacks = |name: &&str| {
            matches!([has(self, name), has(new, name)], [Some(true), None] | [None, Some(true)])
        };
        if identity.iter().flatten().any(lacks) {
            return None;
        }
        let names = self.address.block.bytes().zip(new.address.block.bytes());
        let shared_name = names.take_while(|(earlier, new)| earlier == new).count();
        let mut similarity = Similarity {
            equal_arguments: 0,
            equal_reads: usize::from(self.count_reads == new.count_reads),
            shared_name,
        };
        for (name, earlier) in &self.arguments {
            let Some(new) = new.arguments.get(name) else { continue };
            let is_equal = earlier.equals(new);
            if is_equal == Some(false) && !may_change(name) {
                return None;
            }
            similarity.equal_arguments += usize::from(is_equal == Some(true));
            similarity.equal_reads += usize::from(earlier.reads == new.reads);
        }
        // What is within a module is compared separately.
        let needs_no_evidence = self.address.block == new.address.block || type_name == Resource::MODULE;
        (similarity.equal_arguments > 0 || needs_no_evidence).then_some(similarity)
    }
}

impl Argument {
    /// `None` if that is unknown.
    fn equals(&self, other: &Self) -> Option<bool> {
        match (&self.value, &other.value) {
            (Some(one), Some(other)) => Some(one == other),
            _ if self.reads == other.reads => (!self.reads.is_empty()).then_some(true),
            _ if self.reads.is_disjoint(&other.reads) && !(self.is_certain && self.reads.is_empty()) => {
                Some(false)
            }
            _ => None,
        }
    }
}
