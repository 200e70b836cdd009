//! Elasticsearch on Alibaba Cloud.

use super::write::Writer;
use super::{Cluster, Nodes};
use crate::ir::{Expr, Op};
use crate::map::clouds::alibaba::Alibaba;
use crate::map::clouds::alibaba::{PASSWORD, billing};
use crate::map::clouds::billing::term;
use crate::map::clouds::draft::{Draft, is_ros};
use crate::map::clouds::encryption::Encryption;
use crate::map::clouds::passwords::vital_password;
use crate::map::clouds::sizes;
use crate::map::engine::props::Props;
use crate::map::model::Attribute::{Hostname, Id, Port, Status};
use crate::map::model::Cardinality::First;
use crate::map::model::lower::choices::by_user;
use crate::map::model::lower::values::word;
use crate::map::model::{Attributes, Labels, Lifter, LowerContext, Readers, Wanted};
use crate::map::services::access_list::alibaba::read_access_list;
use crate::map::services::managed::{Placement, Version};
use crate::route::Cloud;

pub const ROS: Readers = &[("ALIYUN::ElasticSearch::Instance", cluster)];

fn cluster(lifter: &mut Lifter, props: &mut Props) {
    for (name, usual) in [
        ("ZoneCount", "1"),
        ("EnablePublic", "false"),
        ("EnableKibanaPublic", "false"),
        ("InstanceCategory", "x-pack"),
    ] {
        lifter.no_effect_if(props, name, &[usual]);
    }
    props.approximate("KibanaNode", "Kibana is a part of the service, and is opened from its console");
    props.inert("DeleteType", "it only tells ROS to skip the recycle bin");
    let (mut data, mut masters) =
        (props.nested("DataNode", &lifter.cx.env), props.nested("MasterNode", &lifter.cx.env));
    let clients =
        props.take_or("PrivateWhitelist", vec!["0.0.0.0/0"]).apply(Op::ToList).with_value(Op::Join, ",");
    let cluster = Cluster {
        labels: Labels {
            name: lifter.text(props, "Description"),
            description: None,
            tags: lifter.tags(props, "Tags", ["Key", "Value"]),
        },
        version: lifter.choice(props.text("Version"), &|version| Version::parse(version.split('_').next()?)),
        encryption: Encryption::read(lifter, &mut data, ["DiskEncryption", ""]),
        data: nodes(lifter, &mut data),
        masters: (!masters.lacks("Spec")).then(|| nodes(lifter, &mut masters)),
        placement: Placement::read(lifter, props, ["ZoneId", "", "VSwitchId"]),
        password: lifter.text(props, "Password"),
        access: read_access_list(lifter, Some(lifter.fold(clients)), None),
        billing: billing(lifter, props, "PeriodUnit"),
    };
    let exports = &[
        ("Ref", Id, First),
        ("InstanceId", Id, First),
        ("Domain", Hostname, First),
        ("Port", Port, First),
        ("Status", Status, First),
    ];
    lifter.add(cluster, exports);
}

fn nodes(lifter: &mut Lifter, props: &mut Props) -> Nodes {
    let span = props.span;
    // The classes are those of servers.
    let parse = |class: &str| {
        let size = class.strip_prefix("elasticsearch.")?.trim_end_matches(".new");
        sizes::machine(Cloud::Alibaba, &format!("ecs.{size}"), span)
    };
    props.approximate("PerformanceLevel", "the result has the usual SSD of its new cloud");
    Nodes {
        machine: lifter.choice(props.take("Spec"), &parse),
        number: props.take_or("Amount", 3).apply(Op::ToNumber),
        gigabytes: props.take_or("DiskSize", 20).apply(Op::ToNumber),
        has_ssd: lifter.is_among(
            props.take_or("DiskType", "cloud_ssd"),
            &["cloud_ssd", "cloud_essd"],
            &["cloud_efficiency"],
        ),
    }
}

impl Writer for Alibaba {
    fn cluster(&self, cluster: &mut Cluster, out: &mut LowerContext) -> Attributes {
        let mut draft = Draft::begin("ALIYUN::ElasticSearch::Instance", out);
        draft.set("Description", cluster.labels.name.take());
        draft.set("Tags", cluster.labels.tags.take());
        draft.set(
            "Version",
            out.translate(cluster.version.take(), &Wanted::required("Elasticsearch version"), &by_user),
        );
        out.omit(Some(cluster.placement.zone.take().written), "the subnet decides the zone");
        out.omit(cluster.placement.network.take().map(|link| link.0), "the subnet decides the VPC");
        draft.set("VSwitchId", out.required_id(cluster.placement.subnet.take(), "subnet"));
        draft.set("Password", vital_password(cluster.password.take(), &PASSWORD, out));
        draft.set("PrivateWhitelist", cluster.access.ranges(out));
        cluster.access.refuse_members(out);
        let encryption = cluster
            .encryption
            .take_if(|encryption| encryption.key.is_none())
            .map(|encryption| encryption.when);
        draft.set_either(
            ["DataNode", "data_node_configuration"],
            node_record(cluster.data.clone(), encryption, out),
        );
        draft.set_either(
            ["MasterNode", "master_configuration"],
            cluster.masters.take().map(|nodes| node_record(nodes, None, out)),
        );
        let billing = cluster.billing.take();
        let charge = if is_ros(out) { ["PrePaid", "PostPaid"] } else { ["Subscription", "PayAsYouGo"] };
        draft.set_either(
            ["InstanceChargeType", "payment_type"],
            word(&billing.is_prepaid, charge[0], charge[1]),
        );
        draft.set_either(["Period", "period"], term(&billing, out));
        draft.emit_with(&[(Id, "InstanceId"), (Hostname, "Domain"), (Port, "Port")], out)
    }
}

fn node_record(nodes: Nodes, is_encrypted: Option<Expr>, out: &mut LowerContext) -> Expr {
    let names = match is_ros(out) {
        true => ["Spec", "Amount", "DiskSize", "DiskType", "DiskEncryption"],
        false => ["spec", "amount", "disk", "disk_type", "disk_encryption"],
    };
    let class = out.translate(nodes.machine, &Wanted::required("node class"), &by_user);
    let values =
        [class, nodes.number, nodes.gigabytes, word(&nodes.has_ssd, "cloud_essd", "cloud_efficiency")];
    Expr::record(names.into_iter().zip(values.into_iter().chain(is_encrypted)), out.span())
}
