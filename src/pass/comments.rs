//! Puts each comment of the source at the block or the argument that its subject has become.

use ecow::EcoString;

use crate::collections::{HashMap, HashSet};
use crate::ir::{Expr, Portion, Resource, Stack};
use crate::report::Secrets;
use crate::source::{SourceMap, Span};

/// A declaration by its position in [`Stack::notes_mut`], and one of its arguments.
type Place = (usize, Option<EcoString>);

/// A comment goes with its declaration if that is gone. One about no declaration heads the result.
pub fn place(stack: &mut Stack, map: &SourceMap, secrets: &Secrets) {
    let comments: Vec<_> = map.comments().collect();
    if comments.is_empty() {
        return;
    }
    let wanted = comments.iter().flat_map(|comment| map.ancestry(comment.about)).collect();
    let places = places(stack, &wanted, map);
    let is_nested = stack.is_module;
    let mut notes: Vec<_> = stack.notes_mut().map(|(_, notes)| notes).collect();
    // The files of a module are read once for each call.
    let mut readings = HashMap::default();
    let mut is_first_reading = |span| {
        let file = map.excerpt(span).file;
        *readings.entry(map.path_of(span)).or_insert(file) == file
    };
    for comment in comments {
        let is_heading =
            map.ancestry(comment.about).count() <= 2 && !is_nested && is_first_reading(comment.about);
        let place = map.ancestry(comment.about).find_map(|span| places.get(&span)).cloned();
        if let Some((position, argument)) = place.or(is_heading.then_some((0, None))) {
            notes[position].comments.push((argument, secrets.mask_line(&comment.line)));
        }
    }
}

/// Where the result has each of the `wanted` nodes of the source.
fn places(stack: &mut Stack, wanted: &HashSet<Span>, map: &SourceMap) -> HashMap<Span, Place> {
    let first_resource = 1 + stack.parameters.len() + stack.locals.len();
    let spans: Vec<_> = stack.notes_mut().map(|(span, _)| span).collect();
    // A provider's comments may hold credentials.
    let resources = (first_resource..).zip(stack.resources.values());
    let (providers, mut resources): (Vec<_>, Vec<_>) =
        resources.partition(|(_, resource)| resource.type_name.starts_with(Resource::PROVIDER));
    // Inputs, locals and look-ups that were added for a resource have its span.
    resources
        .sort_by_key(|(_, one)| (one.portion != Portion::Whole, one.type_name.starts_with(Resource::DATA)));
    let mut places = HashMap::default();
    let others = (0..spans.len()).filter(|position| providers.iter().all(|(own, _)| own != position));
    for position in resources.iter().map(|(position, _)| *position).chain(others) {
        places.entry(spans[position]).or_insert((position, None));
    }
    places.remove(&Span::ROOT);
    let declared: HashSet<_> = places.keys().copied().collect();
    for (position, resource) in resources {
        for (argument, value) in resource.properties.iter().filter(|(_, value)| !value.is_nothing()) {
            value.walk(&mut |node: &Expr| {
                let within: Vec<_> =
                    map.ancestry(node.span).take_while(|span| !declared.contains(span)).collect();
                // The value of a declaration that has been inlined is the only part of it that is left.
                let own = within
                    .iter()
                    .filter(|span| wanted.contains(span) && map.ancestry(**span).nth(2).is_some());
                for span in own {
                    let (owner, first) = places.entry(*span).or_insert((position, Some(argument.clone())));
                    // What has become several arguments, such as a rule in a list, is the whole block.
                    first.take_if(|first| *owner == position && first != argument && *span != node.span);
                }
            });
        }
    }
    places
}
