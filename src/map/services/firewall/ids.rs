//! The security groups that a resource is put into.

use crate::ir::{Expr, Kind, Op};
use crate::map::model::{Link, LowerContext, Wanted};

/// The ids of the groups in `link`. The list is never empty, as the target's default group may admit anyone.
pub fn firewall_ids(link: Option<Link>, out: &mut LowerContext) -> Expr {
    let wanted = Wanted::required("security group id");
    let list = link.map_or(Expr::absent(out.span()), |link| link.0);
    if !out.cx.changes_cloud() {
        return list;
    }
    let list = out.origin.simplify(list, &out.cx.env);
    list.map_branches(&mut |list| {
        let missing = out.input(&Expr::absent(list.span), &wanted, None);
        match list.kind {
            _ if list.to_value().is_some_and(|ids| ids.as_list().is_none_or(<[_]>::is_empty)) => {
                Expr::list([missing], list.span)
            }
            Kind::List(ids) => {
                let has_certain = ids.iter().any(|id| !id.may_be_absent());
                let ids = ids.into_iter().map(|id| match has_certain && id.may_be_absent() {
                    true => out.supplied(id, &wanted.optional()),
                    false => {
                        let id = out.supplied(id, &wanted);
                        unless_blank(id, &missing, out)
                    }
                });
                Expr::list(ids.collect::<Vec<_>>(), list.span)
            }
            _ => out.supplied(list, &wanted),
        }
    })
}

/// `id`, or `fallback` where the defaults leave it blank or its resource may not exist.
fn unless_blank(id: Expr, fallback: &Expr, out: &LowerContext) -> Expr {
    let env = &out.cx.env;
    if matches!(id.kind, Kind::Attribute(_)) && !env.ty(&id).nullable {
        return id;
    }
    if env.eval_with_defaults(&id).is_some_and(|id| id.is_null() || id.as_str() == Some("")) {
        return id.clone().or_value("").equals("").choose(fallback.clone(), id);
    }
    id.map_branches(&mut |id| match id.kind {
        Kind::Attribute(_) if env.ty(&id).nullable => id.with(Op::Coalesce, [fallback.clone()]),
        _ => id,
    })
}
