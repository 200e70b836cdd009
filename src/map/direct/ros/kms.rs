use super::order::count_in_months;
use crate::map::direct::{Draft, Functions};
use crate::map::engine::Mapper;

pub const FUNCTIONS: Functions = &[("ros-kms-instance", instance)];

fn instance(draft: Draft, cx: &mut Mapper<'_>) {
    let mut draft = draft.filled(cx);
    count_in_months(&mut draft, "period", "PeriodUnit", cx);
    draft.emit(cx);
}
