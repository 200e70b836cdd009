//! Where a managed service is for the huaweicloud provider.

use super::{Placement, Standby};
use crate::ir::{Expr, Op, Resource};
use crate::map::clouds::huaweicloud::zone_at;
use crate::map::clouds::zones;
use crate::map::model::{Choice, LowerContext, Reading, Wanted, Zone};

pub fn set_network(resource: &mut Resource, placement: &mut Placement, out: &mut LowerContext) {
    resource.set("vpc_id", out.network_of(placement.network.take(), placement.subnet.as_ref()));
    resource.set("subnet_id", out.required_id(placement.subnet.take(), "subnet"));
}

/// The zones of a service and its standby. Without a standby they are the same.
pub struct Zones {
    first: Expr,
    second: Expr,
    /// One for each node.
    pub list: Expr,
}

impl Zones {
    pub fn of(zone: Choice<Zone>, standby: &mut Standby, out: &mut LowerContext) -> Self {
        standby.omit_unused_zone(out);
        let exists = standby.exists.clone();
        let first = zones::required(zone, &zone_at, out);
        let second = match (standby.zone.take(), standby.is_apart.take()) {
            (Some(zone), _) => zones::required(zone, &zone_at, out),
            (None, None) => first.clone(),
            (None, Some(is_apart)) => {
                let [one, other] = [0, 1].map(|position| {
                    let zone = Choice {
                        written: Expr::absent(is_apart.span),
                        reading: Reading::Known("the standby"),
                    };
                    let mut out = out.part("", is_apart.clone());
                    out.translate(zone, &Wanted::required("zone"), &|_, out| zone_at(&position, out))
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

    /// The zones that can be filters of a look-up, each once.
    pub fn filters(&self, out: &LowerContext) -> [Option<Expr>; 2] {
        [out.filter(&self.first), out.filter(&self.second).filter(|_| self.second != self.first)]
    }
}
