//! What writing a bucket takes on every target.

use super::{Bucket, CorsRule};
use crate::ir::Expr;
use crate::map::clouds::alibaba::Alibaba;
use crate::map::clouds::aos::Aos;
use crate::map::clouds::baiducloud::Baiducloud;
use crate::map::clouds::huaweicloud::Huaweicloud;
use crate::map::clouds::names::{self, NameLimit};
use crate::map::model::Choice;
use crate::map::model::{Attributes, Each, LowerContext};
use crate::map::services::managed::StorageClass;
use crate::report::Code;
use crate::route::{Cloud, Vocabulary};

const NAME: NameLimit = NameLimit { punctuation: "-", length: 63 };

pub trait Writer {
    fn bucket(&self, bucket: &mut Bucket, out: &mut LowerContext) -> Attributes;
}

pub fn writer(target: Vocabulary) -> Option<&'static dyn Writer> {
    match target {
        Vocabulary::Ros | Vocabulary::Provider(Cloud::Alibaba) => Some(&Alibaba),
        Vocabulary::Aos => Some(&Aos),
        Vocabulary::Provider(Cloud::Huawei) => Some(&Huaweicloud),
        Vocabulary::Provider(Cloud::Baidu) => Some(&Baiducloud),
        Vocabulary::Cos | Vocabulary::Cos2019 => None,
    }
}

/// A missing name becomes an input, since a generated one may be taken.
pub fn take_name(bucket: &mut Bucket, out: &mut LowerContext) -> Option<Expr> {
    let name = names::fit(bucket.name.take(), &NAME, out)?;
    let message = format!(
        "all accounts of {} share the names of buckets, so this one may be taken",
        out.cx.target.cloud()
    );
    out.report(Code::ApproximateValue, name.span, message);
    Some(name)
}

pub fn take_class(bucket: &mut Bucket, out: &mut LowerContext) -> Expr {
    class_code(bucket.class.take(), out)
}

pub fn class_code(class: Choice<StorageClass>, out: &mut LowerContext) -> Expr {
    StorageClass::write(class, "bucket_codes", "bucket storage class", out)
}

/// A list with a record for each CORS rule, whose members are named by `keys`.
pub fn take_cors(bucket: &mut Bucket, keys: [&str; 5]) -> Option<Expr> {
    let record = |CorsRule { values, span }| {
        Expr::record(keys.into_iter().zip(values).filter_map(|(key, value)| Some((key, value?))), span)
    };
    Each::joined(bucket.cors.drain(..).map(|rule| rule.map(record)))
}
