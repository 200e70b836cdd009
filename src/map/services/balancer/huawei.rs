//! Huawei Cloud.

use super::Request;
use crate::ir::Expr;

pub const ALGORITHMS: [&str; 3] = ["ROUND_ROBIN", "LEAST_CONNECTIONS", "SOURCE_IP"];

pub fn statuses(Request { statuses, span, .. }: &Request) -> Expr {
    let (first, last) = (statuses.start(), statuses.end());
    Expr::literal(if first == last { first.to_string() } else { format!("{first}-{last}") }, *span)
}
