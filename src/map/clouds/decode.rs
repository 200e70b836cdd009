//! What the names of instance types and images say about them.

use regex_lite::Captures;

use super::images::{Distribution, Image};
use super::sizes::Machine;
use crate::ir::Expr;
use crate::route::Cloud;
use crate::source::Span;

macro_rules! captures {
    ($pattern:literal, $text:expr) => {{
        static REGEX: std::sync::LazyLock<Option<regex_lite::Regex>> =
            std::sync::LazyLock::new(|| regex_lite::Regex::new($pattern).ok());
        REGEX.as_ref().and_then(|regex| regex.captures($text))
    }};
}
pub(crate) use captures;

/// Only ordinary families have a meaning: no accelerators, no bare metal, no local disks.
pub fn machine(cloud: Cloud, name: &str, span: Span) -> Option<Machine> {
    let (cpus, gibibytes, is_arm) = match cloud {
        Cloud::Alibaba => alibaba_machine(name)?,
        Cloud::Huawei => {
            let parts = captures!(r"^(k?)[scmt]\d[a-z]*\.(\w+)\.(\d{1,2})$", name)?;
            let cpus = if &parts[2] == "medium" { 1 } else { cpus_of_size(&parts[2])? };
            (cpus, cpus * number(&parts, 3)?, &parts[1] == "k")
        }
        Cloud::Baidu => {
            let parts = captures!(r"^bcc\.(?:g|c|ic|m)([ar]?)\d\.c(\d{1,3})m(\d{1,4})$", name)?;
            (number(&parts, 2)?, number(&parts, 3)?, &parts[1] == "r")
        }
    };
    let mut shared = cloud.values("shared_core_types").into_iter().flat_map(|starts| starts.keys());
    let shares_cores = shared.any(|start| name.starts_with(start.as_str()));
    let [cpus, gibibytes] = [cpus, gibibytes].map(|number| Expr::literal(number, span));
    Some(Machine { cpus, gibibytes, is_arm, shares_cores })
}

fn alibaba_machine(name: &str) -> Option<(i64, i64, bool)> {
    let (family, size) = name.strip_prefix("ecs.")?.split_once('.')?;
    let cpus = cpus_of_size(size)?;
    if let Some(spelled) = captures!(r"^(?:e|[stu]\d)-l?c1m(\d)$", family) {
        return Some((cpus, cpus * number(&spelled, 1)?, false));
    }
    let ratio = |family: &str| Cloud::Alibaba.values("memory_ratios")?.get(family)?.to_integer();
    if let Some(ratio) = ratio(family) {
        return Some((cpus, cpus * ratio, false));
    }
    let parts = captures!(r"^([a-z]+)[5-9](a|ae|e|i|ne|r|y)?$", family)?;
    let is_arm = parts.get(2).is_some_and(|suffix| ["r", "y"].contains(&suffix.as_str()));
    Some((cpus, cpus * ratio(&parts[1])?, is_arm))
}

fn cpus_of_size(size: &str) -> Option<i64> {
    match size {
        "small" => Some(1),
        "large" => Some(2),
        "xlarge" => Some(4),
        _ => Some(4 * i64::from(size.strip_suffix("xlarge")?.parse::<u8>().ok()?)),
    }
}

fn number(parts: &Captures<'_>, group: usize) -> Option<i64> {
    parts.get(group)?.as_str().parse().ok()
}

/// An id of a public Alibaba image, or the start of one. The ids of the other clouds say nothing.
pub fn alibaba_image(id: &str) -> Option<Image> {
    let id = id.to_ascii_lowercase();
    let parts = captures!(
        r"^(centos|ubuntu)_?(\d{1,2})(?:[_.]([01]?\d))?(?:_x?64(?:_\d+g(?:_alibase(?:_\d+(?:\.vhd)?)?)?)?)?_?$",
        &id
    )?;
    let minor = number(&parts, 3);
    let (distribution, minor) = match &parts[1] {
        "centos" => (Distribution::CentOs, minor.map(|minor| minor.to_string())),
        // The clouds offer only the releases of April.
        _ => (Distribution::Ubuntu, Some(format!("{:02}", minor.unwrap_or(4)))),
    };
    Some(Image { distribution, major: parts[2].to_owned(), minor })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn instance_types_give_their_size() {
        for (cloud, name, meaning) in [
            (Cloud::Alibaba, "ecs.c6.2xlarge", Some((8, 16, false))),
            (Cloud::Alibaba, "ecs.g8y.large", Some((2, 8, true))),
            (Cloud::Alibaba, "ecs.e-c1m4.xlarge", Some((4, 16, false))),
            (Cloud::Alibaba, "ecs.mn4.small", Some((1, 4, false))),
            (Cloud::Alibaba, "ecs.gn6i-c4g1.xlarge", None),
            (Cloud::Alibaba, "ecs.i2.xlarge", None),
            (Cloud::Alibaba, "ecs.c1.large", None),
            (Cloud::Huawei, "s3.medium.4", Some((1, 4, false))),
            (Cloud::Huawei, "kc1.xlarge.2", Some((4, 8, true))),
            (Cloud::Huawei, "p2v.2xlarge.8", None),
            (Cloud::Baidu, "bcc.g5.c2m8", Some((2, 8, false))),
            (Cloud::Baidu, "bcc.gr1.c1m4", Some((1, 4, true))),
            (Cloud::Baidu, "bcc.gn3.c10m80.1v100-32g", None),
        ] {
            let read = machine(cloud, name, Span::ROOT).and_then(|found| {
                Some((found.cpus.as_integer()?, found.gibibytes.as_integer()?, found.is_arm))
            });
            assert_eq!(read, meaning, "{name}");
        }
    }

    #[test]
    fn only_plain_public_images_are_recognised() {
        for (id, meaning) in [
            ("centos_7", Some("CentOS 7 for x86-64")),
            ("centos_7_06_64_20G_alibase_20190711.vhd", Some("CentOS 7.6 for x86-64")),
            ("ubuntu_22_04_x64_20G_alibase_20240710.vhd", Some("Ubuntu 22.04 for x86-64")),
            ("ubuntu_22_04_arm64_20G_alibase_20240710.vhd", None),
            ("centos_6_08_32_40G_alibase_20170710.vhd", None),
            ("aliyun_3_x64_20G_alibase_", None),
        ] {
            assert_eq!(alibaba_image(id).map(|image| image.to_string()).as_deref(), meaning, "{id}");
        }
    }
}
