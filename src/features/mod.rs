//! What is built on the pipeline: each of these calls it, or works on its results.

pub mod moved;
pub mod nested;
pub mod remainder;
pub mod takeover;
