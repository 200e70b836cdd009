//! What the readers and writers of Baidu COS share. Readers name properties as V3 does, for both formats.

use super::baidu::{NAME, is_zone_letter, spelt};
use super::baiducloud::LEAST_DATA_GIGABYTES;
use super::billing::Billing;
use super::disks::{self, Disk};
use super::{names, zones};
use crate::ir::{Expr, Hole, Reference, Resource, Type};
use crate::map::engine::props::Props;
use crate::map::model::lower::choices::by_user;
use crate::map::model::lower::values::{pairs, word};
use crate::map::model::{Choice, Labels, Lifter, LowerContext, Zone};
use crate::report::{Code, Diagnostic};

/// The writer for COS V3.
pub struct Cos;

const TAG: [&str; 2] = ["tagKey", "tagValue"];

/// `description` is the type's name for that label, if it has one.
pub fn labels(lifter: &mut Lifter, props: &mut Props, description: Option<&str>) -> Labels {
    let [name, tags, key, value] = ["name", "tags", TAG[0], TAG[1]].map(|name| spelt(name, lifter.cx.source));
    Labels {
        name: lifter.text(props, &name),
        description: description.and_then(|name| lifter.text(props, &spelt(name, lifter.cx.source))),
        tags: lifter.tags(props, &tags, [&key, &value]),
    }
}

/// Reads the record `billing`, of which `props` keeps the members that are not about the term.
pub fn billing(lifter: &mut Lifter, props: &mut Props) -> Billing {
    let [timing, reservation, length, unit] =
        ["paymentTiming", "reservation", "reservationLength", "reservationTimeUnit"]
            .map(|name| spelt(name, lifter.cx.source));
    let is_prepaid = lifter.is_among(props.take_or(&timing, "Postpaid"), &["Prepaid"], &["Postpaid"]);
    if is_prepaid.as_bool() == Some(false) {
        props.inert(&reservation, "nothing is prepaid");
        return Billing::postpaid(is_prepaid.span);
    }
    let mut term = props.nested(&reservation, &lifter.cx.env);
    lifter.no_effect_if(&mut term, &unit, &["month"]);
    Billing { is_prepaid, months: term.number(&length) }
}

pub fn zone(lifter: &mut Lifter, props: &mut Props) -> Choice<Zone> {
    let written = props.take(&spelt("zoneName", lifter.cx.source)).map(|zone| {
        if lifter.cx.changes_cloud()
            || lifter.cx.env.eval_with_defaults(&is_zone_letter(&zone)) != Some(true.into())
        {
            return zone;
        }
        let letter =
            lifter.cx.env.eval_with_defaults(&zone).and_then(|zone| zone.to_text()).unwrap_or_default();
        let reason =
            Diagnostic::new(Code::MissingValue, zone.span, "V3 names a zone with its region, as in cn-bj-a");
        let description = format!("The full name of `{letter}`, such as cn-bj-a.");
        Hole::new(reason, letter.replace("zone", "zone_").to_lowercase(), description).of_type(Type::STRING)
    });
    zones::read(lifter, written)
}

/// Begins a resource with its name and tags.
pub fn labelled(type_name: &str, labels: &mut Labels, out: &mut LowerContext) -> Resource {
    let mut resource = out.begin(type_name);
    resource.set("name", names::fit(labels.name.take(), &NAME, out));
    resource.set("tags", labels.tags.take().map(|tags| tags.map_present(|tags| pairs(tags, TAG))));
    resource
}

/// The `paymentTiming` of an order. No property for the term is known, so one that has a term is not placed.
pub fn payment_timing(billing: &mut Billing, out: &LowerContext) -> (&'static str, Expr) {
    let is_prepaid = if billing.months.is_none() { billing.is_prepaid.take() } else { out.literal(false) };
    ("paymentTiming", word(&is_prepaid, "Prepaid", "Postpaid"))
}

/// On another cloud the zone is required, as one that is left open may differ from that of the subnet.
pub fn zone_name(zone: Choice<Zone>, out: &mut LowerContext) -> Expr {
    if out.cx.changes_cloud() {
        zones::required(zone, &by_user, out)
    } else {
        zones::optional(zone, &by_user, out)
    }
}

/// Emits a data disk, and gives its id.
pub fn emit_disk(mut resource: Resource, disk: &mut Disk, out: &mut LowerContext) -> Expr {
    const LEAST_SSD_GIGABYTES: i64 = 50;
    let class = disks::class(disk.class.take(), out);
    let is_plain = class.is_nothing() || class.as_str() == Some("hp1");
    let least = if is_plain { LEAST_DATA_GIGABYTES } else { LEAST_SSD_GIGABYTES };
    resource.set("storageType", class);
    resource.set("cdsSizeInGB", disks::gigabytes(disk.gigabytes.take(), least, out));
    let message = "Baidu documents no attribute of a disk, so a plain `Ref` stands for its id";
    out.report(Code::Unconfirmed, out.span(), message);
    out.emit(resource).attribute(Reference::IDENTITY)
}

/// Begins the attachment of a disk to a server.
pub fn disk_attachment(disk: Expr, server: Expr, out: &LowerContext) -> Resource {
    let mut attachment = out.begin("BCE::BCC::CdsAttachment");
    attachment.set("bccInstanceId", server);
    attachment.set("volumeId", disk);
    attachment
}

pub fn disk(lifter: &mut Lifter, props: &mut Props) -> Disk {
    let [class, size] = ["storageType", "cdsSizeInGB"].map(|name| spelt(name, lifter.cx.source));
    disks::read(lifter, props.take_or_default(&class), props.number(&size))
}
