//! Further addresses of an interface, which the provider assigns only on the interface or server itself.

use super::settings::{Held, can_take, naming};
use crate::ir::{Expr, Op, Reference, ResourceId};
use crate::map::direct::parts::look_up;
use crate::map::direct::{Draft, Functions};
use crate::map::engine::mapper::{EmittedResource, Mapper};
use crate::report::Code;

pub const FUNCTIONS: Functions = &[("ros-interface", |draft, cx| emit_with_addresses(draft.filled(cx), cx))];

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
    /// The one assignment that `host` takes in. Of several, none could tell which addresses are its own.
    fn taken_in(&self, host: ResourceId, cx: &Mapper<'_>) -> Option<ResourceId> {
        let [id] = naming(host, self.type_name, cx)[..] else { return None };
        let has_own = self.own.iter().any(|name| cx.sources[&host].properties.contains_key(*name));
        (!has_own && can_take(host, id, cx)).then_some(id)
    }
}

/// Emits a server or an interface, with the addresses that other resources assign to it.
pub(super) fn emit_with_addresses(mut draft: Draft, cx: &mut Mapper<'_>) {
    let is_server = draft.resource.type_name == "alicloud_instance";
    let mut taken = Vec::new();
    for family in [IPV4, IPV6] {
        let Some(id) = family.taken_in(draft.id, cx) else { continue };
        let (mut props, source) = (Held::take(id, &mut draft, cx).props, &cx.sources[&id]);
        let list = if is_server { family.on_server } else { family.on_interface };
        for (property, argument) in [family.count, (family.list, list)] {
            let value = props.take(property);
            draft.resource.set(
                argument,
                value.map(|value| source.condition.iter().cloned().fold(value, Expr::only_if)),
            );
        }

        let message = format!(
            "`{}` becomes part of `{}`, which is created with the addresses",
            source.name, draft.resource.name
        );
        cx.diagnostics.add(Code::Equivalent, source.span, message);

        taken.push((id, family, list));
    }
    let host = draft.emit(cx);
    for (id, family, list) in taken {
        cx.publish(
            id,
            "NetworkInterfaceId",
            host.attribute(if is_server { "network_interface_id" } else { "id" }),
        );
        cx.publish(id, family.list, host.attribute(list).map_items(|address| address));
        if family.list == IPV6.list {
            let ids = ipv6_ids(id, &host, cx);
            cx.publish(id, Reference::IDENTITY, ids.clone());
            cx.publish(id, "Ipv6AddressIds", ids);
        }
    }
}

/// The provider tells an address's id only among all those of a vSwitch.
fn ipv6_ids(id: ResourceId, host: &EmittedResource, cx: &mut Mapper<'_>) -> Expr {
    let mut all = look_up(id, "data.alicloud_vpc_ipv6_addresses", cx);
    all.set("vswitch_id", host.attribute("vswitch_id"));
    let all = cx.shared(all).attribute("addresses");
    host.attribute(IPV6.on_interface).map_items(|address| {
        let same = all.filter_items(|one| one.index("ipv6_address").with(Op::Equals, [address]));
        same.index(0).index("id")
    })
}
