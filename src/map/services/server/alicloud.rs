//! Servers and public addresses.

use super::Server;
use super::lower::{Binding, LowerServers};
use super::user_data::encoded_user_data;
use crate::ir::{Expr, Resource};
use crate::map::clouds::alibaba::{LEAST_GIGABYTES, METERING, MOST_DATA_DISKS, MOST_MEGABITS, zone_at};
use crate::map::clouds::alicloud::{Alicloud, labelled};
use crate::map::clouds::sizes::{self, Machine};
use crate::map::clouds::{billing, disks, images, zones};
use crate::map::model::lower::choices::by_user;
use crate::map::model::lower::forms::word;
use crate::map::model::{Attribute, Attributes, LowerContext, Pick, Spelling};
use crate::map::services::accessory::lower::key_pair_by;
use crate::map::services::address::lower::{limited_megabits, metering_word};
use crate::map::services::address::{Address, Bandwidth};
use crate::map::services::firewall::ids::firewall_ids;

pub fn type_like(
    machine: &Machine,
    zone: Option<&Expr>,
    image: Option<&Expr>,
    disk_class: &Expr,
    out: &LowerContext,
) -> Option<Spelling> {
    let mut types = Resource::new(&out.origin.name, "data.alicloud_instance_types", out.span());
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

    fn server(&self, server: Server, out: &mut LowerContext) -> Attributes {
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
        let (image, disk_class) =
            (images::image_id(image, &by_user, out), disks::class(system_disk.class, out));
        // The subnet decides the zone, so the look-up can be narrowed only if it is ours.
        let zone = match out.is_in_stack(subnet.as_ref()) {
            true => Some(zones::optional(zone, &zone_at, out)),
            false => {
                out.omit(Some(zone.written), "the subnet decides the zone");
                None
            }
        };
        let machine = sizes::instance_type(
            machine,
            &|machine, out| type_like(machine, zone.as_ref(), Some(&image), &disk_class, out),
            out,
        );

        let mut instance = labelled("alicloud_instance", "instance_name", labels, out);
        instance.set("host_name", hostname);
        instance.set("instance_type", machine);
        instance.set("image_id", image);
        instance.set("vswitch_id", out.required_id(subnet, "subnet"));
        instance.set("security_groups", firewall_ids(firewalls, out));
        instance.set("private_ip", private_ip);
        instance.set("system_disk_category", disk_class);
        instance.set("system_disk_size", disks::gigabytes(system_disk.gigabytes, LEAST_GIGABYTES, out));
        let data_disks = disks::at_most(MOST_DATA_DISKS, data_disks, out);
        let lifetime = [("delete_with_instance", out.literal(!keeps_data_disks))];
        instance.set(
            "data_disks",
            disks::records(data_disks, ["category", "size"], LEAST_GIGABYTES, &lifetime, out),
        );
        instance.set("password", password);
        instance.set("key_name", key_pair_by(key_pair, "name", out));
        instance.set("user_data", encoded_user_data(user_data, out));
        instance.set("instance_charge_type", word(&billing.is_prepaid, "PrePaid", "PostPaid"));
        instance.set("period", billing::term(&billing, out));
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

    fn address(&self, Address { labels, bandwidth, billing }: Address, out: &mut LowerContext) -> Attributes {
        let Bandwidth { megabits, is_metered } = bandwidth;
        let mut eip = labelled("alicloud_eip_address", "address_name", labels, out);
        eip.set("bandwidth", limited_megabits(megabits, MOST_MEGABITS, out));
        eip.set("internet_charge_type", metering_word(is_metered, METERING, out));
        eip.set("payment_type", word(&billing.is_prepaid, "Subscription", "PayAsYouGo"));
        eip.set("period", billing::term(&billing, out));
        out.emit_with(eip, &[(Attribute::Id, "id"), (Attribute::PublicIp, "ip_address")])
    }
}

fn attach(address: Expr, server: Expr, out: &mut LowerContext) {
    let mut association = out.begin("alicloud_eip_association");
    association.set("allocation_id", address);
    association.set("instance_id", server);
    out.emit(association);
}
