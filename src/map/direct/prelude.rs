//! The imports that the functions of rules share.

pub(super) use heck::ToSnakeCase;

pub(super) use super::Function::{Adjust, Custom, Emit};
pub(super) use super::parts::*;
pub(super) use super::readers::*;
pub(super) use super::records::*;
pub(super) use super::values::*;
pub(super) use super::{Draft, Functions, rows};
pub(super) use crate::ir::{
    Context, Expr, Hole, Kind, Op, Parameter, Postcondition, Reference, Resource, ResourceId, Type,
};
pub(super) use crate::map::engine::{EmittedResource, Item, Mapper, Props, Repeat};
pub(super) use crate::pass::infer::Known;
pub(super) use crate::report::{Code, Diagnostic};
pub(super) use crate::source::Span;
pub(super) use crate::value::Value;
