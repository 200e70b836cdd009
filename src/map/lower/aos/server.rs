//! Servers and public addresses.

use super::{Aos, labelled, name};
use crate::ir::{Expr, Op, Resource};
use crate::map::engine::mapper::Repeat;
use crate::map::lower::huawei::{self, NAME};
use crate::map::lower::values::{by_user, machine_by_table};
use crate::map::lower::{Attributes, Binding, LowerContext, LowerServers};
use crate::map::model::{Address, Attribute, Bandwidth, Server};
use crate::report::Code;

/// Servers that are all alike are one node, so that their number stays live.
fn emit_servers(mut node: Resource, repeat: Option<Repeat>, out: &mut LowerContext<'_, '_>) -> Attributes {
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
        out.stay_postpaid(billing);
        out.fix_disk_lifetime(&data_disks, keeps_data_disks, true);

        let (zone, repeat) = (out.required_zone(zone, &by_user), out.repeat.take());
        let mut node = labelled("HuaweiCloud.ECS.CloudServer", labels, &NAME, out);
        node.set("flavor", out.machine(machine, &machine_by_table));
        node.set("imageId", out.image(image, &by_user));
        node.set("availabilityZone", zone.clone());
        node.set("vpcId", out.required_id(network, "VPC"));
        let fixed = private_ip.map(|address| ("ipAddress", address));
        let interface = [("subnetId", out.required_id(subnet, "subnet"))].into_iter().chain(fixed);
        node.set("nics", Expr::list([Expr::record(interface, span)], span));
        let address = out.bound_address(public_access);
        node.set("publicIP", address.map(|id| id.map_present(|id| Expr::record([("id", id)], span))));
        let size =
            out.gigabytes(system_disk.gigabytes, huawei::LEAST_SYSTEM_GIGABYTES).map(|size| ("size", size));
        let volume = [("volumeType", out.disk_class(system_disk.class))].into_iter().chain(size);
        node.set("rootVolume", Expr::record(volume, span));
        node.set(
            "dataVolumes",
            out.data_disks(data_disks, ["volumeType", "size"], huawei::LEAST_DATA_GIGABYTES, &[]),
        );
        node.set("sshKeyName", out.key_pair(key_pair, "name"));
        node.set("userData", out.encoded_user_data(user_data));
        let mut facts = emit_servers(node, repeat, out);
        facts.push((Attribute::Zone, zone));
        facts
    }

    fn address(
        &self,
        Address { labels, bandwidth, billing }: Address,
        out: &mut LowerContext<'_, '_>,
    ) -> Attributes {
        let Bandwidth { megabits, is_metered } = bandwidth;
        out.stay_postpaid(billing);
        let bandwidth = [
            ("name", name(labels, &NAME, out)),
            ("shareType", out.literal("PER")),
            ("size", out.required_megabits(megabits, huawei::MOST_MEGABITS)),
            ("chargeMode", out.metering(is_metered, huawei::METERING)),
        ];
        let mut eip = out.begin("HuaweiCloud.VPC.EIP");
        eip.set("publicIP", Expr::record([("type", out.literal(huawei::LINE))], out.span()));
        eip.set("bandwidth", Expr::record(bandwidth, out.span()));
        out.emit_with(eip, &[(Attribute::Id, "refID"), (Attribute::PublicIp, "refIP")])
    }
}
