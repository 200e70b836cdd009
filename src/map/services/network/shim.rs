//! SHIM: old paths. Delete this file.

use crate::map::model::{Link, Model};

pub use super::baidu as baiducloud; // SHIM

pub fn network_named<'a>(
    model: &'a Model,
    link: &Link,
    env: &crate::pass::Env,
) -> Option<&'a super::Network> {
    model.follow(link, env) // SHIM
}

pub mod lower {
    use crate::map::model::{Attributes, LowerContext};
    use crate::map::services::firewall::lower::{Abilities, Writer};
    use crate::map::services::firewall::{self, Firewall};
    use crate::route::Vocabulary;

    pub trait LowerNetworking {
        fn abilities(&self) -> Abilities;
        fn firewall(&self, firewall: Firewall, out: &mut LowerContext) -> Attributes;
    }

    impl<T: Writer> LowerNetworking for T {
        fn abilities(&self) -> Abilities {
            Writer::abilities(self)
        }

        fn firewall(&self, mut firewall: Firewall, out: &mut LowerContext) -> Attributes {
            Writer::firewall(self, &mut firewall, out)
        }
    }

    pub fn networking_writer(target: Vocabulary) -> Option<&'static dyn LowerNetworking> {
        use crate::map::clouds::{
            alibaba::Alibaba, aos::Aos, baiducloud::Baiducloud, huaweicloud::Huaweicloud,
        };
        use crate::route::Cloud;
        firewall::writer(target)?;
        Some(match target.cloud() {
            Cloud::Alibaba => &Alibaba,
            Cloud::Baidu => &Baiducloud,
            Cloud::Huawei if target == Vocabulary::Aos => &Aos,
            Cloud::Huawei => &Huaweicloud,
        })
    }
}
