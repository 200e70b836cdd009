//! Reads volumes from the huaweicloud and baiducloud providers.

use super::{Mount, Volume};
use crate::map::clouds::disks::Disk;
use crate::map::clouds::providers::{ID, baidu_billing, huawei_billing, labels};
use crate::map::clouds::{disks, zones};
use crate::map::engine::props::Props;
use crate::map::model::{Lifter, Link, Readers};
use crate::map::services::server::huawei_disk;

pub const HUAWEI: Readers = &[
    ("huaweicloud_evs_volume", huawei),
    ("huaweicloud_compute_volume_attach", |lifter, props| mount(lifter, props, "volume_id")),
];
pub const BAIDU: Readers = &[
    ("baiducloud_cds", baidu),
    ("baiducloud_cds_attachment", |lifter, props| mount(lifter, props, "cds_id")),
];

fn huawei(lifter: &mut Lifter, props: &mut Props) {
    let volume = Volume {
        labels: labels(lifter, props),
        disk: huawei_disk(lifter, props, ["volume_type", "kms_id"]),
        zone: zones::read(lifter, props.take("availability_zone")),
        server: lifter.link(props, "server_id"),
        subnet: None,
        billing: huawei_billing(lifter, props),
    };
    lifter.add(volume, ID);
}

fn baidu(lifter: &mut Lifter, props: &mut Props) {
    props.all_inert(
        &["manual_snapshot", "auto_snapshot"],
        "it only matters when the provider deletes the disk",
    );
    let disk =
        disks::read(lifter, Some(props.take_or("storage_type", "hp1")), props.number("disk_size_in_gb"));
    let volume = Volume {
        labels: labels(lifter, props),
        disk: Disk { snapshot: lifter.link(props, "snapshot_id"), ..disk },
        zone: zones::read(lifter, props.take("zone_name")),
        server: lifter.link(props, "instance_id"),
        subnet: None,
        billing: baidu_billing(lifter, props),
    };
    lifter.add(volume, ID);
}

fn mount(lifter: &mut Lifter, props: &mut Props, volume: &str) {
    props.approximate("device", "the target's cloud names the device");
    lifter.no_effect_if(props, "delete_on_termination", &["false"]);
    let [volume, server] = [volume, "instance_id"].map(|name| Link(lifter.required_text(props, name)));
    lifter.add(Mount { volume, server }, ID);
}
