//! Regions, which are translated by their location: `ap-southeast-1` is Singapore on one cloud and Hong Kong
//! on another.

use crate::map::engine::Mapper;
use crate::map::engine::choices::Choices;
use crate::report::Code;
use crate::route::{Cloud, Target};
use crate::source::Span;
use crate::user_file::value_map::Section;

/// The city or country of a region.
pub fn place(region: &str, cloud: Cloud) -> Option<&'static str> {
    cloud.values("places")?.get(region)?.as_str()
}

/// The region of a zone. Zones are spelled `cn-hangzhou-i`, `ap-southeast-3a` and `cn-bj-a`.
pub fn region_of_zone(zone: &str, cloud: Cloud) -> Option<&str> {
    let region = zone.strip_suffix(|letter: char| letter.is_ascii_lowercase())?.trim_end_matches('-');
    let region = if cloud == Cloud::Baidu { region.strip_prefix("cn-")? } else { region };
    place(region, cloud).map(|_| region)
}

pub fn region_in(place: &str, cloud: Cloud) -> Option<&'static str> {
    let found = cloud.values("places")?.iter().find(|(_, other)| other.as_str() == Some(place));
    found.map(|(region, _)| region.as_str())
}

/// The region of `to` for one of `from`, and the reason for choosing it.
pub fn equivalent(region: &str, from: Cloud, to: Cloud, choices: &mut Choices) -> (Option<String>, String) {
    let place = place(region, from).unwrap_or_default();
    let same = region_in(place, to);
    let nearest = to.values("nearest_regions").and_then(|regions| regions.get(place)?.to_text());
    let (found, how) = match (choices.given(&Section::Regions, region), same, nearest) {
        (Some(given), ..) => (Some(given), "your choice".to_owned()),
        (_, Some(same), _) => (Some(same.to_owned()), format!("also in {place}")),
        (.., Some(nearest)) => (Some(nearest), format!("the nearest to {place}")),
        _ => (None, format!("open: {to} has no known region in or near {place}")),
    };
    choices.chose(Section::Regions, region, found.clone(), &how);
    (found, how)
}

/// Chooses a region of the target, if `zone` shows where the source was deployed.
pub fn choose(zone: &str, span: Span, cx: &mut Mapper<'_>) {
    if let Some(region) = region_of_zone(zone, cx.source.cloud()).filter(|_| cx.stack.region.is_none()) {
        choose_for(region, "this zone", span, cx);
    }
}

/// Chooses the target's region for one of the source, which `subject` names or lies in.
pub fn choose_for(region: &str, subject: &str, span: Span, cx: &mut Mapper<'_>) {
    let (from, to) = (cx.source.cloud(), cx.target.cloud());
    let (new, how) = equivalent(region, from, to, cx.choices);
    let (outcome, help) = match (&new, cx.target.language()) {
        (Some(new), Target::Terraform) => {
            (format!("the result is for `{new}`, {how}"), "the input `region` changes that".to_owned())
        }
        (Some(new), _) => ("the result names no region".to_owned(), format!("deploy it to `{new}`, {how}")),
        (None, _) => (
            "the result names no region".to_owned(),
            format!("choose one: {to} has no known region in or near that place"),
        ),
    };
    let message = format!("{subject} is in {}; {outcome}", place(region, from).unwrap_or("an unknown place"));
    cx.diagnostics.add(Code::ApproximateValue, span, message).help(help);
    cx.choices.region = new;
}
