//! Reads load balancers from the huaweicloud and baiducloud providers.

mod baidu;
mod huawei;
mod huawei_routes;

pub use baidu::BAIDU;
pub use huawei::HUAWEI;
