//! Secondary addresses, which the provider assigns only as arguments of the interface or the server.

use crate::map::direct::children::{Child, can_merge, children_of};
use crate::map::direct::prelude::*;

pub const FUNCTIONS: Functions = &[("ros-interface", Emit(interface))];

fn interface(mut draft: Draft, cx: &mut Mapper<'_>) {
    super::joins::add_groups(&mut draft, "security_group_ids", cx);
    emit_with_addresses(draft, cx);
}

/// The names for the secondary addresses of one IP version.
struct Family {
    type_name: &'static str,
    /// The property that counts the addresses, and the argument for it.
    count: (&'static str, &'static str),
    /// The property and attribute that lists them.
    list: &'static str,
    on_server: &'static str,
    on_interface: &'static str,
    /// The properties by which an interface has such addresses of its own.
    own: &'static [&'static str],
}

const IPV4: Family = Family {
    type_name: "ALIYUN::ECS::AssignPrivateIpAddresses",
    count: ("SecondaryPrivateIpAddressCount", "secondary_private_ip_address_count"),
    list: "PrivateIpAddresses",
    on_server: "secondary_private_ips",
    on_interface: "private_ip_addresses",
    own: &["PrivateIpAddresses", "SecondaryPrivateIpAddressCount", "Ipv4Prefixes", "Ipv4PrefixCount"],
};

const IPV6: Family = Family {
    type_name: "ALIYUN::ECS::AssignIpv6Addresses",
    count: ("Ipv6AddressCount", "ipv6_address_count"),
    list: "Ipv6Addresses",
    on_server: "ipv6_addresses",
    on_interface: "ipv6_addresses",
    own: &["Ipv6Addresses", "Ipv6AddressCount"],
};

impl Family {
    /// The assignment to merge into `parent`. There must be only one, or none could tell which addresses are its own.
    fn assignment(&self, parent: ResourceId, cx: &Mapper<'_>) -> Option<ResourceId> {
        let [id] = children_of(parent, self.type_name, cx)[..] else { return None };
        let has_own = self.own.iter().any(|name| cx.sources[&parent].has(name));
        (!has_own && can_merge(parent, id, cx)).then_some(id)
    }
}

/// Emits a server or an interface, with the addresses that other resources assign to it.
pub(super) fn emit_with_addresses(mut draft: Draft, cx: &mut Mapper<'_>) {
    let is_server = draft.resource.type_name == "alicloud_instance";
    let mut taken = Vec::new();
    for family in [IPV4, IPV6] {
        let Some(id) = family.assignment(draft.id, cx) else { continue };
        let (mut props, source) = (Child::merge(id, &mut draft, cx).props, &cx.sources[&id]);
        let list = if is_server { family.on_server } else { family.on_interface };
        for (property, argument) in [family.count, (family.list, list)] {
            let if_exists = |value| source.condition.iter().cloned().fold(value, Expr::only_if);
            draft.resource.set(argument, props.take(property).map(if_exists));
        }

        let (child, parent) = (&source.name, &draft.resource.name);
        let message = format!("`{child}` becomes part of `{parent}`, which is created with the addresses");
        cx.diagnostics.add(Code::Equivalent, source.span, message);
        taken.push((id, family, list));
    }
    let parent = draft.emit(cx);
    for (id, family, list) in taken {
        let interface = parent.attribute(if is_server { "network_interface_id" } else { "id" });
        cx.publish(id, "NetworkInterfaceId", interface);
        cx.publish(id, family.list, parent.attribute(list).map_items(|address| address));
        if family.list == IPV6.list {
            let ids = ipv6_ids(id, &parent, cx);
            cx.publish(id, Reference::IDENTITY, ids.clone());
            cx.publish(id, "Ipv6AddressIds", ids);
        }
    }
}

/// The provider has an address's id only in the list of all addresses of a vSwitch.
fn ipv6_ids(id: ResourceId, parent: &EmittedResource, cx: &mut Mapper<'_>) -> Expr {
    let mut all = look_up(id, "data.alicloud_vpc_ipv6_addresses", cx);
    all.set("vswitch_id", parent.attribute("vswitch_id"));
    let all = cx.shared(all).attribute("addresses");
    parent.attribute(IPV6.on_interface).map_items(|address| {
        let same = all.filter_items(|one| one.index("ipv6_address").with(Op::Equals, [address]));
        same.index(0).index("id")
    })
}
