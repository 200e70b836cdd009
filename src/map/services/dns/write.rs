//! What all targets share in writing DNS zones and records.

use super::{DnsZone, Record};
use crate::ir::Expr;
use crate::map::clouds::alibaba::Alibaba;
use crate::map::clouds::baiducloud::Baiducloud;
use crate::map::clouds::huaweicloud::Huaweicloud;
use crate::map::model::{Attributes, LowerContext};
use crate::report::Code;
use crate::route::{Cloud, Vocabulary};

pub trait Writer {
    /// Whether the records of one name and type are one resource.
    fn has_record_sets(&self) -> bool;
    fn zone(&self, zone: &mut DnsZone, out: &mut LowerContext) -> Attributes;
    fn record(&self, record: &mut Record, out: &mut LowerContext) -> Attributes;
}

pub fn writer(target: Vocabulary) -> Option<&'static dyn Writer> {
    match target {
        Vocabulary::Provider(Cloud::Huawei) => Some(&Huaweicloud),
        Vocabulary::Provider(Cloud::Baidu) => Some(&Baiducloud),
        Vocabulary::Ros | Vocabulary::Provider(Cloud::Alibaba) => Some(&Alibaba),
        _ => None,
    }
}

pub fn zone(zone: &mut DnsZone, writer: &dyn Writer, out: &mut LowerContext) -> Attributes {
    if zone.private.is_none() {
        let cloud = out.cx.target.cloud();
        let message = format!("the zone answers only once its registrar names the servers of {cloud}");
        out.report(Code::ManualStep, out.span(), message);
    }
    writer.zone(zone, out)
}

pub fn record(record: &mut Record, writer: &dyn Writer, out: &mut LowerContext) -> Attributes {
    if !record.is_private && !out.is_in_stack(Some(&record.zone)) {
        let cloud = out.cx.target.cloud();
        let message =
            format!("the record can be created only once the zone of this domain is hosted on {cloud}");
        out.report(Code::ManualStep, record.zone.0.span, message);
    }
    writer.record(record, out)
}

/// Takes the priority, which is absent unless the type is MX.
pub fn priority(record: &mut Record, out: &mut LowerContext) -> Option<Expr> {
    let is_exchanger = out.cx.env.simplify(record.kind.clone().equals("MX"));
    if is_exchanger.as_bool() == Some(false) {
        out.omit(record.priority.take(), "only an MX record has a priority");
        return None;
    }
    Some(record.priority.take().unwrap_or(out.literal(10)).only_if(is_exchanger))
}
