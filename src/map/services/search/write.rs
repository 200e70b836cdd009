//! The writer of Elasticsearch for each target.

use super::Cluster;
use crate::map::clouds::alibaba::Alibaba;
use crate::map::clouds::huaweicloud::Huaweicloud;
use crate::map::model::{Attributes, LowerContext};
use crate::route::{Cloud, Vocabulary};

pub trait Writer {
    fn cluster(&self, cluster: &mut Cluster, out: &mut LowerContext) -> Attributes;
}

pub fn writer(target: Vocabulary) -> Option<&'static dyn Writer> {
    match target {
        Vocabulary::Ros | Vocabulary::Provider(Cloud::Alibaba) => Some(&Alibaba),
        Vocabulary::Provider(Cloud::Huawei) => Some(&Huaweicloud),
        _ => None,
    }
}
