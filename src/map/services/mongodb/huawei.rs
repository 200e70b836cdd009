//! MongoDB on Huawei Cloud, whose service for that is DDS.

use super::PORT;
use super::ReplicaSet;
use super::write::{Writer, take_version, uri};
use crate::ir::{Expr, Op, Resource};
use crate::map::clouds::huawei::SERVICE_NAME;
use crate::map::clouds::huaweicloud::Huaweicloud;
use crate::map::clouds::huaweicloud::{bill, zone_at};
use crate::map::clouds::passwords::{PasswordLimit, limited_password};
use crate::map::clouds::sizes::Machine;
use crate::map::clouds::{names, zones};
use crate::map::model::Attribute::{Endpoint, Id, Name, Status};
use crate::map::model::lower::values::{block, word};
use crate::map::model::{Attributes, LowerContext, Pick, Spelling, Wanted};
use crate::map::services::access_list::Ports;
use crate::map::services::managed::huawei::set_network;
use crate::map::services::managed::stepped_gigabytes;
use crate::report::Code;

const PASSWORD: PasswordLimit =
    PasswordLimit { length: 8..=32, symbols: "~!@#%^*-_=+?", needs_each_kind: true };
const SET_NAME: &str = "replica";
const NEWEST_MAJOR: u16 = 5;

impl Writer for Huaweicloud {
    fn replica_set(&self, set: &mut ReplicaSet, out: &mut LowerContext) -> Attributes {
        let message = format!(
            "DDS is compatible with most of MongoDB; its administrator is `rwuser`, and its port {PORT}"
        );
        out.report(Code::ApproximateValue, out.span(), message);
        if set.version.meanings().iter().any(|version| version.major > NEWEST_MAJOR) {
            out.report(
                Code::TargetLimit,
                set.version.written.span,
                format!("DDS has no version after {NEWEST_MAJOR}.0"),
            );
        }
        let version = take_version(set, out);
        let engine = word(&version.clone().equals("4.0"), "wiredTiger", "rocksDB");
        let store = [
            ("type", out.literal("DDS-Community")),
            ("version", version.clone()),
            ("storage_engine", engine),
        ];
        let class = out.translate(set.machine.take(), &Wanted::required("MongoDB flavor"), &|size, out| {
            flavor_like(size, &version, out)
        });
        let flavor = [
            ("type", Some(out.literal("replica"))),
            ("num", Some(set.nodes.take())),
            ("storage", Some(out.literal("ULTRAHIGH"))),
            ("size", stepped_gigabytes(set.gigabytes.take(), 10..=3000, 10, out)),
            ("spec_code", Some(class)),
        ];
        let mut instance = out.begin("huaweicloud_dds_instance");
        instance.set("name", names::service_name(set.labels.name.take(), "mongodb", &SERVICE_NAME, out));
        instance.set("tags", set.labels.tags.take());
        instance.set_value("mode", "ReplicaSet");
        instance.set_value("replica_set_name", SET_NAME);
        instance.set("availability_zone", zones::required(set.placement.zone.take(), &zone_at, out));
        set_network(&mut instance, &mut set.placement, out);
        instance
            .set("security_group_id", set.access.write_firewall(None, &[Ports::tcp(out.literal(PORT))], out));
        instance.set("password", limited_password(set.password.take(), &PASSWORD, out));
        // The provider turns it on, and the source's clients do not speak it.
        instance.set_value("ssl", false);
        instance
            .set("disk_encryption_id", set.encryption.take().map(|encryption| encryption.huawei_key(out)));
        instance.set("datastore", Expr::record(store, out.span()));
        instance.set("flavor", block(flavor, out));
        instance.set("backup_strategy", set.backups.take_huawei_strategy(out));
        bill(&mut instance, &set.billing.take(), out);
        let emitted = out.emit(instance);
        // A hidden node has no address.
        let hosts = emitted.attribute("nodes").comprehend(|node, _| {
            let address = node.index("private_ip");
            (Some(address.clone().differs_from("")), None, address.with_value(Op::Concat, format!(":{PORT}")))
        });
        let uri = uri("rwuser", hosts.with_value(Op::Join, ","), &format!("?replicaSet={SET_NAME}"));
        vec![
            (Id, emitted.attribute("id")),
            (Status, emitted.attribute("status")),
            (Name, out.literal(SET_NAME)),
            (Endpoint, uri),
        ]
    }
}

/// The smallest flavor that is sold everywhere has 2 vCPU and 4 GiB.
fn flavor_like(machine: &Machine, version: &Expr, out: &LowerContext) -> Option<Spelling> {
    let mut flavors = Resource::new(&out.origin.name, "data.huaweicloud_dds_flavors", out.span());
    flavors.set_value("engine_name", "DDS-Community");
    flavors.set("engine_version", out.filter(version));
    flavors.set_value("type", "replica");
    flavors.set_value("vcpus", machine.cpus.as_integer()?.max(2).to_string());
    flavors.set_value("memory", machine.gibibytes.as_integer()?.max(4).to_string());
    Some(Spelling::search(flavors, "flavors", Pick::FirstByName, |flavors| {
        flavors.map_items(|flavor| flavor.index("spec_code"))
    }))
}
