//! Classic load balancers. They are internal, and public by an elastic address.

use super::{Ros, labelled};
use crate::ir::Expr;
use crate::map::lower::balancer::classic::{self, Setting};
use crate::map::lower::balancer::{Abilities, Bind, LowerBalancers};
use crate::map::lower::{Attributes, LowerContext};
use crate::map::model::Attribute;
use crate::map::model::balancer::{Balancer, Listener, Pool};

impl LowerBalancers for Ros {
    fn abilities(&self) -> Abilities {
        Abilities::LEAST
    }

    fn balancer(&self, balancer: Balancer, out: &mut LowerContext<'_, '_>) -> Attributes {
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
            association.set("AllocationId", out.address(address, Attribute::Id));
            association.set("InstanceId", balancer);
            out.emit(association);
        }))
    }

    fn listener(&self, listener: Listener, _: Option<Expr>, out: &mut LowerContext<'_, '_>) -> Attributes {
        let Listener { labels, balancer, protocol, port, pool, .. } = listener;
        let Pool { name, spread, sessions, check, members, .. } = pool;
        let span = out.span();
        let mut part = out.part("pool", out.literal(true));
        let mut group = part.begin("ALIYUN::SLB::VServerGroup");
        group.set("LoadBalancerId", balancer.0.clone());
        group.set("VServerGroupName", part.required_name(name, &classic::NAME));
        let group = part.emit(group).attribute("VServerGroupId");
        // A resource for each member keeps their number live.
        for each in members {
            let mut out = out.member(&each);
            let server = [
                ("ServerId", out.member_id(&each.item)),
                ("Weight", out.weight(&each.item.weight)),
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
