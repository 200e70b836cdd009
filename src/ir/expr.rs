use std::hash::BuildHasher;

use ecow::EcoString;

use super::{Binding, LocalId, Op, ParameterId, ResourceId, Type};
use crate::collections::HashMap;
use crate::report::Diagnostic;
use crate::source::Span;
use crate::value::Value;

#[derive(Clone, Debug)]
pub struct Expr {
    pub kind: Kind,
    pub span: Span,
}

/// Where an expression was written is no part of what it means.
impl PartialEq for Expr {
    fn eq(&self, other: &Self) -> bool {
        self.kind == other.kind
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Kind {
    /// Never a list or a map.
    Scalar(Value),
    /// Takes away the list item, map member or property that it is. Anywhere else it is null.
    Absent,
    List(Vec<Expr>),
    /// Keys may be computed.
    Map(Vec<(Expr, Expr)>),
    Parameter(ParameterId),
    Local(LocalId),
    Attribute(Box<Reference>),
    Context(Context),
    /// The number of this copy of a counted resource, from 0.
    CopyIndex,
    Call(Op, Vec<Expr>),
    For(Box<Comprehension>),
    /// The current item of a comprehension.
    Item(Binding),
    /// The position or map key of that item.
    Key(Binding),
    Hole(Box<Hole>),
    Verbatim(Box<Verbatim>),
}

/// An attribute of a resource. That of a resource whose condition is false is null.
#[derive(Clone, Debug, PartialEq)]
pub struct Reference {
    pub resource: ResourceId,
    /// [`Reference::IDENTITY`] for what a bare reference to the resource gives.
    pub attribute: EcoString,
    /// Which copy of a counted resource. Without it, the value is the list over all copies.
    pub copy: Option<Expr>,
    /// Set by the evaluator where the reference is only reached if the resource exists.
    pub is_guarded: bool,
}

impl Reference {
    pub const IDENTITY: &str = "Ref";
}

/// A fact about the deployment that no template declares.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Context {
    Region,
    StackName,
    StackId,
    /// The account that owns the stack.
    Account,
    /// The identity that deploys it.
    Caller,
    Project,
    ResourceGroup,
}

impl Context {
    pub fn name(self) -> &'static str {
        match self {
            Self::Region => "region",
            Self::StackName => "stack_name",
            Self::StackId => "stack_id",
            Self::Account => "account_id",
            Self::Caller => "caller_id",
            Self::Project => "project_id",
            Self::ResourceGroup => "resource_group_id",
        }
    }
}

/// One value for each item of a list, or for each member of a map in the order of its keys.
#[derive(Clone, Debug)]
pub struct Comprehension {
    pub binding: Binding,
    pub over: Expr,
    pub filter: Option<Expr>,
    /// With a key the result is a map, without one a list.
    pub key: Option<Expr>,
    pub body: Expr,
}

/// Two that differ only in their loop variable are equal.
impl PartialEq for Comprehension {
    fn eq(&self, other: &Self) -> bool {
        let renamed = |part: &Expr| {
            let mut part = part.clone();
            part.rewrite(&mut |node| match &mut node.kind {
                Kind::Item(binding) | Kind::Key(binding) if *binding == other.binding => {
                    *binding = self.binding
                }
                _ => {}
            });
            part
        };
        let shape = |each: &Self| (each.filter.is_some(), each.key.is_some());
        let is_same = |(own, theirs): (&Expr, &Expr)| {
            if self.binding == other.binding { own == theirs } else { *own == renamed(theirs) }
        };
        shape(self) == shape(other) && self.over == other.over && self.parts().zip(other.parts()).all(is_same)
    }
}

impl Comprehension {
    /// The expressions that are evaluated for each item.
    pub fn parts(&self) -> impl Iterator<Item = &Expr> {
        self.filter.iter().chain(&self.key).chain([&self.body])
    }
}

/// A value that could not be carried over. Pruning reports it and puts a required input in its place.
#[derive(Clone, Debug, PartialEq)]
pub struct Hole {
    pub reason: Diagnostic,
    /// What to call the input. Holes with the same name and description share one.
    pub name: String,
    /// Tells the user what to supply.
    pub description: String,
    /// Left as any, it is inferred from the use.
    pub ty: Type,
    pub is_secret: bool,
    /// The source resource that is not in the result, and its attribute, if that is what it stands for.
    pub stands_for: Option<(ResourceId, String)>,
}

/// A call as the source wrote it, kept when a dialect is converted to itself.
#[derive(Clone, Debug, PartialEq)]
pub struct Verbatim {
    pub written: Value,
    pub meaning: Expr,
}

/// Lists the children of a node once, for shared and for mutable borrows.
macro_rules! each_child {
    ($kind:expr, $visit:ident, $($borrow:tt)+) => {
        match $kind {
            Kind::List(items) | Kind::Call(_, items) => items.into_iter().for_each($visit),
            Kind::Map(entries) => {
                for (key, value) in entries {
                    $visit(key);
                    $visit(value);
                }
            }
            Kind::Attribute(reference) => ($($borrow)+ reference.copy).into_iter().for_each($visit),
            Kind::For(each) => {
                let Comprehension { over, filter, key, body, .. } = $($borrow)+ **each;
                [over].into_iter().chain(filter).chain(key).chain([body]).for_each($visit)
            }
            Kind::Verbatim(verbatim) => $visit($($borrow)+ verbatim.meaning),
            _ => {}
        }
    };
}

impl Expr {
    pub fn each_child<'a>(&'a self, mut visit: impl FnMut(&'a Expr)) {
        each_child!(&self.kind, visit, &)
    }

    pub fn each_child_mut<'a>(&'a mut self, mut visit: impl FnMut(&'a mut Expr)) {
        each_child!(&mut self.kind, visit, &mut)
    }

    /// Visits this node and all below it, parents first.
    pub fn walk<'a>(&'a self, visit: &mut impl FnMut(&'a Expr)) {
        visit(self);
        self.each_child(|child| child.walk(visit));
    }

    /// Lets `edit` change this node and all below it, children first.
    pub fn rewrite(&mut self, edit: &mut impl FnMut(&mut Expr)) {
        self.each_child_mut(|child| child.rewrite(edit));
        edit(self);
    }

    /// The number of nodes, with a long text counted as the nodes that would fill its room.
    pub fn size(&self) -> usize {
        let mut nodes = 0;
        self.walk(&mut |node| nodes += 1 + node.as_str().map_or(0, str::len) / 64);
        nodes
    }

    /// What `select` returns for this node and all below it, parents first.
    pub fn find_all<'a, T>(&'a self, mut select: impl FnMut(&'a Expr) -> Option<T>) -> Vec<T> {
        let mut found = Vec::new();
        self.walk(&mut |node| {
            if let Some(one) = select(node) {
                found.push(one)
            }
        });
        found
    }

    /// The number of nodes on the longest path from this node down, once each variable is replaced by its
    /// value, as the evaluator may do. `locals` has the depths of the locals that are to be counted too.
    pub fn depth(&self, locals: &HashMap<LocalId, usize>) -> usize {
        self.depth_within(locals, &mut HashMap::default())
    }

    fn depth_within(&self, locals: &HashMap<LocalId, usize>, items: &mut HashMap<Binding, usize>) -> usize {
        let mut below = match &self.kind {
            Kind::Local(id) => locals.get(id).copied().unwrap_or_default(),
            Kind::Item(binding) => items.get(binding).copied().unwrap_or_default(),
            Kind::Verbatim(verbatim) => return verbatim.meaning.depth_within(locals, items),
            _ => 0,
        };
        self.each_child(|child| {
            let depth = child.depth_within(locals, items);
            if let Kind::For(each) = &self.kind {
                // The collection is the first child.
                items.entry(each.binding).or_insert(depth);
            }
            below = below.max(depth);
        });
        below + 1
    }

    pub fn any(&self, test: impl Fn(&Expr) -> bool) -> bool {
        let mut found = false;
        self.walk(&mut |expr| found = found || test(expr));
        found
    }

    /// Whether it has [`Kind::CopyIndex`] itself, not by way of a local.
    pub fn reads_copy_index(&self) -> bool {
        self.any(|node| matches!(node.kind, Kind::CopyIndex))
    }

    pub fn occurrences(&self, variable: &Kind) -> usize {
        let mut found = 0;
        self.walk(&mut |node| found += usize::from(node.kind == *variable));
        found
    }

    /// Puts `value` wherever the node `variable` stands.
    pub fn substitute(mut self, variable: &Kind, value: &Expr) -> Self {
        self.rewrite(&mut |expr| {
            if expr.kind == *variable {
                *expr = value.clone();
            }
        });
        self
    }

    /// Moves the expression out, for a rewrite in place.
    pub fn take(&mut self) -> Self {
        std::mem::replace(self, Self::absent(self.span))
    }

    pub fn as_scalar(&self) -> Option<&Value> {
        match &self.kind {
            Kind::Scalar(value) => Some(value),
            _ => None,
        }
    }

    pub fn as_str(&self) -> Option<&str> {
        self.as_scalar()?.as_str()
    }

    pub fn as_bool(&self) -> Option<bool> {
        match self.kind {
            Kind::Scalar(Value::Bool(flag)) => Some(flag),
            _ => None,
        }
    }

    pub fn as_integer(&self) -> Option<i64> {
        self.as_scalar()?.to_integer()
    }

    pub fn as_call(&self, wanted: Op) -> Option<&[Expr]> {
        match &self.kind {
            Kind::Call(op, args) if *op == wanted => Some(args),
            _ => None,
        }
    }

    /// The items of a list whose length is certain.
    pub fn as_fixed_list(&self) -> Option<&[Expr]> {
        match &self.kind {
            Kind::List(items) if !items.iter().any(Self::may_be_absent) => Some(items),
            _ => None,
        }
    }

    /// The members of a map whose keys are certain.
    pub fn as_fixed_map(&self) -> Option<&[(Expr, Expr)]> {
        let is_fixed = |(key, value): &(Expr, Expr)| key.as_scalar().is_some() && !value.may_be_absent();
        match &self.kind {
            Kind::Map(entries) if entries.iter().all(is_fixed) => Some(entries),
            _ => None,
        }
    }

    /// Whether this is null or absent, as written.
    pub fn is_nothing(&self) -> bool {
        matches!(self.kind, Kind::Absent | Kind::Scalar(Value::Null))
    }

    pub fn may_be_absent(&self) -> bool {
        match &self.kind {
            Kind::Absent => true,
            Kind::Call(Op::If, args) => args[1..].iter().any(Self::may_be_absent),
            Kind::Verbatim(verbatim) => verbatim.meaning.may_be_absent(),
            _ => false,
        }
    }

    /// Whether this is plain data throughout.
    pub fn is_literal(&self) -> bool {
        match &self.kind {
            Kind::Scalar(_) | Kind::Absent => true,
            Kind::List(items) => items.iter().all(Self::is_literal),
            Kind::Map(entries) => entries
                .iter()
                .all(|(key, value)| key.as_scalar().is_some_and(|key| !key.is_null()) && value.is_literal()),
            _ => false,
        }
    }

    /// The data that a literal spells.
    pub fn to_value(&self) -> Option<Value> {
        let is_present = |expr: &Expr| expr.kind != Kind::Absent;
        match &self.kind {
            Kind::Scalar(value) => Some(value.clone()),
            Kind::Absent => Some(Value::Null),
            Kind::List(items) => items
                .iter()
                .filter(|item| is_present(item))
                .map(Self::to_value)
                .collect::<Option<_>>()
                .map(Value::List),
            Kind::Map(entries) => entries
                .iter()
                .filter(|(_, value)| is_present(value))
                .map(|(key, value)| Some((key.as_scalar()?.to_text()?, value.to_value()?)))
                .collect(),
            _ => None,
        }
    }
}

/// The same for equal expressions in any order, and mostly another for others.
pub fn fingerprint<'e>(name: &str, exprs: impl IntoIterator<Item = &'e Expr>) -> u64 {
    let hasher = foldhash::fast::FixedState::default();
    let mut sum = hasher.hash_one(name);
    for expr in exprs {
        expr.walk(&mut |node| {
            sum = sum.wrapping_add(match &node.kind {
                Kind::Attribute(reference) => hasher.hash_one(reference.resource),
                Kind::Parameter(id) => hasher.hash_one(id),
                Kind::Local(id) => hasher.hash_one(id),
                Kind::Hole(hole) => hasher.hash_one(&hole.description),
                _ => node.as_str().map_or(0, |text| hasher.hash_one(text)),
            });
        });
    }
    sum
}
