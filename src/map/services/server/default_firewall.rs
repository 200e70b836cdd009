//! Security groups for servers and nodes whose source leaves the group to its cloud.

use crate::ir::{Expr, Kind};
use crate::map::model::origin_by_id::own_copy;
use crate::map::model::{Attribute, Labels, Link, LowerContext, find};
use crate::map::services::firewall::lower::Defaults;
use crate::map::services::firewall::{Firewall, Implied, Rule, lower as rule};
use crate::map::services::network::lower::LowerNetworking;
use crate::report::Code;

/// The attribute under which a network of the source gives its group.
const DEFAULT_FIREWALL: &str = "default_firewall";

/// Gives the id of a new group, which admits only its members and lets everything out.
pub fn closed_firewall(
    network: Option<Link>,
    target: &dyn LowerNetworking,
    out: &mut LowerContext,
) -> Option<Expr> {
    let id = find(&target.firewall(Firewall { labels: Labels::default(), network }, out), Attribute::Id)?;
    let abilities = target.abilities();
    for implied in Implied::ALL.into_iter().filter(|_| abilities.defaults != Defaults::Kept) {
        let mut rule = Rule::implied(implied, out.origin.id, Link(id.clone()), out.literal(true));
        rule.priority = rule.priority.filter(|_| abilities.denies);
        rule::lower(rule, target, out);
    }
    Some(id)
}

/// The groups of a server that names none, if `network` is the stack's: no group exists there yet.
/// All such servers of a network share one, as they shared the default group.
pub fn default_firewalls(
    network: &Link,
    target: &dyn LowerNetworking,
    out: &mut LowerContext,
) -> Option<Link> {
    let mut read = network.reference(&out.cx.env)?.clone();
    let owner = read.resource;
    if !out.cx.published.get(&owner).is_some_and(|published| published.contains_key(DEFAULT_FIREWALL)) {
        let network = own_copy(owner, &read.attribute, out.memory.origins.get(&owner)?.span, out.cx);
        let origins = out.memory.origins.clone();
        let (mut out, always) =
            (LowerContext::new(&origins[&owner], None, out.memory, out.cx), network.0.constant(true));
        let id = closed_firewall(Some(network), target, &mut out.part("default", always))?;
        out.cx.publish(owner, DEFAULT_FIREWALL, id);
    }
    let source = out.origin;
    let message = format!(
        "`{}` was in the default group, whose rules are not in the template; its new group admits only its members",
        source.name
    );
    out.cx.diagnostics.add(Code::Closed, source.span, message).help("add a rule for each of its clients");
    read.attribute = DEFAULT_FIREWALL.into();
    Some(Link(Expr::list([Kind::Attribute(read.into()).at(source.span)], source.span)))
}
