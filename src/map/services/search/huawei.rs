//! Elasticsearch on Huawei Cloud, whose service for that is CSS.

use super::PORT;
use super::write::Writer;
use super::{Cluster, Nodes};
use crate::ir::{Expr, Resource};
use crate::map::clouds::huaweicloud::Huaweicloud;
use crate::map::clouds::huaweicloud::{bill, zone_at};
use crate::map::clouds::names::NameLimit;
use crate::map::clouds::passwords::{PasswordLimit, vital_password};
use crate::map::clouds::sizes::Machine;
use crate::map::clouds::{names, zones};
use crate::map::model::Attribute::{Hostname, Id, Port, Status};
use crate::map::model::lower::values::{block, word};
use crate::map::model::{Attributes, LowerContext, Pick, Spelling, Wanted};
use crate::map::services::access_list::Ports;
use crate::map::services::managed::huawei::set_network;
use crate::map::services::managed::{Version, stepped_gigabytes};
use crate::report::Code;

const NAME: NameLimit = NameLimit { punctuation: "_-", length: 32 };
const PASSWORD: PasswordLimit =
    PasswordLimit { length: 8..=32, symbols: "~!@#$%^&*()-_=+", needs_each_kind: true };

impl Writer for Huaweicloud {
    fn cluster(&self, cluster: &mut Cluster, out: &mut LowerContext) -> Attributes {
        let message =
            "CSS has no X-Pack, its administrator is `admin`, and its address is that of its first node";
        out.report(Code::ApproximateValue, out.span(), message);
        let mut resource = out.begin("huaweicloud_css_cluster");
        resource.set("name", names::service_name(cluster.labels.name.take(), "search", &NAME, out));
        resource.set("tags", cluster.labels.tags.take());
        resource.set(
            "engine_version",
            Version::write(cluster.version.take(), "search_versions", "Elasticsearch version", out),
        );
        resource.set("availability_zone", zones::required(cluster.placement.zone.take(), &zone_at, out));
        set_network(&mut resource, &mut cluster.placement, out);
        resource.set(
            "security_group_id",
            cluster.access.write_firewall(None, &[Ports::tcp(out.literal(PORT))], out),
        );
        resource.set_value("security_mode", true);
        resource.set_value("https_enabled", false);
        resource.set("password", vital_password(cluster.password.take(), &PASSWORD, out));
        resource.set("ess_node_config", nodes(cluster.data.clone(), "ess", out));
        let masters = cluster
            .masters
            .take()
            .map(|own| nodes(own, "ess-master", &mut out.part("masters", out.literal(true))));
        resource.set("master_node_config", masters);
        if let Some(encryption) = cluster.encryption.take() {
            let when = encryption.when.clone();
            let settings =
                [("system_encrypted", out.literal("1")), ("system_cmk_id", encryption.huawei_key(out))];
            resource.set("disk_encryption", Expr::record(settings, out.span()).only_if(when));
        }
        bill(&mut resource, &cluster.billing.take(), out);
        let mut attributes =
            out.emit_with(resource, &[(Id, "id"), (Hostname, "nodes.0.ip"), (Status, "status")]);
        attributes.push((Port, out.literal(PORT)));
        attributes
    }
}

fn nodes(nodes: Nodes, kind: &'static str, out: &mut LowerContext) -> Expr {
    // The smallest flavor for production has 2 vCPU and 8 GiB.
    let spell = |machine: &Machine, out: &LowerContext| {
        let mut flavors = Resource::new(&out.origin.name, "data.huaweicloud_css_flavors", out.span());
        flavors.set_value("type", kind);
        flavors.set_value("vcpus", machine.cpus.as_integer()?.max(2));
        flavors.set_value("memory", machine.gibibytes.as_integer()?.max(8));
        Some(Spelling::search(flavors, "flavors", Pick::FirstByName, |flavors| {
            flavors.map_items(|flavor| flavor.index("name"))
        }))
    };
    let volume = [
        ("size", stepped_gigabytes(Some(nodes.gigabytes), 40..=3200, 10, out)),
        ("volume_type", Some(word(&nodes.has_ssd, "ULTRAHIGH", "HIGH"))),
    ];
    let flavor = out.translate(nodes.machine, &Wanted::required("node flavor"), &spell);
    Expr::record(
        [("flavor", flavor), ("instance_number", nodes.number), ("volume", block(volume, out))],
        out.span(),
    )
}
