//! What lowering key pairs and volumes takes on every target.

use super::limits::NameLimit;
use super::{Facts, Site};
use crate::ir::{Expr, Op};
use crate::map::model::{Fact, KeyPair, Mount, Volume};
use crate::report::Code;

pub const KEY_NAME: NameLimit = NameLimit { punctuation: "_-", length: 64 };

/// A method gives `None` if the target has no such type.
pub trait LowerAccessories {
    /// The fact [`Fact::Id`] is what a server names the key pair by.
    fn key_pair(&self, key_pair: KeyPair, site: &mut Site<'_, '_>) -> Option<Facts>;
    fn volume(&self, volume: Volume, site: &mut Site<'_, '_>) -> Facts;
    fn mount(&self, volume: Expr, server: Expr, site: &mut Site<'_, '_>) -> Option<()>;
}

pub fn mount(
    Mount { volume, server }: Mount,
    target: &dyn LowerAccessories,
    site: &mut Site<'_, '_>,
) -> Option<Facts> {
    let (volume, server) = (site.required_id(Some(volume), "disk"), site.required_id(Some(server), "server"));
    target.mount(volume.clone(), server, site)?;
    Some(vec![(Fact::Id, volume)])
}

impl Site<'_, '_> {
    /// The public key for a provider, and the private one if Terraform has to generate the two.
    pub fn keys(&mut self, given: Option<Expr>) -> (Expr, Facts) {
        let is_given = given.as_ref().map_or(self.literal(false), |key| self.cx.env.is_given(key));
        let given = given.unwrap_or(Expr::absent(self.span()));
        if is_given.as_bool() == Some(true) {
            return (given, Vec::new());
        }
        let message = "Terraform generates the key, and keeps its private half in the state";
        (self.cx.diagnostics.add(Code::SecretExposure, self.source().span, message))
            .help("protect the state, or give a public key of your own");
        let mut site = self.part("key", is_given.clone().not());
        let mut key = site.begin("tls_private_key");
        key.set_value("algorithm", "RSA");
        key.set_value("rsa_bits", 2048);
        let key = site.emit(key);
        let public = given.constant("\n");
        let public = key.attribute("public_key_openssh").with(Op::Replace, [public, given.constant("")]);
        (is_given.choose(given, public), vec![(Fact::PrivateKey, key.attribute("private_key_pem"))])
    }
}
