use super::order::{in_months, require_payment};
use crate::map::direct::{Draft, Functions};
use crate::map::engine::Mapper;

pub const FUNCTIONS: Functions = &[("ros-security-center", instance)];

fn instance(draft: Draft, cx: &mut Mapper<'_>) {
    let mut draft = draft.filled(cx);
    let unit = draft.props.take_or("PeriodUnit", "Month");
    let months = draft.props.take("Period").map(|period| in_months(period, unit, cx));
    draft.resource.set("period", months);
    require_payment(&mut draft, cx);
    draft.emit(cx);
}
