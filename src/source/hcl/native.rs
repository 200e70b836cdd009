//! HCL's native syntax, by way of `hcl::edit`.

use hcl::edit::expr::{self as parsed, ObjectKey, TraversalOperator as Operator};
use hcl::edit::parser;
use hcl::edit::structure::{self, Structure};
use hcl::edit::{Decorate, Span as _};
use unicode_normalization::UnicodeNormalization;

use super::template::{self, Form};
use super::tree::{Attribute, Block, Body, Expression, Loop, Step, Syntax};
use super::{Holder, Range, Spans, repair};
use crate::source::{Fault, Span};
use crate::value::{Number, Value};

pub(super) fn file(text: &str, top: Holder, spans: &mut Spans) -> Result<Body, Fault> {
    // The parser wants a line break after the end of a heredoc.
    let text = &format!("{text}\n");
    let (body, replaced) = repair::parse(text, parser::parse_body)?;
    Reader { text, replaced, spans }.body(&body, top, true)
}

pub(super) fn template(text: &str, span: Span) -> Result<Expression, Fault> {
    let ((parsed, replaced), (mut spans, at)) =
        (repair::parse(text, parser::parse_template)?, Spans::all_at(span));
    Reader { text, replaced, spans: &mut spans }.template(parsed.iter(), Form::Lines, at)
}

pub(super) fn expression(text: &str, span: Span) -> Result<Expression, Fault> {
    let ((parsed, replaced), (mut spans, at)) =
        (repair::parse(text, parser::parse_expr)?, Spans::all_at(span));
    Reader { text, replaced, spans: &mut spans }.expression(&parsed, at)
}

/// Terraform holds all text in Unicode's form NFC.
pub(super) fn string(text: &str) -> Syntax {
    Syntax::Literal(if text.is_ascii() { text.into() } else { text.nfc().collect::<String>().into() })
}

struct Reader<'a> {
    text: &'a str,
    /// The object keys that [`repair`] has replaced.
    replaced: Vec<Range>,
    spans: &'a mut Spans,
}

fn between(first: Option<Range>, last: Option<Range>) -> Range {
    first.unwrap_or_default().start..last.unwrap_or_default().end
}

impl Reader<'_> {
    fn body(&mut self, parsed: &structure::Body, holder: Holder, is_file: bool) -> Result<Body, Fault> {
        let mut body = Body::default();
        for structure in parsed {
            match structure {
                Structure::Attribute(structure::Attribute { key, value, .. }) => {
                    let at = self.spans.member(holder, key, between(key.span(), value.span()))?;
                    self.spans.comments(at, [structure.decor().prefix(), structure.decor().suffix()]);
                    body.attributes
                        .push(Attribute { name: key.as_str().into(), value: self.expression(value, at)? });
                }
                Structure::Block(block) => body.blocks.push(self.block(block, holder, is_file)?),
            }
        }
        self.spans.comments(holder, [parsed.decor().prefix(), parsed.decor().suffix()]);
        Ok(body)
    }

    fn block(
        &mut self,
        block: &structure::Block,
        holder: Holder,
        is_declaration: bool,
    ) -> Result<Block, Fault> {
        let (kind, labels) =
            (block.ident.as_str(), Vec::from_iter(block.labels.iter().map(|label| label.as_str())));
        let header =
            between(block.ident.span(), block.labels.last().map_or(block.ident.span(), |last| last.span()));
        let at = match is_declaration {
            true => self.spans.declaration(holder, kind, &labels, header)?,
            false => self.spans.member(
                holder,
                labels.first().filter(|_| kind == "dynamic").unwrap_or(&kind),
                header,
            )?,
        };
        self.spans.comments(at, [block.decor().prefix(), block.decor().suffix()]);
        let labels = labels.into_iter().map(Into::into).collect();
        Ok(Block { kind: kind.into(), labels, span: at.span, body: self.body(&block.body, at, false)? })
    }

    fn expression(&mut self, expression: &parsed::Expression, at: Holder) -> Result<Expression, Fault> {
        use parsed::Expression as Parsed;
        let syntax = match expression {
            Parsed::Parenthesis(inner) => return self.expression(inner.inner(), at),
            Parsed::StringTemplate(quoted) => return self.template(quoted.iter(), Form::Quoted, at),
            Parsed::HeredocTemplate(heredoc) => {
                let is_indented = self.text[expression.span().unwrap_or_default()].starts_with("<<-");
                return self.template(
                    heredoc.template.iter(),
                    if is_indented { Form::Indented } else { Form::Lines },
                    at,
                );
            }
            Parsed::Null(_) => Ok(Syntax::Literal(Value::Null)),
            Parsed::Bool(flag) => Ok(Syntax::Literal((*flag.value()).into())),
            Parsed::Number(number) => Ok(Syntax::Literal(number_of(number.value()))),
            Parsed::String(text) => Ok(string(text)),
            Parsed::Variable(name) => Ok(Syntax::Name(name.as_str().into())),
            Parsed::Array(items) => self.tuple(items, at),
            Parsed::Object(members) => self.object(members, at),
            Parsed::FuncCall(call) => self.call(call, at),
            Parsed::Traversal(path) => self.path(path, at),
            Parsed::ForExpr(each) => self.for_expression(each, at),
            Parsed::UnaryOp(unary) => {
                self.boxed(&unary.expr, at).map(|operand| Syntax::Unary(*unary.operator, operand))
            }
            Parsed::BinaryOp(binary) => self
                .all([&binary.lhs_expr, &binary.rhs_expr], at)
                .map(|sides| Syntax::Binary(*binary.operator, sides)),
            Parsed::Conditional(choice) => self
                .all([&choice.cond_expr, &choice.true_expr, &choice.false_expr], at)
                .map(Syntax::Conditional),
        };
        Ok(Expression { span: at.span, syntax: syntax? })
    }

    fn boxed(&mut self, expression: &parsed::Expression, at: Holder) -> Result<Box<Expression>, Fault> {
        self.expression(expression, at).map(Box::new)
    }

    fn all<const N: usize>(
        &mut self,
        parts: [&parsed::Expression; N],
        at: Holder,
    ) -> Result<Box<[Expression; N]>, Fault> {
        let mut all =
            Box::new(parts.map(|_| Expression { span: at.span, syntax: Syntax::Literal(Value::Null) }));
        for (place, part) in all.iter_mut().zip(parts) {
            *place = self.expression(part, at)?;
        }
        Ok(all)
    }

    fn tuple(&mut self, items: &parsed::Array, holder: Holder) -> Result<Syntax, Fault> {
        let mut all = Vec::with_capacity(items.len());
        for (position, item) in items.iter().enumerate() {
            let at = self.spans.item(holder, position, item.span().unwrap_or_default())?;
            self.spans.comments(holder, [item.decor().prefix(), item.decor().suffix()]);
            all.push(self.expression(item, at)?);
        }
        self.spans.comments(holder, [Some(items.trailing())]);
        Ok(Syntax::Tuple(all))
    }

    fn object(&mut self, members: &parsed::Object, holder: Holder) -> Result<Syntax, Fault> {
        let mut all = Vec::with_capacity(members.len());
        for (key, value) in members {
            let written = &self.text[key.span().unwrap_or_default()];
            let at = self.spans.member(
                holder,
                written.trim_matches('"'),
                between(key.span(), value.expr().span()),
            )?;
            self.spans.comments(at, [key.decor().prefix(), value.expr().decor().suffix()]);
            let key = match key {
                _ if key.span().is_some_and(|range| self.replaced.contains(&range))
                    && written.starts_with(['"', '(']) =>
                {
                    expression(written, at.span)?
                }
                ObjectKey::Ident(_) => Expression { span: at.span, syntax: string(written) },
                ObjectKey::Expression(key) => self.expression(key, at)?,
            };
            all.push((key, self.expression(value.expr(), at)?));
        }
        self.spans.comments(holder, [Some(members.trailing())]);
        Ok(Syntax::Object(all))
    }

    fn call(&mut self, call: &parsed::FuncCall, at: Holder) -> Result<Syntax, Fault> {
        let names: Vec<_> =
            call.name.namespace.iter().chain([&call.name.name]).map(|name| name.as_str()).collect();
        let args = call.args.iter().map(|arg| self.expression(arg, at)).collect::<Result<_, _>>()?;
        Ok(Syntax::Call { name: names.join("::").into(), args, spreads: call.args.expand_final() })
    }

    fn path(&mut self, path: &parsed::Traversal, at: Holder) -> Result<Syntax, Fault> {
        let operators: Vec<_> = path.operators.iter().map(|operator| operator.value()).collect();
        Ok(Syntax::Path(self.boxed(&path.expr, at)?, self.steps(&operators, at, 0)?))
    }

    /// `[*]` applies all further steps to each item, and the older `.*` only those with a dot.
    fn steps(&mut self, mut operators: &[&Operator], at: Holder, splats: usize) -> Result<Vec<Step>, Fault> {
        const MAX_SPLATS: usize = 16;
        let mut steps = Vec::new();
        while let Some(operator) = operators.split_off_first() {
            let has_dot =
                |operator: &&&Operator| matches!(operator, Operator::GetAttr(_) | Operator::LegacyIndex(_));
            steps.push(match operator {
                Operator::GetAttr(name) => Step::Member(name.as_str().into()),
                Operator::Index(key) => Step::Index(self.expression(key, at)?),
                Operator::LegacyIndex(position) => {
                    let position = Number::integer((*position.value()).into());
                    Step::Index(Expression { span: at.span, syntax: Syntax::Literal(position.into()) })
                }
                _ if splats == MAX_SPLATS => {
                    return Err(Fault::limit(0, format!("a path has more than {MAX_SPLATS} splats")));
                }
                splat => {
                    let is_full = matches!(splat, Operator::FullSplat(_));
                    let length =
                        if is_full { operators.len() } else { operators.iter().take_while(has_dot).count() };
                    Step::Splat(self.steps(
                        operators.split_off(..length).unwrap_or_default(),
                        at,
                        splats + 1,
                    )?)
                }
            });
        }
        Ok(steps)
    }

    fn for_expression(&mut self, each: &parsed::ForExpr, at: Holder) -> Result<Syntax, Fault> {
        let parsed::ForIntro { key_var, value_var, collection_expr, .. } = &each.intro;
        let key = key_var.as_ref().map(|key| key.as_str().into());
        Ok(Syntax::For {
            each: Box::new(Loop {
                key,
                item: value_var.as_str().into(),
                over: self.expression(collection_expr, at)?,
            }),
            filter: each.cond.as_ref().map(|filter| self.boxed(&filter.expr, at)).transpose()?,
            key: each.key_expr.as_ref().map(|key| self.boxed(key, at)).transpose()?,
            value: self.boxed(&each.value_expr, at)?,
            groups: each.grouping,
        })
    }

    fn template<'e>(
        &mut self,
        elements: impl Iterator<Item = &'e hcl::edit::template::Element>,
        form: Form,
        at: Holder,
    ) -> Result<Expression, Fault> {
        let text = self.text;
        let pieces = template::pieces(elements, form, text, &mut |inner| self.expression(inner, at))?;
        let syntax = match &pieces[..] {
            [] => string(""),
            [super::Piece::Text(only)] => string(only),
            _ => Syntax::Template(pieces),
        };
        Ok(Expression { span: at.span, syntax })
    }
}

fn number_of(number: &hcl::Number) -> Value {
    let exact = number.as_i64().map(i128::from).or(number.as_u64().map(i128::from));
    let float = number.as_f64().and_then(Number::float);
    exact
        .or(float.as_ref().and_then(Number::whole))
        .map(Number::integer)
        .or(float)
        .map_or(Value::Null, Value::from)
}
