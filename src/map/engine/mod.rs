//! What direct mapping and mapping through the model share.
//!
//! Mapping has two phases, so that no rule looks into the result of another:
//!
//! 1. A rule turns one source resource into resources of the result. It takes the properties out of
//!    [`Props`], which reports those that are left. With the [`Mapper`] it begins resources, emits them,
//!    and *publishes* an expression for each attribute of the source. These expressions still refer to
//!    source resources.
//! 2. [`relink`] rewrites each such reference to what was published, or to a hole, and `ordering` does
//!    the same for dependencies. Then [`cycles`] cuts the cycles that mapping has made, and
//!    [`pseudo_parameters`] replaces what only the source's cloud could answer.

pub mod choices;
pub mod cycles;
pub mod input_limits;
pub mod json_text;
pub mod mapper;
pub mod merge;
pub mod nesting;
pub mod numbering;
mod ordering;
pub mod part;
mod pin;
pub mod props;
pub mod pseudo_parameters;
mod published;
pub mod relink;
mod repeat;
pub mod ros_stack;
pub mod script;
pub mod selection;
mod shared;
mod source_index;
pub mod unused_inputs;

pub use mapper::{Mapper, Rewired};
pub use props::{Item, Props};
pub use published::EmittedResource;
pub use repeat::Repeat;
