//! What reading placement groups takes for every source.

use super::Member;
use crate::ir::{Expr, ResourceId};
use crate::map::engine::Mapper;
use crate::map::engine::props::Props;
use crate::map::model::{Lifter, Link, Model};
use crate::report::Code;

/// A server and the group that it names, until it is known which groups are kept.
struct Membership {
    server: ResourceId,
    group: Link,
}

/// A group that is dropped for its strategy.
#[derive(PartialEq)]
struct Dropped(ResourceId);

/// Whether the group is kept. `spread` is the source's word for one server on each host, and its default.
///
/// A group that has another strategy is dropped. If parameters choose the strategy, their defaults decide.
pub fn keeps_group(lifter: &mut Lifter, props: &mut Props, strategy: Option<Expr>, spread: &str) -> bool {
    let is_spread = |word: &str| word.is_empty() || word.eq_ignore_ascii_case(spread);
    let Some(strategy) = strategy.filter(|strategy| !lifter.is_always(strategy, is_spread)) else {
        return true;
    };
    let default = lifter.cx.env.eval_with_defaults(&strategy).filter(|word| !word.is_null());
    if default.is_some_and(|word| !word.as_str().is_some_and(is_spread)) {
        let why = format!("only the strategy \"{spread}\" has a counterpart on other clouds");
        lifter.drop_resource(props, Code::UnsupportedFeature, &why);
        lifter.model.entries_mut().push(Dropped(lifter.origin));
        return false;
    }
    let message = format!("the strategy can no longer be chosen: the result behaves as with \"{spread}\"");
    lifter.report(Code::UnsupportedFeature, strategy.span, message);
    true
}

/// Puts the server that is being read in `group`.
pub fn join(lifter: &mut Lifter, group: Option<Link>) {
    let server = lifter.origin;
    lifter.model.entries_mut().extend(group.map(|group| Membership { server, group }));
}

/// Gives each server its group.
pub fn extend_servers(model: &mut Model, cx: &mut Mapper) {
    for Membership { server, group } in std::mem::take(model.entries_mut()) {
        let group = group.0.map_branches(&mut |id| if_created(Link(id), model, cx));
        if !group.is_nothing() {
            model.extend(server, Member { group: Some(Link(group)) });
        }
    }
}

/// The id of `group`, which is absent in the deployments that do not create it.
fn if_created(group: Link, model: &Model, cx: &mut Mapper) -> Expr {
    let Some(origin) = group.reference(&cx.env).map(|named| named.resource) else { return group.0 };
    let absent = Expr::absent(group.0.span);
    // An input in its place would ask for a kind of group that the target does not have.
    if model.entries().contains(&Dropped(origin)) {
        let message = "the server is in no placement group, as this one is dropped";
        cx.diagnostics.add(Code::UnmappedProperty, group.0.span, message);
        return absent;
    }
    match model.origins.get(&origin).and_then(|origin| origin.condition.clone()) {
        Some(condition) => condition.choose(group.0, absent),
        None => group.0,
    }
}
