//! Groups that refuse some of what the target's new groups allow by default.

use super::write::{Defaults, Writer};
use super::{Firewall, Implied, Rule};
use crate::collections::{HashMap, HashSet};
use crate::ir::{Expr, ResourceId};
use crate::map::engine::Mapper;
use crate::map::model::{Model, Origin};
use crate::pass::Env;
use crate::report::Code;

/// Makes each such group refuse that traffic on the target too. Where that cannot be done the group is
/// reported, and it is dropped if the default rules are known to stay.
pub fn check(model: &mut Model, rules: &mut Vec<Rule>, writer: &dyn Writer, cx: &mut Mapper) {
    let mut dropped = HashSet::default();
    for (id, refused) in refusals(model, rules, &cx.env) {
        let (possible, impossible): (Vec<_>, Vec<_>) =
            refused.into_iter().partition(|implied| writer.can_refuse(*implied, cx.target));
        if impossible.is_empty() {
            possible.into_iter().for_each(|implied| _ = refuse(implied, id, model, rules));
        } else if report(&model.origins[&id], &impossible, writer.abilities().defaults, cx) {
            dropped.insert(id);
        }
    }
    model.nodes.retain(|node| !dropped.contains(&node.origin));
    rules.retain(|rule| !dropped.contains(&rule.origin));
}

/// Each group that does not always allow all of [`Implied::ALL`], with what it may refuse.
fn refusals(model: &Model, rules: &[Rule], env: &Env) -> Vec<(ResourceId, Vec<Implied>)> {
    let mut by_group: HashMap<_, Vec<_>> = HashMap::default();
    for rule in rules {
        by_group.entry(rule.firewall.reference(env).map(|group| group.resource)).or_default().push(rule);
    }
    let of_group = |id| {
        let allows = |rule: &&Rule, implied| {
            always_allows(rule, &model.origins[&rule.origin], implied, &model.origins[&id], env)
        };
        let is_refused = |implied: &Implied| {
            !by_group.get(&Some(id)).into_iter().flatten().any(|rule| allows(rule, *implied))
        };
        (id, Implied::ALL.into_iter().filter(is_refused).collect::<Vec<_>>())
    };
    model.ids::<Firewall>().into_iter().map(of_group).filter(|(_, refused)| !refused.is_empty()).collect()
}

fn refuse(implied: Implied, id: ResourceId, model: &mut Model, rules: &mut Vec<Rule>) -> Option<()> {
    let span = model.origins[&id].span;
    if implied == Implied::Members {
        model.get_mut::<Firewall>(id)?.isolates_members = true;
        return Some(());
    }
    let (is_deny, last) = (Expr::literal(true, span), Expr::literal(Rule::LAST_PRIORITY, span));
    let everything = Rule::open(id, model.own_link(id, span)?, false, span);
    rules.push(Rule { is_deny, priority: Some(last), ..everything });
    Some(())
}

/// Returns whether the group is dropped.
fn report(group: &Origin, refused: &[Implied], defaults: Defaults, cx: &mut Mapper) -> bool {
    let refused: Vec<_> = refused.iter().map(|implied| implied.traffic()).collect();
    let (name, refused, target) = (&group.name, refused.join(" and "), cx.target);
    let (code, message) = match defaults {
        Defaults::Kept => {
            (Code::Closed, format!("`{name}` is dropped: a group made by {target} allows all {refused}"))
        }
        _ => (
            Code::UnsupportedFeature,
            format!("{} may allow all {refused}, which `{name}` limits", target.cloud()),
        ),
    };
    cx.diagnostics
        .add(code, group.span, message)
        .help("see to it by hand that the group has no default rules");
    defaults == Defaults::Kept
}

/// Whether `rule`, which belongs to `origin`, allows the `implied` traffic wherever its `group` exists.
fn always_allows(rule: &Rule, origin: &Origin, implied: Implied, group: &Origin, env: &Env) -> bool {
    let names_single_group = || rule.firewall.reference(env).is_some_and(|named| named.copy.is_none());
    // A rule whose peer is a conditional group has that group's condition.
    let holds_with_group =
        |when: &Expr| when.as_bool() == Some(true) || *when == env.simplify(group.exists());
    (origin.id == group.id || origin.is_certain() && names_single_group())
        && rule.is_like(&Rule::implied(implied, group.id, rule.firewall.clone(), rule.when.clone()), env)
        && holds_with_group(&rule.when)
}
