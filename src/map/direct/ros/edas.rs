//! Enterprise Distributed Application Service.

use crate::map::direct::prelude::*;

pub const FUNCTIONS: Functions = &[("ros-edas-members", Emit(members))];

/// ROS lists these ids in the order of the servers; the provider maps each server to its own.
fn members(draft: Draft, cx: &mut Mapper<'_>) {
    let (id, members) = (draft.id, draft.emit(cx));
    for (attribute, by_server) in [("EcuIds", "ecu_map"), ("ClusterMemberIds", "cluster_member_ids")] {
        let id_of = |server| members.attribute(by_server).with(Op::Index, [server]);
        cx.publish(id, attribute, members.attribute("instance_ids").map_items(id_of));
    }
}
