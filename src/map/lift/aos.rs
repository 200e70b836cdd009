//! Huawei AOS.

use super::{Lifter, Lifts, decoded};
use crate::ir::{Expr, Op};
use crate::map::model::Form::{All, First, OneOrAll};
use crate::map::model::{
    Address, Bandwidth, Billing, Concept, Disk, Export, Fact, Firewall, Implied, Labels, Link, Network, Peer,
    PublicAccess, Rule, Server, Subnet,
};
use crate::map::props::Props;
use crate::report::Code;

pub const LIFTS: Lifts = &[
    ("HuaweiCloud.VPC.VPC", network),
    ("HuaweiCloud.VPC.Subnet", subnet),
    ("HuaweiCloud.VPC.SecurityGroup", firewall),
    ("HuaweiCloud.VPC.SecurityGroupRule", rule),
    ("HuaweiCloud.ECS.CloudServer", server),
    ("HuaweiCloud.VPC.EIP", address),
];

const ID_AND_NAME: &[Export] = &[("refID", Fact::Id, First), ("refName", Fact::Name, First)];

fn labels(lifter: &mut Lifter<'_, '_>, props: &mut Props) -> Labels {
    Labels { name: lifter.text(props, "name"), ..Labels::default() }
}

fn network(lifter: &mut Lifter<'_, '_>, props: &mut Props) {
    let network =
        Network { labels: labels(lifter, props), cidr: Some(props.take_or("cidr", "192.168.0.0/16")) };
    lifter.add(Concept::Network(network.into()), ID_AND_NAME);
}

fn subnet(lifter: &mut Lifter<'_, '_>, props: &mut Props) {
    lifter.idle_if(props, "dhcpEnable", &["true"]);
    props.lost("dnsList", "the subnet gets the resolvers of its new cloud");
    let cidr = lifter.text(props, "cidr");
    if let Some(gateway) = props.text("gateway") {
        let is_usual =
            cidr.clone().map(|cidr| cidr.with_value(Op::Host, 1).with(Op::Equals, [gateway.clone()]));
        let holds = |value: Option<_>| value == Some(true.into());
        let code = match is_usual {
            Some(is_usual) if holds(lifter.cx.env.constant(&is_usual)) => Code::NoEffect,
            Some(is_usual) if holds(lifter.cx.env.sample(&is_usual)) => Code::ApproximateValue,
            _ => Code::UnmappedProperty,
        };
        lifter.report(
            code,
            gateway.span,
            "`gateway` cannot be set on another cloud, which picks the gateway itself",
        );
    }
    let subnet = Subnet {
        labels: labels(lifter, props),
        network: lifter.link(props, "vpcId").or_else(|| lifter.link(props, "vpc")),
        cidr,
        zone: lifter.zone(props.take("availabilityZone")),
    };
    lifter.add(
        Concept::Subnet(subnet.into()),
        &[
            ("refID", Fact::Id, First),
            ("refName", Fact::Name, First),
            ("neutron_network_id", Fact::Id, First),
            ("neutron_subnet_id", Fact::Id, First),
            ("vpcId", Fact::Network, First),
        ],
    );
}

fn firewall(lifter: &mut Lifter<'_, '_>, props: &mut Props) {
    let message = "a new group is taken to allow all outbound traffic and all traffic between its members";
    lifter.report(Code::Unconfirmed, props.span, message);
    for implied in Implied::ALL {
        let always = Expr::literal(true, props.span);
        lifter.add_rule(Rule::implied(implied, lifter.origin, lifter.own_link("refID"), always));
    }
    let firewall = Firewall { labels: labels(lifter, props), network: None };
    lifter.add(Concept::Firewall(firewall.into()), ID_AND_NAME);
}

fn rule(lifter: &mut Lifter<'_, '_>, props: &mut Props) {
    let firewall = lifter.link(props, "securityGroupId").unwrap_or(Link(Expr::absent(props.span)));
    let mut rule = Rule::open(lifter.origin, firewall, true, props.span);
    let direction = props.take_or("direction", "ingress");
    rule.is_ingress = lifter.is_among(direction, &["ingress"], &["egress"]);
    if let Some(protocol) = props.text("protocol") {
        rule.protocol = lifter.protocol(protocol.or_value("all"));
    }
    // One bound alone is read as one port, the least that it can mean.
    let [first, last] = ["minPort", "maxPort"].map(|name| props.number(name));
    for (port, bounds) in rule.ports.iter_mut().zip([[&last, &first], [&first, &last]]) {
        *port = bounds
            .into_iter()
            .flatten()
            .fold(port.take(), |rest, bound| bound.clone().with(Op::Coalesce, [rest]));
    }
    if props.text("ethertype").is_some_and(|version| lifter.cx.env.sample(&version) != Some("IPv4".into())) {
        rule.obstacle = Some("may not be for IPv4".to_owned());
    }
    let (range, group) = (props.text("remoteIpPrefix"), props.text("remoteSecurityGroupId"));
    if let Some(name) = props.first_unread() {
        rule.obstacle = Some(format!("has `{name}`, which is not carried over"));
    }
    if let Some(group) = group {
        let is_given = group.clone().is_null().not();
        lifter.add_rule(Rule { when: is_given.clone(), peer: Peer::Members(Link(group)), ..rule.clone() });
        rule.when = lifter.settled(is_given.not());
    }
    match range {
        Some(range) if rule.when.as_bool() == Some(false) => {
            lifter.report(
                Code::UnmappedProperty,
                range.span,
                "a rule has a group or a range as its peer, not both",
            );
        }
        Some(range) => rule.peer = Peer::Ipv4(lifter.settled(range.or_value("0.0.0.0/0"))),
        None => {}
    }
    lifter.add_rule(rule);
}

fn address(lifter: &mut Lifter<'_, '_>, props: &mut Props) {
    line_type(&mut props.nested("publicIP", &lifter.cx.env), "type");
    let mut given = props.nested("bandwidth", &lifter.cx.env);
    let address = Address {
        labels: labels(lifter, &mut given),
        bandwidth: bandwidth(lifter, &mut given),
        billing: Billing::postpaid(props.span),
    };
    lifter.add_several(
        Concept::Address(address.into()),
        lifter.repeat(props.take("instances")),
        &[
            ("refID", Fact::Id, First),
            ("refIP", Fact::PublicIp, First),
            ("idList", Fact::Id, All),
            ("ipList", Fact::PublicIp, All),
        ],
    );
}

fn line_type(props: &mut Props, name: &str) {
    props.approximate(name, "the address is on the standard line of its new cloud");
}

fn bandwidth(lifter: &mut Lifter<'_, '_>, props: &mut Props) -> Bandwidth {
    lifter.idle_if(props, "shareType", &["PER"]);
    Bandwidth {
        megabits: props.number("size"),
        is_metered: props.take("chargeMode").map(|mode| lifter.is_among(mode, &["traffic"], &["bandwidth"])),
    }
}

fn server(lifter: &mut Lifter<'_, '_>, props: &mut Props) {
    let (subnet, private_ip) = interface(lifter, props);
    let mut groups = Vec::new();
    for mut item in props.items("securityGroups", &lifter.cx.env) {
        groups.extend(item.props.text("id").map(|id| item.as_list(id)));
    }
    let mut root_volume = props.nested("rootVolume", &lifter.cx.env);
    let server = Server {
        labels: Labels { tags: lifter.tags(props, "serverTags", ["key", "value"]), ..labels(lifter, props) },
        hostname: None,
        machine: lifter.machine(props.take("flavor")),
        image: lifter.choice(props.take("imageId"), &|_| None),
        zone: lifter.zone(props.take("availabilityZone")),
        network: lifter.link(props, "vpcId"),
        subnet,
        firewalls: groups
            .into_iter()
            .reduce(|all, more| all.with(Op::Append, [more]))
            .map(|all| Link(lifter.cx.env.tidy(all))),
        private_ip,
        public_access: public_access(lifter, props),
        system_disk: disk(lifter, &mut root_volume),
        data_disks: lifter.data_disks(props, "dataVolumes", disk),
        keeps_data_disks: true,
        password: None,
        key_pair: lifter.link(props, "sshKeyName"),
        user_data: lifter.text(props, "userData").map(decoded),
        billing: Billing::postpaid(props.span),
    };
    lifter.add_several(
        Concept::Server(server.into()),
        lifter.repeat(props.take("instances")),
        &[
            ("refID", Fact::Id, OneOrAll),
            ("refName", Fact::Name, OneOrAll),
            ("privateIps", Fact::PrivateIp, All),
            ("publicIps", Fact::PublicIp, All),
            ("floatingIpId", Fact::PublicIpId, First),
        ],
    );
}

/// The subnet and the fixed address of the first interface.
fn interface(lifter: &mut Lifter<'_, '_>, props: &mut Props) -> (Option<Link>, Option<Expr>) {
    let mut first = None;
    for mut item in props.items("nics", &lifter.cx.env) {
        if first.is_none() && item.repeat.is_none() && item.when.is_none() {
            first =
                Some((lifter.link(&mut item.props, "subnetId"), lifter.text(&mut item.props, "ipAddress")));
        } else {
            let message =
                "only one interface is carried over, and only if it is written out without a condition";
            lifter.report(Code::UnmappedProperty, item.props.span, message);
            item.props.discard();
        }
    }
    first.unwrap_or_default()
}

fn public_access(lifter: &mut Lifter<'_, '_>, props: &mut Props) -> Option<PublicAccess> {
    let mut public = props.nested("publicIP", &lifter.cx.env);
    let mut own = public.nested("eip", &lifter.cx.env);
    let when = own.presence(&lifter.cx.env);
    if when.as_bool() == Some(false) {
        let id = lifter.text(&mut public, "id")?;
        let when = lifter.cx.env.is_given(&id);
        let address = lifter.address_link(id, &[["refID", "refIP"], ["idList", "ipList"]]);
        return Some(PublicAccess::Existing { when, address });
    }
    line_type(&mut own, "ipType");
    let mut given = own.nested("bandwidth", &lifter.cx.env);
    Some(PublicAccess::Own { when, bandwidth: bandwidth(lifter, &mut given) })
}

fn disk(lifter: &mut Lifter<'_, '_>, props: &mut Props) -> Disk {
    lifter.disk(props.take("volumeType"), props.number("size"))
}
