//! DNS on Baidu AI Cloud. COS has none.

use super::write::{Writer, priority};
use super::{DnsZone, Record};
use crate::ir::Expr;
use crate::map::clouds::baiducloud::{Baiducloud, region, report_left_out};
use crate::map::model::Attribute::{Id, Name};
use crate::map::model::lower::values::word;
use crate::map::model::{Attributes, Each, LowerContext};
use crate::report::Code;

impl Writer for Baiducloud {
    fn has_record_sets(&self) -> bool {
        false
    }

    fn zone(&self, zone: &mut DnsZone, out: &mut LowerContext) -> Attributes {
        let name = zone.labels.name.take();
        let Some(private) = &mut zone.private else {
            // There is an argument for tags, but the provider never sends it, and then replaces the zone.
            let mut zone = out.begin("baiducloud_dns_zone");
            zone.set("name", name);
            return out.emit_with(zone, &[(Id, "zone_id"), (Name, "name")]);
        };
        let networks = std::mem::take(&mut private.networks);
        let mut zone = out.begin("baiducloud_localdns_privatezone");
        zone.set("zone_name", name);
        let zone = out.emit(zone);
        if let Some(ids) = out.ids(networks.clone(), "VPC", |id| id) {
            let mut out = out.part("networks", Each::any(&networks, out.span()));
            let mut binding = out.begin("baiducloud_localdns_vpc");
            binding.set("zone_id", zone.attribute("id"));
            binding.set("vpc_ids", ids);
            binding.set("region", region(None, &mut out));
            out.emit(binding);
        }
        vec![(Id, zone.attribute("id")), (Name, zone.attribute("zone_name"))]
    }

    fn record(&self, record: &mut Record, out: &mut LowerContext) -> Attributes {
        let Some(is_written) = creatable(record, out) else {
            // The finding about the whole record covers these.
            _ = (record.priority.take(), record.is_enabled.take());
            return Vec::new();
        };
        let out = &mut out.part("", is_written);
        let priority = priority(record, out).filter(|_| record.is_private);
        let mut resource =
            out.begin(if record.is_private { "baiducloud_localdns_record" } else { "baiducloud_dns_record" });
        if record.is_private {
            resource.set("zone_id", out.required_id(Some(record.zone.take()), "private zone"));
            resource.set("status", word(&record.is_enabled.take(), "enable", "pause"));
        } else {
            resource.set("zone_name", out.read(&record.zone, Name, &|domain, _| domain.0));
        }
        resource.set("rr", record.host.take());
        resource.set("type", record.kind.take());
        resource.set("value", record.value.take());
        resource.set("ttl", record.seconds_to_live.take());
        resource.set("priority", priority);
        out.emit_with(resource, &[(Id, "record_id")])
    }
}

/// The condition under which the provider can create `record`. `None` if it never can.
fn creatable(record: &Record, out: &mut LowerContext) -> Option<Expr> {
    const WHY: &str = "the provider crashes on the priority that a public MX record needs";
    let is_refused =
        out.cx.env.simplify(out.literal(!record.is_private).and(record.kind.clone().equals("MX")));
    match is_refused.as_bool() {
        Some(true) => {
            out.cx.report_dropped(out.origin.id, Code::TargetLimit, WHY);
            return None;
        }
        Some(false) => {}
        None => report_left_out(&is_refused, "an MX record", WHY, out),
    }
    Some(is_refused.not())
}
