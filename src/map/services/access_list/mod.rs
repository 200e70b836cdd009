//! Who may connect to a database, a cache or a file system.
//!
//! One cloud says it by whitelists, another by a security group. Both are read into an [`AccessList`],
//! which each writer turns into whichever its target has. This folder registers nothing.

pub mod alibaba;
mod merge;
mod write;

use std::marker::PhantomData;

pub use merge::merge_access_lists;
pub use write::Ports;

use super::firewall::Peer;
use crate::ir::{Expr, Op, ResourceId};
use crate::map::blanks::is_filled;
use crate::map::model::{Concept, Each, Lifter, Link, ModelPart, Unwritten};
use crate::route::Cloud;
use crate::source::Span;

/// Who may connect. Nobody else may.
#[derive(Clone, Default)]
pub struct AccessList {
    pub lists: Vec<Whitelist>,
    /// A security group that the service is in. [`merge_access_lists`] turns its rules into one more list.
    pub firewall: Option<Link>,
}

/// A list of address ranges and security groups that may connect.
#[derive(Clone)]
pub struct Whitelist {
    pub name: Option<Expr>,
    /// No peer is ever blank, which the other clouds would read as anyone.
    pub clients: Vec<Each<Peer>>,
    /// The resource that sets the list, if its addresses can only be known after the service exists.
    pub late: Option<ResourceId>,
}

impl Whitelist {
    /// The address that stands for no client, where a list cannot be empty.
    const NOBODY: &str = "127.0.0.1";
    const EVERYONE: &str = "0.0.0.0/0";

    fn unnamed(clients: Vec<Each<Peer>>) -> Self {
        Self { name: None, clients, late: None }
    }
}

impl AccessList {
    pub fn of(clients: Vec<Each<Peer>>) -> Self {
        Self { lists: vec![Whitelist::unnamed(clients)], firewall: None }
    }

    pub fn clients(&self) -> impl Iterator<Item = &Each<Peer>> {
        self.lists.iter().flat_map(|list| &list.clients)
    }
}

/// A writer reads the lists. It knows nothing of a group whose rules were not merged into them.
impl ModelPart for AccessList {
    fn find_unwritten(&self, _: &'static str, unwritten: &mut Unwritten<'_>) {
        self.firewall.iter().for_each(|group| unwritten.add("the clients of a security group", group.0.span));
    }
}

/// A service whose [`AccessList`] other resources of the stack can change.
pub trait Guarded: Concept {
    fn access_list(&mut self) -> &mut AccessList;

    /// The TCP port that clients connect to.
    fn port(&self, span: Span) -> Expr;
}

/// A resource that sets one whitelist of a `T`, in place of any with the same name.
struct WhitelistChange<T> {
    parent: Link,
    list: Whitelist,
    /// Its attributes, which only repeat what it was given.
    pass_through: Vec<(&'static str, Expr)>,
    parent_type: PhantomData<T>,
}

impl<T> ModelPart for WhitelistChange<T> {
    fn find_unwritten(&self, _: &'static str, unwritten: &mut Unwritten<'_>) {
        unwritten.add("a whitelist", self.parent.0.span);
    }
}

impl<T: Guarded> Concept for WhitelistChange<T> {}

/// The clients in a list of addresses and ranges, where `%` is Baidu's word for everyone. A blank one is nobody.
pub fn listed_clients(lifter: &Lifter, list: Option<Expr>) -> Vec<Each<Peer>> {
    let is_baidu = lifter.cx.source.cloud() == Cloud::Baidu;
    let range =
        |written: Expr| written.clone().equals("%").choose(written.constant(Whitelist::EVERYONE), written);
    let client = |each: Each<Expr>| {
        let is_given = each.repeat.is_none().then(|| is_filled(&each.item, &lifter.cx.env));
        let each =
            each.map(|written| Peer::Ipv4(if is_baidu { lifter.fold(range(written)) } else { written }));
        is_given.into_iter().fold(each, Each::only_if)
    };
    let is_written_out = list.as_ref().is_some_and(|list| list.as_fixed_list().is_some());
    let list = list.map(|list| if is_written_out { list } else { list.or_empty_list().apply(Op::Compact) });
    lifter.each(list).into_iter().map(client).collect()
}
