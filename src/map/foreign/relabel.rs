//! Gives a parameter other values, and keeps what the old ones decided.

use super::kinds;
use crate::collections::{HashMap, HashSet, IndexMap};
use crate::ir::{Constraint, Expr, Kind, Limit, LocalId, Op, Parameter, Stack, Text};
use crate::map::model::{Use, Uses};
use crate::pass::Env;
use crate::report::{Code, Diagnostics};
use crate::route::{Target, Vocabulary};
use crate::value::Value;

/// More would make too many look-ups to read.
const MOST_SIZES: usize = 8;

/// Old values and their new ones. An old value that is missing can no longer be given.
pub type Labels = IndexMap<String, String>;

/// A parameter that offers a few instance types, images, zones or disk types gets a neutral label for each.
pub fn picks(stack: &mut Stack, target: Vocabulary, diagnostics: &mut Diagnostics) {
    let uses = Uses::in_stack(stack, &Env::new(stack));
    close_open_picks(stack, &uses);
    let (cloud, env) = (stack.vocabulary.cloud(), Env::new(stack));
    for id in stack.parameters.keys().copied().collect::<Vec<_>>() {
        let subject = Kind::Parameter(id).at(stack.parameters[&id].span);
        let values = env.possible_values(&subject).unwrap_or_default();
        let texts = values.iter().filter_map(Value::as_str).filter(|text| !text.is_empty());
        let Some(picks) =
            texts.map(|text| Some((text, kinds::label(text, cloud)?))).collect::<Option<Vec<_>>>()
        else {
            continue;
        };
        let is_size =
            |(_, (kind, label)): &(_, (_, String))| *kind == kinds::Kind::Machine && label.ends_with('g');
        let offers_sizes = target.language() == Target::Terraform
            && uses.of(id) == Use::Passed
            && (2..=MOST_SIZES).contains(&picks.len())
            && picks.iter().all(is_size);
        if picks.is_empty() || uses.of(id) < Use::Inspected && !offers_sizes {
            continue;
        }
        let mut labels = Labels::default();
        for (old, (_, label)) in &picks {
            let alike = picks.iter().filter(|(_, (_, other))| other == label).collect::<Vec<_>>();
            let number = alike.iter().take_while(|(other, _)| other != old).count() + 1;
            labels.insert(
                (*old).to_owned(),
                if alike.len() == 1 { label.clone() } else { format!("{label}-{number}") },
            );
        }
        let parameter = &mut stack.parameters[&id];
        let renamed: Vec<_> = labels.iter().map(|(old, new)| format!("`{new}` for `{old}`")).collect();
        let message = format!("`{}` now takes only {}", parameter.name, renamed.join(", "));
        diagnostics.add(Code::NewInput, parameter.span, message);
        let noun = picks[0].1.0.noun();
        redeclare(parameter, &labels, format!("Chooses the {noun}."));
        rewrite(stack, &subject.kind, &labels, true);
    }
}

/// A pick that is tested, and may be anything, is limited to the values that the template names.
fn close_open_picks(stack: &mut Stack, uses: &Uses) {
    let cloud = stack.vocabulary.cloud();
    let kind_of = |value: &Value| kinds::Kind::of(value.as_str()?, cloud);
    let mut named = Vec::new();
    for local in stack.locals.values() {
        local.value.walk(&mut |node| {
            named.extend(node.as_scalar().filter(|value| kind_of(value).is_some()).cloned())
        });
    }
    for (_, parameter) in stack.parameters.iter_mut().filter(|(id, _)| uses.of(**id) == Use::Inspected) {
        let is_open =
            !parameter.constraints.iter().any(|constraint| matches!(constraint.limit, Limit::OneOf(_)));
        let Some(default) = parameter.default_value().filter(|_| is_open) else { continue };
        let Some(kind) = kind_of(&default).filter(|kind| *kind != kinds::Kind::Id) else { continue };
        let mut values = vec![default];
        for value in named.iter().filter(|value| kind_of(value) == Some(kind)) {
            values.extend(Some(value.clone()).filter(|value| !values.contains(value)));
        }
        let span = parameter.span;
        parameter.constraints.push(Constraint { limit: Limit::OneOf(values), span });
    }
}

pub fn redeclare(parameter: &mut Parameter, labels: &Labels, description: String) {
    parameter.default =
        parameter.default.take().and_then(|old| Some(old.constant(new_value(&old.to_value()?, labels)?)));
    parameter.constraints.retain_mut(|constraint| {
        let Limit::OneOf(values) = &mut constraint.limit else { return false };
        let mut seen = HashSet::default();
        *values = values
            .iter()
            .filter_map(|old| new_value(old, labels))
            .filter(|new| seen.insert(new.to_string()))
            .collect();
        !values.is_empty()
    });
    parameter.violation = None;
    parameter.description = Some(Text::Plain(description));
    parameter.is_for_target = true;
}

fn new_value(old: &Value, labels: &Labels) -> Option<Value> {
    match old.as_str() {
        None | Some("") => Some(old.clone()),
        Some(text) => labels.get(text).map(|new| new.as_str().into()),
    }
}

/// Makes every test of `subject` go by the new values. With `restores`, any other use gets the old value back.
pub fn rewrite(stack: &mut Stack, subject: &Kind, labels: &Labels, restores: bool) {
    let env = Env::new(stack);
    let mut rewriter = Rewriter { subject, labels, restores, env: &env, keyed: HashSet::default() };
    rewriter.keyed = rewriter.mappings_keyed_by_subject(stack);
    for id in &rewriter.keyed {
        if let Kind::Map(rows) = &mut stack.locals[id].value.kind {
            let mut seen = HashSet::default();
            rows.retain_mut(|(key, _)| {
                let new = key.as_scalar().and_then(|old| new_value(old, labels));
                new.filter(|new| seen.insert(new.to_string())).map(|new| *key = key.constant(new)).is_some()
            });
        }
    }
    stack.exprs_mut().for_each(|expr| rewriter.visit(expr, false));
}

struct Rewriter<'a> {
    subject: &'a Kind,
    labels: &'a Labels,
    restores: bool,
    env: &'a Env,
    keyed: HashSet<LocalId>,
}

impl Rewriter<'_> {
    fn is_subject(&self, expr: &Expr) -> bool {
        expr.kind == *self.subject || expr.as_call(Op::ToString).is_some_and(|args| self.is_subject(&args[0]))
    }

    /// The mappings that are read by the subject alone, and so can take its new values as keys.
    fn mappings_keyed_by_subject(&self, stack: &Stack) -> HashSet<LocalId> {
        let mut other_reads: HashMap<LocalId, i64> = HashMap::default();
        for expr in stack.exprs() {
            expr.walk(&mut |node| match &node.kind {
                Kind::Local(id) => *other_reads.entry(*id).or_default() += 1,
                Kind::Call(Op::Index, args)
                    if let Kind::Local(id) = args[0].kind
                        && self.is_subject(&args[1]) =>
                {
                    *other_reads.entry(id).or_default() -= 1;
                }
                _ => {}
            });
        }
        let is_mapping = |id: &LocalId| stack.locals[id].value.as_fixed_map().is_some();
        other_reads
            .into_iter()
            .filter(|(id, reads)| *reads == 0 && is_mapping(id))
            .map(|(id, _)| id)
            .collect()
    }

    /// `is_tested` says that the value decides something, so that it must be the old one.
    fn visit(&self, expr: &mut Expr, is_tested: bool) {
        let tests = match &mut expr.kind {
            kind if kind == self.subject => {
                if is_tested || self.restores {
                    *expr = self.old_value(expr);
                }
                return;
            }
            Kind::Call(Op::Index, args) if matches!(args[0].kind, Kind::Local(id) if self.keyed.contains(&id)) =>
            {
                return;
            }
            Kind::Call(op @ (Op::Equals | Op::Contains), args) => {
                let side = args.iter().position(|arg| self.is_subject(arg));
                match side.and_then(|side| Some((side, self.env.constant(&args[1 - side])?))) {
                    Some((side, old)) if *op == Op::Equals || side == 1 => {
                        let is_list = *op == Op::Contains;
                        let old = old.as_list().filter(|_| is_list).unwrap_or(std::slice::from_ref(&old));
                        let mut new: Vec<_> =
                            old.iter().filter_map(|old| new_value(old, self.labels)).collect();
                        let mut seen = HashSet::default();
                        new.retain(|value| seen.insert(value.to_string()));
                        let subject = args[side].take();
                        *expr = match new.len() {
                            0 => expr.constant(false),
                            1 => subject.equals(new.remove(0)),
                            _ => subject.is_one_of(new),
                        };
                        return;
                    }
                    _ => true,
                }
            }
            Kind::Call(op, _) => {
                matches!(op, Op::Index | Op::Lookup | Op::IndexOf | Op::Has | Op::Matches | Op::MatchesWhole)
            }
            _ => false,
        };
        let passes_on = matches!(expr.kind, Kind::Call(Op::ToString, _));
        expr.each_child_mut(|child| self.visit(child, tests || is_tested && passes_on));
    }

    fn old_value(&self, subject: &Expr) -> Expr {
        let mut cases: Vec<_> = self.labels.iter().collect();
        // Where the subject can be nothing else, the last case needs no test.
        let is_closed = self.env.possible_values(subject).is_some_and(|all| all.len() <= cases.len());
        let last =
            cases.pop_if(|_| is_closed).map_or(subject.clone(), |(old, _)| subject.constant(old.as_str()));
        cases.into_iter().rev().fold(last, |rest, (old, new)| {
            subject.clone().equals(new.as_str()).choose(subject.constant(old.as_str()), rest)
        })
    }
}
