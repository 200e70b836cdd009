//! The writer of functions for each target.

use super::{Function, Trigger};
use crate::ir::Expr;
use crate::map::clouds::alibaba::Alibaba;
use crate::map::clouds::baiducloud::Baiducloud;
use crate::map::clouds::huaweicloud::Huaweicloud;
use crate::map::model::{Attribute, Link, Spelling, Wanted};
use crate::map::model::{Attributes, LowerContext};
use crate::route::{Cloud, Vocabulary};
use crate::source::Span;

pub trait Writer {
    fn function(&self, function: &mut Function, out: &mut LowerContext) -> Attributes;

    fn trigger(&self, _: &mut Trigger, _: &mut LowerContext) -> Option<Attributes> {
        None
    }
}

pub fn writer(target: Vocabulary) -> Option<&'static dyn Writer> {
    match target {
        Vocabulary::Ros | Vocabulary::Provider(Cloud::Alibaba) => Some(&Alibaba),
        Vocabulary::Provider(Cloud::Huawei) => Some(&Huaweicloud),
        Vocabulary::Provider(Cloud::Baidu) => Some(&Baiducloud),
        _ => None,
    }
}

pub fn take_runtime(function: &mut Function, out: &mut LowerContext) -> Expr {
    let runtimes = out.cx.target.cloud().values("function_runtimes");
    out.translate(function.runtime.take(), &Wanted::required("function runtime"), &|runtime, _| {
        runtimes?.get(&runtime.0).cloned().map(Spelling::Name)
    })
}

/// An input that says where the target finds the code, which its owner has to put there.
pub fn code_input(noun: &str, span: Span, out: &LowerContext) -> Expr {
    out.input(&Expr::absent(span), &Wanted::required(noun), None)
}

/// The id by which triggers name a function.
pub fn function_id(trigger: &Trigger, out: &mut LowerContext) -> Expr {
    out.read(&trigger.function, Attribute::Id, &|function, out| out.required_id(Some(function), "function"))
}

pub fn bucket_name(bucket: Link, out: &mut LowerContext) -> Expr {
    out.supplied(bucket.0, &Wanted::required("bucket name"))
}
