//! The usual maps and sets, with a hasher that is quicker than the standard one on names and ids.
//!
//! A map that owns memory for each resource is an [`IndexMap`] even where order does not matter:
//! freeing in hash order scatters the heap, which slows all that follows in a large stack.

pub use foldhash::{HashMap, HashSet};

pub type IndexMap<K, V> = indexmap::IndexMap<K, V, foldhash::fast::RandomState>;
pub type IndexSet<T> = indexmap::IndexSet<T, foldhash::fast::RandomState>;
