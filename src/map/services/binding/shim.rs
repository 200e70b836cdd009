//! SHIM: the balancer's new names. Delete this file.

use crate::map::model::{Link, LowerContext};
use crate::map::services::address::AddressLink;
use crate::map::services::balancer::lower;
pub use crate::map::services::balancer::lower::{balancers_writer as writer, fold as merge_attachment};

pub fn attach(address: &AddressLink, balancer: &Link, out: &mut LowerContext) -> Option<()> {
    lower::attach(address, balancer, writer(out.cx.target)?, out);
    Some(())
}
