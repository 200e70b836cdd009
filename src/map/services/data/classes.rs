//! What the names of database and cache classes say about them.

use super::CacheSize;
use super::model_sql::SqlSize;
use crate::route::Cloud;

/// `mysql.n4.large.2c`, `pg.n2.4c.1m` or `polar.mysql.x4.large`. The number in the family is GiB per vCPU,
/// and an `x` stands for dedicated cores.
pub fn alibaba_sql_size(class: &str) -> Option<SqlSize> {
    if let Some(size) = Cloud::Alibaba.values("sql_sizes")?.get(class) {
        return SqlSize::parse(size.as_str()?);
    }
    let parts: Vec<_> = class.strip_prefix("polar.").unwrap_or(class).split('.').collect();
    let ["mysql" | "mysqlro" | "pg" | "pgro", family, size, ..] = parts[..] else { return None };
    let ratio = number(family.strip_prefix(['n', 'x', 'g'])?.trim_end_matches(['e', 'm']))?;
    let cpus = match size.strip_suffix('c') {
        Some(cpus) => number(cpus)?,
        None => cpus(size, ["small", "medium", "large", "xlarge"])?,
    };
    Some(SqlSize { cpus, gibibytes: cpus * ratio, is_dedicated: family.starts_with('x') })
}

/// Whether the class is one of the edition that has no standby.
pub fn is_alibaba_single_node(class: &str) -> bool {
    class.ends_with(".1") || class.ends_with(".1m")
}

/// `rds.mysql.n1.large.2.ha`. The number after the size is GiB per vCPU.
pub fn huawei_sql_size(flavor: &str) -> Option<SqlSize> {
    let parts: Vec<_> = flavor.strip_suffix(".ha").unwrap_or(flavor).split('.').collect();
    let ["rds", "mysql" | "pg", family, size, ratio] = parts[..] else { return None };
    let cpus = cpus(size, ["medium", "large", "xlarge"])?;
    Some(SqlSize { cpus, gibibytes: cpus * number(ratio)?, is_dedicated: family.starts_with('x') })
}

/// `doubling` names the sizes from 1 vCPU up to `xlarge`, of which the larger ones are multiples.
fn cpus<const N: usize>(size: &str, doubling: [&str; N]) -> Option<i64> {
    match doubling.iter().position(|name| *name == size) {
        Some(steps) => Some(1 << steps),
        None => Some(number(size.strip_suffix("xlarge")?)? << (N - 1)),
    }
}

fn number(text: &str) -> Option<i64> {
    text.parse::<u8>().ok().filter(|number| *number > 0).map(i64::from)
}

/// Classes with several shards, or with their data on disk, have no meaning here.
pub fn alibaba_cache_size(class: &str) -> Option<CacheSize> {
    let listed = Cloud::Alibaba.values("cache_sizes")?.get(class).and_then(|size| size.to_text());
    cache_size(listed.as_deref().or_else(|| class.strip_prefix("tair.rdb.")?.strip_suffix('g'))?)
}

pub fn cache_size(gibibytes: &str) -> Option<CacheSize> {
    let gibibytes = gibibytes.parse::<f64>().ok().filter(|size| (0.125..=1024.0).contains(size))?;
    Some(CacheSize { mebibytes: (gibibytes * 1024.0).ceil() as u32 })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn database_classes_give_their_size() {
        for (class, size) in [
            ("rds.mysql.s3.large", Some("4x8")),
            ("mysql.n2.medium.1", Some("2x4")),
            ("mysql.x8.2xlarge.2", Some("16x128")),
            ("mysqlro.n4.large.1c", Some("4x16")),
            ("pg.n4m.2c.2m", Some("2x8")),
            ("polar.mysql.g2.large", Some("4x8")),
            ("mysql.n2.serverless.1c", None),
            ("mssql.s2.medium.s2", None),
        ] {
            assert_eq!(alibaba_sql_size(class).map(SqlSize::key).as_deref(), size, "{class}");
        }
        for (flavor, size) in [
            ("rds.pg.n1.large.2", Some("2x4")),
            ("rds.mysql.x1.4xlarge.8.ha", Some("16x128")),
            ("rds.mysql.s1.large", None),
        ] {
            assert_eq!(huawei_sql_size(flavor).map(SqlSize::key).as_deref(), size, "{flavor}");
        }
    }

    #[test]
    fn cache_classes_give_their_size() {
        for (class, mebibytes) in [
            ("redis.master.stand.default", Some(4096)),
            ("redis.shard.micro.ce", Some(256)),
            ("tair.rdb.2g", Some(2048)),
            ("redis.logic.sharding.2g.8db.0rodb.8proxy.default", None),
        ] {
            assert_eq!(alibaba_cache_size(class).map(|size| size.mebibytes), mebibytes, "{class}");
        }
    }
}
