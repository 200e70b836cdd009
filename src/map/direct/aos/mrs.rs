//! MapReduce clusters. Only part of their properties is documented, so whatever else the provider requires
//! becomes an input.

use super::names::with_name;
use crate::map::direct::prelude::*;

pub const FUNCTIONS: Functions = &[("aos-mapreduce", Custom(cluster))];

const TASK_NODES: Names = &[
    ("nodeSize", "flavor"),
    ("nodeNum", "node_number"),
    ("dataVolumeType", "data_volume_type"),
    ("dataVolumeSize", "data_volume_size"),
    ("dataVolumeCount", "data_volume_count"),
];

fn cluster(draft: Draft, cx: &mut Mapper<'_>) {
    let mut draft = with_name(draft, cx);
    let Draft { props, resource, .. } = &mut draft;
    if !take_supported(
        props,
        "clusterType",
        &["AnalysisCluster"],
        "only an analysis cluster is documented",
        cx,
    ) {
        return draft.abandon("it may not be an analysis cluster", cx);
    }
    resource.set("analysis_task_nodes", blocks(props.items("taskNodeGroups", &cx.env), TASK_NODES));
    draft.emit(cx);
}
