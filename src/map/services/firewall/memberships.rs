//! Which security groups meet on one server.

use crate::map::model::{Link, LinkIndex, Model};
use crate::map::services::scaling::server_templates;
use crate::map::services::server::all_servers;
use crate::pass::Env;

/// Each list of groups that some server has. One link that is not written out may be for any number of groups.
pub struct Memberships(LinkIndex<Link>);

impl Memberships {
    pub fn new(model: &Model, env: &Env) -> Self {
        let scaled = server_templates(model).map(|(_, template)| &template.firewalls);
        let mut lists = LinkIndex::default();
        for groups in all_servers(model).map(|server| &server.firewalls).chain(scaled).flatten() {
            if lists.equal(&groups.0, env).next().is_none() {
                lists.insert(groups.clone(), groups.clone(), env);
            }
        }
        Self(lists)
    }

    /// What `filed` has under the other groups that a server in `group` may be in. It may repeat.
    pub fn beside<'a, T>(&self, group: &Link, filed: &'a LinkIndex<(Link, T)>, env: &Env) -> Vec<&'a T> {
        let found = self.0.meeting(group, env).flat_map(|groups| {
            filed.meeting(groups, env).filter(move |(other, _)| has_both(groups, other, group, env))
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

/// Whether a server in `groups` may be in two different groups so named.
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
