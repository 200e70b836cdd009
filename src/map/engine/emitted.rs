//! Transitional name of [`super::merge`].

pub use super::merge::Emitted;
