//! Logs on Alibaba Cloud.

use super::write::Writer;
use super::{Project, Store};
use crate::ir::Op;
use crate::map::clouds::alibaba::Alibaba;
use crate::map::clouds::alibaba::labels;
use crate::map::clouds::draft::Draft;
use crate::map::engine::props::Props;
use crate::map::model::Attribute::{Id, Name};
use crate::map::model::Cardinality::First;
use crate::map::model::{Attributes, Lifter, LowerContext, Readers};

pub const ROS: Readers = &[("ALIYUN::SLS::Project", project), ("ALIYUN::SLS::Logstore", store)];

fn project(lifter: &mut Lifter, props: &mut Props) {
    let project = Project { labels: labels(lifter, props, "Name") };
    lifter.add(project, &[("Ref", Name, First), ("Name", Name, First)]);
}

fn store(lifter: &mut Lifter, props: &mut Props) {
    props.all_inert(&["ShardCount", "AutoSplit", "MaxSplitShard"], "the new cloud scales a store by itself");
    props.approximate("AppendMeta", "the new cloud adds its own fields to each entry");
    lifter.no_effect_if(props, "EnableTracking", &["false"]);
    let store = Store {
        project: lifter.link(props, "ProjectName"),
        name: lifter.required_text(props, "LogstoreName"),
        days: props.take_or("TTL", 30).apply(Op::ToNumber),
        is_kept_for_ever: lifter.switch(props, "PreserveStorage", false),
    };
    lifter.add(store, &[("Ref", Name, First), ("LogstoreName", Name, First)]);
}

impl Writer for Alibaba {
    fn project(&self, project: &mut Project, out: &mut LowerContext) -> Option<Attributes> {
        let draft = Draft::labelled("ALIYUN::SLS::Project", "Name", &mut project.labels, out);
        Some(draft.emit_with(&[(Id, "Name"), (Name, "Name")], out))
    }

    fn store(&self, store: &mut Store, out: &mut LowerContext) -> Attributes {
        /// The number of days that stands for no limit.
        const FOR_EVER: i64 = 3650;
        let mut draft = Draft::begin("ALIYUN::SLS::Logstore", out);
        draft.set("ProjectName", out.required_id(store.project.take(), "log project"));
        draft.set("LogstoreName", store.name.take());
        draft.set_either(
            ["TTL", "retention_period"],
            store.is_kept_for_ever.take().choose(out.literal(FOR_EVER), store.days.take()),
        );
        draft.emit_with(&[(Name, "LogstoreName")], out)
    }
}
