mod addresses;
mod applications;
mod applied;
mod attributes;
mod balancers;
mod children;
mod compute;
mod control;
mod data;
mod derived;
mod equivalents;
mod gateways;
mod images;
mod joins;
mod lists;
mod lookups;
mod network;
mod once;
mod scaling;
mod scripts;
mod server_types;
mod services;
mod unused_properties;

use crate::testing::{Converted, converted};

/// `sections` is all of a template but its version.
fn ros(sections: &str, parameters: &[(&str, &str)]) -> Converted {
    converted(&format!("ROSTemplateFormatVersion: '2015-09-01'\n{sections}"), parameters)
}
