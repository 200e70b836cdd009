//! DNS zones and records.

use super::lower::LowerDns;
use super::{DnsZone, PrivateZone, Record, lower as dns};
use crate::ir::Expr;
use crate::map::clouds::baiducloud::{Baiducloud, region, report_left_out};
use crate::map::model::lower::forms::word;
use crate::map::model::{Attribute, Attributes, Each, Labels, LowerContext};
use crate::report::Code;

impl LowerDns for Baiducloud {
    fn has_record_sets(&self) -> bool {
        false
    }

    fn zone(&self, DnsZone { labels, private }: DnsZone, out: &mut LowerContext) -> Attributes {
        let Labels { name, description, tags } = labels;
        out.lose(description, "a description");
        // A public zone has the argument, but the provider never sends it, and then replaces the zone.
        out.lose(tags, "tags");
        let Some(PrivateZone { networks, is_recursive }) = private else {
            let mut zone = out.begin("baiducloud_dns_zone");
            zone.set("name", name);
            return out.emit_with(zone, &[(Attribute::Id, "zone_id"), (Attribute::Name, "name")]);
        };
        out.lose(Some(is_recursive).filter(|is_on| is_on.as_bool() != Some(false)), "recursive resolution");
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
        vec![(Attribute::Id, zone.attribute("id")), (Attribute::Name, zone.attribute("zone_name"))]
    }

    fn record(&self, record: Record, out: &mut LowerContext) -> Attributes {
        let Some(is_written) = creatable(&record, out) else { return Vec::new() };
        let out = &mut out.part("", is_written);
        let priority = dns::priority(&record, out).filter(|_| record.is_private);
        let Record { zone, is_private, host, kind, value, seconds_to_live, is_enabled, priority: _, set: _ } =
            record;
        let mut resource =
            out.begin(if is_private { "baiducloud_localdns_record" } else { "baiducloud_dns_record" });
        if is_private {
            resource.set("zone_id", out.required_id(Some(zone), "private zone"));
            resource.set("status", word(&is_enabled, "enable", "pause"));
        } else {
            resource.set("zone_name", out.read(&zone, Attribute::Name, &|domain, _| domain.0));
            out.lose(
                Some(is_enabled).filter(|is_on| is_on.as_bool() != Some(true)),
                "the status of a record",
            );
        }
        resource.set("rr", host);
        resource.set("type", kind);
        resource.set("value", value);
        resource.set("ttl", seconds_to_live);
        resource.set("priority", priority);
        out.emit_with(resource, &[(Attribute::Id, "record_id")])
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
