//! SSH key pairs.

mod alibaba;
mod baidu;
mod huawei;
mod terraform;
mod write;

pub use write::key_pair_by;

use crate::ir::Expr;
use crate::map::model::{Attributes, Concept, Labels, LowerContext, Service, fields};
use crate::route::{Cloud, Vocabulary};

pub const SERVICE: Service = Service {
    readers: &[
        (Vocabulary::Ros, alibaba::ROS),
        (Vocabulary::Aos, huawei::AOS),
        (Vocabulary::Provider(Cloud::Huawei), terraform::HUAWEI),
        (Vocabulary::Provider(Cloud::Baidu), terraform::BAIDU),
    ],
    passes: &[],
};

/// A public key that the cloud keeps, for servers to name.
pub struct KeyPair {
    pub labels: Labels,
    /// Where it is missing or blank, a key is generated.
    pub public_key: Option<Expr>,
}

fields!(KeyPair { labels, public_key: "a public key" });

impl Concept for KeyPair {
    fn lower(&mut self, out: &mut LowerContext) -> Option<Attributes> {
        Some(write::writer(out.cx.target)?.key_pair(self, out))
    }
}
