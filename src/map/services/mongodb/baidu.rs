//! MongoDB on Baidu AI Cloud.

use super::ReplicaSet;
use super::write::{Writer, take_version, uri};
use crate::ir::Op;
use crate::map::clouds::baidu::NAME;
use crate::map::clouds::baiducloud::Baiducloud;
use crate::map::clouds::billing::term;
use crate::map::clouds::names;
use crate::map::clouds::passwords::{PasswordLimit, limited_password};
use crate::map::clouds::sizes::Machine;
use crate::map::model::Attribute::{Endpoint, Id, Status};
use crate::map::model::lower::values::word;
use crate::map::model::{Attributes, LowerContext, Spelling, Wanted};
use crate::map::services::managed::baidu::set_placement;

const PASSWORD: PasswordLimit = PasswordLimit { length: 8..=32, symbols: "!@#$%^*()", needs_each_kind: true };

impl Writer for Baiducloud {
    fn replica_set(&self, set: &mut ReplicaSet, out: &mut LowerContext) -> Attributes {
        let mut instance = out.begin("baiducloud_mongodb_instance");
        instance.set("name", names::required(set.labels.name.take(), &NAME, out));
        instance.set("tags", set.labels.tags.take());
        instance.set("engine_version", take_version(set, out));
        // The size is two arguments, and the class one value.
        let spell = |size: &Machine, _: &LowerContext| {
            Some(Spelling::Name(
                format!("{}x{}", size.cpus.as_integer()?, size.gibibytes.as_integer()?).into(),
            ))
        };
        let size = out.translate(set.machine.take(), &Wanted::required("MongoDB size (vCPU x GiB)"), &spell);
        for (position, argument) in (0..).zip(["cpu_count", "memory_capacity"]) {
            instance
                .set(argument, size.clone().with_value(Op::Split, "x").index(position).apply(Op::ToNumber));
        }
        instance.set("storage", set.gigabytes.take());
        instance.set("voting_member_num", out.clamp(set.nodes.take(), 1..=3, "nodes"));
        set_placement(&mut instance, &mut set.placement, out);
        instance.set("account_password", limited_password(set.password.take(), &PASSWORD, out));
        instance.set("security_ip", set.access.ranges(out));
        set.access.refuse_members(out);
        // The provider would turn backups off.
        instance.set_value("auto_backup_enable", "ON");
        instance.set("preferred_backup_period", set.backups.take_weekday_names());
        instance.set("preferred_backup_time", set.backups.take_alibaba_window());
        let billing = set.billing.take();
        instance.set("payment_timing", word(&billing.is_prepaid, "Prepaid", "Postpaid"));
        instance.set("reservation_length", term(&billing, out));
        let emitted = out.emit(instance);
        let host = emitted
            .attribute("connection_string")
            .with(Op::Concat, [out.literal(":"), emitted.attribute("port").apply(Op::ToString)]);
        vec![
            (Id, emitted.attribute("id")),
            (Status, emitted.attribute("status")),
            (Endpoint, uri("root", host, "")),
        ]
    }
}
