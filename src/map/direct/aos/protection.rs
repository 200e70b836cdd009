//! Host security and Anti-DDoS, which the provider turns on for one server or address at a time.

use super::groups::Segment;
use crate::map::direct::prelude::*;

pub const FUNCTIONS: Functions =
    &[("aos-host-security", Emit(host_security)), ("aos-anti-ddos", Emit(anti_ddos))];

fn emit_for_each(mut draft: Draft, argument: &str, list: Option<Expr>, cx: &mut Mapper<'_>) {
    match list.and_then(|list| Segment::spread(Segment::all_in(&list, cx))) {
        Some((group, item)) => {
            draft.resource.set(argument, item);
            draft.emit_repeated(&group.repeat, cx)
        }
        None => draft.emit(cx),
    };
}

/// A licence is a prepaid order, and a template does not say that it places one.
fn host_security(mut draft: Draft, cx: &mut Mapper<'_>) {
    let instead = "no licence is bought; each server is protected and paid for by use";
    draft.props.approximate("instances", instead);
    let (node, span) = (draft.resource.name.clone(), draft.resource.span);
    if let Some(edition) = draft.resource.properties.get_mut("version")
        && cx.env.eval_with_defaults(edition) == Some("hss.version.wtp".into())
    {
        let message = "web tamper protection is sold only prepaid, and needs the folders that it is to watch";
        let reason = Diagnostic::new(Code::InvalidValue, edition.span, message);
        let description =
            format!("The edition of host security that `{node}` turns on, such as hss.version.premium.");
        *edition = Hole::new(reason, format!("{node} version").to_snake_case(), description).into();
    }
    let hosts = draft.props.take("hostIds").unwrap_or_else(|| {
        let name = format!("{node} host ids").to_snake_case();
        let message = format!("no server is named, so they are the input `{name}`");
        cx.diagnostics.add(Code::NewInput, span, message);
        let description = format!("The ids of the servers that `{node}` protects.");
        cx.input(Parameter::input(name, Type::list(Type::STRING), description, span))
    });
    emit_for_each(draft, "host_id", Some(hosts), cx);
}

fn anti_ddos(mut draft: Draft, cx: &mut Mapper<'_>) {
    let step = rows::assumed("trafficPos", &99.into(), &mut draft.props, cx);
    let megabits = cx.table("traffic_steps").map(|table| cx.translate(step, "traffic_steps", table));
    draft.resource.set("traffic_threshold", megabits);
    let addresses = draft.props.take("floatingIpId");
    emit_for_each(draft, "eip_id", addresses, cx);
}
