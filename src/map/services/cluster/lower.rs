//! What lowering a Kubernetes cluster takes on every target.

use super::admission::{self, NodeAdmission};
use super::{Cluster, ControlPlane, Login, NodePool, NodeScaling, Release, outbound, placement};
use crate::ir::{Dependency, Expr, Op};
use crate::map::clouds::alicloud::Alicloud;
use crate::map::clouds::baiducloud::Baiducloud;
use crate::map::clouds::billing::Billing;
use crate::map::clouds::huaweicloud::Huaweicloud;
use crate::map::clouds::names::{NameLimit, service_name};
use crate::map::clouds::passwords::{PasswordLimit, limited_password, vital_password};
use crate::map::clouds::ros::Ros;
use crate::map::engine::Mapper;
use crate::map::model::lower::choices::Spell;
use crate::map::model::lower::forms::word;
use crate::map::model::{
    Attribute, Attributes, Choice, Each, Labels, Link, LowerContext, Model, Node, Wanted, find,
};
use crate::map::services::accessory::lower::key_pair_by;
use crate::map::services::address::{Address, Bandwidth};
use crate::map::services::firewall::ids::firewall_ids;
use crate::map::services::server::markers;
use crate::pass::Env;
use crate::report::Code;
use crate::route::{Cloud, Vocabulary};
use crate::value::Value;

pub trait LowerClusters {
    fn node_admission(&self) -> Option<NodeAdmission> {
        None
    }

    fn control_plane(&self, control: ControlPlane, out: &mut LowerContext) -> Attributes;

    fn node_pool(&self, pool: NodePool, out: &mut LowerContext) -> Attributes;
}

pub fn prepare(model: &mut Model, target: Vocabulary, cx: &mut Mapper) {
    let is_cluster = |node: &Node| node.is::<Cluster>() || node.is::<NodePool>();
    let Some(clusters) = clusters_writer(target).filter(|_| model.nodes.iter().any(is_cluster)) else {
        return;
    };
    let admission = clusters.node_admission();
    if admission.is_some() {
        admission::give_firewalls(model);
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
        match () {
            _ if let Some(cluster) = node.get::<Cluster>() => {
                pools.extend(cluster.pools.iter().map(|pool| (node.origin, most(&pool.item))))
            }
            _ if let Some(pool) = node.get::<NodePool>() => {
                pools.extend(
                    pool.cluster.iter().flat_map(|link| link.targets(env)).map(|id| (id, most(pool))),
                );
            }
            _ => {}
        }
    }
    for (id, nodes) in pools {
        if let Some(cluster) = model.get_mut::<Cluster>(id) {
            cluster.control.most_nodes = cluster.control.most_nodes.saturating_add(nodes);
        }
    }
}

pub fn lower(cluster: Cluster, target: Vocabulary, out: &mut LowerContext) -> Option<Attributes> {
    let (Cluster { control, pools, outbound }, clusters) = (cluster, clusters_writer(target)?);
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

pub fn node_pool(pool: NodePool, target: &dyn LowerClusters, out: &mut LowerContext) -> Attributes {
    pool.scripts.iter().flatten().for_each(|script| markers::report(script, out));
    target.node_pool(pool, out)
}

pub fn proxy_mode(is_ipvs: &Expr) -> Expr {
    word(is_ipvs, "ipvs", "iptables")
}

/// Without one the target takes its newest, as the source did.
pub fn cluster_release(
    release: Choice<Release>,
    among: Vec<Value>,
    spell: Spell<'_, Release>,
    out: &mut LowerContext,
) -> Expr {
    out.translate(release, &Wanted { among, ..Wanted::new("Kubernetes version") }, spell)
}

/// An address that the source's cloud provides by itself.
pub fn implied_address(out: &mut LowerContext) -> Address {
    const MEGABITS: i64 = 100;
    let message = format!("each public address of the cluster has {MEGABITS} Mbit/s and pays by traffic");
    out.report(Code::Chosen, out.span(), message);
    Address {
        labels: Labels::default(),
        bandwidth: Bandwidth { megabits: Some(out.literal(MEGABITS)), is_metered: Some(out.literal(true)) },
        billing: Billing::postpaid(out.span()),
    }
}

pub fn lower_case_name(name: Option<Expr>, prefix: &str, limit: &NameLimit, out: &mut LowerContext) -> Expr {
    let name = service_name(name, prefix, limit, out);
    let has_capitals = |text: &str| text.contains(char::is_uppercase);
    let shows_capitals = name.any(|part| part.as_str().is_some_and(has_capitals))
        || out.cx.env.eval_with_defaults(&name).is_some_and(|name| name.as_str().is_some_and(has_capitals));
    if shows_capitals {
        let message = format!("the name is put in lower case, as {} limits names", out.cx.target.cloud());
        out.report(Code::Equivalent, name.span, message);
    }
    name.apply(Op::Lower)
}

/// The password and the key pair, of which a pool takes exactly one. `by` is as for [`key_pair`].
pub fn node_login(
    login: Login,
    by: &str,
    limit: &PasswordLimit,
    out: &mut LowerContext,
) -> [Option<Expr>; 2] {
    let Login { password, key_pair } = login;
    let Some(key_pair) = key_pair_by(key_pair, by, out) else {
        return [Some(vital_password(password, limit, out)), None];
    };
    let has_key = out.cx.env.is_given(&key_pair);
    if password.is_none() || has_key.as_bool() == Some(true) {
        out.omit(password, "the nodes have a key pair");
        return [None, Some(key_pair)];
    }
    let password = limited_password(password, limit, out);
    [password.map(|password| password.only_if(has_key.clone().not())), Some(key_pair.only_if(has_key))]
}

pub fn subnet_ids(subnets: Option<Link>, out: &mut LowerContext) -> Expr {
    let list = subnets.unwrap_or(Link(Expr::list([out.literal("")], out.span())));
    out.required_id(Some(list), "subnet")
}

/// Each of a list of subnets once.
pub fn each_subnet(subnets: Option<Link>, out: &mut LowerContext) -> Vec<Each<Link>> {
    let ids = subnet_ids(subnets, out);
    placement::distinct([&Link(ids)], &out.cx.env)
}

/// The first of `subnets`, for `what` takes only one.
pub fn only_subnet(subnets: Option<Link>, what: &str, out: &mut LowerContext) -> Link {
    if let Some(list) = subnets.as_ref().filter(|list| placement::may_be_several(list)) {
        let message =
            format!("{what} is in the first of these subnets alone, as {} takes one", out.cx.target);
        out.report(Code::ApproximateValue, list.0.span, message);
    }
    let first = subnets.map(|list| placement::first(&list, &out.cx.env));
    Link(out.required_id(first, "subnet"))
}

/// The group of some nodes. One that the target made for them could admit anyone.
pub fn node_firewall(firewall: Option<Link>, out: &mut LowerContext) -> Expr {
    let list = firewall_ids(firewall.map(|id| Link(Expr::list([id.0.clone()], id.0.span))), out);
    out.cx.env.simplify(list.map_branches(&mut |list| list.index(0)))
}

pub fn stay_at_least_size(scaling: Option<NodeScaling>, out: &mut LowerContext) {
    if let Some(NodeScaling { when, least: _, most }) = scaling {
        out.lose(Some(when), "a pool that scales by itself");
        out.lose(Some(most), "the greatest size of a pool");
    }
}

/// For a target that takes no blank for "any range".
pub fn required_pod_range(range: Option<Expr>, out: &mut LowerContext) -> Expr {
    let missing = out.input(&Expr::absent(out.span()), &Wanted::vital("pod range"), None);
    match range {
        Some(range) if out.cx.env.eval_with_defaults(&range) != Some("".into()) => range,
        Some(range) => out.cx.env.is_given(&range).choose(range, missing),
        None => missing,
    }
}

pub fn clusters_writer(target: Vocabulary) -> Option<&'static dyn LowerClusters> {
    match target {
        Vocabulary::Ros => Some(&Ros),
        Vocabulary::Provider(Cloud::Alibaba) => Some(&Alicloud),
        Vocabulary::Provider(Cloud::Huawei) => Some(&Huaweicloud),
        Vocabulary::Provider(Cloud::Baidu) => Some(&Baiducloud),
        _ => None,
    }
}
