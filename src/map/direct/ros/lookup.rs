//! `DATASOURCE::` types as data sources, whose answers are given the shape that ROS gives them.

use super::blank_filters::{find_nothing_if_blank, nothing_found};
use crate::catalog::Results;
use crate::collections::{HashMap, IndexMap, IndexSet};
use crate::ir::{Binding, reachable};
use crate::map::direct::prelude::*;

pub const FUNCTIONS: Functions = &[
    ("ros-look-up", Custom(look_up)),
    ("ros-look-up-servers", Custom(look_up_servers)),
    ("ros-look-up-roles", Custom(look_up_roles)),
];

/// Finishes a look-up whose rule has no `results`. If the template reads the first match, the plan fails
/// where there is none.
pub fn look_up_by_rows(draft: &mut Draft, cx: &mut Mapper<'_>) {
    find_nothing_if_blank(draft, cx);
    let mut read = draft.rule.attributes.iter().filter(|(attribute, _)| is_read(draft.id, attribute, cx));
    if let Some((list, _)) = read.find_map(|(_, path)| path.split_once(".0.")) {
        let (message, span) = (nothing_found(draft.id, cx), draft.resource.span);
        let holds = |found: Expr| found.is_empty().not();
        draft.resource.postconditions.push(Postcondition::new(list, message, span, holds));
    }
}

fn look_up(draft: Draft, cx: &mut Mapper<'_>) {
    query(draft, Vec::new(), |_| None, cx);
}

fn look_up_servers(mut draft: Draft, cx: &mut Mapper<'_>) {
    let has_both = cx.sources[&draft.id].has("InstanceIds");
    let only = has_both.then(|| draft.props.take("InstanceId")).flatten();
    // The provider's `public_ip` falls back to the elastic address, which ROS keeps apart.
    let fixed_address = |server: &Expr| {
        let (public, span) = (server.clone().index("public_ip"), server.span);
        let has_none = public.clone().with(Op::Equals, [server.clone().index("eip")]);
        Some(("PublicIpAddress", has_none.choose(Expr::list([], span), Expr::list([public], span))))
    };
    query(draft, only.map(|id| (id, "id")).into_iter().collect(), fixed_address, cx);
}

fn look_up_roles(mut draft: Draft, cx: &mut Mapper<'_>) {
    let as_pattern = |name: Expr| {
        let escapes = [(".", r"\."), ("*", ".*"), ("?", ".")];
        let pattern = escapes.into_iter().fold(name.clone(), |text, (old, new)| replace(text, old, new));
        let whole = name.constant("^").with(Op::Concat, [pattern, name.constant("$")]);
        whole.only_if(name.is_not_null())
    };
    draft.resource.set("name_regex", draft.props.text("RoleName").map(|name| name.map_present(as_pattern)));
    look_up(draft, cx);
}

/// Emits a look-up and publishes its results. Each of `filters` is a value and the member that must match it.
/// `extra` computes a member of each result that the rule cannot express.
fn query(
    mut draft: Draft,
    filters: Vec<(Expr, &str)>,
    extra: fn(&Expr) -> Option<(&'static str, Expr)>,
    cx: &mut Mapper<'_>,
) {
    let (id, rule) = (draft.id, draft.rule.clone());
    let results = &rule.results;
    take_refresh_options(&mut draft, cx);
    let of_rule =
        results.filters.iter().filter_map(|(name, member)| Some((draft.props.take(name)?, member.as_str())));
    let filters: Vec<_> = filters.into_iter().chain(of_rule).collect();
    let mut draft = draft.filled(cx);
    find_nothing_if_blank(&mut draft, cx);
    let mut found = draft.emit(cx).attribute(&results.list);
    if !filters.is_empty() {
        found = found.filter_items(|item| {
            let test = |(wanted, member)| matches_filter(wanted, item.clone().index(member), cx);
            Op::And.call(filters.into_iter().map(test), item.span)
        });
    }
    publish(id, results, found, extra, cx);
}

/// A filter that is null matches everything. Either side may be a list.
fn matches_filter(wanted: Expr, member: Expr, cx: &Mapper<'_>) -> Expr {
    let ty = cx.env.ty(&wanted);
    let fits = match ty.is_list() || ty.is_any() {
        true => wanted.clone().apply(Op::ToList).or_empty_list().with(Op::Contains, [member]),
        false => {
            member.apply(Op::ToList).with(Op::Contains, [wanted.clone().apply(Op::ToString).or_value("")])
        }
    };
    wanted.is_null().or(fits)
}

pub(super) fn take_refresh_options(draft: &mut Draft, cx: &mut Mapper<'_>) {
    const KEY: &str = "RefreshOptions";
    let source = &cx.sources[&draft.id];
    if source.properties.get(KEY).and_then(|option| cx.env.constant(option)) == Some("Always".into()) {
        return draft.props.inert(KEY, "Terraform reads a data source on every plan");
    }
    let span = draft.props.take(KEY).map_or(source.span, |option| option.span);
    let message =
        format!("`{}` is read again on every plan, where ROS with `{KEY}: Never` reads it once", source.name);
    let help = "what depends on it changes with its answer, and may be replaced; `ignore_changes` there prevents that";
    cx.diagnostics.add(Code::Lookup, span, message).help(help);
}

/// Publishes the list `found` as the attributes of the look-up `id`.
pub fn publish(
    id: ResourceId,
    results: &Results,
    found: Expr,
    extra: fn(&Expr) -> Option<(&'static str, Expr)>,
    cx: &mut Mapper<'_>,
) {
    let at = |item: &Expr, path: &str| path.split('.').fold(item.clone(), Expr::get);
    for (attribute, path) in &results.columns {
        cx.publish(id, attribute, found.clone().map_items(|item| at(&item, path)));
    }
    let Some(attribute) = &results.records else { return };
    let (source, uses, unread) = (&cx.sources[&id], cx.analysis(Uses::of), Use::default());
    let reads = uses.0.get(&id).unwrap_or(&unread);
    let records = found.map_items(|item| {
        let rows = results.members.iter().map(|(name, path)| match name.strip_suffix("[]") {
            Some(name) => (name, Expr::list([at(&item, path)], item.span)),
            None => (name.as_str(), at(&item, path)),
        });
        let members: Vec<_> = rows.chain(extra(&item)).collect();
        let is_known = |key: &str| members.iter().any(|(name, _)| name.split('.').any(|step| step == key));
        let unknown = reads.members.iter().filter(|(key, _)| !is_known(key));
        let holes: Vec<_> =
            unknown.map(|(key, span)| (key.as_str(), lost_member(source, key, *span))).collect();
        record(&members, &holes, item.span)
    });
    for &span in reads.references.difference(&reads.selected).filter(|_| !results.complete) {
        let names: Vec<_> = results.members.keys().take(3).map(|name| name.trim_end_matches("[]")).collect();
        let (lookup, names) = (&source.name, names.join(", "));
        let message = format!(
            "`{lookup}.{attribute}` is read as a whole, but has only some of its fields, such as {names}"
        );
        cx.diagnostics.add(Code::UnmappedAttribute, span, message).help("select the fields that are needed");
    }
    cx.publish(id, attribute, records);
}

/// `holes` are added at every level, so that no path to a missing member silently gives null.
fn record<'n>(members: &[(&'n str, Expr)], holes: &[(&str, Expr)], span: Span) -> Expr {
    let mut entries = IndexMap::default();
    for (name, value) in members {
        let Some((holder, _)) = name.split_once('.') else {
            entries.insert(*name, value.clone());
            continue;
        };
        let rest = |name: &&'n str| name.strip_prefix(holder)?.strip_prefix('.');
        let within = members.iter().filter_map(|(name, value)| Some((rest(name)?, value.clone())));
        entries.insert(holder, record(&within.collect::<Vec<_>>(), holes, span));
    }
    Expr::record(entries.into_iter().chain(holes.iter().cloned()), span)
}

fn lost_member(source: &Resource, member: &str, span: Span) -> Expr {
    let message = format!("the provider does not export the `{member}` of what `{}` finds", source.name);
    let name = format!("{} {member}", source.name).to_snake_case();
    let description = format!("The `{member}` of what `{}` finds.", source.name);
    Hole::new(Diagnostic::new(Code::UnmappedAttribute, span, message), name, description).into()
}

/// How the template uses the records of one look-up.
#[derive(Default)]
struct Use {
    references: IndexSet<Span>,
    /// Those of the references from which it selects a member.
    selected: IndexSet<Span>,
    /// The members that it selects, from the records or from anything computed from them.
    members: IndexMap<String, Span>,
}

struct Uses(HashMap<ResourceId, Use>);

impl Uses {
    fn of(cx: &Mapper<'_>) -> Self {
        let look_up_of = |node: &Expr| {
            let Kind::Attribute(to) = &node.kind else { return None };
            let rule = cx.rule(&cx.sources.get(&to.resource)?.type_name)?;
            (rule.results.records.as_deref() == Some(&to.attribute)).then_some(to.resource)
        };
        let (mut uses, mut collections) = (HashMap::<_, Use>::default(), HashMap::default());
        for expr in cx.sources.values().flat_map(Resource::exprs).chain(cx.stack.exprs()) {
            expr.walk(&mut |node| {
                if let Some(id) = look_up_of(node) {
                    uses.entry(id).or_default().references.insert(node.span);
                } else if let Kind::For(each) = &node.kind {
                    collections.insert(each.binding, &each.over);
                }
            });
            expr.walk(&mut |node| {
                let Kind::Call(Op::Lookup | Op::Index | Op::Has, args) = &node.kind else { return };
                let Some(key) = args[1].as_str().filter(|key| key.starts_with(char::is_alphabetic)) else {
                    return;
                };
                for owner in with_loop_sources(&args[0], &collections, cx) {
                    cx.env.walk_deep(owner, &mut |part| {
                        if let Some(id) = look_up_of(part) {
                            let one = uses.entry(id).or_default();
                            one.selected.insert(part.span);
                            one.members.entry(key.to_owned()).or_insert(node.span);
                        }
                    });
                }
            });
        }
        Self(uses)
    }
}

/// `value`, and the collections that its loop variables come from, at any distance.
fn with_loop_sources<'e>(
    value: &'e Expr,
    collections: &HashMap<Binding, &'e Expr>,
    cx: &Mapper<'_>,
) -> Vec<&'e Expr> {
    let variables = |expr: &Expr| {
        let mut found = Vec::new();
        cx.env.walk_deep(expr, &mut |node| match node.kind {
            Kind::Item(variable) if collections.contains_key(&variable) => found.push(variable),
            _ => {}
        });
        found
    };
    let all = reachable(variables(value), |variable| variables(collections[&variable]));
    all.map(|variable| collections[&variable]).chain([value]).collect()
}
