//! What the writers for the baiducloud provider share.

use super::baidu::NAME;
use super::names;
use crate::ir::{Expr, Parameter, Resource, Type};
use crate::map::model::{Labels, LowerContext, Spelling, Wanted};
use crate::report::Code;

/// The writer for the baiducloud provider.
pub struct Baiducloud;

pub const LEAST_DATA_GIGABYTES: i64 = 5;
pub const MOST_DATA_DISKS: usize = 5;

pub fn labelled(type_name: &str, labels: Labels, out: &mut LowerContext) -> Resource {
    let Labels { name, description, tags } = labels;
    let mut resource = out.begin(type_name);
    resource.set("name", names::required(name, &NAME, out));
    resource.set("description", description);
    resource.set("tags", tags);
    resource
}

/// A filter's values are regular expressions that may match anywhere.
pub fn filters<const N: usize>(patterns: [(&str, Expr); N], out: &LowerContext) -> Expr {
    let span = out.span();
    let filter = |(name, pattern)| {
        Expr::record([("name", out.literal(name)), ("values", Expr::list([pattern], span))], span)
    };
    Expr::list(patterns.map(filter), span)
}

/// Reports a resource that is left out under `condition`, which `what` describes. It is a loss if the
/// condition holds by default.
pub fn report_left_out(condition: &Expr, what: &str, why: &str, out: &mut LowerContext) {
    let by_default = out.cx.env.eval_with_defaults(condition) == Some(true.into());
    let code = if by_default { Code::TargetLimit } else { Code::ApproximateValue };
    out.report(code, condition.span, format!("this is left out whenever it is {what}: {why}"));
}

pub fn postpaid(out: &LowerContext) -> Expr {
    Expr::record([("payment_timing", out.literal("Postpaid"))], out.span())
}

/// The equivalent of the region `other`. Without one it is the stack's own region, which has to be an
/// input because the provider does not expose it.
pub fn region(other: Option<Expr>, out: &mut LowerContext) -> Expr {
    if let Some(other) = other {
        return out.supplied(other, &Wanted::required("region"));
    }
    out.report(
        Code::NewInput,
        out.span(),
        "the provider cannot tell its region, so it becomes the input `baidu_region`",
    );
    let description = "The region of this deployment on Baidu AI Cloud, such as bj.";
    out.cx.input(Parameter::input("baidu_region", Type::STRING, description, out.span()))
}

pub fn zone_at(position: &i64, out: &LowerContext) -> Option<Spelling> {
    let zones = Resource::new("available", "data.baiducloud_zones", out.span());
    Some(Spelling::Lookup(zones.into(), "zones", vec![(*position).into(), "zone_name".into()]))
}
