//! The format of 2019 writes a zone as `zoneA`. The provider reads it back as `cn-bj-a`, and would replace
//! the resource for that difference.

use crate::map::clouds::baidu::is_zone_letter;
use crate::map::direct::prelude::*;

/// Gives the zone in `argument` its full name, by a look-up.
pub fn name_in_full(draft: &mut Draft, argument: &str, cx: &mut Mapper<'_>) {
    let Some(zone) = draft.resource.get(argument) else { return };
    let is_letter = cx.env.simplify(is_zone_letter(&zone));
    if fails(&is_letter, cx) {
        return;
    }
    let letter = replace(zone.clone().apply(Op::ToString), "zone", "").apply(Op::Lower);
    let pattern = zone.constant("-").with(Op::Concat, [letter, zone.constant("$")]);
    let mut query = look_up(draft.id, "data.baiducloud_zones", cx);
    query.set("name_regex", cx.env.simplify(pattern));
    restrict(&mut query, is_letter.clone(), cx);
    let found = first_zone(query, "This region has no zone with that letter.", cx);
    draft.resource.set(argument, Expr { span: zone.span, ..is_letter.choose(found, zone) });
}

/// Sets `argument` to the region's first zone wherever the source leaves the choice to the service.
pub fn choose_if_open(draft: &mut Draft, argument: &str, cx: &mut Mapper<'_>) {
    let (given, span) = (draft.resource.get(argument), draft.resource.span);
    if given.as_ref().is_some_and(|zone| !cx.env.ty(zone).nullable) {
        return;
    }
    let message = "the provider needs a zone; where the source gives none, it is the first of the region";
    cx.diagnostics.add(Code::Chosen, span, message).help("give `ZoneName` in the source to choose otherwise");
    let first =
        first_zone(Resource::new("available", "data.baiducloud_zones", span), "This region has no zone.", cx);
    draft.resource.set(argument, given.into_iter().fold(first, |first, given| given.or_else(first)));
    draft.resource.set_once.push(argument.to_owned());
}

fn first_zone(query: Resource, failure: &str, cx: &mut Mapper<'_>) -> Expr {
    let found = cx.shared(query);
    cx.ensure(&found, "zones", failure.to_owned(), |zones| zones.is_empty().not());
    found.attribute("zones.0.zone_name")
}
