//! Reads certificates from the huaweicloud and baiducloud providers.

use super::Certificate;
use crate::ir::Op;
use crate::map::clouds::providers::ID;
use crate::map::engine::props::Props;
use crate::map::model::{Lifter, Readers};

pub const HUAWEI: Readers =
    &[("huaweicloud_elb_certificate", huawei), ("huaweicloud_lb_certificate", huawei)];
pub const BAIDU: Readers = &[("baiducloud_cert", baidu)];

fn huawei(lifter: &mut Lifter, props: &mut Props) {
    props.inert("type", "the private key tells it");
    props.inert("domain", "the certificate names its domains");
    props.approximate("description", "a certificate has no description");
    let text = lifter.required_text(props, "certificate");
    let certificate = Certificate {
        name: lifter.text(props, "name"),
        text,
        private_key: lifter.text(props, "private_key"),
    };
    lifter.add(certificate, ID);
}

fn baidu(lifter: &mut Lifter, props: &mut Props) {
    props.inert("cert_type", "the private key tells it");
    let (own, chain) =
        (lifter.required_text(props, "cert_server_data"), lifter.text(props, "cert_link_data"));
    let text = chain
        .into_iter()
        .fold(own, |own, chain| own.with(Op::Concat, [chain.constant("\n"), chain.or_value("")]));
    let certificate = Certificate {
        name: lifter.text(props, "cert_name"),
        text,
        private_key: lifter.text(props, "cert_private_data"),
    };
    lifter.add(certificate, ID);
}
