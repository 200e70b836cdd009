//! TLS certificates that a template uploads.

mod alibaba;
mod baidu;
mod huawei;
mod terraform;
mod write;

use crate::ir::Expr;
use crate::map::model::{Attributes, Concept, LowerContext, Service, fields};
use crate::route::{Cloud, Vocabulary};
use write::writer;

pub const SERVICE: Service = Service {
    readers: &[
        (Vocabulary::Ros, alibaba::ROS),
        (Vocabulary::Provider(Cloud::Huawei), terraform::HUAWEI),
        (Vocabulary::Provider(Cloud::Baidu), terraform::BAIDU),
    ],
    passes: &[],
};

/// A certificate in PEM, with its chain.
struct Certificate {
    name: Option<Expr>,
    text: Expr,
    /// Without it, this is an authority by which clients are checked.
    private_key: Option<Expr>,
}

fields!(Certificate { name: "a name", private_key: "a private key" } except { text });

impl Concept for Certificate {
    fn lower(&mut self, out: &mut LowerContext) -> Option<Attributes> {
        writer(out.cx.target)?.certificate(self, out)
    }
}
