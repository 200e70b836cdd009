//! What lowering a firewall rule takes on every target.

use super::{Implied, Peer, Rule};
use crate::ir::{Expr, Op};
use crate::map::model::lower::forms::word;
use crate::map::model::{Link, LowerContext};
use crate::map::services::network::lower::LowerNetworking;
use crate::report::Code;

#[derive(Clone, Copy)]
pub struct Abilities {
    /// Whether there are deny rules and priorities, within one group.
    pub denies: bool,
    pub protocols: &'static [&'static str],
    pub ipv6: bool,
    pub defaults: Defaults,
}

/// What becomes of the [`Implied`] rules of the target's own new groups.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Defaults {
    Removed,
    Kept,
    /// The vendor does not say whether there are any.
    Unconfirmed,
}

pub fn lower(mut rule: Rule, target: &dyn LowerNetworking, out: &mut LowerContext) {
    rule.firewall = Link(out.required_id(Some(rule.firewall), "security group"));
    if let Peer::Members(group) = rule.peer {
        let mut on_target = |id: Expr| {
            if id.as_str() == Some(Peer::NO_GROUP) { id } else { out.id(Link(id), "security group") }
        };
        rule.peer = Peer::Members(Link(group.0.map_branches(&mut on_target)));
    }
    if let Some(implied) = rule.implied {
        let message =
            format!("the source allows {} without a rule, so one is written out", implied.traffic());
        out.report(Code::DefaultWritten, rule.span, message);
    }
    let role = if rule.implied.is_none() && rule.span == out.span() { String::new() } else { role(&rule) };
    let mut out = out.part(&role, rule.when.clone());
    target.rule(rule, &mut out);
}

/// Names a rule by what it does, so that adding one does not rename the others.
pub fn role(rule: &Rule) -> String {
    let direction = rule.is_ingress.as_bool().map(|is_ingress| if is_ingress { "ingress" } else { "egress" });
    let port = rule.port_range().filter(|ports| *ports != Rule::PORTS).map(|ports| ports.start().to_string());
    let words = match rule.implied {
        Some(Implied::Egress) => vec![Some("egress")],
        Some(Implied::Metadata) => vec![Some("metadata")],
        Some(Implied::Members) => vec![Some("members"), direction.filter(|word| *word == "egress")],
        None => vec![rule.may_deny().then_some("deny"), direction, rule.protocol.as_str(), port.as_deref()],
    };
    words.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

/// `22/22`, as Alibaba writes ports.
pub fn slashed_ports(rule: &Rule) -> Expr {
    rule.has_ports().choose(joined_ports(rule, "/"), Expr::literal("-1/-1", rule.span))
}

/// `22` or `1-1024`, and absent for a protocol that has no ports.
pub fn dashed_ports(rule: &Rule) -> Expr {
    let [first, last] = rule.ports.clone();
    let is_single = if first == last { first.constant(true) } else { first.clone().with(Op::Equals, [last]) };
    is_single.choose(first.apply(Op::ToString), joined_ports(rule, "-")).only_if(rule.has_ports())
}

fn joined_ports(rule: &Rule, separator: &str) -> Expr {
    let [first, last] = rule.ports.clone().map(|port| port.apply(Op::ToString));
    first.with(Op::Concat, [last.constant(separator), last])
}

pub fn direction(rule: &Rule) -> Expr {
    word(&rule.is_ingress, "ingress", "egress")
}

pub fn ip_version(rule: &Rule) -> &'static str {
    let is_ipv6 = matches!(rule.peer, Peer::Ipv6(_)) || rule.protocol.as_str() == Some("icmpv6");
    if is_ipv6 { "IPv6" } else { "IPv4" }
}
