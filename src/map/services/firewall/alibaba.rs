//! Security groups on Alibaba Cloud.

use super::read::{add_rule, read_protocol, unread_obstacle};
use super::write::{Abilities, Defaults, Writer};
use super::{Firewall, Implied, Peer, Rule, address_groups, lookup};
use crate::ir::{Expr, Op};
use crate::map::blanks::may_be_filled;
use crate::map::clouds::alibaba::{Alibaba, labels};
use crate::map::clouds::draft::{Draft, is_ros};
use crate::map::engine::props::{Item, Props};
use crate::map::model::Attribute::{Id, Name};
use crate::map::model::Cardinality::First;
use crate::map::model::lower::values::word;
use crate::map::model::{Attributes, Export, Lifter, Link, LowerContext, Readers};
use crate::report::Code;
use crate::route::Vocabulary;

pub(super) const ROS: Readers = &[
    (GROUP, group),
    ("DATASOURCE::ECS::SecurityGroup", |lifter, props| {
        lookup::read(lifter, props, "SecurityGroupId", EXPORTS)
    }),
    (address_groups::ROS, |lifter, props| {
        address_groups::read(lifter, props, &[GROUP, INGRESS.type_name, EGRESS.type_name])
    }),
    (INGRESS.type_name, |lifter, props| single(lifter, props, &INGRESS)),
    (EGRESS.type_name, |lifter, props| single(lifter, props, &EGRESS)),
    ("ALIYUN::ECS::SecurityGroupIngresses", |lifter, props| batch(lifter, props, &INGRESS)),
    ("ALIYUN::ECS::SecurityGroupEgresses", |lifter, props| batch(lifter, props, &EGRESS)),
];

const GROUP: &str = "ALIYUN::ECS::SecurityGroup";
const EXPORTS: &[Export] =
    &[("Ref", Id, First), ("SecurityGroupId", Id, First), ("SecurityGroupName", Name, First)];
/// The port range of a protocol that has no ports.
const NO_PORTS: &str = "-1/-1";

/// The type and properties of a rule in one direction.
struct Direction {
    type_name: &'static str,
    is_ingress: bool,
    /// The peer as IPv4, as IPv6 and as a group. An allow keeps the first that is given, a deny all.
    peers: [&'static str; 3],
    prefix_list: &'static str,
    /// Conditions on a packet that the model does not have.
    narrowing: [&'static str; 5],
}

const INGRESS: Direction = Direction {
    type_name: "ALIYUN::ECS::SecurityGroupIngress",
    is_ingress: true,
    peers: ["SourceCidrIp", "Ipv6SourceCidrIp", "SourceGroupId"],
    prefix_list: "SourcePrefixListId",
    narrowing: [
        "SourcePortRange",
        "SourceGroupOwnerId",
        "SourceGroupOwnerAccount",
        "DestCidrIp",
        "Ipv6DestCidrIp",
    ],
};

const EGRESS: Direction = Direction {
    type_name: "ALIYUN::ECS::SecurityGroupEgress",
    is_ingress: false,
    peers: ["DestCidrIp", "Ipv6DestCidrIp", "DestGroupId"],
    prefix_list: "DestPrefixListId",
    narrowing: [
        "SourcePortRange",
        "DestGroupOwnerId",
        "DestGroupOwnerAccount",
        "SourceCidrIp",
        "Ipv6SourceCidrIp",
    ],
};

fn group(lifter: &mut Lifter, props: &mut Props) {
    let own = lifter.own_link("Ref");
    listed(lifter, props, "SecurityGroupIngress", &own, &INGRESS);
    listed(lifter, props, "SecurityGroupEgress", &own, &EGRESS);
    let is_normal =
        lifter.is_among(props.take_or("SecurityGroupType", "normal"), &["normal"], &["enterprise"]);
    // Only the provider can set this.
    let isolates = props.text("InnerAccessPolicy").map(|policy| lifter.fold(policy.equals("Drop")));
    for implied in Implied::ALL {
        let exceptions = isolates.iter().filter(|_| implied == Implied::Members);
        let holds = exceptions.fold(is_normal.clone(), |holds, isolates| holds.and(isolates.clone().not()));
        add_rule(lifter, Rule::implied(implied, lifter.origin, own.clone(), holds));
    }
    let firewall = Firewall::new(labels(lifter, props, "SecurityGroupName"), lifter.link(props, "VpcId"));
    lifter.add(firewall, EXPORTS);
}

fn single(lifter: &mut Lifter, props: &mut Props, direction: &Direction) {
    let firewall = Link(lifter.required_text(props, "SecurityGroupId"));
    rule(lifter, props, Rule::open(lifter.origin, firewall, direction.is_ingress, props.span), direction);
}

fn batch(lifter: &mut Lifter, props: &mut Props, direction: &Direction) {
    let firewall = Link(lifter.required_text(props, "SecurityGroupId"));
    listed(lifter, props, "Permissions", &firewall, direction);
}

fn listed(lifter: &mut Lifter, props: &mut Props, name: &str, firewall: &Link, direction: &Direction) {
    for Item { mut props, when, repeat } in props.items(name, &lifter.cx.env) {
        let mut open = Rule::open(lifter.origin, firewall.clone(), direction.is_ingress, props.span);
        open.when = when.unwrap_or(open.when);
        if repeat.is_none() {
            rule(lifter, &mut props, open, direction);
            continue;
        }
        props.discard();
        let obstacle =
            Some("is in a list that only a deployment knows, and could refuse anything".to_owned());
        add_rule(lifter, Rule { is_deny: open.when.constant(true), obstacle, ..open });
    }
}

/// Narrows `rule` to what `props` say.
fn rule(lifter: &mut Lifter, props: &mut Props, mut rule: Rule, direction: &Direction) {
    props.inert("NicType", "a server in a VPC has one kind of interface");
    if let Some(policy) = props.take("Policy") {
        rule.is_deny = lifter.is_among(policy.or_value("accept"), &["accept"], &["drop"]).not();
    }
    rule.priority = props.number("Priority");
    read_traffic(lifter, props, ["IpProtocol", "PortRange"], &mut rule);
    let prefix_list = lifter.link(props, direction.prefix_list);
    for name in direction.narrowing {
        if lifter.text(props, name).is_some() {
            rule.obstacle = Some(format!("is narrowed by `{name}`, which is not carried over"));
        }
    }

    let peers = direction.peers.map(|name| lifter.text(props, name));
    rule.obstacle = unread_obstacle(props).or(rule.obstacle);
    let obstacle = match (prefix_list, peers.iter().all(Option::is_none)) {
        (Some(list), true) => return address_groups::add_rules(lifter, rule, &list),
        (Some(_), false) => Some("has a prefix list beside another peer"),
        (None, has_none) => has_none.then_some("names no peer"),
    };
    if let Some(obstacle) = obstacle {
        rule.obstacle.get_or_insert_with(|| obstacle.to_owned());
        return add_rule(lifter, rule);
    }
    let kinds: [fn(Expr) -> Peer; 3] = [Peer::Ipv4, Peer::Ipv6, |group| Peer::Members(Link(group))];
    for (peer, kind) in peers.into_iter().zip(kinds) {
        let Some(peer) = peer else { continue };
        let is_given = may_be_filled(&peer, &lifter.cx.env);
        if lifter.fold(rule.when.clone()).as_bool() == Some(false) {
            lifter.report(Code::Closed, peer.span, "a rule that allows keeps only its first peer");
        }
        // `restrict` leaves out a rule whose peer is blank.
        add_rule(lifter, Rule { peer: kind(peer), ..rule.clone() });
        rule.when = rule.when.and(is_given.not().or(rule.is_deny.clone()));
    }
}

/// Reads the description, protocol and ports of a rule or an ACL entry.
pub fn read_traffic(lifter: &mut Lifter, props: &mut Props, [protocol, ports]: [&str; 2], rule: &mut Rule) {
    rule.description = lifter.text(props, "Description");
    match (lifter.text(props, protocol), lifter.text(props, ports)) {
        (Some(protocol), Some(mut range)) => {
            rule.protocol = read_protocol(lifter, protocol);
            // The ports are worked out even where the rule does not exist.
            let is_given = may_be_filled(&range, &lifter.cx.env);
            let is_optional = lifter.cx.env.eval_with_defaults(&is_given) == Some(false.into());
            if is_optional {
                rule.when = rule.when.take().and(is_given.clone());
                range = lifter.cx.local("ports", is_given.choose(range.clone(), range.constant("1/1")));
            }
            read_ports(lifter, lifter.fold(range), rule);
        }
        _ => rule.obstacle = Some("lacks its protocol or its ports".to_owned()),
    }
}

fn read_ports(lifter: &Lifter, range: Expr, rule: &mut Rule) {
    let Some(text) = range.as_str() else {
        let may_have_none = lifter.fold(rule.has_ports()).as_bool() != Some(true);
        for (port, given) in rule.ports.iter_mut().zip(halves(&range)) {
            let given = given.apply(Op::ToNumber);
            *port =
                if may_have_none { range.clone().equals(NO_PORTS).choose(port.take(), given) } else { given };
        }
        return;
    };
    let port = |text: &str| text.parse().ok().filter(|port| Rule::PORTS.contains(port));
    match text.split_once('/').and_then(|(first, last)| port(first).zip(port(last))) {
        Some((first, last)) if first <= last => {
            rule.ports = [first, last].map(|port: i64| range.constant(port))
        }
        _ if text == NO_PORTS => {}
        _ => rule.obstacle = Some(format!("has the ports {text:?}, which are no range")),
    }
}

/// The text before and after the slash. A concatenation is split at conversion where possible.
fn halves(range: &Expr) -> [Expr; 2] {
    let pieces = range.as_call(Op::Concat).unwrap_or_default();
    let slash =
        pieces.iter().enumerate().find_map(|(at, piece)| Some((at, piece.as_str()?.split_once('/')?)));
    match slash {
        Some((at, (before, after))) => [
            Op::Concat.call(pieces[..at].iter().cloned().chain([range.constant(before)]), range.span),
            range.constant(after).with(Op::Concat, pieces[at + 1..].iter().cloned()),
        ],
        None => [0, 1].map(|half| range.clone().with_value(Op::Split, "/").index(half)),
    }
}

impl Writer for Alibaba {
    fn abilities(&self) -> Abilities {
        Abilities { denies: true, protocols: Rule::PROTOCOLS, ipv6: true, defaults: Defaults::Kept }
    }

    /// ROS has no property for the traffic between members.
    fn can_refuse(&self, implied: Implied, target: Vocabulary) -> bool {
        implied == Implied::Egress || target != Vocabulary::Ros
    }

    fn firewall(&self, firewall: &mut Firewall, out: &mut LowerContext) -> Attributes {
        let mut group =
            Draft::labelled("ALIYUN::ECS::SecurityGroup", "SecurityGroupName", &mut firewall.labels, out);
        group.set("VpcId", out.required_id(firewall.network.take(), "VPC"));
        if std::mem::take(&mut firewall.isolates_members) {
            group.set_value("inner_access_policy", "Drop");
        }
        group.emit_with(&[(Id, "Ref"), (Name, "SecurityGroupName")], out)
    }

    fn rule(&self, rule: &mut Rule, out: &mut LowerContext) {
        let (priority, description) = (rule.priority.take(), rule.description.take());
        // ROS has a type for each direction, so a direction that varies takes one resource of each.
        // The provider has one type, with the same arguments for both.
        let uses_ingress_type = if is_ros(out) { rule.is_ingress.clone() } else { out.literal(true) };
        for (direction, applies) in [(INGRESS, uses_ingress_type.clone()), (EGRESS, uses_ingress_type.not())]
        {
            if out.cx.env.constant(&applies) == Some(false.into()) {
                continue;
            }
            let out = &mut out.part("", applies);
            let mut draft = Draft::begin(direction.type_name, out);
            draft.set("SecurityGroupId", rule.firewall.0.clone());
            if !is_ros(out) {
                draft.set("type", rule.direction());
            }
            draft.set("Policy", word(&rule.is_deny, "drop", "accept"));
            draft.set("Priority", priority.clone());
            draft.set("IpProtocol", rule.protocol.clone());
            draft.set("PortRange", port_range(rule));
            draft.set_either(["NicType", "nic_type"], out.literal("intranet"));
            let [ipv4, ipv6, group] = direction.peers;
            match rule.peer.clone() {
                Peer::Ipv4(range) => draft.set(ipv4, range),
                Peer::Ipv6(range) => draft.set(ipv6, range),
                Peer::Members(Link(id)) => draft.set(group, id),
            }
            draft.set("Description", description.clone());
            draft.emit(out);
        }
    }
}

pub fn port_range(rule: &Rule) -> Expr {
    rule.has_ports().choose(rule.joined_ports("/"), Expr::literal(NO_PORTS, rule.span))
}
