//! The writer of volumes for each target.

use super::Volume;
use crate::ir::{Expr, Resource};
use crate::map::clouds::alibaba::Alibaba;
use crate::map::clouds::aos::Aos;
use crate::map::clouds::baiducloud::Baiducloud;
use crate::map::clouds::cos::Cos;
use crate::map::clouds::huaweicloud::Huaweicloud;
use crate::map::model::{Attributes, LowerContext};
use crate::route::{Cloud, Vocabulary};

pub trait Writer {
    fn volume(&self, volume: &mut Volume, out: &mut LowerContext) -> Attributes;

    /// The resource that attaches a volume to a server, if the target has one.
    fn mount(&self, _volume: Expr, _server: Expr, _: &LowerContext) -> Option<Resource> {
        None
    }
}

pub fn writer(target: Vocabulary) -> &'static dyn Writer {
    match target {
        Vocabulary::Ros | Vocabulary::Provider(Cloud::Alibaba) => &Alibaba,
        Vocabulary::Aos => &Aos,
        Vocabulary::Provider(Cloud::Huawei) => &Huaweicloud,
        Vocabulary::Provider(Cloud::Baidu) => &Baiducloud,
        Vocabulary::Cos | Vocabulary::Cos2019 => &Cos,
    }
}
