//! Puts groups behind the listeners whose pools they join.

use super::{Backend, Group, PoolAttachment, PoolLink, Template};
use crate::ir::{Expr, ResourceId};
use crate::map::engine::Mapper;
use crate::map::model::{Each, LinkIndex, Model};
use crate::map::services::balancer::{
    DynamicMembers, Listener, MemberSource, RuleIndex, TrafficSource, place,
};
use crate::pass::Env;
use crate::report::Code;

/// The weight of a server in a pool, unless its group or template says otherwise.
pub const DEFAULT_WEIGHT: i64 = 50;

/// Tells the balancers to leave their subnets to [`Listeners::join`].
pub fn announce_members(model: &mut Model, _: &mut Mapper) {
    if model.nodes.iter().any(|node| node.is::<Group>() || node.is::<PoolAttachment>()) {
        model.entries_mut().push(DynamicMembers);
    }
}

/// The listeners that a group can serve.
pub struct Listeners {
    /// Those that use the default pool of a balancer, by that balancer.
    by_balancer: LinkIndex<ResourceId>,
    by_pool: LinkIndex<ResourceId>,
    rules: RuleIndex,
}

impl Listeners {
    pub fn new(model: &Model, env: &Env) -> Self {
        let (mut by_balancer, mut by_pool) = (LinkIndex::default(), LinkIndex::default());
        for (id, listener) in model.all::<Listener>().filter(|(id, _)| model.origins[id].count.is_none()) {
            match &listener.member_source {
                // Security groups that filter clients in the source would not in the result.
                _ if matches!(listener.pool.traffic_source, Some(TrafficSource::Client)) => {}
                MemberSource::OwnParts => {}
                MemberSource::DefaultPool => by_balancer.insert(listener.balancer.clone(), id, env),
                MemberSource::Pool(pool) => by_pool.insert(pool.clone(), id, env),
            }
        }
        Self { by_balancer, by_pool, rules: RuleIndex::new(model, env) }
    }

    /// Gives a backend for each listener that uses one of the group's pools. Also opens the template's
    /// security groups to that listener, and gives its balancer a subnet if it has none.
    pub fn join(
        &mut self,
        origin: ResourceId,
        template: Option<ResourceId>,
        model: &mut Model,
        cx: &mut Mapper,
    ) -> Option<Vec<Each<Backend>>> {
        let template = template.and_then(|id| model.get::<Template>(id));
        let (firewalls, weight) =
            template.map(|own| (own.firewalls.clone(), own.weight.clone())).unwrap_or_default();
        let group = model.get_mut::<Group>(origin)?;
        let subnet = group.subnets.first().filter(|first| first.is_certain()).map(|first| first.item.clone());
        let mut backends = Vec::new();
        for pool in std::mem::take(&mut group.pools) {
            let (PoolLink::DefaultOf(link) | PoolLink::Named { pool: link, .. }) = &pool.item;
            let span = link.0.span;
            for id in self.using(&pool.item, cx) {
                let listener = model.get::<Listener>(id)?.clone();
                let (port, weight) = match pool.item.clone() {
                    PoolLink::Named { port, weight, .. } => (port, weight),
                    PoolLink::DefaultOf(_) => {
                        let weight = weight.clone().unwrap_or(Expr::absent(span)).or_value(DEFAULT_WEIGHT);
                        (listener.default_member_port().clone(), weight)
                    }
                };
                if let Some(firewalls) = &firewalls {
                    let when = model.origins[&origin]
                        .condition
                        .iter()
                        .cloned()
                        .fold(pool.condition(span), Expr::and);
                    self.rules.open((id, &listener), firewalls, &port, when, model, cx);
                }
                if let Some(subnet) = subnet.clone() {
                    place(&listener.balancer, subnet, None, model, cx);
                }
                let backend = Backend { listener: model.each_copy(id, span)?.item, port, weight };
                backends.push(pool.with(backend).only_if(model.origins[&id].exists()));
            }
        }
        Some(backends)
    }

    /// The listeners that use `pool`. It is a loss if there are none.
    fn using(&self, pool: &PoolLink, cx: &mut Mapper) -> Vec<ResourceId> {
        let (index, link, settings) = match pool {
            PoolLink::DefaultOf(balancer) => (&self.by_balancer, balancer, Vec::new()),
            PoolLink::Named { pool, port, weight } => (&self.by_pool, pool, vec![port, weight]),
        };
        let listeners: Vec<_> = index.same(link, &cx.env).copied().collect();
        for value in [&link.0].into_iter().chain(settings).filter(|_| listeners.is_empty()) {
            let message =
                "the group does not join this pool: the result has no listener for it that can take a group";
            cx.diagnostics
                .add(Code::UnmappedProperty, value.span, message)
                .help("add the group to a pool by hand");
        }
        listeners
    }
}
