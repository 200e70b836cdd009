//! `for_each` in the place of a count over a list.
//!
//! Up to here such a resource has a count, and reads `list[count.index]`. It keeps the count where no key
//! is known before `apply`, or where its copies are numbered for a reason, as the servers of a group are.

use super::labels::Labels;
use crate::collections::{HashMap, IndexMap, IndexSet};
use crate::ir::Function;
use crate::ir::{
    Binding, Expr, ForEach, Graph, Instance, Kind, Op, Portion, Reference, Resource, ResourceId, Stack, Type,
};
use crate::pass::Env;
use crate::pass::infer::Known;
use crate::route::Target;

/// Resources with a copy for each item of the same list, such as a member and the look-up of its address.
pub struct Keyed {
    members: IndexSet<ResourceId>,
    /// Text, in terms of [`Kind::CopyIndex`].
    key: Expr,
}

pub fn of_lists(labels: &Labels<'_>) -> Vec<Keyed> {
    let mut all: Vec<Keyed> = Vec::new();
    let mut group_of: HashMap<ResourceId, usize> = HashMap::default();
    let by_keys = labels
        .stack
        .resources
        .iter()
        .filter_map(|(id, resource)| Some((*id, source_key(resource, labels.env)?)));
    for (id, key) in by_keys.filter(|_| labels.stack.source_language == Target::Terraform) {
        let group = all.iter().position(|keyed| keyed.key == key).unwrap_or_else(|| {
            all.push(Keyed { members: IndexSet::default(), key });
            all.len() - 1
        });
        all[group].members.insert(id);
        group_of.insert(id, group);
    }
    let is_repeated = |resource: &Resource| resource.portion == Portion::Items && resource.origin.is_some();
    for (id, _) in labels.stack.resources.iter().filter(|(_, resource)| is_repeated(resource)) {
        let members = aligned_with(*id, labels.stack);
        if let Some(group) = members.iter().find_map(|member| group_of.get(member)).copied() {
            group_of.extend(members.iter().map(|member| (*member, group)));
            all[group].members.extend(members);
        } else if let Some(key) = key_of(&members, labels) {
            group_of.extend(members.iter().map(|member| (*member, all.len())));
            all.push(Keyed { members, key });
        }
    }
    // A resource that links two groups stays with the later one.
    for (group, keyed) in all.iter_mut().enumerate() {
        keyed.members.retain(|member| group_of[member] == group);
    }
    all
}

/// The key of a copy, if the resource has one for each key of a map or item of a set, as by `for_each`.
fn source_key(resource: &Resource, env: &Env) -> Option<Expr> {
    let [keys] = resource.count.as_ref()?.as_call(Op::Length)? else { return None };
    let mut all = env.resolve(keys);
    while let Some(inner) = match &all.kind {
        Kind::For(each) if each.body.kind == Kind::Item(each.binding) && each.key.is_none() => {
            Some(&each.over)
        }
        Kind::Call(Op::If, args) => args[1..].iter().find(|branch| !branch.is_literal()),
        _ => None,
    } {
        all = env.resolve(inner);
    }
    let is_of_keys = matches!(all.kind, Kind::Call(Op::Function(Function::Keys | Function::ToSet), _));
    (is_of_keys && env.ty(keys).element().is_string())
        .then(|| keys.clone().with(Op::Index, [Kind::CopyIndex.at(keys.span)]))
}

/// `id`, and what it reads copy by copy of the same repetition.
fn aligned_with(id: ResourceId, stack: &Stack) -> IndexSet<ResourceId> {
    let is_aligned = |read: &ResourceId| {
        let other = &stack.resources[read];
        other.portion == Portion::Items && other.count == stack.resources[&id].count
    };
    let reads = |member| stack.resources[&member].exprs().flat_map(|expr| expr.find_all(same_copy));
    Graph::new([id], |member| reads(member).filter(is_aligned)).into_nodes()
}

/// The resource of which `node` reads the copy that has the current number.
fn same_copy(node: &Expr) -> Option<ResourceId> {
    let Kind::Attribute(reference) = &node.kind else { return None };
    (reference.copy.as_ref()?.kind == Kind::CopyIndex).then_some(reference.resource)
}

/// The list and the position, if `node` reads an item that depends on the copy.
fn item_read(node: &Expr) -> Option<(&Expr, &Expr)> {
    let Kind::Call(Op::Index | Op::Lookup, args) = &node.kind else { return None };
    (args[1].reads_copy_index() && !args[0].reads_copy_index() && item_read_within(&args[1]).is_none())
        .then(|| (&args[0], &args[1]))
}

/// The item that `expr` is, or is a member of.
fn item_of_path(expr: &Expr) -> Option<&Expr> {
    match &expr.kind {
        _ if item_read(expr).is_some() => Some(expr),
        Kind::Call(Op::Index | Op::Lookup, args) if args[1..].iter().all(Expr::is_literal) => {
            item_of_path(&args[0])
        }
        Kind::Call(Op::JsonDecode, args) => item_of_path(&args[0]),
        _ => None,
    }
}

fn item_read_within(expr: &Expr) -> Option<&Expr> {
    let mut found = None;
    expr.walk(&mut |node| found = found.or_else(|| item_read(node).map(|_| node)));
    found
}

fn key_of(members: &IndexSet<ResourceId>, labels: &Labels<'_>) -> Option<Expr> {
    let mut paths = Vec::new();
    for resource in members.iter().map(|member| &labels.stack.resources[member]) {
        let (listed, schema) =
            (labels.listed_identity(resource), labels.stack.vocabulary.schema(&resource.type_name));
        for (name, value) in &resource.properties {
            let field = schema?.properties.get(name.as_str()).filter(|field| !field.sensitive);
            let Some(field) = field else { continue };
            if listed.as_ref().is_none_or(|listed| listed.contains(&name.as_str())) {
                collect_paths(value, members, &mut paths).then_some(())?;
            } else if field.replaces && field.ty().is_scalar() {
                // A change that replaces the resource may as well change its key.
                collect_paths(value, members, &mut paths);
            }
        }
    }
    let positions: Vec<_> = paths.iter().filter_map(|path| Some(item_read(item_of_path(path)?)?.1)).collect();
    let mut parts = Vec::new();
    // Each copy of a counted source has the whole list.
    if let Some([index, length]) = positions.first()?.as_call(Op::Modulo) {
        let copy = index.clone().with(Op::Divide, [length.clone()]).apply(Op::Floor);
        parts.extend((!positions.contains(&&copy)).then(|| copy.apply(Op::ToString)));
    }
    for path in paths {
        let item = item_of_path(path)?;
        let (list, position) = item_read(item)?;
        // Without its list, the path is cheap to copy for each item.
        let variable = Kind::Item(Binding::fresh());
        let path = path.clone().substitute(&item.kind, &variable.clone().at(item.span));
        let of_item = |each: &Expr| path.clone().substitute(&variable, each);
        let keys = keys_of(list, &of_item, &mut HashMap::default(), labels)?;
        parts.push(labels.env.simplify(keys.with(Op::Index, [position.clone()])));
    }
    Some(match &parts[..] {
        [only] if labels.env.ty(only) == Type::STRING => only.clone(),
        _ => Expr::list(parts.clone(), parts[0].span).apply(Op::Compact).with_value(Op::Join, " "),
    })
}

/// Finds the items, and the members of items, that `value` reads. Gives false if it depends on the copy
/// in a way that no key could stand for.
fn collect_paths<'e>(value: &'e Expr, members: &IndexSet<ResourceId>, paths: &mut Vec<&'e Expr>) -> bool {
    match &value.kind {
        _ if same_copy(value).is_some_and(|read| members.contains(&read)) => true,
        _ if item_of_path(value).is_some() => {
            paths.extend((!paths.contains(&value)).then_some(value));
            true
        }
        // The copy of a counted source.
        Kind::Call(Op::Floor, _) if item_read_within(value).is_none() => true,
        Kind::CopyIndex => false,
        // These take a collection, which is no text.
        Kind::Call(Op::JsonEncode | Op::ToList | Op::Join | Op::Blocks, args)
            if args.iter().any(Expr::reads_copy_index) =>
        {
            false
        }
        _ => {
            let mut is_keyed = true;
            value.each_child(|child| is_keyed &= collect_paths(child, members, paths));
            is_keyed
        }
    }
}

/// A list with a key for each item of `list`, made of what `of_item` reads from it. `taken` has the
/// values that each label stands for, as two that differ must not share one.
fn keys_of(
    list: &Expr,
    of_item: &dyn Fn(&Expr) -> Expr,
    taken: &mut HashMap<String, Expr>,
    labels: &Labels<'_>,
) -> Option<Expr> {
    let (env, span) = (labels.env, list.span);
    let written = env.resolve(list);
    let is_assembled = |parts: &[Expr]| parts.iter().any(|part| env.any_deep(part, is_written_list));
    match &written.kind {
        Kind::List(items) => {
            let keys = items.iter().map(|item| {
                let value = env.simplify(of_item(item));
                let label = labels.of(&value).join(" ");
                let is_own = *taken.entry(label.clone()).or_insert_with(|| value.clone()) == value;
                is_own.then(|| Expr::literal(label, span))
            });
            Some(Expr::list(keys.collect::<Option<Vec<_>>>()?, span))
        }
        Kind::Call(Op::Append, lists) if is_assembled(lists) => {
            let keys = lists.iter().map(|list| keys_of(list, of_item, taken, labels));
            Some(Op::Append.call(keys.collect::<Option<Vec<_>>>()?, span))
        }
        Kind::Call(Op::If, args) if is_assembled(&args[1..]) => {
            let [then, otherwise] = [1, 2].map(|branch| keys_of(&args[branch], of_item, taken, labels));
            Some(args[0].clone().choose(then?, otherwise?))
        }
        _ => {
            let may_come_late = labels.stack.is_module && !env.parameters_in(list).is_empty();
            let keys = list.clone().map_items(|item| of_item(&item));
            let ty = env.ty(&keys).element();
            let is_usable = env.known(list) < Known::Apply && !may_come_late && !env.is_secret(list);
            (is_usable && (ty.is_scalar() || ty.is_any())).then_some(keys)
        }
    }
}

fn is_written_list(node: &Expr) -> bool {
    matches!(&node.kind, Kind::List(items) if !items.is_empty())
}

pub fn apply(groups: Vec<Keyed>, stack: &mut Stack, env: &Env) {
    let mut key_by_resource = IndexMap::default();
    for Keyed { members, key } in &groups {
        let (binding, list) = (Binding::fresh(), only_list(members, key, stack, env));
        for id in members {
            let resource = &mut stack.resources[id];
            let for_each = for_each(resource, binding, key, list.as_ref(), env);
            for expr in resource.exprs_mut() {
                read_each(expr, binding, members, list.is_some());
            }
            key_by_resource.insert(*id, (key, for_each.keys.clone(), binding));
            resource.for_each = Some(Box::new(for_each));
        }
    }
    if groups.is_empty() {
        return;
    }
    for import in stack.imports.iter_mut().filter(|import| import.instance == Instance::Each) {
        if let Some((_, keys, _)) = key_by_resource.get(&import.resource) {
            import.id = env.simplify(by_key(import.id.take(), keys));
        }
    }
    for expr in stack.exprs_mut() {
        expr.rewrite(&mut |node| {
            let Kind::Attribute(reference) = &mut node.kind else { return };
            let Some((key, keys, binding)) = key_by_resource.get(&reference.resource) else { return };
            match &mut reference.copy {
                Some(copy) if copy.kind == Kind::Key(*binding) => {}
                Some(copy) => *copy = env.simplify((*key).clone().substitute(&Kind::CopyIndex, copy)),
                None => {
                    let one = |key| Reference { copy: Some(key), is_guarded: true, ..(**reference).clone() };
                    *node = keys.clone().map_items(|key| Kind::Attribute(Box::new(one(key))).at(keys.span));
                }
            }
        });
    }
}

/// Makes a map of a list that has a value for each copy.
pub fn by_key(values: Expr, keys: &Expr) -> Expr {
    values.comprehend(|value, position| (None, Some(keys.clone().with(Op::Index, [position])), value))
}

/// The list, if the copies differ in nothing but their item of it. Then `each.value` can be that item;
/// otherwise it is the number that the copy had.
fn only_list(members: &IndexSet<ResourceId>, key: &Expr, stack: &Stack, env: &Env) -> Option<Expr> {
    fn reads_only(expr: &Expr, item: &Expr, members: &IndexSet<ResourceId>) -> bool {
        if expr == item || same_copy(expr).is_some_and(|read| members.contains(&read)) {
            return true;
        }
        let mut holds = expr.kind != Kind::CopyIndex;
        expr.each_child(|child| holds &= reads_only(child, item, members));
        holds
    }
    let resources = || members.iter().map(|member| &stack.resources[member]);
    let item = resources().flat_map(Resource::exprs).find_map(item_read_within)?;
    let [list, position] = item.as_call(Op::Index)? else { return None };
    let count = resources().next()?.count.as_ref()?;
    let is_whole = match env.resolve(list).as_fixed_list() {
        // The branches of a condition get one type, which must be known before `apply`.
        Some(items) => count.as_integer() == Some(items.len() as i64) && env.ty(list).element().is_scalar(),
        None => *count == env.simplify(list.clone().apply(Op::Length)) && reads_only(key, item, members),
    };
    let is_only = resources().flat_map(Resource::exprs).all(|expr| reads_only(expr, item, members));
    (position.kind == Kind::CopyIndex && is_whole && is_only).then(|| list.clone())
}

fn for_each(resource: &Resource, binding: Binding, key: &Expr, list: Option<&Expr>, env: &Env) -> ForEach {
    let span = resource.span;
    let when_on = |all: Expr, none: Kind| {
        env.simplify(
            resource.condition.iter().fold(all, |all, on| on.clone().choose(all, none.clone().at(span))),
        )
    };
    let no_items = || Kind::List(Vec::new());
    let key_at = |number: &Expr| key.clone().substitute(&Kind::CopyIndex, number);
    let numbers = resource.count.clone().unwrap_or(Expr::literal(1, span)).apply(Op::Range);
    let written = match key.as_call(Op::Index) {
        Some([keys, position]) if keys.is_literal() && position.kind == Kind::CopyIndex => keys.to_value(),
        _ => env.constant(&numbers.clone().map_items(|number| key_at(&number))),
    };
    let (over, keys) = match (written.map(|keys| Expr::literal(keys, span)), list) {
        (Some(keys), _) => {
            let names = keys.as_fixed_list().unwrap_or_default();
            let over = match list.and_then(|list| env.resolve(list).as_fixed_list()) {
                Some(items) if items == names => when_on(keys.clone(), no_items()),
                items => {
                    let value = |at: usize| items.map_or(keys.constant(at as i64), |items| items[at].clone());
                    let members = names.iter().enumerate().map(|(at, name)| (name.clone(), value(at)));
                    when_on(Kind::Map(members.collect()).at(span), Kind::Map(Vec::new()))
                }
            };
            (over, when_on(keys, no_items()))
        }
        (None, Some(list)) => {
            let item = list.clone().with(Op::Index, [Kind::CopyIndex.at(span)]);
            let key_of = |each: &Expr| key.clone().substitute(&item.kind, each);
            let items = when_on(list.clone(), no_items());
            let by_key = || items.clone().comprehend(|each, _| (None, Some(key_of(&each)), each));
            (
                if *key == item { items.clone() } else { by_key() },
                env.simplify(items.clone().map_items(|each| key_of(&each))),
            )
        }
        (None, None) => {
            let numbers = when_on(numbers, no_items());
            let keys = numbers.clone().map_items(|number| key_at(&number));
            (numbers.comprehend(|number, _| (None, Some(key_at(&number)), number)), keys)
        }
    };
    ForEach { binding, over, keys }
}

/// Puts `each.key` and `each.value` where `expr` has the number of the copy.
fn read_each(expr: &mut Expr, binding: Binding, members: &IndexSet<ResourceId>, is_value_an_item: bool) {
    let is_aligned = same_copy(expr).is_some_and(|read| members.contains(&read));
    let is_item = is_value_an_item && item_read(expr).is_some();
    match &mut expr.kind {
        Kind::Attribute(reference) if is_aligned => reference.copy = Some(Kind::Key(binding).at(expr.span)),
        kind if is_item || *kind == Kind::CopyIndex => *kind = Kind::Item(binding),
        _ => expr.each_child_mut(|child| read_each(child, binding, members, is_value_an_item)),
    }
}
