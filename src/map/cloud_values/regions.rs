//! Parameters and conditions that name regions.

use super::relabel::{self, Labels, Subject, Subjects};
use crate::collections::{HashSet, IndexSet};
use crate::ir::{Kind, Parameter, Stack};
use crate::map::clouds::regions::{equivalent, place, region_in};
use crate::map::engine::choices::Choices;
use crate::pass::Env;
use crate::report::{Code, Diagnostics};
use crate::route::Cloud;

use crate::value::Value;

/// Makes the region parameters, and tests of the stack's own region, use the regions of the target.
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
        // Where several regions become one, it takes the branch of the one in the same location.
        found.sort_by_key(|(_, (_, how))| how.starts_with("the nearest"));
        let pairs = found.iter().filter_map(|(old, (new, _))| Some((old.as_str(), new.as_deref()?)));
        // A region of the target that is spelled like one of the template's must not take its branch.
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
