//! Servers and public addresses.

use super::{Ros, labelled};
use crate::ir::Expr;
use crate::map::lower::alibaba::{LEAST_GIGABYTES, METERING, MOST_MEGABITS};
use crate::map::lower::forms::word;
use crate::map::lower::values::{by_user, machine_by_table};
use crate::map::lower::{Attributes, Binding, LowerContext, LowerServers};
use crate::map::model::{Address, Attribute, Bandwidth, Server};

impl LowerServers for Ros {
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
        out.omit(Some(zone.written), "the subnet decides the zone");
        out.fix_disk_lifetime(&data_disks, keeps_data_disks, false);
        let name = labels.name.clone();
        let mut instance = labelled("ALIYUN::ECS::Instance", "InstanceName", labels, out);
        instance.set("HostName", hostname);
        instance.set("InstanceType", out.machine(machine, &machine_by_table));
        instance.set("ImageId", out.image(image, &by_user));
        instance.set("VpcId", out.required_id(network, "VPC"));
        instance.set("VSwitchId", out.required_id(subnet, "subnet"));
        instance.set("SecurityGroupIds", out.firewalls(firewalls));
        instance.set("PrivateIpAddress", private_ip);
        instance.set_value("AllocatePublicIP", false);
        instance.set("SystemDiskCategory", out.disk_class(system_disk.class));
        instance.set("SystemDiskSize", out.gigabytes(system_disk.gigabytes, LEAST_GIGABYTES));
        instance.set("DiskMappings", out.data_disks(data_disks, ["Category", "Size"], LEAST_GIGABYTES, &[]));
        instance.set("Password", password);
        instance.set("KeyPairName", out.key_pair(key_pair, "name"));
        instance.set("UserData", out.plain_user_data(user_data));
        instance.set("InstanceChargeType", word(&billing.is_prepaid, "PrePaid", "PostPaid"));
        instance.set("Period", out.term(&billing));
        let mut facts = out.emit_with(
            instance,
            &[
                (Attribute::Id, "Ref"),
                (Attribute::Hostname, "HostName"),
                (Attribute::PrivateIp, "PrivateIp"),
                (Attribute::Zone, "ZoneId"),
            ],
        );
        facts.extend(name.map(|name| (Attribute::Name, name)));
        facts
    }

    fn address(
        &self,
        Address { labels, bandwidth, billing }: Address,
        out: &mut LowerContext<'_, '_>,
    ) -> Attributes {
        let Bandwidth { megabits, is_metered } = bandwidth;
        let mut eip = labelled("ALIYUN::VPC::EIP", "Name", labels, out);
        eip.set("Bandwidth", out.megabits(megabits, MOST_MEGABITS));
        eip.set("InternetChargeType", out.metering(is_metered, METERING));
        eip.set("InstanceChargeType", word(&billing.is_prepaid, "Prepaid", "Postpaid"));
        eip.set("Period", out.term(&billing));
        out.emit_with(eip, &[(Attribute::Id, "AllocationId"), (Attribute::PublicIp, "EipAddress")])
    }
}

fn attach(address: Expr, server: Expr, out: &mut LowerContext<'_, '_>) {
    let mut association = out.begin("ALIYUN::VPC::EIPAssociation");
    association.set("AllocationId", address);
    association.set("InstanceId", server);
    out.emit(association);
}
