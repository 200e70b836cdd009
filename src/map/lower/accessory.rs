//! What lowering key pairs and volumes takes on every target.

use super::limits::NameLimit;
use super::{Attributes, LowerContext};
use crate::ir::{Expr, Op};
use crate::map::model::{Attribute, KeyPair, Mount, Volume};
use crate::report::Code;

pub const KEY_NAME: NameLimit = NameLimit { punctuation: "_-", length: 64 };

/// A method gives `None` if the target has no such type.
pub trait LowerAccessories {
    /// The fact [`Attribute::Id`] is what a server names the key pair by.
    fn key_pair(&self, key_pair: KeyPair, out: &mut LowerContext<'_, '_>) -> Option<Attributes>;
    fn volume(&self, volume: Volume, out: &mut LowerContext<'_, '_>) -> Attributes;
    fn mount(&self, volume: Expr, server: Expr, out: &mut LowerContext<'_, '_>) -> Option<()>;
}

pub fn mount(
    Mount { volume, server }: Mount,
    target: &dyn LowerAccessories,
    out: &mut LowerContext<'_, '_>,
) -> Option<Attributes> {
    let (volume, server) = (out.required_id(Some(volume), "disk"), out.required_id(Some(server), "server"));
    target.mount(volume.clone(), server, out)?;
    Some(vec![(Attribute::Id, volume)])
}

impl LowerContext<'_, '_> {
    /// The public key for a provider, and the private one if Terraform has to generate the two.
    pub fn keys(&mut self, given: Option<Expr>) -> (Expr, Attributes) {
        let is_given = given.as_ref().map_or(self.literal(false), |key| self.cx.env.is_given(key));
        let given = given.unwrap_or(Expr::absent(self.span()));
        if is_given.as_bool() == Some(true) {
            return (given, Vec::new());
        }
        let message = "Terraform generates the key, and keeps its private half in the state";
        (self.cx.diagnostics.add(Code::SecretExposure, self.source().span, message))
            .help("protect the state, or give a public key of your own");
        let mut out = self.part("key", is_given.clone().not());
        let mut key = out.begin("tls_private_key");
        key.set_value("algorithm", "RSA");
        key.set_value("rsa_bits", 2048);
        let key = out.emit(key);
        let public = given.constant("\n");
        let public = key.attribute("public_key_openssh").with(Op::Replace, [public, given.constant("")]);
        (is_given.choose(given, public), vec![(Attribute::PrivateKey, key.attribute("private_key_pem"))])
    }
}
