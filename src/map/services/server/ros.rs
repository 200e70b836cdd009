//! Servers and public addresses.

use super::Server;
use super::lower::{Binding, LowerServers};
use super::user_data::plain_user_data;
use crate::ir::Expr;
use crate::map::clouds::alibaba::{LEAST_GIGABYTES, METERING, MOST_MEGABITS};
use crate::map::clouds::ros::{Ros, labelled};
use crate::map::clouds::sizes::{self, machine_by_table};
use crate::map::clouds::{billing, disks, images};
use crate::map::model::lower::choices::by_user;
use crate::map::model::lower::forms::word;
use crate::map::model::{Attribute, Attributes, LowerContext};
use crate::map::services::accessory::lower::key_pair_by;
use crate::map::services::address::lower::{limited_megabits, metering_word};
use crate::map::services::address::{Address, Bandwidth};
use crate::map::services::firewall::ids::firewall_ids;

impl LowerServers for Ros {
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
        out.omit(Some(zone.written), "the subnet decides the zone");
        disks::fix_lifetime(&data_disks, keeps_data_disks, false, out);
        let name = labels.name.clone();
        let mut instance = labelled("ALIYUN::ECS::Instance", "InstanceName", labels, out);
        instance.set("HostName", hostname);
        instance.set("InstanceType", sizes::instance_type(machine, &machine_by_table, out));
        instance.set("ImageId", images::image_id(image, &by_user, out));
        instance.set("VpcId", out.required_id(network, "VPC"));
        instance.set("VSwitchId", out.required_id(subnet, "subnet"));
        instance.set("SecurityGroupIds", firewall_ids(firewalls, out));
        instance.set("PrivateIpAddress", private_ip);
        instance.set_value("AllocatePublicIP", false);
        instance.set("SystemDiskCategory", disks::class(system_disk.class, out));
        instance.set("SystemDiskSize", disks::gigabytes(system_disk.gigabytes, LEAST_GIGABYTES, out));
        instance
            .set("DiskMappings", disks::records(data_disks, ["Category", "Size"], LEAST_GIGABYTES, &[], out));
        instance.set("Password", password);
        instance.set("KeyPairName", key_pair_by(key_pair, "name", out));
        instance.set("UserData", plain_user_data(user_data, out));
        instance.set("InstanceChargeType", word(&billing.is_prepaid, "PrePaid", "PostPaid"));
        instance.set("Period", billing::term(&billing, out));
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

    fn address(&self, Address { labels, bandwidth, billing }: Address, out: &mut LowerContext) -> Attributes {
        let Bandwidth { megabits, is_metered } = bandwidth;
        let mut eip = labelled("ALIYUN::VPC::EIP", "Name", labels, out);
        eip.set("Bandwidth", limited_megabits(megabits, MOST_MEGABITS, out));
        eip.set("InternetChargeType", metering_word(is_metered, METERING, out));
        eip.set("InstanceChargeType", word(&billing.is_prepaid, "Prepaid", "Postpaid"));
        eip.set("Period", billing::term(&billing, out));
        out.emit_with(eip, &[(Attribute::Id, "AllocationId"), (Attribute::PublicIp, "EipAddress")])
    }
}

fn attach(address: Expr, server: Expr, out: &mut LowerContext) {
    let mut association = out.begin("ALIYUN::VPC::EIPAssociation");
    association.set("AllocationId", address);
    association.set("InstanceId", server);
    out.emit(association);
}
