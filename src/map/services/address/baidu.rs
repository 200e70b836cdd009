//! Public addresses on Baidu AI Cloud, where an address is its own id.

use super::write::{Writer, limited_megabits, metering_word, required_megabits};
use super::{Address, Attachment, Bandwidth, Bearer, read_address_link};
use crate::ir::Expr;
use crate::map::clouds::baidu::{Cos, MOST_MEGABITS};
use crate::map::clouds::baiducloud::{Baiducloud, labelled};
use crate::map::clouds::billing::{Billing, term};
use crate::map::engine::props::Props;
use crate::map::model::Attribute::{Id, PublicIp};
use crate::map::model::Cardinality::First;
use crate::map::model::lower::values::word;
use crate::map::model::{Attributes, Labels, Lifter, Link, LowerContext, Readers};

pub(super) const COS: Readers = &[("BCE::EIP::Instance", address), ("BCE::BCC::EipAttachment", attachment)];

pub const TAG: [&str; 2] = ["tagKey", "tagValue"];

pub fn is_prepaid(lifter: &mut Lifter, timing: Expr) -> Expr {
    lifter.is_among(timing, &["Prepaid"], &["Postpaid"])
}

pub fn billing(lifter: &mut Lifter, props: &mut Props) -> Billing {
    let is_prepaid = is_prepaid(lifter, props.take_or("paymentTiming", "Postpaid"));
    if is_prepaid.as_bool() == Some(false) {
        props.inert("reservation", "nothing is prepaid");
        return Billing::postpaid(is_prepaid.span);
    }
    let mut reservation = props.nested("reservation", &lifter.cx.env);
    lifter.no_effect_if(&mut reservation, "reservationTimeUnit", &["month"]);
    Billing { is_prepaid, months: reservation.number("reservationLength") }
}

fn address(lifter: &mut Lifter, props: &mut Props) {
    lifter.no_effect_if(props, "routeType", &["BGP"]);
    let mut payment = props.nested("billing", &lifter.cx.env);
    let method = payment.take("billingMethod");
    let address = Address {
        labels: Labels {
            name: lifter.text(props, "name"),
            description: None,
            tags: lifter.tags(props, "tags", TAG),
        },
        bandwidth: Bandwidth {
            megabits: props.number("bandwidthInMbps"),
            is_metered: method.map(|method| lifter.is_among(method, &["ByTraffic"], &["ByBandwidth"])),
        },
        billing: billing(lifter, &mut payment),
    };
    lifter.add(address, &[("Ref", Id, First), ("eip", PublicIp, First)]);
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
        let mut eip = out.begin("BCE::EIP::Instance");
        eip.set("bandwidthInMbps", required_megabits(address.bandwidth.megabits.take(), MOST_MEGABITS, out));
        out.emit_with(eip, &[(Id, "eip"), (PublicIp, "eip")])
    }
}

impl Writer for Baiducloud {
    fn address(&self, address: &mut Address, out: &mut LowerContext) -> Attributes {
        let Address { labels, bandwidth, billing } = address;
        let labels = Labels { name: labels.name.take(), description: None, tags: labels.tags.take() };
        let mut eip = labelled("baiducloud_eip", labels, out);
        eip.set("bandwidth_in_mbps", limited_megabits(bandwidth.megabits.take(), MOST_MEGABITS, out));
        eip.set(
            "billing_method",
            metering_word(bandwidth.is_metered.take(), ["ByTraffic", "ByBandwidth"], out),
        );
        eip.set("payment_timing", word(&billing.is_prepaid, "Prepaid", "Postpaid"));
        if let Some(term) = term(&billing.take(), out) {
            eip.set("reservation_time_unit", term.clone().map_present(|months| months.constant("month")));
            eip.set("reservation_length", term);
        }
        out.emit_with(eip, &[(Id, "id"), (PublicIp, "eip")])
    }
}
