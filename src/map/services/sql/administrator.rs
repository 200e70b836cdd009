//! Replaces an administrator's account on a target where only `root` can administer.

use super::{Contents, Grant, Instance, ROOT};
use crate::ir::{Expr, ResourceId};
use crate::map::engine::Mapper;
use crate::map::model::{Each, Link, LinkIndex, Model};
use crate::map::services::managed::Order;

/// `root` gets the password of the administrator of `instance`, whose own account is granted each database.
/// `holders` are the instance and the nodes that put something into it.
pub fn replace_with_root(
    instance: ResourceId,
    holders: &[ResourceId],
    order: &Order,
    model: &mut Model,
    cx: &Mapper,
) -> Option<()> {
    model.get::<Instance>(instance)?;
    let (holder, account) = holders
        .iter()
        .find_map(|holder| Some((*holder, Contents::held_by(*holder, model)?.administrator()?.clone())))?;
    let is_in_force = account.condition(account.item.span).and(account.item.is_administrator.clone());
    let password = account
        .item
        .password
        .clone()
        .filter(|password| !order.comes_after(password, instance, model, &cx.env));
    let accounts = &mut Contents::held_by(holder, model)?.accounts;
    let own = accounts.iter_mut().find(|account| account.item.may_administer())?;
    own.item.gives_root_password = password.is_some();
    // An administrator of that name is there already, and needs no grant.
    let is_root = cx.env.simplify(account.item.name.clone().equals(ROOT));
    let is_other = if cx.env.eval_with_defaults(&is_root) == Some(true.into()) {
        is_root.not()
    } else {
        is_root.constant(true)
    };
    *own = own.clone().only_if(is_other.clone());
    let when = match holder == instance {
        true => is_in_force.clone(),
        false => is_in_force.clone().and(model.origins[&holder].exists()),
    };
    model.get_mut::<Instance>(instance)?.root_password =
        password.map(|password| cx.env.simplify(password.only_if(when)));

    // The databases that the account has in every deployment.
    let mut granted = LinkIndex::default();
    let record = |grant: &Each<Grant>, granted: &mut LinkIndex<Expr>| {
        let Grant { account: grantee, database, span, .. } = &grant.item;
        if (*grantee == account.item.name || is_name_of(grantee, holder, cx))
            && cx.env.constant(&grant.condition(*span)) == Some(true.into())
        {
            granted.insert(Link(database.clone()), database.clone(), &cx.env);
        }
    };
    for id in holders {
        Contents::held_by(*id, model)?.grants.iter().for_each(|grant| record(grant, &mut granted));
    }
    for &other in holders {
        // The grant goes with whichever of the two comes later, so that it makes no cycle.
        let (owner, earlier) = if cx.waits_for(other, holder) { (other, holder) } else { (holder, other) };
        let databases = Contents::held_by(other, model)?.databases.iter();
        let databases: Vec<_> = databases.map(|database| database.with(database.item.name.clone())).collect();
        for database in databases {
            if granted.equal(&database.item, &cx.env).next().is_some()
                || granted.naming(other).any(|name| is_name_of(name, other, cx))
            {
                continue;
            }
            let after = Vec::from_iter(Some(earlier).filter(|earlier| ![owner, instance].contains(earlier)));
            let span = account.item.is_administrator.span;
            let grant =
                Grant { span, after, ..Grant::full(account.item.name.clone(), database.item.clone()) };
            let when = is_in_force.clone().and(is_other.clone()).and(model.origins[&earlier].exists());
            let grants = &mut Contents::held_by(owner, model)?.grants;
            record(grants.push_mut(database.with(grant).only_if(when)), &mut granted);
        }
    }
    Some(())
}

fn is_name_of(value: &Expr, resource: ResourceId, cx: &Mapper) -> bool {
    Link(value.clone()).reference(&cx.env).is_some_and(|read| read.resource == resource)
}
