//! The zones of a service with a standby.

use super::zone_at;
use crate::ir::{Expr, Op};
use crate::map::lower::Site;
use crate::map::lower::inputs::Wanted;
use crate::map::model::data::Standby;
use crate::map::model::{Choice, Reading, Zone};

/// The zones of the two nodes. Without a standby they are the same.
pub struct Zones {
    pub first: Expr,
    pub second: Expr,
    /// One for each node.
    pub list: Expr,
}

impl Zones {
    pub fn of(zone: Choice<Zone>, standby: Standby, site: &mut Site<'_, '_>) -> Self {
        let Standby { exists, zone: named, is_apart } = site.without_idle_zone(standby);
        let first = site.required_zone(zone, &zone_at);
        let second = match (named, is_apart) {
            (Some(zone), _) => site.required_zone(zone, &zone_at),
            (None, None) => first.clone(),
            (None, Some(is_apart)) => {
                let [one, other] = [0, 1].map(|position| {
                    let zone = Choice {
                        written: Expr::absent(is_apart.span),
                        reading: Reading::Known("the standby"),
                    };
                    let mut site = site.part("", is_apart.clone());
                    site.settle(zone, &Wanted::vital("zone"), &|_, site| zone_at(&position, site))
                });
                let is_taken = if one == first {
                    one.constant(true)
                } else {
                    one.clone().with(Op::Equals, [first.clone()])
                };
                is_apart.choose(is_taken.choose(other, one), first.clone())
            }
        };
        let list = Expr::list([first.clone(), second.clone().only_if(exists.clone())], site.span());
        let second =
            if second == first { second } else { site.cx.env.tidy(exists.choose(second, first.clone())) };
        Self { first, second, list }
    }

    pub fn one(zone: Expr) -> Self {
        Self { first: zone.clone(), second: zone.clone(), list: zone }
    }

    /// A list that names each zone once.
    pub fn distinct(&self, site: &Site<'_, '_>) -> Expr {
        let differs = self.second.clone().with(Op::Equals, [self.first.clone()]).not();
        let second = (self.second != self.first).then(|| self.second.clone().only_if(differs));
        Expr::list([self.first.clone()].into_iter().chain(second), site.span())
    }

    /// Those that a look-up can be told, each once.
    pub fn sought(&self, site: &Site<'_, '_>) -> [Option<Expr>; 2] {
        [site.filter(&self.first), site.filter(&self.second).filter(|_| self.second != self.first)]
    }
}
