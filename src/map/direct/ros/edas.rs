use crate::ir::Op;
use crate::map::direct::{Draft, Functions};
use crate::map::engine::Mapper;

pub const FUNCTIONS: Functions = &[("ros-edas-members", members)];

/// ROS lists these ids in the order of the servers; the provider maps each server to its own.
fn members(draft: Draft, cx: &mut Mapper<'_>) {
    let (id, members) = (draft.id, draft.filled(cx).emit(cx));
    for (attribute, by_server) in [("EcuIds", "ecu_map"), ("ClusterMemberIds", "cluster_member_ids")] {
        let servers = members.attribute("instance_ids");
        cx.publish(
            id,
            attribute,
            servers.map_items(|server| members.attribute(by_server).with(Op::Index, [server])),
        );
    }
}
