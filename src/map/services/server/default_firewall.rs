//! The security group of servers whose source leaves them in its cloud's default group.

use crate::ir::{Expr, Kind};
use crate::map::model::{Link, LowerContext};
use crate::map::services::firewall::write_closed_group;
use crate::report::Code;

/// The attribute under which a network of the source publishes its group.
const DEFAULT_FIREWALL: &str = "default_firewall";

/// The groups of a server that names none, if `network` is the stack's: no group exists there yet.
/// All such servers of a network share one, as they shared the default group.
pub fn default_firewalls(network: &Link, out: &mut LowerContext) -> Option<Link> {
    let mut read = network.reference(&out.cx.env)?.clone();
    let owner = read.resource;
    if !out.cx.published.get(&owner).is_some_and(|published| published.contains_key(DEFAULT_FIREWALL)) {
        let origins = out.state.origins.clone();
        let origin = origins.get(&owner)?;
        let network = origin.link(&read.attribute, origin.span);
        let mut out = LowerContext::new(origin, None, out.state, out.cx);
        let id = write_closed_group(Some(network), &mut out.part("default", out.literal(true)))?;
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
