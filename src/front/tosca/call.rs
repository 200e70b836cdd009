//! Function calls: which there are, how their arguments are read, and the ones on text and lists.

use super::Reader;
use crate::collections::HashMap;
use crate::front::fields;
use crate::front::function::{
    Arity, MAX_OPERANDS, as_written, unsupported, variable_of_text, within_depth_limit, wrong,
};
use crate::ir::{Expr, Op, Operands, Shape};
use crate::report::Code;
use crate::source::{Node, Span};

type Read = fn(&mut Reader<'_>, &[Node], Span) -> Expr;

const FUNCTIONS: &[(&str, Arity, Read)] = &[
    ("get_input", Arity::Single, |r, args, span| r.get_input(&args[0], span)),
    ("get_attribute", Arity::Listed(2, MAX_OPERANDS), |r, args, span| r.get_attribute(args, span)),
    ("get_reference", Arity::Single, |r, args, span| r.get_reference(&args[0], span)),
    ("get_in_map", Arity::Listed(3, 3), |r, args, span| r.get_in_map(args, span)),
    ("concat", Arity::Listed(0, usize::MAX), |r, args, span| {
        Op::Concat.call(args.iter().map(|arg| r.piece(arg)), span)
    }),
    ("split", Arity::Listed(2, 2), |r, args, _| r.text(&args[1]).with(Op::Split, [r.text(&args[0])])),
    ("select", Arity::Listed(2, 2), |r, args, _| {
        r.list(&args[1]).with(Op::Index, [r.expr(&args[0]).apply(Op::ToNumber)])
    }),
    ("get_list_length", Arity::Single, |r, args, _| r.list(&args[0]).apply(Op::Length)),
    ("base64_encode", Arity::Single, |r, args, _| r.text(&args[0]).apply(Op::Base64Encode)),
    ("replace", Arity::Listed(2, 2), |r, args, span| r.replace(&args[0], &args[1], span)),
    ("cond_eq", Arity::Listed(2, 2), |r, args, span| r.equality(&args[0], &args[1], span)),
    ("cond_not", Arity::Single, |r, args, _| r.condition(sole(&args[0])).not()),
    ("cond_and", Arity::Listed(1, usize::MAX), |r, args, span| {
        Op::And.call(args.iter().map(|arg| r.condition(arg)), span)
    }),
    ("cond_or", Arity::Listed(1, usize::MAX), |r, args, span| {
        Op::Or.call(args.iter().map(|arg| r.condition(arg)), span)
    }),
    ("cond_if", Arity::Listed(3, 3), |r, args, _| r.choice(&args[0], &args[1], &args[2])),
];

const OASIS_FUNCTIONS: [&str; 4] =
    ["get_property", "get_artifact", "get_operation_output", "get_nodes_of_type"];

/// The manual's syntax lines put a lone argument in a list, and its examples do not.
pub(super) fn sole(argument: &Node) -> &Node {
    match argument.as_list() {
        Some([only]) => only,
        _ => argument,
    }
}

/// Nothing marks a key as a function, so only a near miss is taken for a mistake and not for data.
fn is_meant_as_function(key: &str) -> bool {
    let is_near = |name: &str| name.contains('_') && strsim::osa_distance(name, key) <= 1;
    OASIS_FUNCTIONS.contains(&key) || FUNCTIONS.iter().any(|(name, ..)| is_near(name))
}

impl Reader<'_> {
    /// The value of the property or member `key`.
    pub(super) fn member(&mut self, key: &str, node: &Node) -> Expr {
        let outer = std::mem::replace(&mut self.receiver, key.to_owned());
        let value = self.expr(node);
        self.receiver = outer;
        value
    }

    pub(super) fn expr(&mut self, node: &Node) -> Expr {
        if let Some((key, argument)) = node.as_single_entry() {
            if let Some((name, arity, read)) = FUNCTIONS.iter().find(|(name, ..)| *name == key) {
                let is_nested = std::mem::replace(&mut self.is_within_verbatim, true);
                let meaning = match arity.arguments(name, argument, self.diagnostics) {
                    Ok(args) => {
                        within_depth_limit(Expr { span: node.span, ..read(self, args, argument.span) })
                    }
                    Err(mistake) => mistake,
                };
                self.is_within_verbatim = is_nested;
                return if self.reading.is_verbatim && !is_nested {
                    as_written(node, meaning)
                } else {
                    meaning
                };
            }
            if is_meant_as_function(key) {
                let message = format!("AOS has no function `{key}`");
                let error = self.diagnostics.add(Code::UnknownFunction, argument.span, message);
                error.suggest(key, FUNCTIONS.iter().map(|(name, ..)| *name));
                return unsupported("it is unknown", node.span);
            }
        }
        fields::structure(node, &mut |key, child| match key {
            Some(key) => self.member(key, child),
            None => self.expr(child),
        })
    }

    fn text(&mut self, node: &Node) -> Expr {
        self.expr(node).apply(Op::ToString)
    }

    fn list(&mut self, node: &Node) -> Expr {
        self.expr(node).apply(Op::ToList)
    }

    /// A value as part of a text.
    fn piece(&mut self, node: &Node) -> Expr {
        let value = self.expr(node);
        if self.written_shape(&value) == Some(Shape::Bool) {
            self.caveat(node.span, "how AOS prints a boolean is unknown; here it is `true` or `false`");
        }
        value.apply(Op::ToString).or_value("")
    }

    fn replace(&mut self, text: &Node, variables: &Node, span: Span) -> Expr {
        let Some(variables) = variables.as_map().filter(|variables| variables.len() <= MAX_OPERANDS) else {
            let message = format!("`replace` takes a text and a map of up to {MAX_OPERANDS} variables");
            return wrong(variables, message, self.diagnostics);
        };
        let mut values = Vec::new();
        for (name, value) in variables {
            let outer = std::mem::replace(&mut self.receiver, name.into());
            values.push((format!("${{{name}}}"), self.piece(value)));
            self.receiver = outer;
        }
        match text.as_str() {
            Some(template) => {
                let mut operands = Operands::default();
                let values = values
                    .into_iter()
                    .map(|(marker, value)| (marker, variable_of_text(value, &mut operands)));
                let filled = self.fill(template, &values.collect(), text.span);
                operands.around(filled)
            }
            None => values.into_iter().fold(self.text(text), |text, (marker, value)| {
                text.with(Op::Replace, [Expr::literal(marker, span), value])
            }),
        }
    }

    /// Puts each value in the place of its marker, `${name}`.
    fn fill(&mut self, mut rest: &str, values: &HashMap<String, Expr>, span: Span) -> Expr {
        let mut pieces = Vec::new();
        let longest = values.keys().map(String::len).max().unwrap_or(0);
        let mut has_stray_marker = false;
        while let Some(start) = rest.find("${") {
            // An opening that nothing closes must not cost a search to the end of the text.
            let near = &rest[start..rest.floor_char_boundary(start + longest)];
            let marker = near.split_inclusive('}').next().unwrap_or_default();
            let (marker, value) = match values.get(marker) {
                Some(value) => (marker, self.expansion.repeat(value, self.diagnostics)),
                None => {
                    has_stray_marker = true;
                    ("${", Expr::literal("${", span))
                }
            };
            pieces.extend([Expr::literal(&rest[..start], span), value]);
            rest = &rest[start + marker.len()..];
        }
        if has_stray_marker {
            self.caveat(
                span,
                "what `replace` does with a `${...}` that it has no value for is unknown; here it stays",
            );
        }
        pieces.push(Expr::literal(rest, span));
        self.expansion.join(pieces, span)
    }
}
