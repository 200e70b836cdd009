//! The machinery that every way of mapping uses. It knows no resource type of its own.
//!
//! Mapping has two phases, so that no rule looks into the result of another:
//!
//! 1. A rule turns one source resource into resources of the result. It takes the properties out of
//!    [`Props`], which reports those that are left. With the [`Mapper`] it begins resources, emits them,
//!    and *publishes* an expression for each attribute of the source. These expressions still refer to
//!    source resources.
//! 2. [`relink`] rewrites each such reference to what was published, or to a hole, and [`ordering`] does
//!    the same for dependencies. Then [`cycles`] cuts the cycles that mapping has made, and
//!    [`pseudo_parameters`] replaces what only the source's cloud could answer.

pub mod accepted;
pub mod choices;
pub mod cycles;
pub mod emitted;
pub mod json_text;
pub mod kept;
pub mod mapper;
pub mod merge;
pub mod nesting;
pub mod numbering;
pub mod ordering;
pub mod pin;
pub mod props;
pub mod pseudo_parameters;
mod published;
pub mod relink;
mod repeat;
pub mod script;
mod shared;
mod source_index;
pub mod stage;

pub use mapper::Mapper;
pub use props::{Item, Props};
pub use published::EmittedResource;
pub use repeat::Repeat;
