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

/// The kind of entry, its folder and its name.
type Key<'a> = [&'a str; 3];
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

/// The position of an entry in the index. It is cached, as each pass asks for the schema of each resource.
fn position(key: Key<'_>) -> Option<usize> {
    thread_local!(static FOUND: RefCell<HashMap<Key<'static>, usize>> = RefCell::default());
    let known = FOUND.with_borrow(|found| (found as &HashMap<Key<'_>, usize>).get(&key).copied());
    known.or_else(|| {
        let whole = key.join("/");
        let position = INDEX.binary_search_by(|record| key_of(record).cmp(&whole)).ok()?;
        let mut parts = key_of(&INDEX[position]).splitn(3, '/');
        FOUND.with_borrow_mut(|found| found.insert(key.map(|_| parts.next().unwrap_or_default()), position));
        Some(position)
    })
}

pub(super) fn get<T: DeserializeOwned + Send + Sync + 'static>(key: Key<'_>) -> Option<&'static T> {
    let position = position(key)?;
    let decoded = DECODED[position].get_or_init(|| {
        // The catalog's tests decode every entry, so no input can make this fail.
        let entry: T = serde_json::from_str(&TEXT[range(&INDEX[position], 2)])
            .unwrap_or_else(|error| panic!("the catalog entry {key:?} is malformed: {error}"));
        Box::new(entry)
    });
    decoded.downcast_ref()
}

/// The names of one kind in one folder.
pub(super) fn names(kind: &str, folder: &str) -> impl Iterator<Item = &'static str> + use<> {
    let prefix = format!("{kind}/{folder}/");
    let first = INDEX.partition_point(|record| key_of(record) < prefix.as_str());
    INDEX[first..].iter().map_while(move |record| key_of(record).strip_prefix(&prefix))
}
