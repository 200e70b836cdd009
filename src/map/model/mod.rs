//! What a stack builds, in the terms of no cloud.
//!
//! A vocabulary is *lifted* into the model and the model is *lowered* into another, so each
//! vocabulary costs one of each and no pair costs anything.
//!
//! - **ModelPart are expressions**, so parameters, conditions and counts stay live.
//! - **The source's defaults are written out.** `None` means that the source leaves it to chance.
//! - **What only one cloud understands has a type of its own**, [`Link`] or [`Choice`], which a
//!   lowering cannot put into a property without translating it.

pub mod attribute;
pub mod blanks;
pub mod choice;
pub mod each;
pub mod fields;
pub mod labels;
pub mod lift;
pub mod link;
pub mod link_index;
pub mod location;
pub mod lower;
pub mod merge;
pub mod nodes;
pub mod origin;
pub mod origin_by_id;
pub mod service;
pub mod uses;

pub use attribute::{Attribute, Attributes, Cardinality, Export, find};
pub use choice::{Choice, Reading};
pub use each::Each;
pub(crate) use fields::fields;
pub use fields::{ModelPart, Unwritten};
pub use labels::Labels;
pub use lift::{Lifter, Readers};
pub use link::Link;
pub use link_index::LinkIndex;
pub use location::{Location, Zone};
pub use lower::LowerContext;
pub use lower::choices::Spelling;
pub use lower::inputs::Wanted;
pub use lower::search::Pick;
pub use merge::Merge;
pub use nodes::{Concept, Model, Node, Removals};
pub use origin::Origin;
pub use service::{Phase, Service};
pub use uses::{Use, Uses};

pub use super::services::firewall::Peer;
