//! Logs on Baidu AI Cloud. Its provider has stores, and no projects.

use super::Store;
use super::write::{Writer, retention};
use crate::map::clouds::baiducloud::Baiducloud;
use crate::map::clouds::names;
use crate::map::clouds::names::NameLimit;
use crate::map::model::{Attribute, Attributes, LowerContext};

const NAME: NameLimit = NameLimit { punctuation: "_-.", length: 128 };

impl Writer for Baiducloud {
    fn has_projects(&self) -> bool {
        false
    }

    fn store(&self, store: &mut Store, out: &mut LowerContext) -> Attributes {
        let mut resource = out.begin("baiducloud_bls_log_store");
        resource.set("log_store_name", names::fit(Some(store.name.take()), &NAME, out));
        resource.set("retention", retention(store, 180, out));
        out.emit_with(resource, &[(Attribute::Name, "log_store_name")])
    }
}
