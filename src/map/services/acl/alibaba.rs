//! Network ACLs on Alibaba Cloud.

use super::write::Writer;
use super::{Acl, AclEntry};
use crate::ir::Expr;
use crate::map::blanks::is_filled;
use crate::map::clouds::alibaba::{Alibaba, labels};
use crate::map::clouds::draft::{Draft, is_ros};
use crate::map::engine::props::{Item, Props};
use crate::map::model::Attribute::Id;
use crate::map::model::Cardinality::First;
use crate::map::model::lower::values::{block, word};
use crate::map::model::{Addition, Attributes, Each, Lifter, LowerContext, Readers, find};
use crate::map::services::firewall::alibaba::{port_range, read_traffic};
use crate::map::services::firewall::huawei::with_mask;
use crate::map::services::firewall::{Peer, Rule, unread_obstacle};
use crate::report::Code;

pub const ROS: Readers =
    &[("ALIYUN::VPC::NetworkAcl", acl), ("ALIYUN::VPC::NetworkAclAssociation", association)];

/// The property that lists the entries, the member for an entry's peer, and whether it is for ingress.
const DIRECTIONS: [(&str, &str, bool); 2] =
    [("IngressAclEntries", "SourceCidrIp", true), ("EgressAclEntries", "DestinationCidrIp", false)];
const MOST_ENTRIES: usize = 20;

fn acl(lifter: &mut Lifter, props: &mut Props) {
    let message =
        "a direction without entries is taken to allow everything, one with entries only what they allow";
    lifter.report(Code::Unconfirmed, props.span, message);
    let mut entries = Vec::new();
    for (list, peer, is_ingress) in DIRECTIONS {
        let open = Rule::open(lifter.origin, lifter.own_link("Ref"), is_ingress, props.span);
        let is_listed =
            lifter.cx.sources[&lifter.origin].properties.get(list).is_some_and(|list| !list.is_nothing());
        for item in props.items(list, &lifter.cx.env) {
            entries.push(entry(lifter, item, open.clone(), peer));
        }
        let rule = Rule { is_deny: open.is_deny.constant(is_listed), ..open };
        entries.push(AclEntry { name: None, rule, repeat: None });
    }
    let acl = Acl {
        labels: labels(lifter, props, "NetworkAclName"),
        network: lifter.link(props, "VpcId"),
        entries,
        is_stateful: false,
        subnets: Vec::new(),
    };
    lifter.add(acl, &[("Ref", Id, First), ("NetworkAclId", Id, First)]);
}

fn entry(lifter: &mut Lifter, item: Item, open: Rule, peer: &str) -> AclEntry {
    let Item { mut props, when, repeat } = item;
    let mut rule = Rule { span: props.span, when: when.unwrap_or(open.when.clone()), ..open };
    props.inert("EntryType", "every entry is matched in its place");
    read_traffic(lifter, &mut props, ["Protocol", "Port"], &mut rule);
    rule.protocol = lifter.fold(rule.protocol);
    let allows = lifter.is_among(props.take_or("Policy", "drop"), &["accept"], &["drop"]);
    // To the other clouds a blank peer means anyone, so such an entry denies.
    let peer = lifter.required_text(&mut props, peer);
    let env = &lifter.cx.env;
    let is_blank = is_filled(&peer, env).not();
    let has_traffic = lifter.model.origins[&lifter.origin].filled(rule.has_traffic(env), env);
    if lifter.fold(is_blank.clone()).as_bool() == Some(true) {
        rule.obstacle = Some("names no peer".to_owned());
    }
    rule.is_deny = lifter.fold(allows.not().or(is_blank.clone()).or(has_traffic.late.not()));
    if has_traffic.early.as_bool() != Some(true) {
        rule.when = lifter.fold(rule.when.and(has_traffic.early));
    }
    rule.peer = Peer::Ipv4(lifter.fold(is_blank.choose(peer.constant("0.0.0.0/0"), peer)));
    let name = lifter.text(&mut props, "NetworkAclEntryName");
    rule.obstacle = unread_obstacle(&props).or(rule.obstacle);
    AclEntry { name, rule, repeat }
}

fn association(lifter: &mut Lifter, props: &mut Props) {
    let acl = lifter.required_text(props, "NetworkAclId");
    let subnets = lifter.records(props, "Resources", |lifter, props| {
        props.inert("ResourceType", "only vSwitches have an ACL");
        lifter.required_text(props, "ResourceId")
    });
    lifter.add(Addition::<Acl>::new(acl, subnets), &[("NetworkAclId", Id, First)]);
}

impl Writer for Alibaba {
    fn is_stateful(&self) -> bool {
        false
    }

    fn protocols(&self) -> &'static [&'static str] {
        Rule::PROTOCOLS
    }

    fn acl(&self, acl: &mut Acl, out: &mut LowerContext) -> Option<Attributes> {
        let mut draft = Draft::begin("ALIYUN::VPC::NetworkAcl", out);
        draft.set("NetworkAclName", acl.labels.name.take());
        draft.set("Description", acl.labels.description.take());
        let subnet = acl.subnets.iter().find(|subnet| subnet.is_certain()).map(|subnet| &subnet.item);
        draft.set("VpcId", out.network_of(acl.network.take(), subnet));
        for (list, peer, is_ingress) in DIRECTIONS {
            let entries: Vec<_> =
                acl.entries.iter_mut().filter(|entry| entry.is_ingress() == is_ingress).collect();
            if let Some(extra) = entries.get(MOST_ENTRIES) {
                let message = format!(
                    "an ACL has room for {MOST_ENTRIES} entries in each direction, unless its quota is raised"
                );
                out.report(Code::TargetLimit, extra.rule.span, message);
            }
            draft.set(list, Each::joined(entries.into_iter().map(|entry| record(entry, peer, out))));
        }
        let attributes = draft.emit_with(&[(Id, "NetworkAclId")], out);
        for subnet in std::mem::take(&mut acl.subnets) {
            let role = format!("subnet {}", out.role_for(&subnet.item));
            let out = &mut out.item(&role, &subnet);
            let (id, kind) = (out.required_id(Some(subnet.item), "subnet"), out.literal("VSwitch"));
            let mut association = Draft::begin("ALIYUN::VPC::NetworkAclAssociation", out);
            association.set("NetworkAclId", find(&attributes, Id));
            if is_ros(out) {
                let member = Expr::record([("ResourceId", id), ("ResourceType", kind)], out.span());
                association.set("Resources", Expr::list([member], out.span()));
            } else {
                association.set("resource_id", id);
                association.set("resource_type", kind);
            }
            association.emit(out);
        }
        Some(attributes)
    }
}

fn record(AclEntry { name, rule, repeat }: &mut AclEntry, peer: &str, out: &LowerContext) -> Each<Expr> {
    let members = [
        ("NetworkAclEntryName", name.take()),
        ("Policy", Some(word(&rule.is_deny, "drop", "accept"))),
        ("Protocol", Some(rule.protocol.clone())),
        ("Port", Some(port_range(rule))),
        (peer, Some(with_mask(&rule.peer, out))),
        ("Description", rule.description.take()),
    ];
    let record = Expr { span: rule.span, ..block(members, out) };
    Each { item: record, when: None, repeat: repeat.take() }.only_if(rule.when.take())
}
