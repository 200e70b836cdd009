//! Key pairs on Baidu AI Cloud.

use super::KeyPair;
use super::write::{Writer, key_halves};
use crate::map::clouds::baidu::NAME;
use crate::map::clouds::baiducloud::Baiducloud;
use crate::map::clouds::names;
use crate::map::model::{Attribute, Attributes, LowerContext};

impl Writer for Baiducloud {
    fn key_pair(&self, key_pair: &mut KeyPair, out: &mut LowerContext) -> Attributes {
        let (public_key, private) = key_halves(key_pair.public_key.take(), out);
        let mut key = out.begin("baiducloud_bcc_key_pair");
        key.set("name", names::required(key_pair.labels.name.take(), &NAME, out));
        key.set("description", key_pair.labels.description.take());
        key.set("public_key", public_key);
        [out.emit_with(key, &[(Attribute::Id, "id")]), private].concat()
    }
}
