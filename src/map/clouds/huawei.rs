//! The limits of Huawei Cloud, whichever way it is deployed to.

use super::names::NameLimit;
use crate::ir::{Expr, Op};
use crate::map::model::LowerContext;
use crate::map::model::lower::forms::word;
use crate::map::services::balancer::Request;
use crate::map::services::data::limits::{PasswordLimit, stepped_gigabytes};
use crate::map::services::data::model_sql::MYSQL;

pub const NAME: NameLimit = NameLimit { punctuation: "_-.", length: 64 };
pub const VPC_NAME: NameLimit = NameLimit { punctuation: "_-", length: 64 };
pub const METERING: [&str; 2] = ["traffic", "bandwidth"];
pub const LINE: &str = "5_bgp";
/// What the public images take up.
pub const LEAST_SYSTEM_GIGABYTES: i64 = 40;
pub const LEAST_DATA_GIGABYTES: i64 = 10;
pub const MOST_MEGABITS: i64 = 300;

pub fn gateway(cidr: Option<&Expr>) -> Option<Expr> {
    Some(cidr?.clone().with_value(Op::Host, 1))
}

pub const SERVICE_NAME: NameLimit = NameLimit { punctuation: "_-", length: 64 };
pub const SERVER_PASSWORD: PasswordLimit =
    PasswordLimit { length: 8..=26, symbols: "!@$%^-_=+[{}]:,./?", needs_each_kind: false };
pub const SQL_PASSWORD: PasswordLimit =
    PasswordLimit { length: 8..=32, symbols: "~!@#%^*-_=+?", needs_each_kind: false };

pub fn sql_gigabytes(size: Option<Expr>, out: &mut LowerContext<'_, '_>) -> Option<Expr> {
    stepped_gigabytes(size, 40..=4000, 10, out)
}

/// Semi-synchronous for MySQL, as on Alibaba Cloud. PostgreSQL has no such mode.
pub fn replication_mode(engine: &Expr) -> Expr {
    word(&engine.clone().equals(MYSQL), "semisync", "async")
}

pub const ALGORITHMS: [&str; 3] = ["ROUND_ROBIN", "LEAST_CONNECTIONS", "SOURCE_IP"];

pub fn statuses(Request { statuses, span, .. }: &Request) -> Expr {
    let (first, last) = (statuses.start(), statuses.end());
    Expr::literal(if first == last { first.to_string() } else { format!("{first}-{last}") }, *span)
}
