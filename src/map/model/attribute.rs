//! What can be read from a deployed node, and how the source names it.

use crate::ir::{Expr, Op};
use crate::map::engine::mapper::Repeat;

/// What an attribute of the source type means.
pub type Export = (&'static str, Attribute, Cardinality);

/// Something that can be read from a deployed node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attribute {
    Id,
    /// The list of the ids of all that a node has become.
    Ids,
    Name,
    Cidr,
    Zone,
    Network,
    RouteTable,
    SnatTable,
    /// The id of the first network interface.
    Interface,
    /// The second id of a subnet on Huawei Cloud.
    Ipv4Subnet,
    /// The address at which the clients of a balancer reach it.
    ServiceIp,
    Balancer,
    /// The id of the pool behind a listener.
    Pool,
    Hostname,
    PrivateKey,
    Port,
    /// What `mount` is given for a file system.
    MountPath,
    PrivateIp,
    PublicIp,
    PublicIpId,
}

/// How an attribute presents a fact of a node that repeats.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cardinality {
    First,
    All,
    /// A list only if there are several.
    OneOrAll,
}

/// What can be read from one lowered copy of a node.
pub type Attributes = Vec<(Attribute, Expr)>;

pub fn find(facts: &Attributes, wanted: Attribute) -> Option<Expr> {
    facts.iter().find(|(fact, _)| *fact == wanted).map(|(_, value)| value.clone())
}

pub fn presented(value: Expr, form: Cardinality, repeat: Option<&Repeat>) -> Expr {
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
