//! Servers and public addresses.

use super::{Alicloud, MOST_DATA_DISKS, labelled, zone_at};
use crate::ir::{Expr, Resource};
use crate::map::lower::alibaba::{LEAST_GIGABYTES, METERING, MOST_MEGABITS};
use crate::map::lower::forms::word;
use crate::map::lower::values::{Pick, Spelling, by_user};
use crate::map::lower::{Attributes, Binding, LowerContext, LowerServers};
use crate::map::model::{Address, Attribute, Bandwidth, Machine, Server};

pub fn type_like(
    machine: &Machine,
    zone: Option<&Expr>,
    image: Option<&Expr>,
    disk_class: &Expr,
    out: &LowerContext<'_, '_>,
) -> Option<Spelling> {
    let mut types = Resource::new(&out.source().name, "data.alicloud_instance_types", out.span());
    types.set("cpu_core_count", out.filter(&machine.cpus)?);
    types.set("memory_size", out.filter(&machine.gibibytes)?);
    types.set("availability_zone", zone.and_then(|zone| out.filter(zone)));
    types.set("image_id", image.and_then(|image| out.filter(image)));
    types.set("system_disk_category", out.filter(disk_class));
    types.set_value("sorted_by", "Price");
    // The provider leaves out what is sold out.
    let cores = if machine.shares_cores { "shared cores" } else { "dedicated cores" };
    Some(Spelling::search(types, "ids", Pick::First, out.excluding(cores)))
}

impl LowerServers for Alicloud {
    fn binding(&self) -> Binding {
        Binding { at_creation: false, afterwards: Some((Attribute::Id, attach)) }
    }

    fn server(&self, server: Server, out: &mut LowerContext<'_, '_>) -> Attributes {
        let Server {
            labels,
            hostname,
            machine,
            image,
            zone,
            network,
            subnet,
            firewalls,
            private_ip,
            public_access: _,
            system_disk,
            data_disks,
            keeps_data_disks,
            password,
            key_pair,
            user_data,
            billing,
            duties: _,
        } = server;
        out.omit(network.map(|link| link.0), "the subnet decides the VPC");
        let (image, disk_class) = (out.image(image, &by_user), out.disk_class(system_disk.class));
        // The subnet decides the zone, so the look-up can be narrowed only if it is ours.
        let zone = match out.is_in_stack(subnet.as_ref()) {
            true => Some(out.zone(zone, &zone_at)),
            false => {
                out.omit(Some(zone.written), "the subnet decides the zone");
                None
            }
        };
        let machine = out.machine(machine, &|machine, out| {
            type_like(machine, zone.as_ref(), Some(&image), &disk_class, out)
        });

        let mut instance = labelled("alicloud_instance", "instance_name", labels, out);
        instance.set("host_name", hostname);
        instance.set("instance_type", machine);
        instance.set("image_id", image);
        instance.set("vswitch_id", out.required_id(subnet, "subnet"));
        instance.set("security_groups", out.firewalls(firewalls));
        instance.set("private_ip", private_ip);
        instance.set("system_disk_category", disk_class);
        instance.set("system_disk_size", out.gigabytes(system_disk.gigabytes, LEAST_GIGABYTES));
        let data_disks = out.at_most(MOST_DATA_DISKS, data_disks);
        let lifetime = [("delete_with_instance", out.literal(!keeps_data_disks))];
        instance
            .set("data_disks", out.data_disks(data_disks, ["category", "size"], LEAST_GIGABYTES, &lifetime));
        instance.set("password", password);
        instance.set("key_name", out.key_pair(key_pair, "name"));
        instance.set("user_data", out.encoded_user_data(user_data));
        instance.set("instance_charge_type", word(&billing.is_prepaid, "PrePaid", "PostPaid"));
        instance.set("period", out.term(&billing));
        out.emit_with(
            instance,
            &[
                (Attribute::Id, "id"),
                (Attribute::Name, "instance_name"),
                (Attribute::Hostname, "host_name"),
                (Attribute::PrivateIp, "private_ip"),
                (Attribute::Zone, "availability_zone"),
            ],
        )
    }

    fn address(
        &self,
        Address { labels, bandwidth, billing }: Address,
        out: &mut LowerContext<'_, '_>,
    ) -> Attributes {
        let Bandwidth { megabits, is_metered } = bandwidth;
        let mut eip = labelled("alicloud_eip_address", "address_name", labels, out);
        eip.set("bandwidth", out.megabits(megabits, MOST_MEGABITS));
        eip.set("internet_charge_type", out.metering(is_metered, METERING));
        eip.set("payment_type", word(&billing.is_prepaid, "Subscription", "PayAsYouGo"));
        eip.set("period", out.term(&billing));
        out.emit_with(eip, &[(Attribute::Id, "id"), (Attribute::PublicIp, "ip_address")])
    }
}

fn attach(address: Expr, server: Expr, out: &mut LowerContext<'_, '_>) {
    let mut association = out.begin("alicloud_eip_association");
    association.set("allocation_id", address);
    association.set("instance_id", server);
    out.emit(association);
}
