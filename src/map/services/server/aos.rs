//! Servers and public addresses.

use super::Server;
use super::lower::{Binding, LowerServers, bound_address};
use super::user_data::encoded_user_data;
use crate::ir::{Expr, Op, Resource};
use crate::map::clouds::aos::{Aos, labelled, name};
use crate::map::clouds::huawei::{self, NAME};
use crate::map::clouds::sizes::{self, machine_by_table};
use crate::map::clouds::{billing, disks, images, zones};
use crate::map::engine::mapper::Repeat;
use crate::map::model::lower::choices::by_user;
use crate::map::model::{Attribute, Attributes, LowerContext};
use crate::map::services::accessory::lower::key_pair_by;
use crate::map::services::address::lower::{metering_word, required_megabits};
use crate::map::services::address::{Address, Bandwidth};
use crate::report::Code;

/// Servers that are all alike are one node, so that their number stays live.
fn emit_servers(mut node: Resource, repeat: Option<Repeat>, out: &mut LowerContext) -> Attributes {
    let alike =
        repeat.clone().filter(|repeat| !node.exprs().any(|value| value.any(|part| *part == repeat.index())));
    let (number, position) = match &alike {
        Some(repeat) => (out.cx.env.simplify(repeat.length()), repeat.index()),
        None => (out.literal(1), out.literal(0)),
    };
    node.set("instances", alike.as_ref().map(|_| number.clone()));
    out.repeat = repeat.clone().filter(|_| alike.is_none());
    let made = out.emit(node);
    out.repeat = repeat;
    let item = |attribute| made.attribute(attribute).with(Op::Index, [position.clone()]);
    // These are lists only if there are several servers.
    let own = |attribute| number.clone().equals(1).choose(made.attribute(attribute), item(attribute));
    vec![
        (Attribute::Id, own("refID")),
        (Attribute::Name, own("refName")),
        (Attribute::PrivateIp, item("privateIps")),
    ]
}

impl LowerServers for Aos {
    fn binding(&self) -> Binding {
        Binding { at_creation: true, afterwards: None }
    }

    /// No document shows the name of the property.
    fn joins_firewalls(&self) -> bool {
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
            public_access,
            system_disk,
            data_disks,
            keeps_data_disks,
            password,
            key_pair,
            user_data,
            billing,
            duties: _,
        } = server;
        let span = out.span();
        let message = "AOS cannot name a server's security groups, so it is in the default group, which may open ports 22 and 3389";
        let finding = out.cx.diagnostics.add(
            Code::UnmappedProperty,
            firewalls.map_or(span, |link| link.0.span),
            message,
        );
        finding.help("change its groups by hand, or convert with `--to terraform`");
        out.lose(hostname, "a host name");
        out.lose(password, "a password");
        billing::stay_postpaid(billing, out);
        disks::fix_lifetime(&data_disks, keeps_data_disks, true, out);

        let (zone, repeat) = (zones::required(zone, &by_user, out), out.repeat.take());
        let mut node = labelled("HuaweiCloud.ECS.CloudServer", labels, &NAME, out);
        node.set("flavor", sizes::instance_type(machine, &machine_by_table, out));
        node.set("imageId", images::image_id(image, &by_user, out));
        node.set("availabilityZone", zone.clone());
        node.set("vpcId", out.required_id(network, "VPC"));
        let fixed = private_ip.map(|address| ("ipAddress", address));
        let interface = [("subnetId", out.required_id(subnet, "subnet"))].into_iter().chain(fixed);
        node.set("nics", Expr::list([Expr::record(interface, span)], span));
        let address = bound_address(public_access, out);
        node.set("publicIP", address.map(|id| id.map_present(|id| Expr::record([("id", id)], span))));
        let size = disks::gigabytes(system_disk.gigabytes, huawei::LEAST_SYSTEM_GIGABYTES, out)
            .map(|size| ("size", size));
        let volume = [("volumeType", disks::class(system_disk.class, out))].into_iter().chain(size);
        node.set("rootVolume", Expr::record(volume, span));
        node.set(
            "dataVolumes",
            disks::records(data_disks, ["volumeType", "size"], huawei::LEAST_DATA_GIGABYTES, &[], out),
        );
        node.set("sshKeyName", key_pair_by(key_pair, "name", out));
        node.set("userData", encoded_user_data(user_data, out));
        let mut facts = emit_servers(node, repeat, out);
        facts.push((Attribute::Zone, zone));
        facts
    }

    fn address(&self, Address { labels, bandwidth, billing }: Address, out: &mut LowerContext) -> Attributes {
        let Bandwidth { megabits, is_metered } = bandwidth;
        billing::stay_postpaid(billing, out);
        let bandwidth = [
            ("name", name(labels, &NAME, out)),
            ("shareType", out.literal("PER")),
            ("size", required_megabits(megabits, huawei::MOST_MEGABITS, out)),
            ("chargeMode", metering_word(is_metered, huawei::METERING, out)),
        ];
        let mut eip = out.begin("HuaweiCloud.VPC.EIP");
        eip.set("publicIP", Expr::record([("type", out.literal(huawei::LINE))], out.span()));
        eip.set("bandwidth", Expr::record(bandwidth, out.span()));
        out.emit_with(eip, &[(Attribute::Id, "refID"), (Attribute::PublicIp, "refIP")])
    }
}
