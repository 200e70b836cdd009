//! The interface of each target's writer for networks.

use super::{Lookup, Network, Subnet};
use crate::map::clouds::alibaba::Alibaba;
use crate::map::clouds::aos::Aos;
use crate::map::clouds::baiducloud::Baiducloud;
use crate::map::clouds::huaweicloud::Huaweicloud;
use crate::map::model::{Attributes, LowerContext};
use crate::route::{Cloud, Vocabulary};

pub(super) trait Writer {
    fn network(&self, network: &mut Network, out: &mut LowerContext) -> Attributes;
    fn subnet(&self, subnet: &mut Subnet, out: &mut LowerContext) -> Attributes;

    fn lookup(&self, _: &Lookup, _: &mut LowerContext) -> Option<Attributes> {
        None
    }

    fn has_extra_ranges(&self) -> bool {
        false
    }
}

pub(super) fn writer(target: Vocabulary) -> Option<&'static dyn Writer> {
    match target {
        Vocabulary::Ros | Vocabulary::Provider(Cloud::Alibaba) => Some(&Alibaba),
        Vocabulary::Aos => Some(&Aos),
        Vocabulary::Provider(Cloud::Huawei) => Some(&Huaweicloud),
        Vocabulary::Provider(Cloud::Baidu) => Some(&Baiducloud),
        Vocabulary::Cos | Vocabulary::Cos2019 => None,
    }
}
