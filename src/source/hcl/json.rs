//! Terraform's JSON syntax.
//!
//! JSON does not tell a block from an argument. The blocks of the language are known by their names. Those
//! of a resource type stay arguments, whose value is an object or a list of objects.

use jsonc_parser::ast::{self, ObjectProp};
use jsonc_parser::common::Ranged;

use super::tree::{Attribute, Block, Body, Expression, Syntax};
use super::{Holder, Spans, native};
use crate::source::Fault;
use crate::source::json::parse_tree;
use crate::value::{Number, Value};

/// A key that is ignored, so that JSON can have comments.
const COMMENT: &str = "//";

/// What a string is.
#[derive(Clone, Copy)]
enum Strings {
    Plain,
    Templates,
    Expressions,
}

/// With `is_code`, a `.tf.json` file. Otherwise it holds the values of variables.
pub(super) fn body(text: &str, is_code: bool, top: Holder, spans: &mut Spans) -> Result<Body, Fault> {
    let (root, mut body) = (parse_tree(text, &mut Vec::new())?, Body::default());
    let mut reader = Reader { spans, top };
    for member in objects(&root)?.into_iter().flat_map(members) {
        match (is_code, member.name.as_str()) {
            (false, _) => body.attributes.push(reader.attribute(member, Strings::Plain, top)?),
            (true, kind) => {
                let labels = match kind {
                    "resource" | "data" | "ephemeral" => 2,
                    "variable" | "output" | "module" | "provider" | "check" => 1,
                    _ => 0,
                };
                reader.blocks(kind, member, labels, &[], None, &mut body.blocks)?;
            }
        }
    }
    Ok(body)
}

/// The number of labels, if `name` is a block of the language within a block of the kind `parent`.
fn nested_labels(parent: &str, name: &str) -> Option<usize> {
    match (parent, name) {
        ("locals" | "module" | "output" | "required_providers", _) => None,
        ("resource", "provisioner") | ("terraform", "backend") | (_, "dynamic") => Some(1),
        ("resource" | "data", "lifecycle" | "timeouts" | "connection") | ("terraform", "cloud") => Some(0),
        ("lifecycle", "precondition" | "postcondition")
        | ("variable", "validation")
        | ("dynamic", "content") => Some(0),
        _ => None,
    }
}

fn strings_of(parent: &str, name: &str) -> Strings {
    match (parent, name) {
        ("variable", "type") => Strings::Expressions,
        ("variable", _) | ("output", "description") | ("terraform" | "backend" | "cloud", _) => {
            Strings::Plain
        }
        _ => Strings::Templates,
    }
}

/// An object, or each in a list of them.
fn objects<'v, 't>(value: &'v ast::Value<'t>) -> Result<Vec<&'v ast::Object<'t>>, Fault> {
    let all = value.as_array().map_or(std::slice::from_ref(value), |list| &list.elements);
    all.iter()
        .map(|one| one.as_object().ok_or_else(|| Fault::at(one.start(), "expected an object")))
        .collect()
}

fn members<'v, 't>(object: &'v ast::Object<'t>) -> impl Iterator<Item = &'v ObjectProp<'t>> {
    object.properties.iter().filter(|member| member.name.as_str() != COMMENT)
}

fn has_dynamic(value: &ast::Value<'_>) -> bool {
    let is_dynamic =
        |member: &ObjectProp<'_>| member.name.as_str() == "dynamic" || has_dynamic(&member.value);
    objects(value).is_ok_and(|all| all.into_iter().flat_map(members).any(is_dynamic))
}

struct Reader<'s> {
    spans: &'s mut Spans,
    top: Holder,
}

impl Reader<'_> {
    /// Adds the blocks that `member` holds below `missing` more labels. A declaration has no `holder`.
    fn blocks(
        &mut self,
        kind: &str,
        member: &ObjectProp<'_>,
        missing: usize,
        labels: &[&str],
        holder: Option<Holder>,
        blocks: &mut Vec<Block>,
    ) -> Result<(), Fault> {
        for object in objects(&member.value)? {
            if missing > 0 {
                for inner in members(object) {
                    self.blocks(
                        kind,
                        inner,
                        missing - 1,
                        &[labels, &[inner.name.as_str()]].concat(),
                        holder,
                        blocks,
                    )?;
                }
                continue;
            }
            let header = member.name.start()..member.name.end();
            let at = match holder {
                Some(holder) => self.spans.member(
                    holder,
                    labels.first().filter(|_| kind == "dynamic").unwrap_or(&kind),
                    header,
                )?,
                None => self.spans.declaration(self.top, kind, labels, header)?,
            };
            let labels = labels.iter().map(|label| (*label).into()).collect();
            blocks.push(Block {
                kind: kind.into(),
                labels,
                span: at.span,
                body: self.body(kind, object, at)?,
            });
        }
        Ok(())
    }

    fn body(&mut self, kind: &str, object: &ast::Object<'_>, at: Holder) -> Result<Body, Fault> {
        let mut body = Body::default();
        for member in members(object) {
            let name = member.name.as_str();
            // Only a block can be repeated, or hold a dynamic one.
            let is_repeated =
                || object.properties.iter().filter(|other| other.name.as_str() == name).nth(1).is_some();
            let is_block = || {
                nested_labels(kind, "dynamic").is_some()
                    && objects(&member.value).is_ok()
                    && (is_repeated() || has_dynamic(&member.value))
            };
            match nested_labels(kind, name).or_else(|| is_block().then_some(0)) {
                Some(labels) => self.blocks(name, member, labels, &[], Some(at), &mut body.blocks)?,
                None => body.attributes.push(self.attribute(member, strings_of(kind, name), at)?),
            }
        }
        Ok(body)
    }

    fn attribute(
        &mut self,
        member: &ObjectProp<'_>,
        strings: Strings,
        holder: Holder,
    ) -> Result<Attribute, Fault> {
        let at = self.spans.member(holder, member.name.as_str(), member.start()..member.end())?;
        Ok(Attribute {
            name: member.name.as_str().into(),
            value: self.expression(&member.value, strings, at)?,
        })
    }

    fn expression(
        &mut self,
        value: &ast::Value<'_>,
        strings: Strings,
        at: Holder,
    ) -> Result<Expression, Fault> {
        let syntax = match value {
            ast::Value::StringLit(text) => return string(&text.value, text.start(), strings, at),
            ast::Value::NullKeyword(_) => Syntax::Literal(Value::Null),
            ast::Value::BooleanLit(flag) => Syntax::Literal(flag.value.into()),
            ast::Value::NumberLit(number) => {
                let parsed = Number::parse(number.value)
                    .ok_or_else(|| Fault::at(number.start(), "the number is too large"))?;
                Syntax::Literal(parsed.whole().map_or(parsed, Number::integer).into())
            }
            ast::Value::Array(list) => {
                let mut items = Vec::new();
                for (position, item) in list.elements.iter().enumerate() {
                    let at = self.spans.item(at, position, item.start()..item.end())?;
                    items.push(self.expression(item, strings, at)?);
                }
                Syntax::Tuple(items)
            }
            ast::Value::Object(object) => {
                let mut entries = Vec::new();
                for member in members(object) {
                    let Attribute { name, value } = self.attribute(member, strings, at)?;
                    entries.push((
                        string(&name, member.start(), strings, Holder { span: value.span, ..at })?,
                        value,
                    ));
                }
                Syntax::Object(entries)
            }
        };
        Ok(Expression { span: at.span, syntax })
    }
}

fn string(text: &str, offset: usize, strings: Strings, at: Holder) -> Result<Expression, Fault> {
    let parsed = match strings {
        Strings::Expressions => native::expression(text, at.span),
        Strings::Templates if text.contains("${") || text.contains("%{") => native::template(text, at.span),
        _ => Ok(Expression { span: at.span, syntax: native::string(text) }),
    };
    parsed.map_err(|fault| Fault { range: offset..offset, ..fault })
}
