//! The entries that `build.rs` packed, each decoded when it is first asked for.

use std::any::Any;
use std::sync::OnceLock;

use serde::de::DeserializeOwned;

const TEXT: &str = include_str!(concat!(env!("OUT_DIR"), "/catalog.txt"));
/// Sorted by key. A record is three offsets into the text: key, JSON, end.
const INDEX: &[[u8; 12]] = include_bytes!(concat!(env!("OUT_DIR"), "/catalog.index")).as_chunks().0;

static DECODED: [OnceLock<Box<dyn Any + Send + Sync>>; INDEX.len()] =
    [const { OnceLock::new() }; INDEX.len()];

fn part(record: &[u8; 12], number: usize) -> &'static str {
    let offset = |number: usize| u32::from_le_bytes(record.as_chunks().0[number]) as usize;
    &TEXT[offset(number)..offset(number + 1)]
}

pub(super) fn get<T: DeserializeOwned + Send + Sync + 'static>(key: &str) -> Option<&'static T> {
    let position = INDEX.binary_search_by(|record| part(record, 0).cmp(key)).ok()?;
    let decoded = DECODED[position].get_or_init(|| {
        // The catalog's tests decode every entry, so no input can make this fail.
        let entry: T = serde_json::from_str(part(&INDEX[position], 1))
            .unwrap_or_else(|error| panic!("the catalog entry {key} is malformed: {error}"));
        Box::new(entry)
    });
    decoded.downcast_ref()
}

/// What follows `prefix` in each key that has it.
pub(super) fn names(prefix: String) -> impl Iterator<Item = &'static str> {
    let first = INDEX.partition_point(|record| part(record, 0) < prefix.as_str());
    INDEX[first..].iter().map_while(move |record| part(record, 0).strip_prefix(&prefix))
}
