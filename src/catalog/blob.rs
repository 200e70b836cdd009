//! The entries that `build.rs` packed, each decoded when it is first asked for.

use std::any::Any;
use std::cell::RefCell;
use std::ops::Range;
use std::sync::OnceLock;

use serde::de::DeserializeOwned;

use crate::collections::HashMap;

const KEYS: &str = include_str!(concat!(env!("OUT_DIR"), "/catalog.keys"));
const TEXT: &str = include_str!(concat!(env!("OUT_DIR"), "/catalog.txt"));
/// Sorted by key. A record is where its key starts and ends, and then its JSON.
const INDEX: &[Record] = include_bytes!(concat!(env!("OUT_DIR"), "/catalog.index")).as_chunks().0;

type Record = [u8; 16];

static DECODED: [OnceLock<Box<dyn Any + Send + Sync>>; INDEX.len()] =
    [const { OnceLock::new() }; INDEX.len()];

fn range(record: &Record, first: usize) -> Range<usize> {
    let offset = |number: usize| u32::from_le_bytes(record.as_chunks().0[number]) as usize;
    offset(first)..offset(first + 1)
}

fn key_of(record: &Record) -> &'static str {
    &KEYS[range(record, 0)]
}

/// Each pass asks for the schema of each resource, and a search among such similar keys is slow.
fn position(key: &str) -> Option<usize> {
    thread_local!(static FOUND: RefCell<HashMap<&'static str, usize>> = RefCell::default());
    FOUND.with_borrow_mut(|found| {
        found.get(key).copied().or_else(|| {
            let position = INDEX.binary_search_by(|record| key_of(record).cmp(key)).ok()?;
            Some(*found.entry(key_of(&INDEX[position])).or_insert(position))
        })
    })
}

pub(super) fn get<T: DeserializeOwned + Send + Sync + 'static>(key: &str) -> Option<&'static T> {
    let position = position(key)?;
    let decoded = DECODED[position].get_or_init(|| {
        // The catalog's tests decode every entry, so no input can make this fail.
        let entry: T = serde_json::from_str(&TEXT[range(&INDEX[position], 2)])
            .unwrap_or_else(|error| panic!("the catalog entry {key} is malformed: {error}"));
        Box::new(entry)
    });
    decoded.downcast_ref()
}

/// What follows `prefix` in each key that has it.
pub(super) fn names(prefix: String) -> impl Iterator<Item = &'static str> {
    let first = INDEX.partition_point(|record| key_of(record) < prefix.as_str());
    INDEX[first..].iter().map_while(move |record| key_of(record).strip_prefix(&prefix))
}
