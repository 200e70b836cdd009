//! What lowering key pairs and volumes takes on every target.

use super::{KeyPair, Mount, Volume};
use crate::ir::{Expr, Op};
use crate::map::clouds::alicloud::Alicloud;
use crate::map::clouds::aos::Aos;
use crate::map::clouds::baiducloud::Baiducloud;
use crate::map::clouds::huaweicloud::Huaweicloud;
use crate::map::clouds::names::NameLimit;
use crate::map::clouds::ros::Ros;
use crate::map::model::{Attribute, Attributes, Link, LowerContext, Wanted};
use crate::report::Code;
use crate::route::{Cloud, Vocabulary};

pub const KEY_NAME: NameLimit = NameLimit { punctuation: "_-", length: 64 };

/// A method gives `None` if the target has no such type.
pub trait LowerAccessories {
    /// The fact [`Attribute::Id`] is what a server names the key pair by.
    fn key_pair(&self, key_pair: KeyPair, out: &mut LowerContext) -> Option<Attributes>;
    fn volume(&self, volume: Volume, out: &mut LowerContext) -> Attributes;
    fn mount(&self, volume: Expr, server: Expr, out: &mut LowerContext) -> Option<()>;
}

pub fn mount(
    Mount { volume, server }: Mount,
    target: &dyn LowerAccessories,
    out: &mut LowerContext,
) -> Option<Attributes> {
    let (volume, server) = (out.required_id(Some(volume), "disk"), out.required_id(Some(server), "server"));
    target.mount(volume.clone(), server, out)?;
    Some(vec![(Attribute::Id, volume)])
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

/// `by` says whether the target names key pairs by "name" or by "id".
pub fn key_pair_by(link: Option<Link>, by: &str, out: &mut LowerContext) -> Option<Expr> {
    Some(out.supplied(link?.0, &Wanted::new(format!("key pair {by}"))))
}

pub fn accessories_writer(target: Vocabulary) -> Option<&'static dyn LowerAccessories> {
    match target {
        Vocabulary::Ros => Some(&Ros),
        Vocabulary::Aos => Some(&Aos),
        Vocabulary::Provider(Cloud::Alibaba) => Some(&Alicloud),
        Vocabulary::Provider(Cloud::Huawei) => Some(&Huaweicloud),
        Vocabulary::Provider(Cloud::Baidu) => Some(&Baiducloud),
        _ => None,
    }
}
