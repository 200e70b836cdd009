//! The services that move between clouds. Each has a folder with its model, and each cloud's
//! reader and writer.

pub mod access_list;
pub mod acl;
pub mod address;
pub mod alarm;
pub mod balancer;
pub mod binding;
pub mod broker;
pub mod bucket;
pub mod cdn;
pub mod certificate;
pub mod cluster;
pub mod dns;
pub mod file_system;
pub mod firewall;
pub mod function;
pub mod identity;
pub mod interface;
pub mod key;
pub mod key_pair;
pub mod log;
pub mod managed;
pub mod mongodb;
pub mod nat;
pub mod network;
pub mod placement;
pub mod protection;
pub mod redis;
pub mod resource_group;
pub mod routing;
pub mod scaling;
pub mod search;
pub mod server;
pub mod snapshot;
pub mod sql;
pub mod volume;
pub mod vpn;

use super::model::Service;

/// Within a [`Phase`](super::model::Phase), their passes run in this order.
pub const SERVICES: &[Service] = &[
    network::SERVICE,
    firewall::SERVICE,
    address::SERVICE,
    key_pair::SERVICE,
    server::SERVICE,
    volume::SERVICE,
    acl::SERVICE,
    nat::SERVICE,
    cluster::SERVICE,
    routing::SERVICE,
    dns::SERVICE,
    balancer::SERVICE,
    scaling::SERVICE,
    sql::SERVICE,
    redis::SERVICE,
    bucket::SERVICE,
    file_system::SERVICE,
    binding::SERVICE,
    placement::SERVICE,
    snapshot::SERVICE,
    identity::SERVICE,
    key::SERVICE,
    protection::SERVICE,
    interface::SERVICE,
    certificate::SERVICE,
    mongodb::SERVICE,
    search::SERVICE,
    broker::SERVICE,
    log::SERVICE,
    alarm::SERVICE,
    cdn::SERVICE,
    function::SERVICE,
    vpn::SERVICE,
];
