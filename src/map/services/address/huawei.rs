//! Public addresses on Huawei Cloud.

use super::write::{Writer, metering_word, required_megabits};
use super::{Address, Bandwidth};
use crate::ir::Expr;
use crate::map::clouds::aos::{Aos, labels};
use crate::map::clouds::billing::Billing;
use crate::map::clouds::huawei::{LINE, METERING, MOST_MEGABITS, NAME};
use crate::map::clouds::huaweicloud::{Huaweicloud, bill, labelled};
use crate::map::clouds::names;
use crate::map::engine::props::Props;
use crate::map::model::Attribute::{Id, PublicIp};
use crate::map::model::Cardinality::{All, First};
use crate::map::model::lift::like_for_like;
use crate::map::model::lower::values::block;
use crate::map::model::{Attributes, Lifter, LowerContext, Readers};

pub(super) const AOS: Readers = &[("HuaweiCloud.VPC.EIP", address)];

fn address(lifter: &mut Lifter, props: &mut Props) {
    let mut public = props.nested("publicIP", &lifter.cx.env);
    line_type(lifter, &mut public, "type");
    let mut given = props.nested("bandwidth", &lifter.cx.env);
    let address = Address {
        labels: labels(lifter, &mut given),
        bandwidth: bandwidth(lifter, &mut given),
        billing: Billing::postpaid(props.span),
    };
    lifter.add_repeated(
        address,
        lifter.repeat(props.take("instances")),
        &[("refID", Id, First), ("refIP", PublicIp, First), ("idList", Id, All), ("ipList", PublicIp, All)],
    );
}

/// Takes the property for the carrier line of an address, such as `5_bgp`.
pub fn line_type(lifter: &mut Lifter, props: &mut Props, name: &str) {
    like_for_like(lifter, props, name, "the address is on the standard line of its new cloud");
}

pub fn bandwidth(lifter: &mut Lifter, props: &mut Props) -> Bandwidth {
    lifter.no_effect_if(props, "shareType", &["PER"]);
    Bandwidth {
        megabits: props.number("size"),
        is_metered: props.take("chargeMode").map(|mode| lifter.is_among(mode, &["traffic"], &["bandwidth"])),
    }
}

impl Writer for Aos {
    fn address(&self, address: &mut Address, out: &mut LowerContext) -> Attributes {
        let name = names::required(address.labels.name.take(), &NAME, out);
        let bandwidth = aos_bandwidth(Some(name), &mut address.bandwidth, out);
        let mut eip = out.begin("HuaweiCloud.VPC.EIP");
        eip.set("publicIP", Expr::record([("type", out.literal(LINE))], out.span()));
        eip.set("bandwidth", bandwidth);
        out.emit_with(eip, &[(Id, "refID"), (PublicIp, "refIP")])
    }
}

/// A dedicated bandwidth, as AOS states it for an address and for a server.
pub fn aos_bandwidth(name: Option<Expr>, bandwidth: &mut Bandwidth, out: &mut LowerContext) -> Expr {
    let members = [
        ("name", name),
        ("shareType", Some(out.literal("PER"))),
        ("size", Some(required_megabits(bandwidth.megabits.take(), MOST_MEGABITS, out))),
        ("chargeMode", Some(metering_word(bandwidth.is_metered.take(), METERING, out))),
    ];
    block(members, out)
}

impl Writer for Huaweicloud {
    fn address(&self, address: &mut Address, out: &mut LowerContext) -> Attributes {
        let mut eip = labelled("huaweicloud_vpc_eip", address.labels.take(), &NAME, out);
        bill(&mut eip, &address.billing.take(), out);
        let bandwidth = [
            ("name", eip.properties["name"].clone()),
            ("share_type", out.literal("PER")),
            ("size", required_megabits(address.bandwidth.megabits.take(), MOST_MEGABITS, out)),
            ("charge_mode", metering_word(address.bandwidth.is_metered.take(), METERING, out)),
        ];
        eip.set("publicip", Expr::record([("type", out.literal(LINE))], out.span()));
        eip.set("bandwidth", Expr::record(bandwidth, out.span()));
        out.emit_with(eip, &[(Id, "id"), (PublicIp, "address")])
    }
}
