//! Runs the rows of a rule backwards.

use super::draft::{Draft, set_member};
use crate::catalog::{Encoding, Field, FieldKind, Fields, Row};
use crate::collections::IndexMap;
use crate::ir::{Expr, Kind, Op};
use crate::map::engine::json_text;
use crate::map::engine::props::Props;
use crate::map::model::lower::values::pairs;
use crate::map::terraform::user_data::plain_text;
use crate::pass::Env;
use crate::report::Code;
use crate::route::{Cloud, Vocabulary};
use crate::value::Value;

/// A property's dotted path, with its row and the path of the row's argument.
type Rows<'r> = Vec<(&'r str, &'r Row, &'r str)>;

pub fn apply(draft: &mut Draft<'_>) {
    let (Some(schema), span) = (draft.schema(), draft.source.span) else { return };
    for (argument, default) in &draft.inverse.defaults {
        let value = draft.props.take_or(argument, default.clone());
        draft.props.replace(argument, draft.env.simplify(value));
    }
    let (rule, plain) = (draft.rule(), Row::default());
    let stated = draft.inverse.arguments.clone();
    let row_of = |property: &str| {
        rule.and_then(|rule| rule.properties.get(property)).filter(|row| row.to.is_some()).unwrap_or(&plain)
    };
    let mut rows: Rows<'_> = stated
        .iter()
        .map(|(argument, property)| (property.as_str(), row_of(property), argument.as_str()))
        .collect();
    rows.extend(rule.into_iter().flat_map(|rule| rows_of(&rule.properties)));
    let mut runner = Runner { env: draft.env, names: Vec::new() };
    let mut properties = runner.record(&rows, &mut draft.props, &schema.properties);
    // Where ROS has a list, the provider has a resource for each item.
    for (list, row) in
        rule.into_iter().flat_map(|rule| &rule.each).filter(|(list, _)| !draft.resource.has(list))
    {
        let Some(field) = schema.properties.get(list) else { continue };
        let item = match &row.to {
            Some(argument) => draft.props.take(argument),
            None => Some(record(
                runner.record(&rows_of(&row.properties), &mut draft.props, field.members()),
                &draft.props,
            )),
        };
        properties.extend(item.map(|item| (list.as_str(), Expr::list([item], span))));
    }
    properties.into_iter().for_each(|(path, value)| draft.set(path, value));
    draft
        .inverse
        .set
        .clone()
        .into_iter()
        .for_each(|(path, value)| draft.set(&path, Expr::literal(value, span)));
    draft.names.extend(runner.names);
    take_neutral(draft);
}

fn rows_of(rows: &IndexMap<String, Row>) -> Rows<'_> {
    rows.iter().filter_map(|(property, row)| Some((property.as_str(), row, row.to.as_deref()?))).collect()
}

/// Takes the arguments that ask for nothing.
fn take_neutral(draft: &mut Draft<'_>) {
    let fixed = draft.rule().into_iter().flat_map(|rule| &rule.set);
    let neutral: IndexMap<_, _> = fixed
        .chain(&draft.inverse.neutral)
        .chain(&draft.inverse.closes)
        .map(|(name, value)| (name.clone(), value.clone()))
        .collect();
    for (name, value) in
        draft.source.properties.iter().filter(|(name, _)| !draft.props.lacks(name)).collect::<Vec<_>>()
    {
        let steering =
            Cloud::Alibaba.values("steering_arguments").and_then(|names| names.get(name.as_str())?.as_str());
        let blanks = [Value::from(""), Value::List(Vec::new()), Value::Map(Default::default())];
        let mut usual =
            neutral.get(name.as_str()).or(draft.props.default_of(name)).into_iter().chain(&blanks);
        match steering {
            Some(why) => draft.props.inert(name, why),
            None if usual.any(|usual| draft.is_always(value, usual)) => {
                draft.props.take(name);
                draft.diagnostics.add(
                    Code::NoEffect,
                    value.span,
                    format!("`{name}` has no effect with this value"),
                );
            }
            None => {}
        }
    }
}

fn record(members: Vec<(&str, Expr)>, props: &Props) -> Expr {
    let mut record = Kind::Map(Vec::new()).at(props.span);
    members.into_iter().for_each(|(path, value)| set_member(&mut record, path, value));
    record
}

struct Runner<'e> {
    env: &'e Env,
    names: Vec<(String, String)>,
}

impl Runner<'_> {
    /// The properties, by their paths, for the arguments that `rows` know. `fields` are ROS's.
    fn record<'r>(&mut self, rows: &Rows<'r>, props: &mut Props, fields: &Fields) -> Vec<(&'r str, Expr)> {
        let mut rows: Vec<_> = rows
            .iter()
            .filter_map(|row| Some((row, Field::at(fields, row.0).filter(|field| !field.unattested)?)))
            .collect();
        // Of several properties for one argument, the first one that is current takes it.
        // ROS may have one property for an item and one for a list, where the provider has only the list.
        let is_list = |path: &str| props.field(path).is_some_and(|own| own.kind == FieldKind::List);
        rows.sort_by_key(|(row, field)| {
            (field.deprecated, is_list(row.2) && field.kind != FieldKind::List && row.1.to.is_some())
        });
        let (mut properties, mut seen) = (Vec::new(), Vec::new());
        for &(&(property, row, path), field) in &rows {
            let argument = path.split('.').next().unwrap_or(path);
            if seen.contains(&argument) {
                continue;
            }
            seen.push(argument);
            if argument == path {
                properties.extend(self.value(argument, row, field, props).map(|value| (property, value)));
                self.names.push((property.to_owned(), argument.to_owned()));
            } else if !props.lacks(argument) {
                let within = |&(&(property, row, path), _): &(&(&'r str, &'r Row, &'r str), _)| {
                    Some((property, row, path.strip_prefix(argument)?.strip_prefix('.')?))
                };
                properties.extend(self.record(
                    &rows.iter().filter_map(within).collect(),
                    &mut props.block(argument, self.env),
                    fields,
                ));
            }
        }
        properties
    }

    fn value(&mut self, argument: &str, row: &Row, field: &Field, props: &mut Props) -> Option<Expr> {
        if !row.properties.is_empty() {
            return self.records(argument, row, field, props);
        }
        // The provider sends its default, so that has to be written where ROS would do otherwise.
        let default = props.default_of(argument).filter(|default| {
            let in_ros = self.respelled(Expr::literal((*default).clone(), props.span), row, field);
            let is_same = |own: &Value| {
                in_ros.to_value().is_some_and(|other| {
                    other == *own || other.as_text().is_some() && other.as_text() == own.as_text()
                })
            };
            !row.same_default && field.default.as_ref().map_or(field.required, |own| !is_same(own))
        });
        let is_list = props.field(argument).is_some_and(|own| own.kind == FieldKind::List);
        let value = match default {
            Some(default) => props.take_or(argument, default.clone()),
            None => props.take(argument)?,
        };
        let value =
            self.env.simplify(value).map_present(|value| match (is_list, field.kind, &row.encoding) {
                (false, FieldKind::List, None) => Expr::list([value.clone()], value.span),
                _ => value,
            });
        Some(self.respelled(value, row, field))
    }

    fn records(&mut self, argument: &str, row: &Row, field: &Field, props: &mut Props) -> Option<Expr> {
        let rows = rows_of(&row.properties);
        if field.kind != FieldKind::List {
            let mut block = Some(props.block(argument, self.env))
                .filter(|block| block.presence(self.env).as_bool() != Some(false))?;
            let is_given = block.presence(self.env);
            return Some(record(self.record(&rows, &mut block, field.members()), &block).only_if(is_given));
        }
        let lists = props.items(argument, self.env).into_iter().map(|mut item| {
            let members = self.record(&rows, &mut item.props, field.members());
            take_defaults(&mut item.props, self.env);
            item.as_list(record(members, &item.props))
        });
        Op::Append.combine(lists.collect::<Vec<_>>())
    }

    /// The value in ROS's words, unit and encoding.
    fn respelled(&self, value: Expr, row: &Row, field: &Field) -> Expr {
        let value = value.map_present(|value| match &row.encoding {
            Some(Encoding::Pairs([key, item])) => pairs(value, [key, item]),
            Some(Encoding::Split) => value.with_value(Op::Join, ","),
            Some(Encoding::Join) => value.with_value(Op::Split, ","),
            Some(Encoding::Base64) => plain_text(value, self.env),
            Some(Encoding::Json) if field.kind != FieldKind::String => decoded(value, self.env),
            _ => row
                .times
                .into_iter()
                .fold(value, |value, factor| value.apply(Op::ToNumber).with_value(Op::Quotient, factor)),
        });
        let words = words(row, field);
        if words.is_empty() {
            return self.env.simplify(value);
        }
        self.env.simplify(value).map_present(|value| {
            let possible = self
                .env
                .constant(&value)
                .map(|constant| vec![constant])
                .or_else(|| self.env.possible_values(&value));
            let is_possible = |word: &&(Value, Value)| {
                possible.as_ref().is_none_or(|all| all.iter().any(|one| one.as_text() == word.0.as_text()))
            };
            let text = value.clone().apply(Op::ToString);
            let cases = words.iter().filter(is_possible).rev();
            let chain = cases.fold(value.clone(), |rest, (own, ros)| {
                text.clone()
                    .equals(own.to_text().unwrap_or_default())
                    .choose(value.constant(ros.clone()), rest)
            });
            let is_constant = self.env.constant(&chain).filter(|_| self.env.constant(&value).is_some());
            Expr {
                span: value.span,
                ..is_constant.map_or_else(|| self.env.simplify(chain), |constant| value.constant(constant))
            }
        })
    }
}

/// Each word of the provider that ROS does not take, with the one that it has instead.
fn words(row: &Row, field: &Field) -> Vec<(Value, Value)> {
    let by_table = row
        .values
        .iter()
        .filter_map(|table| Vocabulary::Ros.table(table))
        .flatten()
        .map(|(ros, own)| (own.clone(), ros.as_str().into()));
    let recased = field.one_of.iter().filter_map(|ros| match row.encoding {
        Some(Encoding::Lower) => Some((ros.as_str()?.to_lowercase().into(), ros.clone())),
        Some(Encoding::Upper) => Some((ros.as_str()?.to_uppercase().into(), ros.clone())),
        _ => None,
    });
    let all: Vec<(Value, Value)> = by_table.chain(recased).collect();
    let mut words: Vec<(Value, Value)> = Vec::new();
    for (own, ros) in all.iter().filter(|(_, ros)| field.violation(ros).is_none()) {
        let is_taken_as_it_is = all.contains(&(own.clone(), own.clone())) || field.one_of.contains(own);
        if !is_taken_as_it_is && words.iter().all(|(earlier, _)| earlier != own) {
            words.push((own.clone(), ros.clone()));
        }
    }
    words
}

/// Takes the members of a block that only repeat the provider's default.
fn take_defaults(props: &mut Props, env: &Env) {
    for name in props.written_names() {
        if props
            .written(&name)
            .and_then(|value| env.constant(value))
            .as_ref()
            .is_some_and(|value| Some(value) == props.default_of(&name))
        {
            props.inert(&name, "it is the default");
        }
    }
}

/// The data that JSON text holds.
pub fn decoded(text: Expr, env: &Env) -> Expr {
    let written = Expr { span: text.span, ..env.resolve(&text).clone() };
    json_text::decoded(written, env)
}
