//! What every way of mapping works with: reading properties, emitting resources and rewriting references.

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
pub mod precedence;
pub mod props;
pub mod pseudo_parameters;
pub mod relink;
pub mod script;
pub mod stage;

pub use mapper::Mapper;
