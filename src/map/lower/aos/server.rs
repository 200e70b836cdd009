//! Servers and public addresses.

use super::{Aos, labelled, name};
use crate::ir::{Expr, Op, Resource};
use crate::map::lower::huawei::{self, NAME};
use crate::map::lower::values::{by_user, machine_by_table};
use crate::map::lower::{Binding, Facts, LowerServers, Site};
use crate::map::mapper::Repeat;
use crate::map::model::{Address, Bandwidth, Fact, Server};
use crate::report::Code;

/// Servers that are all alike are one node, so that their number stays live.
fn emit_servers(mut node: Resource, repeat: Option<Repeat>, site: &mut Site<'_, '_>) -> Facts {
    let alike =
        repeat.clone().filter(|repeat| !node.exprs().any(|value| value.any(|part| *part == repeat.index())));
    let (number, position) = match &alike {
        Some(repeat) => (site.cx.env.tidy(repeat.length()), repeat.index()),
        None => (site.literal(1), site.literal(0)),
    };
    node.set("instances", alike.as_ref().map(|_| number.clone()));
    site.repeat = repeat.clone().filter(|_| alike.is_none());
    let made = site.emit(node);
    site.repeat = repeat;
    let item = |attribute| made.attribute(attribute).with(Op::Index, [position.clone()]);
    // These are lists only if there are several servers.
    let own = |attribute| number.clone().equals(1).choose(made.attribute(attribute), item(attribute));
    vec![(Fact::Id, own("refID")), (Fact::Name, own("refName")), (Fact::PrivateIp, item("privateIps"))]
}

impl LowerServers for Aos {
    fn binding(&self) -> Binding {
        Binding { at_creation: true, afterwards: None }
    }

    /// No document shows the name of the property.
    fn joins_firewalls(&self) -> bool {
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
        let span = site.span();
        let message = "AOS cannot name a server's security groups, so it is in the default group, which may open ports 22 and 3389";
        let finding = site.cx.diagnostics.add(
            Code::UnmappedProperty,
            firewalls.map_or(span, |link| link.0.span),
            message,
        );
        finding.help("change its groups by hand, or convert with `--to terraform`");
        site.lose(hostname, "a host name");
        site.lose(password, "a password");
        site.stay_postpaid(billing);
        site.fix_disk_lifetime(&data_disks, keeps_data_disks, true);

        let (zone, repeat) = (site.required_zone(zone, &by_user), site.repeat.take());
        let mut node = labelled("HuaweiCloud.ECS.CloudServer", labels, &NAME, site);
        node.set("flavor", site.machine(machine, &machine_by_table));
        node.set("imageId", site.image(image, &by_user));
        node.set("availabilityZone", zone.clone());
        node.set("vpcId", site.required_id(network, "VPC"));
        let fixed = private_ip.map(|address| ("ipAddress", address));
        let interface = [("subnetId", site.required_id(subnet, "subnet"))].into_iter().chain(fixed);
        node.set("nics", Expr::list([Expr::record(interface, span)], span));
        let address = site.bound_address(public_access);
        node.set("publicIP", address.map(|id| id.map_present(|id| Expr::record([("id", id)], span))));
        let size =
            site.gigabytes(system_disk.gigabytes, huawei::LEAST_SYSTEM_GIGABYTES).map(|size| ("size", size));
        let volume = [("volumeType", site.disk_class(system_disk.class))].into_iter().chain(size);
        node.set("rootVolume", Expr::record(volume, span));
        node.set(
            "dataVolumes",
            site.data_disks(data_disks, ["volumeType", "size"], huawei::LEAST_DATA_GIGABYTES, &[]),
        );
        node.set("sshKeyName", site.key_pair(key_pair, "name"));
        node.set("userData", site.encoded_user_data(user_data));
        let mut facts = emit_servers(node, repeat, site);
        facts.push((Fact::Zone, zone));
        facts
    }

    fn address(&self, Address { labels, bandwidth, billing }: Address, site: &mut Site<'_, '_>) -> Facts {
        let Bandwidth { megabits, is_metered } = bandwidth;
        site.stay_postpaid(billing);
        let bandwidth = [
            ("name", name(labels, &NAME, site)),
            ("shareType", site.literal("PER")),
            ("size", site.required_megabits(megabits, huawei::MOST_MEGABITS)),
            ("chargeMode", site.metering(is_metered, huawei::METERING)),
        ];
        let mut eip = site.begin("HuaweiCloud.VPC.EIP");
        eip.set("publicIP", Expr::record([("type", site.literal(huawei::LINE))], site.span()));
        eip.set("bandwidth", Expr::record(bandwidth, site.span()));
        site.emit_with(eip, &[(Fact::Id, "refID"), (Fact::PublicIp, "refIP")])
    }
}
