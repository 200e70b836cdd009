//! What reading servers takes from every source.

use super::amendment::{Amendment, Change};
use crate::ir::{Expr, ResourceId};
use crate::map::model::{Lifter, Link};

pub fn amend(lifter: &mut Lifter, servers: Option<Expr>, change: Change, helper: Option<ResourceId>) {
    let servers = Link(servers.unwrap_or(Expr::absent(lifter.span)));
    lifter.model.entries_mut::<Amendment>().push(Amendment {
        origin: lifter.origin,
        helper,
        servers,
        change,
    });
}
