//! Certificates on Baidu AI Cloud. Its provider requires a private key, so it takes no authority.

use super::Certificate;
use super::write::Writer;
use crate::ir::Op;
use crate::map::clouds::baidu::NAME;
use crate::map::clouds::baiducloud::Baiducloud;
use crate::map::clouds::names;
use crate::map::model::{Attribute, Attributes, LowerContext};

const END: &str = "-----END CERTIFICATE-----";

impl Writer for Baiducloud {
    fn certificate(&self, certificate: &mut Certificate, out: &mut LowerContext) -> Option<Attributes> {
        let mut resource = out.begin("baiducloud_cert");
        resource.set("cert_private_data", certificate.private_key.take()?);
        resource.set("cert_name", names::required(certificate.name.take(), &NAME, out));
        // The chain is an argument of its own.
        let text = certificate.text.take();
        let edited = |pattern: String, new| {
            text.clone().with(Op::ReplaceMatches, [out.literal(pattern), out.literal(new)])
        };
        let chain = edited(format!(r"(?s)^.*?{END}\s*"), "");
        resource.set("cert_server_data", edited(format!("(?s){END}.*"), END));
        resource.set("cert_link_data", chain.clone().only_if(chain.differs_from("")));
        Some(out.emit_with(resource, &[(Attribute::Id, "id")]))
    }
}
