//! Private networks (VPCs) and their subnets.

pub mod alibaba;
pub mod baidu;
mod huawei;
mod limits;
mod placement;
mod ranges;
mod terraform;
mod write;

pub use limits::replace_reserved_address;
pub use placement::{outside_zones, place};

use crate::ir::Expr;
use crate::map::model::{
    Attributes, Choice, Concept, Each, Labels, Link, LowerContext, Phase, Service, Zone, fields,
};
use crate::route::{Cloud, Vocabulary};
use write::writer;

pub const SERVICE: Service = Service {
    readers: &[
        (Vocabulary::Ros, alibaba::ROS),
        (Vocabulary::Aos, huawei::AOS),
        (Vocabulary::Cos2019, baidu::COS_2019),
        (Vocabulary::Provider(Cloud::Huawei), terraform::HUAWEI),
        (Vocabulary::Provider(Cloud::Baidu), terraform::BAIDU),
    ],
    passes: &[
        (Phase::Merge, ranges::merge_extra_ranges),
        (Phase::Place, placement::infer_zones),
        (Phase::Place, ranges::find_extra_ranges),
        (Phase::Restrict, limits::check_ranges),
    ],
};

/// A VPC.
pub struct Network {
    pub labels: Labels,
    pub cidr: Option<Expr>,
    /// Its secondary CIDR blocks.
    pub extra_ranges: Vec<Each<Expr>>,
}

fields!(Network { labels, cidr: "the range of a VPC", extra_ranges: "an extra range" });

impl Concept for Network {
    fn lower(&mut self, out: &mut LowerContext) -> Option<Attributes> {
        Some(writer(out.cx.target)?.network(self, out))
    }
}

/// A range within a network. Its first host address is its gateway.
pub struct Subnet {
    pub labels: Labels,
    pub network: Option<Link>,
    pub cidr: Option<Expr>,
    pub zone: Choice<Zone>,
    /// Whether what is in it may be in another zone, as on Huawei Cloud.
    pub spans_zones: bool,
    /// The extra range of the network that it lies in.
    pub extra_range: Option<Expr>,
}

fields!(Subnet {
    labels,
    network: "the VPC of a subnet",
    cidr: "the range of a subnet",
    zone: "a zone",
} except { spans_zones, extra_range });

impl Concept for Subnet {
    fn lower(&mut self, out: &mut LowerContext) -> Option<Attributes> {
        Some(writer(out.cx.target)?.subnet(self, out))
    }
}

/// A data source that finds an existing network or subnet by its id.
struct Lookup {
    id: Link,
    is_subnet: bool,
}

fields!(Lookup {} except { id, is_subnet });

impl Lookup {
    /// The id on the target's cloud.
    fn id(&self, out: &mut LowerContext) -> Expr {
        out.required_id(Some(self.id.clone()), if self.is_subnet { "subnet" } else { "VPC" })
    }
}

impl Concept for Lookup {
    fn lower(&mut self, out: &mut LowerContext) -> Option<Attributes> {
        writer(out.cx.target)?.lookup(self, out)
    }
}
