//! Line breaks, indentation and aligned `=`, as `terraform fmt` leaves them.

use std::borrow::Cow;

use hcl::edit::expr::{BinaryOp, BinaryOperator, Expression, Object, ObjectKey, ObjectValueTerminator};
use hcl::edit::structure::{Attribute, Block, BlockLabel, Structure};
use hcl::edit::{Decorate, Ident};
use unicode_segmentation::UnicodeSegmentation;

use super::prose::wrapped;
use super::syntax::{ident, parenthesized, printed};
use super::text::{heredoc, suits_heredoc};
use crate::back::marks::{Mark, Origin, line_breaks};

/// An expression that is no longer than this stays on one line.
const WIDTH: usize = 90;
/// The same for one that has no list, map or text of several lines at which to break.
const CALL_WIDTH: usize = 140;

/// A file of blocks. Each is printed as it comes, as its syntax tree is many times the size of its text.
#[derive(Default)]
pub struct File {
    pub text: String,
    pub marks: Vec<Mark>,
    lines: usize,
}

impl File {
    pub fn block(
        &mut self,
        kind: &str,
        labels: &[&str],
        body: Body,
        comments: &[String],
        origin: Option<Origin>,
    ) {
        let mut alone = Body::default();
        alone.block(kind, labels, body).traced(origin).commented(comments);
        let mut tracer = Tracer { is_on: alone.has_origin(), ..Tracer::default() };
        let text = alone.laid_out("", &mut tracer).to_string();
        self.append(&Self { marks: tracer.marks, ..text.into() });
    }

    /// The files that are not empty, with a blank line between them.
    pub fn joined<'f>(parts: impl IntoIterator<Item = &'f Self>) -> Self {
        let mut whole = Self::default();
        parts.into_iter().filter(|part| !part.text.is_empty()).for_each(|part| whole.append(part));
        whole
    }

    fn append(&mut self, part: &Self) {
        let gap = if self.text.is_empty() { "" } else { "\n" };
        let first = self.lines + gap.len();
        let moved =
            |mark: &Mark| Mark::new(first + mark.lines.start..first + mark.lines.end, mark.origin.clone());
        self.marks.extend(part.marks.iter().map(moved));
        self.text.extend([gap, &part.text]);
        self.lines = first + part.lines;
    }
}

impl From<String> for File {
    fn from(text: String) -> Self {
        Self { lines: line_breaks(&text), text, marks: Vec::new() }
    }
}

/// Counts the lines of a block as it is laid out.
#[derive(Default)]
struct Tracer {
    is_on: bool,
    line: usize,
    marks: Vec<Mark>,
}

/// The contents of a block, or of a file of attributes, before layout.
#[derive(Default)]
pub struct Body {
    entries: Vec<Entry>,
    is_gap_due: bool,
}

struct Entry {
    comments: Vec<String>,
    follows_gap: bool,
    origin: Option<Origin>,
    item: Item,
}

enum Item {
    Attribute(Ident, Expression),
    Block(Ident, Vec<BlockLabel>, Body),
}

impl Body {
    pub fn attribute(&mut self, name: &str, value: Expression) -> &mut Self {
        self.push(Item::Attribute(ident(name), value))
    }

    /// An attribute in which Terraform allows no calls, so that none may be added to trim a heredoc.
    pub fn constant(&mut self, name: &str, mut value: Expression) -> &mut Self {
        fn pin_texts(expr: &mut Expression) {
            match expr {
                Expression::Array(items) => items.iter_mut().for_each(pin_texts),
                Expression::Object(members) => {
                    members.iter_mut().for_each(|(_, value)| pin_texts(value.expr_mut()))
                }
                _ if heredoc(expr, "").is_some_and(|text| text.is_func_call()) => {
                    *expr = printed(expr.to_string())
                }
                _ => {}
            }
        }
        pin_texts(&mut value);
        self.attribute(name, value)
    }

    /// Says what the source has for what was added last.
    pub fn traced(&mut self, origin: Option<Origin>) -> &mut Self {
        if let Some(entry) = self.entries.last_mut() {
            entry.origin = origin;
        }
        self
    }

    fn has_origin(&self) -> bool {
        let within = |item: &Item| matches!(item, Item::Block(.., body) if body.has_origin());
        self.entries.iter().any(|entry| entry.origin.is_some() || within(&entry.item))
    }

    /// A block has a blank line on either side.
    pub fn block(&mut self, kind: &str, labels: &[&str], body: Self) -> &mut Self {
        let labels = labels.iter().map(|label| (*label).into()).collect();
        self.gap().push(Item::Block(ident(kind), labels, body)).gap()
    }

    /// Puts a blank line before whatever comes next.
    pub fn gap(&mut self) -> &mut Self {
        self.is_gap_due = true;
        self
    }

    /// Puts comment lines above what was added last.
    pub fn commented(&mut self, lines: &[String]) {
        self.entries.last_mut().into_iter().for_each(|entry| entry.comments = lines.to_vec());
    }

    /// Adds a comment line above the argument or the first block of this name, or else above the first entry.
    pub fn comment_at(&mut self, name: &str, line: &str) {
        let position = self.entries.iter().position(|entry| match &entry.item {
            Item::Attribute(own, _) => own.as_str() == name,
            Item::Block(kind, labels, _) => labels.first().map_or(kind.as_str(), BlockLabel::as_str) == name,
        });
        self.entries
            .get_mut(position.unwrap_or(0))
            .into_iter()
            .for_each(|entry| entry.comments.push(line.to_owned()));
    }

    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    fn push(&mut self, item: Item) -> &mut Self {
        let follows_gap = std::mem::take(&mut self.is_gap_due) && !self.is_empty();
        self.entries.push(Entry { comments: Vec::new(), follows_gap, origin: None, item });
        self
    }

    pub fn print(self) -> String {
        self.laid_out("", &mut Tracer::default()).to_string()
    }

    fn laid_out(mut self, margin: &str, tracer: &mut Tracer) -> hcl::edit::structure::Body {
        let mut columns = Vec::with_capacity(self.entries.len() * 2);
        for entry in &mut self.entries {
            columns.extend((entry.follows_gap || !entry.comments.is_empty()).then_some(None));
            columns.push(match &mut entry.item {
                Item::Attribute(name, value) => lay_out(value, margin).then(|| width(name)),
                Item::Block(..) => None,
            });
        }
        let (mut paddings, inner) = (paddings(&columns), format!("{margin}  "));
        let structures = self.entries.into_iter().map(|Entry { comments, follows_gap, origin, item }| {
            let padding = paddings.nth(usize::from(follows_gap || !comments.is_empty())).unwrap_or_default();
            let prefix = match (follows_gap, &comments[..]) {
                (false, []) => Cow::from(margin),
                _ => {
                    [if follows_gap { "\n" } else { "" }, &comment(&comments, margin), margin].concat().into()
                }
            };
            let first = tracer.line + line_breaks(&prefix);
            tracer.line = first + 1;
            let mut structure = match item {
                Item::Attribute(name, value) => {
                    tracer.line += if tracer.is_on { line_breaks(&value.to_string()) } else { 0 };
                    let mut attribute = Attribute::new(name, value);
                    attribute.key.decor_mut().set_suffix(&*padding);
                    Structure::from(attribute)
                }
                Item::Block(kind, labels, body) => {
                    let mut block = Block::new(kind);
                    block.labels = labels;
                    block.body = body.laid_out(&inner, tracer);
                    block.body.set_prefer_oneline(block.body.is_empty());
                    if !block.body.is_empty() {
                        block.body.decor_mut().set_suffix(margin);
                        tracer.line += 1;
                    }
                    Structure::from(block)
                }
            };
            structure.decor_mut().set_prefix(&*prefix);
            tracer.marks.extend(origin.map(|origin| Mark::new(first..tracer.line, origin)));
            structure
        });
        structures.collect()
    }
}

/// Text of any kind as comment lines.
pub fn comment(texts: &[String], margin: &str) -> String {
    let lines = texts.iter().flat_map(|text| text.trim_end().split(['\n', '\r'])).flat_map(wrapped);
    lines
        .map(|line| format!("{}\n", format!("{margin}# {}", line.replace(char::is_control, " ")).trim_end()))
        .collect()
}

fn width(text: &str) -> usize {
    if text.is_ascii() { text.len() } else { text.graphemes(true).count() }
}

/// The space after each key. A run of keys whose values stay on their line shares one column.
fn paddings(key_widths: &[Option<usize>]) -> impl Iterator<Item = Cow<'static, str>> {
    const SPACES: &str = "                                                ";
    let runs = key_widths.chunk_by(|left, right| left.is_some() && right.is_some());
    runs.flat_map(|run| {
        let widest = run.iter().flatten().copied().max().unwrap_or(0);
        let widths = run.iter().map(move |key| key.map_or(0, |key| widest - key) + 1);
        widths.map(|width| SPACES.get(..width).map_or_else(|| " ".repeat(width).into(), Cow::from))
    })
}

/// Breaks `expr` over lines if it is long. Gives whether it leaves no bracket open on its first line.
fn lay_out(expr: &mut Expression, margin: &str) -> bool {
    if let Some(heredoc) = heredoc(expr, margin) {
        *expr = heredoc;
    }
    match expr {
        Expression::HeredocTemplate(_) => return true,
        Expression::Object(object) if object.len() > 1 => {}
        Expression::String(_) | Expression::StringTemplate(_) => return true,
        _ if can_break(expr) && (has_heredoc(expr) || width(&expr.to_string()) > WIDTH) => {}
        Expression::FuncCall(_)
        | Expression::Conditional(_)
        | Expression::BinaryOp(_)
        | Expression::Traversal(_)
        | Expression::Parenthesis(_)
            if width(&expr.to_string()) > CALL_WIDTH => {}
        _ => return true,
    }
    let inner = format!("{margin}  ");
    match expr {
        Expression::Object(object) => break_object(object, margin),
        Expression::Array(array) => {
            array.iter_mut().for_each(|item| on_own_line(item, &inner));
            array.set_trailing_comma(true);
            array.set_trailing(format!("\n{margin}"));
        }
        Expression::FuncCall(call)
            if call.args.len() == 1
                && call.args.iter().all(|only| can_break(only) || only.is_func_call()) =>
        {
            let Some(only) = call.args.get_mut(0) else { return true };
            let (is_choice, is_closed) = (only.is_conditional(), lay_out(only, margin));
            // The call's own parentheses let it span lines.
            if let (true, Expression::Parenthesis(group)) = (is_choice, &*only) {
                *only = group.inner().clone();
            }
            if !only.is_heredoc_template() {
                return is_closed;
            }
            only.decor_mut().set_suffix(format!("\n{margin}"));
        }
        Expression::FuncCall(call) if call.args.len() > 1 => {
            call.args.iter_mut().for_each(|arg| on_own_line(arg, &inner));
            call.args.set_trailing(format!("\n{margin}"));
            if let Some(last) = call.args.iter_mut().last().filter(|last| last.is_heredoc_template()) {
                last.decor_mut().set_suffix("");
            }
        }
        Expression::ForExpr(each) => {
            lay_out(&mut each.value_expr, &inner);
            each.intro.decor_mut().set_prefix(format!("\n{inner}"));
            each.value_expr
                .decor_mut()
                .set_suffix(format!("\n{}", if each.cond.is_some() { &inner } else { margin }));
            each.cond
                .iter_mut()
                .for_each(|filter| *filter.decor_mut() = hcl::edit::Decor::new("", format!("\n{margin}")));
        }
        Expression::Traversal(path) if !has_heredoc(&path.expr) => return lay_out(&mut path.expr, margin),
        Expression::Parenthesis(group) if group.inner().is_conditional() || is_logical(group.inner()) => {
            let mut inside = group.inner().clone();
            if lay_out(&mut inside, margin) {
                return true;
            }
            *inside.decor_mut() = expr.decor().clone();
            *expr = inside;
        }
        Expression::BinaryOp(chain) if is_logical_operator(*chain.operator) => {
            break_chain(chain, &inner);
            chain.decor_mut().set_prefix(format!("\n{inner}"));
            chain.decor_mut().set_suffix(format!("\n{margin}"));
            *expr = parenthesized(std::mem::replace(expr, Expression::null()));
        }
        Expression::Conditional(choice) => {
            lay_out(&mut choice.true_expr, &inner);
            lay_out(&mut choice.false_expr, &inner);
            *choice.cond_expr.decor_mut() = hcl::edit::Decor::new(format!("\n{inner}"), format!("\n{inner}"));
            choice.true_expr.decor_mut().set_suffix(format!("\n{inner}"));
            choice.false_expr.decor_mut().set_suffix(format!("\n{margin}"));
            *expr = parenthesized(std::mem::replace(expr, Expression::null()));
        }
        _ => return true,
    }
    false
}

fn is_logical(expr: &Expression) -> bool {
    expr.as_binary_op().is_some_and(|chain| is_logical_operator(*chain.operator))
}

fn is_logical_operator(operator: BinaryOperator) -> bool {
    matches!(operator, BinaryOperator::And | BinaryOperator::Or)
}

/// Starts a line at each operator of `a && b && c`.
fn break_chain(chain: &mut BinaryOp, margin: &str) {
    let operand = |operand: &mut Expression| _ = has_heredoc(operand) || lay_out(operand, margin);
    match &mut chain.lhs_expr {
        Expression::BinaryOp(left) if left.operator == chain.operator => break_chain(left, margin),
        left => operand(left),
    }
    operand(&mut chain.rhs_expr);
    // The operator is printed with a space of its own.
    chain.lhs_expr.decor_mut().set_suffix(format!("\n{}", &margin[1..]));
}

fn can_break(expr: &Expression) -> bool {
    match expr {
        Expression::Object(_) | Expression::Array(_) | Expression::ForExpr(_) => true,
        Expression::FuncCall(call) => call.args.iter().any(can_break),
        Expression::Conditional(choice) => can_break(&choice.true_expr) || can_break(&choice.false_expr),
        _ => has_heredoc(expr),
    }
}

/// Whether `expr` is or will get a heredoc in a place where a line can end.
fn has_heredoc(expr: &Expression) -> bool {
    match expr {
        Expression::HeredocTemplate(_) => true,
        Expression::Array(items) => items.iter().any(has_heredoc),
        Expression::Object(members) => members.iter().any(|(_, value)| has_heredoc(value.expr())),
        Expression::FuncCall(call) => call.args.iter().any(has_heredoc),
        Expression::Conditional(choice) => has_heredoc(&choice.true_expr) || has_heredoc(&choice.false_expr),
        _ => suits_heredoc(expr),
    }
}

fn on_own_line(item: &mut Expression, margin: &str) {
    lay_out(item, margin);
    item.decor_mut().set_prefix(format!("\n{margin}"));
    // Nothing may follow the marker of a heredoc on its line, not even a comma.
    if item.is_heredoc_template() {
        item.decor_mut().set_suffix(format!("\n{margin}"));
    }
}

fn break_object(object: &mut Object, margin: &str) {
    let inner = format!("{margin}  ");
    let key_width = |key: &ObjectKey| match key {
        ObjectKey::Ident(name) if ["for", "null", "true", "false"].contains(&name.as_str()) => name.len() + 2,
        ObjectKey::Ident(name) => name.len(),
        ObjectKey::Expression(key) => width(key.to_string().trim_start()),
    };
    let columns: Vec<_> = object
        .iter_mut()
        .map(|(key, value)| lay_out(value.expr_mut(), &inner).then(|| key_width(&key)))
        .collect();
    for ((mut key, value), padding) in object.iter_mut().zip(paddings(&columns)) {
        *key.decor_mut() = hcl::edit::Decor::new(format!("\n{inner}"), &*padding);
        value.set_terminator(ObjectValueTerminator::None);
    }
    object.set_trailing(format!("\n{margin}"));
}
