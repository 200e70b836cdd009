//! Placement groups on Huawei Cloud, where they are server groups.

use super::write::{Writer, if_given};
use super::{Group, read};
use crate::ir::{Expr, Resource};
use crate::map::clouds::aos::{Aos, ID_AND_NAME};
use crate::map::clouds::huaweicloud::Huaweicloud;
use crate::map::clouds::names::{self, NameLimit};
use crate::map::engine::props::Props;
use crate::map::model::Attribute::{Id, Name};
use crate::map::model::Cardinality::First;
use crate::map::model::{Attributes, Lifter, LowerContext, Readers};

const SPREAD: &str = "anti-affinity";
const NAME: NameLimit = NameLimit { punctuation: "_-", length: 255 };

pub const AOS: Readers = &[("HuaweiCloud.ECS.ServerGroup", group), ("HuaweiCloud.ECS.CloudServer", member)];

fn group(lifter: &mut Lifter, props: &mut Props) {
    // It is typed as a string, but described as a list.
    let policy = props.take("policies").map(|policies| match policies.as_fixed_list() {
        Some([only]) => only.clone(),
        _ => policies,
    });
    if read::keeps_group(lifter, props, policy, SPREAD) {
        let group = Group { name: lifter.text(props, "name"), description: None };
        lifter.add(group, &[("refID", Id, First), ("refName", Name, First)]);
    }
}

fn member(lifter: &mut Lifter, props: &mut Props) {
    let group = lifter.link(props, "serverGroupId");
    read::join(lifter, group);
}

impl Writer for Huaweicloud {
    fn group(&self, group: &mut Group, out: &mut LowerContext) -> Option<Attributes> {
        let mut servers = out.begin("huaweicloud_compute_servergroup");
        servers.set("name", names::required(group.name.take(), &NAME, out));
        servers.set("policies", Expr::list([out.literal(SPREAD)], out.span()));
        Some(out.emit_with(servers, &[(Id, "id"), (Name, "name")]))
    }

    /// The hint places the server when it is created. The group's `members` would add it only afterwards.
    fn join(&self, id: Expr, server: &mut Resource, out: &mut LowerContext) {
        server.set("scheduler_hints", if_given(id, |id| Expr::record([("group", id)], out.span()), out));
    }
}

impl Writer for Aos {
    fn group(&self, group: &mut Group, out: &mut LowerContext) -> Option<Attributes> {
        let mut servers = out.begin("HuaweiCloud.ECS.ServerGroup");
        servers.set("name", names::required(group.name.take(), &NAME, out));
        servers.set_value("policies", SPREAD);
        Some(out.emit_with(servers, ID_AND_NAME))
    }

    fn join(&self, id: Expr, server: &mut Resource, out: &mut LowerContext) {
        server.set("serverGroupId", if_given(id, |id| id, out));
    }
}
