//! The interface of each target's writer for network ACLs.

use super::Acl;
use crate::map::clouds::alibaba::Alibaba;
use crate::map::clouds::aos::Aos;
use crate::map::clouds::baiducloud::Baiducloud;
use crate::map::clouds::huaweicloud::Huaweicloud;
use crate::map::model::{Attributes, LowerContext};
use crate::route::{Cloud, Vocabulary};

pub trait Writer {
    /// Whether the replies to what it allows may pass without an entry.
    fn is_stateful(&self) -> bool;
    fn protocols(&self) -> &'static [&'static str];
    fn acl(&self, acl: &mut Acl, out: &mut LowerContext) -> Option<Attributes>;
}

pub fn writer(target: Vocabulary) -> Option<&'static dyn Writer> {
    match target {
        Vocabulary::Provider(Cloud::Huawei) => Some(&Huaweicloud),
        Vocabulary::Provider(Cloud::Baidu) => Some(&Baiducloud),
        Vocabulary::Ros | Vocabulary::Provider(Cloud::Alibaba) => Some(&Alibaba),
        Vocabulary::Aos => Some(&Aos),
        Vocabulary::Cos | Vocabulary::Cos2019 => None,
    }
}
