//! The limits of Huawei Cloud, which hold for its dialect and its provider alike.

use super::names::NameLimit;
use super::passwords::PasswordLimit;

pub const NAME: NameLimit = NameLimit { punctuation: "_-.", length: 64 };
pub const VPC_NAME: NameLimit = NameLimit { punctuation: "_-", length: 64 };
pub const METERING: [&str; 2] = ["traffic", "bandwidth"];
pub const LINE: &str = "5_bgp";
/// The size of the public images.
pub const LEAST_SYSTEM_GIGABYTES: i64 = 40;
pub const LEAST_DATA_GIGABYTES: i64 = 10;
pub const MOST_MEGABITS: i64 = 300;

pub const SERVICE_NAME: NameLimit = NameLimit { punctuation: "_-", length: 64 };
pub const SERVER_PASSWORD: PasswordLimit =
    PasswordLimit { length: 8..=26, symbols: "!@$%^-_=+[{}]:,./?", needs_each_kind: false };
