//! A manifest as the provider's arguments. The provider's schema says which keys have a
//! counterpart, and any other is reported here.

use crate::route::Vocabulary;
use heck::ToLowerCamelCase;

use super::tree;
use crate::catalog::{Field, FieldKind, Fields};
use crate::collections::{IndexMap, IndexSet};
use crate::ir::Properties;
use crate::map::direct::prelude::*;

/// The keys that a manifest has only when it was read back from a cluster.
const SET_BY_THE_CLUSTER: [&str; 7] =
    ["status", "creationTimestamp", "generation", "managedFields", "resourceVersion", "selfLink", "uid"];

/// The error is a value of the wrong shape for its key. The whole object is then dropped, as that value might
/// be a restriction.
type Translated<T = Expr> = Result<T, Diagnostic>;

/// `key` is the property that holds the manifest.
pub fn of(manifest: &Expr, key: &str, type_name: &str, cx: &mut Mapper<'_>) -> Translated<Properties> {
    let Some(schema) = cx.target.schema(type_name) else { return Ok(Properties::default()) };
    let block = Block { type_name, name: type_name, key, fields: &schema.properties };
    let mut translated = block.records(manifest.clone(), true, cx)?;
    let mut names = IndexSet::default();
    tree::each_record(&mut translated, "", &mut |record| {
        names.extend(schema.properties.keys().filter(|name| record.get(name).is_some()));
    });
    Ok(names.into_iter().map(|name| (name.into(), tree::member(translated.clone(), name))).collect())
}

/// A level of the provider's schema, by which the matching level of a manifest is translated.
struct Block<'a> {
    type_name: &'a str,
    /// What the provider calls it, and what the manifest does.
    name: &'a str,
    key: &'a str,
    fields: &'a Fields,
}

impl Block<'_> {
    fn records(&self, mut value: Expr, is_single: bool, cx: &mut Mapper<'_>) -> Translated {
        let parts: Vec<_> = match &mut value.kind {
            Kind::Absent | Kind::Scalar(Value::Null) => return Ok(Expr::absent(value.span)),
            Kind::Map(members) => return self.record(std::mem::take(members), value.span, cx),
            Kind::Call(Op::If, args) => args[1..].iter_mut().collect(),
            Kind::List(items) if !is_single => items.iter_mut().collect(),
            Kind::For(each) if !is_single => {
                cx.env.enter(each);
                vec![&mut each.body]
            }
            _ => {
                let wanted = if is_single { "a map" } else { "a list of maps" };
                return Err(wrong_shape(self.key, &format!("{wanted} with known keys"), value.span));
            }
        };
        for part in parts {
            *part = self.records(part.take(), is_single, cx)?;
        }
        Ok(value)
    }

    fn record(&self, members: Vec<(Expr, Expr)>, span: Span, cx: &mut Mapper<'_>) -> Translated {
        let writable = self.fields.iter().filter(|(_, field)| !field.read_only);
        let known: IndexMap<_, _> =
            writable.filter_map(|(name, field)| Some((self.key_of(name, cx)?, (name, field)))).collect();
        let mut arguments = Vec::new();
        for (key, value) in members.into_iter().filter(|(_, value)| !value.is_nothing()) {
            let key = key.as_scalar().and_then(Value::to_text).unwrap_or_default();
            match known.get(&key) {
                Some((name, field)) if field.block => {
                    let block = Block { name, key: &key, fields: field.members(), ..*self };
                    arguments.push((*name, block.records(value, field.max_length == Some(1), cx)?));
                }
                Some((name, field)) => arguments.push((*name, plain(&key, value, field, cx)?)),
                None if SET_BY_THE_CLUSTER.contains(&key.as_str()) => {
                    let message = format!("`{key}` has no effect: the cluster sets it");
                    cx.diagnostics.add(Code::NoEffect, value.span, message);
                }
                None => {
                    let message = format!(
                        "`{key}` is not carried over: the provider has no such key in `{}`",
                        self.key
                    );
                    cx.diagnostics
                        .add(Code::UnmappedProperty, value.span, message)
                        .suggest(&key, known.keys());
                }
            }
        }
        Ok(Expr::record(arguments, span))
    }

    /// The manifest's key for an argument, unless the argument is the provider's own.
    fn key_of(&self, argument: &str, cx: &Mapper<'_>) -> Option<String> {
        let irregular = cx.table("manifest_keys").or(Vocabulary::Aos.table("manifest_keys"))?;
        let within = |scope: &str| irregular.get(&format!("{scope}.{argument}"));
        match within(self.name).or(within(self.type_name)).or(irregular.get(argument)) {
            Some(key) => key.as_str().map(str::to_owned),
            None => Some(argument.to_lower_camel_case()),
        }
    }
}

fn wrong_shape(key: &str, wanted: &str, span: Span) -> Diagnostic {
    Diagnostic::new(Code::InvalidValue, span, format!("`{key}` must be {wanted}"))
}

fn plain(key: &str, value: Expr, field: &Field, cx: &mut Mapper<'_>) -> Translated {
    if !fits(&value, field, cx) {
        return Err(wrong_shape(key, &field.ty().to_string(), value.span));
    }
    Ok(value.map_present(|value| spelled(key, value, field, cx)))
}

/// A value as the provider spells it.
fn spelled(key: &str, mut value: Expr, field: &Field, cx: &mut Mapper<'_>) -> Expr {
    if let Kind::Map(members) = &mut value.kind {
        let unset = members.iter_mut().filter(|(_, text)| text.is_nothing());
        unset.for_each(|(_, text)| *text = text.constant(""));
    }
    // The value that means "not given" to the API, and that the provider may refuse.
    let unset = match key {
        "defaultMode" | "mode" => return octal(value),
        "hostPort" => Value::from(0),
        _ if field.kind == FieldKind::String && !field.required && key != "value" => "".into(),
        _ => return value,
    };
    if cx.env.eval_with_defaults(&value).as_ref() != Some(&unset) {
        return value;
    }
    if key == "storageClassName" {
        let message = "the provider cannot ask for no storage class, so the cluster's default one applies";
        cx.diagnostics.add(Code::UnsupportedFeature, value.span, message);
    }
    value.clone().only_if(value.differs_from(unset))
}

/// Scalars convert to one another, and one is a list of one.
fn fits(value: &Expr, field: &Field, cx: &Mapper<'_>) -> bool {
    let holds = |part: &Expr| field.of.as_ref().is_some_and(|of| fits(part, of, cx));
    match (&value.kind, field.kind) {
        (Kind::Call(Op::If, args), _) => args[1..].iter().all(|branch| fits(branch, field, cx)),
        (Kind::List(items), FieldKind::List) => items.iter().all(holds),
        (Kind::Map(members), FieldKind::Map) => members.iter().all(|(_, member)| holds(member)),
        (_, kind) => {
            let ty = cx.env.ty(value);
            let is_flat = ty.element().is_scalar() || ty.element().is_any();
            let is_of_kind = match kind {
                FieldKind::Map => ty.is_map() && is_flat,
                FieldKind::List => ty.is_scalar() || ty.is_list() && is_flat,
                _ => ty.is_scalar(),
            };
            is_of_kind || ty.is_any() || value.is_nothing()
        }
    }
}

/// The API takes a file mode as a number, and the provider as octal text.
fn octal(mode: Expr) -> Expr {
    if mode.as_str().is_some_and(|text| text.starts_with('0')) {
        return mode;
    }
    let (zero, number) = (mode.constant("0"), mode.apply(Op::ToNumber));
    let above = |unit: i64| number.clone().with_value(Op::Divide, unit).apply(Op::Floor);
    let digits = [above(64), above(8).with_value(Op::Modulo, 8), number.clone().with_value(Op::Modulo, 8)];
    zero.with(Op::Concat, digits.map(|digit| digit.apply(Op::ToString)))
}
