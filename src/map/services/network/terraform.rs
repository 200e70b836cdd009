//! Reads networks and subnets from the huaweicloud and baiducloud providers.

use super::{Lookup, Network, Subnet, huawei};
use crate::map::clouds::providers::labels;
use crate::map::clouds::zones;
use crate::map::engine::props::Props;
use crate::map::model::Attribute::{Cidr, Id, Name};
use crate::map::model::Cardinality::First;
use crate::map::model::Export;
use crate::map::model::{Attribute, Lifter, Readers};
use crate::report::Code;
use crate::value::Value;

pub const HUAWEI: Readers = &[
    ("huaweicloud_vpc", network),
    ("huaweicloud_vpc_subnet", huawei_subnet),
    ("data.huaweicloud_vpc", |lifter, props| existing(lifter, props, false)),
    ("data.huaweicloud_vpc_subnet", |lifter, props| existing(lifter, props, true)),
];
pub const BAIDU: Readers = &[("baiducloud_vpc", network), ("baiducloud_subnet", baidu_subnet)];

const SUBNET: &[Export] = &[
    ("id", Id, First),
    ("ipv4_subnet_id", Id, First),
    ("subnet_id", Id, First),
    ("name", Name, First),
    ("cidr", Cidr, First),
    ("vpc_id", Attribute::Network, First),
    ("availability_zone", Attribute::Zone, First),
];
/// The start of the addresses of Huawei Cloud's own resolvers.
const OWN_RESOLVERS: &str = "100.125.";

fn network(lifter: &mut Lifter, props: &mut Props) {
    let ranges = [lifter.text_as_list(props, "secondary_cidr"), props.list("secondary_cidrs")];
    let network = Network {
        labels: labels(lifter, props),
        cidr: lifter.text(props, "cidr"),
        extra_ranges: ranges.into_iter().flat_map(|list| lifter.each(list)).collect(),
    };
    lifter.add(network, &[("id", Id, First), ("route_table_id", Attribute::RouteTable, First)]);
}

fn huawei_subnet(lifter: &mut Lifter, props: &mut Props) {
    let cidr = lifter.text(props, "cidr");
    huawei::gateway(lifter, props, "gateway_ip", cidr.as_ref());
    ["primary_dns", "secondary_dns", "dns_list"].into_iter().for_each(|name| resolvers(lifter, props, name));
    let subnet = Subnet {
        labels: labels(lifter, props),
        network: lifter.link(props, "vpc_id"),
        cidr,
        zone: zones::read(lifter, props.take("availability_zone")),
        spans_zones: true,
        extra_range: None,
    };
    lifter.add(subnet, SUBNET);
}

/// The cloud's own resolvers give way to those of the new cloud. Any other is lost.
fn resolvers(lifter: &mut Lifter, props: &mut Props, name: &str) {
    let is_own = |one: &Value| {
        one.is_null() || one.as_str().is_some_and(|ip| ip.is_empty() || ip.starts_with(OWN_RESOLVERS))
    };
    let given = props.written(name).and_then(|given| lifter.cx.env.eval_with_defaults(given));
    match given.is_some_and(|given| given.as_list().map_or(is_own(&given), |all| all.iter().all(is_own))) {
        true => props.approximate(name, "the subnet gets the resolvers of its new cloud"),
        false => props.lost(name, "the subnet gets the resolvers of its new cloud"),
    }
}

fn baidu_subnet(lifter: &mut Lifter, props: &mut Props) {
    lifter.no_effect_if(props, "subnet_type", &["BCC", "BCC_NAT"]);
    lifter.no_effect_if(props, "enable_ipv6", &["false"]);
    props.inert("vpc_secondary_cidr", "the subnet's own range tells it");
    let subnet = Subnet {
        labels: labels(lifter, props),
        network: lifter.link(props, "vpc_id"),
        cidr: lifter.text(props, "cidr"),
        zone: zones::read(lifter, props.take("zone_name")),
        spans_zones: false,
        extra_range: None,
    };
    lifter.add(subnet, SUBNET);
}

fn existing(lifter: &mut Lifter, props: &mut Props, is_subnet: bool) {
    match lifter.link(props, "id").filter(|_| props.first_unread().is_none()) {
        Some(id) => lifter.add(Lookup { id, is_subnet }, SUBNET),
        None => lifter.drop_resource(props, Code::DroppedResource, "only a look-up by id is carried over"),
    }
}
