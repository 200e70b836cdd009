//! Encryption keys. Baidu's provider has none.

mod alibaba;
mod huawei;
mod terraform;
mod write;

use crate::ir::Expr;
use crate::map::engine::Mapper;
use crate::map::model::{
    Addition, Attributes, Concept, Each, Labels, LowerContext, Model, Phase, Service, fields,
};
use crate::route::{Cloud, Vocabulary};
use write::writer;

pub const SERVICE: Service = Service {
    readers: &[(Vocabulary::Ros, alibaba::ROS), (Vocabulary::Provider(Cloud::Huawei), terraform::HUAWEI)],
    passes: &[(Phase::Merge, merge_aliases)],
};

/// A symmetric key that never leaves the cloud's key service.
struct Key {
    labels: Labels,
    aliases: Vec<Each<Expr>>,
    is_enabled: Expr,
    /// Absent if it is not rotated.
    rotation_days: Option<Expr>,
    /// How long it can still be restored after it is deleted.
    pending_days: Expr,
}

fields!(Key { labels, aliases: "another alias", rotation_days: "rotation" } except { is_enabled, pending_days });

impl Concept for Key {
    fn lower(&mut self, out: &mut LowerContext) -> Option<Attributes> {
        Some(writer(out.cx.target)?.key(self, out))
    }
}

fn merge_aliases(model: &mut Model, cx: &mut Mapper) {
    Addition::merge_all(model, writer(cx.target).is_some(), |key: &mut Key| Some(&mut key.aliases), cx);
}
