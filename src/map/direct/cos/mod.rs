//! The functions of the COS rules, for both formats.

mod disks;
mod network;
mod server;
#[cfg(test)]
mod tests;
mod zones;

use super::Functions;

pub const SERVICES: &[Functions] = &[disks::FUNCTIONS, network::FUNCTIONS, server::FUNCTIONS];
