//! Kubernetes on Baidu AI Cloud (CCE), where a node pool is an instance group.

use super::firewall_rules::NodeAccess;
use super::write::{Writer, cluster_release, each_subnet, node_firewall, only_subnet, proxy_mode};
use super::{ControlPlane, Login, NodePool, Release};
use crate::ir::{Expr, Kind, Op};
use crate::map::clouds::baidu::{LEAST_SYSTEM_GIGABYTES, NAME};
use crate::map::clouds::baiducloud::{Baiducloud, LEAST_DATA_GIGABYTES, MOST_DATA_DISKS};
use crate::map::clouds::sizes::{self, machine_by_table};
use crate::map::clouds::{billing, disks, images, names};
use crate::map::model::lower::choices::by_user;
use crate::map::model::lower::values::{block, encoded, pairs, word};
use crate::map::model::{Attribute, Attributes, Choice, Each, Link, LowerContext, Spelling};
use crate::map::services::key_pair::key_pair_by;
use crate::map::services::server::baidu::{outside_subnet, zone_of_subnet};
use crate::report::Code;

/// Of those that the provider takes, one for each release.
const VERSIONS: &[&str] = &[
    "1.18.9", "1.20.8", "1.21.14", "1.22.5", "1.24.4", "1.26.9", "1.28.8", "1.30.1", "1.31.1", "1.32.7",
    "1.34.2",
];

impl Writer for Baiducloud {
    fn node_access(&self) -> Option<NodeAccess> {
        Some(NodeAccess { pods_are_members: true, outside_subnet })
    }

    fn control_plane(&self, control: &mut ControlPlane, out: &mut LowerContext) -> Attributes {
        let message = "the control plane is taken to call the nodes from the cluster's first subnet";
        (out.cx.diagnostics.add(Code::Unconfirmed, out.origin.span, message))
            .help("if `kubectl logs` times out, compare the nodes' group with the one that CCE makes");
        if let Some(range) = control.pod_range.take() {
            let message =
                "the provider gives pods no range of their own: they take addresses of the VPC's subnets";
            (out.cx.diagnostics.add(Code::ApproximateValue, range.span, message))
                .help("check that those are large enough, and what else relies on this range");
        }
        let subnets = control.placement.subnets.take();
        let of_pods = each_subnet(control.pod_subnets.take().or(subnets.clone()), out);
        let of_pods = of_pods.into_iter().map(|each| {
            let zone = zone_of(&each.item, &mut out.item("pods", &each));
            each.map(|id| block([("zone_and_id", Some(Kind::Map(vec![(zone, id.0)]).at(out.span())))], out))
        });
        let of_pods = Each::joined(of_pods);
        let subnet = only_subnet(subnets, "the control plane", out);
        let zone = zone_of(&subnet, out);
        let masters = [
            ("master_type", Some(out.literal("managed"))),
            ("cluster_ha", Some(control.is_redundant.take().choose(out.literal(3), out.literal(1)))),
            ("exposed_public", Some(control.is_public.take())),
            ("cluster_blb_vpc_subnet_id", Some(subnet.0.clone())),
            ("managed_cluster_master_option", Some(block([("master_vpc_subnet_zone", Some(zone))], out))),
        ];
        let containers = [
            ("mode", Some(out.literal("vpc-eni"))),
            ("eni_vpc_subnet_ids", of_pods),
            ("eni_security_group_id", Some(node_firewall(control.placement.firewall.take(), out))),
            ("lb_service_vpc_subnet_id", Some(subnet.0)),
            ("cluster_ip_service_cidr", Some(control.service_range.take())),
            ("kube_proxy_mode", Some(proxy_mode(&control.is_ipvs.take()))),
        ];
        let among = VERSIONS.iter().map(|version| (*version).into()).collect();
        let spec = [
            ("cluster_name", Some(names::required(control.labels.name.take(), &NAME, out))),
            ("description", control.labels.description.take()),
            ("k8s_version", Some(cluster_release(control.release.take(), among, &version_from, out))),
            ("runtime_type", Some(out.literal("containerd"))),
            ("vpc_id", Some(out.required_id(control.placement.network.take(), "VPC"))),
            ("master_config", Some(block(masters, out))),
            ("container_network_config", Some(block(containers, out))),
        ];
        let mut cluster = out.begin("baiducloud_ccev2_cluster");
        cluster.set("tags", control.labels.tags.take());
        cluster.set("cluster_spec", block(spec, out));
        out.emit_with(cluster, &[(Attribute::Id, "id")])
    }

    fn node_pool(&self, pool: &mut NodePool, out: &mut LowerContext) -> Attributes {
        let message = "the nodes are sized by `machine_spec` alone, which no example of the provider does";
        out.report(Code::Unconfirmed, out.span(), message);

        let subnet = only_subnet(pool.placement.subnets.take(), "the pool", out);
        // A subnet of the stack has the zone of the pool already.
        let zone = Some(pool.zone.take().written).filter(|_| !out.is_in_stack(Some(&subnet)));
        out.omit(zone, "the subnet decides the zone");
        let place = [
            ("vpc_id", Some(out.required_id(pool.placement.network.take(), "VPC"))),
            ("available_zone", Some(zone_of(&subnet, out))),
            ("vpc_subnet_id", Some(subnet.0)),
            ("security_group_id", Some(node_firewall(pool.placement.firewall.take(), out))),
        ];
        let data_disks = disks::at_most(MOST_DATA_DISKS, std::mem::take(&mut pool.data_disks), out);
        let size = [
            // A look-up would put the whole `spec`, and so the number of nodes, into `ignore_changes`.
            ("machine_spec", Some(sizes::instance_type(pool.machine.take(), &machine_by_table, out))),
            ("root_disk_type", Some(disks::class(pool.system_disk.class.take(), out))),
            (
                "root_disk_size",
                disks::gigabytes(pool.system_disk.gigabytes.take(), LEAST_SYSTEM_GIGABYTES, out),
            ),
            (
                "cds_list",
                disks::records(data_disks, ["storage_type", "cds_size"], LEAST_DATA_GIGABYTES, &[], out),
            ),
        ];
        let key_pair = node_key_pair(&mut pool.login, out);
        let billing = pool.billing.take();
        let (term, unit) = (billing::term(&billing, out), out.literal("month"));
        let order = |months| {
            Expr::record([("purchase_time", months), ("purchase_time_unit", unit.clone())], unit.span)
        };
        let term = term.map(|term| term.map_present(order));
        let [before, after] = [pool.script_before.take(), pool.script_after.take()].map(encoded);
        let scripts = (before.is_some() || after.is_some())
            .then(|| block([("pre_user_script", before), ("post_user_script", after)], out));
        let template = [
            ("cluster_role", Some(out.literal("node"))),
            ("machine_type", Some(out.literal("BCC"))),
            ("image_id", Some(images::image_id(Choice::opaque(Expr::absent(out.span())), &by_user, out))),
            ("runtime_type", Some(out.literal("containerd"))),
            ("need_eip", Some(out.literal(false))),
            ("ssh_key_id", key_pair),
            ("instance_charging_type", Some(word(&billing.is_prepaid, "Prepaid", "Postpaid"))),
            ("labels", pool.node_labels.take()),
            ("instance_precharging_option", term),
            ("vpc_config", Some(block(place, out))),
            ("instance_resource", Some(block(size, out))),
            ("deploy_custom_config", scripts),
            ("instance_taints", pool.taints.take()),
            ("tag_list", pool.labels.tags.take().map(|tags| pairs(tags, ["tag_key", "tag_value"]))),
        ];
        let spec = [
            ("cluster_id", Some(out.required_id(pool.cluster.take(), "cluster"))),
            ("instance_group_name", Some(names::required(pool.labels.name.take(), &NAME, out))),
            ("replicas", Some(pool.count.take())),
            ("instance_template", Some(block(template, out))),
        ];
        let mut group = out.begin("baiducloud_ccev2_instance_group");
        group.set("spec", block(spec, out));
        let emitted = out.emit(group);
        // Only the zone can come from a look-up. Ignoring all of `spec` would freeze the number of nodes.
        for path in out.cx.stack.resources[&emitted.id].set_once.iter_mut().filter(|path| *path == "spec") {
            "spec.0.instance_template.0.vpc_config.0.available_zone".clone_into(path);
        }
        vec![(Attribute::Id, emitted.attribute("id"))]
    }
}

/// The provider suppresses every change to `admin_password`, the first too, so it never sends one.
fn node_key_pair(login: &mut Login, out: &mut LowerContext) -> Option<Expr> {
    let (password, key_pair) = (login.password.take(), key_pair_by(login.key_pair.take(), "id", out));
    if key_pair.as_ref().is_some_and(|key| out.cx.env.is_given(key).as_bool() == Some(true)) {
        out.omit(password, "the nodes have a key pair");
    } else if let Some(password) = password.filter(|password| !password.is_nothing()) {
        let message = "the provider never sends the password of a pool, so nobody can log in with it";
        (out.cx.diagnostics.add(Code::UnmappedProperty, password.span, message))
            .help("give the pool a key pair, or reset the password of each node");
    }
    key_pair
}

/// The same release, or else the next.
fn version_from(release: &Release, _: &LowerContext) -> Option<Spelling> {
    let version = VERSIONS.iter().find(|version| Release::parse(version) >= Some(*release))?;
    Some(Spelling::Name((*version).into()))
}

/// CCE calls the zone `cn-bj-a` `zoneA`.
fn zone_of(subnet: &Link, out: &mut LowerContext) -> Expr {
    let name = zone_of_subnet(subnet, out);
    let letter = name.with_value(Op::Split, "-").with(Op::Lookup, [out.literal(2), out.literal("")]);
    out.literal("zone").with(Op::Concat, [letter.apply(Op::Upper)])
}
