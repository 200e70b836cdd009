//! Classic load balancers. They are internal, and public by an elastic address.

use super::limits::member_weight;
use super::lower::{Abilities, Bind, LowerBalancers, for_member, member_id};
use super::{Balancer, Listener, Pool, classic};
use crate::ir::Expr;
use crate::map::clouds::alicloud::Alicloud;
use crate::map::clouds::names;
use crate::map::model::{Attribute, Attributes, LowerContext};
use crate::map::services::address::lower::address_by;

impl LowerBalancers for Alicloud {
    fn abilities(&self) -> Abilities {
        Abilities::LEAST
    }

    fn balancer(&self, balancer: Balancer, out: &mut LowerContext) -> Attributes {
        let Balancer { labels, network, subnet, private_ip, public_access: _, guard: _ } = balancer;
        out.omit(network.map(|link| link.0), "the subnet decides the VPC");
        out.lose(labels.description, "a description");
        let mut resource = out.begin("alicloud_slb_load_balancer");
        resource.set("load_balancer_name", labels.name);
        resource.set_value("address_type", "intranet");
        resource.set("vswitch_id", out.required_id(subnet, "subnet"));
        resource.set("address", private_ip);
        resource.set_value("payment_type", "PayAsYouGo");
        resource.set_value("instance_charge_type", "PayByCLCU");
        resource.set("tags", labels.tags);
        out.emit_with(
            resource,
            &[
                (Attribute::Id, "id"),
                (Attribute::Name, "load_balancer_name"),
                (Attribute::PrivateIp, "address"),
            ],
        )
    }

    fn binder(&self) -> Option<(Attribute, Bind)> {
        Some((Attribute::Id, |address, balancer, out| {
            let mut association = out.begin("alicloud_eip_association");
            association.set("allocation_id", address_by(address, Attribute::Id, out));
            association.set_value("instance_type", "SlbInstance");
            association.set("instance_id", balancer);
            out.emit(association);
        }))
    }

    fn listener(&self, listener: Listener, _: Option<Expr>, out: &mut LowerContext) -> Attributes {
        let Listener { labels, balancer, protocol, port, pool, .. } = listener;
        let Pool { name, spread, sessions, check, members, .. } = pool;
        let mut part = out.part("pool", out.literal(true));
        let mut group = part.begin("alicloud_slb_server_group");
        group.set("load_balancer_id", balancer.0.clone());
        group.set("name", names::required(name, &classic::NAME, &mut part));
        let group = part.emit(group).attribute("id");
        for each in members {
            let mut out = for_member(&each, out);
            let mut member = out.begin("alicloud_slb_server_group_server_attachment");
            member.set("server_group_id", group.clone());
            member.set("server_id", member_id(&each.item, &mut out));
            member.set("weight", member_weight(&each.item.weight, &mut out));
            member.set("port", each.item.port);
            out.emit(member);
        }
        let mut resource = out.begin("alicloud_slb_listener");
        resource.set("load_balancer_id", balancer.0);
        resource.set("server_group_id", group.clone());
        resource.set("description", classic::description(labels, out));
        let settings = [
            classic::general(&protocol, port, spread, out),
            classic::sessions(sessions, &protocol, out),
            classic::check(check, &protocol, out),
        ];
        settings.into_iter().flatten().for_each(|setting| resource.set(setting.provider, setting.value));
        vec![(Attribute::Id, out.emit(resource).attribute("id")), (Attribute::Pool, group)]
    }
}
