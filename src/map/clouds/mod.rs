//! What services share about each cloud: its sizes, images, zones, names and limits.

pub mod alibaba;
pub mod aos;
pub mod aos_acl;
pub mod baidu;
pub mod baiducloud;
pub mod billing;
pub mod captures;
pub mod cos;
pub mod disks;
pub mod draft;
pub mod encryption;
pub mod huawei;
pub mod huaweicloud;
pub mod images;
pub mod names;
pub mod passwords;
pub mod providers;
pub mod regions;
pub mod sizes;
pub mod zones;
