//! Reads NAT gateways and their rules from the huaweicloud and baiducloud providers.

use super::{Clients, Dnat, NatGateway, Ports, Snat};
use crate::ir::{Expr, Kind, Op};
use crate::map::clouds::providers::{ID, labels};
use crate::map::engine::props::Props;
use crate::map::model::{Each, Lifter, Link, Readers};
use crate::map::services::address::address_link;
use crate::report::Code;

pub const HUAWEI: Readers = &[
    ("huaweicloud_nat_gateway", huawei_gateway),
    ("huaweicloud_nat_snat_rule", huawei_snat),
    ("huaweicloud_nat_dnat_rule", huawei_dnat),
];
pub const BAIDU: Readers =
    &[("baiducloud_nat_gateway", baidu_gateway), ("baiducloud_nat_snat_rule", baidu_snat)];

const SIZED: &str = "the gateway is sized and billed as its new cloud does";

fn huawei_gateway(lifter: &mut Lifter, props: &mut Props) {
    props.approximate("spec", SIZED);
    lifter.no_effect_if(props, "charging_mode", &["postPaid"]);
    let gateway = NatGateway {
        labels: labels(lifter, props),
        network: lifter.link(props, "vpc_id"),
        subnet: lifter.link(props, "subnet_id"),
    };
    lifter.add(gateway, ID);
}

fn huawei_snat(lifter: &mut Lifter, props: &mut Props) {
    lifter.no_effect_if(props, "source_type", &["0"]);
    let [gateway, addresses] =
        ["nat_gateway_id", "floating_ip_id"].map(|name| lifter.required_text(props, name));
    let subnet: fn(Expr) -> Clients = |id| Clients::Subnet(Link(id));
    let kinds = [("subnet_id", subnet), ("cidr", Clients::Range)];
    let clients = kinds.into_iter().filter_map(|(name, kind)| {
        let given = lifter.text(props, name)?;
        Some(Each::one(kind(given.clone())).only_if(lifter.fold(lifter.cx.env.is_given(&given))))
    });
    let clients = clients.collect();
    let addresses =
        super::alibaba::separated(addresses).into_iter().map(|id| address_link(lifter, id)).collect();
    let snat = Snat {
        name: lifter.text(props, "description"),
        bound_by: Some(lifter.origin),
        ..Snat::new(Link(gateway), addresses, clients)
    };
    lifter.add(snat, ID);
}

fn huawei_dnat(lifter: &mut Lifter, props: &mut Props) {
    let by_port = lifter.text(props, "port_id").map(|port| {
        let mut address = lifter.cx.env.inline(port);
        address.rewrite(&mut |node| {
            if let Kind::Attribute(read) = &mut node.kind {
                read.attribute = if read.attribute == "id" { "fixed_ip_v4" } else { "access_ip_v4" }.into();
            }
        });
        address
    });
    let by_port = by_port.filter(|address| !Link(address.clone()).may_be_outside(&lifter.cx.env));
    let Some(private_ip) = lifter.text(props, "private_ip").into_iter().chain(by_port).reduce(Expr::or_else)
    else {
        return lifter.drop_resource(
            props,
            Code::DroppedResource,
            "it forwards to an interface from outside the stack",
        );
    };
    let [public_ports, private_ports] = ["external", "internal"].map(|side| Ports {
        single: props.number(&format!("{side}_service_port")).unwrap_or(Expr::absent(props.span)),
        range: lifter.required_text(props, &format!("{side}_service_port_range")),
    });
    let [gateway, address, protocol] =
        ["nat_gateway_id", "floating_ip_id", "protocol"].map(|name| lifter.required_text(props, name));
    let dnat = Dnat {
        name: lifter.text(props, "description"),
        gateway: Link(gateway),
        address: address_link(lifter, address),
        protocol: protocol.apply(Op::Lower),
        public_ports,
        private_ip,
        private_ports,
        bound_by: Some(lifter.origin),
    };
    lifter.add(dnat, ID);
}

fn baidu_gateway(lifter: &mut Lifter, props: &mut Props) {
    ["spec", "cu_num", "billing"].into_iter().for_each(|name| props.approximate(name, SIZED));
    if lifter.is_referenced_by("baiducloud_nat_snat_rule") {
        props.inert("snat_eips", "the rules of the gateway name its addresses");
    }
    let gateway =
        NatGateway { labels: labels(lifter, props), network: lifter.link(props, "vpc_id"), subnet: None };
    lifter.add(gateway, ID);
}

fn baidu_snat(lifter: &mut Lifter, props: &mut Props) {
    let addresses = lifter.each(props.list("public_ips_address"));
    if !addresses.iter().all(Each::is_certain) {
        return lifter.drop_resource(props, Code::DroppedResource, "its addresses are not written out");
    }
    let addresses = addresses.into_iter().map(|ip| address_link(lifter, ip.item)).collect();
    let [gateway, range] = ["nat_id", "source_cidr"].map(|name| lifter.required_text(props, name));
    let snat = Snat::new(Link(gateway), addresses, vec![Each::one(Clients::Range(range))]);
    let bound_by = lifter
        .cx
        .sources
        .values()
        .all(|other| other.get("instance_type").is_none_or(|kind| kind.as_str() != Some("NAT")));
    let snat =
        Snat { name: lifter.text(props, "rule_name"), bound_by: bound_by.then_some(lifter.origin), ..snat };
    lifter.add(snat, ID);
}
