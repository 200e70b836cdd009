//! The functions of the AOS rules, with a file for each service.

mod acl;
mod apig;
mod autoscaler;
pub mod batch;
mod cce;
mod cdn;
mod dcs;
mod dds;
mod ecs;
mod fgs;
mod groups;
mod iam;
mod kubernetes;
mod mrs;
mod names;
mod protection;
mod rds;
mod retired;
mod stack;
mod storage;
#[cfg(test)]
mod tests;
mod ulb;
mod vpc;

use super::Functions;

pub const SERVICES: &[Functions] = &[
    acl::FUNCTIONS,
    apig::FUNCTIONS,
    autoscaler::FUNCTIONS,
    batch::FUNCTIONS,
    cce::FUNCTIONS,
    cdn::FUNCTIONS,
    dcs::FUNCTIONS,
    dds::FUNCTIONS,
    ecs::FUNCTIONS,
    fgs::FUNCTIONS,
    iam::FUNCTIONS,
    kubernetes::FUNCTIONS,
    mrs::FUNCTIONS,
    names::FUNCTIONS,
    protection::FUNCTIONS,
    rds::FUNCTIONS,
    stack::FUNCTIONS,
    storage::FUNCTIONS,
    ulb::FUNCTIONS,
    vpc::FUNCTIONS,
];
