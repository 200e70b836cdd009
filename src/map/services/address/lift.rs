//! What reading a public address takes from every source.

use super::{AddressLink, Bandwidth};
use crate::ir::{Expr, Kind, Op};
use crate::map::model::{Lifter, Link};

/// Both names of the address that `written` gives one of. `twins` pairs the attributes for id and address.
pub fn read_address_link(lifter: &Lifter, written: Expr, twins: &[[&str; 2]]) -> AddressLink {
    let [id, ip] = [0, 1].map(|side| {
        let mut link = lifter.cx.env.inline(written.clone());
        link.rewrite(&mut |node| {
            if let Kind::Attribute(reference) = &mut node.kind
                && let Some(twin) = twins.iter().find(|twin| twin.contains(&reference.attribute.as_str()))
            {
                reference.attribute = twin[side].into();
            }
        });
        Link(link)
    });
    AddressLink { id, ip }
}

pub fn bandwidth(lifter: &mut Lifter, megabits: Expr, metering: Expr) -> Bandwidth {
    Bandwidth {
        megabits: Some(megabits.apply(Op::ToNumber)),
        is_metered: Some(lifter.is_among(metering, &["PayByTraffic", "paybytraffic"], &["PayByBandwidth"])),
    }
}
