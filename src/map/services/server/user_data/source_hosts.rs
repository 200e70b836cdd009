//! Finds hosts of the source's cloud in scripts. One that is internal to that cloud fails at boot.

use crate::collections::HashSet;
use crate::ir::{Expr, Op};
use crate::map::engine::Mapper;
use crate::map::model::LowerContext;
use crate::report::Code;

pub fn report_source_hosts(script: &Expr, out: &mut LowerContext) {
    let cloud = out.cx.source.cloud();
    let (mut pieces, mut replaced) = (Vec::new(), HashSet::default());
    out.cx.env.walk_deep(script, &mut |node| {
        pieces.extend(node.as_str().map(|text| (text, node.span)));
        replaced.extend(node.as_call(Op::Replace).and_then(|args| args[1].as_str()));
    });
    let markers = cloud.values("script_markers").filter(|_| out.cx.changes_cloud());
    let public = cloud.values("public_markers");
    for (text, span) in pieces {
        let hosts = text.split(|c: char| !(c.is_ascii_alphanumeric() || "-.".contains(c)));
        for host in hosts.filter(|host| !replaced.contains(host)) {
            let Some((marker, what)) =
                markers.into_iter().flatten().find(|(marker, _)| host.ends_with(*marker))
            else {
                continue;
            };
            let what = what.as_str().unwrap_or_default();
            let message = format!("the script uses `{host}`, {what} of {cloud}, and is not rewritten");
            // If only the domain is literal, the region comes before it, and that is now another cloud's.
            let is_reachable = public.is_some_and(|public| public.contains_key(marker))
                && !(host == marker && host.starts_with('.'));
            let code = if is_reachable { Code::SourceHost } else { Code::SourceAddress };
            out.cx.diagnostics.add(code, span, message).at_each(host);
        }
    }
}

/// Replaces each address in `script` that has a certain twin on the target's cloud.
pub fn rewrite_addresses(script: &mut Expr, cx: &mut Mapper) {
    let (from, to) = (cx.source.cloud(), cx.target.cloud());
    let twins = from.values("script_addresses").into_iter().flatten().filter(|_| from != to);
    let twins: Vec<_> = twins
        .filter_map(|(old, meaning)| {
            Some((old.as_str(), to.values("script_twins")?.get(meaning.as_str()?)?.as_str()?))
        })
        .collect();
    script.rewrite(&mut |node| {
        for (old, new) in &twins {
            if let Some(text) = node.as_str().filter(|text| text.contains(old)) {
                let message = format!("`{old}` becomes `{new}`, which gives the same on {to}");
                cx.diagnostics.add(Code::Equivalent, node.span, message).at_each(old);
                *node = node.constant(text.replace(old, new));
            }
        }
    });
}
