//! From the model into each target vocabulary.
//!
//! This module decides *what* is built, the same for every target; a [`Lower`] only spells it.

mod accessory;
mod acl;
mod addition;
mod addressing;
mod alibaba;
mod alicloud;
mod aos;
mod baidu;
mod baiducloud;
mod balancer;
mod binding;
mod closing;
mod cluster;
mod context;
mod cos;
mod data;
mod denies;
mod dns;
mod forms;
mod huawei;
mod huaweicloud;
mod inputs;
mod layout;
mod limits;
mod mapped;
mod markers;
mod memberships;
mod metadata;
mod nat;
mod origins;
mod ranges;
mod reading;
mod ros;
mod routing;
mod rule;
mod scaling;
mod server;
mod values;

use super::engine::cycles;
use super::engine::emitted::Emitted;
use super::engine::mapper::{Mapper, Repeat};
use super::model::{
    Address, AddressLink, Attribute, Cardinality, Change, Concept, Existing, Firewall, Link, Model, Network,
    Node, Rule, Server, Subnet,
};
use crate::ir::{Expr, Op, ResourceId};
use crate::report::Code;
use crate::route::{Cloud, Vocabulary};
use accessory::LowerAccessories;
use acl::LowerAcls;
use balancer::LowerBalancers;
use cluster::LowerClusters;
use context::{LowerContext, Memory};
use data::LowerData;
use dns::LowerDns;
use nat::LowerNat;
use reading::Readings;
use routing::LowerRouting;
use rule::Abilities;
use scaling::LowerScaling;

/// What can be read from one lowered copy of a node.
type Attributes = Vec<(Attribute, Expr)>;

/// A target, by the families of concepts that it has types for.
///
/// A family's methods take each concept apart completely, so the compiler finds a field that is forgotten.
trait Lower: LowerServers {
    fn accessories(&self) -> Option<&dyn LowerAccessories> {
        None
    }

    fn balancers(&self) -> Option<&dyn LowerBalancers> {
        None
    }

    fn scaling(&self) -> Option<&dyn LowerScaling> {
        None
    }

    fn networking(&self) -> Option<&dyn LowerNetworking>;

    fn clusters(&self) -> Option<&dyn LowerClusters> {
        None
    }

    fn nat(&self) -> Option<&dyn LowerNat> {
        None
    }

    fn data(&self) -> Option<&dyn LowerData> {
        None
    }

    fn routing(&self) -> Option<&dyn LowerRouting> {
        None
    }

    fn acls(&self) -> Option<&dyn LowerAcls> {
        None
    }

    fn dns(&self) -> Option<&dyn LowerDns> {
        None
    }
}

trait LowerServers {
    fn binding(&self) -> Binding;

    /// If [`Self::binding`] says so, this also binds `server.public_access`, which is then an existing address.
    fn server(&self, server: Server, out: &mut LowerContext<'_, '_>) -> Attributes;

    fn address(&self, address: Address, out: &mut LowerContext<'_, '_>) -> Attributes;

    fn takes_scripts(&self) -> bool {
        true
    }

    /// Whether a server can be told its groups.
    fn joins_firewalls(&self) -> bool {
        true
    }
}

trait LowerNetworking {
    fn abilities(&self) -> Abilities;
    fn network(&self, network: Network, out: &mut LowerContext<'_, '_>) -> Attributes;
    fn subnet(&self, subnet: Subnet, out: &mut LowerContext<'_, '_>) -> Attributes;
    fn firewall(&self, firewall: Firewall, out: &mut LowerContext<'_, '_>) -> Attributes;
    /// `rule` is within the [`Abilities`], and its links are the target's.
    fn rule(&self, rule: Rule, out: &mut LowerContext<'_, '_>);

    fn has_extra_ranges(&self) -> bool {
        false
    }

    fn existing(&self, _: Existing, _: &mut LowerContext<'_, '_>) -> Option<Attributes> {
        None
    }
}

/// Binds a public address to a server by a resource of its own.
type Attach = fn(address: Expr, server: Expr, out: &mut LowerContext<'_, '_>);

/// How a vocabulary binds public addresses to servers.
#[derive(Clone, Copy)]
struct Binding {
    /// Whether a server can name its address, and so has it at first boot.
    at_creation: bool,
    /// With the fact by which the address is named.
    afterwards: Option<(Attribute, Attach)>,
}

fn of(target: Vocabulary) -> &'static dyn Lower {
    match target {
        Vocabulary::Ros => &ros::Ros,
        Vocabulary::Aos => &aos::Aos,
        Vocabulary::Cos | Vocabulary::Cos2019 => &cos::Cos,
        Vocabulary::Provider(Cloud::Alibaba) => &alicloud::Alicloud,
        Vocabulary::Provider(Cloud::Huawei) => &huaweicloud::Huaweicloud,
        Vocabulary::Provider(Cloud::Baidu) => &baiducloud::Baiducloud,
    }
}

/// Why `target` cannot make `change` part of a server's creation, if it cannot.
pub fn refusal(change: &Change, target: Vocabulary) -> Option<&'static str> {
    match change {
        Change::Run(_) if !of(target).takes_scripts() => Some("no property for a first-boot script is known"),
        Change::Join(_) if !of(target).joins_firewalls() => {
            Some("no property for a server's groups is known")
        }
        _ => None,
    }
}

/// Fits set-up scripts to the target's services, before they become part of their servers.
pub fn fit_scripts(model: &mut Model, cx: &mut Mapper<'_>) {
    of(cx.target).data().into_iter().for_each(|target| data::fit_scripts(model, target, cx));
}

/// Gives the source resources that the target has no type for.
pub fn lower(mut model: Model, cx: &mut Mapper<'_>) -> Vec<ResourceId> {
    let target = of(cx.target);
    addition::fold(&mut model, target, cx);
    ranges::place_subnets(&mut model, &cx.env);
    nat::prepare(&mut model, target, cx);
    cluster::prepare(&mut model, target, cx);
    addressing::check(&mut model, cx);
    target.routing().into_iter().for_each(|routing| routing::prepare(&mut model, routing, cx));
    target.dns().into_iter().for_each(|dns| dns::prepare(&mut model, dns, cx));
    let mut needs = balancer::prepare(&mut model, target, cx);
    needs.extend(scaling::prepare(&mut model, target, cx));
    if let Some(target) = target.data() {
        data::gather(&mut model, target, cx);
    }
    if let Some(networking) = target.networking() {
        closing::close(&mut model, networking.abilities(), cx);
    }
    model.mark_next_hops(&cx.env);
    binding::settle(&mut model, target, cx);

    let mut memory = Memory::new(model.uses, cx.stack);
    memory.readings = Readings::of(&model.nodes);
    let mut unknown = Vec::new();
    for Node { origin, concept, repeat, exports } in model.nodes {
        memory.node_start = cx.stack.resources.len();
        let mut out = LowerContext::new(origin, repeat, &mut memory, cx);
        let Some(facts) = concept_facts(concept, target, &mut out) else {
            unknown.push(origin);
            continue;
        };
        for (attribute, fact, form) in exports {
            if let Some(value) = find(&facts, *fact) {
                let value = presented(value, *form, out.repeat.as_ref());
                out.cx.publish(origin, attribute, value);
            }
        }
        out.memory.readings.record(origin, facts, out.repeat);
    }
    for rule in model.rules {
        let mut out = LowerContext::new(rule.origin, None, &mut memory, cx);
        match target.networking() {
            Some(networking) => rule::lower(rule, networking, &mut out),
            None => unknown.push(rule.origin),
        }
    }
    memory.readings.publish(cx);
    cycles::give_way(&needs, cx);
    include(model.inclusions, cx);
    unknown
}

/// Makes what each host has become stand for its part as well.
fn include(inclusions: Vec<(ResourceId, ResourceId)>, cx: &mut Mapper<'_>) {
    let mut emitted = Emitted::new(cx);
    // A host may itself have become a part of something later.
    for (host, part) in inclusions.into_iter().rev() {
        let made: Vec<_> = emitted.of(host).collect();
        if made.is_empty() && !cx.published.contains_key(&host) {
            let why = format!("it is a part of `{}`, which is not in the result", cx.sources[&host].name);
            cx.report_dropped(part, Code::DroppedResource, &why);
        } else {
            emitted.include(part, &made, cx);
        }
    }
}

fn concept_facts(concept: Concept, target: &dyn Lower, out: &mut LowerContext<'_, '_>) -> Option<Attributes> {
    Some(match concept {
        Concept::Network(network) => target.networking()?.network(*network, out),
        Concept::Subnet(subnet) => target.networking()?.subnet(*subnet, out),
        Concept::Existing(existing) => target.networking()?.existing(*existing, out)?,
        Concept::Routing(routing) => routing::lower(*routing, target.routing()?, out)?,
        Concept::Acl(acl) => acl::lower(*acl, target.acls()?, out)?,
        Concept::Dns(dns) => dns::lower(*dns, target.dns()?, out),
        Concept::Addition(addition) => vec![(Attribute::Id, addition.to.0)],
        Concept::Nat(nat) => nat::lower(*nat, target.nat()?, out)?,
        Concept::Balancing(balancing) => balancer::lower(*balancing, target, out)?,
        Concept::Scaling(scaling) => scaling::lower(*scaling, target.scaling()?, out),
        Concept::Firewall(firewall) => target.networking()?.firewall(*firewall, out),
        Concept::KeyPair(key_pair) => target.accessories()?.key_pair(*key_pair, out)?,
        Concept::Volume(volume) => target.accessories()?.volume(*volume, out),
        Concept::Mount(mount) => accessory::mount(*mount, target.accessories()?, out)?,
        Concept::Data(data) => data::lower(*data, target.data()?, out)?,
        Concept::Cluster(cluster) => cluster::lower(*cluster, target, out)?,
        Concept::NodePool(pool) => cluster::node_pool(*pool, target.clusters()?, out),
        Concept::Server(server) => server::lower(*server, target, out),
        Concept::Address(address) => target.address(*address, out),
        Concept::Attachment(attachment) => binding::lower(*attachment, target, out)?,
    })
}

/// An address from outside the stack has only the one name that the template gives it.
fn address_facts(address: &AddressLink, out: &LowerContext<'_, '_>) -> Attributes {
    match address.id.targets(&out.cx.env).is_empty() {
        true => Vec::new(),
        false => {
            vec![(Attribute::PublicIpId, address.id.0.clone()), (Attribute::PublicIp, address.ip.0.clone())]
        }
    }
}

/// The link to an address that has just been lowered.
fn address_link(facts: &Attributes) -> Option<AddressLink> {
    Some(AddressLink { id: Link(find(facts, Attribute::Id)?), ip: Link(find(facts, Attribute::PublicIp)?) })
}

fn find(facts: &Attributes, wanted: Attribute) -> Option<Expr> {
    facts.iter().find(|(fact, _)| *fact == wanted).map(|(_, value)| value.clone())
}

fn presented(value: Expr, form: Cardinality, repeat: Option<&Repeat>) -> Expr {
    let span = value.span;
    let Some(repeat) = repeat else {
        return if form == Cardinality::All { Expr::list([value], span) } else { value };
    };
    let first = value.clone().substitute(&repeat.index().kind, &value.constant(0));
    match form {
        Cardinality::First => first,
        // AOS has such lists ready, and could not build them.
        Cardinality::All
            if let Some([list, key]) = value.as_call(Op::Index)
                && *key == repeat.index() =>
        {
            list.clone()
        }
        Cardinality::All => repeat.collect(value),
        Cardinality::OneOrAll => repeat.length().equals(1).choose(first, repeat.collect(value)),
    }
}
