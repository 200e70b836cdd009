//! The functions of the COS rules, for both formats.

mod disks;
mod network;
mod server;
#[cfg(test)]
mod tests;
mod zones;

use super::Functions;
use crate::map::engine::Mapper;
use crate::route::Vocabulary;

pub const SERVICES: &[Functions] = &[disks::FUNCTIONS, network::FUNCTIONS, server::FUNCTIONS];

/// A property's name in the source's format. That of 2019 capitalises the names of V3.
fn spelt(name: &str, cx: &Mapper<'_>) -> String {
    match cx.source {
        Vocabulary::Cos2019 => name[..1].to_uppercase() + &name[1..],
        _ => name.to_owned(),
    }
}
