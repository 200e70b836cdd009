//! The functions of the AOS rules, with a file for each service.

mod apig;
mod cce;
mod dcs;
mod dds;
mod ecs;
mod groups;
mod iam;
mod kubernetes;
mod names;
mod protection;
mod rds;
mod retired;
mod stack;
mod storage;
#[cfg(test)]
mod tests;
mod ulb;
mod undocumented;
mod vpc;

use super::Functions;

pub const SERVICES: &[Functions] = &[
    apig::FUNCTIONS,
    cce::FUNCTIONS,
    dcs::FUNCTIONS,
    dds::FUNCTIONS,
    ecs::FUNCTIONS,
    iam::FUNCTIONS,
    kubernetes::FUNCTIONS,
    names::FUNCTIONS,
    undocumented::FUNCTIONS,
    protection::FUNCTIONS,
    rds::FUNCTIONS,
    stack::FUNCTIONS,
    storage::FUNCTIONS,
    ulb::FUNCTIONS,
    vpc::FUNCTIONS,
];
