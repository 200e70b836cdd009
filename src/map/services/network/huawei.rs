//! Huawei Cloud.

use crate::ir::{Expr, Op};

pub fn gateway(cidr: Option<&Expr>) -> Option<Expr> {
    Some(cidr?.clone().with_value(Op::Host, 1))
}
