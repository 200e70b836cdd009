//! What is built on the pipeline: each of these calls it, or works on its results.

mod convert;
pub mod coverage;
pub mod moved;
pub mod nested;
mod remainder;
mod takeover;

pub use convert::convert;
