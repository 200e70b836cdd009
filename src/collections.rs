//! The usual maps and sets, with a hasher that is quicker than the standard one on names and ids.

pub use foldhash::{HashMap, HashSet};

pub type IndexMap<K, V> = indexmap::IndexMap<K, V, foldhash::fast::RandomState>;
pub type IndexSet<T> = indexmap::IndexSet<T, foldhash::fast::RandomState>;
