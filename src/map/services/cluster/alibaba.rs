//! Alibaba Cloud.

use crate::ir::Expr;
use crate::map::clouds::names::NameLimit;
use crate::map::model::LowerContext;
use crate::map::model::lower::forms::word;

pub const CLUSTER_NAME: NameLimit = NameLimit { punctuation: "_-", length: 63 };

pub const LEAST_NODE_GIGABYTES: i64 = 40;

pub fn cluster_edition(is_redundant: &Expr) -> Expr {
    word(is_redundant, "ack.pro.small", "ack.standard")
}

/// The add-ons of a cluster whose pods have a range of their own. `key` is the member that names one.
pub fn flannel(key: &str, out: &LowerContext) -> Expr {
    Expr::list([Expr::record([(key, out.literal("flannel"))], out.span())], out.span())
}
