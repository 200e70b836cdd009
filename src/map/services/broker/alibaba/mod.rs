//! Message brokers on Alibaba Cloud.

mod read;
mod write;

pub use read::ROS;
