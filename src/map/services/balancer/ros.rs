//! Classic load balancers. They are internal, and public by an elastic address.

use super::classic::{self, Setting};
use super::limits::member_weight;
use super::lower::{Abilities, Bind, LowerBalancers, for_member, member_id};
use super::{Balancer, Listener, Pool};
use crate::ir::Expr;
use crate::map::clouds::names;
use crate::map::clouds::ros::{Ros, labelled};
use crate::map::model::{Attribute, Attributes, LowerContext};
use crate::map::services::address::lower::address_by;

impl LowerBalancers for Ros {
    fn abilities(&self) -> Abilities {
        Abilities::LEAST
    }

    fn balancer(&self, balancer: Balancer, out: &mut LowerContext) -> Attributes {
        let Balancer { mut labels, network, subnet, private_ip, public_access: _, guard: _ } = balancer;
        out.lose(labels.description.take(), "a description");
        out.lose(private_ip, "the address of a balancer");
        let mut resource = labelled("ALIYUN::SLB::LoadBalancer", "LoadBalancerName", labels, out);
        resource.set_value("AddressType", "intranet");
        resource.set("VpcId", out.network_of(network, subnet.as_ref()));
        resource.set("VSwitchId", out.required_id(subnet, "subnet"));
        resource.set_value("InstanceChargeType", "PayByCLCU");
        out.emit_with(
            resource,
            &[
                (Attribute::Id, "Ref"),
                (Attribute::Name, "LoadBalancerName"),
                (Attribute::PrivateIp, "IpAddress"),
            ],
        )
    }

    fn binder(&self) -> Option<(Attribute, Bind)> {
        Some((Attribute::Id, |address, balancer, out| {
            let mut association = out.begin("ALIYUN::VPC::EIPAssociation");
            association.set("AllocationId", address_by(address, Attribute::Id, out));
            association.set("InstanceId", balancer);
            out.emit(association);
        }))
    }

    fn listener(&self, listener: Listener, _: Option<Expr>, out: &mut LowerContext) -> Attributes {
        let Listener { labels, balancer, protocol, port, pool, .. } = listener;
        let Pool { name, spread, sessions, check, members, .. } = pool;
        let span = out.span();
        let mut part = out.part("pool", out.literal(true));
        let mut group = part.begin("ALIYUN::SLB::VServerGroup");
        group.set("LoadBalancerId", balancer.0.clone());
        group.set("VServerGroupName", names::required(name, &classic::NAME, &mut part));
        let group = part.emit(group).attribute("VServerGroupId");
        // A resource for each member keeps their number live.
        for each in members {
            let mut out = for_member(&each, out);
            let server = [
                ("ServerId", member_id(&each.item, &mut out)),
                ("Weight", member_weight(&each.item.weight, &mut out)),
                ("Port", each.item.port),
            ];
            let mut member = out.begin("ALIYUN::SLB::BackendServerToVServerGroupAddition");
            member.set("VServerGroupId", group.clone());
            member.set("BackendServers", Expr::list([Expr::record(server, span)], span));
            out.emit(member);
        }
        let record = |settings: Vec<Setting>| {
            (!settings.is_empty())
                .then(|| Expr::record(settings.into_iter().map(|one| (one.ros, one.value)), span))
        };
        let mut resource = out.begin("ALIYUN::SLB::Listener");
        resource.set("LoadBalancerId", balancer.0);
        resource.set("VServerGroupId", group.clone());
        resource.set("Description", classic::description(labels, out));
        classic::general(&protocol, port, spread, out)
            .into_iter()
            .for_each(|one| resource.set(one.ros, one.value));
        resource.set("Persistence", record(classic::sessions(sessions, &protocol, out)));
        resource.set("HealthCheck", record(classic::check(check, &protocol, out)));
        vec![(Attribute::Id, out.emit(resource).attribute("Ref")), (Attribute::Pool, group)]
    }
}
