//! Collects everything that admits clients to a service into its access list.

use super::{Guarded, Whitelist, WhitelistChange};
use crate::ir::{Expr, Op};
use crate::map::blanks::may_be_filled;
use crate::map::engine::Mapper;
use crate::map::model::{Each, Link, LinkIndex, Merge, Model, Origin};
use crate::map::services::firewall::{Firewall, Implied, Peer, Rule};
use crate::map::services::managed::{Order, merge_all};
use crate::map::services::server::Server;
use crate::pass::Env;
use crate::pass::infer::Known;
use crate::report::Code;

/// Gives each `T` the clients that its security group admits, and the whitelists that other resources set.
/// Must run before firewalls are restricted to what the target can express, as it reads the source's rules.
pub fn merge_access_lists<T: Guarded>(order: &Order, model: &mut Model, cx: &mut Mapper) {
    let mut groups = None;
    for id in model.ids::<T>() {
        let span = model.origins[&id].span;
        let Some(service) = model.get_mut::<T>(id) else { continue };
        let Some(group) = service.access_list().firewall.take() else { continue };
        let port = service.port(span);
        let groups = groups.get_or_insert_with(|| Groups::new(model, &cx.env));
        let list = whitelist_of_group(&group, &port, groups, model, cx);
        if let Some(service) = model.get_mut::<T>(id) {
            service.access_list().lists.push(list);
        }
    }
    merge_all::<WhitelistChange<T>>(
        |change| &change.parent,
        model,
        cx,
        |change, merge, model, cx| apply(change, merge, order, model, cx),
    );
}

/// The rules and the member servers of each security group.
struct Groups {
    /// By their positions in the model.
    rules: LinkIndex<usize>,
    members: LinkIndex<()>,
}

impl Groups {
    fn new(model: &Model, env: &Env) -> Self {
        let rules = model.entries::<Rule>().iter().map(|rule| rule.firewall.clone());
        let members = model.all::<Server>().filter_map(|(_, server)| Some((server.firewalls.clone()?, ())));
        Self { rules: LinkIndex::new(rules.zip(0..), env), members: LinkIndex::new(members, env) }
    }
}

/// The clients that the rules of `group` admit to `port`.
fn whitelist_of_group(
    group: &Link,
    port: &Expr,
    groups: &Groups,
    model: &Model,
    cx: &mut Mapper,
) -> Whitelist {
    let rules: Vec<_> =
        groups.rules.same(group, &cx.env).map(|position| &model.entries::<Rule>()[*position]).collect();
    let is_plain = |rule: &&Rule| {
        rule.obstacle.is_none()
            && model.origins[&rule.origin].count.is_none()
            && !matches!(rule.peer, Peer::Ipv6(_))
    };
    let has_members = groups.members.meeting(group, &cx.env).next().is_some();
    let may_deny = rules.iter().any(|rule| rule.may_deny());
    let mut clients = Vec::new();
    for rule in rules.iter().copied().filter(is_plain).filter(|_| !may_deny) {
        let [first, last] = rule.ports.clone();
        let has_port =
            first.with(Op::LessOrEqual, [port.clone()]).and(port.clone().with(Op::LessOrEqual, [last]));
        let applies =
            rule.is_ingress.clone().and(rule.protocol.clone().is_one_of(vec!["all", "tcp"])).and(has_port);
        let is_in_force = rule
            .when
            .clone()
            .and(model.origins[&rule.origin].exists())
            .and(may_be_filled(rule.peer.written(), &cx.env));
        let when = cx.env.simplify(applies.and(is_in_force));
        if when.as_bool() != Some(false) && (has_members || rule.implied != Some(Implied::Members)) {
            clients.push(Each::one(rule.peer.clone()).only_if(when));
        }
    }
    let is_complete =
        model.follow::<Firewall>(group, &cx.env).is_some() && !may_deny && rules.iter().all(is_plain);
    let (code, message) = match is_complete {
        true => (
            Code::ApproximateValue,
            "the rules of this group become a whitelist, which does not follow later changes",
        ),
        false => (
            Code::Closed,
            "the whitelist has only the clients of the simple allow rules that the stack gives this group",
        ),
    };
    cx.diagnostics.add(code, group.0.span, message).help("add any other client to the whitelist");
    Whitelist::unnamed(clients)
}

fn apply<T: Guarded>(
    change: WhitelistChange<T>,
    merge: &mut Merge,
    order: &Order,
    model: &mut Model,
    cx: &mut Mapper,
) -> Option<()> {
    let (mut list, origins) = (change.list, model.origins.clone());
    let (child, parent) = (&origins[&merge.child], &origins[&merge.parent]);
    let needs_parent =
        |client: &Each<Peer>| order.comes_after(client.item.written(), parent.id, model, &cx.env);
    list.late = list.clients.iter().any(needs_parent).then_some(child.id);
    let applies = if list.late.is_some() { child.exists().and(parent.exists()) } else { child.exists() };
    list.clients = list.clients.into_iter().map(|client| client.only_if(applies.clone())).collect();

    let lists = &mut model.get_mut::<T>(parent.id)?.access_list().lists;
    lists.iter_mut().for_each(|earlier| _ = replace(earlier, &list, child, cx));
    lists.push(list);
    merge.pass_through = change.pass_through;
    Some(())
}

/// Takes the clients of `earlier` out wherever the list that `origin` sets has the same name.
fn replace(earlier: &mut Whitelist, list: &Whitelist, origin: &Origin, cx: &mut Mapper) -> Option<()> {
    let [one, other] = [earlier.name.clone()?, list.name.clone()?].map(|name| name.apply(Op::Lower));
    let is_same =
        if one == other { one.constant(true) } else { cx.env.simplify(one.with(Op::Equals, [other])) };
    // A name that is made of what the deployment creates is a new one.
    if is_same.as_bool() == Some(false) || cx.env.known(&is_same) == Known::Apply {
        return None;
    }
    let is_replaced = is_same.and(origin.exists());
    for client in &mut earlier.clients {
        *client = client.clone().only_if(is_replaced.clone().not());
        let message = format!("`{}` replaces this whitelist if it has the same name", origin.name);
        cx.diagnostics.add(Code::Equivalent, client.item.written().span, message);
    }
    Some(())
}
