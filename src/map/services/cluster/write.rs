//! What writing a cluster takes on every target.

use super::firewall_rules::{self, NodeAccess};
use super::{Cluster, ControlPlane, Login, NodePool, Release, outbound, placement};
use crate::ir::{Dependency, Expr};
use crate::map::clouds::alibaba::Alibaba;
use crate::map::clouds::baiducloud::Baiducloud;
use crate::map::clouds::huaweicloud::Huaweicloud;
use crate::map::clouds::passwords::{PasswordLimit, limited_password, vital_password};
use crate::map::model::lower::choices::Spell;
use crate::map::model::lower::values::word;
use crate::map::model::{Attribute, Attributes, Choice, Concept, Each, Link, LowerContext, Wanted, find};
use crate::map::services::firewall::firewall_ids;
use crate::map::services::key_pair::key_pair_by;
use crate::map::services::server::report_source_hosts;
use crate::report::Code;
use crate::route::{Cloud, Vocabulary};
use crate::value::Value;

pub trait Writer {
    /// `None` where the cloud itself lets the control plane and the pods reach the nodes.
    fn node_access(&self) -> Option<NodeAccess> {
        None
    }

    fn control_plane(&self, control: &mut ControlPlane, out: &mut LowerContext) -> Attributes;

    fn node_pool(&self, pool: &mut NodePool, out: &mut LowerContext) -> Attributes;
}

pub fn writer(target: Vocabulary) -> Option<&'static dyn Writer> {
    match target {
        Vocabulary::Ros | Vocabulary::Provider(Cloud::Alibaba) => Some(&Alibaba),
        Vocabulary::Provider(Cloud::Huawei) => Some(&Huaweicloud),
        Vocabulary::Provider(Cloud::Baidu) => Some(&Baiducloud),
        Vocabulary::Aos | Vocabulary::Cos | Vocabulary::Cos2019 => None,
    }
}

/// Emits the control plane, then its NAT, then its pools.
pub fn cluster(cluster: &mut Cluster, out: &mut LowerContext) -> Option<Attributes> {
    let (writer, placement) = (writer(out.cx.target)?, cluster.control.placement.clone());
    let attributes = writer.control_plane(&mut cluster.control, out);
    if let Some(access) = writer.node_access() {
        firewall_rules::publish(&placement, access, out);
    }
    let rules = cluster.outbound.take().and_then(|outbound| outbound::write(outbound, placement, out));
    let rules = rules.map(|ids| ids.targets(&out.cx.env)).unwrap_or_default();
    let mut pools = Vec::new();
    for each in &mut cluster.pools {
        let mut out = out.item("pool", each);
        each.item.cluster = find(&attributes, Attribute::Id).map(Link);
        let id = find(&each.item.write(&mut out)?, Attribute::Id);
        pools.extend(id.into_iter().flat_map(|id| Link(id).targets(&out.cx.env)));
    }
    // Nodes need the NAT when they start, and what depended on the cluster waited for both.
    let span = out.span();
    for pool in &pools {
        let waits = rules.iter().map(|rule| Dependency { resource: *rule, copy: None, span });
        out.cx.stack.resources[pool].depends_on.extend(waits);
    }
    out.cx.awaited.extend(rules.into_iter().chain(pools));
    Some(attributes)
}

pub fn node_pool(pool: &mut NodePool, out: &mut LowerContext) -> Option<Attributes> {
    let writer = writer(out.cx.target)?;
    pool.script_before.iter().chain(&pool.script_after).for_each(|script| report_source_hosts(script, out));
    Some(writer.node_pool(pool, out))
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

/// The password and the key pair, of which a pool takes exactly one. A key pair is given by its name.
pub fn node_login(login: &mut Login, limit: &PasswordLimit, out: &mut LowerContext) -> [Option<Expr>; 2] {
    let password = login.password.take();
    let Some(key_pair) = key_pair_by(login.key_pair.take(), "name", out) else {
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

/// A list that is required, so that a missing one becomes an input.
pub fn subnet_ids(subnets: Option<Link>, out: &mut LowerContext) -> Expr {
    let list = subnets.unwrap_or(Link(Expr::list([out.literal("")], out.span())));
    out.required_id(Some(list), "subnet")
}

/// Each of a list of subnets once.
pub fn each_subnet(subnets: Option<Link>, out: &mut LowerContext) -> Vec<Each<Link>> {
    let ids = subnet_ids(subnets, out);
    placement::distinct([&Link(ids)], &out.cx.env)
}

/// The first of `subnets`, for a target on which `what` can have only one.
pub fn only_subnet(subnets: Option<Link>, what: &str, out: &mut LowerContext) -> Link {
    if let Some(list) = subnets.as_ref().filter(|list| placement::may_be_several(list)) {
        let message =
            format!("{what} is in the first of these subnets alone, as {} takes one", out.cx.target);
        out.report(Code::ApproximateValue, list.0.span, message);
    }
    let first = subnets.map(|list| placement::first(&list, &out.cx.env));
    Link(out.required_id(first, "subnet"))
}

/// The id of the group of some nodes. It is required, as one that the target made could admit anyone.
pub fn node_firewall(firewall: Option<Link>, out: &mut LowerContext) -> Expr {
    let list = firewall_ids(firewall.map(|id| Link(Expr::list([id.0.clone()], id.0.span))), out);
    out.cx.env.simplify(list.map_branches(&mut |list| list.index(0)))
}
