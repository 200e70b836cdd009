//! The zones of a service with a standby.

use super::zone_at;
use crate::ir::{Expr, Op};
use crate::map::lower::Site;
use crate::map::lower::inputs::Wanted;
use crate::map::lower::values::Spelling;
use crate::map::model::data::Standby;
use crate::map::model::{Choice, Reading, Zone};

/// The zone of the first node, and the list of that and the standby's.
pub fn zones(zone: Choice<Zone>, standby: Standby, site: &mut Site<'_, '_>) -> (Expr, Expr) {
    let Standby { exists, zone: named, is_apart } = site.without_idle_zone(standby);
    let first = site.required_zone(zone, &zone_at);
    let second = match (named, is_apart) {
        (Some(zone), _) => site.required_zone(zone, &zone_at),
        (None, None) => first.clone(),
        (None, Some(is_apart)) => {
            let all =
                Choice { written: Expr::absent(is_apart.span), reading: Reading::Known("another zone") };
            let all = site.settle(all, &Wanted::vital("zone"), &|_, site| match zone_at(&0, site)? {
                Spelling::Lookup(zones, attribute, _) => Some(Spelling::Lookup(zones, attribute, Vec::new())),
                _ => None,
            });
            let others = all.filter_items(|zone| zone.with(Op::Equals, [first.clone()]).not());
            is_apart.choose(others.index(0), first.clone())
        }
    };
    (first.clone(), Expr::list([first, second.only_if(exists)], site.span()))
}
