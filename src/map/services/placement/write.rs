//! What writing placement groups takes on every target.

use super::Group;
use crate::ir::{Expr, Resource};
use crate::map::clouds::alibaba::Alibaba;
use crate::map::clouds::baiducloud::Baiducloud;
use crate::map::clouds::huaweicloud::Huaweicloud;
use crate::map::model::{Attributes, LowerContext};
use crate::route::{Cloud, Vocabulary};

pub trait Writer {
    fn group(&self, group: &mut Group, out: &mut LowerContext) -> Attributes;

    /// Puts `server` in the group `id`. A blank id means no group.
    fn join(&self, id: Expr, server: &mut Resource, out: &mut LowerContext);
}

/// COS has no type for a group, and the schema of AOS has no property by which a server joins one.
pub fn writer(target: Vocabulary) -> Option<&'static dyn Writer> {
    match target {
        Vocabulary::Ros | Vocabulary::Provider(Cloud::Alibaba) => Some(&Alibaba),
        Vocabulary::Provider(Cloud::Huawei) => Some(&Huaweicloud),
        Vocabulary::Provider(Cloud::Baidu) => Some(&Baiducloud),
        _ => None,
    }
}

/// `wrap(id)` in the deployments in which `id` is not blank.
pub fn if_given(id: Expr, wrap: impl Fn(Expr) -> Expr, out: &LowerContext) -> Expr {
    let env = &out.cx.env;
    env.simplify(id.map_present(|id| env.is_given(&id).choose(wrap(id), Expr::absent(out.span()))))
}
