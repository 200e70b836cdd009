//! Certificates on Huawei Cloud. Both kinds of balancer use the same store.

use super::Certificate;
use super::write::Writer;
use crate::map::clouds::huawei::NAME;
use crate::map::clouds::huaweicloud::Huaweicloud;
use crate::map::clouds::names;
use crate::map::model::{Attribute, Attributes, LowerContext};

impl Writer for Huaweicloud {
    fn certificate(&self, certificate: &mut Certificate, out: &mut LowerContext) -> Option<Attributes> {
        let mut resource = out.begin("huaweicloud_elb_certificate");
        resource.set("name", names::required(certificate.name.take(), &NAME, out));
        resource.set_value("type", if certificate.private_key.is_some() { "server" } else { "client" });
        resource.set("certificate", certificate.text.take());
        resource.set("private_key", certificate.private_key.take());
        Some(out.emit_with(resource, &[(Attribute::Id, "id")]))
    }
}
