//! `Fn::Jq`: a script in the subset of `grammar/jq.pest`, compiled to IR.

use pest::Parser;
use pest::iterators::Pair;

use super::Reader;
use super::call::unless_null;
use crate::front::function::unsupported;
use crate::ir::{Expr, Kind, Op};
use crate::source::{Node, Span, nests_too_deep};
use crate::value::Value;

#[derive(pest_derive::Parser)]
#[grammar = "grammar/jq.pest"]
struct Grammar;

/// In bytes.
const MAX_SCRIPT: usize = 1000;
/// `if` nests without brackets, so it has a limit of its own.
const MAX_IFS: usize = 16;
/// Each `.` repeats all that was piped into it.
const MAX_NODES: usize = 20_000;

impl Reader<'_> {
    pub(super) fn jq(&mut self, args: &[Node], span: Span) -> Expr {
        let input = self.expr(&args[2]).apply(Op::JsonDecode);
        let input = self.operands.bind(input);
        let wants_all = match args[0].as_str() {
            Some("First") => false,
            Some("All") => true,
            _ => return self.wrong(&args[0], "the method of `Fn::Jq` is `First` or `All`"),
        };
        let Some(script) = args[1].as_str() else {
            self.expr(&args[1]);
            return unsupported("its jq script is computed", span);
        };
        let ifs = script.matches("if").count() - script.matches("elif").count();
        let is_modest = script.len() <= MAX_SCRIPT && ifs <= MAX_IFS && !nests_too_deep(script);
        let parsed = is_modest.then(|| Grammar::parse(Rule::script, script).ok()?.next()).flatten();
        match parsed.and_then(|pipe| run(pipe, &input)) {
            None => unsupported("its jq script is outside the subset that can be converted", args[1].span),
            Some(Stream::One(path)) if !wants_all && is_path_into(&path, &input) => path,
            Some(results) => unless_null(input, |_| if wants_all { results.all() } else { results.first() }),
        }
    }
}

/// A plain path gives null for a null input by itself.
fn is_path_into(expr: &Expr, input: &Expr) -> bool {
    expr == input || expr.as_call(Op::Lookup).is_some_and(|args| is_path_into(&args[0], input))
}

/// What a filter yields for one input.
enum Stream {
    One(Expr),
    /// As a list.
    Many(Expr),
}

use Stream::{Many, One};

impl Stream {
    fn all(self) -> Expr {
        match self {
            One(value) => Expr::list([value.clone()], value.span),
            Many(values) => values,
        }
    }

    fn first(self) -> Expr {
        match self {
            One(value) => value,
            Many(values) => values.get(0),
        }
    }

    /// Feeds each result to `filter`.
    fn pipe(self, filter: impl FnOnce(&Expr) -> Option<Stream>) -> Option<Stream> {
        let piped = match self {
            One(value) => filter(&value)?,
            Many(values) => {
                let mut yields_one = None;
                let mapped = values.map_items(|item| match filter(&item) {
                    Some(results) => {
                        yields_one = Some(matches!(results, One(_)));
                        let (One(body) | Many(body)) = results;
                        body
                    }
                    None => item,
                });
                Many(if yields_one? { mapped } else { mapped.apply(Op::Flatten) })
            }
        };
        let (One(result) | Many(result)) = &piped;
        (result.size() <= MAX_NODES).then_some(piped)
    }
}

/// `None` for what the subset leaves out, such as an operand that yields several values.
fn run(pair: Pair<'_, Rule>, input: &Expr) -> Option<Stream> {
    let pair = unwrapped(pair);
    let (rule, text, span) = (pair.as_rule(), pair.as_str(), input.span);
    let mut parts = pair.into_inner();
    let operands = |parts: pest::iterators::Pairs<'_, Rule>| {
        parts.map(|part| one(part, input)).collect::<Option<Vec<_>>>()
    };
    Some(match rule {
        Rule::pipe => {
            parts.try_fold(One(input.clone()), |results, filter| results.pipe(|value| run(filter, value)))?
        }
        Rule::comma => Many(
            Op::Append
                .call(parts.map(|part| Some(run(part, input)?.all())).collect::<Option<Vec<_>>>()?, span),
        ),
        Rule::alternative => One(operands(parts)?
            .into_iter()
            .rev()
            .reduce(|rest, first| truthy(first.clone()).choose(first, rest))?),
        Rule::either => One(Op::Or.call(operands(parts)?.into_iter().map(truthy), span)),
        Rule::both => One(Op::And.call(operands(parts)?.into_iter().map(truthy), span)),
        Rule::comparison => {
            One(compare(one(parts.next()?, input)?, parts.next()?.as_str(), one(parts.next()?, input)?))
        }
        Rule::sum => {
            let mut terms = operands(parts)?.into_iter();
            let first = terms.next()?;
            One(terms.try_fold(first, |sum, term| modest(plus(sum, term)))?)
        }
        Rule::path => {
            let start = run(parts.next()?, input)?;
            parts.try_fold(start, |results, next| results.pipe(|value| step(next, value, input)))?
        }
        Rule::field => One(input.clone().get(key(&parts.next()?)?)),
        Rule::identity => One(input.clone()),
        Rule::constant => One(input.constant(serde_json::from_str::<Value>(text).ok()?)),
        Rule::array => {
            One(parts.next().map_or(Some(Expr::list([], span)), |items| Some(run(items, input)?.all()))?)
        }
        Rule::object => {
            One(Expr::record(parts.map(|entry| member(entry, input)).collect::<Option<Vec<_>>>()?, span))
        }
        Rule::condition => branches(&parts.collect::<Vec<_>>(), input)?,
        Rule::function => function(parts.next()?.as_str(), parts.next(), input)?,
        _ => return None,
    })
}

/// Skips the levels of the grammar that have a single operand, and so no operator.
fn unwrapped(mut pair: Pair<'_, Rule>) -> Pair<'_, Rule> {
    use Rule::*;
    while matches!(pair.as_rule(), comma | alternative | either | both | comparison | sum | path)
        && let mut operands = pair.clone().into_inner()
        && let (Some(only), None) = (operands.next(), operands.next())
    {
        pair = only;
    }
    pair
}

fn one(pair: Pair<'_, Rule>, input: &Expr) -> Option<Expr> {
    match run(pair, input)? {
        One(value) => modest(value),
        Many(_) => None,
    }
}

fn modest(value: Expr) -> Option<Expr> {
    (value.size() <= MAX_NODES).then_some(value)
}

fn key(pair: &Pair<'_, Rule>) -> Option<String> {
    if pair.as_rule() == Rule::string {
        serde_json::from_str(pair.as_str()).ok()
    } else {
        Some(pair.as_str().into())
    }
}

fn member(entry: Pair<'_, Rule>, input: &Expr) -> Option<(String, Expr)> {
    let mut parts = entry.into_inner();
    let name = key(&parts.next()?)?;
    let value =
        parts.next().map_or_else(|| Some(input.clone().get(name.as_str())), |value| one(value, input))?;
    Some((name, value))
}

/// One suffix of a path. An index is worked out from the path's own `input`, not from `value`.
fn step(pair: Pair<'_, Rule>, value: &Expr, input: &Expr) -> Option<Stream> {
    let null = Expr::null(value.span);
    Some(match pair.as_rule() {
        Rule::each => Many(value.clone().map_items(|item| item)),
        Rule::index => One(value.clone().with(Op::Lookup, [one(pair.into_inner().next()?, input)?, null])),
        Rule::slice => {
            let bound = |bound: Pair<'_, Rule>| {
                bound.as_str().trim().parse::<i64>().map_or(null.clone(), |at| value.constant(at))
            };
            One(value.clone().with(Op::Slice, pair.into_inner().map(bound).chain([null.clone()])))
        }
        _ => run(pair, value)?,
    })
}

fn branches(parts: &[Pair<'_, Rule>], input: &Expr) -> Option<Stream> {
    let [test, then, rest @ ..] = parts else {
        return run(parts.first()?.clone(), input);
    };
    let test = truthy(one(test.clone(), input)?);
    Some(match (run(then.clone(), input)?, branches(rest, input)?) {
        (One(then), One(otherwise)) => One(test.choose(then, otherwise)),
        (then, otherwise) => Many(test.choose(then.all(), otherwise.all())),
    })
}

fn function(name: &str, argument: Option<Pair<'_, Rule>>, input: &Expr) -> Option<Stream> {
    let input = input.clone();
    Some(One(match (name, argument) {
        ("not", None) => truthy(input).not(),
        ("length", None) => input.apply(Op::Length).or_value(0),
        ("first", None) => input.get(0),
        ("last", None) => input.get(-1),
        ("keys", None) => input.comprehend(|_, key| (None, None, key)),
        ("tonumber", None) => input.apply(Op::ToNumber),
        ("fromjson", None) => input.apply(Op::JsonDecode),
        ("map", Some(filter)) => Many(input.map_items(|item| item)).pipe(|item| run(filter, item))?.all(),
        ("split", Some(separator)) => input.clone().with(Op::Split, [one(separator, &input)?]),
        ("join", Some(separator)) => {
            let separator = one(separator, &input)?;
            input.map_items(|item| item.apply(Op::ToString).or_value("")).with(Op::Join, [separator])
        }
        ("select", Some(test)) => {
            let span = input.span;
            return Some(Many(Expr::list([input.clone().only_if(truthy(one(test, &input)?))], span)));
        }
        _ => return None,
    }))
}

/// In jq only null and false are false.
fn truthy(value: Expr) -> Expr {
    match value.kind {
        Kind::Call(Op::Equals | Op::Less | Op::LessOrEqual | Op::Not | Op::And | Op::Or, _) => value,
        _ => value.apply(Op::JsonEncode).is_one_of(vec!["null", "false"]).not(),
    }
}

fn compare(left: Expr, comparator: &str, right: Expr) -> Expr {
    match comparator {
        "==" => left.with(Op::Equals, [right]),
        "!=" => left.with(Op::Equals, [right]).not(),
        "<" => left.with(Op::Less, [right]),
        "<=" => left.with(Op::LessOrEqual, [right]),
        ">" => right.with(Op::Less, [left]),
        _ => right.with(Op::LessOrEqual, [left]),
    }
}

/// In jq, adding null changes nothing.
fn plus(left: Expr, right: Expr) -> Expr {
    let is_text = |operand: &Expr| operand.as_str().is_some() || operand.as_call(Op::Concat).is_some();
    if is_text(&left) || is_text(&right) {
        return Op::Concat
            .call([left.clone(), right].map(|piece| piece.apply(Op::ToString).or_value("")), left.span);
    }
    let sum = right.clone().is_null().choose(left.clone(), left.clone().with(Op::Plus, [right.clone()]));
    left.is_null().choose(right, sum)
}
