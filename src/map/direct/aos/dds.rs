//! Document databases.

use super::names::with_name;
use super::rds::backup_window;
use crate::map::direct::prelude::*;

pub const FUNCTIONS: Functions = &[("aos-dds", Custom(instance))];

const NODES: Names = &[
    ("nodeType", "type"),
    ("num", "num"),
    ("storage", "storage"),
    ("size", "size"),
    ("specCode", "spec_code"),
];

fn instance(draft: Draft, cx: &mut Mapper<'_>) {
    let mut draft = with_name(draft, cx);
    // The one published example leaves open whether the members are within `nodeOneset` or beside it.
    let mut flavor = draft.props.nested("flavor", &cx.env);
    let nodes = blocks(flavor.items("nodeOneset", &cx.env), NODES);
    draft.resource.set("flavor", nodes.unwrap_or_else(|| block(&mut flavor, NODES)));

    let mut backups = draft.props.nested("backupStrategy", &cx.env);
    if let Some(window) = backup_window(backups.take("startTime"), backups.take("endTime")) {
        let days = rows::assumed("keepDays", &7.into(), &mut backups, cx).apply(Op::ToNumber);
        let strategy = Expr::record([("start_time", window), ("keep_days", days)], backups.span);
        draft.resource.set("backup_strategy", strategy.only_if(backups.presence(&cx.env)));
    }
    draft.emit(cx);
}
