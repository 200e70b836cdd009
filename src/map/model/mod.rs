//! A cloud-neutral description of what a stack creates.
//!
//! A service's readers *lift* source resources into the model, and its writers *lower* the model to
//! target resources. So each vocabulary needs one reader and one writer, and a pair of them needs nothing.
//!
//! - **Fields are expressions**, so parameters, conditions and counts survive the conversion.
//! - **Readers fill in the source's defaults.** `None` means that the source lets its cloud decide.
//! - **Cloud-specific values have their own types**, [`Link`] and [`Choice`], which a writer cannot put
//!   into a property without translating them.
//! - **A field that a writer does not take is reported**: see [`fields!`].

mod addition;
pub mod attribute;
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
pub mod service;
pub mod uses;

pub use addition::Addition;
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
pub use lower::choices::Spelling;
pub use lower::inputs::Wanted;
pub use lower::search::Pick;
pub use lower::{Extension, LowerContext};
pub use merge::Merge;
pub use nodes::{Concept, Model, Node, Removals};
pub use origin::Origin;
pub use service::{Phase, Service};
pub use uses::{Use, Uses};
