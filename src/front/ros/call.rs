//! Function calls: which there are, how their arguments are read, and the logical and numeric ones.

use std::ops::RangeInclusive;

use super::{Flavor, Reader};
use crate::front::fields;
use crate::front::function::{Arity, MAX_OPERANDS, as_written, unsupported, within_depth_limit, wrong};
use crate::ir::{Expr, Kind, Op};
use crate::report::Code;
use crate::source::{Node, Span};
use crate::value::Value;

/// How a function is written, and what it means.
struct Function {
    name: &'static str,
    arity: Arity,
    read: fn(&mut Reader<'_>, &[Node], Span) -> Expr,
}

const fn listed(
    name: &'static str,
    arity: RangeInclusive<usize>,
    read: fn(&mut Reader<'_>, &[Node], Span) -> Expr,
) -> Function {
    Function { name, arity: Arity::Listed(*arity.start(), *arity.end()), read }
}

const fn single(name: &'static str, read: fn(&mut Reader<'_>, &[Node], Span) -> Expr) -> Function {
    Function { name, arity: Arity::Single, read }
}

const FUNCTIONS: &[Function] = &[
    single("Ref", |r, args, span| r.reference(&args[0], span)),
    single("Fn::GetAtt", |r, args, span| r.get_att(&args[0], span)),
    listed("Fn::FindInMap", 3..=3, |r, args, span| r.find_in_map(args, span)),
    listed("Fn::If", 3..=3, |r, args, _| r.condition(&args[0]).choose(r.expr(&args[1]), r.expr(&args[2]))),
    listed("Fn::Equals", 2..=2, |r, args, span| Op::Equals.call(r.exprs(args), span)),
    listed("Fn::And", 1..=usize::MAX, |r, args, span| {
        Op::And.call(args.iter().map(|arg| r.condition(arg)), span)
    }),
    listed("Fn::Or", 1..=usize::MAX, |r, args, span| {
        Op::Or.call(args.iter().map(|arg| r.condition(arg)), span)
    }),
    single("Fn::Not", |r, args, _| r.not(&args[0])),
    single("Fn::Sub", |r, args, span| r.sub(&args[0], span)),
    listed("Fn::Join", 2..=2, |r, args, _| r.join(args)),
    listed("Fn::Split", 2..=2, |r, args, _| {
        r.text(&args[1]).with(Op::Split, [r.text(&args[0])]).or_value(NO_ITEMS)
    }),
    listed("Fn::Replace", 2..=2, |r, args, span| r.replace(args, span)),
    single("Fn::Str", |r, args, _| r.expr(&args[0]).or_value("None").apply(Op::Print)),
    single("Fn::Base64Encode", |r, args, _| r.text(&args[0]).apply(Op::Base64Encode)),
    single("Fn::Base64Decode", |r, args, _| r.text(&args[0]).apply(Op::Base64Decode)),
    single("Fn::Base64", |r, args, span| r.base64(&args[0], span)),
    listed("Fn::Indent", 2..=4, |r, args, _| r.indent(args)),
    listed("Fn::MatchPattern", 2..=2, |r, args, _| {
        r.text(&args[1]).or_value("").with(Op::MatchesWhole, [r.text(&args[0])])
    }),
    single("Fn::FormatTime", |r, args, span| r.format_time(&args[0], span)),
    listed("Fn::Select", 2..=4, |r, args, span| r.select(args, span)),
    listed("Fn::Index", 2..=2, |r, args, _| r.list(&args[1]).with(Op::IndexOf, [r.expr(&args[0])])),
    single("Fn::Length", |r, args, _| r.expr(&args[0]).apply(Op::Length).or_value(0)),
    listed("Fn::Contains", 2..=2, |r, args, _| r.list(&args[0]).with(Op::Contains, [r.expr(&args[1])])),
    listed("Fn::EachMemberIn", 2..=2, |r, args, _| r.each_member_in(args)),
    single("Fn::Any", |r, args, _| r.any(&args[0])),
    listed("Fn::ListMerge", 0..=usize::MAX, |r, args, span| {
        Op::Append.call(args.iter().map(|arg| r.list(arg)), span)
    }),
    listed("Fn::MergeMap", 2..=2, |r, args, span| {
        Op::DeepMerge.call(args.iter().map(|arg| r.map(arg)), span)
    }),
    listed("Fn::MergeMapToList", 1..=MAX_OPERANDS, |r, args, span| r.merge_map_to_list(args, span)),
    listed("Fn::SelectMapList", 2..=2, |r, args, _| r.select_map_list(args)),
    listed("Fn::MemberListToMap", 3..=3, |r, args, span| r.member_list_to_map(args, span)),
    listed("Fn::GetJsonValue", 2..=2, |r, args, _| r.get_json_value(args)),
    listed("Fn::Jq", 3..=3, |r, args, span| r.jq(args, span)),
    listed("Fn::Add", 2..=MAX_OPERANDS, |r, args, span| r.add(args, span)),
    single("Fn::Max", |r, args, _| r.expr(&args[0]).apply(Op::Max)),
    single("Fn::Min", |r, args, _| r.expr(&args[0]).apply(Op::Min)),
    listed("Fn::Avg", 2..=2, |r, args, _| r.average(args)),
    listed("Fn::Calculate", 2..=3, |r, args, span| r.calculate(args, span)),
    listed("Fn::Cidr", 3..=3, |r, args, _| {
        r.text(&args[0]).with(Op::Subnets, [r.number(&args[1]), r.number(&args[2])])
    }),
    single("Fn::GetAZs", |r, args, _| r.text(&args[0]).apply(Op::Zones)),
    listed("Fn::GetStackOutput", 2..=3, |r, args, span| {
        Op::StackOutput.call([0, 1, 2].map(|at| r.optional(args, at, span)), span)
    }),
    single("Fn::MarketplaceImage", |r, args, _| r.text(&args[0]).apply(Op::MarketplaceImage)),
    single("Fn::ResourceFacade", |_, _, span| {
        unsupported("it reads a key of the resource that nests this template", span)
    }),
    listed("Fn::TransformNamespace", 3..=3, |r, args, span| r.transform_namespace(args, span)),
];

pub fn function_names() -> impl Iterator<Item = &'static str> {
    FUNCTIONS.iter().map(|function| function.name)
}

/// The calls that are one IR node each, which the ROS backend can write from their meaning.
const PLAIN: &[&str] = &["Ref", "Fn::GetAtt", "Fn::If", "Fn::Equals", "Fn::And", "Fn::Or", "Fn::Not"];

const COS_2019: &[&str] = &[
    "Ref",
    "Fn::GetAtt",
    "Fn::FindInMap",
    "Fn::If",
    "Fn::Equals",
    "Fn::And",
    "Fn::Or",
    "Fn::Not",
    "Fn::Join",
    "Fn::Select",
    "Fn::Base64",
];

pub(super) const NO_ITEMS: Value = Value::List(Vec::new());

/// A map with more keys than one is data.
pub(super) fn as_call(node: &Node) -> Option<(&str, &Node)> {
    node.as_single_entry().filter(|(name, _)| *name == "Ref" || name.starts_with("Fn::"))
}

/// Null if `value` is, else what `build` makes of it.
pub(super) fn unless_null(value: Expr, build: impl FnOnce(Expr) -> Expr) -> Expr {
    value.bind(|value| value.clone().is_null().choose(Expr::null(value.span), build(value)))
}

impl Reader<'_> {
    pub(super) fn expr(&mut self, node: &Node) -> Expr {
        let Some((name, argument)) = as_call(node) else {
            return fields::structure(node, &mut |_, child| self.expr(child));
        };
        if !self.reading.is_verbatim || self.is_within_verbatim {
            return self.call(name, argument, node.span);
        }
        // A list around the operand of `Fn::Not` may change what it means.
        self.is_within_verbatim =
            !PLAIN.contains(&name) || (name == "Fn::Not" && argument.as_list().is_some());
        let meaning = self.call(name, argument, node.span);
        // What a reference reads can make more than one node of it.
        let is_kept = std::mem::take(&mut self.is_within_verbatim)
            || (PLAIN[..2].contains(&name) && matches!(meaning.kind, Kind::Call(..) | Kind::Hole(_)));
        if is_kept { as_written(node, meaning) } else { meaning }
    }

    /// Like [`Self::expr`], but never kept as written.
    pub(super) fn meaning_of(&mut self, node: &Node) -> Expr {
        let outer = std::mem::replace(&mut self.is_within_verbatim, true);
        let meaning = self.expr(node);
        self.is_within_verbatim = outer;
        meaning
    }

    fn call(&mut self, name: &str, argument: &Node, span: Span) -> Expr {
        let Some(function) = FUNCTIONS.iter().find(|function| function.name == name) else {
            let error = self.diagnostics.add(
                Code::UnknownFunction,
                argument.span,
                format!("there is no function `{name}`"),
            );
            error.suggest(name, function_names());
            return unsupported("it is unknown", span);
        };
        if self.flavor == Flavor::Cos2019 && !COS_2019.contains(&name) {
            self.caveat(span, format!("COS is not known to have `{name}`; it is read as in ROS"));
        }
        // These two also take a call that gives the list of their operands.
        match (name, as_call(argument)) {
            ("Fn::Add", Some(_)) => return self.expr(argument).apply(Op::Sum),
            ("Fn::ListMerge", Some(_)) => {
                return self.list(argument).map_items(|list| list.or_value(NO_ITEMS)).apply(Op::Flatten);
            }
            _ => {}
        }
        let args = match function.arity.arguments(name, argument, self.diagnostics) {
            Ok(args) => args,
            Err(mistake) => return mistake,
        };
        let outer = std::mem::take(&mut self.operands);
        let meaning = (function.read)(self, args, argument.span);
        within_depth_limit(std::mem::replace(&mut self.operands, outer).around(Expr { span, ..meaning }))
    }

    pub(super) fn wrong(&mut self, node: &Node, message: impl Into<String>) -> Expr {
        wrong(node, message, self.diagnostics)
    }

    pub(super) fn exprs(&mut self, nodes: &[Node]) -> Vec<Expr> {
        nodes.iter().map(|node| self.expr(node)).collect()
    }

    /// An operand that the call is going to use more than once.
    pub(super) fn repeated(&mut self, node: &Node, read: fn(&mut Self, &Node) -> Expr) -> Expr {
        let value = read(self, node);
        self.operands.bind(value)
    }

    fn optional(&mut self, args: &[Node], position: usize, span: Span) -> Expr {
        args.get(position).map_or(Expr::null(span), |arg| self.expr(arg))
    }

    pub(super) fn text(&mut self, node: &Node) -> Expr {
        self.expr(node).apply(Op::ToString)
    }

    pub(super) fn number(&mut self, node: &Node) -> Expr {
        self.expr(node).apply(Op::ToNumber)
    }

    /// A list, with null as the empty one.
    pub(super) fn list(&mut self, node: &Node) -> Expr {
        self.expr(node).or_value(NO_ITEMS)
    }

    fn map(&mut self, node: &Node) -> Expr {
        self.expr(node).with(Op::Coalesce, [Kind::Map(Vec::new()).at(node.span)])
    }

    /// A condition's name, bare or as `{Condition: name}`, or a call that gives a boolean.
    pub(super) fn condition(&mut self, node: &Node) -> Expr {
        let named =
            node.as_single_entry().filter(|(key, _)| *key == "Condition").map_or(node, |(_, name)| name);
        let test = self.expr(named);
        match &test.kind {
            Kind::Scalar(Value::String(name)) => {
                match self.conditions.resolve(name, named.span, self.diagnostics) {
                    Some(id) => Kind::Local(id).at(node.span),
                    None => unsupported("its condition is undefined", node.span),
                }
            }
            Kind::Scalar(_) | Kind::Verbatim(_) | Kind::Call(Op::Equals | Op::And | Op::Or | Op::Not, _) => {
                test
            }
            _ if self.reading.is_verbatim => test,
            _ => test.apply(Op::ToBool).or_value(false),
        }
    }

    fn not(&mut self, operand: &Node) -> Expr {
        let operand = match operand.as_list() {
            None => operand,
            Some([name]) if name.as_str().is_some() => name,
            Some([test]) => {
                let message = "this is read as a negation, but Alibaba's validator takes `Fn::Not` of a list as always false";
                self.caveat(operand.span, message);
                test
            }
            Some(_) => return self.wrong(operand, "`Fn::Not` takes one condition"),
        };
        self.condition(operand).not()
    }

    fn add(&mut self, args: &[Node], span: Span) -> Expr {
        let operands: Vec<_> = args.iter().map(|arg| self.repeated(arg, Self::expr)).collect();
        let has_null = Op::Or.call(operands.iter().cloned().map(Expr::is_null), span);
        has_null.choose(Expr::null(span), Op::Plus.call(operands, span))
    }

    fn average(&mut self, args: &[Node]) -> Expr {
        let list = self.repeated(&args[1], Self::expr);
        let sum = list.clone().map_items(|item| item.apply(Op::ToNumber)).apply(Op::Sum);
        sum.with(Op::Divide, [list.apply(Op::Length)]).with(Op::Round, [self.number(&args[0])])
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_function_of_the_guide_is_known() {
        assert_eq!(super::FUNCTIONS.len(), 43);
    }
}
