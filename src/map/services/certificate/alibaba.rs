//! Certificates on Alibaba Cloud. Classic balancers have a store of their own, which is the one that is written.

use super::Certificate;
use super::write::Writer;
use crate::map::clouds::alibaba::Alibaba;
use crate::map::clouds::draft::is_ros;
use crate::map::engine::props::Props;
use crate::map::model::Attribute::Id;
use crate::map::model::Cardinality::First;
use crate::map::model::{Attributes, Lifter, LowerContext, Readers};
use crate::report::Code;

pub const ROS: Readers = &[("ALIYUN::CAS::Certificate", general), ("ALIYUN::SLB::Certificate", classic)];

fn general(lifter: &mut Lifter, props: &mut Props) {
    props.all_inert(&["Lang", "SourceIp"], "it only describes the request");
    let certificate = Certificate {
        name: lifter.text(props, "Name"),
        text: lifter.required_text(props, "Cert"),
        private_key: lifter.text(props, "Key"),
    };
    lifter.add(certificate, &[("Ref", Id, First), ("CertId", Id, First)]);
}

fn classic(lifter: &mut Lifter, props: &mut Props) {
    let Some(text) = lifter.text(props, "Certificate") else {
        return lifter.drop_resource(
            props,
            Code::DroppedResource,
            "its text is in Alibaba's store, and not in the template",
        );
    };
    props.inert("CertificateType", "the private key tells it");
    let certificate = Certificate {
        name: lifter.text(props, "CertificateName"),
        text,
        private_key: lifter.text(props, "PrivateKey"),
    };
    lifter.add(certificate, &[("Ref", Id, First), ("CertificateId", Id, First)]);
}

impl Writer for Alibaba {
    fn certificate(&self, certificate: &mut Certificate, out: &mut LowerContext) -> Option<Attributes> {
        let is_server = certificate.private_key.is_some();
        let (type_name, [name, text, key]) = match (is_ros(out), is_server) {
            (true, _) => ("ALIYUN::SLB::Certificate", ["CertificateName", "Certificate", "PrivateKey"]),
            (false, true) => {
                ("alicloud_slb_server_certificate", ["name", "server_certificate", "private_key"])
            }
            (false, false) => ("alicloud_slb_ca_certificate", ["ca_certificate_name", "ca_certificate", ""]),
        };
        let mut resource = out.begin(type_name);
        resource.set(
            "CertificateType",
            is_ros(out).then(|| out.literal(if is_server { "Server" } else { "CA" })),
        );
        resource.set(name, certificate.name.take());
        resource.set(text, certificate.text.take());
        resource.set(key, certificate.private_key.take());
        Some(out.emit_with(resource, &[(Id, if is_ros(out) { "CertificateId" } else { "id" })]))
    }
}
