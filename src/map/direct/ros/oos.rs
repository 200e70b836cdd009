use super::parts::never_adopt;
use crate::ir::Op;
use crate::map::Mapper;
use crate::map::direct::{Draft, Functions};

pub const FUNCTIONS: Functions = &[("ros-oos-template", template), ("ros-oos-execution", execution)];

fn template(mut draft: Draft, cx: &mut Mapper<'_>) {
    never_adopt(&mut draft.props, cx);
    draft.filled(cx).emit(cx);
}

fn execution(draft: Draft, cx: &mut Mapper<'_>) {
    let (id, execution) = (draft.id, draft.filled(cx).emit(cx));
    for (attribute, text) in [("Outputs", "outputs"), ("Counters", "counters")] {
        cx.publish(id, attribute, execution.attribute(text).apply(Op::JsonDecode));
    }
}
