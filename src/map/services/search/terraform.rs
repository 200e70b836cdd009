//! Reads Elasticsearch from the huaweicloud provider.

use super::{Cluster, Nodes};
use crate::map::clouds::encryption::Encryption;
use crate::map::clouds::providers::{fixed_word, huawei_billing, labels};
use crate::map::clouds::sizes;
use crate::map::engine::props::Props;
use crate::map::model::Attribute::Id;
use crate::map::model::Cardinality::First;
use crate::map::model::{Attribute, Lifter, Readers};
use crate::map::services::access_list::AccessList;
use crate::map::services::managed::{Placement, Version};
use crate::report::Code;

pub const HUAWEI: Readers = &[("huaweicloud_css_cluster", cluster)];

fn cluster(lifter: &mut Lifter, props: &mut Props) {
    if fixed_word(lifter, props, "engine_type").is_some_and(|engine| engine != "elasticsearch")
        || props.lacks("ess_node_config")
    {
        return lifter.drop_resource(
            props,
            Code::UnmappedType,
            "only Elasticsearch with an `ess_node_config` is carried over",
        );
    }
    props.approximate("security_mode", "the result always asks for a password");
    let [mut data, mut masters, mut keys] = ["ess_node_config", "master_node_config", "disk_encryption"]
        .map(|name| props.block(name, &lifter.cx.env));
    keys.inert("system_encrypted", "the key tells it");
    let cluster = Cluster {
        labels: labels(lifter, props),
        version: lifter.choice(props.text("engine_version"), &Version::parse),
        data: nodes(lifter, &mut data),
        masters: (!masters.lacks("flavor")).then(|| nodes(lifter, &mut masters)),
        placement: Placement::read(lifter, props, ["availability_zone", "vpc_id", "subnet_id"]),
        password: lifter.text(props, "password"),
        access: AccessList { lists: Vec::new(), firewall: lifter.link(props, "security_group_id") },
        encryption: Encryption::by_key(lifter, &mut keys, "system_cmk_id"),
        billing: huawei_billing(lifter, props),
    };
    lifter.add(cluster, &[("id", Id, First), ("endpoint", Attribute::Endpoint, First)]);
}

fn nodes(lifter: &mut Lifter, props: &mut Props) -> Nodes {
    let (mut volume, span) = (props.block("volume", &lifter.cx.env), props.span);
    // As in `ess.spec-4u8g`.
    let parse = |flavor: &str| {
        let (cpus, gibibytes) = flavor.strip_prefix("ess.spec-")?.strip_suffix('g')?.split_once('u')?;
        Some(sizes::Machine::plain(cpus.parse().ok()?, gibibytes.parse().ok()?, span))
    };
    Nodes {
        machine: lifter.choice(props.take("flavor"), &parse).or_meaning(&sizes::asked_for),
        number: props.take_or("instance_number", 1),
        gigabytes: volume.take_or("size", 40),
        has_ssd: lifter.is_among(
            volume.take_or("volume_type", "HIGH"),
            &["ULTRAHIGH", "ESSD"],
            &["HIGH", "COMMON"],
        ),
    }
}
