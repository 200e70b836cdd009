//! What the writers for the huaweicloud provider share.

use super::billing::{self, Billing};
use super::names::{self, NameLimit};
use crate::ir::{Expr, Op, Resource};
use crate::map::model::lower::values::word;
use crate::map::model::{Labels, LowerContext, Spelling};
use crate::report::Code;

/// The writer for the huaweicloud provider.
pub struct Huaweicloud;

pub fn labelled(type_name: &str, labels: Labels, limit: &NameLimit, out: &mut LowerContext) -> Resource {
    let Labels { name, description, tags } = labels;
    let mut resource = out.begin(type_name);
    resource.set("name", names::required(name, limit, out));
    resource.set("description", description);
    resource.set("tags", tags);
    resource
}

pub fn zone_at(position: &i64, out: &LowerContext) -> Option<Spelling> {
    let zones = Resource::new("available", "data.huaweicloud_availability_zones", out.span());
    Some(Spelling::Lookup(zones.into(), "names", vec![(*position).into()]))
}

/// Sets the charging mode, and the term of a prepaid order.
pub fn bill(resource: &mut Resource, billing: &Billing, out: &mut LowerContext) {
    resource.set("charging_mode", word(&billing.is_prepaid, "prePaid", "postPaid"));
    let Some(term) = billing::term(billing, out) else { return };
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
