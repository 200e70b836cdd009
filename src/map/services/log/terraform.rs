//! Reads log groups and streams from the huaweicloud and baiducloud providers.

use super::{Project, Store};
use crate::ir::Expr;
use crate::map::clouds::providers::labels;
use crate::map::engine::props::Props;
use crate::map::model::Attribute::Name;
use crate::map::model::Cardinality::First;
use crate::map::model::{Labels, Lifter, Readers};

pub const HUAWEI: Readers = &[("huaweicloud_lts_group", group), ("huaweicloud_lts_stream", stream)];
pub const BAIDU: Readers = &[("baiducloud_bls_log_store", store)];

const DAYS: &str = "ttl_in_days";

fn group(lifter: &mut Lifter, props: &mut Props) {
    props.approximate(DAYS, "each stream of the stack says this itself");
    let project =
        Project { labels: Labels { name: lifter.text(props, "group_name"), ..labels(lifter, props) } };
    lifter.add(project, &[("id", Name, First)]);
}

/// Without a number of days, or with -1, it has that of its group.
fn stream(lifter: &mut Lifter, props: &mut Props) {
    let project = lifter.link(props, "group_id");
    let group =
        project.as_ref().and_then(|group| group.reference(&lifter.cx.env)).filter(|read| read.copy.is_none());
    let inherited = group
        .and_then(|read| lifter.cx.sources[&read.resource].get(DAYS))
        .unwrap_or(Expr::literal(30, props.span));
    let own = props.take_or(DAYS, -1);
    let days = lifter.fold(own.clone().equals(-1).choose(inherited, own));
    let store = Store {
        project,
        name: lifter.required_text(props, "stream_name"),
        is_kept_for_ever: days.constant(false),
        days,
    };
    lifter.add(store, &[("id", Name, First)]);
}

fn store(lifter: &mut Lifter, props: &mut Props) {
    let (name, days) = (lifter.required_text(props, "log_store_name"), props.take_or("retention", 30));
    lifter.add(
        Store { project: None, name, is_kept_for_ever: days.constant(false), days },
        &[("id", Name, First)],
    );
}
