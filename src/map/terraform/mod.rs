//! What a Terraform source needs before it is mapped, whatever its provider.
//!
//! The steps rewrite the stack in place, and each resource keeps its id. The last one takes alicloud to the
//! vocabulary of ROS, by running the direct rules backwards. So alicloud needs no readers of its own: to
//! another cloud it goes the way of a ROS template.

mod cases;
mod intent;
mod keep;
mod lifecycle;
mod look_ups;
mod older_names;
mod parts;
mod reads;
mod region;
mod to_ros;
pub mod user_data;

pub use keep::{Keep, is_neutral};
pub use lifecycle::{Ignored, carry_over, take_ignored};
pub use to_ros::{Spellings, ros_type};

use crate::ir::Stack;
use crate::report::Diagnostics;
use crate::route::Vocabulary;

/// Gives the names that the source has for what is now spelled as in ROS.
pub fn prepare(stack: &mut Stack, target: Vocabulary, diagnostics: &mut Diagnostics) -> Spellings {
    if stack.vocabulary == target {
        return Spellings::default();
    }
    older_names::replace(stack);
    region::resolve(stack, diagnostics);
    look_ups::resolve(stack, target, diagnostics);
    reads::resolve(stack, target);
    parts::split(stack);
    cases::split(stack);
    to_ros::convert(stack, target, diagnostics)
}
