//! What writing snapshots takes on every target.

use super::{Image, Schedule};
use crate::ir::Expr;
use crate::map::clouds::alibaba::Alibaba;
use crate::map::clouds::baiducloud::Baiducloud;
use crate::map::clouds::huaweicloud::Huaweicloud;
use crate::map::model::{Attributes, Labels, LowerContext};
use crate::route::{Cloud, Vocabulary};

pub trait Writer {
    /// `volume` is the id on the target's cloud.
    fn snapshot(&self, labels: &mut Labels, volume: Expr, out: &mut LowerContext) -> Attributes;

    fn image(&self, _: &mut Image, _: &mut LowerContext) -> Option<Attributes> {
        None
    }

    fn schedule(&self, schedule: &mut Schedule, out: &mut LowerContext) -> Option<Attributes>;
}

pub fn writer(target: Vocabulary) -> Option<&'static dyn Writer> {
    match target {
        Vocabulary::Ros | Vocabulary::Provider(Cloud::Alibaba) => Some(&Alibaba),
        Vocabulary::Provider(Cloud::Huawei) => Some(&Huaweicloud),
        Vocabulary::Provider(Cloud::Baidu) => Some(&Baiducloud),
        Vocabulary::Aos | Vocabulary::Cos | Vocabulary::Cos2019 => None,
    }
}
