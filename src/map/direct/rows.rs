//! Runs the rows of a rule.

use crate::catalog::{Encoding, Field, FieldKind, Fields, Quirk, Row, Rule, Schema};
use crate::collections::IndexMap;
use crate::ir::{Context, Expr, Kind, Op, Properties, Resource};
use crate::map::engine::{Mapper, Props};
use crate::report::Code;
use crate::source::Span;
use crate::value::Value;

type Rows<'a> = Vec<(&'a str, &'a Row)>;

/// What rows set: the arguments of a resource, or the members of a block.
#[derive(Clone, Copy)]
enum Target<'a> {
    Resource(&'a Schema),
    Block(&'a Fields),
}

impl<'a> Target<'a> {
    fn field(self, path: &str) -> Option<&'a Field> {
        match self {
            Self::Resource(schema) => Field::at(&schema.properties, path),
            Self::Block(members) => Field::at(members, path),
        }
    }

    /// Whether the provider leaves an unset argument to the API. In a block it sends every member,
    /// as zero if unset.
    fn leaves_to_api(self, path: &str) -> bool {
        let Self::Resource(schema) = self else { return false };
        let Some(field) = schema.properties.get(path) else { return false };
        // The API takes blank text as not given.
        let sends_zero = field.kind != FieldKind::String && schema.has_quirk(Quirk::SentUnset, path);
        !(field.required || field.default.is_some() || sends_zero)
    }
}

/// Applies the rows and fixed arguments of `rule`. An argument that is set already stays as it is.
pub fn apply(rule: &Rule, props: &mut Props, resource: &mut Resource, cx: &mut Mapper<'_>) {
    apply_rows(&rule.properties, &rule.set, props, resource, cx);
}

/// Like [`apply`], for the rows and fixed arguments of something other than a whole rule.
pub fn apply_rows(
    rows: &IndexMap<String, Row>,
    set: &IndexMap<String, Value>,
    props: &mut Props,
    resource: &mut Resource,
    cx: &mut Mapper<'_>,
) {
    let Some(schema) = cx.target.schema(&resource.type_name) else { return };
    let mut arguments = Vec::new();
    record(rows_of(rows), props, Target::Resource(schema), &mut arguments, cx);
    put_defaults_first(&mut arguments, props.span);
    for (position, (argument, value)) in arguments.iter().enumerate() {
        let later = arguments[position + 1..].iter().rfind(|(other, _)| other == argument);
        let given = Some(value).filter(|value| value.span != props.span);
        later.iter().for_each(|(_, later)| note_if_overridden(given, later, cx));
    }
    let fixed = set.iter().map(|(path, value)| (path.as_str(), Expr::literal(value.clone(), resource.span)));
    resource.properties.reserve(set.len() + arguments.len());
    for (argument, value) in nest(fixed.chain(arguments).collect()) {
        resource.properties.entry(argument).or_insert(value);
    }
}

/// Of two values for one argument the later wins, so a default must come first. A default
/// that is written out has the span of its `record`.
fn put_defaults_first(arguments: &mut [(&str, Expr)], record: Span) {
    for position in 1..arguments.len() {
        let (argument, value) = &arguments[position];
        if value.span == record
            && let Some(first) = arguments[..position].iter().position(|(other, _)| other == argument)
        {
            arguments.swap(first, position);
        }
    }
}

/// `first` where it is given, else `second`.
pub fn prefer(first: Expr, second: Expr, cx: &mut Mapper<'_>) -> Expr {
    note_if_overridden(Some(&second), &first, cx);
    first.or_else(second)
}

/// Notes that `weaker` has no effect if `stronger`, which overrides it, is always given.
pub fn note_if_overridden(weaker: Option<&Expr>, stronger: &Expr, cx: &mut Mapper<'_>) {
    if let Some(weaker) = weaker.filter(|_| !cx.env.ty(stronger).nullable) {
        let message = "this has no effect: another property takes its place";
        cx.diagnostics.add(Code::NoEffect, weaker.span, message);
    }
}

fn rows_of(rows: &IndexMap<String, Row>) -> Rows<'_> {
    rows.iter().map(|(path, row)| (path.as_str(), row)).collect()
}

/// Splits at the first dot. On names this short, that is faster than `split_once`.
fn split_path(path: &str) -> Option<(&str, &str)> {
    path.bytes().position(|byte| byte == b'.').map(|dot| (&path[..dot], &path[dot + 1..]))
}

/// Groups by the first step of dotted paths, in order. A path that has no further step is left whole.
fn by_first_step<T>(paths: Vec<(&str, T)>) -> IndexMap<&str, Vec<(Option<&str>, T)>> {
    let mut groups: IndexMap<_, Vec<_>> = IndexMap::with_capacity_and_hasher(paths.len(), Default::default());
    for (path, item) in paths {
        let (first, rest) = split_path(path).map_or((path, None), |(first, rest)| (first, Some(rest)));
        groups.entry(first).or_default().push((rest, item));
    }
    groups
}

/// Turns arguments with dotted paths into nested records.
fn nest(arguments: Vec<(&str, Expr)>) -> Properties {
    let merged = |mut group: Vec<(Option<&str>, Expr)>| match group.pop()? {
        // Of several values for one argument, the last that is given wins.
        (None, value) => {
            Some(group.into_iter().rev().fold(value, |value, (_, earlier)| value.or_else(earlier)))
        }
        last => {
            let span = last.1.span;
            let members = group.into_iter().chain([last]).filter_map(|(rest, value)| Some((rest?, value)));
            Some(Expr::record(nest(members.collect()), span))
        }
    };
    let groups = by_first_step(arguments).into_iter();
    groups.filter_map(|(name, group)| Some((name.into(), merged(group)?))).collect()
}

fn record<'r>(
    rows: Rows<'r>,
    props: &mut Props,
    target: Target<'_>,
    arguments: &mut Vec<(&'r str, Expr)>,
    cx: &mut Mapper<'_>,
) {
    let mut entered = Vec::new();
    for (path, row) in &rows {
        match split_path(path) {
            None => arguments.extend(row.to.as_deref().zip(property(path, row, props, target, cx))),
            Some((name, _)) if entered.contains(&name) => {}
            Some((name, _)) => {
                entered.push(name);
                let within = |(path, row): &(&'r str, &'r Row)| {
                    Some((path.strip_prefix(name)?.strip_prefix('.')?, *row))
                };
                let rows = rows.iter().filter_map(within).collect();
                record(rows, &mut props.nested(name, &cx.env), target, arguments, cx);
            }
        }
    }
}

fn property(
    name: &str,
    row: &Row,
    props: &mut Props,
    target: Target<'_>,
    cx: &mut Mapper<'_>,
) -> Option<Expr> {
    // Most rows of a rule are for properties that a resource does not give.
    if props.lacks(name) && !row.fills_in() && props.default_of(name).is_none() {
        return None;
    }
    row.inert.iter().for_each(|why| props.inert(name, why));
    if let Some(other) = &row.unless_same_as {
        take_if_same(name, other, props, cx);
    }
    row.lost.iter().for_each(|why| props.lost(name, why));
    let to = row.to.as_ref()?;
    let value = match &row.encoding {
        _ if !row.properties.is_empty() => records(name, row, props, target.field(to)?.members(), cx)?,
        Some(Encoding::Pairs([key, value])) => props.pairs(name, key, value, &cx.env)?,
        _ => given(name, row, props, target, cx)?,
    };
    report_remarks(name, value.span, &row.warn, &row.note, cx);
    let table = row.values.as_ref().and_then(|table| Some((table, cx.table(table)?)));
    let value = table.into_iter().fold(value, |value, (name, table)| cx.translate(value, name, table));
    let scaled = |value: Expr, factor| {
        value.map_present(|value| value.apply(Op::ToNumber).with_value(Op::Multiply, factor))
    };
    let value = row.times.into_iter().fold(value, scaled);
    Some(value.map_present(|value| match row.encoding {
        Some(Encoding::Join) => {
            value.apply(Op::ToList).map_items(|item| item.apply(Op::ToString)).with_value(Op::Join, ",")
        }
        Some(Encoding::Json) => json(value),
        Some(Encoding::Lower) => value.apply(Op::ToString).apply(Op::Lower),
        Some(Encoding::Upper) => value.apply(Op::ToString).apply(Op::Upper),
        Some(Encoding::Base64) => value.apply(Op::ToString).apply(Op::Base64Encode),
        Some(Encoding::Split) => value.apply(Op::ToString).with_value(Op::Split, ","),
        Some(Encoding::Pairs(_)) | None => value,
    }))
}

/// Reports the `warn` and the `note` of a rule or a row.
pub fn report_remarks(
    name: &str,
    span: Span,
    warn: &Option<String>,
    note: &Option<String>,
    cx: &mut Mapper<'_>,
) {
    if let Some(how) = warn {
        cx.diagnostics.add(Code::ApproximateValue, span, format!("`{name}` is carried over, but {how}"));
    }
    if let Some(how) = note {
        cx.diagnostics.add(Code::Equivalent, span, format!("`{name}` is carried over: {how}"));
    }
}

/// Takes a property that in every deployment only repeats `other`: a top-level one, or the region.
fn take_if_same(name: &str, other: &str, props: &mut Props, cx: &Mapper<'_>) {
    let Some(value) = props.written(name) else { return };
    let region = Kind::Context(Context::Region).at(value.span);
    let counterpart = match other == Context::Region.name() {
        true => Some(&region),
        false => cx.sources[&props.owner].properties.get(other),
    };
    let text = |value: &Expr| cx.env.simplify(cx.env.resolve(value).clone().apply(Op::ToString));
    if counterpart.is_some_and(|counterpart| text(counterpart) == text(value)) {
        props.inert(name, &format!("it only repeats `{other}`"));
    }
}

/// `value` as JSON text. Text is taken to be JSON already.
pub fn json(value: Expr) -> Expr {
    let is_text = value.clone().is_null().or(value.clone().apply(Op::IsString));
    is_text.choose(value.clone(), value.apply(Op::JsonEncode))
}

/// The property, or else its default where that differs from the provider's.
fn given(name: &str, row: &Row, props: &mut Props, target: Target<'_>, cx: &mut Mapper<'_>) -> Option<Expr> {
    if let Some(choice) = &row.assume {
        return Some(assumed(name, choice, props, cx));
    }
    if row.or_name {
        return Some(labelled(name, props, cx));
    }
    match row.default.as_ref().or_else(|| differing_default(name, row, props, target, cx)) {
        Some(default) => Some(props.take_or(name, default.clone())),
        None => props.take(name),
    }
}

/// The source's default of a property, if the provider would do otherwise without the argument.
fn differing_default(
    name: &str,
    row: &Row,
    props: &Props,
    target: Target<'_>,
    cx: &Mapper<'_>,
) -> Option<&'static Value> {
    let ours = props.default_of(name).filter(|_| !row.same_default)?;
    let to = row.to.as_deref()?;
    let argument = target.field(to);
    let theirs = argument.and_then(|argument| argument.default.as_ref());
    if ours.as_text() == theirs.and_then(Value::as_text) {
        return None;
    }
    if !props.field(name)?.described {
        return Some(ours);
    }
    // A default from the vendor's prose may have unstated conditions, so it is written only where the
    // provider would not leave the value to the API.
    let is_zero = [false.into(), 0.into()].contains(ours);
    let is_same = is_zero && theirs.is_none() && argument.is_some_and(|argument| !argument.required);
    let would_add_block = to.contains('.') && props.presence(&cx.env).as_bool() != Some(true);
    (!(is_same || target.leaves_to_api(to) || would_add_block)).then_some(ours)
}

/// The property, or else `choice` and a warning.
pub fn assumed(name: &str, choice: &Value, props: &mut Props, cx: &mut Mapper<'_>) -> Expr {
    props.take(name).map(|value| value.or_value(choice.clone())).unwrap_or_else(|| {
        let source = cx.source;
        let message = format!("`{name}` is not given, and {source} documents no default; {choice} is chosen");
        let help = format!("give `{name}` in the source to choose otherwise");
        cx.diagnostics.add(Code::Chosen, props.span, message).help(help);
        Expr::literal(choice.clone(), props.span)
    })
}

/// A label that the provider requires: the property, or else the name of the resource.
fn labelled(name: &str, props: &mut Props, cx: &mut Mapper<'_>) -> Expr {
    let label = cx.sources[&props.owner].name.to_string();
    props.take(name).map(|value| value.or_value(label.as_str())).unwrap_or_else(|| {
        let message = format!("`{name}` is not given, and the provider requires it; `{label}` is written");
        cx.diagnostics.add(Code::Equivalent, props.span, message);
        Expr::literal(label, props.span)
    })
}

fn records(name: &str, row: &Row, props: &mut Props, fields: &Fields, cx: &mut Mapper<'_>) -> Option<Expr> {
    let (mut lists, written) = (Vec::new(), props.written(name).map(|list| list.span));
    for mut item in props.items(name, &cx.env) {
        let mut arguments = Vec::new();
        record(rows_of(&row.properties), &mut item.props, Target::Block(fields), &mut arguments, cx);
        lists.push(item.as_list(Expr::record(nest(arguments), item.props.span)));
    }
    let span = written.unwrap_or(lists.first()?.span);
    Some(Kind::Call(Op::Append, lists).at(span))
}
