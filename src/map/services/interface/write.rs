//! The writer of network interfaces for each target.

use super::Interface;
use crate::ir::{Expr, Resource};
use crate::map::clouds::alibaba::Alibaba;
use crate::map::clouds::baiducloud::Baiducloud;
use crate::map::clouds::huaweicloud::Huaweicloud;
use crate::map::model::{Attributes, LowerContext};
use crate::route::{Cloud, Vocabulary};

pub trait Writer {
    /// `subnet` and the list `firewalls` have the target's ids.
    fn interface(
        &self,
        interface: &mut Interface,
        subnet: Expr,
        firewalls: Expr,
        out: &mut LowerContext,
    ) -> Attributes;

    fn attachment(&self, interface: Expr, server: Expr, out: &LowerContext) -> Resource;
}

pub fn writer(target: Vocabulary) -> Option<&'static dyn Writer> {
    match target {
        Vocabulary::Ros | Vocabulary::Provider(Cloud::Alibaba) => Some(&Alibaba),
        Vocabulary::Provider(Cloud::Huawei) => Some(&Huaweicloud),
        Vocabulary::Provider(Cloud::Baidu) => Some(&Baiducloud),
        Vocabulary::Aos | Vocabulary::Cos | Vocabulary::Cos2019 => None,
    }
}
