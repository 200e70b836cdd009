//! Renames the values of parameters, and rewrites their uses so that every condition decides as before.

use crate::collections::{HashMap, HashSet, IndexMap};
use crate::ir::{Context, Expr, Kind, Limit, Local, LocalId, Op, Parameter, ParameterId, Stack, Text};
use crate::pass::Env;
use crate::source::Span;
use crate::value::Value;

/// More would nest the conditionals too deep.
const MOST_CASES: usize = 64;

/// Old values and their new ones. An old value that is missing can no longer be given.
/// Of several that become one, the first stands for them all.
pub type Labels = IndexMap<String, String>;

/// What is given new values: the stack's region, or a parameter.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Subject {
    Region,
    Parameter(ParameterId),
}

impl Subject {
    pub fn of(expr: &Expr) -> Option<Self> {
        match expr.kind {
            Kind::Context(Context::Region) => Some(Self::Region),
            Kind::Parameter(id) => Some(Self::Parameter(id)),
            _ => None,
        }
    }
}

pub type Subjects = HashMap<Subject, Labels>;

pub fn redeclare(parameter: &mut Parameter, labels: &Labels, description: String) {
    parameter.default =
        parameter.default.take().and_then(|old| Some(old.constant(new_value(&old.to_value()?, labels)?)));
    parameter.constraints.retain_mut(|constraint| {
        let Limit::OneOf(values) = &mut constraint.limit else { return false };
        *values = new_values(values, labels);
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

fn new_values(old: &[Value], labels: &Labels) -> Vec<Value> {
    let mut seen = HashSet::default();
    old.iter().filter_map(|old| new_value(old, labels)).filter(|new| seen.insert(new.to_string())).collect()
}

/// Makes every test of the `subjects`, which are redeclared already, decide as it did.
/// With `restores`, every other use also sees the old value.
pub fn rewrite(stack: &mut Stack, subjects: &Subjects, restores: bool) {
    if subjects.is_empty() {
        return;
    }
    let env = Env::new(stack);
    let mut rewriter =
        Rewriter { subjects, restores, env: &env, keyed: HashMap::default(), originals: IndexMap::default() };
    rewriter.keyed = rewriter.keyed_mappings(stack);
    for (id, subject) in &rewriter.keyed {
        if let Kind::Map(rows) = &mut stack.locals[id].value.kind {
            let mut seen = HashSet::default();
            rows.retain_mut(|(key, _)| {
                let new = key.as_scalar().and_then(|old| new_value(old, &subjects[subject]));
                new.filter(|new| seen.insert(new.to_string())).map(|new| *key = key.constant(new)).is_some()
            });
        }
    }
    stack.exprs_mut().for_each(|expr| rewriter.visit(expr, false));
    for (local, original) in rewriter.originals {
        let Some((id, value)) = original else { continue };
        let Local { name, role, .. } = &stack.locals[&local];
        let original = Local::new(format!("{name} original"), *role, value);
        stack.locals.insert(id, original);
    }
}

struct Rewriter<'a> {
    subjects: &'a Subjects,
    restores: bool,
    env: &'a Env,
    /// The mappings that are only indexed by one subject, so that their keys can be renamed.
    keyed: HashMap<LocalId, Subject>,
    /// For each local that is tested, a copy that computes its old value. `None` if the value is unchanged.
    originals: IndexMap<LocalId, Option<(LocalId, Expr)>>,
}

impl Rewriter<'_> {
    fn subject(&self, expr: &Expr) -> Option<Subject> {
        match expr.as_call(Op::ToString) {
            Some(args) => self.subject(&args[0]),
            None => Subject::of(expr).filter(|subject| self.subjects.contains_key(subject)),
        }
    }

    fn keyed_mappings(&self, stack: &Stack) -> HashMap<LocalId, Subject> {
        let mut reads: HashMap<LocalId, usize> = HashMap::default();
        let mut keyed_reads: HashMap<(LocalId, Subject), usize> = HashMap::default();
        for expr in stack.exprs() {
            expr.walk(&mut |node| match &node.kind {
                Kind::Local(id) => *reads.entry(*id).or_default() += 1,
                Kind::Call(Op::Index, args)
                    if let (Kind::Local(id), Some(subject)) = (&args[0].kind, self.subject(&args[1])) =>
                {
                    *keyed_reads.entry((*id, subject)).or_default() += 1;
                }
                _ => {}
            });
        }
        let is_mapping = |value: &Expr| value.as_fixed_map().is_some() && value.is_literal();
        keyed_reads.retain(|(id, _), count| reads[id] == *count && is_mapping(&stack.locals[id].value));
        keyed_reads.into_keys().collect()
    }

    /// `is_tested` says that the value goes into a decision, so that it must be the old one.
    fn visit(&mut self, expr: &mut Expr, is_tested: bool) {
        if let Some(labels) = Subject::of(expr).and_then(|subject| self.subjects.get(&subject)) {
            if is_tested || self.restores {
                *expr = self.old_value(expr, labels);
            }
            return;
        }
        let span = expr.span;
        match &mut expr.kind {
            Kind::Local(id) if is_tested && !self.restores => *id = self.original_of(*id, span),
            Kind::Call(Op::Index, args) if matches!(args[0].kind, Kind::Local(id) if self.keyed.contains_key(&id)) =>
                {}
            Kind::Call(op, args) => {
                if let Some(test) = self.test_of_new_value(*op, args, span) {
                    *expr = test;
                    return;
                }
                let is_blank = |arg: &Expr| arg.is_nothing() || arg.as_str() == Some("");
                // These comparisons give the same answer for old and new values.
                let is_indifferent = *op == Op::Equals
                    && (args.iter().any(is_blank)
                        || args.iter().all(|arg| self.subject(self.env.resolve(arg)).is_some()));
                for (position, arg) in args.iter_mut().enumerate() {
                    let is_tested = match op {
                        Op::Equals => !is_indifferent,
                        Op::Contains | Op::IndexOf | Op::Has | Op::Matches | Op::MatchesWhole => true,
                        Op::Index | Op::Lookup => is_tested || position == 1 || self.subject(arg).is_some(),
                        _ => is_tested,
                    };
                    self.visit(arg, is_tested);
                }
            }
            _ => expr.each_child_mut(|child| self.visit(child, is_tested)),
        }
    }

    /// A comparison of a subject itself with constants, in its new values.
    fn test_of_new_value(&self, op: Op, args: &[Expr], span: Span) -> Option<Expr> {
        let sides: &[usize] = match op {
            Op::Equals => &[0, 1],
            Op::Contains => &[1],
            _ => return None,
        };
        let (side, subject) = sides.iter().find_map(|side| Some((*side, self.subject(&args[*side])?)))?;
        let old = self.env.constant(&args[1 - side])?;
        let old = old.as_list().filter(|_| op == Op::Contains).unwrap_or(std::slice::from_ref(&old));
        let mut new = new_values(old, &self.subjects[&subject]);
        Some(match new.len() {
            0 => Expr::literal(false, span),
            1 => args[side].clone().equals(new.remove(0)),
            _ => args[side].clone().is_one_of(new),
        })
    }

    /// The local that computes the old value of `local`.
    fn original_of(&mut self, local: LocalId, span: Span) -> LocalId {
        if !self.originals.contains_key(&local) {
            let mut new = self.env.resolve(&Kind::Local(local).at(span)).clone();
            let mut old = new.clone();
            self.visit(&mut old, true);
            self.visit(&mut new, false);
            self.originals.insert(local, (old != new).then(|| (LocalId::fresh(), old)));
        }
        self.originals[&local].as_ref().map_or(local, |(original, _)| *original)
    }

    fn old_value(&self, subject: &Expr, labels: &Labels) -> Expr {
        let mut cases = IndexMap::default();
        labels.iter().for_each(|(old, new)| _ = cases.entry(new.as_str()).or_insert(old.as_str()));
        if cases.len() > MOST_CASES {
            let table =
                Expr::record(cases.into_iter().map(|(new, old)| (new, subject.constant(old))), subject.span);
            return table.with(Op::Lookup, [subject.clone().or_value(""), subject.clone()]);
        }
        // Where the subject can be nothing else, the last case needs no test.
        let is_case = |value: &Value| value.as_str().is_some_and(|new| cases.contains_key(new));
        let is_closed = self.env.possible_values(subject).is_some_and(|all| all.iter().all(is_case));
        let last = if is_closed { cases.pop() } else { None };
        let last = last.map_or(subject.clone(), |(_, old)| subject.constant(old));
        cases
            .into_iter()
            .rev()
            .fold(last, |rest, (new, old)| subject.clone().equals(new).choose(subject.constant(old), rest))
    }
}
