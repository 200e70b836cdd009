//! JSON, with comments and trailing commas.

use std::ops::Range;

use jsonc_parser::common::Ranged;
use jsonc_parser::tokens::Token;
use jsonc_parser::{CollectOptions, ParseOptions, Scanner, ast, parse_to_ast};

use super::builder::{Builder, MAX_DEPTH, MAX_NODES, Slot, too_deep, too_many};
use super::{Data, Fault, Members, Node};
use crate::value::{Number, Value};

const OPTIONS: ParseOptions = ParseOptions {
    allow_comments: true,
    allow_trailing_commas: true,
    allow_loose_object_property_names: false,
    allow_missing_commas: false,
    allow_single_quoted_strings: false,
    allow_hexadecimal_numbers: false,
    allow_unary_plus_numbers: false,
    allow_bare_decimal_point_numbers: false,
    allow_non_finite_numbers: false,
    allow_extended_string_escapes: false,
};

pub(super) fn parse(text: &str) -> Result<(Node, Builder), Fault> {
    let mut builder = Builder::new(text.len());
    let root = parse_tree(text, &mut builder.loose_comments)?;
    Ok((node(&mut builder, root, Slot::ROOT)?, builder))
}

pub(super) fn parse_tree<'t>(
    text: &'t str,
    comments: &mut Vec<Range<usize>>,
) -> Result<ast::Value<'t>, Fault> {
    scan(text, comments)?;
    let parsed = parse_to_ast(text, &CollectOptions::default(), &OPTIONS).map_err(|error| Fault {
        range: error.range().start..error.range().end,
        ..Fault::at(0, format!("invalid JSON: {}", error.kind().to_string().to_lowercase()))
    })?;
    parsed.value.ok_or_else(|| Fault::at(0, "the file is empty"))
}

/// The parser builds its whole tree before ours can refuse it, so the text is scanned first.
fn scan(text: &str, comments: &mut Vec<Range<usize>>) -> Result<(), Fault> {
    let mut scanner = Scanner::new(text, &Default::default());
    let (mut depth, mut values) = (0usize, 0);
    while let Ok(Some(token)) = scanner.scan() {
        match token {
            Token::OpenBrace | Token::OpenBracket => (depth, values) = (depth + 1, values + 1),
            Token::CloseBrace | Token::CloseBracket => depth = depth.saturating_sub(1),
            Token::Comma => values += 1,
            Token::CommentLine(_) | Token::CommentBlock(_) => {
                comments.push(scanner.token_start()..scanner.token_end())
            }
            _ => {}
        }
        if depth > MAX_DEPTH + 1 {
            return Err(too_deep(scanner.token_start()));
        } else if values > MAX_NODES {
            return Err(too_many(scanner.token_start()));
        }
    }
    Ok(())
}

fn range_of(item: &impl Ranged) -> Range<usize> {
    item.start()..item.end()
}

fn node(builder: &mut Builder, value: ast::Value<'_>, slot: Slot<'_>) -> Result<Node, Fault> {
    let is_scalar = !matches!(value, ast::Value::Object(_) | ast::Value::Array(_));
    let parent = builder.open(slot, range_of(&value), is_scalar)?;
    let data = match value {
        ast::Value::NullKeyword(_) => Data::Scalar(Value::Null),
        ast::Value::BooleanLit(flag) => Data::Scalar(flag.value.into()),
        ast::Value::StringLit(text) => Data::Scalar((*text.value).into()),
        ast::Value::NumberLit(number) => match Number::parse(number.value) {
            Some(parsed) => Data::Scalar(parsed.spelled(number.value).into()),
            None => {
                return Err(Fault::at(number.start(), "the number is too large"));
            }
        },
        ast::Value::Array(array) => {
            let items = array.elements.into_iter().enumerate();
            let nodes = items.map(|(index, item)| node(builder, item, parent.item(index)));
            Data::List(nodes.collect::<Result<_, _>>()?)
        }
        ast::Value::Object(object) => {
            let mut entries = Members::default();
            for property in object.properties {
                let slot = parent.member(property.name.as_str(), Some(range_of(&property.name)));
                let member = node(builder, property.value, slot)?;
                builder.insert(&mut entries, property.name.as_str().into(), member);
            }
            Data::Map(entries)
        }
    };
    Ok(parent.with(data))
}
