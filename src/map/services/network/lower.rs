//! What writing networks takes on every target.

use super::{Existing, Network, Subnet};
use crate::map::clouds::alicloud::Alicloud;
use crate::map::clouds::aos::Aos;
use crate::map::clouds::baiducloud::Baiducloud;
use crate::map::clouds::huaweicloud::Huaweicloud;
use crate::map::clouds::ros::Ros;
use crate::map::model::{Attributes, LowerContext};
use crate::map::services::firewall::lower::Abilities;
use crate::map::services::firewall::{Firewall, Rule};
use crate::route::{Cloud, Vocabulary};

pub trait LowerNetworking {
    fn abilities(&self) -> Abilities;
    fn network(&self, network: Network, out: &mut LowerContext) -> Attributes;
    fn subnet(&self, subnet: Subnet, out: &mut LowerContext) -> Attributes;
    fn firewall(&self, firewall: Firewall, out: &mut LowerContext) -> Attributes;
    /// `rule` is within the [`Abilities`], and its links are the target's.
    fn rule(&self, rule: Rule, out: &mut LowerContext);

    fn has_extra_ranges(&self) -> bool {
        false
    }

    fn existing(&self, _: Existing, _: &mut LowerContext) -> Option<Attributes> {
        None
    }
}

pub fn networking_writer(target: Vocabulary) -> Option<&'static dyn LowerNetworking> {
    match target {
        Vocabulary::Ros => Some(&Ros),
        Vocabulary::Aos => Some(&Aos),
        Vocabulary::Provider(Cloud::Alibaba) => Some(&Alicloud),
        Vocabulary::Provider(Cloud::Huawei) => Some(&Huaweicloud),
        Vocabulary::Provider(Cloud::Baidu) => Some(&Baiducloud),
        _ => None,
    }
}
