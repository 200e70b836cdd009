//! The member accounts of a resource directory.

use crate::map::direct::prelude::*;

pub const FUNCTIONS: Functions = &[("ros-member-account", Adjust(account))];

/// The provider always deletes the account; ROS does so only on request.
fn account(draft: &mut Draft, cx: &mut Mapper<'_>) {
    let is_kept = draft.props.take_or("DeleteAccount", false).apply(Op::ToBool).not();
    let is_kept = cx.env.simplify(draft.resource.retain.take().into_iter().fold(is_kept, Expr::or));
    draft.resource.retain = Some(is_kept).filter(|is_kept| is_kept.as_bool() != Some(false));
}
