//! SHIM: old paths. Delete this file.

pub mod lift {
    pub use super::super::{alibaba::bandwidth, read_address_link}; // SHIM
}

pub mod lower {
    pub use super::super::write::{address_attributes as address_facts, *}; // SHIM
}
