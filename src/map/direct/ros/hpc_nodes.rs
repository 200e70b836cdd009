//! The provider cannot list the nodes of an E-HPC cluster, so Alibaba's CLI does.

use super::blank_filters::has_blank_filter;
use super::lookup::{publish, take_refresh_options};
use crate::map::direct::prelude::*;

pub const FUNCTIONS: Functions = &[("ros-look-up-hpc-nodes", Custom(look_up_nodes))];

/// Passes its arguments on to `ListNodes`. `external` takes only text, so each page of the reply
/// comes back as Base64, with commas between them.
const SCRIPT: &str = include_str!("hpc_nodes.sh");

/// The API has the same names for them.
const FILTERS: [&str; 6] =
    ["ClusterId", "Role", "HostName", "HostNamePrefix", "HostNameSuffix", "PrivateIpAddress"];

fn look_up_nodes(mut draft: Draft, cx: &mut Mapper<'_>) {
    let (id, rule, span) = (draft.id, draft.rule.clone(), draft.resource.span);
    let results = &rule.results;
    take_refresh_options(&mut draft, cx);
    let script = cx.local("list_hpc_nodes", Expr::literal(SCRIPT, span));
    // Joined to its option, a value that starts with a dash cannot pass for another option.
    let option = |name: &str, value: Expr| value.constant(format!("--{name}=")).with(Op::Concat, [value]);
    let filters = FILTERS.into_iter().filter_map(|name| {
        let value = draft.props.text(name)?.or_value("");
        let never_blank = |all: Vec<_>| !all.contains(&"".into());
        let is_certain = name == "ClusterId" || cx.env.possible_values(&value).is_some_and(never_blank);
        let is_given = if is_certain { value.constant(true) } else { value.clone().differs_from("") };
        Some(option(name, value).only_if(is_given))
    });
    let head = [Expr::literal("sh", span), Expr::literal("-c", span), script, Expr::literal("sh", span)];
    let region = option("region", Kind::Context(Context::Region).at(span));
    let program = Expr::list(head.into_iter().chain([region]).chain(filters), span);
    draft.resource.set("program", program);

    let pages = draft.filled(cx).emit(cx).attribute("result.pages").with_value(Op::Split, ",");
    let reply = |page: Expr| page.apply(Op::Base64Decode).apply(Op::JsonDecode);
    let nodes = pages.map_items(|page| reply(page).index("Nodes").index("NodeInfo"));
    let nodes = has_blank_filter(id, cx).choose(Expr::list([], span), nodes.apply(Op::Flatten));
    let source = &cx.sources[&id];
    // A local is evaluated even where the look-up does not exist.
    let nodes = if source.condition.is_none() { cx.local(&source.name, nodes) } else { nodes };
    publish(id, results, nodes, |_| None, cx);
}
