//! Subtracts from the allow rules each deny rule that the target could not apply.
//!
//! On a target without denies that is all of them. On any target it is a deny in another group of the same
//! server: Alibaba ranks the rules of all groups together, while Huawei goes group by group.

use std::collections::{BTreeMap, BTreeSet};

use super::memberships::Memberships;
use super::overlaps::{Footprint, Overlaps};
use super::split::MOST_PARTS;
use super::write::Abilities;
use super::{Implied, Rule};
use crate::collections::{HashMap, HashSet, IndexMap};
use crate::ir::{Expr, Op, ResourceId, fingerprint};
use crate::map::blanks::is_decidable;
use crate::map::engine::Mapper;
use crate::map::model::{Link, LinkIndex, Merge, Model};
use crate::pass::Env;
use crate::report::Code;

/// Beyond this many, the quota of rules in a group is worth a warning.
const MANY_PARTS: usize = 20;

/// Returns the rules to write in place of `rules`.
pub fn subtract(mut rules: Vec<Rule>, model: &mut Model, abilities: Abilities, cx: &mut Mapper) -> Vec<Rule> {
    let denies = Denies::new(&rules, model, abilities, &cx.env);
    prioritize_member_traffic(&mut rules, &denies, &cx.env);
    let mut subtraction =
        Subtraction { rules: &rules, denies, cuts: HashMap::default(), model, abilities, cx };
    let mut written: Vec<_> = rules.iter().flat_map(|rule| subtraction.written(rule)).collect();
    let cuts = subtraction.cuts;
    let kept: HashSet<_> = written.iter().map(|rule| rule.origin).collect();
    let is_subtracted = |rule: &Rule| rule.may_deny() && rule.obstacle.is_none() && !abilities.denies;
    for (position, deny) in rules.iter().enumerate().filter(|(_, rule)| is_subtracted(rule)) {
        let cut = cuts.get(&position);
        let (code, message) = match cut {
            Some(_) => (
                Code::Equivalent,
                format!(
                    "{} has no deny rules, so this one is taken out of the allows that it overrides",
                    cx.target
                ),
            ),
            None => (Code::NoEffect, "this deny overrides no allow, and is left out".to_owned()),
        };
        report_unwritten(deny, code, &message, model, cx);
        let parent = cut.into_iter().flatten().find(|allow| kept.contains(*allow));
        if let Some(&parent) =
            parent.filter(|parent| **parent != deny.origin && model.node(deny.origin).is_none())
        {
            model.merge(Merge::new(deny.origin, parent));
        }
    }
    if abilities.denies && rules.iter().any(Rule::may_deny) {
        free_first_priority(&mut written, cx);
    }
    written
}

/// Reports a source rule for which the result needs none.
pub fn report_unwritten(rule: &Rule, code: Code, message: &str, model: &Model, cx: &mut Mapper) {
    cx.diagnostics.add(code, rule.span, message);
    if model.node(rule.origin).is_none() {
        let parts = [&rule.firewall.0, &rule.is_deny, &rule.protocol, &rule.ports[0], rule.peer.written()];
        let parts = parts.into_iter().chain(&rule.priority).chain(&rule.description);
        for part in parts.filter(|part| part.span != rule.span) {
            cx.diagnostics.add(Code::NoEffect, part.span, "this has no rule of its own in the result");
        }
        cx.absorb(rule.origin);
    }
}

/// The rules that may deny, by their groups and their positions among all.
struct Denies {
    all: ByGroup,
    /// Those that the target cannot apply within their own group.
    unwritten: ByGroup,
    memberships: Memberships,
}

type ByGroup = LinkIndex<(Link, Overlaps)>;

impl Denies {
    fn new(rules: &[Rule], model: &Model, abilities: Abilities, env: &Env) -> Self {
        let denies = || rules.iter().enumerate().filter(|(_, rule)| rule.may_deny());
        let unwritten = denies().filter(|(_, deny)| !abilities.denies || deny.obstacle.is_some());
        Self {
            all: Self::by_group(denies(), env),
            unwritten: Self::by_group(unwritten, env),
            memberships: Memberships::new(model, env),
        }
    }

    fn by_group<'r>(denies: impl Iterator<Item = (usize, &'r Rule)>, env: &Env) -> ByGroup {
        let mut groups: IndexMap<_, Vec<(Link, Overlaps)>> = IndexMap::default();
        for (position, deny) in denies {
            let alike = groups.entry(fingerprint("", [&deny.firewall.0])).or_default();
            let (_, index) = match alike.iter().position(|(group, _)| *group == deny.firewall) {
                Some(at) => &mut alike[at],
                None => alike.push_mut((deny.firewall.clone(), Overlaps::default())),
            };
            index.insert(Footprint::of(deny, env), position);
        }
        let groups = groups.into_values().flatten().map(|group| (group.0.clone(), group));
        LinkIndex::new(groups, env)
    }

    /// The positions of the denies that may overlap `allow`, each with whether it is in another group of
    /// the same server. Those in the group of `allow` are taken from `own`.
    fn affecting(&self, allow: &Rule, own: &ByGroup, env: &Env) -> BTreeMap<usize, bool> {
        if self.all.is_empty() {
            return BTreeMap::new();
        }
        let own = own.meeting(&allow.firewall, env).map(|(_, index)| (index, false));
        let across = self.memberships.beside(&allow.firewall, &self.all, env);
        let (footprint, mut all) = (Footprint::of(allow, env), BTreeMap::new());
        for (index, is_across) in own.chain(across.into_iter().map(|index| (index, true))) {
            all.extend(index.near(&footprint).into_iter().map(|position| (position, is_across)));
        }
        all
    }
}

/// In the source no deny applies between the members of a group. So in a group with denies, the rule for
/// that traffic gets the first priority, and an outbound twin if a deny is outbound.
fn prioritize_member_traffic(rules: &mut Vec<Rule>, denies: &Denies, env: &Env) {
    for position in 0..rules.len() {
        let members = &rules[position];
        if members.implied != Some(Implied::Members) {
            continue;
        }
        let affecting = denies.affecting(members, &denies.all, env).into_keys();
        let directions: Vec<_> = affecting.map(|deny| rules[deny].is_ingress.as_bool()).collect();
        if !directions.is_empty() {
            rules[position].priority = None;
        }
        if directions.iter().any(|is_ingress| *is_ingress != Some(true)) {
            let members = rules[position].clone();
            rules.push(Rule { is_ingress: members.is_ingress.constant(false), ..members });
        }
    }
}

/// Frees priority 1 for the rules for members and for the metadata service, as a deny would win a tie.
/// The other priorities of the group go up by one, as far as the first unused number.
fn free_first_priority(rules: &mut [Rule], cx: &mut Mapper) {
    let comes_first = |rule: &Rule| matches!(rule.implied, Some(Implied::Members | Implied::Metadata));
    let mut groups: Vec<_> =
        rules.iter().filter(|rule| comes_first(rule)).map(|rule| rule.firewall.clone()).collect();
    groups.dedup();
    let others = rules.iter().enumerate().filter(|(_, rule)| !comes_first(rule));
    let others = LinkIndex::new(others.map(|(position, rule)| (rule.firewall.clone(), position)), &cx.env);
    for group in groups {
        let env = &cx.env;
        let rank = |rule: &Rule| env.constant(&rule.rank())?.to_integer();
        let positions: BTreeSet<_> = others.meeting(&group, env).copied().collect();
        let own = || positions.iter().map(|position| &rules[*position]);
        let Some(tie) = own().find(|rule| rule.may_deny() && rank(rule).is_none_or(|rank| rank == 1)) else {
            continue;
        };
        let span = tie.span;
        let is_first = |rule: &Rule| {
            env.eval_with_defaults(&rule.rank()).is_none_or(|rank| rank.to_integer() == Some(1))
        };
        let ties_by_default = own().any(|rule| rule.may_deny() && is_first(rule));
        let ranks: Option<Vec<_>> =
            own().map(|rule| rank(rule).filter(|_| rule.firewall.is_same(&group, env))).collect();
        let free = ranks.and_then(|ranks| (2..Rule::LAST_PRIORITY).find(|rank| !ranks.contains(rank)));
        let Some(free) = free else {
            let message = "at priority 1 this deny also applies between the group's members, and to the metadata service";
            let code = if ties_by_default { Code::Closed } else { Code::ApproximateValue };
            cx.diagnostics.add(code, span, message).help("give it a priority of 2 or more");
            continue;
        };
        let message =
            "the group's first priorities move down by one, below what the source allows without a rule";
        for position in positions {
            let Some(rule) = rules.get_mut(position).filter(|rule| rule.implied.is_none()) else { continue };
            cx.diagnostics.add(Code::DefaultWritten, rule.rank().span, message);
            if let Some(old) = rank(rule).filter(|rank| *rank < free) {
                rule.priority = Some(rule.rank().constant(old + 1));
            }
        }
    }
}

/// The state of [`subtract`].
struct Subtraction<'r, 's, 'm> {
    rules: &'r [Rule],
    denies: Denies,
    /// For the position of each deny, the origins of the allows that it was taken out of.
    cuts: HashMap<usize, Vec<ResourceId>>,
    model: &'s Model,
    abilities: Abilities,
    cx: &'s mut Mapper<'m>,
}

/// When a deny overrides an allow.
struct Override {
    when: Expr,
    /// If not, `when` also holds for some servers or deployments where it does not.
    is_exact: bool,
}

impl Subtraction<'_, '_, '_> {
    /// The rules to write in place of `rule`.
    fn written(&mut self, rule: &Rule) -> Vec<Rule> {
        if let Some(obstacle) = &rule.obstacle {
            self.report_closed(rule, format!("the rule is left out: it {obstacle}"));
            return Vec::new();
        }
        if rule.implied == Some(Implied::Metadata) {
            return vec![rule.clone()];
        }
        let keeps_denies = self.abilities.denies;
        if !rule.may_allow() {
            return Vec::from_iter(keeps_denies.then(|| rule.clone()));
        }
        let only = |is_deny: bool, when: Expr| Rule {
            when: self.cx.env.simplify(rule.when.clone().and(when)),
            is_deny: rule.is_deny.constant(is_deny),
            ..rule.clone()
        };
        let (allow, deny) = (only(false, rule.is_deny.clone().not()), only(true, rule.is_deny.clone()));
        let parts = match self.narrowed(rule, allow.clone()) {
            None if keeps_denies => return vec![rule.clone()],
            None => vec![allow],
            Some(parts) => parts,
        };
        if !is_decidable(&rule.is_deny, &self.cx.env) {
            self.report_closed(
                rule,
                "the rule is taken to deny, as its policy is not known in time".to_owned(),
            );
            return Vec::from_iter(keeps_denies.then(|| Rule { when: rule.when.clone(), ..deny }));
        }
        parts.into_iter().chain((keeps_denies && rule.may_deny()).then_some(deny)).collect()
    }

    /// What the denies leave of `allow`, the allowing case of `rule`. `None` if none overrides it.
    fn narrowed(&mut self, rule: &Rule, allow: Rule) -> Option<Vec<Rule>> {
        let (mut parts, mut is_exact, mut is_cut) = (vec![allow], true, false);
        for (position, is_across) in self.denies.affecting(rule, &self.denies.unwritten, &self.cx.env) {
            let deny = &self.rules[position];
            if std::ptr::eq(deny, rule) || !parts.iter().any(|part| part.meets(deny, &self.cx.env)) {
                continue;
            }
            let Some(overridden) = self.find_override(deny, rule, is_across) else { continue };
            self.cuts.entry(position).or_default().push(rule.origin);
            is_cut = true;
            is_exact &= overridden.is_exact && deny.obstacle.is_none();
            let env = &self.cx.env;
            for part in std::mem::take(&mut parts) {
                let Some(mut split) = part.split(deny, self.abilities.protocols, env) else {
                    parts.push(part);
                    continue;
                };
                is_exact &= split.is_tight && split.is_complete;
                split.inside.when = env.simplify(part.when.and(overridden.when.clone().not()));
                let can_be_written = (split.inside.protocol.as_str())
                    .is_none_or(|protocol| self.abilities.protocols.contains(&protocol));
                parts.extend(split.outside);
                parts.extend(
                    Some(split.inside).filter(|rest| can_be_written && rest.when.as_bool() != Some(false)),
                );
            }
            if parts.len() > MOST_PARTS {
                (parts, is_exact) = (Vec::new(), false);
            }
            if parts.is_empty() {
                break;
            }
        }
        if !is_cut {
            return None;
        }
        let (what, target) = (rule.implied.map_or("this rule's traffic", Implied::traffic), self.cx.target);
        if !is_exact {
            let share = if parts.is_empty() { "all" } else { "more" };
            self.report_closed(
                rule,
                format!("{share} of {what} is refused, as {target} cannot leave out just what is denied"),
            );
        }
        if parts.is_empty() && is_exact {
            let message = format!("denies override all of {what}, so no rule allows it");
            report_unwritten(rule, Code::NoEffect, &message, self.model, self.cx);
        } else if parts.len() > 1 {
            let message = format!("without what is denied, {what} takes {} rules", parts.len());
            let code = if parts.len() > MANY_PARTS { Code::ApproximateValue } else { Code::Equivalent };
            let finding = self.cx.diagnostics.add(code, rule.span, message);
            finding.help("check the quota of rules in a group");
        }
        Some(parts)
    }

    /// When `deny` overrides `allow` on their common traffic. `None` if never, or if the target applies it.
    fn find_override(&mut self, deny: &Rule, allow: &Rule, is_across: bool) -> Option<Override> {
        let (env, is_members) = (&self.cx.env, allow.implied == Some(Implied::Members));
        let is_written = self.abilities.denies && deny.obstacle.is_none();
        if !is_across && (is_written || is_members) {
            return None;
        }
        let outranks = match is_members {
            true => deny.when.constant(true),
            false => env.simplify(deny.rank().with(Op::LessOrEqual, [allow.rank()])),
        };
        let (theirs, ours) = (&self.model.origins[&deny.origin], &self.model.origins[&allow.origin]);
        let exists = theirs.condition.clone().filter(|_| theirs.condition != ours.condition);
        let terms = [deny.when.clone(), deny.is_deny.clone(), outranks.clone()].into_iter().chain(exists);
        let (terms, undecidable): (Vec<_>, Vec<_>) = terms.partition(|term| is_decidable(term, env));
        let when = env.simplify(Op::And.call(terms, deny.span));
        let is_exact = undecidable.is_empty()
            && !is_members
            && (deny.origin == allow.origin || theirs.count.is_none())
            && match is_across {
                true => self.denies.memberships.is_always_with(&allow.firewall, &deny.firewall, env),
                false => deny.firewall.is_same(&allow.firewall, env),
            };
        let never = env.constant(&when) == Some(false.into());
        if is_across && is_written && env.constant(&outranks) != Some(true.into()) {
            let message = format!(
                "{} goes group by group, so this deny may also refuse what another group allows at a higher priority",
                self.cx.target.cloud()
            );
            self.report_closed(deny, message);
        }
        (!never).then_some(Override { when, is_exact })
    }

    fn report_closed(&mut self, rule: &Rule, message: String) {
        let finding = self.cx.diagnostics.add(Code::Closed, rule.span, message);
        finding.help("add rules by hand that allow just the traffic that is needed");
    }
}
