//! Huawei Cloud.

use super::limits::stepped_gigabytes;
use super::model_sql::MYSQL;
use crate::ir::Expr;
use crate::map::clouds::passwords::PasswordLimit;
use crate::map::model::LowerContext;
use crate::map::model::lower::forms::word;

pub const SQL_PASSWORD: PasswordLimit =
    PasswordLimit { length: 8..=32, symbols: "~!@#%^*-_=+?", needs_each_kind: false };

pub fn sql_gigabytes(size: Option<Expr>, out: &mut LowerContext) -> Option<Expr> {
    stepped_gigabytes(size, 40..=4000, 10, out)
}

/// Semi-synchronous for MySQL, as on Alibaba Cloud. PostgreSQL has no such mode.
pub fn replication_mode(engine: &Expr) -> Expr {
    word(&engine.clone().equals(MYSQL), "semisync", "async")
}
