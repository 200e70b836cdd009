//! Network ACLs.

use super::lower::LowerAcls;
use super::{Acl, AclEntry};
use crate::ir::Expr;
use crate::map::clouds::huawei::NAME;
use crate::map::clouds::huaweicloud::{Huaweicloud, labelled};
use crate::map::clouds::names;
use crate::map::model::lower::forms::{block, word};
use crate::map::model::{Attribute, Attributes, Each, LowerContext};
use crate::map::services::firewall::{Rule, lower as rule};
use crate::map::services::network::huaweicloud::protocol_or_number;

impl LowerAcls for Huaweicloud {
    fn is_stateful(&self) -> bool {
        true
    }

    fn protocols(&self) -> &'static [&'static str] {
        Rule::PROTOCOLS
    }

    fn acl(
        &self,
        Acl { labels, network: _, entries, subnets }: Acl,
        out: &mut LowerContext,
    ) -> Option<Attributes> {
        let mut acl = labelled("huaweicloud_vpc_network_acl", labels, &NAME, out);
        let (ingress, egress): (Vec<_>, Vec<_>) = entries.into_iter().partition(AclEntry::is_ingress);
        for (key, peer, entries) in [
            ("ingress_rules", "source_ip_address", ingress),
            ("egress_rules", "destination_ip_address", egress),
        ] {
            acl.set(key, Each::joined(entries.into_iter().map(|entry| entry_block(entry, peer, out))));
        }
        let span = out.span();
        acl.set(
            "associated_subnets",
            out.ids(subnets, "subnet", |id| Expr::record([("subnet_id", id)], span)),
        );
        Some(out.emit_with(acl, &[(Attribute::Id, "id")]))
    }
}

fn entry_block(AclEntry { name, rule, repeat }: AclEntry, peer: &str, out: &mut LowerContext) -> Each<Expr> {
    let is_any = rule.protocol.clone().equals("all");
    let members = [
        ("name", names::fit(name, &NAME, out)),
        ("action", Some(word(&rule.is_deny, "deny", "allow"))),
        ("ip_version", Some(out.literal(4))),
        ("protocol", Some(is_any.choose(out.literal("any"), protocol_or_number(&rule)))),
        (peer, Some(rule.peer.written().clone())),
        ("destination_port", Some(rule::dashed_ports(&rule))),
        ("description", rule.description),
    ];
    let record = Expr { span: rule.span, ..block(members, out) };
    Each { item: record, when: None, repeat }.only_if(rule.when)
}
