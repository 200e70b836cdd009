//! Placement groups on Alibaba Cloud, where they are deployment sets.

use super::write::Writer;
use super::{Group, read};
use crate::ir::{Expr, Resource};
use crate::map::clouds::alibaba::Alibaba;
use crate::map::clouds::draft::{Draft, is_ros};
use crate::map::clouds::names::{self, NameLimit};
use crate::map::engine::props::Props;
use crate::map::model::Attribute::{Id, Name};
use crate::map::model::Cardinality::First;
use crate::map::model::{Attributes, Lifter, LowerContext, Readers};

const SPREAD: &str = "Availability";
const NAME: NameLimit = NameLimit { punctuation: "_-:", length: 128 };

pub const ROS: Readers = &[
    ("ALIYUN::ECS::DeploymentSet", group),
    ("ALIYUN::ECS::Instance", member),
    ("ALIYUN::ECS::InstanceGroup", member),
];

fn group(lifter: &mut Lifter, props: &mut Props) {
    let strategy = lifter.text(props, "Strategy");
    if !read::keeps_group(lifter, props, strategy, SPREAD) {
        return;
    }
    props.inert("GroupCount", "it applies only to the strategy \"AvailabilityGroup\"");
    let group = Group {
        name: lifter.text(props, "DeploymentSetName"),
        description: lifter.text(props, "Description"),
    };
    lifter.add(group, &[("Ref", Id, First), ("DeploymentSetId", Id, First)]);
}

fn member(lifter: &mut Lifter, props: &mut Props) {
    let group = lifter.link(props, "DeploymentSetId");
    read::join(lifter, group);
}

impl Writer for Alibaba {
    fn group(&self, group: &mut Group, out: &mut LowerContext) -> Option<Attributes> {
        let name = names::required(group.name.take(), &NAME, out);
        let mut set = Draft::begin("ALIYUN::ECS::DeploymentSet", out);
        set.set("DeploymentSetName", name.clone());
        set.set("Description", group.description.take());
        set.set_value("Strategy", SPREAD);
        let mut attributes = set.emit_with(&[(Id, "DeploymentSetId")], out);
        // ROS has no attribute for the name.
        attributes.push((Name, name));
        Some(attributes)
    }

    fn join(&self, id: Expr, server: &mut Resource, out: &mut LowerContext) {
        server.set(if is_ros(out) { "DeploymentSetId" } else { "deployment_set_id" }, id);
    }
}
