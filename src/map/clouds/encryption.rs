//! The encryption of stored data, which disks, databases and buckets have in common.

use super::names::unique_name;
use crate::ir::{Expr, Op, Resource};
use crate::map::engine::props::Props;
use crate::map::model::{Lifter, Link, LowerContext, ModelPart, Unwritten};
use crate::report::Code;
use crate::source::Span;

/// A writer that leaves it reports that the data is in the clear.
#[derive(Clone)]
pub struct Encryption {
    pub when: Expr,
    /// Without it, or where it is blank, the cloud uses a key of its own.
    pub key: Option<Link>,
}

impl ModelPart for Encryption {
    fn find_unwritten(&self, what: &'static str, unwritten: &mut Unwritten<'_>) {
        unwritten.field(&self.when, what, Some(false.into()));
        unwritten.field(&self.key, "an encryption key", None);
    }
}

impl Encryption {
    /// From a property that turns it on, and one for the key. A key alone turns it on too.
    pub fn read(lifter: &mut Lifter, props: &mut Props, [switch, key]: [&str; 2]) -> Option<Self> {
        let key = lifter.link(props, key);
        let has_key = key.iter().map(|key| lifter.cx.env.is_given(&key.0)).collect::<Vec<_>>();
        let when = lifter.fold(Op::Or.combine(lifter.flag(props, switch).into_iter().chain(has_key))?);
        if when.as_bool() == Some(false) {
            lifter.report(Code::NoEffect, when.span, "nothing is encrypted");
            return None;
        }
        Some(Self { when, key })
    }

    /// From a property that turns it on by naming a key.
    pub fn by_key(lifter: &mut Lifter, props: &mut Props, key: &str) -> Option<Self> {
        let key = lifter.link(props, key)?;
        Some(Self { when: lifter.fold(lifter.cx.env.is_given(&key.0)), key: Some(key) })
    }

    /// The id of the key, where the source names one.
    pub fn named_key(&self, out: &mut LowerContext) -> Option<Expr> {
        Some(out.id(self.key.clone()?, "key").only_if(self.when.clone()))
    }

    /// The id of a key for a service of Huawei Cloud that encrypts only with a given one. Where the source
    /// names none, it is one that the stack creates for that.
    pub fn huawei_key(self, out: &mut LowerContext) -> Expr {
        let message = "before a service of Huawei Cloud can use a key, the account has to allow that once";
        (out.cx.diagnostics.add(Code::ApproximateValue, self.when.span, message))
            .help("its console asks for that when encryption is first chosen");
        let named = self.key.map(|key| out.id(key, "key"));
        let is_named = named.as_ref().map_or(out.literal(false), |key| out.cx.env.is_given(key));
        let needs_own = out.cx.env.simplify(self.when.clone().and(is_named.clone().not()));
        let mut key = named.unwrap_or(Expr::absent(self.when.span));
        if needs_own.as_bool() != Some(false) {
            let mut own = Resource::new("stack", "huaweicloud_kms_key", Span::ROOT);
            own.condition = out.filter(&needs_own).filter(|needed| needed.as_bool().is_none());
            own.set("key_alias", unique_name("data", Span::ROOT));
            own.set_value("pending_days", "30");
            key = is_named.choose(key, out.cx.shared(own).attribute("id"));
        }
        key.only_if(self.when)
    }
}
