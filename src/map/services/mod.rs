//! The services that move between clouds. Each has a folder with its model, and each cloud's
//! reader and writer.

pub mod accessory;
pub mod acl;
pub mod address;
pub mod balancer;
pub mod binding;
pub mod cluster;
pub mod data;
pub mod dns;
pub mod firewall;
pub mod nat;
pub mod network;
pub mod routing;
pub mod scaling;
pub mod server;

use super::model::Service;

/// Within a [`Phase`](super::model::Phase), their passes run in this order.
pub const SERVICES: &[Service] = &[
    network::SERVICE,
    firewall::SERVICE,
    address::SERVICE,
    server::SERVICE,
    accessory::SERVICE,
    acl::SERVICE,
    nat::SERVICE,
    cluster::SERVICE,
    routing::SERVICE,
    dns::SERVICE,
    balancer::SERVICE,
    scaling::SERVICE,
    data::SERVICE,
    binding::SERVICE,
];
