//! The limits of Baidu AI Cloud, which hold for its dialect and its provider alike.

use super::names::NameLimit;
use super::passwords::PasswordLimit;

pub const NAME: NameLimit = NameLimit { punctuation: "_-./", length: 65 };
pub const SERVER_PASSWORD: PasswordLimit =
    PasswordLimit { length: 8..=16, symbols: "!@#$%^*()", needs_each_kind: true };
pub const LEAST_SYSTEM_GIGABYTES: i64 = 40;
pub const MOST_MEGABITS: i64 = 200;

/// The writer for COS, whose V3 has few types.
pub struct Cos;
