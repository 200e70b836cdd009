//! Writes public and private DNS for Alibaba Cloud.

use super::write::{Writer, priority};
use super::{DnsZone, PrivateZone, Record};
use crate::ir::{Context, Expr, Kind};
use crate::map::clouds::alibaba::Alibaba;
use crate::map::clouds::draft::{Draft, is_ros};
use crate::map::model::Attribute::{Id, Name};
use crate::map::model::lower::values::word;
use crate::map::model::{Attributes, LowerContext, find};

/// The least that the free edition of public DNS takes.
const LEAST_PUBLIC_SECONDS: i64 = 600;

impl Writer for Alibaba {
    fn has_record_sets(&self) -> bool {
        false
    }

    fn zone(&self, zone: &mut DnsZone, out: &mut LowerContext) -> Attributes {
        let Some(PrivateZone { networks, is_recursive }) = zone.private.take() else {
            let mut domain = Draft::begin("ALIYUN::DNS::Domain", out);
            domain.set("DomainName", zone.labels.name.take());
            domain.set("remark", zone.labels.description.take_if(|_| !is_ros(out)));
            domain.set("Tags", zone.labels.tags.take());
            return domain.emit_with(&[(Id, "DomainId"), (Name, "DomainName")], out);
        };
        let mut private = Draft::begin("ALIYUN::PVTZ::Zone", out);
        private.set("ZoneName", zone.labels.name.take());
        private.set("Remark", zone.labels.description.take());
        private.set("Tags", zone.labels.tags.take());
        private.set("ProxyPattern", word(&is_recursive, "RECORD", "ZONE"));
        let attributes = private.emit_with(&[(Id, "ZoneId"), (Name, "ZoneName")], out);
        let region = is_ros(out).then(|| ("RegionId", Kind::Context(Context::Region).at(out.span())));
        let record =
            |id: Expr| Expr::record([("VpcId", id.clone())].into_iter().chain(region.clone()), id.span);
        if let Some(networks) = out.ids(networks, "VPC", record) {
            let out = &mut out.part("networks", out.literal(true));
            let mut binder = Draft::begin("ALIYUN::PVTZ::ZoneVpcBinder", out);
            binder.set("ZoneId", find(&attributes, Id));
            binder.set("Vpcs", networks);
            binder.emit(out);
        }
        attributes
    }

    fn record(&self, record: &mut Record, out: &mut LowerContext) -> Attributes {
        let (type_name, [host, seconds]) = match record.is_private {
            true => ("ALIYUN::PVTZ::ZoneRecord", ["Rr", "Ttl"]),
            false => ("ALIYUN::DNS::DomainRecord", ["RR", "TTL"]),
        };
        // ROS cannot create a public record that is paused.
        let has_status = record.is_private || !is_ros(out);
        let is_enabled = record.is_enabled.take();
        let out = &mut out.part("", if has_status { out.literal(true) } else { is_enabled.clone() });
        let mut draft = Draft::begin(type_name, out);
        if record.is_private {
            draft.set("ZoneId", out.required_id(Some(record.zone.take()), "private zone"));
            draft.set(seconds, record.seconds_to_live.take());
        } else {
            draft.set("DomainName", out.read(&record.zone, Name, &|domain, _| domain.0));
            draft.set(
                seconds,
                out.clamp(record.seconds_to_live.take(), LEAST_PUBLIC_SECONDS..=86400, "seconds"),
            );
        }
        draft.set("Priority", priority(record, out));
        draft.set(host, record.host.take());
        draft.set("Type", record.kind.take());
        draft.set("Value", record.value.take());
        draft.set_either(["Status", "status"], has_status.then(|| word(&is_enabled, "ENABLE", "DISABLE")));
        draft.emit_with(&[(Id, "RecordId")], out)
    }
}
