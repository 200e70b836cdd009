//! Snapshots on Huawei Cloud. A schedule is a backup policy, whose backups go to a vault. AOS has none of these.

use std::mem::take;

use heck::ToSnakeCase;

use super::write::Writer;
use super::{Image, Schedule};
use crate::ir::{Expr, Hole, Op, Type};
use crate::map::clouds::huawei::NAME;
use crate::map::clouds::huaweicloud::{Huaweicloud, labelled};
use crate::map::clouds::names::{self, NameLimit};
use crate::map::model::Attribute::Id;
use crate::map::model::{Attributes, Labels, LowerContext};
use crate::report::{Code, Diagnostic};

const BACKUP_NAME: NameLimit = NameLimit { punctuation: "_-", length: 64 };
const WEEKDAYS: [&str; 7] = ["MO", "TU", "WE", "TH", "FR", "SA", "SU"];
const HOURS_AHEAD_OF_UTC: i64 = 8;
const LEAST_DAYS: i64 = 2;

impl Writer for Huaweicloud {
    fn snapshot(&self, labels: &mut Labels, volume: Expr, out: &mut LowerContext) -> Attributes {
        let mut snapshot = out.begin("huaweicloud_evs_snapshot");
        snapshot.set("name", names::required(labels.name.take(), &NAME, out));
        snapshot.set("description", labels.description.take());
        snapshot.set("volume_id", volume);
        // Otherwise a disk that is attached is refused.
        snapshot.set_value("force", true);
        out.emit_with(snapshot, &[(Id, "id")])
    }

    fn image(&self, image: &mut Image, out: &mut LowerContext) -> Option<Attributes> {
        let server = image.server.take()?;
        let mut resource = labelled("huaweicloud_ims_ecs_system_image", image.labels.take(), &NAME, out);
        resource.set("instance_id", out.required_id(Some(server), "server"));
        out.report(
            Code::ApproximateValue,
            out.span(),
            "the image holds the server's system disk, and no data disk",
        );
        Some(out.emit_with(resource, &[(Id, "id")]))
    }

    fn schedule(&self, schedule: &mut Schedule, out: &mut LowerContext) -> Option<Attributes> {
        let name = names::required(schedule.labels.name.take(), &BACKUP_NAME, out);
        let mut policy = out.begin("huaweicloud_cbr_policy");
        policy.set("name", name.clone());
        policy.set_value("type", "backup");
        policy.set("backup_cycle", cycle(schedule, out));
        let days =
            Expr::list([schedule.days.clone(), schedule.days.constant(LEAST_DAYS)], schedule.days.span);
        policy.set(
            "time_period",
            days.apply(Op::Max).only_if(schedule.days.take().differs_from(Schedule::FOR_EVER)),
        );
        let id = out.emit(policy).attribute("id");
        if let Some(volumes) = out.ids(take(&mut schedule.volumes), "disk", |id| id) {
            vault(name, id.clone(), volumes, &mut out.part("vault", out.literal(true)));
        }
        Some(vec![(Id, id)])
    }
}

/// The schedule in UTC, where an early hour falls on the day before.
fn cycle(schedule: &Schedule, out: &mut LowerContext) -> Expr {
    let (span, hours) = (schedule.hours.span, &schedule.hours);
    let is_early = |hour: Expr| hour.with_value(Op::Less, HOURS_AHEAD_OF_UTC);
    let has_early = hours.clone().filter_items(is_early).is_empty().not();
    let has_late = hours.clone().filter_items(|hour| is_early(hour).not()).is_empty().not();
    let is_daily = schedule.weekdays.clone().apply(Op::Length).equals(7);
    if out.cx.env.constant(&has_early.clone().and(has_late.clone()).and(is_daily.not())) != Some(false.into())
    {
        let message =
            "Huawei's schedule is in UTC; hours on both sides of its midnight give backups on both days";
        out.report(Code::ApproximateValue, span, message);
    }
    let has = |day: i64| schedule.weekdays.clone().with_value(Op::Contains, day);
    let days = (1..).zip(WEEKDAYS).map(|(day, name)| {
        out.literal(name).only_if(has(day).and(has_late.clone()).or(has(day % 7 + 1).and(has_early.clone())))
    });
    let times = hours.clone().map_items(|hour| {
        let hour = hour.with_value(Op::Add, 24 - HOURS_AHEAD_OF_UTC).with_value(Op::Modulo, 24);
        hour.with_value(Op::Pad, 2).with_value(Op::Concat, ":00")
    });
    Expr::record(
        [("days", Expr::list(days, span).with_value(Op::Join, ",")), ("execution_times", times)],
        span,
    )
}

fn vault(name: Expr, policy: Expr, volumes: Expr, out: &mut LowerContext) {
    let (owner, span) = (&out.origin.name, out.span());
    let reason =
        Diagnostic::new(Code::NewInput, span, "backups go to a vault, which is paid for by its capacity");
    let description =
        format!("The capacity of the backup vault of `{owner}` in GB: at least the size of its disks.");
    let mut vault = out.begin("huaweicloud_cbr_vault");
    vault.set("name", name);
    vault.set_value("type", "disk");
    vault.set_value("protection_type", "backup");
    vault.set(
        "size",
        Hole::new(reason, format!("{owner} vault size").to_snake_case(), description).of_type(Type::INTEGER),
    );
    // A full vault would take no more backups.
    vault.set_value("auto_expand", true);
    vault.set("policy", Expr::record([("id", policy)], span));
    vault.set("resources", Expr::record([("includes", volumes)], span));
    out.emit(vault);
}
