//! What lowering a Kubernetes cluster takes on every target.

mod admission;
mod outbound;
mod placement;

use super::data::PasswordLimit;
use super::forms::word;
use super::inputs::Wanted;
use super::limits::NameLimit;
use super::values::Spell;
use super::{Attributes, Lower, LowerContext, find, markers};
use crate::ir::{Dependency, Expr, Op};
use crate::map::engine::Mapper;
use crate::map::model::cluster::{Cluster, ControlPlane, Login, NodePool, NodeScaling, Release};
use crate::map::model::{
    Address, Attribute, Bandwidth, Billing, Choice, Concept, Each, Labels, Link, Model, Node,
};
use crate::pass::Env;
use crate::report::Code;
use crate::value::Value;
pub use admission::NodeAdmission;
pub use placement::may_be_several;

pub trait LowerClusters {
    fn node_admission(&self) -> Option<NodeAdmission> {
        None
    }

    fn control_plane(&self, control: ControlPlane, out: &mut LowerContext<'_, '_>) -> Attributes;

    fn node_pool(&self, pool: NodePool, out: &mut LowerContext<'_, '_>) -> Attributes;
}

pub fn prepare(model: &mut Model, target: &dyn Lower, cx: &mut Mapper<'_>) {
    let is_cluster = |node: &Node| matches!(node.concept, Concept::Cluster(_) | Concept::NodePool(_));
    let Some(clusters) = target.clusters().filter(|_| model.nodes.iter().any(is_cluster)) else { return };
    let admission = clusters.node_admission();
    if admission.is_some() {
        admission::give_firewalls(model, cx);
    }
    placement::settle(model, cx);
    count_nodes(model, &cx.env);
    outbound::settle(model, cx);
    admission.into_iter().for_each(|admission| admission::add_rules(model, admission, cx));
}

fn count_nodes(model: &mut Model, env: &Env) {
    let most = |pool: &NodePool| {
        let sizes = pool.scaling.iter().map(|scaling| &scaling.most).chain([&pool.count]);
        sizes.filter_map(|size| env.eval_with_defaults(size)?.to_integer()).max().unwrap_or(0)
    };
    let mut pools = Vec::new();
    for node in &model.nodes {
        match &node.concept {
            Concept::Cluster(cluster) => {
                pools.extend(cluster.pools.iter().map(|pool| (node.origin, most(&pool.item))))
            }
            Concept::NodePool(pool) => {
                pools.extend(
                    pool.cluster.iter().flat_map(|link| link.targets(env)).map(|id| (id, most(pool))),
                );
            }
            _ => {}
        }
    }
    for (id, nodes) in pools {
        if let Some(Concept::Cluster(cluster)) = model.concept_mut(id) {
            cluster.control.most_nodes = cluster.control.most_nodes.saturating_add(nodes);
        }
    }
}

pub fn lower(cluster: Cluster, target: &dyn Lower, out: &mut LowerContext<'_, '_>) -> Option<Attributes> {
    let (Cluster { control, pools, outbound }, clusters) = (cluster, target.clusters()?);
    let placement = control.placement.clone();
    let facts = clusters.control_plane(control, out);
    clusters
        .node_admission()
        .into_iter()
        .for_each(|admission| admission::publish(&placement, admission, target, out));
    let rules = outbound.and_then(|outbound| outbound::lower(outbound, placement, target, out));
    let rules = rules.map(|ids| ids.targets(&out.cx.env)).unwrap_or_default();
    let mut made = Vec::new();
    for each in pools {
        let mut out = out.item("pool", &each);
        let pool = NodePool { cluster: find(&facts, Attribute::Id).map(Link), ..each.item };
        let id = find(&node_pool(pool, clusters, &mut out), Attribute::Id);
        made.extend(id.into_iter().flat_map(|id| Link(id).targets(&out.cx.env)));
    }
    // Nodes start with their way out in place, and what waited for the cluster waited for both.
    let span = out.span();
    for pool in &made {
        let waits = rules.iter().map(|rule| Dependency { resource: *rule, copy: None, span });
        out.cx.stack.resources[pool].depends_on.extend(waits);
    }
    out.cx.awaited.extend(rules.into_iter().chain(made));
    Some(facts)
}

pub fn node_pool(pool: NodePool, target: &dyn LowerClusters, out: &mut LowerContext<'_, '_>) -> Attributes {
    pool.scripts.iter().flatten().for_each(|script| markers::report(script, out));
    target.node_pool(pool, out)
}

pub fn proxy_mode(is_ipvs: &Expr) -> Expr {
    word(is_ipvs, "ipvs", "iptables")
}

impl LowerContext<'_, '_> {
    /// Without one the target takes its newest, as the source did.
    pub fn release(
        &mut self,
        release: Choice<Release>,
        among: Vec<Value>,
        spell: Spell<'_, Release>,
    ) -> Expr {
        self.settle(release, &Wanted { among, ..Wanted::new("Kubernetes version") }, spell)
    }

    /// An address that the source's cloud provides by itself.
    pub fn implied_address(&mut self) -> Address {
        const MEGABITS: i64 = 100;
        let message = format!("each public address of the cluster has {MEGABITS} Mbit/s and pays by traffic");
        self.report(Code::Chosen, self.span(), message);
        Address {
            labels: Labels::default(),
            bandwidth: Bandwidth {
                megabits: Some(self.literal(MEGABITS)),
                is_metered: Some(self.literal(true)),
            },
            billing: Billing::postpaid(self.span()),
        }
    }

    pub fn lower_case_name(&mut self, name: Option<Expr>, prefix: &str, limit: &NameLimit) -> Expr {
        let name = self.service_name(name, prefix, limit);
        let has_capitals = |text: &str| text.contains(char::is_uppercase);
        let shows_capitals = name.any(|part| part.as_str().is_some_and(has_capitals))
            || self
                .cx
                .env
                .eval_with_defaults(&name)
                .is_some_and(|name| name.as_str().is_some_and(has_capitals));
        if shows_capitals {
            let message =
                format!("the name is put in lower case, as {} limits names", self.cx.target.cloud());
            self.report(Code::Equivalent, name.span, message);
        }
        name.apply(Op::Lower)
    }

    /// The password and the key pair, of which a pool takes exactly one. `by` is as for [`Self::key_pair`].
    pub fn login(&mut self, login: Login, by: &str, limit: &PasswordLimit) -> [Option<Expr>; 2] {
        let Login { password, key_pair } = login;
        let Some(key_pair) = self.key_pair(key_pair, by) else {
            return [Some(self.vital_password(password, limit)), None];
        };
        let has_key = self.cx.env.is_given(&key_pair);
        if password.is_none() || has_key.as_bool() == Some(true) {
            self.omit(password, "the nodes have a key pair");
            return [None, Some(key_pair)];
        }
        let password = self.limited_password(password, limit);
        [password.map(|password| password.only_if(has_key.clone().not())), Some(key_pair.only_if(has_key))]
    }

    pub fn subnet_ids(&mut self, subnets: Option<Link>) -> Expr {
        let list = subnets.unwrap_or(Link(Expr::list([self.literal("")], self.span())));
        self.required_id(Some(list), "subnet")
    }

    /// Each of a list of subnets once.
    pub fn each_subnet(&mut self, subnets: Option<Link>) -> Vec<Each<Link>> {
        let ids = self.subnet_ids(subnets);
        placement::distinct([&Link(ids)], &self.cx.env)
    }

    /// The first of `subnets`, for `what` takes only one.
    pub fn only_subnet(&mut self, subnets: Option<Link>, what: &str) -> Link {
        if let Some(list) = subnets.as_ref().filter(|list| placement::may_be_several(list)) {
            let message =
                format!("{what} is in the first of these subnets alone, as {} takes one", self.cx.target);
            self.report(Code::ApproximateValue, list.0.span, message);
        }
        let first = subnets.map(|list| placement::first(&list, &self.cx.env));
        Link(self.required_id(first, "subnet"))
    }

    /// The group of some nodes. One that the target made for them could admit anyone.
    pub fn node_firewall(&mut self, firewall: Option<Link>) -> Expr {
        let list = self.firewalls(firewall.map(|id| Link(Expr::list([id.0.clone()], id.0.span))));
        self.cx.env.simplify(list.map_branches(&mut |list| list.index(0)))
    }

    pub fn stay_at_least_size(&mut self, scaling: Option<NodeScaling>) {
        if let Some(NodeScaling { when, least: _, most }) = scaling {
            self.lose(Some(when), "a pool that scales by itself");
            self.lose(Some(most), "the greatest size of a pool");
        }
    }

    /// For a target that takes no blank for "any range".
    pub fn required_pod_range(&mut self, range: Option<Expr>) -> Expr {
        let missing = self.input(&Expr::absent(self.span()), &Wanted::vital("pod range"), None);
        match range {
            Some(range) if self.cx.env.eval_with_defaults(&range) != Some("".into()) => range,
            Some(range) => self.cx.env.is_given(&range).choose(range, missing),
            None => missing,
        }
    }
}
