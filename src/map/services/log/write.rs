//! The writer of logs for each target.

use super::{Project, Store};
use crate::ir::Expr;
use crate::map::clouds::alibaba::Alibaba;
use crate::map::clouds::baiducloud::Baiducloud;
use crate::map::clouds::huaweicloud::Huaweicloud;
use crate::map::model::{Attributes, LowerContext};
use crate::report::Code;
use crate::route::{Cloud, Vocabulary};

pub trait Writer {
    fn has_projects(&self) -> bool {
        true
    }

    fn project(&self, _: &mut Project, _: &mut LowerContext) -> Option<Attributes> {
        None
    }

    fn store(&self, store: &mut Store, out: &mut LowerContext) -> Attributes;
}

pub fn writer(target: Vocabulary) -> Option<&'static dyn Writer> {
    match target {
        Vocabulary::Ros | Vocabulary::Provider(Cloud::Alibaba) => Some(&Alibaba),
        Vocabulary::Provider(Cloud::Huawei) => Some(&Huaweicloud),
        Vocabulary::Provider(Cloud::Baidu) => Some(&Baiducloud),
        _ => None,
    }
}

/// How long the target keeps an entry, if that is at most `most` days. Keeping less than the source is a loss.
pub fn retention(store: &mut Store, most: i64, out: &mut LowerContext) -> Expr {
    let days = store.is_kept_for_ever.clone().choose(store.days.constant(most), store.days.take());
    if out.cx.env.eval_with_defaults(&days).and_then(|days| days.to_integer()).is_some_and(|days| days > most)
    {
        out.report(
            Code::TargetLimit,
            days.span,
            format!("{} keeps logs for at most {most} days", out.cx.target.cloud()),
        );
    }
    out.clamp(days, 1..=most, "days")
}
