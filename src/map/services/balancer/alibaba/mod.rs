//! Load balancers on Alibaba Cloud. All three kinds are read, and the classic kind is written.

mod read;
mod read_classic;
mod read_routes;
mod read_zonal;
mod write;

pub use read_classic::ROS_CLASSIC;
pub use read_routes::ROS_ROUTES;
pub use read_zonal::ROS_ZONAL;
