//! The writer of alarms for each target.

use super::{Alarm, ContactGroup};
use crate::map::clouds::alibaba::Alibaba;
use crate::map::clouds::huaweicloud::Huaweicloud;
use crate::map::model::{Attributes, LowerContext};
use crate::route::{Cloud, Vocabulary};

pub trait Writer {
    fn alarm(&self, _: &mut Alarm, _: &mut LowerContext) -> Option<Attributes> {
        None
    }

    fn contact_group(&self, contact_group: &mut ContactGroup, out: &mut LowerContext) -> Attributes;
}

pub fn writer(target: Vocabulary) -> Option<&'static dyn Writer> {
    match target {
        Vocabulary::Ros | Vocabulary::Provider(Cloud::Alibaba) => Some(&Alibaba),
        Vocabulary::Provider(Cloud::Huawei) => Some(&Huaweicloud),
        _ => None,
    }
}

/// The target's namespace, name and dimension for the metric of `alarm`.
pub fn metric(alarm: &Alarm, out: &LowerContext) -> Option<[&'static str; 3]> {
    let words = out.cx.target.cloud().values("metrics")?.get(alarm.metric)?.as_str()?;
    words.split(' ').collect::<Vec<_>>().try_into().ok()
}
