//! Logs on Huawei Cloud, where a project is a log group and a store is a stream.

use super::write::{Writer, retention};
use super::{Project, Store};
use crate::ir::Expr;
use crate::map::clouds::huawei::NAME;
use crate::map::clouds::huaweicloud::Huaweicloud;
use crate::map::clouds::names;
use crate::map::model::Attribute::{Id, Name};
use crate::map::model::{Attributes, Link, LowerContext};

impl Writer for Huaweicloud {
    fn project(&self, project: &mut Project, out: &mut LowerContext) -> Option<Attributes> {
        let mut group = out.begin("huaweicloud_lts_group");
        group.set("group_name", names::required(project.labels.name.take(), &NAME, out));
        group.set("tags", project.labels.tags.take());
        // Each stream has its own.
        group.set_value("ttl_in_days", 30);
        Some(out.emit_with(group, &[(Id, "id"), (Name, "group_name")]))
    }

    fn store(&self, store: &mut Store, out: &mut LowerContext) -> Attributes {
        let project = store.project.take().unwrap_or(Link(Expr::absent(out.span())));
        let mut stream = out.begin("huaweicloud_lts_stream");
        stream.set(
            "group_id",
            out.read(&project, Id, &|project, out| out.required_id(Some(project), "log group")),
        );
        stream.set("stream_name", names::fit(Some(store.name.take()), &NAME, out));
        stream.set("ttl_in_days", retention(store, 365, out));
        out.emit_with(stream, &[(Id, "id"), (Name, "stream_name")])
    }
}
