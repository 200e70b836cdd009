//! NAT on Alibaba Cloud.

use super::write::{Bind, Writer, address_text, bind_addresses};
use super::{Clients, Dnat, NatGateway, Ports, Snat};
use crate::ir::{Dependency, Expr, Op, Resource};
use crate::map::clouds::alibaba::{Alibaba, POSTPAID, labels};
use crate::map::clouds::draft::{Draft, is_ros};
use crate::map::engine::props::Props;
use crate::map::model::Attribute::{DnatTable, Id, Ids, Name, PublicIp, SnatTable};
use crate::map::model::Cardinality::First;
use crate::map::model::lift::like_for_like;
use crate::map::model::{Attributes, Each, Lifter, Link, LowerContext, Readers};
use crate::map::services::address::{AddressLink, address_by, read_address_link};
use crate::report::Code;

pub const ROS: Readers = &[
    ("ALIYUN::VPC::NatGateway", gateway),
    ("ALIYUN::ECS::NatGateway", gateway),
    ("ALIYUN::VPC::SnatEntry", snat_entries),
    ("ALIYUN::ECS::SNatEntry", snat_entry),
    ("ALIYUN::VPC::ForwardEntry", forward_entry),
    ("ALIYUN::ECS::ForwardEntry", forward_entry),
];

fn gateway(lifter: &mut Lifter, props: &mut Props) {
    if lifter.may_differ(props, "NetworkType", "internet") {
        return lifter.drop_resource(props, Code::UnmappedType, "only a public NAT gateway is carried over");
    }
    if lifter.may_differ(props, "SecurityProtectionEnabled", "false") {
        return lifter.drop_resource(props, Code::Closed, "it would be more open without its firewall");
    }
    lifter.no_effect_if(props, "InstanceChargeType", POSTPAID);
    lifter.no_effect_if(props, "PrivateLinkEnabled", &["false"]);
    lifter.no_effect_if(props, "IcmpReplyEnabled", &["true"]);
    for name in ["Duration", "PricingCycle", "AutoPay"] {
        props.inert(name, "the gateway is not prepaid");
    }
    for name in ["InternetChargeType", "Spec", "AvailabilityMode"] {
        like_for_like(lifter, props, name, "the gateway is sized, placed and billed as its new cloud does");
    }
    props.inert("NatType", "the other clouds have one kind of public gateway");
    props.inert("EipBindMode", "the gateway translates addresses in either mode");
    props.inert("ZoneId", "the subnet decides the zone");
    props.inert("DeletionForce", "the rules are deleted before their gateway");
    let gateway = NatGateway {
        labels: labels(lifter, props, "NatGatewayName"),
        network: lifter.link(props, "VpcId"),
        subnet: lifter.link(props, "VSwitchId"),
    };
    // The other clouds keep the rules in the gateway itself.
    lifter.add(
        gateway,
        &[
            ("Ref", Id, First),
            ("NatGatewayId", Id, First),
            ("SNatTableId", Id, First),
            ("ForwardTableId", Id, First),
        ],
    );
}

fn snat_entries(lifter: &mut Lifter, props: &mut Props) {
    lifter.no_effect_if(props, "EipAffinity", &["0"]);
    let subnets = props.list("SourceVSwitchIds");
    let snat = snat(lifter, props, ["SnatTableId", "SnatIp"], subnets);
    lifter.add(snat, &[("SnatEntryIds", Ids, First)]);
}

fn snat_entry(lifter: &mut Lifter, props: &mut Props) {
    let subnets = lifter.text_as_list(props, "SourceVSwitchId");
    let snat = snat(lifter, props, ["SNatTableId", "SNatIp"], subnets);
    lifter.add(snat, &[("Ref", Id, First), ("SNatEntryId", Id, First)]);
}

/// An entry is for its subnets, or else for its range.
fn snat(lifter: &mut Lifter, props: &mut Props, [table, ip]: [&str; 2], subnets: Option<Expr>) -> Snat {
    let subnets = lifter.each(subnets);
    let has_none = Each::any(&subnets, props.span).not();
    let mut clients: Vec<_> =
        subnets.into_iter().map(|each| each.map(|id| Clients::Subnet(Link(id)))).collect();
    if let Some(range) = lifter.text(props, "SourceCIDR") {
        let applies = lifter.fold(has_none.and(lifter.cx.env.is_given(&range)));
        if applies.as_bool() == Some(false) {
            let message = "an entry has either vSwitches or a range, so the range is left out";
            lifter.report(Code::InvalidValue, range.span, message);
        } else {
            clients.push(Each::one(Clients::Range(range)).only_if(applies));
        }
    }
    let addresses = separated(lifter.required_text(props, ip));
    let addresses = addresses.into_iter().map(|ip| address(lifter, ip)).collect();
    Snat {
        name: lifter.text(props, "SnatEntryName"),
        ..Snat::new(Link(lifter.required_text(props, table)), addresses, clients)
    }
}

/// The parts of a text that has commas between them, as far as it shows them.
pub fn separated(text: Expr) -> Vec<Expr> {
    let is_comma = |piece: &Expr| piece.as_str() == Some(",");
    if let Some(written) = text.as_str() {
        return written.split(',').map(|part| text.constant(part.trim())).collect();
    }
    if let Some([list, separator]) = text.as_call(Op::Join)
        && let Some(parts) = list.as_fixed_list().filter(|_| is_comma(separator))
    {
        return parts.to_vec();
    }
    match text.as_call(Op::Concat) {
        Some(pieces) if pieces.split(is_comma).all(|part| part.len() == 1) => {
            pieces.iter().step_by(2).cloned().collect()
        }
        _ => vec![text],
    }
}

fn address(lifter: &Lifter, ip: Expr) -> AddressLink {
    // An address that is put into a text is a string already.
    let ip = ip.as_call(Op::Print).map_or(ip.clone(), |args| args[0].clone());
    read_address_link(lifter, ip, &[["AllocationId", "EipAddress"]])
}

fn forward_entry(lifter: &mut Lifter, props: &mut Props) {
    props.inert("PortBreak", "the other clouds let a forwarded port share its address with SNAT");
    let public_ip = lifter.required_text(props, "ExternalIp");
    let dnat = Dnat {
        bound_by: None,
        name: lifter.text(props, "ForwardEntryName"),
        gateway: Link(lifter.required_text(props, "ForwardTableId")),
        address: address(lifter, public_ip),
        protocol: lifter.required_text(props, "IpProtocol").apply(Op::Lower),
        public_ports: ports(lifter, props, "ExternalPort"),
        private_ip: lifter.required_text(props, "InternalIp"),
        private_ports: ports(lifter, props, "InternalPort"),
    };
    lifter.add(dnat, &[("Ref", Id, First), ("ForwardEntryId", Id, First)]);
}

/// `22`, `10/20` or `Any`.
fn ports(lifter: &Lifter, props: &mut Props, name: &str) -> Ports {
    let written = props.take(name).unwrap_or(Expr::absent(props.span));
    if written.is_nothing() || lifter.cx.env.ty(&written).is_number() {
        return Ports { range: Expr::absent(written.span), single: written };
    }
    let text = written.apply(Op::ToString);
    let is_range = lifter.fold(text.clone().with_value(Op::Matches, "/"));
    let is_all = lifter.fold(text.clone().apply(Op::Lower).equals("any"));
    let dashed = text.clone().with(Op::Replace, [text.constant("/"), text.constant("-")]);
    Ports {
        single: is_all.choose(text.constant(0), text.apply(Op::ToNumber)).only_if(is_range.clone().not()),
        range: dashed.only_if(is_range),
    }
}

impl Writer for Alibaba {
    fn gateway(&self, gateway: &mut NatGateway, out: &mut LowerContext) -> Attributes {
        let name = gateway.labels.name.clone();
        let mut draft =
            Draft::labelled("ALIYUN::VPC::NatGateway", "NatGatewayName", &mut gateway.labels, out);
        draft.set("VpcId", out.required_id(gateway.network.take(), "VPC"));
        draft.set("VSwitchId", out.required_id(gateway.subnet.take(), "subnet"));
        if !is_ros(out) {
            draft.set_value("nat_type", "Enhanced");
        }
        draft.set_value("InstanceChargeType", "PostPaid");
        let mut attributes =
            draft.emit_with(&[(Id, "Ref"), (SnatTable, "SNatTableId"), (DnatTable, "ForwardTableId")], out);
        attributes.extend(name.map(|name| (Name, name)));
        attributes
    }

    fn binder(&self) -> Option<Bind> {
        Some(|address, gateway, out| {
            let mut association = Draft::begin("ALIYUN::VPC::EIPAssociation", out);
            association.set("AllocationId", address_by(address, Id, out));
            if !is_ros(out) {
                association.set_value("InstanceType", "Nat");
            }
            association.set("InstanceId", gateway);
            association.emit(out)
        })
    }

    fn snat(
        &self,
        snat: &mut Snat,
        clients: &Clients,
        _: &[Dependency],
        out: &mut LowerContext,
    ) -> Option<(Resource, &'static str)> {
        let mut entry = Draft::begin("ALIYUN::ECS::SNatEntry", out);
        entry.set(
            "SNatTableId",
            out.read(&snat.gateway, SnatTable, &|_, out| out.required_id(None, "SNAT table")),
        );
        entry.set("SNatIp", address_text(snat, PublicIp, out));
        match clients.clone() {
            Clients::Subnet(subnet) => entry.set("SourceVSwitchId", out.required_id(Some(subnet), "subnet")),
            Clients::Range(range) => entry.set("SourceCIDR", range),
        }
        entry.set("SnatEntryName", snat.name.take());
        let id = entry.attribute("SNatEntryId");
        Some((entry.resource, id))
    }

    fn dnat(&self, dnat: &mut Dnat, out: &mut LowerContext) -> Option<Attributes> {
        let bindings =
            bind_addresses(dnat.bound_by, &dnat.gateway, std::slice::from_ref(&dnat.address), self, out);
        let any = out.literal(if is_ros(out) { "Any" } else { "any" });
        let mut entry = Draft::begin("ALIYUN::ECS::ForwardEntry", out);
        entry.set("ForwardEntryName", dnat.name.take());
        entry.set(
            "ForwardTableId",
            out.read(&dnat.gateway, DnatTable, &|_, out| out.required_id(None, "DNAT table")),
        );
        let protocol = dnat.protocol.take();
        let is_for_all = protocol.clone().equals("any");
        let protocol = if is_ros(out) { protocol.apply(Op::Upper) } else { protocol };
        entry.set("IpProtocol", is_for_all.clone().choose(any.clone(), protocol));
        entry.set("ExternalIp", address_by(&dnat.address, PublicIp, out));
        entry.set("InternalIp", dnat.private_ip.take());
        for (name, ports) in
            [("ExternalPort", &mut dnat.public_ports), ("InternalPort", &mut dnat.private_ports)]
        {
            let range = ports.range.take().with(Op::Replace, [out.literal("-"), out.literal("/")]);
            entry.set(
                name,
                is_for_all
                    .clone()
                    .choose(any.clone(), range.or_else(ports.single.take().apply(Op::ToString))),
            );
        }
        // Otherwise an address that SNAT uses too forwards no port above 1024.
        entry.set_value("PortBreak", true);
        entry.resource.depends_on.extend(bindings);
        Some(entry.emit_with(&[(Id, "Ref")], out))
    }
}
