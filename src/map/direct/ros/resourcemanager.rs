use crate::ir::Op;
use crate::map::direct::{Draft, Functions};
use crate::map::engine::Mapper;

pub const FUNCTIONS: Functions = &[("ros-member-account", account)];

/// The provider always deletes the account; ROS does so only on request.
fn account(draft: Draft, cx: &mut Mapper<'_>) {
    let mut draft = draft.filled(cx);
    let is_kept = draft.props.take_or("DeleteAccount", false).apply(Op::ToBool).not();
    let is_kept =
        cx.env.simplify(draft.resource.retain.take().into_iter().fold(is_kept, |one, other| one.or(other)));
    draft.resource.retain = Some(is_kept).filter(|is_kept| is_kept.as_bool() != Some(false));
    draft.emit(cx);
}
