//! Binds public addresses to servers, balancers and NAT gateways, in the way that the target allows.
//!
//! The address service defines and reads an [`Attachment`]. It is adapted and written here, as that
//! takes the services of all that can bear an address.

mod adapt;

use super::address::{Attachment, Bearer, address_attributes, address_by};
use super::{balancer, nat, server};
use crate::map::model::{Attributes, Concept, LowerContext, Phase, Service};

pub const SERVICE: Service = Service { readers: &[], passes: &[(Phase::Bind, adapt::attachments)] };

impl Concept for Attachment {
    /// Emits nothing where it has been merged into its bearer.
    fn lower(&mut self, out: &mut LowerContext) -> Option<Attributes> {
        let (address, bearer) = (&self.address, self.bearer.take());
        match self.kind {
            Bearer::Server => {
                if let Some((by, bind)) = server::binder(out.cx.target) {
                    bind(address_by(address, by, out), out.id(bearer, "server"), out);
                }
            }
            Bearer::Balancer => balancer::attach(address, &bearer, out)?,
            Bearer::NatGateway => {
                if let Some(bind) = nat::writer(out.cx.target)?.binder() {
                    bind(address, out.id(bearer, "NAT gateway"), out);
                }
            }
        }
        Some(address_attributes(address, out))
    }
}
