//! Reads further network interfaces from the huaweicloud and baiducloud providers.

use super::{Attachment, Interface};
use crate::ir::Expr;
use crate::map::clouds::providers::{first_of, labels};
use crate::map::engine::props::Props;
use crate::map::model::Attribute::{Id, MacAddress, PrivateIp};
use crate::map::model::Cardinality::First;
use crate::map::model::{Attribute, Lifter, Link, Readers};
use crate::report::Code;

pub const HUAWEI: Readers = &[
    ("huaweicloud_vpc_network_interface", huawei),
    ("huaweicloud_compute_interface_attach", |lifter, props| attachment(lifter, props, "port_id")),
];
pub const BAIDU: Readers = &[
    ("baiducloud_eni", baidu),
    ("baiducloud_eni_attachment", |lifter, props| attachment(lifter, props, "eni_id")),
];

fn huawei(lifter: &mut Lifter, props: &mut Props) {
    let private_ip = lifter.text(props, "fixed_ip_v4");
    interface(lifter, props, private_ip);
}

fn baidu(lifter: &mut Lifter, props: &mut Props) {
    let mut address = first_of(lifter, props, "private_ip");
    lifter.no_effect_if(&mut address, "primary", &["true"]);
    let private_ip = lifter.text(&mut address, "private_ip_address");
    interface(lifter, props, private_ip);
}

fn interface(lifter: &mut Lifter, props: &mut Props, private_ip: Option<Expr>) {
    let firewalls = props.list("security_group_ids").map(Link);
    let interface = Interface {
        labels: labels(lifter, props),
        subnet: lifter.link(props, "subnet_id"),
        firewalls,
        private_ip,
    };
    lifter.add(
        interface,
        &[("id", Id, First), ("fixed_ip_v4", PrivateIp, First), ("mac_address", MacAddress, First)],
    );
}

fn attachment(lifter: &mut Lifter, props: &mut Props, interface: &str) {
    let Some(interface) = lifter.link(props, interface) else {
        return lifter.drop_resource(
            props,
            Code::DroppedResource,
            "only an interface that is a resource of its own is carried over",
        );
    };
    let server = Link(lifter.required_text(props, "instance_id"));
    lifter.add(Attachment { interface, server }, &[("id", Attribute::Interface, First)]);
}
