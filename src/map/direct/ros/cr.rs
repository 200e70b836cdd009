//! Container Registry.

use crate::map::direct::prelude::*;

pub const FUNCTIONS: Functions = &[("ros-cr-edition", Custom(edition))];

/// Without an instance, a namespace or repository belongs to the Personal Edition, which has types of its own.
fn edition(mut draft: Draft, cx: &mut Mapper<'_>) {
    let is_repository = draft.resource.type_name == "alicloud_cr_ee_repo";
    let is_personal = cx.sources[&draft.id].properties.get("InstanceId").is_none_or(|id| id.is_nothing());
    if is_personal {
        draft.resource.type_name =
            if is_repository { "alicloud_cr_repo" } else { "alicloud_cr_namespace" }.into();
        draft.props.lost("TagImmutability", "the Personal Edition has no such switch");
        let message = "the provider has deprecated the registry's Personal Edition";
        cx.diagnostics.add(Code::ApproximateValue, draft.resource.span, message);
    }
    let (id, emitted) = (draft.id, draft.filled(cx).emit(cx));
    if !is_personal {
        cx.publish(id, "InstanceId", emitted.attribute("instance_id"));
        let ids = ["Ref", "RepoId"].into_iter().filter(|_| is_repository);
        ids.for_each(|attribute| cx.publish(id, attribute, emitted.attribute("repo_id")));
    }
}
