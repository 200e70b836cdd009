//! Networks, subnets and public addresses.

pub mod addressing;
pub mod alicloud;
pub mod aos;
pub mod baiducloud;
pub mod huawei;
pub mod huaweicloud;
pub mod lower;
pub mod placement;
pub mod ranges;
pub mod read_aos;
pub mod read_ros;
pub mod ros;

use crate::ir::Expr;
use crate::map::model::Zone;
use crate::map::model::{Attributes, Choice, Concept, Each, Labels, Link, LowerContext, Model, Phase};
use crate::pass::Env;
use crate::route::Vocabulary;
use lower::networking_writer;

pub struct Network {
    pub labels: Labels,
    pub cidr: Option<Expr>,
    pub extra_ranges: Vec<Each<Expr>>,
}

/// A look-up by id.
pub enum Existing {
    Network(Link),
    Subnet(Link),
}

/// Its gateway is its first host.
pub struct Subnet {
    pub labels: Labels,
    pub network: Option<Link>,
    pub cidr: Option<Expr>,
    /// The extra range of the network that it lies in. Lowering finds it.
    pub extra_range: Option<Expr>,
    pub zone: Choice<Zone>,
}

pub fn network_named<'a>(model: &'a Model, link: &Link, env: &Env) -> Option<&'a Network> {
    model.get::<Network>(link.reference(env)?.resource)
}

pub const SERVICE: crate::map::model::Service = crate::map::model::Service {
    readers: &[(Vocabulary::Aos, read_aos::READERS), (Vocabulary::Ros, read_ros::READERS)],
    passes: &[
        (Phase::Place, placement::infer_placement),
        (Phase::Place, |model, cx| ranges::place_subnets(model, &cx.env)),
        (Phase::Restrict, addressing::check),
    ],
};

impl crate::map::model::ModelPart for Network {}

impl Concept for Network {
    fn lower_by_value(self: Box<Self>, out: &mut LowerContext) -> Option<Attributes> {
        Some(networking_writer(out.cx.target)?.network(*self, out))
    }
}

impl crate::map::model::ModelPart for Subnet {}

impl Concept for Subnet {
    fn lower_by_value(self: Box<Self>, out: &mut LowerContext) -> Option<Attributes> {
        Some(networking_writer(out.cx.target)?.subnet(*self, out))
    }
}

impl crate::map::model::ModelPart for Existing {}

impl Concept for Existing {
    fn lower_by_value(self: Box<Self>, out: &mut LowerContext) -> Option<Attributes> {
        networking_writer(out.cx.target)?.existing(*self, out)
    }
}
