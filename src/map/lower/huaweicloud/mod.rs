//! The huaweicloud provider.

mod accessory;
mod acl;
mod balancer;
mod cache;
mod cluster;
mod dns;
mod nat;
mod network;
mod routing;
mod scaling;
mod server;
mod sql;
mod standby;
mod storage;

use super::accessory::LowerAccessories;
use super::acl::LowerAcls;
use super::balancer::LowerBalancers;
use super::cluster::LowerClusters;
use super::data::LowerData;
use super::dns::LowerDns;
use super::forms::word;
use super::limits::NameLimit;
use super::nat::LowerNat;
use super::routing::LowerRouting;
use super::scaling::LowerScaling;
use super::values::Spelling;
use super::{Lower, LowerContext, LowerNetworking};
use crate::ir::{Expr, Op, Resource};
use crate::map::model::{Billing, Labels};
use crate::report::Code;

pub struct Huaweicloud;

fn labelled(type_name: &str, labels: Labels, limit: &NameLimit, out: &mut LowerContext<'_, '_>) -> Resource {
    let Labels { name, description, tags } = labels;
    let mut resource = out.begin(type_name);
    resource.set("name", out.required_name(name, limit));
    resource.set("description", description);
    resource.set("tags", tags);
    resource
}

fn zone_at(position: &i64, out: &LowerContext<'_, '_>) -> Option<Spelling> {
    let zones = Resource::new("available", "data.huaweicloud_availability_zones", out.span());
    Some(Spelling::Lookup(zones.into(), "names", vec![(*position).into()]))
}

fn bill(resource: &mut Resource, billing: &Billing, out: &mut LowerContext<'_, '_>) {
    resource.set("charging_mode", word(&billing.is_prepaid, "prePaid", "postPaid"));
    let Some(term) = out.term(billing) else { return };
    if let Some(months) = &billing.months {
        let env = &out.cx.env;
        let known = env.possible_values(months).into_iter().flatten().chain(env.eval_with_defaults(months));
        if let Some(odd) =
            known.filter_map(|term| term.to_integer()).find(|term| *term > 12 && term % 12 != 0)
        {
            let message = format!(
                "{odd} months become {}, as Huawei Cloud sells longer terms by the year",
                odd / 12 * 12
            );
            out.report(Code::ApproximateValue, months.span, message);
        }
    }
    let is_short = |months: &Expr| months.clone().with_value(Op::Less, 12);
    let length = |months: Expr| is_short(&months).choose(months.clone(), months.with_value(Op::Quotient, 12));
    resource.set("period_unit", term.clone().map_present(|months| word(&is_short(&months), "month", "year")));
    resource.set("period", term.map_present(length));
}

impl Lower for Huaweicloud {
    fn routing(&self) -> Option<&dyn LowerRouting> {
        Some(self)
    }

    fn acls(&self) -> Option<&dyn LowerAcls> {
        Some(self)
    }

    fn dns(&self) -> Option<&dyn LowerDns> {
        Some(self)
    }

    fn clusters(&self) -> Option<&dyn LowerClusters> {
        Some(self)
    }

    fn nat(&self) -> Option<&dyn LowerNat> {
        Some(self)
    }

    fn balancers(&self) -> Option<&dyn LowerBalancers> {
        Some(self)
    }

    fn scaling(&self) -> Option<&dyn LowerScaling> {
        Some(self)
    }

    fn accessories(&self) -> Option<&dyn LowerAccessories> {
        Some(self)
    }

    fn networking(&self) -> Option<&dyn LowerNetworking> {
        Some(self)
    }

    fn data(&self) -> Option<&dyn LowerData> {
        Some(self)
    }
}
