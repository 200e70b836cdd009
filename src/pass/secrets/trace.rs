//! From a value back to the parameters and literals that it is made of.

use std::cell::OnceCell;

use crate::collections::{HashMap, HashSet};
use crate::ir::{Binding, Expr, Kind, LocalId, Op, Stack};
use crate::pass::places::Path;
use crate::value::Value;

/// Past these a larger part counts, which bounds the work on values that index one another.
const LONGEST_PATH: usize = 4;
const MOST_LONG_PATHS: usize = 16;

/// A scalar or a parameter, and the part of it that is meant.
pub type Origin<'s> = (&'s Expr, Path);

#[derive(PartialEq, Eq, Hash)]
enum Name {
    Local(LocalId),
    Item(Binding),
}

pub struct Tracer<'s> {
    stack: &'s Stack,
    /// For each named value, the paths into it that have been followed.
    visited: HashMap<Name, HashSet<Path>>,
    /// What each comprehension runs over.
    collections: OnceCell<HashMap<Binding, &'s Expr>>,
}

impl<'s> Tracer<'s> {
    pub fn new(stack: &'s Stack) -> Self {
        Self { stack, visited: HashMap::default(), collections: OnceCell::new() }
    }

    /// What the part of `value` at `path` is made of. What only selects it, as a condition or a
    /// key does, is not among that.
    pub fn origins(&mut self, value: &'s Expr, path: Path) -> Vec<Origin<'s>> {
        self.visited.clear();
        self.further_origins(vec![(value, path)])
    }

    /// Like [`Self::origins`] for many values, with each named value followed once.
    pub fn further_origins(&mut self, mut pending: Vec<Origin<'s>>) -> Vec<Origin<'s>> {
        let mut origins = Vec::new();
        while let Some((expr, path)) = pending.pop() {
            let rest = || path.get(1..).unwrap_or_default().to_vec();
            match &expr.kind {
                Kind::Scalar(_) | Kind::Parameter(_) => origins.push((expr, path)),
                Kind::Local(id) if let Some(path) = self.visit(Name::Local(*id), &path) => {
                    pending.extend(self.stack.locals.get(id).map(|local| (&local.value, path)));
                }
                Kind::List(items) => {
                    let (wanted, path) = into_list(&path);
                    let one = wanted.and_then(|position| expr.as_fixed_list()?.get(position));
                    let items = one.map_or(&items[..], std::slice::from_ref);
                    pending.extend(items.iter().map(|item| (item, path.to_vec())));
                }
                Kind::Map(entries) => {
                    let wanted = path.first().and_then(Option::as_deref);
                    let may_match = |key: &Expr| {
                        wanted
                            .zip(key.as_scalar().and_then(Value::as_text))
                            .is_none_or(|(wanted, key)| wanted == key)
                    };
                    pending.extend(
                        entries.iter().filter(|(key, _)| may_match(key)).map(|(_, value)| (value, rest())),
                    );
                }
                Kind::For(each) if each.key.is_some() => pending.push((&each.body, rest())),
                Kind::For(each) => pending.push((&each.body, into_list(&path).1.to_vec())),
                Kind::Item(binding) if let Some(path) = self.visit(Name::Item(*binding), &path) => {
                    pending.extend(self.collection(*binding).map(|all| (all, within(None, path))))
                }
                Kind::Call(op, args) => operands(*op, args, path, &mut pending),
                Kind::Verbatim(verbatim) => pending.push((&verbatim.meaning, path)),
                _ => {}
            }
        }
        origins
    }

    /// The path to follow into a named value, unless that has been done.
    fn visit(&mut self, name: Name, path: &Path) -> Option<Path> {
        let followed = self.visited.entry(name).or_default();
        // Only paths that grow on the way can multiply; those of a mapping's cells stay short.
        let path =
            if followed.len() >= MOST_LONG_PATHS && path.len() > 2 { Path::new() } else { path.clone() };
        followed.insert(path.clone()).then_some(path)
    }

    fn collection(&self, binding: Binding) -> Option<&'s Expr> {
        let all = self.collections.get_or_init(|| {
            let mut all = HashMap::default();
            for expr in self.stack.exprs() {
                expr.walk(&mut |node| {
                    if let Kind::For(each) = &node.kind {
                        all.insert(each.binding, &each.over);
                    }
                });
            }
            all
        });
        all.get(&binding).copied()
    }
}

fn operands<'s>(op: Op, args: &'s [Expr], path: Path, pending: &mut Vec<Origin<'s>>) {
    use Op::*;
    let (operands, path) = match op {
        Not | And | Or | Equals | Less | LessOrEqual | IsMap | IsString | Matches | MatchesWhole => return,
        Has | Contains | IndexOf | Length | Range => return,
        _ if op.is_lookup() => return,
        Index | Lookup => {
            pending.extend(args.get(2).map(|fallback| (fallback, path.clone())));
            (&args[..1], within(args[1].as_scalar().and_then(Value::to_text), path))
        }
        Let => (args, within(None, path)),
        If => (&args[1..], path),
        Coalesce | Merge | DeepMerge | JsonDecode | Plus | Sensitive => (args, path),
        // Positions shift, and a lone value may become a list.
        ToList | Append | Flatten | Only | Blocks => (args, into_list(&path).1.to_vec()),
        Slice => (&args[..1], into_list(&path).1.to_vec()),
        Join | Split | Pad => (&args[..1], Path::new()),
        Replace => {
            pending.push((&args[2], Path::new()));
            (&args[..1], Path::new())
        }
        _ => (args, Path::new()),
    };
    pending.extend(operands.iter().map(|operand| (operand, path.clone())));
}

fn within(step: Option<String>, mut path: Path) -> Path {
    path.insert(0, step);
    path.truncate(LONGEST_PATH);
    path
}

/// The position that a path picks of a list, if it picks one, and the path within the item.
fn into_list(path: &[Option<String>]) -> (Option<usize>, &[Option<String>]) {
    match path {
        [None, rest @ ..] => (None, rest),
        [Some(step), rest @ ..] if step.starts_with(|c: char| c.is_ascii_digit() || c == '-' || c == ':') => {
            (step.parse().ok(), rest)
        }
        _ => (None, path),
    }
}

/// The parts of plain data at `path`.
pub fn parts<'v>(value: &'v Value, path: &[Option<String>]) -> Vec<&'v Value> {
    match (value, path) {
        (Value::Null, _) => Vec::new(),
        (_, []) => vec![value],
        (Value::List(items), _) => items.iter().flat_map(|item| parts(item, into_list(path).1)).collect(),
        (Value::Map(members), [Some(key), rest @ ..]) => {
            members.get(key).map_or(Vec::new(), |member| parts(member, rest))
        }
        (Value::Map(members), [None, rest @ ..]) => {
            members.values().flat_map(|member| parts(member, rest)).collect()
        }
        _ => Vec::new(),
    }
}
