//! The usual maps and sets, with a hasher that is quicker than the standard one on names and ids.
//!
//! A map that owns memory for each resource is an [`IndexMap`] even where order does not matter:
//! freeing in hash order scatters the heap, which slows all that follows in a large stack.

use std::hash::{BuildHasher, Hasher};

use foldhash::fast::{FoldHasher, RandomState};

pub type HashMap<K, V> = std::collections::HashMap<K, V, Neighbourly>;
pub type HashSet<T> = std::collections::HashSet<T, Neighbourly>;
pub type IndexMap<K, V> = indexmap::IndexMap<K, V, Neighbourly>;
pub type IndexSet<T> = indexmap::IndexSet<T, Neighbourly>;

const RUN: u64 = 16;

/// Gives ids that were made in a row slots in a row. Passes come to them in about that order, and so
/// do not miss the cache at each look-up in a large stack.
#[derive(Clone, Default)]
pub struct Neighbourly(RandomState);

pub struct NeighbourlyHasher {
    run: FoldHasher<'static>,
    /// Within the run.
    place: u64,
}

impl BuildHasher for Neighbourly {
    type Hasher = NeighbourlyHasher;

    #[inline]
    fn build_hasher(&self) -> Self::Hasher {
        NeighbourlyHasher { run: self.0.build_hasher(), place: 0 }
    }
}

impl Hasher for NeighbourlyHasher {
    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        self.run.write(bytes);
    }

    #[inline]
    fn write_u8(&mut self, number: u8) {
        self.run.write_u8(number);
    }

    #[inline]
    fn write_u32(&mut self, number: u32) {
        self.run.write_u32(number);
    }

    #[inline]
    fn write_usize(&mut self, number: usize) {
        self.run.write_usize(number);
    }

    #[inline]
    fn write_u64(&mut self, number: u64) {
        self.run.write_u64(number / RUN);
        self.place = self.place.wrapping_mul(RUN).wrapping_add(number % RUN);
    }

    #[inline]
    fn finish(&self) -> u64 {
        // A table takes the slot from the low bits, and tells neighbours apart by the top seven.
        self.run.finish().wrapping_add(self.place | self.place << 57)
    }
}
