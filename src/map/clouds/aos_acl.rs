//! A network ACL of AOS is a group that names a policy for each direction, which lists its rules. Every
//! target has the rules within the ACL instead.

use crate::collections::HashSet;
use crate::ir::{Expr, Kind, Op, ResourceId};
use crate::map::engine::{Mapper, Props};
use crate::report::Code;
use crate::source::Span;

pub const GROUP: &str = "HuaweiCloud.VPC.FirewallGroup";
pub const RULE: &str = "HuaweiCloud.VPC.FirewallRule";
/// For ingress and for egress, the group's property and the type of the policy that it names.
pub const POLICIES: [(&str, &str); 2] = [
    ("ingressFirewallPolicyId", "HuaweiCloud.VPC.FirewallPolicy.Ingress"),
    ("egressFirewallPolicyId", "HuaweiCloud.VPC.FirewallPolicy.Egress"),
];
const RULES: &str = "firewallRulesIds";

/// A node that a property names under a condition.
pub struct Named {
    /// `None` for an id from outside the template.
    pub node: Option<ResourceId>,
    pub when: Expr,
    pub span: Span,
}

/// The rules of one direction of a group.
pub struct Direction {
    pub policies: Vec<ResourceId>,
    /// In order. One that is not known may be a deny, so it has to deny everything.
    pub rules: Vec<Named>,
}

impl Direction {
    fn of(policy: Option<&Expr>, type_name: &str, cx: &Mapper) -> Self {
        let (mut policies, mut rules) = (Vec::new(), Vec::new());
        for policy in policy.into_iter().flat_map(|id| named(id, id.constant(true), type_name, cx)) {
            let Some(id) = policy.node else {
                rules.push(policy);
                continue;
            };
            policies.push(id);
            let listed = cx.sources[&id].properties.get(RULES).into_iter();
            rules.extend(listed.flat_map(|ids| named(ids, policy.when.clone(), RULE, cx)));
        }
        Self { policies, rules }
    }

    /// Takes one of [`POLICIES`] from `group`, and reports what of its policies is not kept.
    pub fn take(group: &mut Props, (property, type_name): (&str, &str), cx: &mut Mapper) -> Self {
        let direction = Self::of(group.take(property).as_ref(), type_name, cx);
        for mut policy in direction.policies.iter().map(|id| cx.props(*id)) {
            policy.take(RULES);
            policy.all_inert(&["name", "description", "audited"], "a policy becomes part of its ACL");
        }
        for unknown in direction.rules.iter().filter(|rule| rule.node.is_none()) {
            let message =
                "the rules behind this id are not in the template, so all traffic is denied in their place";
            cx.diagnostics.add(Code::Closed, unknown.span, message).help("add the rules to the ACL by hand");
        }
        direction
    }

    /// Its policies and rules.
    pub fn nodes(&self) -> impl Iterator<Item = ResourceId> {
        self.policies.iter().copied().chain(self.rules.iter().filter_map(|rule| rule.node))
    }
}

fn named(ids: &Expr, when: Expr, type_name: &str, cx: &Mapper) -> Vec<Named> {
    let one = |node, when| vec![Named { node, when: cx.env.simplify(when), span: ids.span }];
    match &cx.env.resolve(ids).kind {
        _ if ids.is_nothing() || ids.as_str() == Some("") => Vec::new(),
        Kind::List(items) => items.iter().flat_map(|id| named(id, when.clone(), type_name, cx)).collect(),
        Kind::Call(Op::If, args) => (args[1..].iter().zip([args[0].clone(), args[0].clone().not()]))
            .flat_map(|(branch, test)| named(branch, when.clone().and(test), type_name, cx))
            .collect(),
        Kind::Attribute(read)
            if let node = &cx.sources[&read.resource]
                && cx.source.canonical(&node.type_name) == type_name =>
        {
            one(Some(read.resource), node.condition.iter().cloned().fold(when, Expr::and))
        }
        _ => one(None, when),
    }
}

/// Whether a policy or a rule becomes part of some group.
pub fn is_in_a_group(node: ResourceId, cx: &Mapper) -> bool {
    struct InGroups(HashSet<ResourceId>);
    let in_groups = cx.analysis(|cx| {
        let directions = cx.sources_of(GROUP).iter().flat_map(|group| {
            POLICIES.map(|(name, policy)| Direction::of(cx.sources[group].properties.get(name), policy, cx))
        });
        InGroups(directions.flat_map(|direction| Vec::from_iter(direction.nodes())).collect())
    });
    in_groups.0.contains(&node)
}
