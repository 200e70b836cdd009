//! The functions of the ROS rules, with a file for each service or idiom.

mod addresses;
mod apigateway;
mod applications;
mod balancers;
mod billing;
mod blank_filters;
mod cdn;
mod cen;
mod child_rows;
mod control;
mod cr;
mod cs;
mod datastore;
mod dts;
mod ecs;
mod edas;
mod ess;
mod fc;
mod firewall;
mod ga;
mod hpc_nodes;
mod image;
pub mod joins;
mod lookup;
mod messaging;
mod nested_stack;
mod network;
mod oos;
mod oss;
mod polardb;
mod ram;
mod random;
mod rds;
mod redis;
mod resourcemanager;
mod sae;
mod scripts;
mod server;
mod slb;
mod sls;
mod stack_group;
mod vpc;

use crate::map::direct::prelude::*;
use crate::route::Vocabulary;
pub use lookup::{look_up_by_rows, publish as publish_results};

pub const SERVICES: &[Functions] = &[
    addresses::FUNCTIONS,
    apigateway::FUNCTIONS,
    applications::FUNCTIONS,
    balancers::FUNCTIONS,
    billing::FUNCTIONS,
    cdn::FUNCTIONS,
    cen::FUNCTIONS,
    control::FUNCTIONS,
    cr::FUNCTIONS,
    cs::FUNCTIONS,
    datastore::FUNCTIONS,
    dts::FUNCTIONS,
    ecs::FUNCTIONS,
    edas::FUNCTIONS,
    ess::FUNCTIONS,
    fc::FUNCTIONS,
    firewall::FUNCTIONS,
    ga::FUNCTIONS,
    child_rows::FUNCTIONS,
    hpc_nodes::FUNCTIONS,
    joins::FUNCTIONS,
    lookup::FUNCTIONS,
    messaging::FUNCTIONS,
    nested_stack::FUNCTIONS,
    network::FUNCTIONS,
    oos::FUNCTIONS,
    oss::FUNCTIONS,
    polardb::FUNCTIONS,
    ram::FUNCTIONS,
    random::FUNCTIONS,
    rds::FUNCTIONS,
    redis::FUNCTIONS,
    resourcemanager::FUNCTIONS,
    sae::FUNCTIONS,
    scripts::FUNCTIONS,
    server::FUNCTIONS,
    slb::FUNCTIONS,
    sls::FUNCTIONS,
    stack_group::FUNCTIONS,
    vpc::FUNCTIONS,
];

/// A table of the catalog that pairs names in the source with the provider's.
fn names(table: &str) -> Vec<(&'static str, &'static str)> {
    let rows = Vocabulary::Ros.table(table).into_iter().flatten();
    rows.filter_map(|(name, argument)| Some((name.as_str(), argument.as_str()?))).collect()
}

/// Takes `IgnoreExisting`, with which ROS reuses an existing resource of the same name.
fn take_ignore_existing(props: &mut Props, cx: &mut Mapper<'_>) {
    let why = "Terraform fails if the name is taken, unless that is imported";
    lost_unless(props, "IgnoreExisting", false, why, cx);
}

#[cfg(test)]
mod tests;
