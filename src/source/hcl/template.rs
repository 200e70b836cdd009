//! The white space of templates, by Terraform's rules.
//!
//! Terraform reads a heredoc line by line. So `~` strips no further than the nearest line break, and the
//! indentation of `<<-` is measured after that, without the blank lines.

use hcl::edit::Span as _;
use hcl::edit::expr;
use hcl::edit::template::{Directive, Element, ForTemplateExpr, Strip};

use super::tree::{Expression, Loop, Piece};
use crate::source::Fault;

#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    Quoted,
    /// A heredoc, or a whole text.
    Lines,
    /// A heredoc that starts with `<<-`.
    Indented,
}

enum Token<'e> {
    Text(String),
    Value(&'e expr::Expression),
    If(&'e expr::Expression),
    Else,
    For(&'e ForTemplateExpr),
    End,
}

type Read<'r> = &'r mut dyn FnMut(&expr::Expression) -> Result<Expression, Fault>;

/// `source` is the text that the elements were parsed from.
pub fn pieces<'e>(
    elements: impl Iterator<Item = &'e Element>,
    form: Form,
    source: &str,
    read: Read<'_>,
) -> Result<Vec<Piece>, Fault> {
    let mut scanner = Scanner { tokens: Vec::new(), strips_next: false, form, source };
    elements.for_each(|element| scanner.scan(element));
    if form == Form::Indented {
        unindent(&mut scanner.tokens);
    }
    Ok(nest(&mut scanner.tokens.into_iter(), read)?.0)
}

struct Scanner<'e, 's> {
    tokens: Vec<Token<'e>>,
    strips_next: bool,
    form: Form,
    source: &'s str,
}

impl<'e> Scanner<'e, '_> {
    fn scan(&mut self, element: &'e Element) {
        match element {
            Element::Literal(text) if self.form == Form::Quoted => self.text(text),
            Element::Literal(_) => {
                // The parser has taken the indentation off already, by other rules.
                let written = &self.source[element.span().unwrap_or_default()];
                written
                    .replace("$${", "${")
                    .replace("%%{", "%{")
                    .split_inclusive('\n')
                    .for_each(|line| self.text(line));
            }
            Element::Interpolation(value) => self.mark(Token::Value(&value.expr), value.strip),
            Element::Directive(directive) => match &**directive {
                Directive::If(choice) => {
                    self.mark(Token::If(&choice.if_expr.cond_expr), choice.if_expr.strip);
                    choice.if_expr.template.iter().for_each(|element| self.scan(element));
                    if let Some(otherwise) = &choice.else_expr {
                        self.mark(Token::Else, otherwise.strip);
                        otherwise.template.iter().for_each(|element| self.scan(element));
                    }
                    self.mark(Token::End, choice.endif_expr.strip);
                }
                Directive::For(each) => {
                    self.mark(Token::For(&each.for_expr), each.for_expr.strip);
                    each.for_expr.template.iter().for_each(|element| self.scan(element));
                    self.mark(Token::End, each.endfor_expr.strip);
                }
            },
        }
    }

    fn text(&mut self, text: &str) {
        let strips = std::mem::take(&mut self.strips_next);
        self.tokens.push(Token::Text(if strips { text.trim_start() } else { text }.to_owned()));
    }

    fn mark(&mut self, token: Token<'e>, strip: Strip) {
        if let Some(Token::Text(before)) = self.tokens.last_mut().filter(|_| strip.strip_start()) {
            before.truncate(before.trim_end().len());
        }
        self.tokens.push(token);
        self.strips_next = strip.strip_end();
    }
}

fn unindent(tokens: &mut [Token<'_>]) {
    let (mut lines, mut least, mut starts_line) = (Vec::new(), usize::MAX, true);
    for token in tokens {
        let is_first =
            std::mem::replace(&mut starts_line, matches!(token, Token::Text(text) if text.ends_with('\n')));
        match token {
            _ if !is_first => {}
            Token::Text(text) if starts_line && text.trim().is_empty() => {}
            Token::Text(text) => {
                least = least.min(text.chars().take_while(|c| c.is_whitespace()).count());
                lines.push(text);
            }
            _ => least = 0,
        }
    }
    lines.into_iter().for_each(|line| *line = line.chars().skip(least).collect());
}

/// The pieces up to the end of a directive, and whether that is an `else`.
fn nest<'e>(
    tokens: &mut impl Iterator<Item = Token<'e>>,
    read: Read<'_>,
) -> Result<(Vec<Piece>, bool), Fault> {
    let mut pieces = Vec::new();
    while let Some(token) = tokens.next() {
        let piece = match token {
            Token::Text(more) if let Some(Piece::Text(text)) = pieces.last_mut() => {
                text.push_str(&more);
                continue;
            }
            Token::Text(text) => Piece::Text(text),
            Token::Value(value) => Piece::Value(read(value)?),
            Token::If(test) => {
                let (test, (then, has_else)) = (read(test)?, nest(tokens, read)?);
                Piece::If(test, then, if has_else { nest(tokens, read)?.0 } else { Vec::new() })
            }
            Token::For(each) => {
                let (key, item) =
                    (each.key_var.as_ref().map(|key| key.as_str().into()), each.value_var.as_str().into());
                Piece::For(Loop { key, item, over: read(&each.collection_expr)? }, nest(tokens, read)?.0)
            }
            Token::Else => return Ok((pieces, true)),
            Token::End => break,
        };
        pieces.push(piece);
    }
    Ok((pieces, false))
}
