//! Baidu COS V3, of which three types and few properties are attested.

use super::baidu::{self, LEAST_SYSTEM_GIGABYTES, MOST_MEGABITS, NAME};
use super::forms::word;
use super::values::by_user;
use super::{Binding, Facts, Lower, LowerNetworking, LowerServers, Site};
use crate::ir::Expr;
use crate::map::model::{Address, Bandwidth, Fact, Labels, Server};

pub struct Cos;

fn name(Labels { name, description, tags }: Labels, site: &mut Site<'_, '_>) -> Option<Expr> {
    site.lose(description, "a description");
    site.lose(tags, "tags");
    name
}

impl Lower for Cos {
    fn networking(&self) -> Option<&dyn LowerNetworking> {
        None
    }
}

impl LowerServers for Cos {
    fn binding(&self) -> Binding {
        Binding { at_creation: false, afterwards: Some((Fact::PublicIp, attach)) }
    }

    fn takes_scripts(&self) -> bool {
        false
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
            keeps_data_disks: _,
            password,
            key_pair,
            user_data,
            billing,
            duties: _,
        } = server;
        site.omit(network.map(|link| link.0), "the subnet decides the VPC");
        site.lose(private_ip, "a fixed private address");
        site.lose(password, "a password");
        site.lose(user_data, "user data");
        for disk in data_disks.into_iter().map(|data| data.disk) {
            site.lose(Some(disk.class.written), "a data disk");
            site.lose(disk.gigabytes, "a data disk");
        }
        let is_prepaid = match billing.months {
            None => billing.is_prepaid,
            Some(_) => {
                site.stay_postpaid(billing);
                site.literal(false)
            }
        };

        let name = name(labels, site);
        // Left open, the zone may be another than that of the subnet.
        let is_needed = site.cx.changes_cloud();
        let zone = if is_needed { site.required_zone(zone, &by_user) } else { site.zone(zone, &by_user) };
        let mut instance = site.begin("BCE::BCC::Instance");
        instance.set("name", site.name(name, &NAME));
        instance.set("hostname", baidu::host_name(hostname, site));
        instance.set("spec", site.machine(machine, &by_user));
        instance.set("imageId", site.image(image, &by_user));
        instance.set("zoneName", zone);
        instance.set("subnetId", site.required_id(subnet, "subnet"));
        instance.set("securityGroupIds", site.firewalls(firewalls));
        instance.set("rootDiskStorageType", site.disk_class(system_disk.class));
        instance.set("rootDiskSizeInGb", site.gigabytes(system_disk.gigabytes, LEAST_SYSTEM_GIGABYTES));
        instance.set("keypairId", site.key_pair(key_pair, "id"));
        instance.set(
            "billing",
            Expr::record([("paymentTiming", word(&is_prepaid, "Prepaid", "Postpaid"))], site.span()),
        );
        let given = [(Fact::Name, "name"), (Fact::Hostname, "hostname"), (Fact::Zone, "zoneName")];
        let given = given.map(|(fact, key)| {
            Some((fact, instance.properties.get(key).filter(|value| !value.is_nothing())?.clone()))
        });
        let mut facts = site.emit_with(instance, &[(Fact::Id, "bccInstanceId")]);
        facts.extend(given.into_iter().flatten());
        facts
    }

    fn address(&self, Address { labels, bandwidth, billing }: Address, site: &mut Site<'_, '_>) -> Facts {
        let Bandwidth { megabits, is_metered } = bandwidth;
        let name = name(labels, site);
        site.lose(name, "the name of an address");
        site.lose(is_metered, "how an address is billed");
        site.stay_postpaid(billing);
        let mut eip = site.begin("BCE::EIP::Instance");
        eip.set("bandwidthInMbps", site.required_megabits(megabits, MOST_MEGABITS));
        // On Baidu an address is its own id.
        site.emit_with(eip, &[(Fact::Id, "eip"), (Fact::PublicIp, "eip")])
    }
}

fn attach(address: Expr, server: Expr, site: &mut Site<'_, '_>) {
    let mut attachment = site.begin("BCE::BCC::EipAttachment");
    attachment.set("bccInstanceId", server);
    attachment.set("eip", address);
    site.emit(attachment);
}
