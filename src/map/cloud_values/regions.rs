//! Regions go by their place: `ap-southeast-1` is Singapore on one cloud and Hong Kong on another.

use super::kinds::{place, region_of_zone};
use super::relabel::{self, Labels, Subject, Subjects};
use crate::collections::{HashSet, IndexSet};
use crate::ir::{Kind, Parameter, Stack};
use crate::map::engine::Mapper;
use crate::map::engine::choices::Choices;
use crate::pass::Env;
use crate::report::{Code, Diagnostics};
use crate::route::Cloud;
use crate::source::Span;
use crate::value::Value;
use crate::value_map::Section;

fn region_in(place: &str, cloud: Cloud) -> Option<&'static str> {
    let found = cloud.values("places")?.iter().find(|(_, other)| other.as_str() == Some(place));
    found.map(|(region, _)| region.as_str())
}

/// The region of `to` for one of `from`, and in what way it is that.
fn equivalent(region: &str, from: Cloud, to: Cloud, choices: &mut Choices) -> (Option<String>, String) {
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

/// The stack's own region, and each parameter that names one, take the regions of the target.
pub(super) fn translate(stack: &mut Stack, to: Cloud, choices: &mut Choices, diagnostics: &mut Diagnostics) {
    let (from, env) = (stack.vocabulary.cloud(), Env::without_resources(stack));
    let offered = |parameter: &Parameter, subject: Kind| {
        let values = env.possible_values(&subject.at(parameter.span)).unwrap_or_default();
        let regions: Vec<_> =
            parameter.default_value().into_iter().chain(values).filter_map(|value| value.to_text()).collect();
        // Baidu's ids are too short to tell from other words.
        let is_likely = from != Cloud::Baidu || parameter.name.to_lowercase().contains("region");
        Some(regions)
            .filter(|all| is_likely && !all.is_empty() && all.iter().all(|one| place(one, from).is_some()))
    };
    let (mut read, mut written) = (HashSet::default(), IndexSet::default());
    for expr in stack.exprs() {
        expr.walk(&mut |node| {
            read.extend(Subject::of(node));
            written.extend(node.as_str().filter(|text| place(text, from).is_some()).map(str::to_owned));
        });
    }
    let parameters = stack.parameters.iter().filter_map(|(id, parameter)| {
        Some((Subject::Parameter(*id), offered(parameter, Kind::Parameter(*id))?))
    });
    let candidates: Vec<_> = [(Subject::Region, Vec::new())].into_iter().chain(parameters).collect();
    let mut subjects = Subjects::default();
    for (subject, regions) in candidates.into_iter().filter(|(subject, _)| read.contains(subject)) {
        let mut found: Vec<_> =
            regions.iter().chain(&written).map(|old| (old, equivalent(old, from, to, choices))).collect();
        // Where several become one, that one decides as the region of its own place did.
        found.sort_by_key(|(_, (_, how))| how.starts_with("the nearest"));
        let pairs = found.iter().filter_map(|(old, (new, _))| Some((old.as_str(), new.as_deref()?)));
        // A region of the target that is spelled like one of the template's must not pass for it.
        let namesakes = regions.iter().chain(&written).filter_map(|name| {
            let place = place(name, to)?;
            Some((region_in(place, from).unwrap_or(place), name.as_str()))
        });
        let mut labels = Labels::default();
        for (old, new) in pairs.chain(namesakes) {
            if !labels.values().any(|taken| taken == new) {
                labels.entry(old.to_owned()).or_insert(new.to_owned());
            }
        }
        subjects.insert(subject, labels);
        let Subject::Parameter(id) = subject else { continue };
        let parameter = &mut stack.parameters[&id];
        let default = parameter.default_value();
        let default = found.iter().find(|(old, _)| default.as_ref().and_then(Value::as_str) == Some(old));
        let outcome = match default {
            Some((old, (Some(new), how))) => format!("; its default `{old}` becomes `{new}`, {how}"),
            _ => String::new(),
        };
        diagnostics.add(
            Code::NewInput,
            parameter.span,
            format!("`{}` now takes a region of {to}{outcome}", parameter.name),
        );
        let all = found.into_iter().filter_map(|(old, (new, _))| Some((old.clone(), new?))).collect();
        relabel::redeclare(parameter, &all, format!("A region of {to}."));
        choices.covers(parameter.span);
    }
    relabel::rewrite(stack, &subjects, false);
}

/// Says where to deploy, if a zone tells where the source was deployed.
pub fn advise(zone: &str, span: Span, cx: &mut Mapper<'_>) {
    let (from, to) = (cx.source.cloud(), cx.target.cloud());
    let Some(region) = region_of_zone(zone, from) else { return };
    let help = match equivalent(region, from, to, cx.choices) {
        (Some(new), how) => format!("deploy it to `{new}`, {how}"),
        (None, _) => format!("choose one: {to} has no known region in or near that place"),
    };
    let message =
        format!("this zone is in {}; the result names no region", place(region, from).unwrap_or_default());
    cx.diagnostics.add(Code::ApproximateValue, span, message).help(help);
}
