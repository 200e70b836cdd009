//! The writer of message brokers for each target.

use super::{Broker, Entity};
use crate::ir::Expr;
use crate::map::clouds::alibaba::Alibaba;
use crate::map::clouds::huaweicloud::Huaweicloud;
use crate::map::model::{Attributes, LowerContext};
use crate::route::{Cloud, Vocabulary};

pub trait Writer {
    fn broker(&self, broker: &mut Broker, out: &mut LowerContext) -> Attributes;

    /// Gives its name, as an attribute. `broker` is the id on the target's cloud.
    fn entity(&self, entity: &mut Entity, broker: Expr, out: &mut LowerContext) -> Expr;
}

pub fn writer(target: Vocabulary) -> Option<&'static dyn Writer> {
    match target {
        Vocabulary::Ros | Vocabulary::Provider(Cloud::Alibaba) => Some(&Alibaba),
        Vocabulary::Provider(Cloud::Huawei) => Some(&Huaweicloud),
        _ => None,
    }
}
