//! DNS zones and records.

use super::{Baiducloud, region, report_left_out};
use crate::ir::Expr;
use crate::map::lower::dns::{self, LowerDns};
use crate::map::lower::forms::word;
use crate::map::lower::{Facts, Site};
use crate::map::model::{DnsZone, Each, Fact, Labels, PrivateZone, Record};
use crate::report::Code;

impl LowerDns for Baiducloud {
    fn has_record_sets(&self) -> bool {
        false
    }

    fn zone(&self, DnsZone { labels, private }: DnsZone, site: &mut Site<'_, '_>) -> Facts {
        let Labels { name, description, tags } = labels;
        site.lose(description, "a description");
        // A public zone has the argument, but the provider never sends it, and then replaces the zone.
        site.lose(tags, "tags");
        let Some(PrivateZone { networks, is_recursive }) = private else {
            let mut zone = site.begin("baiducloud_dns_zone");
            zone.set("name", name);
            return site.emit_with(zone, &[(Fact::Id, "zone_id"), (Fact::Name, "name")]);
        };
        site.lose(Some(is_recursive).filter(|is_on| is_on.as_bool() != Some(false)), "recursive resolution");
        let mut zone = site.begin("baiducloud_localdns_privatezone");
        zone.set("zone_name", name);
        let zone = site.emit(zone);
        if let Some(ids) = site.ids(networks.clone(), "VPC", |id| id) {
            let mut site = site.part("networks", Each::any(&networks, site.span()));
            let mut binding = site.begin("baiducloud_localdns_vpc");
            binding.set("zone_id", zone.attribute("id"));
            binding.set("vpc_ids", ids);
            binding.set("region", region(None, &mut site));
            site.emit(binding);
        }
        vec![(Fact::Id, zone.attribute("id")), (Fact::Name, zone.attribute("zone_name"))]
    }

    fn record(&self, record: Record, site: &mut Site<'_, '_>) -> Facts {
        let Some(is_written) = creatable(&record, site) else { return Vec::new() };
        let site = &mut site.part("", is_written);
        let priority = dns::priority(&record, site).filter(|_| record.is_private);
        let Record { zone, is_private, host, kind, value, seconds_to_live, is_enabled, priority: _, set: _ } =
            record;
        let mut resource =
            site.begin(if is_private { "baiducloud_localdns_record" } else { "baiducloud_dns_record" });
        if is_private {
            resource.set("zone_id", site.required_id(Some(zone), "private zone"));
            resource.set("status", word(&is_enabled, "enable", "pause"));
        } else {
            resource.set("zone_name", site.read(&zone, Fact::Name, &|domain, _| domain.0));
            site.lose(
                Some(is_enabled).filter(|is_on| is_on.as_bool() != Some(true)),
                "the status of a record",
            );
        }
        resource.set("rr", host);
        resource.set("type", kind);
        resource.set("value", value);
        resource.set("ttl", seconds_to_live);
        resource.set("priority", priority);
        site.emit_with(resource, &[(Fact::Id, "record_id")])
    }
}

/// The condition under which the provider can create `record`. `None` if it never can.
fn creatable(record: &Record, site: &mut Site<'_, '_>) -> Option<Expr> {
    const WHY: &str = "the provider crashes on the priority that a public MX record needs";
    let is_refused = site.cx.env.tidy(site.literal(!record.is_private).and(record.kind.clone().equals("MX")));
    match is_refused.as_bool() {
        Some(true) => {
            site.cx.report_dropped(site.origin, Code::TargetLimit, WHY);
            return None;
        }
        Some(false) => {}
        None => report_left_out(&is_refused, "an MX record", WHY, site),
    }
    Some(is_refused.not())
}
