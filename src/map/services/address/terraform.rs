//! Reads public addresses from the huaweicloud and baiducloud providers.

use super::{Address, AddressLink, Attachment, Bandwidth, Bearer, read_address_link};
use crate::ir::Expr;
use crate::map::clouds::providers::{baidu_billing, by_id, huawei_billing, labels, lost_if};
use crate::map::engine::props::Props;
use crate::map::model::Attribute::{Id, PublicIp, PublicIpId};
use crate::map::model::Cardinality::First;
use crate::map::model::{Lifter, Link, Readers};
use crate::report::Code;
use crate::route::Cloud;

pub const HUAWEI: Readers = &[
    ("huaweicloud_vpc_eip", huawei_address),
    ("huaweicloud_compute_eip_associate", |lifter, props| huawei_attachment(lifter, props, "instance_id")),
    ("huaweicloud_vpc_eip_associate", |lifter, props| huawei_attachment(lifter, props, "port_id")),
];
pub const BAIDU: Readers =
    &[("baiducloud_eip", baidu_address), ("baiducloud_eip_association", baidu_attachment)];

/// The attributes by which Huawei Cloud names the first interface of a server or a balancer.
const PORTS: &[&str] = &["network.0.port", "vip_port_id", "ipv4_port_id"];

/// An address that is named by its id or by its IP address.
pub fn address_link(lifter: &Lifter, written: Expr) -> AddressLink {
    let ip = if lifter.cx.source.cloud() == Cloud::Huawei { "address" } else { "eip" };
    read_address_link(lifter, written, &[["id", ip], ["id", "publicip.0.ip_address"]])
}

fn huawei_address(lifter: &mut Lifter, props: &mut Props) {
    let mut public = props.block("publicip", &lifter.cx.env);
    super::huawei::line_type(lifter, &mut public, "type");
    lifter.no_effect_if(&mut public, "ip_version", &["4"]);
    let mut given = props.block("bandwidth", &lifter.cx.env);
    let mut labels = labels(lifter, props);
    match labels.name {
        Some(_) => given.inert("name", "the bandwidth is a part of the address"),
        None => labels.name = lifter.text(&mut given, "name"),
    }
    let address = Address {
        labels,
        bandwidth: huawei_bandwidth(lifter, &mut given, "charge_mode"),
        billing: huawei_billing(lifter, props),
    };
    lifter.add(
        address,
        &[("id", Id, First), ("address", PublicIp, First), ("publicip.0.ip_address", PublicIp, First)],
    );
}

pub fn huawei_bandwidth(lifter: &mut Lifter, props: &mut Props, mode: &str) -> Bandwidth {
    if let Some(sharing) = props.take("share_type") {
        lost_if(
            lifter,
            sharing.equals("WHOLE"),
            "a shared bandwidth is not carried over: the address has its own",
        );
    }
    Bandwidth {
        megabits: props.number("size"),
        is_metered: Some(lifter.is_among(props.take_or(mode, "bandwidth"), &["traffic"], &["bandwidth"])),
    }
}

fn huawei_attachment(lifter: &mut Lifter, props: &mut Props, bearer: &str) {
    props.inert("network_id", "the address goes to the first interface");
    let inner = props.take("fixed_ip");
    let (Some(address), Some(bearer)) =
        (lifter.text(props, "public_ip"), lifter.text(props, bearer).or(inner))
    else {
        return lifter.drop_resource(
            props,
            Code::DroppedResource,
            "only the binding of an IPv4 address is carried over",
        );
    };
    let bearer = by_id(lifter, bearer, &[PORTS, &["access_ip_v4", "network.0.fixed_ip_v4"]].concat());
    lifter.add(
        Attachment { address: address_link(lifter, address), bearer, kind: Bearer::Server },
        &[("id", PublicIpId, First)],
    );
}

fn baidu_address(lifter: &mut Lifter, props: &mut Props) {
    lifter.no_effect_if(props, "route_type", &["BGP"]);
    let is_metered =
        lifter.is_among(props.take_or("billing_method", "ByTraffic"), &["ByTraffic"], &["ByBandwidth"]);
    let bandwidth = Bandwidth { megabits: props.number("bandwidth_in_mbps"), is_metered: Some(is_metered) };
    let address = Address { labels: labels(lifter, props), bandwidth, billing: baidu_billing(lifter, props) };
    lifter.add(address, &[("id", Id, First), ("eip", PublicIp, First)]);
}

fn baidu_attachment(lifter: &mut Lifter, props: &mut Props) {
    let [address, bearer, kind] =
        ["eip", "instance_id", "instance_type"].map(|name| lifter.required_text(props, name));
    let kind = match kind.as_str() {
        Some("BCC") => Bearer::Server,
        Some("BLB") => Bearer::Balancer,
        Some("NAT") => Bearer::NatGateway,
        _ => {
            let why = "an address can only be bound to a server, a NAT gateway or a load balancer";
            return lifter.drop_resource(props, Code::DroppedResource, why);
        }
    };
    lifter.add(
        Attachment { address: address_link(lifter, address), bearer: Link(bearer), kind },
        &[("id", PublicIp, First)],
    );
}
