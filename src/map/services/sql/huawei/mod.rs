//! RDS on Huawei Cloud, and the limits that both of its writers keep to.

mod aos;
mod provider;
pub mod read;

pub use read::AOS;

use super::SqlNode;
use super::write::storage_input;
use crate::ir::Expr;
use crate::map::clouds::passwords::PasswordLimit;
use crate::map::model::LowerContext;
use crate::map::services::managed::stepped_gigabytes;

const PASSWORD: PasswordLimit =
    PasswordLimit { length: 8..=32, symbols: "~!@#%^*-_=+?", needs_each_kind: false };

fn take_gigabytes(node: &mut SqlNode, out: &mut LowerContext) -> Expr {
    stepped_gigabytes(node.gigabytes.take(), 40..=4000, 10, out).unwrap_or_else(|| storage_input(out))
}

/// Huawei sells its fastest storage with dedicated cores alone.
fn needs_dedicated_cores(storage: &Expr) -> Expr {
    storage.clone().equals("ESSD")
}
