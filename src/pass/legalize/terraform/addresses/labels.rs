//! What to call a value within an address.

use heck::ToSnakeCase;

use crate::collections::IndexSet;
use crate::ir::{Expr, Kind, Op, Portion, Resource, Stack};
use crate::pass::Env;
use crate::value::Value;

/// How many references a label follows, from an item to the item or look-up that it reads.
const MAX_DEPTH: usize = 3;

pub struct Labels<'a> {
    pub stack: &'a Stack,
    pub env: &'a Env,
}

impl<'a> Labels<'a> {
    /// The arguments that tell the item of a list from the others, if the catalog names them.
    pub fn listed_identity(&self, resource: &Resource) -> Option<Vec<&'static str>> {
        self.stack.vocabulary.cloud().identity(&resource.type_name)
    }

    /// The values of those arguments, or else of the required ones.
    pub fn identity(&self, resource: &'a Resource) -> Vec<&'a Expr> {
        let names = self.listed_identity(resource).unwrap_or_else(|| {
            let schema = self.stack.vocabulary.schema(&resource.type_name);
            let required = schema.into_iter().flat_map(|schema| schema.properties.mandatory());
            required
                .filter(|(_, field)| field.ty().is_scalar() && !field.sensitive)
                .map(|(name, _)| name.as_str())
                .collect()
        });
        names.into_iter().filter_map(|name| resource.properties.get(name)).collect()
    }

    /// Whether `resource` is one of several that its source may have, such as a rule of a group.
    pub fn is_item(&self, resource: &Resource) -> bool {
        match resource.portion {
            Portion::Whole | Portion::Items => false,
            Portion::Part => self.listed_identity(resource).is_some(),
            Portion::Item => true,
        }
    }

    /// A literal is its own label. Anything else goes by the inputs and resources that it reads, which
    /// stay the same whatever their values are. It is empty for a secret.
    pub fn of(&self, value: &Expr) -> Vec<String> {
        let mut words = IndexSet::default();
        self.collect(value, true, MAX_DEPTH, &mut words);
        words.into_iter().collect()
    }

    /// A literal counts only where it is a part of the value itself, and no table, test or separator.
    fn collect(&self, value: &Expr, takes_literals: bool, depth: usize, words: &mut IndexSet<String>) {
        let value = self.env.resolve(value);
        match &value.kind {
            Kind::Scalar(scalar) => words.extend(scalar.to_text().filter(|_| takes_literals)),
            Kind::Parameter(id) => _ = words.insert(self.env.parameter(*id).name.to_snake_case()),
            Kind::Attribute(reference) => {
                let read = &self.stack.resources[&reference.resource];
                match depth.checked_sub(1) {
                    Some(depth) if read.origin.is_none() => {
                        read.properties.values().for_each(|filter| self.collect(filter, true, depth, words))
                    }
                    Some(depth) if self.is_item(read) => {
                        self.identity(read).into_iter().for_each(|own| self.collect(own, true, depth, words))
                    }
                    _ => _ = words.insert(read.name.to_snake_case()),
                }
                words.extend(reference.copy.as_ref().and_then(Expr::as_scalar).and_then(Value::to_text));
            }
            Kind::Call(Op::Sensitive, _) => {}
            Kind::Call(Op::If, args) => {
                args[1..].iter().for_each(|branch| self.collect(branch, takes_literals, depth, words))
            }
            // Which member is read is a part of what is read.
            Kind::Call(Op::Index | Op::Lookup, args) => {
                self.collect(&args[0], false, depth, words);
                let is_path = match &args[0].kind {
                    Kind::Attribute(all) => {
                        all.copy.is_none() && self.stack.resources[&all.resource].count.is_some()
                    }
                    _ => !args[0].any(|node| matches!(node.kind, Kind::Attribute(_))),
                };
                self.collect(&args[1], is_path, depth, words);
            }
            kind => {
                let is_assembled = matches!(kind, Kind::List(_) | Kind::Call(Op::Concat | Op::ToString, _));
                value.each_child(|child| self.collect(child, takes_literals && is_assembled, depth, words));
            }
        }
    }
}
