//! What is built on the pipeline: each of these calls it, or works on its results.

mod convert;
pub mod coverage;
mod inspect;
pub mod moved;
pub mod nested;
pub mod plan;
pub mod project;
mod readme;
mod remainder;
mod takeover;

pub use convert::{convert, convert_to_folder};
pub use inspect::{check, evaluate};
