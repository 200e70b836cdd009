//! The ROS rules that change shape, a file for each service or idiom.

mod addresses;
mod apigateway;
mod balancers;
mod blank_filters;
mod cdn;
mod cen;
mod cr;
mod cs;
mod cycles;
mod datastore;
mod dts;
mod ecs;
mod edas;
mod ess;
mod fc;
mod firewall;
mod ga;
mod glue;
mod hosted;
mod hpc_nodes;
mod image;
mod kms;
mod lookup;
mod messaging;
mod nested_stack;
mod network;
mod once;
mod oos;
mod order;
mod oss;
mod polardb;
mod ram;
mod random;
mod rds;
mod redis;
mod resourcemanager;
mod sae;
mod sas;
mod scripts;
mod server;
pub mod settings;
mod slb;
mod sls;
mod stack_group;
mod vpc;
mod zip;

use super::Functions;
use super::values::lost_unless;
use crate::map::engine::Mapper;
use crate::map::engine::props::Props;
pub use lookup::look_up_by_rows;

pub const SERVICES: &[Functions] = &[
    addresses::FUNCTIONS,
    apigateway::FUNCTIONS,
    balancers::FUNCTIONS,
    cdn::FUNCTIONS,
    cen::FUNCTIONS,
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
    glue::FUNCTIONS,
    hosted::FUNCTIONS,
    hpc_nodes::FUNCTIONS,
    kms::FUNCTIONS,
    lookup::FUNCTIONS,
    messaging::FUNCTIONS,
    nested_stack::FUNCTIONS,
    network::FUNCTIONS,
    oos::FUNCTIONS,
    order::FUNCTIONS,
    oss::FUNCTIONS,
    polardb::FUNCTIONS,
    ram::FUNCTIONS,
    random::FUNCTIONS,
    rds::FUNCTIONS,
    redis::FUNCTIONS,
    resourcemanager::FUNCTIONS,
    sae::FUNCTIONS,
    sas::FUNCTIONS,
    scripts::FUNCTIONS,
    server::FUNCTIONS,
    settings::FUNCTIONS,
    slb::FUNCTIONS,
    sls::FUNCTIONS,
    stack_group::FUNCTIONS,
    vpc::FUNCTIONS,
];

/// For the types that can adopt what exists under their name.
fn never_adopt(props: &mut Props, cx: &mut Mapper<'_>) {
    lost_unless(
        props,
        "IgnoreExisting",
        false,
        "Terraform fails if the name is taken, unless that is imported",
        cx,
    );
}

#[cfg(test)]
mod tests;
