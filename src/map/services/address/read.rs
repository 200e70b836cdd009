//! Reads a reference to a public address, in any dialect.

use super::AddressLink;
use crate::ir::{Expr, Kind};
use crate::map::model::{Lifter, Link};

/// `written` reads the id or the IP address. `twins` pairs the attributes for the two, to derive the other.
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
