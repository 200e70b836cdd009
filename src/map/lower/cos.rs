//! Baidu COS V3, of which three types and few properties are attested.

use super::baidu::{self, LEAST_SYSTEM_GIGABYTES, MOST_MEGABITS, NAME};
use super::forms::word;
use super::values::by_user;
use super::{Attributes, Binding, Lower, LowerContext, LowerNetworking, LowerServers};
use crate::ir::Expr;
use crate::map::model::{Address, Attribute, Bandwidth, Labels, Server};

pub struct Cos;

fn name(Labels { name, description, tags }: Labels, out: &mut LowerContext<'_, '_>) -> Option<Expr> {
    out.lose(description, "a description");
    out.lose(tags, "tags");
    name
}

impl Lower for Cos {
    fn networking(&self) -> Option<&dyn LowerNetworking> {
        None
    }
}

impl LowerServers for Cos {
    fn binding(&self) -> Binding {
        Binding { at_creation: false, afterwards: Some((Attribute::PublicIp, attach)) }
    }

    fn takes_scripts(&self) -> bool {
        false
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
                out.stay_postpaid(billing);
                out.literal(false)
            }
        };

        let name = name(labels, out);
        // Left open, the zone may be another than that of the subnet.
        let is_needed = out.cx.changes_cloud();
        let zone = if is_needed { out.required_zone(zone, &by_user) } else { out.zone(zone, &by_user) };
        let mut instance = out.begin("BCE::BCC::Instance");
        instance.set("name", out.name(name, &NAME));
        instance.set("hostname", baidu::host_name(hostname, out));
        instance.set("spec", out.machine(machine, &by_user));
        instance.set("imageId", out.image(image, &by_user));
        instance.set("zoneName", zone);
        instance.set("subnetId", out.required_id(subnet, "subnet"));
        instance.set("securityGroupIds", out.firewalls(firewalls));
        instance.set("rootDiskStorageType", out.disk_class(system_disk.class));
        instance.set("rootDiskSizeInGb", out.gigabytes(system_disk.gigabytes, LEAST_SYSTEM_GIGABYTES));
        instance.set("keypairId", out.key_pair(key_pair, "id"));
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

    fn address(
        &self,
        Address { labels, bandwidth, billing }: Address,
        out: &mut LowerContext<'_, '_>,
    ) -> Attributes {
        let Bandwidth { megabits, is_metered } = bandwidth;
        let name = name(labels, out);
        out.lose(name, "the name of an address");
        out.lose(is_metered, "how an address is billed");
        out.stay_postpaid(billing);
        let mut eip = out.begin("BCE::EIP::Instance");
        eip.set("bandwidthInMbps", out.required_megabits(megabits, MOST_MEGABITS));
        // On Baidu an address is its own id.
        out.emit_with(eip, &[(Attribute::Id, "eip"), (Attribute::PublicIp, "eip")])
    }
}

fn attach(address: Expr, server: Expr, out: &mut LowerContext<'_, '_>) {
    let mut attachment = out.begin("BCE::BCC::EipAttachment");
    attachment.set("bccInstanceId", server);
    attachment.set("eip", address);
    out.emit(attachment);
}
