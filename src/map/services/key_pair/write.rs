//! What writing a key pair takes on every target.

use super::KeyPair;
use crate::ir::{Expr, Op};
use crate::map::clouds::alibaba::Alibaba;
use crate::map::clouds::baiducloud::Baiducloud;
use crate::map::clouds::huaweicloud::Huaweicloud;
use crate::map::clouds::names::NameLimit;
use crate::map::model::{Attribute, Attributes, Link, LowerContext, Wanted};
use crate::report::Code;
use crate::route::{Cloud, Vocabulary};

pub const KEY_NAME: NameLimit = NameLimit { punctuation: "_-", length: 64 };

pub trait Writer {
    /// [`Attribute::Id`] is what a server names the key pair by.
    fn key_pair(&self, key_pair: &mut KeyPair, out: &mut LowerContext) -> Attributes;
}

pub fn writer(target: Vocabulary) -> Option<&'static dyn Writer> {
    match target {
        Vocabulary::Ros | Vocabulary::Provider(Cloud::Alibaba) => Some(&Alibaba),
        Vocabulary::Provider(Cloud::Huawei) => Some(&Huaweicloud),
        Vocabulary::Provider(Cloud::Baidu) => Some(&Baiducloud),
        Vocabulary::Aos | Vocabulary::Cos | Vocabulary::Cos2019 => None,
    }
}

/// The public key for a provider, and the private one if Terraform has to generate the two.
pub fn key_halves(given: Option<Expr>, out: &mut LowerContext) -> (Expr, Attributes) {
    let is_given = given.as_ref().map_or(out.literal(false), |key| out.cx.env.is_given(key));
    let given = given.unwrap_or(Expr::absent(out.span()));
    if is_given.as_bool() == Some(true) {
        return (given, Vec::new());
    }
    let message = "Terraform generates the key, and keeps its private half in the state";
    (out.cx.diagnostics.add(Code::SecretExposure, out.origin.span, message))
        .help("protect the state, or give a public key of your own");
    let mut out = out.part("key", is_given.clone().not());
    let mut key = out.begin("tls_private_key");
    key.set_value("algorithm", "RSA");
    key.set_value("rsa_bits", 2048);
    let key = out.emit(key);
    let public = given.constant("\n");
    let public = key.attribute("public_key_openssh").with(Op::Replace, [public, given.constant("")]);
    (is_given.choose(given, public), vec![(Attribute::PrivateKey, key.attribute("private_key_pem"))])
}

/// The key pair of a server. `by` says whether the target names key pairs by "name" or by "id".
pub fn key_pair_by(link: Option<Link>, by: &str, out: &mut LowerContext) -> Option<Expr> {
    Some(out.supplied(link?.0, &Wanted::new(format!("key pair {by}"))))
}
