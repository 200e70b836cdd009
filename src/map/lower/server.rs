//! What lowering a server takes on every target.

mod firewall;
mod first_boot;
mod user_data;

pub use first_boot::FirstBoot;

use super::{Attributes, Lower, LowerContext, address_facts, address_link, find};
use crate::ir::{Dependency, Expr};
use crate::map::model::{Address, AddressLink, Attribute, Billing, Labels, Link, PublicAccess, Server};
use crate::route::Target;

pub fn lower(mut server: Server, target: &dyn Lower, out: &mut LowerContext<'_, '_>) -> Attributes {
    let (after, span) = (std::mem::take(&mut server.duties.after), out.span());
    let facts = with_address(server, target, out);
    let main = out.emitted().next();
    if let Some(main) = main {
        let waits = after.into_iter().map(|resource| Dependency { resource, copy: None, span });
        out.cx.stack.resources[&main].depends_on.extend(waits);
    }
    facts
}

/// An address of the server's own becomes a resource, as not every cloud has any other kind.
fn with_address(mut server: Server, target: &dyn Lower, out: &mut LowerContext<'_, '_>) -> Attributes {
    if let (None, Some(network), Some(networking)) = (&server.firewalls, &server.network, target.networking())
        && target.joins_firewalls()
    {
        server.firewalls = out.default_firewalls(network, networking);
    }
    let public = server.public_access.take().and_then(|access| out.public_address(access, target));
    let binding = target.binding();
    if target.takes_scripts() {
        let boot = FirstBoot {
            password: out.password_at_boot(server.password.as_ref(), server.key_pair.as_ref()),
            awaits_address: public.as_ref().filter(|_| !binding.at_creation).map(|(when, _)| when.clone()),
            user_data: server.user_data.take(),
            commands: &server.duties.commands,
        };
        let (mut is_windows, has_password) = (out.is_windows(&server.image), boot.password.is_some());
        server.user_data = out.first_boot(boot, &mut is_windows);
        // A dialect has no other way to give a password, and would report it as lost.
        let is_set = has_password
            && !is_windows
            && server.user_data.as_ref().is_some_and(|text| !text.may_be_absent());
        server.password.take_if(|_| is_set && out.cx.target.language() != Target::Terraform);
    }
    let Some((when, address)) = public else {
        let mut facts = target.server(server, out);
        facts.push((Attribute::PublicIp, out.literal("")));
        return facts;
    };

    if binding.at_creation {
        server.public_access = Some(PublicAccess::Existing { when: when.clone(), address: address.clone() });
    }
    let mut facts = target.server(server, out);
    if let Some(((by, attach), id)) =
        binding.afterwards.filter(|_| !binding.at_creation).zip(find(&facts, Attribute::Id))
    {
        attach(out.address(&address, by), id, &mut out.part("binding", when.clone()));
    }
    let or_blank = |(fact, value)| (fact, when.clone().choose(value, when.constant("")));
    facts.extend(address_facts(&address, out).into_iter().map(or_blank));
    facts
}

impl LowerContext<'_, '_> {
    /// The password, if the target's cloud ignores it on a Linux server that has user data.
    /// On Alibaba Cloud a key pair turns the password off.
    pub fn password_at_boot(&self, password: Option<&Expr>, key_pair: Option<&Link>) -> Option<Expr> {
        self.cx.target.cloud().values("user_data_limits")?.get("voids the password")?;
        let has_key = key_pair.map_or(self.literal(false), |name| self.cx.env.is_given(&name.0));
        Some(self.cx.env.simplify(password?.clone().only_if(has_key.not())))
            .filter(|password| !password.is_nothing())
    }

    /// The address that `access` is for, made here if it is the node's own, and when it is bound.
    pub(super) fn public_address(
        &mut self,
        access: PublicAccess,
        target: &dyn Lower,
    ) -> Option<(Expr, AddressLink)> {
        match access {
            PublicAccess::Existing { when, address } => Some((when, address)),
            PublicAccess::Own { when, bandwidth } => {
                let address =
                    Address { labels: Labels::default(), bandwidth, billing: Billing::postpaid(self.span()) };
                let facts = target.address(address, &mut self.part("address", when.clone()));
                Some((when, address_link(&facts)?))
            }
        }
    }

    /// The id of the address that a server binds at its creation.
    pub fn bound_address(&mut self, access: Option<PublicAccess>) -> Option<Expr> {
        let PublicAccess::Existing { when, address } = access? else { return None };
        Some(self.address(&address, Attribute::Id).only_if(when))
    }
}
