//! What lowering a server takes on every target.

use super::{Facts, Lower, Site, address_facts, address_link, find, markers};
use crate::ir::Expr;
use crate::map::model::{Address, AddressLink, Billing, Fact, Labels, PublicAccess, Server};
use crate::report::Code;

/// An address of the server's own becomes a resource, as not every cloud has any other kind.
pub fn lower(mut server: Server, target: &dyn Lower, site: &mut Site<'_, '_>) -> Facts {
    if let Some(script) = &server.user_data {
        markers::report(script, site);
    }
    let public = server.public_access.take().and_then(|access| site.public_address(access, target));
    let Some((when, address)) = public else {
        let mut facts = target.server(server, site);
        facts.push((Fact::PublicIp, site.literal("")));
        return facts;
    };

    let binding = target.binding();
    let script = server.user_data.as_ref().map(|script| script.span);
    if binding.at_creation {
        server.public_access = Some(PublicAccess::Existing { when: when.clone(), address: address.clone() });
    }
    let mut facts = target.server(server, site);
    if let Some(((by, attach), id)) =
        binding.afterwards.filter(|_| !binding.at_creation).zip(find(&facts, Fact::Id))
    {
        attach(site.address(&address, by), id, &mut site.part("binding", when.clone()));
        if let Some(span) = script {
            let message =
                "the public address is bound once the server runs, so this script may start without it";
            site.report(Code::ApproximateValue, span, message);
        }
    }
    let or_blank = |(fact, value)| (fact, when.clone().choose(value, when.constant("")));
    facts.extend(address_facts(&address, site).into_iter().map(or_blank));
    facts
}

impl Site<'_, '_> {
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
        Some(self.address(&address, Fact::Id).only_if(when))
    }
}
