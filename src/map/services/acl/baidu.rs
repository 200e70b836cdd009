//! Network ACLs on Baidu AI Cloud, where each entry on each subnet is a resource.

use super::restrict::{denying, report_closed};
use super::write::Writer;
use super::{Acl, AclEntry};
use crate::ir::{Expr, Op};
use crate::map::clouds::baiducloud::Baiducloud;
use crate::map::model::lower::values::word;
use crate::map::model::{Attributes, Labels, Link, LowerContext};
use crate::map::services::firewall::Rule;
use crate::map::services::firewall::baidu::PROTOCOLS;
use crate::map::services::network::baidu::range_of;
use crate::report::Code;

const ALL_PORTS: &str = "1-65535";
/// Room for a list that only a deployment knows: ROS allows 20 entries.
const POSITIONS_APART: i64 = 20;

impl Writer for Baiducloud {
    fn is_stateful(&self) -> bool {
        false
    }

    fn protocols(&self) -> &'static [&'static str] {
        PROTOCOLS
    }

    fn acl(&self, acl: &mut Acl, out: &mut LowerContext) -> Option<Attributes> {
        acl.subnets.first()?;
        out.omit(acl.network.take().map(|link| link.0), "the subnets decide the VPC");
        let (Labels { name, description, tags }, entries) =
            (acl.labels.take(), std::mem::take(&mut acl.entries));
        let names = entries.iter().map(|entry| entry.name.clone());
        for label in [name, description, tags].into_iter().chain(names) {
            out.omit(label, "an ACL on Baidu AI Cloud is only the rules of its subnets, which have no names");
        }
        let message =
            "on Baidu AI Cloud an ACL also applies to the databases and load balancers of its subnets";
        out.report(Code::ApproximateValue, out.span(), message);
        for subnet in &acl.subnets {
            let role = out.role_for(&subnet.item);
            let mut out = out.item(&role, subnet);
            let range = range_of(&subnet.item, &mut out);
            for (number, entry) in (1..).zip(&entries) {
                write(entry, number * POSITIONS_APART, (&subnet.item, &range), &mut out);
            }
        }
        Some(Vec::new())
    }
}

fn write(entry: &AclEntry, position: i64, (subnet, range): (&Link, &Expr), out: &mut LowerContext) {
    let (mut rule, mut repeat) = (entry.rule.clone(), entry.repeat.clone());
    if out.repeat.is_some() && repeat.take().is_some() {
        let message = "entries and subnets are both lists that only a deployment knows, so all is denied";
        report_closed(entry, message, out);
        let open = Rule::open(rule.origin, rule.firewall, entry.is_ingress(), rule.span);
        rule = denying(Rule { when: rule.when, ..open });
    }
    let mut out = out.part(&rule.role(), rule.when.clone());
    let position =
        repeat.iter().fold(out.literal(position), |first, repeat| first.with(Op::Add, [repeat.index()]));
    out.repeat = repeat.or(out.repeat.take());
    let [peer, own] = if entry.is_ingress() { ["source", "destination"] } else { ["destination", "source"] };
    let mut resource = out.begin("baiducloud_acl");
    resource.set("subnet_id", out.required_id(Some(subnet.clone()), "subnet"));
    resource.set("direction", rule.direction());
    resource.set("position", position);
    resource.set("action", word(&rule.is_deny, "deny", "allow"));
    resource.set("protocol", rule.protocol.clone());
    resource.set(&format!("{peer}_ip_address"), rule.peer.written().clone());
    resource.set(&format!("{own}_ip_address"), range.clone());
    resource.set_value("source_port", ALL_PORTS);
    resource.set("destination_port", rule.dashed_ports().or_value(ALL_PORTS));
    resource.set("description", rule.description);
    out.emit(resource);
}
