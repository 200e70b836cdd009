//! Networks on Baidu AI Cloud. Only the COS format of 2019 has them.

use super::write::Writer;
use super::{Lookup, Network, Subnet};
use crate::ir::{Expr, Op};
use crate::map::clouds::baiducloud::{Baiducloud, labelled, zone_at};
use crate::map::clouds::{cos, zones};
use crate::map::engine::props::Props;
use crate::map::model::Attribute::{self, Cidr, Id, Name, RouteTable, Zone};
use crate::map::model::Cardinality::First;
use crate::map::model::{Attributes, Each, Lifter, Link, LowerContext, Readers};

pub const COS_2019: Readers = &[("BCE::BCC::Vpc", network), ("BCE::BCC::Subnet", subnet)];

fn network(lifter: &mut Lifter, props: &mut Props) {
    let labels = cos::labels(lifter, props, Some("description"));
    let network = Network { labels, cidr: lifter.text(props, "Cidr"), extra_ranges: Vec::new() };
    lifter.add(network, &[("Ref", Id, First), ("VpcId", Id, First)]);
}

fn subnet(lifter: &mut Lifter, props: &mut Props) {
    lifter.no_effect_if(props, "SubnetType", &["BCC"]);
    let subnet = Subnet {
        labels: cos::labels(lifter, props, Some("description")),
        network: lifter.link(props, "VpcId"),
        cidr: lifter.text(props, "Cidr"),
        zone: cos::zone(lifter, props),
        spans_zones: false,
        extra_range: None,
    };
    lifter.add(subnet, &[("Ref", Id, First), ("SubnetId", Id, First)]);
}

/// The CIDR block of a subnet, from a data source if it is not in the stack.
pub fn range_of(subnet: &Link, out: &mut LowerContext) -> Expr {
    out.read(subnet, Cidr, &|subnet, out| {
        let id = out.required_id(Some(subnet), "subnet");
        out.query("data.baiducloud_subnets", [("subnet_id", out.lookup_id(id))]).attribute("subnets.0.cidr")
    })
}

/// The id of a network's route table, from a data source if it is not in the stack.
pub fn route_table_of(network: &Link, out: &mut LowerContext) -> Expr {
    out.read(network, RouteTable, &|network, out| {
        let id = out.required_id(Some(network), "VPC");
        out.query("data.baiducloud_vpcs", [("vpc_id", out.lookup_id(id))]).attribute("vpcs.0.route_table_id")
    })
}

impl Writer for Baiducloud {
    fn network(&self, network: &mut Network, out: &mut LowerContext) -> Attributes {
        let mut vpc = labelled("baiducloud_vpc", network.labels.take(), out);
        vpc.set("cidr", network.cidr.take());
        vpc.set("secondary_cidrs", Each::joined(network.extra_ranges.drain(..)));
        out.emit_with(vpc, &[(Id, "id"), (Name, "name"), (RouteTable, "route_table_id")])
    }

    fn subnet(&self, subnet: &mut Subnet, out: &mut LowerContext) -> Attributes {
        let mut resource = labelled("baiducloud_subnet", subnet.labels.take(), out);
        resource.set("vpc_id", out.required_id(subnet.network.take(), "VPC"));
        resource.set("cidr", subnet.cidr.take());
        resource.set("vpc_secondary_cidr", subnet.extra_range.take());
        resource.set("zone_name", zones::required(subnet.zone.take(), &zone_at, out));
        out.emit_with(
            resource,
            &[
                (Id, "id"),
                (Name, "name"),
                (Cidr, "cidr"),
                (Attribute::Network, "vpc_id"),
                (Zone, "zone_name"),
            ],
        )
    }

    fn lookup(&self, lookup: &Lookup, out: &mut LowerContext) -> Option<Attributes> {
        let (type_name, list, key, more): (_, _, _, &[_]) = match lookup.is_subnet {
            false => ("data.baiducloud_vpcs", "vpcs", "vpc_id", &[(RouteTable, "route_table_id")]),
            true => (
                "data.baiducloud_subnets",
                "subnets",
                "subnet_id",
                &[(Attribute::Network, "vpc_id"), (Zone, "zone_name")],
            ),
        };
        let (mut query, id) = (out.begin(type_name), lookup.id(out));
        let message = format!("Nothing has this id. {}", out.remedy_for(&id));
        query.set(key, out.lookup_id(id));
        let found = out.emit(query);
        out.cx.ensure(&found, list, message, |found| found.apply(Op::Length).equals(0).not());
        let members = [(Id, key), (Name, "name"), (Cidr, "cidr")].into_iter().chain(more.iter().copied());
        Some(
            members
                .map(|(attribute, name)| (attribute, found.attribute(&format!("{list}.0.{name}"))))
                .collect(),
        )
    }

    fn has_extra_ranges(&self) -> bool {
        true
    }
}
