//! Baidu COS V3, of which three types and few properties are attested.

use super::Server;
use super::baidu::host_name;
use super::lower::{Binding, LowerServers};
use crate::ir::Expr;
use crate::map::clouds::baidu::Cos;
use crate::map::clouds::baidu::{LEAST_SYSTEM_GIGABYTES, MOST_MEGABITS, NAME};
use crate::map::clouds::{billing, disks, images, names, sizes, zones};
use crate::map::model::lower::choices::by_user;
use crate::map::model::lower::forms::word;
use crate::map::model::{Attribute, Attributes, Labels, LowerContext};
use crate::map::services::accessory::lower::key_pair_by;
use crate::map::services::address::lower::required_megabits;
use crate::map::services::address::{Address, Bandwidth};
use crate::map::services::firewall::ids::firewall_ids;

fn name(Labels { name, description, tags }: Labels, out: &mut LowerContext) -> Option<Expr> {
    out.lose(description, "a description");
    out.lose(tags, "tags");
    name
}

impl LowerServers for Cos {
    fn binding(&self) -> Binding {
        Binding { at_creation: false, afterwards: Some((Attribute::PublicIp, attach)) }
    }

    fn takes_scripts(&self) -> bool {
        false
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
            keeps_data_disks: _,
            password,
            key_pair,
            user_data,
            billing,
            duties: _,
        } = server;
        out.omit(network.map(|link| link.0), "the subnet decides the VPC");
        out.lose(private_ip, "a fixed private address");
        out.lose(password, "a password");
        out.lose(user_data, "user data");
        for disk in data_disks.into_iter().map(|data| data.disk) {
            out.lose(Some(disk.class.written), "a data disk");
            out.lose(disk.gigabytes, "a data disk");
        }
        let is_prepaid = match billing.months {
            None => billing.is_prepaid,
            Some(_) => {
                billing::stay_postpaid(billing, out);
                out.literal(false)
            }
        };

        let name = name(labels, out);
        // Left open, the zone may be another than that of the subnet.
        let is_needed = out.cx.changes_cloud();
        let zone = if is_needed {
            zones::required(zone, &by_user, out)
        } else {
            zones::optional(zone, &by_user, out)
        };
        let mut instance = out.begin("BCE::BCC::Instance");
        instance.set("name", names::fit(name, &NAME, out));
        instance.set("hostname", host_name(hostname, out));
        instance.set("spec", sizes::instance_type(machine, &by_user, out));
        instance.set("imageId", images::image_id(image, &by_user, out));
        instance.set("zoneName", zone);
        instance.set("subnetId", out.required_id(subnet, "subnet"));
        instance.set("securityGroupIds", firewall_ids(firewalls, out));
        instance.set("rootDiskStorageType", disks::class(system_disk.class, out));
        instance
            .set("rootDiskSizeInGb", disks::gigabytes(system_disk.gigabytes, LEAST_SYSTEM_GIGABYTES, out));
        instance.set("keypairId", key_pair_by(key_pair, "id", out));
        instance.set(
            "billing",
            Expr::record([("paymentTiming", word(&is_prepaid, "Prepaid", "Postpaid"))], out.span()),
        );
        let given =
            [(Attribute::Name, "name"), (Attribute::Hostname, "hostname"), (Attribute::Zone, "zoneName")];
        let given = given.map(|(fact, key)| {
            Some((fact, instance.properties.get(key).filter(|value| !value.is_nothing())?.clone()))
        });
        let mut facts = out.emit_with(instance, &[(Attribute::Id, "bccInstanceId")]);
        facts.extend(given.into_iter().flatten());
        facts
    }

    fn address(&self, Address { labels, bandwidth, billing }: Address, out: &mut LowerContext) -> Attributes {
        let Bandwidth { megabits, is_metered } = bandwidth;
        let name = name(labels, out);
        out.lose(name, "the name of an address");
        out.lose(is_metered, "how an address is billed");
        billing::stay_postpaid(billing, out);
        let mut eip = out.begin("BCE::EIP::Instance");
        eip.set("bandwidthInMbps", required_megabits(megabits, MOST_MEGABITS, out));
        // On Baidu an address is its own id.
        out.emit_with(eip, &[(Attribute::Id, "eip"), (Attribute::PublicIp, "eip")])
    }
}

fn attach(address: Expr, server: Expr, out: &mut LowerContext) {
    let mut attachment = out.begin("BCE::BCC::EipAttachment");
    attachment.set("bccInstanceId", server);
    attachment.set("eip", address);
    out.emit(attachment);
}
