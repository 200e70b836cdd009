//! What writing a cache takes on every target.

use super::{Account, Cache, CacheSize};
use crate::ir::Expr;
use crate::map::clouds::alibaba::Alibaba;
use crate::map::clouds::aos::Aos;
use crate::map::clouds::baiducloud::Baiducloud;
use crate::map::clouds::huaweicloud::Huaweicloud;
use crate::map::model::lower::choices::Spell;
use crate::map::model::{Attributes, LowerContext, Wanted};
use crate::map::services::managed::Version;
use crate::route::{Cloud, Vocabulary};

/// Each method gives `None` if the target has no type for its concept.
pub trait Writer {
    fn cache(&self, cache: &mut Cache, out: &mut LowerContext) -> Option<Attributes>;

    fn account(&self, _: &mut Account, _: &mut LowerContext) -> Option<Attributes> {
        None
    }
}

pub fn writer(target: Vocabulary) -> Option<&'static dyn Writer> {
    match target {
        Vocabulary::Ros | Vocabulary::Provider(Cloud::Alibaba) => Some(&Alibaba),
        Vocabulary::Aos => Some(&Aos),
        Vocabulary::Provider(Cloud::Huawei) => Some(&Huaweicloud),
        Vocabulary::Provider(Cloud::Baidu) => Some(&Baiducloud),
        Vocabulary::Cos | Vocabulary::Cos2019 => None,
    }
}

pub fn take_version(cache: &mut Cache, out: &mut LowerContext) -> Expr {
    Version::write(cache.version.take(), "cache_versions", "Redis version", out)
}

/// The size, for a target that sells it as a named class.
pub fn take_class(cache: &mut Cache, spell: Spell<'_, CacheSize>, out: &mut LowerContext) -> Expr {
    out.translate(cache.size.take(), &Wanted::required("cache class"), spell)
}
