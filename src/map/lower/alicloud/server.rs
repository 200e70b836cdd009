//! Servers and public addresses.

use super::{Alicloud, MOST_DATA_DISKS, labelled, zone_at};
use crate::ir::{Expr, Resource};
use crate::map::lower::alibaba::{LEAST_GIGABYTES, METERING, MOST_MEGABITS};
use crate::map::lower::forms::word;
use crate::map::lower::values::{Pick, Spelling, by_user};
use crate::map::lower::{Binding, Facts, LowerServers, Site};
use crate::map::model::{Address, Bandwidth, Fact, Machine, Server};

pub fn type_like(
    machine: &Machine,
    zone: Option<&Expr>,
    image: Option<&Expr>,
    disk_class: &Expr,
    site: &Site<'_, '_>,
) -> Option<Spelling> {
    let mut types = Resource::new(&site.source().name, "data.alicloud_instance_types", site.span());
    types.set("cpu_core_count", site.filter(&machine.cpus)?);
    types.set("memory_size", site.filter(&machine.gibibytes)?);
    types.set("availability_zone", zone.and_then(|zone| site.filter(zone)));
    types.set("image_id", image.and_then(|image| site.filter(image)));
    types.set("system_disk_category", site.filter(disk_class));
    types.set_value("sorted_by", "Price");
    // The provider leaves out what is sold out.
    let cores = if machine.shares_cores { "shared cores" } else { "dedicated cores" };
    Some(Spelling::search(types, "ids", Pick::First, site.excluding(cores)))
}

impl LowerServers for Alicloud {
    fn binding(&self) -> Binding {
        Binding { at_creation: false, afterwards: Some((Fact::Id, attach)) }
    }

    fn server(&self, server: Server, site: &mut Site<'_, '_>) -> Facts {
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
        site.omit(network.map(|link| link.0), "the subnet decides the VPC");
        let (image, disk_class) = (site.image(image, &by_user), site.disk_class(system_disk.class));
        // The subnet decides the zone, so the look-up can be narrowed only if it is ours.
        let zone = match site.is_in_stack(subnet.as_ref()) {
            true => Some(site.zone(zone, &zone_at)),
            false => {
                site.omit(Some(zone.written), "the subnet decides the zone");
                None
            }
        };
        let machine = site.machine(machine, &|machine, site| {
            type_like(machine, zone.as_ref(), Some(&image), &disk_class, site)
        });

        let mut instance = labelled("alicloud_instance", "instance_name", labels, site);
        instance.set("host_name", hostname);
        instance.set("instance_type", machine);
        instance.set("image_id", image);
        instance.set("vswitch_id", site.required_id(subnet, "subnet"));
        instance.set("security_groups", site.firewalls(firewalls));
        instance.set("private_ip", private_ip);
        instance.set("system_disk_category", disk_class);
        instance.set("system_disk_size", site.gigabytes(system_disk.gigabytes, LEAST_GIGABYTES));
        let data_disks = site.at_most(MOST_DATA_DISKS, data_disks);
        let lifetime = [("delete_with_instance", site.literal(!keeps_data_disks))];
        instance
            .set("data_disks", site.data_disks(data_disks, ["category", "size"], LEAST_GIGABYTES, &lifetime));
        instance.set("password", password);
        instance.set("key_name", site.key_pair(key_pair, "name"));
        instance.set("user_data", site.encoded_user_data(user_data));
        instance.set("instance_charge_type", word(&billing.is_prepaid, "PrePaid", "PostPaid"));
        instance.set("period", site.term(&billing));
        site.emit_with(
            instance,
            &[
                (Fact::Id, "id"),
                (Fact::Name, "instance_name"),
                (Fact::Hostname, "host_name"),
                (Fact::PrivateIp, "private_ip"),
                (Fact::Zone, "availability_zone"),
            ],
        )
    }

    fn address(&self, Address { labels, bandwidth, billing }: Address, site: &mut Site<'_, '_>) -> Facts {
        let Bandwidth { megabits, is_metered } = bandwidth;
        let mut eip = labelled("alicloud_eip_address", "address_name", labels, site);
        eip.set("bandwidth", site.megabits(megabits, MOST_MEGABITS));
        eip.set("internet_charge_type", site.metering(is_metered, METERING));
        eip.set("payment_type", word(&billing.is_prepaid, "Subscription", "PayAsYouGo"));
        eip.set("period", site.term(&billing));
        site.emit_with(eip, &[(Fact::Id, "id"), (Fact::PublicIp, "ip_address")])
    }
}

fn attach(address: Expr, server: Expr, site: &mut Site<'_, '_>) {
    let mut association = site.begin("alicloud_eip_association");
    association.set("allocation_id", address);
    association.set("instance_id", server);
    site.emit(association);
}
