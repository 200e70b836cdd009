//! What all targets share in writing security groups and rules.

use super::{Firewall, Implied, Peer, Rule};
use crate::ir::{Expr, Op};
use crate::map::clouds::alibaba::Alibaba;
use crate::map::clouds::aos::Aos;
use crate::map::clouds::baiducloud::Baiducloud;
use crate::map::clouds::huaweicloud::Huaweicloud;
use crate::map::engine::Mapper;
use crate::map::model::lower::values::word;
use crate::map::model::{Attribute, Attributes, Concept, Labels, Link, LowerContext, Model, find};
use crate::report::Code;
use crate::route::{Cloud, Vocabulary};

pub trait Writer {
    fn abilities(&self) -> Abilities;
    /// Whether a new group can be made to refuse this, where the defaults are [`Defaults::Kept`].
    fn can_refuse(&self, _: Implied, _target: Vocabulary) -> bool {
        false
    }
    fn firewall(&self, firewall: &mut Firewall, out: &mut LowerContext) -> Attributes;
    /// `rule` is within the [`Abilities`], and its links are the target's ids.
    fn rule(&self, rule: &mut Rule, out: &mut LowerContext);
}

/// What the rules of a target can express.
#[derive(Clone, Copy)]
pub struct Abilities {
    /// Whether there are deny rules and priorities, within one group.
    pub denies: bool,
    pub protocols: &'static [&'static str],
    pub ipv6: bool,
    pub defaults: Defaults,
}

/// What becomes of the [`Implied`] rules that the target gives a new group.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Defaults {
    Removed,
    Kept,
    /// The vendor does not say whether there are any.
    Unconfirmed,
}

pub fn writer(target: Vocabulary) -> Option<&'static dyn Writer> {
    match target {
        Vocabulary::Ros | Vocabulary::Provider(Cloud::Alibaba) => Some(&Alibaba),
        Vocabulary::Aos => Some(&Aos),
        Vocabulary::Provider(Cloud::Huawei) => Some(&Huaweicloud),
        Vocabulary::Provider(Cloud::Baidu) => Some(&Baiducloud),
        Vocabulary::Cos | Vocabulary::Cos2019 => None,
    }
}

/// Queues the rules to be written after all nodes.
pub fn append_rules(model: &mut Model, _: &mut Mapper) {
    for rule in std::mem::take(model.entries_mut::<Rule>()) {
        model.append(rule.origin, rule);
    }
}

/// Emits a group without rules as a part of the current node, and returns its id.
pub fn write_group(network: Option<Link>, out: &mut LowerContext) -> Option<Expr> {
    find(&Firewall::new(Labels::default(), network).write(out)?, Attribute::Id)
}

/// Like [`write_group`], for a group that admits only its members and lets everything out.
pub fn write_closed_group(network: Option<Link>, out: &mut LowerContext) -> Option<Expr> {
    let (abilities, id) = (writer(out.cx.target)?.abilities(), write_group(network, out)?);
    for implied in Implied::ALL.into_iter().filter(|_| abilities.defaults != Defaults::Kept) {
        let mut rule = Rule::implied(implied, out.origin.id, Link(id.clone()), out.literal(true));
        rule.priority = rule.priority.filter(|_| abilities.denies);
        rule.write(out);
    }
    Some(id)
}

pub fn rule(rule: &mut Rule, writer: &dyn Writer, out: &mut LowerContext) {
    rule.firewall = Link(out.required_id(Some(rule.firewall.take()), "security group"));
    if let Peer::Members(Link(group)) = &mut rule.peer {
        *group = group.take().map_branches(&mut |id| match id.as_str() {
            Some(Peer::NO_GROUP) => id,
            _ => out.id(Link(id), "security group"),
        });
    }
    if let Some(implied) = rule.implied {
        let message =
            format!("the source allows {} without a rule, so one is written out", implied.traffic());
        out.report(Code::DefaultWritten, rule.span, message);
    }
    let role = if rule.implied.is_none() && rule.span == out.span() { String::new() } else { rule.role() };
    let mut out = out.part(&role, rule.when.clone());
    writer.rule(rule, &mut out);
}

impl Rule {
    /// A name that says what the rule does, so that adding one does not rename the others.
    pub fn role(&self) -> String {
        let direction = self.is_ingress.as_bool().map(|inbound| if inbound { "ingress" } else { "egress" });
        let port =
            self.port_range().filter(|ports| *ports != Self::PORTS).map(|ports| ports.start().to_string());
        let words = match self.implied {
            Some(Implied::Egress) => vec![Some("egress")],
            Some(Implied::Metadata) => vec![Some("metadata")],
            Some(Implied::Members) => vec![Some("members"), direction.filter(|word| *word == "egress")],
            None => {
                vec![self.may_deny().then_some("deny"), direction, self.protocol.as_str(), port.as_deref()]
            }
        };
        words.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }

    /// `22` or `1-1024`, and absent for a protocol that has no ports.
    pub fn dashed_ports(&self) -> Expr {
        self.short_ports("-")
    }

    /// Like [`Self::dashed_ports`], with another separator.
    pub fn short_ports(&self, separator: &str) -> Expr {
        let [first, last] = self.ports.clone();
        let is_single =
            if first == last { first.constant(true) } else { first.clone().with(Op::Equals, [last]) };
        is_single.choose(first.apply(Op::ToString), self.joined_ports(separator)).only_if(self.has_ports())
    }

    pub fn joined_ports(&self, separator: &str) -> Expr {
        let [first, last] = self.ports.clone().map(|port| port.apply(Op::ToString));
        first.with(Op::Concat, [last.constant(separator), last])
    }

    pub fn direction(&self) -> Expr {
        word(&self.is_ingress, "ingress", "egress")
    }

    pub(super) fn ip_version(&self) -> &'static str {
        let is_ipv6 = matches!(self.peer, Peer::Ipv6(_)) || self.protocol.as_str() == Some("icmpv6");
        if is_ipv6 { "IPv6" } else { "IPv4" }
    }
}
