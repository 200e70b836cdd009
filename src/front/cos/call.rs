//! Function calls. `Ref` is the only one that Baidu shows; the others are named by its sister
//! product OOS, and are read where their name leaves one plain way to write them.

use super::Reader;
use super::path::INDEX;
use crate::front::fields;
use crate::front::function::{Arity, as_written, unsupported};
use crate::ir::{Expr, Kind, Op};
use crate::source::{Node, Span};

type Read = fn(&mut Reader<'_>, &[Node], Span) -> Expr;

const FUNCTIONS: &[(&str, Arity, Read)] = &[
    ("Fn::GetAtt", Arity::Listed(2, 2), |r, args, span| match (args[0].as_str(), args[1].as_str()) {
        (Some(resource), Some(attribute)) => r.path(&format!("{resource}.{attribute}"), &args[0], span),
        _ => unsupported("its resource or attribute is computed", span),
    }),
    ("Fn::Base64Encode", Arity::Single, |r, args, _| r.text(&args[0]).apply(Op::Base64Encode)),
    ("Fn::Base64Decode", Arity::Single, |r, args, _| r.text(&args[0]).apply(Op::Base64Decode)),
    ("Fn::Join", Arity::Listed(2, 2), |r, args, _| {
        r.expr(&args[1]).map_items(|item| item.apply(Op::ToString)).with(Op::Join, [r.text(&args[0])])
    }),
    ("Fn::Split", Arity::Listed(2, 2), |r, args, _| r.text(&args[1]).with(Op::Split, [r.text(&args[0])])),
    ("Fn::Select", Arity::Listed(2, 2), |r, args, _| r.expr(&args[1]).with(Op::Index, [r.expr(&args[0])])),
    ("Fn::First", Arity::Single, |r, args, _| r.expr(&args[0]).index(0)),
    ("Fn::Last", Arity::Single, |r, args, _| r.expr(&args[0]).get(-1)),
    ("Fn::Min", Arity::Single, |r, args, _| r.expr(&args[0]).apply(Op::Min)),
    ("Fn::Max", Arity::Single, |r, args, _| r.expr(&args[0]).apply(Op::Max)),
    ("Fn::ListJoin", Arity::Listed(0, usize::MAX), |r, args, span| {
        Expr::list(args.iter().map(|arg| r.expr(arg)), span)
    }),
    ("Fn::Equals", Arity::Listed(2, 2), |r, args, _| r.expr(&args[0]).with(Op::Equals, [r.expr(&args[1])])),
    ("Fn::If", Arity::Listed(3, 3), |r, args, _| r.test(&args[0]).choose(r.expr(&args[1]), r.expr(&args[2]))),
    ("Fn::Not", Arity::Single, |r, args, _| r.test(&args[0]).not()),
    ("Fn::And", Arity::Listed(1, usize::MAX), |r, args, span| {
        Op::And.call(args.iter().map(|arg| r.test(arg)), span)
    }),
    ("Fn::Or", Arity::Listed(1, usize::MAX), |r, args, span| {
        Op::Or.call(args.iter().map(|arg| r.test(arg)), span)
    }),
];

/// Whether the operands are of the kinds that the plain reading expects. A string among lists or
/// tests would name a condition, or show the arguments to be in another order.
fn is_plain(function: &str, args: &[Node]) -> bool {
    let is_text = |node: &Node| node.as_str().is_some();
    match function {
        "Fn::Join" | "Fn::Select" => args[1].as_scalar().is_none() && args[0].as_list().is_none(),
        "Fn::Split" => is_text(&args[0]),
        "Fn::If" => !is_text(&args[0]),
        "Fn::And" | "Fn::Or" | "Fn::Not" => !args.iter().flat_map(fields::items).any(is_text),
        _ => true,
    }
}

impl Reader<'_> {
    pub(super) fn expr(&mut self, node: &Node) -> Expr {
        let call = node.as_single_entry().filter(|(name, _)| *name == "Ref" || name.starts_with("Fn::"));
        let indexed = node.as_str().filter(|text| self.has_copies && text.contains(INDEX));
        let is_nested = self.is_within_verbatim;
        let meaning = match (call, indexed) {
            (Some((name, argument)), _) => {
                self.is_within_verbatim = true;
                Expr { span: node.span, ..self.call(name, argument) }
            }
            (_, Some(text)) => self.numbered(text, node.span),
            _ => return fields::structure(node, &mut |_, child| self.expr(child)),
        };
        self.is_within_verbatim = is_nested;
        if self.reading.is_verbatim && !is_nested { as_written(node, meaning) } else { meaning }
    }

    fn call(&mut self, name: &str, argument: &Node) -> Expr {
        let span = argument.span;
        if name == "Ref" {
            return self.reference(argument, span);
        }
        let function = FUNCTIONS.iter().find(|(known, ..)| *known == name);
        match function.and_then(|(_, arity, read)| Some((arity.split(argument)?, read))) {
            Some((args, read)) if is_plain(name, args) => {
                self.caveat(
                    span,
                    format!("Baidu does not document `{name}` for COS; it is read as its name suggests"),
                );
                read(self, args, span)
            }
            _ => {
                // The names in it must still exist.
                self.expr(argument);
                unsupported(&format!("Baidu does not document this form of `{name}`"), span)
            }
        }
    }

    /// Text in which `BCE::Index` stands for the number of the copy.
    fn numbered(&mut self, text: &str, span: Span) -> Expr {
        self.caveat(
            span,
            "Baidu shows `BCE::Index` only within a path; here it is replaced in plain text too",
        );
        let number = Kind::CopyIndex.at(span).apply(Op::ToString);
        let pieces = text.split(INDEX).flat_map(|piece| [number.clone(), Expr::literal(piece, span)]);
        Op::Concat.call(pieces.skip(1), span)
    }

    fn text(&mut self, node: &Node) -> Expr {
        self.expr(node).apply(Op::ToString)
    }

    fn test(&mut self, node: &Node) -> Expr {
        self.expr(node).apply(Op::ToBool)
    }
}
