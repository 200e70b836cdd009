use super::order::in_months;
use crate::map::Mapper;
use crate::map::direct::{Draft, Functions};

pub const FUNCTIONS: Functions = &[("ros-kms-instance", instance)];

fn instance(draft: Draft, cx: &mut Mapper<'_>) {
    let mut draft = draft.filled(cx);
    if let Some(unit) = draft.props.take("PeriodUnit") {
        let period = draft.resource.properties.get("period").cloned().unwrap_or(unit.constant(1));
        draft.resource.set("period", in_months(period, unit, cx));
    }
    draft.emit(cx);
}
