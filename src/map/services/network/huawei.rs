//! Networks on Huawei Cloud.

use crate::ir::Function;
use heck::ToSnakeCase;

use super::write::Writer;
use super::{Lookup, Network, Subnet};
use crate::ir::{Expr, Op, Parameter, Resource, Type};
use crate::map::clouds::aos::{self, Aos};
use crate::map::clouds::huawei::{NAME, VPC_NAME};
use crate::map::clouds::huaweicloud::{Huaweicloud, labelled, zone_at};
use crate::map::clouds::zones;
use crate::map::engine::choices::LookUp;
use crate::map::engine::props::Props;
use crate::map::model::Attribute::{self, Cidr, Id, Ipv4Id, Name, RouteTable, Zone};
use crate::map::model::Cardinality::First;
use crate::map::model::lower::choices::by_user;
use crate::map::model::{Attributes, Each, Lifter, LowerContext, Readers};
use crate::report::Code;

pub const AOS: Readers = &[("HuaweiCloud.VPC.VPC", network), ("HuaweiCloud.VPC.Subnet", subnet)];

const DNS_SERVER: &str = "DNS server";

fn network(lifter: &mut Lifter, props: &mut Props) {
    let network = Network {
        labels: aos::labels(lifter, props),
        cidr: Some(props.take_or("cidr", "192.168.0.0/16")),
        extra_ranges: Vec::new(),
    };
    lifter.add(network, aos::EXPORTS);
}

fn subnet(lifter: &mut Lifter, props: &mut Props) {
    lifter.no_effect_if(props, "dhcpEnable", &["true"]);
    props.lost("dnsList", "the subnet gets the resolvers of its new cloud");
    let cidr = lifter.text(props, "cidr");
    gateway(lifter, props, "gateway", cidr.as_ref());
    let subnet = Subnet {
        labels: aos::labels(lifter, props),
        network: lifter.link(props, "vpcId").or_else(|| lifter.link(props, "vpc")),
        cidr,
        zone: zones::read(lifter, props.take("availabilityZone")),
        spans_zones: true,
        extra_range: None,
    };
    lifter.add(
        subnet,
        &[
            ("refID", Id, First),
            ("refName", Name, First),
            ("neutron_network_id", Id, First),
            ("neutron_subnet_id", Id, First),
            ("vpcId", Attribute::Network, First),
        ],
    );
}

fn first_host(cidr: Option<&Expr>) -> Option<Expr> {
    Some(cidr?.clone().with_value(Op::Host, 1))
}

impl Writer for Aos {
    fn network(&self, network: &mut Network, out: &mut LowerContext) -> Attributes {
        let mut vpc = aos::named("HuaweiCloud.VPC.VPC", &mut network.labels, &VPC_NAME, out);
        if network.cidr.is_none() {
            let message = "the source gives no range, so the VPC gets the default of AOS";
            out.report(Code::Chosen, out.span(), message);
        }
        vpc.set("cidr", network.cidr.take());
        out.emit_with(vpc, &[(Id, "refID"), (Name, "refName"), (Attribute::Network, "refID")])
    }

    fn subnet(&self, subnet: &mut Subnet, out: &mut LowerContext) -> Attributes {
        let mut resource = aos::named("HuaweiCloud.VPC.Subnet", &mut subnet.labels, &NAME, out);
        resource.set("vpcId", out.required_id(subnet.network.take(), "VPC"));
        resource.set("cidr", subnet.cidr.clone());
        resource.set("gateway", first_host(subnet.cidr.as_ref()));
        resource.set("dnsList", Expr::list([dns_server(out)], out.span()));
        resource.set("availabilityZone", zones::optional(subnet.zone.take(), &by_user, out));
        let mut attributes = out.emit_with(
            resource,
            &[(Id, "refID"), (Name, "refName"), (Attribute::Network, "vpcId"), (Ipv4Id, "neutron_subnet_id")],
        );
        attributes.extend(subnet.cidr.take().map(|cidr| (Cidr, cidr)));
        attributes
    }
}

/// An input for the DNS server of a subnet. AOS sets none by default, and each region has its own.
fn dns_server(out: &mut LowerContext) -> Expr {
    let description =
        "The address of Huawei Cloud's private DNS server in the region, such as 100.125.1.250.";
    let message = "AOS gives a subnet no DNS server by itself, so a new input names that of the region";
    out.report(Code::NewInput, out.span(), message);
    let input =
        Parameter::input(DNS_SERVER.to_snake_case(), Type::STRING, description.to_owned(), out.span());
    out.cx.input(Parameter { is_for_target: true, ..input })
}

/// Offers the same to a remainder. The provider sets it by itself, so nothing else reads this look-up.
fn look_up_dns_server(out: &mut LowerContext) {
    let mut servers = Resource::new("private", "data.huaweicloud_dns_nameservers", out.span());
    servers.set_value("type", "private");
    let found = out.shared_lookup(servers, None);
    let in_region = found.attribute("nameservers").comprehend(|server, _| {
        let is_here = server.clone().index("region").with(Op::Equals, [found.attribute("region")]);
        (Some(is_here), None, server.index("ns_records").index(0).index("address"))
    });
    let answer = in_region.with(Op::Lookup, [out.literal(0), out.literal("")]);
    out.cx.choices.looked_up.push(LookUp { span: out.span(), noun: DNS_SERVER.to_owned(), answer });
}

impl Writer for Huaweicloud {
    fn network(&self, network: &mut Network, out: &mut LowerContext) -> Attributes {
        let mut vpc = labelled("huaweicloud_vpc", network.labels.take(), &VPC_NAME, out);
        vpc.set("cidr", network.cidr.take());
        vpc.set("secondary_cidrs", Each::joined(network.extra_ranges.drain(..)));
        let vpc = out.emit(vpc);
        let main_table = out.query("data.huaweicloud_vpc_route_table", [("vpc_id", vpc.attribute("id"))]);
        vec![
            (Id, vpc.attribute("id")),
            (Name, vpc.attribute("name")),
            (Attribute::Network, vpc.attribute("id")),
            (RouteTable, main_table.attribute("id")),
        ]
    }

    fn subnet(&self, subnet: &mut Subnet, out: &mut LowerContext) -> Attributes {
        look_up_dns_server(out);
        let mut resource = labelled("huaweicloud_vpc_subnet", subnet.labels.take(), &NAME, out);
        resource.set("vpc_id", out.required_id(subnet.network.take(), "VPC"));
        resource.set("cidr", subnet.cidr.clone());
        resource.set("gateway_ip", first_host(subnet.cidr.take().as_ref()));
        resource.set("availability_zone", zones::optional(subnet.zone.take(), &zone_at, out));
        out.emit_with(
            resource,
            &[
                (Id, "id"),
                (Name, "name"),
                (Cidr, "cidr"),
                (Ipv4Id, "ipv4_subnet_id"),
                (Attribute::Network, "vpc_id"),
            ],
        )
    }

    fn lookup(&self, lookup: &Lookup, out: &mut LowerContext) -> Option<Attributes> {
        let (type_name, more): (_, &[_]) = match lookup.is_subnet {
            false => ("data.huaweicloud_vpc", &[]),
            true => (
                "data.huaweicloud_vpc_subnet",
                &[(Attribute::Network, "vpc_id"), (Zone, "availability_zone")],
            ),
        };
        let (mut query, id) = (out.begin(type_name), lookup.id(out));
        query.set("id", out.lookup_id(id));
        Some(out.emit_with(query, &[&[(Id, "id"), (Name, "name"), (Cidr, "cidr")], more].concat()))
    }

    fn has_extra_ranges(&self) -> bool {
        true
    }
}

/// Takes the address of a subnet's gateway, which is no loss if it is the usual one.
pub fn gateway(lifter: &mut Lifter, props: &mut Props, name: &str, cidr: Option<&Expr>) {
    if let Some(gateway) = props.text(name) {
        let is_usual = first_host(cidr).map(|usual| usual.with(Op::Equals, [gateway.clone()]));
        let holds = |value: Option<_>| value == Some(true.into());
        let text = |value: &Expr| lifter.cx.env.simplify(value.clone().apply(Op::ToString));
        // Terraform code mostly works it out from the range.
        let derived = cidr.map(|cidr| text(cidr).with_value(Op::Function(Function::CidrHost), 1));
        let code = match is_usual {
            _ if derived == Some(text(&gateway)) => Code::NoEffect,
            Some(is_usual) if holds(lifter.cx.env.constant(&is_usual)) => Code::NoEffect,
            Some(is_usual) if holds(lifter.cx.env.eval_with_defaults(&is_usual)) => Code::ApproximateValue,
            _ => Code::UnmappedProperty,
        };
        let message = format!("`{name}` cannot be set on another cloud, which picks the gateway itself");
        lifter.report(code, gateway.span, message);
    }
}
