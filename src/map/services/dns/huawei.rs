//! DNS on Huawei Cloud, which has record sets. AOS has no DNS.

use super::write::{Writer, priority};
use super::{DnsZone, PrivateZone, Record};
use crate::ir::{Expr, Kind, Op};
use crate::map::clouds::huaweicloud::Huaweicloud;
use crate::map::model::lower::values::word;
use crate::map::model::{Attribute, Attributes, Each, Labels, LowerContext, Wanted};

fn absolute(name: Expr) -> Expr {
    name.with_value(Op::Concat, ".")
}

impl Writer for Huaweicloud {
    fn has_record_sets(&self) -> bool {
        true
    }

    fn zone(&self, zone: &mut DnsZone, out: &mut LowerContext) -> Attributes {
        let (Labels { name, description, tags }, private) = (zone.labels.take(), zone.private.take());
        let mut zone = out.begin("huaweicloud_dns_zone");
        zone.set("name", name.clone().map(absolute));
        zone.set_value("zone_type", if private.is_some() { "private" } else { "public" });
        zone.set("description", description);
        zone.set("tags", tags);
        if let Some(PrivateZone { networks, is_recursive }) = private {
            let span = out.span();
            let router = |id| Expr::record([("router_id", id)], span);
            zone.set("proxy_pattern", word(&is_recursive, "RECURSIVE", "AUTHORITY"));
            let routers = out.ids(networks, "VPC", router);
            zone.set("router", routers.unwrap_or_else(|| router(out.required_id(None, "VPC"))));
        }
        let mut attributes = out.emit_with(zone, &[(Attribute::Id, "id")]);
        attributes.extend(name.map(|name| (Attribute::Name, name)));
        attributes
    }

    fn record(&self, record: &mut Record, out: &mut LowerContext) -> Attributes {
        let zone = out.read(&record.zone, Attribute::Id, &|zone, out| {
            if record.is_private {
                return out.required_id(Some(zone), "private zone");
            }
            let [public, equal] = ["public", "equal"].map(|word| out.literal(word));
            let search = [("zone_type", public), ("name", absolute(zone.0)), ("search_mode", equal)];
            let found = out.query("data.huaweicloud_dns_zones", search);
            let message =
                "Huawei Cloud hosts no public zone for the domain of this record. Create it there first.";
            out.cx.ensure(&found, "zones", message.into(), |zones| zones.apply(Op::Length).equals(0).not());
            found.attribute("zones.0.id")
        });
        let domain = out.read(&record.zone, Attribute::Name, &|zone, out| match record.is_private {
            true => out.input(&Expr::absent(zone.0.span), &Wanted::required("private zone name"), None),
            false => zone.0,
        });
        let below = record.host.clone().with(Op::Concat, [out.literal("."), domain.clone()]);
        // The data includes the priority.
        let data = record.data();
        priority(record, out);
        let mut set = out.begin("huaweicloud_dns_recordset");
        set.set("zone_id", zone);
        set.set("name", absolute(record.host.clone().equals("@").choose(domain, below)));
        set.set("type", record.kind.clone());
        set.set("ttl", record.seconds_to_live.clone());
        set.set("status", word(&record.is_enabled.take(), "ENABLE", "DISABLE"));
        let Some(all) = record.set.take() else {
            set.set("records", Expr::list([data], out.span()));
            return out.emit_with(set, &[(Attribute::Id, "id")]);
        };
        set.set("records", Each::joined(all));
        // One set holds the values of all copies.
        set.count = set.count.map(|count| Expr::list([count.constant(1), count], out.span()).apply(Op::Min));
        let first = |(attribute, id): (Attribute, Expr)| {
            (attribute, id.substitute(&Kind::CopyIndex, &record.host.constant(0)))
        };
        out.emit_with(set, &[(Attribute::Id, "id")]).into_iter().map(first).collect()
    }
}
