//! Network ACLs on Huawei Cloud. AOS has none.

use super::write::Writer;
use super::{Acl, AclEntry};
use crate::ir::Expr;
use crate::map::clouds::huawei::NAME;
use crate::map::clouds::huaweicloud::{Huaweicloud, labelled};
use crate::map::clouds::names;
use crate::map::model::lower::values::{block, word};
use crate::map::model::{Attribute, Attributes, Each, LowerContext};
use crate::map::services::firewall::Rule;
use crate::map::services::firewall::huawei::protocol_or_number;

impl Writer for Huaweicloud {
    fn is_stateful(&self) -> bool {
        true
    }

    fn protocols(&self) -> &'static [&'static str] {
        Rule::PROTOCOLS
    }

    fn acl(&self, acl: &mut Acl, out: &mut LowerContext) -> Option<Attributes> {
        let mut resource = labelled("huaweicloud_vpc_network_acl", acl.labels.take(), &NAME, out);
        for (key, is_ingress) in [("ingress_rules", true), ("egress_rules", false)] {
            let entries = acl.entries.iter_mut().filter(|entry| entry.is_ingress() == is_ingress);
            resource.set(key, Each::joined(entries.map(|entry| entry_block(entry, out))));
        }
        let (subnets, span) = (std::mem::take(&mut acl.subnets), out.span());
        resource.set(
            "associated_subnets",
            out.ids(subnets, "subnet", |id| Expr::record([("subnet_id", id)], span)),
        );
        Some(out.emit_with(resource, &[(Attribute::Id, "id")]))
    }
}

fn entry_block(entry: &mut AclEntry, out: &mut LowerContext) -> Each<Expr> {
    let peer = if entry.is_ingress() { "source_ip_address" } else { "destination_ip_address" };
    let AclEntry { name, rule, repeat } = entry;
    let is_any = rule.protocol.clone().equals("all");
    let members = [
        ("name", names::fit(name.take(), &NAME, out)),
        ("action", Some(word(&rule.is_deny, "deny", "allow"))),
        ("ip_version", Some(out.literal(4))),
        ("protocol", Some(is_any.choose(out.literal("any"), protocol_or_number(rule)))),
        (peer, Some(rule.peer.written().clone())),
        ("destination_port", Some(rule.dashed_ports())),
        ("description", rule.description.take()),
    ];
    let record = Expr { span: rule.span, ..block(members, out) };
    Each { item: record, when: None, repeat: repeat.take() }.only_if(rule.when.take())
}
