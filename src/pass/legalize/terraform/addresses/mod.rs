//! Addresses that say what a resource is, and not where it stands in a list.
//!
//! Terraform knows a resource by its address. If that held a position, a new first item would shift all
//! the others, and `apply` would replace them. So the resource for one item is [named](names) after the
//! arguments that identify it, and the copies for the items of a list get [keys] made of the same.

mod keys;
mod labels;
mod names;

pub use keys::by_key;

use crate::ir::Stack;
use crate::pass::Env;

pub fn assign(stack: &mut Stack, env: &Env) {
    let labels = labels::Labels { stack, env };
    let (names, keys) = (names::of_items(&labels), keys::of_lists(&labels));
    names.into_iter().for_each(|(id, name)| stack.resources[&id].name = name.into());
    keys::apply(keys, stack, env);
}
