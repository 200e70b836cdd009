//! Groups that refuse some of what the target's new groups allow by default.

use super::memberships::Memberships;
use super::write::{Defaults, Writer};
use super::{Firewall, Implied, Rule};
use crate::collections::{HashMap, HashSet};
use crate::ir::{Expr, Op, ResourceId};
use crate::map::engine::Mapper;
use crate::map::model::{LinkIndex, Model, Origin};
use crate::pass::Env;
use crate::report::Code;
use crate::route::Cloud;

/// Makes each such group refuse that traffic on the target too. Where that cannot be done the group is
/// reported, and it is dropped if the default rules are known to stay.
pub fn check(
    model: &mut Model,
    rules: &mut Vec<Rule>,
    overruled: &HashSet<ResourceId>,
    writer: &dyn Writer,
    cx: &mut Mapper,
) {
    let (mut dropped, refusals) = (HashSet::default(), refusals(model, rules, overruled, &cx.env));
    let refuses = |implied| {
        let groups = refusals.iter().filter(move |(_, refused)| refused.contains(&implied));
        groups.filter(|_| writer.can_refuse(implied, cx.target)).map(|(id, _)| *id).collect::<HashSet<_>>()
    };
    // What the target no longer implies is written out. One group's last deny overrules the default of any other.
    let (isolated, closed) = (refuses(Implied::Members), refuses(Implied::Egress));
    for rule in rules.iter_mut() {
        rule.implied.take_if(|implied| {
            if *implied == Implied::Members { isolated.contains(&rule.origin) } else { !closed.is_empty() }
        });
    }
    if !closed.is_empty() {
        vacate_last_priority(rules, &cx.env);
    }
    for (id, refused) in refusals {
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

/// The groups whose servers a deny may keep apart, so that the traffic between members is a rule like any other.
/// On Alibaba Cloud no deny does.
pub fn with_denies(rules: &[Rule], model: &Model, cx: &Mapper) -> HashSet<ResourceId> {
    let denies = rules.iter().filter(|rule| rule.may_deny() && cx.source.cloud() != Cloud::Alibaba);
    let denies =
        LinkIndex::new(denies.map(|deny| (deny.firewall.clone(), (deny.firewall.clone(), ()))), &cx.env);
    if denies.is_empty() {
        return HashSet::default();
    }
    let memberships = Memberships::new(model, &cx.env);
    let is_overruled = |id: &ResourceId| {
        let mut group = model.each_copy(*id, model.origins[id].span).into_iter().map(|each| each.item);
        group.any(|group| {
            denies.meeting(&group, &cx.env).next().is_some()
                || !memberships.beside(&group, &denies, &cx.env).is_empty()
        })
    };
    model.ids::<Firewall>().into_iter().filter(is_overruled).collect()
}

/// Each group that does not always allow all of [`Implied::ALL`], with what it may refuse.
fn refusals(
    model: &Model,
    rules: &[Rule],
    overruled: &HashSet<ResourceId>,
    env: &Env,
) -> Vec<(ResourceId, Vec<Implied>)> {
    let mut by_group: HashMap<_, Vec<_>> = HashMap::default();
    for rule in rules {
        by_group.entry(rule.firewall.reference(env).map(|group| group.resource)).or_default().push(rule);
    }
    let of_group = |id| {
        let allows = |rule: &&Rule, implied| {
            always_allows(rule, &model.origins[&rule.origin], implied, &model.origins[&id], env)
        };
        let lacks =
            |implied| !by_group.get(&Some(id)).into_iter().flatten().any(|rule| allows(rule, implied));
        // Members reach each other only if they may also send.
        let is_refused = |implied: &Implied| {
            lacks(*implied)
                || *implied == Implied::Members && (lacks(Implied::Egress) || overruled.contains(&id))
        };
        (id, Implied::ALL.into_iter().filter(is_refused).collect::<Vec<_>>())
    };
    model.ids::<Firewall>().into_iter().map(of_group).filter(|(_, refused)| !refused.is_empty()).collect()
}

/// Moves the outbound rules up, in their order, as the deny that ends a group would win a tie with them.
fn vacate_last_priority(rules: &mut [Rule], env: &Env) {
    let is_outbound = |rule: &&mut Rule| rule.implied.is_none() && rule.is_ingress.as_bool() != Some(true);
    let outbound: Vec<_> = rules.iter_mut().filter(is_outbound).collect();
    let used: HashSet<_> =
        outbound.iter().filter_map(|rule| env.constant(&rule.rank())?.to_integer()).collect();
    let free = (1..Rule::LAST_PRIORITY).rfind(|rank| !used.contains(rank)).unwrap_or(1);
    for rule in outbound {
        let moves = rule.is_ingress.clone().not().and(rule.when.constant(free).with(Op::Less, [rule.rank()]));
        let moved = |own: Expr| env.simplify(moves.choose(own.clone().with_value(Op::Subtract, 1), own));
        rule.priority = rule.priority.take().map(moved);
    }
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
