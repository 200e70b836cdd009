//! Text in HCL, byte for byte: quoted strings, interpolation and heredocs.

use std::borrow::Cow;

use hcl::edit::Spanned;
use hcl::edit::expr::Expression;
use hcl::edit::template::{Element, HeredocTemplate, Interpolation, StringTemplate, Template};
use unicode_segmentation::UnicodeSegmentation;

use super::syntax::{call, ident, is_identifier, printed};
use crate::value::Value;

const SIGILS: [char; 2] = ['$', '%'];

pub enum Piece {
    Text(String),
    Value(Expression),
}

pub fn scalar(value: &Value) -> Expression {
    match value {
        Value::Bool(flag) => (*flag).into(),
        // The crate's own numbers stop at 64 bits.
        Value::Number(number) => printed(number.to_string()),
        Value::String(text) => string(text),
        _ => Expression::null(),
    }
}

pub fn string(text: &str) -> Expression {
    let needs_escapes =
        text.bytes().fold(false, |found, byte| found | matches!(byte, ..b' ' | b'"' | b'\\' | 0x7f));
    match has_opening(text) {
        true => template(vec![Piece::Text(text.to_owned())]),
        // The crate writes a string a character at a time, once for each look at its width.
        false if !needs_escapes && !is_identifier(text) => printed(["\"", text, "\""].concat()),
        false => text.into(),
    }
}

fn has_opening(text: &str) -> bool {
    text.contains('{') && (text.contains("${") || text.contains("%{"))
}

/// No two texts may be adjacent, and a value may not stand alone.
pub fn template(pieces: Vec<Piece>) -> Expression {
    if let [Piece::Text(text)] = pieces.as_slice()
        && !has_opening(text)
    {
        return text.as_str().into();
    }
    elements(pieces).into_iter().collect::<StringTemplate>().into()
}

/// The content of a file for `templatefile`.
pub fn template_file(pieces: Vec<Piece>) -> String {
    elements(pieces).into_iter().collect::<Template>().to_string()
}

fn elements(pieces: Vec<Piece>) -> Vec<Element> {
    let mut elements = Vec::new();
    for piece in pieces {
        match piece {
            Piece::Text(text) => push_text(&text, &mut elements),
            // The crate forgets to escape what follows a template within a template.
            Piece::Value(value) => push_opening(interpolation(printed(value.to_string())), &mut elements),
        }
    }
    elements
}

fn literal(text: &str) -> Element {
    Spanned::new(text.to_owned()).into()
}

fn interpolation(mut value: Expression) -> Element {
    use hcl::edit::Decorate;
    // `terraform fmt` keeps two braces apart.
    *value.decor_mut() = hcl::edit::Decor::new(if starts_with_brace(&value) { " " } else { "" }, "");
    Interpolation::new(value).into()
}

fn starts_with_brace(expr: &Expression) -> bool {
    match expr {
        Expression::Object(_) => true,
        Expression::ForExpr(each) => each.key_expr.is_some(),
        Expression::Traversal(path) => starts_with_brace(&path.expr),
        Expression::Conditional(choice) => starts_with_brace(&choice.cond_expr),
        Expression::BinaryOp(chain) => starts_with_brace(&chain.lhs_expr),
        _ => false,
    }
}

/// Gives each `${` and `%{` an element of its own, which the crate is sure to escape.
fn push_text(mut text: &str, elements: &mut Vec<Element>) {
    while let Some((brace, _)) = text.match_indices('{').find(|(brace, _)| text[..*brace].ends_with(SIGILS)) {
        elements.push(literal(&text[..brace - 1]));
        push_opening(literal(&text[brace - 1..=brace]), elements);
        text = &text[brace + 1..];
    }
    elements.push(literal(text));
}

/// A `$` right before an opening would read as its escape, so it is interpolated: `${"$"}${x}`.
fn push_opening(opening: Element, elements: &mut Vec<Element>) {
    if let Some(Element::Literal(before)) = elements.last_mut() {
        let kept = before.trim_end_matches(SIGILS).len();
        let sigils = before.value_mut().split_off(kept);
        elements.extend((!sigils.is_empty()).then(|| interpolation(sigils.into())));
    }
    elements.push(opening);
}

/// The text with a `$` for each value, if it has lines enough for a heredoc and a heredoc can hold it.
fn outline(text: &Expression) -> Option<Cow<'_, str>> {
    let outline: Cow<'_, str> = match text {
        Expression::String(text) if text.contains('\n') => text.as_str().into(),
        Expression::StringTemplate(template) => {
            template.iter().map(|element| element.as_literal().map_or("$", |text| text.as_str())).collect()
        }
        _ => return None,
    };
    // Terraform counts the margin in graphemes, and a combining mark would join its last space.
    let joins_margin = |line: &str| {
        let first = line.trim_start().chars().next().filter(|first| !first.is_ascii());
        first.is_some_and(|first| format!(" {first}").graphemes(true).next() != Some(" "))
    };
    let suits = outline.matches('\n').nth(1).is_some()
        && is_printable(&outline)
        && (outline.is_ascii() || !outline.lines().any(joins_margin));
    suits.then_some(outline)
}

pub fn is_printable(text: &str) -> bool {
    // Scripts are long, and a test of bytes that never stops early runs on many at once.
    let may_be_control =
        |byte: u8| (byte < b' ' && byte != b'\n' && byte != b'\t') || byte == 0x7f || byte == 0xc2;
    !text.bytes().fold(false, |found, byte| found | may_be_control(byte))
        || text.chars().all(|c| !c.is_control() || c == '\n' || c == '\t')
}

pub fn suits_heredoc(text: &Expression) -> bool {
    outline(text).is_some()
}

/// The same text as a heredoc, if that suits it. `margin` is the indentation of the line on which it opens.
pub fn heredoc(text: &Expression, margin: &str) -> Option<Expression> {
    let outline = outline(text)?;
    let mut elements: Vec<Element> = match text {
        Expression::StringTemplate(template) => template.iter().cloned().collect(),
        _ => vec![literal(&outline)],
    };
    let ends_in_value =
        elements.iter().rfind(|element| element.as_literal().is_none_or(|text| !text.is_empty()));
    let ends_in_value = ends_in_value.is_some_and(Element::is_interpolation);
    let has_final_newline = outline.ends_with('\n');
    elements.extend((!has_final_newline).then(|| literal("\n")));
    // `<<-` strips all indentation that the lines share, so one of them must have none of its own.
    let can_indent = outline.lines().any(|line| line.starts_with(|c: char| !c.is_whitespace()));
    if can_indent {
        elements = indented(elements, &outline, &format!("{margin}  "));
    }
    let mut markers = (1..).map(|number| if number == 1 { "EOT".to_owned() } else { format!("EOT{number}") });
    let marker = markers
        .find(|marker| !outline.contains(marker) || !outline.lines().any(|line| line.trim() == marker))?;
    let mut heredoc = HeredocTemplate::new(ident(&marker), elements.into_iter().collect::<Template>());
    heredoc.set_trailing(margin);
    if can_indent {
        heredoc.set_indent(0);
    }
    Some(match (has_final_newline, ends_in_value) {
        (true, _) => heredoc.into(),
        (false, false) => call("chomp", [heredoc.into()]),
        // The value may end in newlines of its own, which `chomp` would take too.
        (false, true) => call("trimsuffix", [heredoc.into(), "\n".into()]),
    })
}

/// Terraform leaves a blank line as it is, so such a line is not indented.
fn indented(elements: Vec<Element>, outline: &str, margin: &str) -> Vec<Element> {
    let mut margins = outline.split('\n').map(|line| if line.trim().is_empty() { "" } else { margin });
    let mut next_margin = || margins.next().unwrap_or_default();
    let mut result = vec![literal(next_margin())];
    for mut element in elements {
        if let Element::Literal(text) = &mut element {
            let mut lines = String::with_capacity(text.len() * 5 / 4);
            for line in text.split_inclusive('\n') {
                lines.extend([line, if line.ends_with('\n') { next_margin() } else { "" }]);
            }
            **text = lines;
        }
        result.push(element);
    }
    result
}
