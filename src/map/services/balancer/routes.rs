//! Rules by which an HTTP listener treats some requests in another way.
//!
//! A listener that cannot have all of its routes is dropped, as it would serve what they keep from its pool.

use super::{Listener, Pool};
use crate::collections::IndexSet;
use crate::ir::{Expr, Op, ResourceId};
use crate::map::model::{Concept, Link, LinkIndex, Model, fields};
use crate::pass::Env;

#[derive(Clone)]
pub struct Route {
    /// Names its resources.
    pub role: String,
    pub name: Option<Expr>,
    pub when: Expr,
    /// The lowest is tried first.
    pub priority: Expr,
    /// A request must have one of them, unless there are none. The first label may be `*`.
    pub hosts: Vec<Expr>,
    /// Likewise.
    pub paths: Vec<Expr>,
    /// Whether the paths are only the start of what they match.
    pub by_prefix: bool,
    pub action: Action,
}

#[derive(Clone)]
pub enum Action {
    /// To the pool that the link names. Merging fills that in.
    Forward(Link, Box<Pool>),
    Redirect(Box<Redirect>),
    Respond {
        status: Expr,
        content_type: Option<Expr>,
        body: Option<Expr>,
    },
}

/// Each part that is not given stays as in the request.
#[derive(Clone)]
pub struct Redirect {
    pub status: Expr,
    pub protocol: Option<Expr>,
    pub host: Option<Expr>,
    pub port: Option<Expr>,
    pub path: Option<Expr>,
    pub query: Option<Expr>,
}

impl Route {
    /// For every request.
    pub fn new(role: &str, priority: Expr, action: Action) -> Self {
        let (name, hosts, paths, when) = (None, Vec::new(), Vec::new(), priority.constant(true));
        Self { role: role.to_owned(), name, when, priority, hosts, paths, by_prefix: true, action }
    }

    /// The port of the HTTPS listener, if this does nothing but send every request there.
    pub fn https_port(&self) -> Option<Expr> {
        let Action::Redirect(to) = &self.action else { return None };
        let is_whole = self.hosts.is_empty()
            && self.by_prefix
            && self.paths.iter().all(|path| path.as_str() == Some("/"));
        let keeps_url = [&to.host, &to.path, &to.query].iter().all(|part| part.is_none());
        let is_plain = is_whole
            && keeps_url
            && self.when.as_bool() == Some(true)
            && to.protocol.as_ref()?.as_str() == Some("HTTPS");
        to.port.clone().filter(|_| is_plain)
    }

    /// Whether it forwards by at most one host and one start of a path, which most targets can.
    pub fn is_plain(&self) -> bool {
        matches!(self.action, Action::Forward(..))
            && self.hosts.len() <= 1
            && self.paths.len() <= 1
            && self.by_prefix
    }
}

/// A source resource that adds routes to a listener. It is merged into that.
pub struct Routes {
    pub listener: ListenerLink,
    /// `None` if any is not understood.
    pub routes: Option<Vec<Route>>,
}

fields!(Routes {} except { listener, routes });

impl Concept for Routes {}

pub enum ListenerLink {
    Id(Link),
    Port { balancer: Link, port: Expr },
}

/// The nodes that add routes, by what they name.
pub struct RouteIndex(LinkIndex<ResourceId>);

impl RouteIndex {
    pub fn new(model: &Model, env: &Env) -> Self {
        let named = model.all::<Routes>().map(|(id, own)| match &own.listener {
            ListenerLink::Id(link) | ListenerLink::Port { balancer: link, .. } => (link.clone(), id),
        });
        Self(LinkIndex::new(named, env))
    }

    /// Whether any of them names the balancer `id` itself.
    pub fn names(&self, id: ResourceId) -> bool {
        self.0.naming(id).next().is_some()
    }

    /// Moves into `listener` the routes of all nodes that may name it, and gives those nodes. Fails with one
    /// whose routes it cannot take.
    pub fn merge(
        &self,
        origin: ResourceId,
        listener: &mut Listener,
        model: &Model,
        env: &Env,
    ) -> Result<Vec<ResourceId>, ResourceId> {
        let own = model.origins[&origin].link("", listener.port.span);
        let candidates: IndexSet<_> =
            self.0.meeting(&own, env).chain(self.0.meeting(&listener.balancer, env)).copied().collect();
        let mut merged = Vec::new();
        for (id, node) in candidates.into_iter().filter_map(|id| Some((id, model.get::<Routes>(id)?))) {
            let is_certain = match &node.listener {
                ListenerLink::Id(link) if !link.may_meet(&own, env) => continue,
                ListenerLink::Id(link) => link.is_same(&own, env),
                ListenerLink::Port { balancer, port } => {
                    let is_same_port = env.constant(&port.clone().with(Op::Equals, [listener.port.clone()]));
                    if is_same_port == Some(false.into()) {
                        continue;
                    }
                    balancer.is_same(&listener.balancer, env)
                        && (is_same_port.is_some() || *port == listener.port)
                }
            };
            let source = &model.origins[&id];
            let routes = node.routes.clone().filter(|_| is_certain && source.count.is_none()).ok_or(id)?;
            listener.routes.extend(routes.into_iter().map(|route| Route { when: source.exists(), ..route }));
            merged.push(id);
        }
        Ok(merged)
    }
}
