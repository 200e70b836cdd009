//! The paths of `Ref` and `dependsOn`.

use pest::Parser;

use super::Reader;
use crate::front::fields;
use crate::front::function::{MAX_OPERANDS, undeclared, unsupported, wrong};
use crate::ir::{Dependency, Expr, Kind, Op, Reference, ResourceId};
use crate::report::Code;
use crate::source::{Node, Span};

pub(super) const INDEX: &str = "BCE::Index";

#[derive(pest_derive::Parser)]
#[grammar = "grammar/cos_ref.pest"]
struct Grammar;

/// The first name of a path, and each later step as a key.
fn parse(path: &str, span: Span) -> Option<(&str, Vec<Expr>)> {
    let mut pairs = Grammar::parse(Rule::path, path).ok()?;
    let root = pairs.next()?.as_str();
    let steps = pairs.filter_map(|pair| match pair.as_rule() {
        Rule::name => Some(Expr::literal(pair.as_str(), span)),
        Rule::position => Some(Expr::literal(pair.as_str().parse::<i64>().ok()?, span)),
        Rule::copy_index => Some(Kind::CopyIndex.at(span)),
        _ => None,
    });
    Some((root, steps.collect::<Vec<_>>())).filter(|(_, steps)| steps.len() <= MAX_OPERANDS)
}

/// What the start of a path names among the resources.
enum Subject {
    /// A resource, or one of its copies.
    One(ResourceId, Option<Expr>),
    /// `A[BCE::Index]` where `A[0]`, `A[1]`... are written out, each as a resource of its own.
    Expanded(Vec<ResourceId>),
}

impl Reader<'_> {
    /// Also takes the step that chooses a copy.
    fn subject(&mut self, root: &str, steps: &mut Vec<Expr>, span: Span) -> Option<Subject> {
        if steps.first().is_none_or(|step| step.as_str().is_some()) {
            let id = self.resources.resolve(root, span, self.diagnostics)?;
            if self.counted.contains(&id) {
                self.caveat(
                    span,
                    format!("Baidu shows `{root}` only with an index; here it means every copy"),
                );
            }
            return Some(Subject::One(id, None));
        }
        let copy = steps.remove(0);
        if let Some(id) = self.resources.get(root).filter(|id| self.counted.contains(id)) {
            return Some(Subject::One(id, Some(copy)));
        }
        if let Some(position) = copy.as_integer() {
            let id = self.resources.resolve(&format!("{root}[{position}]"), span, self.diagnostics)?;
            return Some(Subject::One(id, None));
        }
        let copies: Vec<_> = (0..).map_while(|copy| self.resources.get(&format!("{root}[{copy}]"))).collect();
        if copies.is_empty() {
            self.resources.resolve(root, span, self.diagnostics)?;
            self.diagnostics.add(
                Code::UndefinedName,
                span,
                format!("`{root}` has no `count`, and so no copies"),
            );
            return None;
        }
        Some(Subject::Expanded(copies))
    }

    pub(super) fn dependencies(&mut self, target: &Node) -> Vec<Dependency> {
        let span = target.span;
        let Some(name) = fields::text(target, self.diagnostics) else { return Vec::new() };
        let subject = match (self.resources.get(&name), parse(&name, span)) {
            (None, Some((root, mut steps))) if steps.len() == 1 && steps[0].as_str().is_none() => {
                self.subject(root, &mut steps, span)
            }
            _ => self.subject(&name, &mut Vec::new(), span),
        };
        let targets = match subject {
            Some(Subject::One(resource, copy)) => vec![(resource, copy)],
            Some(Subject::Expanded(copies)) => copies.into_iter().map(|resource| (resource, None)).collect(),
            None => Vec::new(),
        };
        targets.into_iter().map(|(resource, copy)| Dependency { resource, copy, span }).collect()
    }

    pub(super) fn reference(&mut self, argument: &Node, span: Span) -> Expr {
        match argument.as_str() {
            Some(path) => self.path(path, argument, span),
            None => wrong(argument, format!("`Ref` takes a name, not {}", argument.kind()), self.diagnostics),
        }
    }

    pub(super) fn path(&mut self, path: &str, written: &Node, span: Span) -> Expr {
        if let Some(id) = self.parameters.get(path) {
            return Kind::Parameter(id).at(span);
        }
        if path == INDEX {
            self.caveat(
                span,
                "Baidu shows `BCE::Index` only within a path; here it gives the number of the copy",
            );
            return Kind::CopyIndex.at(span);
        }
        let Some((root, mut steps)) = parse(path, span) else {
            let message = "a path is a parameter, `resource.attribute` or `resource[index].attribute`";
            return wrong(written, message, self.diagnostics);
        };
        let value = match (self.resources.get(root), self.parameters.get(root)) {
            (None, Some(id)) => Kind::Parameter(id).at(span),
            (None, None) if steps.is_empty() => return self.undeclared(root, span),
            _ => self.attribute(root, &mut steps, span),
        };
        if !steps.is_empty() {
            self.caveat(span, "COS is not known to take a path into a value; here each step picks a member");
        }
        steps.into_iter().fold(value, |value, step| value.with(Op::Index, [step]))
    }

    /// Takes the steps up to the attribute's name.
    fn attribute(&mut self, root: &str, steps: &mut Vec<Expr>, span: Span) -> Expr {
        let Some(subject) = self.subject(root, steps, span) else {
            return unsupported("it is undefined", span);
        };
        let name = steps.first().and_then(Expr::as_str).map(str::to_owned);
        match name {
            Some(_) => drop(steps.remove(0)),
            None => self.caveat(
                span,
                "COS is not known to take a resource without an attribute; here it gives its id",
            ),
        }
        let read = |id, copy| Expr::attribute(id, name.as_deref().unwrap_or(Reference::IDENTITY), copy, span);
        match subject {
            Subject::One(id, copy) => read(id, copy),
            Subject::Expanded(copies) => Expr::list(copies.into_iter().map(|id| read(id, None)), span)
                .with(Op::Index, [Kind::CopyIndex.at(span)]),
        }
    }

    fn undeclared(&mut self, name: &str, span: Span) -> Expr {
        if name.starts_with("BCE::") {
            self.diagnostics.add(Code::Unconfirmed, span, format!("COS is not known to have `{name}`"));
            return unsupported("its pseudo parameter is unknown", span);
        }
        let parameter = undeclared(name, self.parameters.names(), span, self.diagnostics);
        Kind::Parameter(self.declare(parameter)).at(span)
    }
}
