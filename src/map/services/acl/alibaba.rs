//! Network ACLs on Alibaba Cloud.

use super::{Acl, AclEntry};
use crate::map::blanks::is_filled;
use crate::map::clouds::alibaba::labels;
use crate::map::engine::props::{Item, Props};
use crate::map::model::Attribute::Id;
use crate::map::model::Cardinality::First;
use crate::map::model::{Addition, Lifter, Readers};
use crate::map::services::firewall::alibaba::read_traffic;
use crate::map::services::firewall::{Peer, Rule, unread_obstacle};
use crate::report::Code;

pub const ROS: Readers =
    &[("ALIYUN::VPC::NetworkAcl", acl), ("ALIYUN::VPC::NetworkAclAssociation", association)];

fn acl(lifter: &mut Lifter, props: &mut Props) {
    let message =
        "a direction without entries is taken to allow everything, one with entries only what they allow";
    lifter.report(Code::Unconfirmed, props.span, message);
    let mut entries = Vec::new();
    for (list, peer, is_ingress) in
        [("IngressAclEntries", "SourceCidrIp", true), ("EgressAclEntries", "DestinationCidrIp", false)]
    {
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
