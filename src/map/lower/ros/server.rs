//! Servers and public addresses.

use super::{Ros, labelled};
use crate::ir::Expr;
use crate::map::lower::alibaba::{LEAST_GIGABYTES, METERING, MOST_MEGABITS};
use crate::map::lower::forms::word;
use crate::map::lower::values::{by_user, machine_by_table};
use crate::map::lower::{Binding, Facts, LowerServers, Site};
use crate::map::model::{Address, Bandwidth, Fact, Server};

impl LowerServers for Ros {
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
        site.omit(Some(zone.written), "the subnet decides the zone");
        site.fix_disk_lifetime(&data_disks, keeps_data_disks, false);
        let name = labels.name.clone();
        let mut instance = labelled("ALIYUN::ECS::Instance", "InstanceName", labels, site);
        instance.set("HostName", hostname);
        instance.set("InstanceType", site.machine(machine, &machine_by_table));
        instance.set("ImageId", site.image(image, &by_user));
        instance.set("VpcId", site.required_id(network, "VPC"));
        instance.set("VSwitchId", site.required_id(subnet, "subnet"));
        instance.set("SecurityGroupIds", site.firewalls(firewalls));
        instance.set("PrivateIpAddress", private_ip);
        instance.set_value("AllocatePublicIP", false);
        instance.set("SystemDiskCategory", site.disk_class(system_disk.class));
        instance.set("SystemDiskSize", site.gigabytes(system_disk.gigabytes, LEAST_GIGABYTES));
        instance.set("DiskMappings", site.data_disks(data_disks, ["Category", "Size"], LEAST_GIGABYTES, &[]));
        instance.set("Password", password);
        instance.set("KeyPairName", site.key_pair(key_pair, "name"));
        instance.set("UserData", site.plain_user_data(user_data));
        instance.set("InstanceChargeType", word(&billing.is_prepaid, "PrePaid", "PostPaid"));
        instance.set("Period", site.term(&billing));
        let mut facts = site.emit_with(
            instance,
            &[
                (Fact::Id, "Ref"),
                (Fact::Hostname, "HostName"),
                (Fact::PrivateIp, "PrivateIp"),
                (Fact::Zone, "ZoneId"),
            ],
        );
        facts.extend(name.map(|name| (Fact::Name, name)));
        facts
    }

    fn address(&self, Address { labels, bandwidth, billing }: Address, site: &mut Site<'_, '_>) -> Facts {
        let Bandwidth { megabits, is_metered } = bandwidth;
        let mut eip = labelled("ALIYUN::VPC::EIP", "Name", labels, site);
        eip.set("Bandwidth", site.megabits(megabits, MOST_MEGABITS));
        eip.set("InternetChargeType", site.metering(is_metered, METERING));
        eip.set("InstanceChargeType", word(&billing.is_prepaid, "Prepaid", "Postpaid"));
        eip.set("Period", site.term(&billing));
        site.emit_with(eip, &[(Fact::Id, "AllocationId"), (Fact::PublicIp, "EipAddress")])
    }
}

fn attach(address: Expr, server: Expr, site: &mut Site<'_, '_>) {
    let mut association = site.begin("ALIYUN::VPC::EIPAssociation");
    association.set("AllocationId", address);
    association.set("InstanceId", server);
    site.emit(association);
}
