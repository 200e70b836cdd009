//! The zones of a service with a standby.

use super::Standby;
use super::limits::without_idle_zone;
use crate::ir::{Expr, Op};
use crate::map::clouds::huaweicloud::zone_at;
use crate::map::clouds::zones;
use crate::map::model::Zone;
use crate::map::model::{Choice, LowerContext, Reading, Wanted};

/// The zones of the two nodes. Without a standby they are the same.
pub struct Zones {
    pub first: Expr,
    pub second: Expr,
    /// One for each node.
    pub list: Expr,
}

impl Zones {
    pub fn of(zone: Choice<Zone>, standby: Standby, out: &mut LowerContext) -> Self {
        let Standby { exists, zone: named, is_apart } = without_idle_zone(standby, out);
        let first = zones::required(zone, &zone_at, out);
        let second = match (named, is_apart) {
            (Some(zone), _) => zones::required(zone, &zone_at, out),
            (None, None) => first.clone(),
            (None, Some(is_apart)) => {
                let [one, other] = [0, 1].map(|position| {
                    let zone = Choice {
                        written: Expr::absent(is_apart.span),
                        reading: Reading::Known("the standby"),
                    };
                    let mut out = out.part("", is_apart.clone());
                    out.translate(zone, &Wanted::vital("zone"), &|_, out| zone_at(&position, out))
                });
                let is_taken = if one == first {
                    one.constant(true)
                } else {
                    one.clone().with(Op::Equals, [first.clone()])
                };
                is_apart.choose(is_taken.choose(other, one), first.clone())
            }
        };
        let list = Expr::list([first.clone(), second.clone().only_if(exists.clone())], out.span());
        let second =
            if second == first { second } else { out.cx.env.simplify(exists.choose(second, first.clone())) };
        Self { first, second, list }
    }

    pub fn one(zone: Expr) -> Self {
        Self { first: zone.clone(), second: zone.clone(), list: zone }
    }

    /// A list that names each zone once.
    pub fn distinct(&self, out: &LowerContext) -> Expr {
        let differs = self.second.clone().with(Op::Equals, [self.first.clone()]).not();
        let second = (self.second != self.first).then(|| self.second.clone().only_if(differs));
        Expr::list([self.first.clone()].into_iter().chain(second), out.span())
    }

    /// Those that a look-up can be told, each once.
    pub fn sought(&self, out: &LowerContext) -> [Option<Expr>; 2] {
        [out.filter(&self.first), out.filter(&self.second).filter(|_| self.second != self.first)]
    }
}
