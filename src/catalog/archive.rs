//! The schemas of every type of the three providers.
//!
//! Together they are several times the size of the index, so they stay compressed until a type is asked for
//! that the index lacks. Which types are indexed affects only speed.

use std::io;
use std::sync::OnceLock;

use flate2::read::GzDecoder;

use super::Schema;
use crate::collections::HashMap;
use crate::route::Cloud;

/// Each type's line, and what it decodes to.
type Entries = HashMap<String, (String, OnceLock<Schema>)>;

fn entries(cloud: Cloud) -> &'static Entries {
    static UNPACKED: [OnceLock<Entries>; 3] = [const { OnceLock::new() }; 3];
    let (slot, packed): (_, &[u8]) = match cloud {
        Cloud::Alibaba => (0, include_bytes!("../../catalog/schema/alicloud/all.jsonl.gz")),
        Cloud::Huawei => (1, include_bytes!("../../catalog/schema/huaweicloud/all.jsonl.gz")),
        Cloud::Baidu => (2, include_bytes!("../../catalog/schema/baiducloud/all.jsonl.gz")),
    };
    UNPACKED[slot].get_or_init(|| {
        let text =
            io::read_to_string(GzDecoder::new(packed)).expect("the catalog's tests unpack each archive");
        let entry = |line: &str| {
            let (name, _) = line.strip_prefix(r#"{"type":""#)?.split_once('"')?;
            Some((name.to_owned(), (line.to_owned(), OnceLock::new())))
        };
        text.lines().filter_map(entry).collect()
    })
}

pub(super) fn schema(cloud: Cloud, type_name: &str) -> Option<&'static Schema> {
    let (line, decoded) = entries(cloud).get(type_name)?;
    Some(decoded.get_or_init(|| serde_json::from_str(line).expect("the catalog's tests decode each entry")))
}

/// In no particular order.
pub(super) fn type_names(cloud: Cloud) -> impl Iterator<Item = &'static str> {
    entries(cloud).keys().map(String::as_str)
}
