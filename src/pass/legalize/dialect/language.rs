//! What a dialect can say, and where.

use super::Legalizer;
use crate::ir::{Expr, Kind, Op};
use crate::pass::Env;
use crate::route::Target;

pub struct Language {
    pub(super) target: Target,
    pub(super) conditions: Conditions,
    pub(super) counts: Counts,
    /// Whether an input may be a list or a map.
    pub(super) has_collection_inputs: bool,
    pub(super) max_inputs: usize,
    pub(super) max_mappings: usize,
    /// The keys that would make a call of a map that has no other.
    pub(super) is_function: fn(&str) -> bool,
    /// Whether the backend can print this node. Its children are asked about separately.
    pub(super) accepts: fn(&Env, &Expr, Place) -> bool,
    /// The same value in terms that are nearer to what the language accepts.
    pub(super) equivalent: fn(&Env, &Expr, Place) -> Option<Expr>,
    /// Reshapes declarations, before expressions are looked at.
    pub(super) adapt: fn(&mut Legalizer<'_>),
    /// Trims the declarations that are left at the end.
    pub(super) finish: fn(&mut Legalizer<'_>),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Conditions {
    None,
    /// One condition cannot name another.
    Flat,
    Nested,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Counts {
    None,
    Literal,
    Computed,
}

#[derive(Clone, Copy)]
pub struct Place {
    pub position: ExprPosition,
    pub role: Role,
}

/// The part of the template in which an expression will stand.
#[derive(Clone, Copy, PartialEq)]
pub enum ExprPosition {
    Property,
    Count,
    Output,
    Condition,
}

/// What an expression is to the one that holds it.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    /// The value of the site, or an item, member or branch of it.
    Value,
    Operand,
    Test,
    /// A term of a calculation that is rounded at the end.
    Term,
    /// The number of the copy that a reference reads.
    Copy,
}

impl Place {
    pub const TEST: Self = Self { position: ExprPosition::Condition, role: Role::Test };

    pub fn at(position: ExprPosition) -> Self {
        Self { position, role: Role::Value }
    }

    /// The place of the child of `parent` at `position`.
    pub fn within(self, parent: &Kind, position: usize) -> Self {
        let role = match (parent, position) {
            (Kind::Call(Op::If, _), 0) | (Kind::Call(Op::Not | Op::And | Op::Or, _), _) => return Self::TEST,
            (Kind::Call(Op::Equals, _), _) => return Self { role: Role::Operand, ..Self::TEST },
            (Kind::List(_) | Kind::Map(_) | Kind::Call(Op::If, _), _) if self.role == Role::Value => {
                Role::Value
            }
            (Kind::Call(Op::Round, _), 0) => Role::Term,
            (Kind::Call(op, _), _) if self.role == Role::Term && is_arithmetic(*op) => Role::Term,
            (Kind::Attribute(_), _) => Role::Copy,
            _ => Role::Operand,
        };
        Self { role, ..self }
    }
}

pub fn is_arithmetic(op: Op) -> bool {
    matches!(op, Op::Add | Op::Subtract | Op::Multiply | Op::Divide | Op::Quotient | Op::Modulo)
}

/// Whether this is a call that only a condition may hold.
pub fn is_test(expr: &Expr) -> bool {
    matches!(expr.kind, Kind::Call(Op::Equals | Op::Not | Op::And | Op::Or, _))
}

/// Whether this is null or absent as written, or in one of its branches.
pub fn may_be_nothing(expr: &Expr) -> bool {
    expr.is_nothing() || expr.as_call(Op::If).is_some_and(|args| args[1..].iter().any(may_be_nothing))
}

/// The table and the two keys of an expression that reads one cell of a literal map of maps.
pub fn as_cell(expr: &Expr) -> Option<[&Expr; 3]> {
    let [row, column_key] = expr.as_call(Op::Index)? else { return None };
    let [table, row_key] = row.as_call(Op::Index)? else { return None };
    let is_table =
        table.is_literal() && table.as_fixed_map()?.iter().all(|(_, row)| row.as_fixed_map().is_some());
    is_table.then_some([table, row_key, column_key])
}

pub fn cell([table, row_key, column_key]: [Expr; 3]) -> Expr {
    table.with(Op::Index, [row_key]).with(Op::Index, [column_key])
}

/// The same read with its keys as text, unless they are already: no dialect converts a key itself.
pub fn with_text_keys(env: &Env, read: &Expr) -> Option<Expr> {
    let as_text = |key: &Expr| env.simplify(key.clone().apply(Op::ToString));
    let converted = match (as_cell(read), &read.kind) {
        (Some([table, row_key, column_key]), _) => {
            cell([table.clone(), as_text(row_key), as_text(column_key)])
        }
        (_, Kind::Call(op @ (Op::Index | Op::Lookup), args)) if env.ty(&args[0]).is_map() => {
            op.call([args[0].clone(), as_text(&args[1])].into_iter().chain(args[2..].to_vec()), read.span)
        }
        _ => return None,
    };
    (converted != *read).then_some(converted)
}

/// For a language without null, in which a property that is not set is simply not written.
pub fn without_null_members(expr: &Expr, place: Place) -> Option<Expr> {
    let Kind::Map(entries) = &expr.kind else { return None };
    let present: Vec<_> = entries.iter().filter(|(_, value)| !value.is_nothing()).cloned().collect();
    (place.position == ExprPosition::Property && present.len() < entries.len())
        .then(|| Kind::Map(present).at(expr.span))
}

/// Whether a list or map has no item or member that may be null or absent.
pub fn is_solid(collection: &Expr) -> bool {
    let mut is_solid = true;
    collection.each_child(|child| is_solid &= !may_be_nothing(child));
    is_solid
}
