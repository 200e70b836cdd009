//! Simple Log Service.

use crate::map::direct::prelude::*;

pub const FUNCTIONS: Functions = &[
    ("ros-sls-logstore", Adjust(logstore)),
    ("ros-sls-index", Adjust(index)),
    ("ros-sls-audit", Adjust(audit)),
];

/// The retention, in days, that the service takes to mean "forever".
const PERMANENT: i64 = 3650;

fn logstore(draft: &mut Draft, _: &mut Mapper<'_>) {
    if let Some(is_permanent) = draft.props.flag("PreserveStorage") {
        let days = draft.resource.get("retention_period").unwrap_or(Expr::absent(is_permanent.span));
        let permanent = is_permanent.constant(PERMANENT);
        draft.resource.set("retention_period", is_permanent.or_value(false).choose(permanent, days));
    }
}

fn index(draft: &mut Draft, cx: &mut Mapper<'_>) {
    let mut text = draft.props.nested("FullTextIndex", &cx.env);
    let is_on = text.take_or("Enable", true).apply(Op::ToBool);
    let members =
        [("Delimiter", "token"), ("CaseSensitive", "case_sensitive"), ("IncludeChinese", "include_chinese")]
            .map(|(property, member)| Some((member, text.take_or_default(property)?)));
    draft.resource.set("full_text", Expr::record(members.into_iter().flatten(), text.span).only_if(is_on));
}

fn audit(draft: &mut Draft, cx: &mut Mapper<'_>) {
    draft.resource.set("aliuid", Kind::Context(Context::Account).at(draft.resource.span));
    let mut variables = draft.props.nested("VariableMap", &cx.env);
    let names = draft.props.field("VariableMap").into_iter().flat_map(|field| field.members().iter());
    let members = names.filter_map(|(name, _)| {
        let value = variables.take_written(name)?;
        Some((name.to_snake_case(), if name.ends_with("Setting") { rows::json(value) } else { value }))
    });
    draft.resource.set("variable_map", Expr::record(members, draft.resource.span));
}
