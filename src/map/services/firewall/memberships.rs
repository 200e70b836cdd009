//! What follows from the groups that each resource is in.

use super::Firewall;
use crate::map::engine::Mapper;
use crate::map::model::{Link, LinkIndex, Model};
use crate::map::services::network::{Network, Subnet};
use crate::pass::Env;
use crate::route::Cloud;

/// Gives a group without a network that of its first member, or else the only one of the stack, unless this
/// would make a cycle.
pub fn infer_networks(model: &mut Model, cx: &mut Mapper) {
    let subnets: Vec<_> =
        model.nodes.iter_mut().map(|node| node.concept.location()?.subnet.cloned()).collect();
    let networks = model.nodes.iter().zip(&subnets).filter_map(|(node, subnet)| {
        let (groups, network) = node.concept.membership()?;
        let of_subnet = || model.follow::<Subnet>(subnet.as_ref()?, &cx.env)?.network.as_ref();
        Some((groups.clone(), network.or_else(of_subnet)?.clone()))
    });
    let networks =
        LinkIndex::new(networks.filter(|(_, network)| !cx.env.varies_by_copy(&network.0)), &cx.env);
    let only = match model.ids::<Network>()[..] {
        [only] if model.origins[&only].is_certain() => model.own_link(only, model.origins[&only].span),
        _ => None,
    };
    let is_regional = cx.source.cloud() == Cloud::Huawei && cx.changes_cloud();
    let only = only.filter(|_| is_regional);
    for (origin, firewall) in model.all_mut::<Firewall>().filter(|(_, firewall)| firewall.network.is_none()) {
        let is_free = |network: &&Link| !network.targets(&cx.env).iter().any(|id| cx.waits_for(*id, origin));
        firewall.network = networks.naming(origin).chain(&only).find(is_free).cloned();
    }
}

/// The distinct lists of groups that servers are in. A list that is not a literal may have any length.
pub struct Memberships(LinkIndex<Link>);

impl Memberships {
    pub fn new(model: &Model, env: &Env) -> Self {
        let all = model.nodes.iter().filter_map(|node| Some(node.concept.membership()?.0));
        let mut lists = LinkIndex::default();
        // A database has a single group, so no two groups meet on it.
        for groups in all.filter(|groups| !env.ty(&groups.0).is_string()) {
            if lists.equal(&groups.0, env).next().is_none() {
                lists.insert(groups.clone(), groups.clone(), env);
            }
        }
        Self(lists)
    }

    /// The items of `index` for the other groups that a server in `group` may be in, with duplicates.
    pub fn beside<'a, T>(&self, group: &Link, index: &'a LinkIndex<(Link, T)>, env: &Env) -> Vec<&'a T> {
        let found = self.0.meeting(group, env).flat_map(|groups| {
            index.meeting(groups, env).filter(move |(other, _)| has_both(groups, other, group, env))
        });
        found.map(|(_, item)| item).collect()
    }

    /// Whether every server in the group `one` is certainly in `other` too.
    pub fn is_always_with(&self, one: &Link, other: &Link, env: &Env) -> bool {
        !env.varies_by_copy(&other.0)
            && (self.0.meeting(one, env))
                .all(|groups| listed(groups).into_iter().flatten().any(|group| group.is_same(other, env)))
    }
}

/// Whether `groups` may hold both `one` and `other`, as two different groups.
fn has_both(groups: &Link, one: &Link, other: &Link, env: &Env) -> bool {
    // Each copy of a counted group is a group of its own.
    (!one.is_same(other, env) || env.varies_by_copy(&one.0))
        && listed(groups).is_none_or(|groups| {
            groups.iter().enumerate().any(|(position, first)| {
                let mut rest = groups.iter().enumerate().filter(|(at, _)| *at != position);
                first.may_meet(one, env) && rest.any(|(_, second)| second.may_meet(other, env))
            })
        })
}

fn listed(groups: &Link) -> Option<Vec<Link>> {
    Some(groups.0.as_fixed_list()?.iter().cloned().map(Link).collect())
}
