//! The attributes of a node, and their names in the source.

use crate::ir::{Expr, Op};
use crate::map::engine::Repeat;

/// An attribute of a source type: its name there, its meaning, and whether it covers one instance or all.
pub type Export = (&'static str, Attribute, Cardinality);

/// A value that can be read from a deployed node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attribute {
    Id,
    /// The ids of all resources that a node has become.
    Ids,
    Name,
    Cidr,
    Zone,
    Network,
    RouteTable,
    SnatTable,
    DnatTable,
    /// The id of the first network interface.
    Interface,
    /// The second id of a subnet on Huawei Cloud.
    Ipv4Id,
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
    MacAddress,
    /// The secret half of a credential.
    Secret,
    /// A word that says whether it is in use, as the source spells that.
    Status,
    /// The text that a client needs to connect, such as a URL or a list of brokers.
    Endpoint,
    /// The records that a look-up finds.
    Found,
}

/// Which instances of a repeated node a source attribute covers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cardinality {
    First,
    All,
    /// A list only if there are several.
    OneOrAll,
}

/// The target's expression for each attribute of one instance of a node.
pub type Attributes = Vec<(Attribute, Expr)>;

pub fn find(attributes: &Attributes, wanted: Attribute) -> Option<Expr> {
    attributes.iter().find(|(attribute, _)| *attribute == wanted).map(|(_, value)| value.clone())
}

/// An attribute of the instances that `cardinality` selects, from its `value` for one instance.
pub fn presented(value: Expr, cardinality: Cardinality, repeat: Option<&Repeat>) -> Expr {
    let span = value.span;
    let Some(repeat) = repeat else {
        return if cardinality == Cardinality::All { Expr::list([value], span) } else { value };
    };
    let first = value.clone().substitute(&repeat.index().kind, &value.constant(0));
    match cardinality {
        Cardinality::First => first,
        // AOS offers such a list as an attribute, and has no way to build one.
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
