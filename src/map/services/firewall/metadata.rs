//! Keeps the metadata service within reach, from which a server gets its key and its first-boot script.
//!
//! On Alibaba no group can shut it off. Elsewhere it takes a rule in each group that limits outbound traffic.

use super::{Firewall, Implied, Rule};
use crate::collections::{HashSet, IndexMap};
use crate::map::model::link_index::{Key, identity};
use crate::map::model::{Attribute, Link, Model};
use crate::pass::Env;

/// A rule for each group whose `rules` may not let requests to the service out.
pub fn rules(rules: &[Rule], model: &Model, env: &Env) -> Vec<Rule> {
    let access = |origin, group: Link| {
        let always = group.0.constant(true);
        Rule::implied(Implied::Metadata, origin, group, always)
    };
    let mut by_group: IndexMap<_, _> = (model.nodes.iter())
        .filter(|node| node.is::<Firewall>())
        .filter_map(|node| {
            let (id, ..) = node.exports.iter().find(|(_, attribute, _)| *attribute == Attribute::Id)?;
            let origin = &model.origins[&node.origin];
            Some((Key::Names(origin.id), access(origin.id, origin.link(id, origin.span))))
        })
        .collect();
    let (mut allowed, mut denied) = (HashSet::default(), HashSet::default());
    for rule in rules.iter().filter(|rule| rule.is_ingress.as_bool() != Some(true)) {
        let (group, needed) = (identity(&rule.firewall, env), access(rule.origin, rule.firewall.clone()));
        let Some(split) = needed.split(rule, &[], env) else { continue };
        let is_always_there = group == Key::Names(rule.origin) || model.origins[&rule.origin].is_certain();
        if rule.may_deny() {
            denied.insert(group);
            by_group.entry(group).or_insert(needed);
        } else if split.is_tight
            && is_always_there
            && rule.obstacle.is_none()
            && rule.when.as_bool() == Some(true)
        {
            allowed.insert(group);
        }
    }
    by_group.retain(|group, _| denied.contains(group) || !allowed.contains(group));
    by_group.into_values().collect()
}
