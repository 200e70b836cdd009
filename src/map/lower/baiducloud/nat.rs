//! NAT gateways and their rules. The provider has no DNAT rule.

use super::network::{range_of, route_table_of};
use super::{Baiducloud, NAME, postpaid};
use crate::ir::{Dependency, Expr, Resource};
use crate::map::lower::nat::{self, Bind, LowerNat, SnatRule};
use crate::map::lower::{Facts, Site};
use crate::map::model::{Clients, Fact, Labels, NatGateway};
use crate::report::Code;

impl LowerNat for Baiducloud {
    fn gateway(&self, NatGateway { labels, network, subnet }: NatGateway, site: &mut Site<'_, '_>) -> Facts {
        let Labels { name, description, tags } = labels;
        nat::report_least_size(site);
        site.lose(description, "a description");
        site.lose(tags, "tags");
        let mut gateway = site.begin("baiducloud_nat_gateway");
        gateway.set("name", site.required_name(name, &NAME));
        gateway.set("vpc_id", site.required_id(network.clone(), "VPC"));
        gateway.set_value("cu_num", "1");
        gateway.set("billing", postpaid(site));
        // The provider's examples create a subnet first.
        let subnets = subnet.iter().flat_map(|subnet| subnet.targets(&site.cx.env));
        gateway.depends_on.extend(subnets.map(|resource| Dependency {
            resource,
            copy: None,
            span: site.span(),
        }));
        site.omit(subnet.map(|link| link.0), "a gateway on Baidu AI Cloud is in no subnet");
        let mut facts = site.emit_with(gateway, &[(Fact::Id, "id"), (Fact::Name, "name")]);
        facts.extend(network.map(|network| (Fact::RouteTable, route_table_of(&network, site))));
        facts
    }

    fn binder(&self) -> Option<Bind> {
        Some(|address, gateway, site| {
            let mut association = site.begin("baiducloud_eip_association");
            association.set("eip", site.address(address, Fact::PublicIp));
            association.set_value("instance_type", "NAT");
            association.set("instance_id", gateway);
            site.emit(association)
        })
    }

    fn snat(&self, rule: SnatRule<'_>, site: &mut Site<'_, '_>) -> Option<(Resource, &'static str)> {
        let gateway = site.required_id(Some(rule.gateway.clone()), "NAT gateway");
        let range = match &rule.clients {
            Clients::Subnet(subnet) => range_of(subnet, site),
            Clients::Range(range) => range.clone(),
        };
        let mut resource = site.begin("baiducloud_nat_snat_rule");
        resource.set("nat_id", gateway.clone());
        resource.set("rule_name", site.required_name(rule.name.clone(), &NAME));
        resource.set("public_ips_address", Expr::list(rule.addresses(Fact::PublicIp, site), site.span()));
        resource.set("source_cidr", range.clone());

        if rule.is_steered {
            let message =
                "the stack's own routes decide where this traffic goes, so none to the gateway is added";
            site.report(Code::Equivalent, site.span(), message);
            return Some((resource, "id"));
        }
        // The other clouds route to a gateway by themselves.
        let mut site = site.part("route", site.literal(true));
        let table =
            site.read(rule.gateway, Fact::RouteTable, &|_, site| site.required_id(None, "route table"));
        let mut route = site.begin("baiducloud_route_rule");
        route.set("route_table_id", table);
        route.set("source_address", range);
        route.set_value("destination_address", "0.0.0.0/0");
        route.set_value("next_hop_type", "nat");
        route.set("next_hop_id", gateway);
        route.depends_on.extend(rule.bindings.iter().cloned());
        resource.depends_on.push(Dependency { resource: site.emit(route).id, copy: None, span: site.span() });
        Some((resource, "id"))
    }
}
