//! The limits of Baidu AI Cloud, whichever way it is deployed to.

use super::limits::NameLimit;

pub const NAME: NameLimit = NameLimit { punctuation: "_-./", length: 65 };
pub const LEAST_SYSTEM_GIGABYTES: i64 = 40;
pub const MOST_MEGABITS: i64 = 200;
