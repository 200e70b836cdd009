//! RDS and PolarDB on Alibaba Cloud.

mod engine;
mod read_contents;
mod read_instance;
mod write;

pub use read_contents::CONTENTS;
pub use read_instance::INSTANCES;
