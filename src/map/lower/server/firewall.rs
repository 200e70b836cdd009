//! Security groups for servers and nodes whose source leaves the group to its cloud.

use crate::ir::{Expr, Kind};
use crate::map::lower::origins::own_copy;
use crate::map::lower::rule::{self, Defaults};
use crate::map::lower::{LowerContext, LowerNetworking, find};
use crate::map::model::{Attribute, Firewall, Implied, Labels, Link, Rule};
use crate::report::Code;

/// The attribute under which a network of the source gives its group.
const DEFAULT_FIREWALL: &str = "default_firewall";

impl LowerContext<'_, '_> {
    /// Gives the id of a new group, which admits only its members and lets everything out.
    pub fn closed_firewall(&mut self, network: Option<Link>, target: &dyn LowerNetworking) -> Option<Expr> {
        let id =
            find(&target.firewall(Firewall { labels: Labels::default(), network }, self), Attribute::Id)?;
        let abilities = target.abilities();
        for implied in Implied::ALL.into_iter().filter(|_| abilities.defaults != Defaults::Kept) {
            let mut rule = Rule::implied(implied, self.origin, Link(id.clone()), self.literal(true));
            rule.priority = rule.priority.filter(|_| abilities.denies);
            rule::lower(rule, target, self);
        }
        Some(id)
    }

    /// The groups of a server that names none, if `network` is the stack's: no group exists there yet.
    /// All such servers of a network share one, as they shared the default group.
    pub fn default_firewalls(&mut self, network: &Link, target: &dyn LowerNetworking) -> Option<Link> {
        let mut read = network.reference(&self.cx.env)?.clone();
        let owner = read.resource;
        if !self.cx.published.get(&owner).is_some_and(|published| published.contains_key(DEFAULT_FIREWALL)) {
            let network = own_copy(owner, &read.attribute, self.cx.sources.get(&owner)?.span, self.cx);
            let (mut out, always) =
                (LowerContext::new(owner, None, self.memory, self.cx), network.0.constant(true));
            let id = out.part("default", always).closed_firewall(Some(network), target)?;
            self.cx.publish(owner, DEFAULT_FIREWALL, id);
        }
        let source = self.source();
        let message = format!(
            "`{}` was in the default group, whose rules are not in the template; its new group admits only its members",
            source.name
        );
        self.cx
            .diagnostics
            .add(Code::Closed, source.span, message)
            .help("add a rule for each of its clients");
        read.attribute = DEFAULT_FIREWALL.into();
        Some(Link(Expr::list([Kind::Attribute(read.into()).at(source.span)], source.span)))
    }
}
