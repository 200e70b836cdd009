use super::require_payment;
use crate::ir::Op;
use crate::map::Mapper;
use crate::map::direct::{Draft, Functions};

pub const FUNCTIONS: Functions = &[("ros-security-center", instance)];

fn instance(draft: Draft, cx: &mut Mapper<'_>) {
    let mut draft = draft.filled(cx);
    let is_yearly = draft.props.take_or("PeriodUnit", "Month").equals("Year");
    let period = draft.props.number("Period");
    let months = period.map(|period| is_yearly.choose(period.clone().with_value(Op::Multiply, 12), period));
    draft.resource.set("period", months);
    require_payment(&mut draft, cx);
    draft.emit(cx);
}
