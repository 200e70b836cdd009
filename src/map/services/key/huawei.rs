//! Keys on Huawei Cloud, where each has exactly one alias.

use super::Key;
use super::write::Writer;
use crate::ir::Op;
use crate::map::clouds::huaweicloud::Huaweicloud;
use crate::map::clouds::names;
use crate::map::clouds::names::NameLimit;
use crate::map::model::Attribute::Id;
use crate::map::model::{Attributes, Each, LowerContext};

const ALIAS: NameLimit = NameLimit { punctuation: "_-:/", length: 255 };

impl Writer for Huaweicloud {
    fn key(&self, key: &mut Key, out: &mut LowerContext) -> Attributes {
        let alias =
            key.aliases.iter().position(Each::is_certain).map(|position| key.aliases.remove(position).item);
        let alias = names::fit(key.labels.name.take().or(alias), &ALIAS, out).unwrap_or_else(|| {
            let own = names::required(None, &ALIAS, out);
            own.with(Op::Concat, [names::unique_name("", out.span())])
        });
        let mut resource = out.begin("huaweicloud_kms_key");
        resource.set("key_alias", alias);
        resource.set("key_description", key.labels.description.take());
        resource.set("tags", key.labels.tags.take());
        resource.set("is_enabled", key.is_enabled.take());
        if let Some(days) = key.rotation_days.take() {
            resource.set("rotation_enabled", days.clone().is_not_null());
            resource.set("rotation_interval", out.clamp(days, 30..=365, "days"));
        }
        resource.set("pending_days", key.pending_days.take().apply(Op::ToString));
        out.emit_with(resource, &[(Id, "id")])
    }
}
