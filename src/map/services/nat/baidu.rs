//! NAT on Baidu AI Cloud. The provider has no DNAT rule.

use super::write::{Bind, Writer, addresses, gateway_id, report_least_size};
use super::{Clients, NatGateway, Snat};
use crate::ir::{Dependency, Expr, Resource};
use crate::map::clouds::baidu::NAME;
use crate::map::clouds::baiducloud::{Baiducloud, postpaid};
use crate::map::clouds::names;
use crate::map::model::{Attribute, Attributes, LowerContext};
use crate::map::services::address::address_by;
use crate::map::services::network::baidu::{range_of, route_table_of};
use crate::report::Code;

impl Writer for Baiducloud {
    fn gateway(
        &self,
        NatGateway { labels, network, subnet }: &mut NatGateway,
        out: &mut LowerContext,
    ) -> Attributes {
        report_least_size(out);
        let mut gateway = out.begin("baiducloud_nat_gateway");
        gateway.set("name", names::required(labels.name.take(), &NAME, out));
        gateway.set("vpc_id", out.required_id(network.clone(), "VPC"));
        gateway.set_value("cu_num", "1");
        gateway.set("billing", postpaid(out));
        // The provider's examples create a subnet first.
        let subnets = subnet.iter().flat_map(|subnet| subnet.targets(&out.cx.env));
        gateway.depends_on.extend(subnets.map(|resource| Dependency {
            resource,
            copy: None,
            span: out.span(),
        }));
        out.omit(subnet.take().map(|link| link.0), "a gateway on Baidu AI Cloud is in no subnet");
        let mut attributes = out.emit_with(gateway, &[(Attribute::Id, "id"), (Attribute::Name, "name")]);
        attributes
            .extend(network.take().map(|network| (Attribute::RouteTable, route_table_of(&network, out))));
        attributes
    }

    fn binder(&self) -> Option<Bind> {
        Some(|address, gateway, out| {
            let mut association = out.begin("baiducloud_eip_association");
            association.set("eip", address_by(address, Attribute::PublicIp, out));
            association.set_value("instance_type", "NAT");
            association.set("instance_id", gateway);
            out.emit(association)
        })
    }

    fn snat(
        &self,
        snat: &mut Snat,
        clients: &Clients,
        bindings: &[Dependency],
        out: &mut LowerContext,
    ) -> Option<(Resource, &'static str)> {
        let gateway = gateway_id(snat, out);
        let range = match clients {
            Clients::Subnet(subnet) => range_of(subnet, out),
            Clients::Range(range) => range.clone(),
        };
        let mut resource = out.begin("baiducloud_nat_snat_rule");
        resource.set("nat_id", gateway.clone());
        resource.set("rule_name", names::required(snat.name.take(), &NAME, out));
        resource.set("public_ips_address", Expr::list(addresses(snat, Attribute::PublicIp, out), out.span()));
        resource.set("source_cidr", range.clone());

        if snat.routed.contains(clients) {
            let message =
                "the stack's own routes decide where this traffic goes, so none to the gateway is added";
            out.report(Code::Equivalent, out.span(), message);
            return Some((resource, "id"));
        }
        // The other clouds route to a gateway by themselves.
        let mut out = out.part("route", out.literal(true));
        let table =
            out.read(&snat.gateway, Attribute::RouteTable, &|_, out| out.required_id(None, "route table"));
        let mut route = out.begin("baiducloud_route_rule");
        route.set("route_table_id", table);
        route.set("source_address", range);
        route.set_value("destination_address", "0.0.0.0/0");
        route.set_value("next_hop_type", "nat");
        route.set("next_hop_id", gateway);
        route.depends_on.extend(bindings.iter().cloned());
        resource.depends_on.push(Dependency { resource: out.emit(route).id, copy: None, span: out.span() });
        Some((resource, "id"))
    }
}
