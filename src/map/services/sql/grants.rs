//! Moves grants into their accounts, for a target on which an account lists its databases.

use std::mem::take;

use super::{Account, Contents, Grant};
use crate::ir::{Expr, ResourceId};
use crate::map::engine::Mapper;
use crate::map::model::{Each, Link, LinkIndex, Merge, Model, Removals};

/// `holders` are an instance and the nodes that put something into it.
pub fn merge_into_accounts(holders: &[ResourceId], model: &mut Model, cx: &Mapper, removals: &mut Removals) {
    let (mut accounts, mut databases) = (LinkIndex::default(), LinkIndex::default());
    for &holder in holders {
        let is_certain = model.origins[&holder].is_certain();
        let Some(contents) = Contents::held_by(holder, model).filter(|_| is_certain) else { continue };
        for (position, account) in contents.accounts.iter().enumerate() {
            accounts.insert(Link(account.item.name.clone()), (holder, position), &cx.env);
        }
        contents
            .databases
            .iter()
            .for_each(|one| databases.insert(Link(one.item.name.clone()), holder, &cx.env));
    }
    for &holder in holders {
        let origin = &model.origins.clone()[&holder];
        let Some(contents) = Contents::held_by(holder, model).filter(|_| origin.count.is_none()) else {
            continue;
        };
        let (mut left, mut parent) = (Vec::new(), None);
        for grant in take(&mut contents.grants) {
            let Grant { account, database, can_write, .. } = &grant.item;
            let named = Link(account.clone()).reference(&cx.env).map(|read| (read.resource, 0));
            let account = accounts.equal(account, &cx.env).next().copied().or(named);
            let mut needed = cx.env.resources_in(database);
            needed.extend(databases.equal(database, &cx.env));
            // Such a list cannot say "read only".
            let is_possible = |(owner, _): &(ResourceId, usize)| {
                cx.env.constant(can_write) == Some(true.into())
                    && needed.iter().all(|id| id == owner || !cx.waits_for(*id, *owner))
            };
            let entry = grant.with(database.clone()).only_if(origin.exists());
            match account.filter(is_possible).and_then(|account| add(entry, &needed, account, model)) {
                Some(owner) => parent = Some(owner),
                None => left.push(grant),
            }
        }
        let Some(contents) = Contents::held_by(holder, model) else { continue };
        contents.grants = left;
        let is_empty =
            contents.grants.is_empty() && contents.accounts.is_empty() && contents.databases.is_empty();
        if let Some(parent) = parent.filter(|_| is_empty && model.get::<Contents>(holder).is_some()) {
            model.merge(Merge::new(holder, parent));
            removals.merged(holder);
        }
    }
}

fn add(
    database: Each<Expr>,
    needed: &[ResourceId],
    (owner, position): (ResourceId, usize),
    model: &mut Model,
) -> Option<ResourceId> {
    let account = Contents::held_by(owner, model)?.accounts.get_mut(position)?;
    let Account { databases, after, .. } = account.repeat.is_none().then_some(&mut account.item)?;
    databases.push(database);
    after.extend(needed.iter().filter(|id| **id != owner));
    Some(owner)
}
