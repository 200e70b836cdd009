//! Public addresses on Baidu AI Cloud, where an address is its own id.

use super::write::{Writer, limited_megabits, metering_word, required_megabits};
use super::{Address, Attachment, Bandwidth, Bearer, read_address_link};
use crate::ir::Expr;
use crate::map::clouds::baidu::{MOST_MEGABITS, spelt};
use crate::map::clouds::baiducloud::{Baiducloud, labelled};
use crate::map::clouds::billing::term;
use crate::map::clouds::cos::{self, Cos};
use crate::map::engine::props::Props;
use crate::map::model::Attribute::{Id, PublicIp};
use crate::map::model::Cardinality::First;
use crate::map::model::lower::values::word;
use crate::map::model::{Attributes, Labels, Lifter, Link, LowerContext, Readers};

pub(super) const COS: Readers = &[("BCE::EIP::Instance", address), ("BCE::BCC::EipAttachment", attachment)];
pub(super) const COS_2019: Readers = &[("BCE::BCC::EIP", address)];

const METERING: [&str; 2] = ["ByTraffic", "ByBandwidth"];

fn address(lifter: &mut Lifter, props: &mut Props) {
    lifter.no_effect_if(props, "routeType", &["BGP"]);
    let [billing, method, megabits] =
        ["billing", "billingMethod", "bandwidthInMbps"].map(|name| spelt(name, lifter.cx.source));
    let mut payment = props.nested(&billing, &lifter.cx.env);
    let method = payment.take(&method);
    let address = Address {
        labels: cos::labels(lifter, props, None),
        bandwidth: Bandwidth {
            megabits: props.number(&megabits),
            is_metered: method.map(|method| lifter.is_among(method, &["ByTraffic"], &["ByBandwidth"])),
        },
        billing: cos::billing(lifter, &mut payment),
    };
    lifter.add(address, &[("Ref", Id, First), ("eip", PublicIp, First), ("Eip", PublicIp, First)]);
}

fn attachment(lifter: &mut Lifter, props: &mut Props) {
    let [address, server] = ["eip", "bccInstanceId"].map(|name| lifter.required_text(props, name));
    let attachment = Attachment {
        address: read_address_link(lifter, address, &[["Ref", "eip"]]),
        bearer: Link(server),
        kind: Bearer::Server,
    };
    lifter.add(attachment, &[]);
}

impl Writer for Cos {
    fn address(&self, address: &mut Address, out: &mut LowerContext) -> Attributes {
        let mut eip = cos::labelled("BCE::EIP::Instance", &mut address.labels, out);
        eip.set("bandwidthInMbps", required_megabits(address.bandwidth.megabits.take(), MOST_MEGABITS, out));
        let method = ("billingMethod", metering_word(address.bandwidth.is_metered.take(), METERING, out));
        eip.set(
            "billing",
            Expr::record([cos::payment_timing(&mut address.billing, out), method], out.span()),
        );
        out.emit_with(eip, &[(Id, "eip"), (PublicIp, "eip")])
    }
}

impl Writer for Baiducloud {
    fn address(&self, address: &mut Address, out: &mut LowerContext) -> Attributes {
        let Address { labels, bandwidth, billing } = address;
        let labels = Labels { name: labels.name.take(), description: None, tags: labels.tags.take() };
        let mut eip = labelled("baiducloud_eip", labels, out);
        eip.set("bandwidth_in_mbps", limited_megabits(bandwidth.megabits.take(), MOST_MEGABITS, out));
        eip.set("billing_method", metering_word(bandwidth.is_metered.take(), METERING, out));
        eip.set("payment_timing", word(&billing.is_prepaid, "Prepaid", "Postpaid"));
        if let Some(term) = term(&billing.take(), out) {
            eip.set("reservation_time_unit", term.clone().map_present(|months| months.constant("month")));
            eip.set("reservation_length", term);
        }
        out.emit_with(eip, &[(Id, "id"), (PublicIp, "eip")])
    }
}
