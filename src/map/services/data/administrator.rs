//! Administrators, on a target that has only `root`.

use super::Service;
use super::model_sql::{Grant, ROOT};
use super::nodes::{Order, holders, service};
use crate::ir::{Expr, ResourceId};
use crate::map::engine::Mapper;
use crate::map::model::origin_by_id::exists;
use crate::map::model::{Each, Link, LinkIndex, Model};

pub fn replace_all(order: &Order, model: &mut Model, cx: &Mapper) {
    holders(model, cx).into_iter().for_each(|(host, holders)| _ = replace(host, &holders, order, model, cx));
}

/// `root` gets the password of the administrator of `host`, whose own account is granted each database.
/// `holders` are the instance and the nodes that put something into it.
fn replace(
    host: ResourceId,
    holders: &[ResourceId],
    order: &Order,
    model: &mut Model,
    cx: &Mapper,
) -> Option<()> {
    let Service::Instance(..) = service(host, model)? else { return None };
    let (holder, account) = holders.iter().find_map(|holder| {
        Some((*holder, service(*holder, model)?.contents_mut()?.administrator()?.clone()))
    })?;
    let is_in_force = account.condition(account.item.span).and(account.item.is_administrator.clone());
    let password =
        account.item.password.clone().filter(|password| !order.comes_after(password, host, model, cx));
    let accounts = &mut service(holder, model)?.contents_mut()?.accounts;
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
    if let Service::Instance(instance, _) = service(host, model)? {
        let when =
            if holder == host { is_in_force.clone() } else { is_in_force.clone().and(exists(holder, cx)) };
        instance.root_password = password.map(|password| cx.env.simplify(password.only_if(when)));
    }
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
        service(*id, model)?.contents_mut()?.grants.iter().for_each(|grant| record(grant, &mut granted));
    }
    for &other in holders {
        // The grant goes with whichever of the two comes later, so that it makes no cycle.
        let (owner, earlier) = if cx.waits_for(other, holder) { (other, holder) } else { (holder, other) };
        let databases = service(other, model)?.contents_mut()?.databases.iter();
        let databases: Vec<_> = databases.map(|database| database.with(database.item.name.clone())).collect();
        for database in databases {
            if granted.equal(&database.item, &cx.env).next().is_some()
                || granted.naming(other).any(|name| is_name_of(name, other, cx))
            {
                continue;
            }
            let after = Vec::from_iter(Some(earlier).filter(|earlier| ![owner, host].contains(earlier)));
            let span = account.item.is_administrator.span;
            let grant =
                Grant { span, after, ..Grant::full(account.item.name.clone(), database.item.clone()) };
            let when = is_in_force.clone().and(is_other.clone()).and(exists(earlier, cx));
            let grants = &mut service(owner, model)?.contents_mut()?.grants;
            record(grants.push_mut(database.with(grant).only_if(when)), &mut granted);
        }
    }
    Some(())
}

fn is_name_of(value: &Expr, resource: ResourceId, cx: &Mapper) -> bool {
    Link(value.clone()).reference(&cx.env).is_some_and(|read| read.resource == resource)
}
