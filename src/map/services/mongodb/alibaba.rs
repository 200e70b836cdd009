//! MongoDB on Alibaba Cloud.

use super::ReplicaSet;
use super::write::{Writer, take_version};
use crate::ir::Op;
use crate::map::clouds::alibaba::Alibaba;
use crate::map::clouds::alibaba::{PASSWORD, order};
use crate::map::clouds::billing::term;
use crate::map::clouds::captures::{captures, number};
use crate::map::clouds::draft::{Draft, is_ros};
use crate::map::clouds::encryption::Encryption;
use crate::map::clouds::passwords::limited_password;
use crate::map::clouds::sizes::{Machine, cpus_of_size};
use crate::map::engine::props::Props;
use crate::map::model::Attribute::{Endpoint, Id, Name, Status};
use crate::map::model::Cardinality::First;
use crate::map::model::lower::choices::by_user;
use crate::map::model::lower::values::word;
use crate::map::model::{Attributes, Labels, Lifter, LowerContext, Readers, Wanted};
use crate::map::services::access_list::alibaba::read_access_list;
use crate::map::services::managed::alibaba::set_placement;
use crate::map::services::managed::{Backups, Placement, Version};
use crate::route::Cloud;
use crate::source::Span;

pub const ROS: Readers = &[("ALIYUN::MONGODB::Instance", replica_set)];

fn replica_set(lifter: &mut Lifter, props: &mut Props) {
    for (name, usual) in [
        ("NetworkType", "VPC"),
        ("StorageEngine", "WiredTiger"),
        ("VpcPasswordFree", "false"),
        ("TDEStatus", "false"),
    ] {
        lifter.no_effect_if(props, name, &[usual]);
    }
    props.inert("DatabaseNames", "MongoDB creates a database when it is first written to");
    props.approximate("StorageType", "the result has the usual SSD of its new cloud");
    let (charge, span) = (props.take_or("ChargeType", "PostPaid"), props.span);
    let set = ReplicaSet {
        labels: Labels {
            name: lifter.text(props, "DBInstanceDescription"),
            description: None,
            tags: lifter.tags(props, "Tags", ["Key", "Value"]),
        },
        version: lifter
            .choice(Some(props.take_or("EngineVersion", "7.0").apply(Op::ToString)), &Version::parse),
        machine: lifter.choice(props.take("DBInstanceClass"), &|class| parse_class(class, span)),
        gigabytes: props.number("DBInstanceStorage"),
        nodes: props.take_or("ReplicationFactor", 3).apply(Op::ToNumber),
        placement: Placement::read(lifter, props, ["ZoneId", "VpcId", "VSwitchId"]),
        password: lifter.text(props, "AccountPassword"),
        access: read_access_list(lifter, props.take("SecurityIPArray"), props.take("SecurityGroupId")),
        backups: Backups::of_ros(lifter, &mut props.nested("BackupPolicyOptions", &lifter.cx.env)),
        encryption: Encryption::read(lifter, props, ["Encrypted", "EncryptionKey"]),
        billing: order(lifter, props, charge, "PeriodUnit"),
    };
    let exports = &[
        ("Ref", Id, First),
        ("DBInstanceId", Id, First),
        ("ConnectionURI", Endpoint, First),
        ("DBInstanceStatus", Status, First),
        ("ReplicaSetName", Name, First),
    ];
    lifter.add(set, exports);
}

fn parse_class(class: &str, span: Span) -> Option<Machine> {
    if let Some(parts) = captures!(r"^mdb\.shard\.(\d)x\.(\w+)\.[cd]$", class) {
        let cpus = cpus_of_size(&parts[2])?;
        return Some(Machine::plain(cpus, cpus * number(&parts, 1)?, span));
    }
    let (cpus, gibibytes) = Cloud::Alibaba.values("mongodb_sizes")?.get(class)?.as_str()?.split_once('x')?;
    Some(Machine::plain(cpus.parse().ok()?, gibibytes.parse().ok()?, span))
}

impl Writer for Alibaba {
    fn replica_set(&self, set: &mut ReplicaSet, out: &mut LowerContext) -> Attributes {
        let mut draft = Draft::begin("ALIYUN::MONGODB::Instance", out);
        draft.set("DBInstanceDescription", set.labels.name.take());
        draft.set("Tags", set.labels.tags.take());
        draft.set("EngineVersion", take_version(set, out));
        draft.set(
            "DBInstanceClass",
            out.translate(set.machine.take(), &Wanted::required("MongoDB class"), &by_user),
        );
        draft.set("DBInstanceStorage", set.gigabytes.take());
        draft.set("ReplicationFactor", set.nodes.take());
        set_placement(&mut draft, &mut set.placement, out);
        draft.set("AccountPassword", limited_password(set.password.take(), &PASSWORD, out));
        draft.set("SecurityIPArray", set.access.ranges(out));
        set.access.refuse_members(out);
        if let Some(encryption) = set.encryption.take() {
            draft.set_either(["EncryptionKey", "cloud_disk_encryption_key"], encryption.named_key(out));
            draft.set("Encrypted", encryption.when);
        }
        let days = set
            .backups
            .take_weekday_names()
            .map(|days| if is_ros(out) { days.with_value(Op::Join, ",") } else { days });
        draft.set_either(["BackupPolicyOptions.PreferredBackupPeriod", "backup_period"], days);
        draft.set_either(
            ["BackupPolicyOptions.PreferredBackupTime", "backup_time"],
            set.backups.take_alibaba_window(),
        );
        draft.set_either(
            ["BackupPolicyOptions.BackupRetentionPeriod", "backup_retention_period"],
            set.backups.days.take(),
        );
        let billing = set.billing.take();
        draft.set("ChargeType", word(&billing.is_prepaid, "PrePaid", "PostPaid"));
        draft.set_either(["Period", "period"], term(&billing, out));
        draft.emit_with(&[(Id, "DBInstanceId"), (Name, "ReplicaSetName")], out)
    }
}
