//! Reads placement groups from the huaweicloud and baiducloud providers.

use super::{Group, read};
use crate::map::clouds::providers::ID;
use crate::map::engine::props::Props;
use crate::map::model::Attribute::Id;
use crate::map::model::Cardinality::First;
use crate::map::model::{Each, Lifter, Link, Readers};
use crate::report::Code;

pub const HUAWEI: Readers =
    &[("huaweicloud_compute_servergroup", huawei), ("huaweicloud_compute_instance", huawei_member)];
pub const BAIDU: Readers = &[("baiducloud_deployset", baidu), ("baiducloud_instance", baidu_member)];

fn huawei(lifter: &mut Lifter, props: &mut Props) {
    let policy = props.list("policies").map(|policies| lifter.fold(policies.get(0)));
    if read::keeps_group(lifter, props, policy, "anti-affinity") {
        let name = lifter.text(props, "name");
        lifter.add(Group { name, description: None }, ID);
    }
}

fn huawei_member(lifter: &mut Lifter, props: &mut Props) {
    let mut hints = props.block("scheduler_hints", &lifter.cx.env);
    let group = lifter.link(&mut hints, "group");
    read::join(lifter, group);
}

fn baidu(lifter: &mut Lifter, props: &mut Props) {
    let strategy = lifter.text(props, "strategy");
    if read::keeps_group(lifter, props, strategy, "HOST_HA") {
        let [name, description] = ["name", "desc"].map(|name| lifter.text(props, name));
        lifter.add(Group { name, description }, &[("id", Id, First), ("short_id", Id, First)]);
    }
}

fn baidu_member(lifter: &mut Lifter, props: &mut Props) {
    let groups = lifter.each(props.list("deploy_set_ids"));
    if let Some(second) = groups.get(1).or(groups.iter().find(|group| !group.is_certain())) {
        lifter.report(
            Code::UnmappedProperty,
            second.item.span,
            "a server joins only one group, and only one that is written out",
        );
    }
    read::join(lifter, groups.into_iter().next().filter(Each::is_certain).map(|group| Link(group.item)));
}
