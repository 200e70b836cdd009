//! What writing placement groups takes on every target.

use super::Group;
use crate::ir::{Expr, Resource};
use crate::map::clouds::alibaba::Alibaba;
use crate::map::clouds::aos::Aos;
use crate::map::clouds::baiducloud::Baiducloud;
use crate::map::clouds::cos::Cos;
use crate::map::clouds::huaweicloud::Huaweicloud;
use crate::map::model::{Attributes, LowerContext};
use crate::route::{Cloud, Vocabulary};

pub trait Writer {
    fn group(&self, group: &mut Group, out: &mut LowerContext) -> Option<Attributes>;

    /// Puts `server` in the group `id`. A blank id means no group.
    fn join(&self, id: Expr, server: &mut Resource, out: &mut LowerContext);
}

pub fn writer(target: Vocabulary) -> &'static dyn Writer {
    match target {
        Vocabulary::Ros | Vocabulary::Provider(Cloud::Alibaba) => &Alibaba,
        Vocabulary::Provider(Cloud::Huawei) => &Huaweicloud,
        Vocabulary::Provider(Cloud::Baidu) => &Baiducloud,
        Vocabulary::Aos => &Aos,
        Vocabulary::Cos | Vocabulary::Cos2019 => &Cos,
    }
}

/// `wrap(id)` in the deployments in which `id` is not blank.
pub fn if_given(id: Expr, wrap: impl Fn(Expr) -> Expr, out: &LowerContext) -> Expr {
    let env = &out.cx.env;
    env.simplify(id.map_present(|id| env.is_given(&id).choose(wrap(id), Expr::absent(out.span()))))
}
