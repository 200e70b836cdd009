//! Each operation of the IR in Terraform's functions and operators.

use hcl::edit::expr::BinaryOperator::{
    self, And, Div, Eq, Greater, GreaterEq, Less, LessEq, Minus, Mod, Mul, NotEq, Or, Plus,
};
use hcl::edit::expr::Expression;

use super::expr::{Printer, choice, is_uniform};
use super::syntax::{Comprehension, binary, call, conditional, index, not, object, path, spread, tuple};
use super::text::{Piece, template};
use crate::ir::{Expr, Function, Kind, Op, Shape, Type};
use crate::value::{TRUE_WORDS, Value};

/// The `strftime` codes that legalizing leaves, as `formatdate` writes them.
const DATE_CODES: [(&str, &str); 13] = [
    ("%Y", "YYYY"),
    ("%y", "YY"),
    ("%m", "MM"),
    ("%d", "DD"),
    ("%H", "hh"),
    ("%I", "HH"),
    ("%M", "mm"),
    ("%S", "ss"),
    ("%a", "EEE"),
    ("%A", "EEEE"),
    ("%b", "MMM"),
    ("%B", "MMMM"),
    ("%p", "AA"),
];

fn json(value: Expression) -> Expression {
    call("jsonencode", [value])
}

fn each_as_json(list: Expression) -> Expression {
    Comprehension::of("value", list, json(path("value"))).into()
}

fn floor(number: Expression) -> Expression {
    call("floor", [number])
}

/// Prints a call from its arguments.
type Rule = fn(&mut Printer<'_>, &[Expr]) -> Expression;

/// Each rule is a function of its own. As arms of one function, their temporaries would add up to a
/// stack frame of many kilobytes, at every level of an expression.
fn rule(op: Op) -> Rule {
    match op {
        Op::If => |p, args| p.conditional(&args[0], &args[1], &args[2]),
        Op::Not => |p, args| p.negation(&args[0]),
        Op::And => |p, args| p.chain(And, args),
        Op::Or => |p, args| p.chain(Or, args),
        Op::Equals => |p, args| equals(p.expr(&args[0]), p.expr(&args[1]), [p.ty(&args[0]), p.ty(&args[1])]),
        Op::Less => |p, args| p.comparison(args, Less, Greater),
        Op::LessOrEqual => |p, args| p.comparison(args, LessEq, GreaterEq),
        Op::Coalesce => |p, args| p.coalesce(&args[0], &args[1]),
        Op::IsMap => |p, args| call("can", [p.function("keys", args)]),
        Op::IsString => |p, args| call("startswith", [p.function("jsonencode", args), "\"".into()]),
        Op::Let => |p, args| index(p.expr(&args[0]), 0.into()),
        Op::Sensitive => |p, args| p.function("sensitive", args),

        Op::ToString => |p, args| p.function("tostring", args),
        Op::ToNumber => |p, args| p.function("tonumber", args),
        Op::ToBool => |p, args| p.truth(&args[0]),
        Op::ToList => |p, args| to_list(p.expr(&args[0])),
        Op::Print => |p, args| print(p.expr(&args[0]), &p.ty(&args[0])),
        Op::JsonEncode => |p, args| p.function("jsonencode", args),
        Op::JsonDecode => |p, args| decode(p.expr(&args[0]), &p.ty(&args[0])),

        Op::Concat => |p, args| p.interpolate(args),
        Op::Join => |p, args| call("join", [p.expr(&args[1]), p.loose(&args[0])]),
        Op::Split => |p, args| call("split", [p.expr(&args[1]), p.expr(&args[0])]),
        Op::Replace => |p, args| p.replace(args),
        Op::ReplaceMatches => |p, args| p.replace_matches(&args[0], &args[1], &args[2]),
        Op::Lower => |p, args| p.function("lower", args),
        Op::Upper => |p, args| p.function("upper", args),
        Op::Pad => |p, args| p.format(["%0", "d"], args),
        Op::Base64Encode => |p, args| p.function("base64encode", args),
        Op::Base64Decode => |p, args| p.function("base64decode", args),
        Op::Gzip => |p, args| p.function("base64gzip", args),
        Op::Checksum => |p, args| p.function("sha1", args),
        Op::Matches => |p, args| call("can", [call("regex", [p.expr(&args[1]), p.expr(&args[0])])]),
        Op::MatchesWhole => |p, args| matches_whole(p.expr(&args[0]), p.expr(&args[1])),
        Op::Slice => |p, args| call("substr", [p.expr(&args[0]), 0.into(), p.expr(&args[2])]),

        Op::Index => |p, args| index(p.expr(&args[0]), p.subscript(&args[0], &args[1])),
        Op::Lookup => |p, args| p.lookup(&args[0], &args[1], &args[2]),
        Op::Length => |p, args| p.function("length", args),
        Op::Has => |p, args| call("can", [index(p.expr(&args[0]), p.key(&args[1]))]),
        Op::Contains => |p, args| p.contains(&args[0], &args[1]),
        Op::IndexOf => |p, args| call("try", [p.search("index", &args[0], &args[1]), Expression::null()]),
        Op::Append => |p, args| p.append(args),
        Op::Flatten => |p, args| spread("concat", [tuple([]), p.expr(&args[0])]),
        Op::Sort => |p, args| p.function("sort", args),
        Op::Reverse => |p, args| p.function("reverse", args),
        Op::Compact => |p, args| call("compact", [p.loose(&args[0])]),
        Op::Merge => |p, args| p.function("merge", args),
        Op::Range => |p, args| p.function("range", args),
        Op::Only => |p, args| p.function("one", args),

        Op::Plus => |p, args| p.plus(args),
        Op::Add => |p, args| p.chain(Plus, args),
        Op::Subtract => |p, args| p.chain(Minus, args),
        Op::Multiply => |p, args| p.chain(Mul, args),
        Op::Divide => |p, args| p.chain(Div, args),
        Op::Quotient => |p, args| p.quotient(args),
        Op::Modulo => |p, args| p.modulo(args),
        Op::Floor => |p, args| p.function("floor", args),
        Op::Round => |p, args| call("tonumber", [p.format(["%.", "f"], args)]),
        Op::Sum => |p, args| sum(p.expr(&args[0]), &p.ty(&args[0])),
        Op::Min => |p, args| p.extreme("min", &args[0]),
        Op::Max => |p, args| p.extreme("max", &args[0]),

        Op::Subnets => |p, args| p.subnets(&args[0], &args[1], &args[2]),
        Op::Host => |p, args| p.function("cidrhost", args),
        Op::FormatTime => |p, args| p.format_time(args),

        Op::Try => |p, args| p.function("try", args),
        Op::Can => |p, args| p.function("can", args),
        // `Printer::call` prints these itself.
        Op::Function(_) | Op::Spread(_) => |_, _| Expression::null(),
        // Mapping and legalizing leave none of these, and blocks are not expressions.
        Op::DeepMerge
        | Op::Zones
        | Op::InstanceType
        | Op::PublicImage
        | Op::StackOutput
        | Op::MarketplaceImage
        | Op::StoredValue
        | Op::Blocks => |_, _| Expression::null(),
    }
}

fn grouped(pairs: Expression) -> Expression {
    let part = |position: u64| index(path("pair"), position.into());
    Comprehension { name: Some(part(0)), groups: true, ..Comprehension::of("pair", pairs, part(1)) }.into()
}

fn to_list(value: Expression) -> Expression {
    let decoded = call("jsondecode", [value.clone()]);
    call("try", [call("concat", [value.clone()]), call("concat", [decoded]), tuple([value])])
}

fn decode(value: Expression, ty: &Type) -> Expression {
    let decoded = decode_or_fail(value.clone(), ty);
    if ty.is_string() {
        conditional(binary(value, Eq, "".into()), Expression::null(), decoded)
    } else {
        decoded
    }
}

/// Like [`decode`], but fails on the empty string.
fn decode_or_fail(value: Expression, ty: &Type) -> Expression {
    let decoded = call("jsondecode", [value.clone()]);
    if ty.is_string() { decoded } else { call("try", [decoded, value]) }
}

fn print(value: Expression, ty: &Type) -> Expression {
    match &ty.shape {
        Shape::List(item) if item.is_scalar() => {
            let items = call("join", [", ".into(), each_as_json(value)]);
            template(vec![Piece::Text("[".into()), Piece::Value(items), Piece::Text("]".into())])
        }
        Shape::Any => {
            let words = object(
                [("true", "True"), ("false", "False"), ("null", "")]
                    .map(|(json, word)| (json.into(), word.into())),
            );
            call("try", [index(words, json(value.clone())), call("tostring", [value.clone()]), json(value)])
        }
        _ if ty.is_scalar() => call("tostring", [value]),
        _ => json(value),
    }
}

/// `replace(text, old, new)`, without reading `old` as a regular expression.
fn split_and_join(mut operands: Vec<Expression>) -> Expression {
    let new = operands.pop();
    call("join", new.into_iter().chain([call("split", operands.into_iter().rev())]))
}

/// The ways to index `owner`, each of which fails on a miss. A negative position counts from the end.
fn attempts(owner: Expression, subscript: Expression, key: &Expr, is_map: bool) -> Vec<Expression> {
    let length = || call("length", [owner.clone()]);
    let subscripts = match key.as_integer() {
        _ if is_map || matches!(key.kind, Kind::CopyIndex | Kind::Key(_)) => vec![subscript],
        Some(position @ ..0) => vec![binary(length(), Minus, position.unsigned_abs().into())],
        _ if key.is_literal() => vec![subscript],
        _ => vec![subscript.clone(), binary(length(), Plus, subscript)],
    };
    subscripts.into_iter().map(|subscript| index(owner.clone(), subscript)).collect()
}

/// The first of `attempts` that does not fail.
fn first_of(mut attempts: Vec<Expression>) -> Expression {
    if attempts.len() == 1 { attempts.remove(0) } else { call("try", attempts) }
}

/// In Terraform a list never equals a tuple, so collections are compared as JSON.
fn equals(left: Expression, right: Expression, [first, second]: [Type; 2]) -> Expression {
    let is_empty_list = right.as_array().is_some_and(|items| items.is_empty());
    let as_number = |flag| conditional(flag, 1.into(), 0.into());
    let (left, right) = match (&first.shape, &second.shape) {
        (Shape::Bool, _) if second.is_number() && !first.nullable => (as_number(left), right),
        (_, Shape::Bool) if first.is_number() && !second.nullable => (left, as_number(right)),
        _ if first.is_scalar() || second.is_scalar() => (left, right),
        (Shape::List(_), _) if is_empty_list && !first.nullable => (call("length", [left]), 0.into()),
        _ => (json(left), json(right)),
    };
    binary(left, Eq, right)
}

fn matches_whole(text: Expression, pattern: Expression) -> Expression {
    let matched = index(call("regex", [pattern, text.clone()]), 0.into());
    call("try", [binary(matched, Eq, text), false.into()])
}

fn sum(list: Expression, ty: &Type) -> Expression {
    let sum = call("sum", [list.clone()]);
    match ty.element().is_number() {
        true => sum,
        false => call("try", [sum, spread("concat", [list.clone()]), spread("merge", [list])]),
    }
}

impl Printer<'_> {
    pub(super) fn call(&mut self, op: Op, args: &[Expr]) -> Expression {
        match op {
            Op::Function(function) => self.builtin(function, args, false),
            Op::Spread(function) => self.builtin(function, args, true),
            _ => rule(op)(self, args),
        }
    }

    fn builtin(&mut self, function: Function, args: &[Expr], is_spread: bool) -> Expression {
        let printed = match function {
            Function::Remainder => return self.chain(Mod, args),
            Function::Group => return grouped(self.expr(&args[0])),
            _ if is_spread => spread(&function.name(), self.exprs(args)),
            Function::CidrHost | Function::CidrSubnet | Function::Format => {
                call(&function.name(), self.each(args, Self::loose))
            }
            _ => self.function(&function.name(), args),
        };
        // The IR has no sets, which cannot be indexed.
        if function.gives_set() { call("tolist", [printed]) } else { printed }
    }

    /// A Terraform function that takes the same arguments as the operation.
    fn function(&mut self, name: &str, args: &[Expr]) -> Expression {
        call(name, self.exprs(args))
    }

    fn negation(&mut self, test: &Expr) -> Expression {
        match test.as_call(Op::Contains) {
            Some([tests, wanted]) if self.are_tests(tests) && wanted.as_bool() == Some(false) => {
                call("alltrue", [self.expr(tests)])
            }
            _ => not(self.expr(test)),
        }
    }

    fn contains(&mut self, list: &Expr, item: &Expr) -> Expression {
        match self.are_tests(list) && item.as_bool() == Some(true) {
            true => call("anytrue", [self.expr(list)]),
            false => self.search("contains", list, item),
        }
    }

    /// Given only lists, `concat` converts all items to one type; a tuple among them prevents that.
    fn append(&mut self, lists: &[Expr]) -> Expression {
        let is_mixed = !is_uniform(&Type::union_of(lists.iter().map(|list| self.ty(list))));
        let has_tuple = lists.iter().any(|list| matches!(list.kind, Kind::List(_) | Kind::For(_)));
        let mut lists = self.exprs(lists);
        if is_mixed && !has_tuple {
            lists.insert(0, tuple([]));
        }
        call("concat", lists)
    }

    fn plus(&mut self, args: &[Expr]) -> Expression {
        let (sum, text) = (self.chain(Plus, args), self.interpolate(args));
        call("try", [sum, self.function("concat", args), self.function("merge", args), text])
    }

    /// Terraform's `%` has the sign of the dividend.
    fn modulo(&mut self, args: &[Expr]) -> Expression {
        let remainder = self.chain(Mod, args);
        if args[0].kind == Kind::CopyIndex {
            return remainder;
        }
        let divisor = self.loose(&args[1]);
        binary(binary(remainder, Plus, divisor.clone()), Mod, divisor)
    }

    fn replace_matches(&mut self, text: &Expr, pattern: &Expr, new: &Expr) -> Expression {
        let slash = || pattern.constant("/");
        let pattern = self.env.simplify(slash().with(Op::Concat, [pattern.clone(), slash()]));
        call("replace", [self.expr(text), self.expr(&pattern), self.expr(new)])
    }

    fn chain(&mut self, operator: BinaryOperator, operands: &[Expr]) -> Expression {
        self.each(operands, Self::loose)
            .into_iter()
            .reduce(|left, right| binary(left, operator, right))
            .unwrap_or((operator == And).into())
    }

    /// A literal reads better on the right.
    fn comparison(
        &mut self,
        args: &[Expr],
        operator: BinaryOperator,
        mirrored: BinaryOperator,
    ) -> Expression {
        match args[0].is_literal() {
            true => binary(self.expr(&args[1]), mirrored, self.expr(&args[0])),
            false => self.chain(operator, args),
        }
    }

    /// Terraform's `coalesce` passes over the empty string as well.
    fn coalesce(&mut self, value: &Expr, fallback: &Expr) -> Expression {
        let ty = self.ty(value).union(&self.ty(fallback));
        if (ty.is_number() || ty.shape == Shape::Bool) && !self.ty(fallback).nullable {
            return call("coalesce", [self.expr(value), self.expr(fallback)]);
        }
        let is_given = binary(self.expr(value.null_source()), NotEq, Expression::null());
        choice(is_given, [self.expr(value), self.expr(fallback)], [self.ty(value), self.ty(fallback)])
    }

    fn truth(&mut self, value: &Expr) -> Expression {
        let is_plain = |word: &Value| matches!(word.as_str(), Some("true" | "false") | None);
        let is_text = self.ty(value).is_string();
        match self.env.possible_values(value).is_some_and(|words| is_text && words.iter().all(is_plain)) {
            true => call("tobool", [self.expr(value)]),
            false => call(
                "contains",
                [tuple(TRUE_WORDS.iter().map(|word| (*word).into())), call("lower", [self.expr(value)])],
            ),
        }
    }

    fn interpolate(&mut self, pieces: &[Expr]) -> Expression {
        let piece = |piece: &Expr| match piece.as_str() {
            Some(text) => Piece::Text(text.to_owned()),
            None => Piece::Value(self.loose(piece)),
        };
        template(pieces.iter().map(piece).collect())
    }

    /// Terraform takes a search text between slashes for a regular expression.
    fn replace(&mut self, args: &[Expr]) -> Expression {
        let is_plain = args[1]
            .as_str()
            .is_some_and(|old| !(old.len() > 1 && old.starts_with('/') && old.ends_with('/')));
        let operands = self.each(args, Self::loose);
        if is_plain { call("replace", operands) } else { split_and_join(operands) }
    }

    fn subscript(&mut self, collection: &Expr, key: &Expr) -> Expression {
        if self.ty(collection).is_map() { self.key(key) } else { self.loose(key) }
    }

    fn lookup(&mut self, collection: &Expr, key: &Expr, default: &Expr) -> Expression {
        let ty = self.ty(collection);
        if matches!(ty.shape, Shape::Record(_))
            && !ty.nullable
            && !self.ty(key).nullable
            && key.as_scalar().is_none()
        {
            return call("lookup", [self.expr(collection), self.key(key), self.expr(default)]);
        }
        let mut attempts = self.attempts(collection, key);
        attempts.push(self.expr(default));
        call("try", attempts)
    }

    fn attempts(&mut self, collection: &Expr, key: &Expr) -> Vec<Expression> {
        attempts(
            self.fallible(collection),
            self.subscript(collection, key),
            key,
            self.ty(collection).is_map(),
        )
    }

    /// A collection for use within `try`, where it may fail instead of being null or a default.
    fn fallible(&mut self, collection: &Expr) -> Expression {
        match &collection.kind {
            Kind::Call(Op::Lookup, args) if args[2].is_nothing() || args[2].as_scalar().is_some() => {
                first_of(self.attempts(&args[0], &args[1]))
            }
            Kind::Call(Op::JsonDecode, args) => decode_or_fail(self.fallible(&args[0]), &self.ty(&args[0])),
            _ => self.expr(collection),
        }
    }

    fn are_tests(&self, list: &Expr) -> bool {
        self.ty(list).element() == Type::BOOL
    }

    fn search(&mut self, function: &str, list: &Expr, item: &Expr) -> Expression {
        let ty = self.ty(item);
        if ty.is_scalar() && !ty.nullable {
            return call(function, [self.expr(list), self.expr(item)]);
        }
        call(function, [each_as_json(self.expr(list)), json(self.expr(item))])
    }

    /// The first argument, formatted by a verb that has the second one in its middle.
    fn format(&mut self, [start, end]: [&str; 2], args: &[Expr]) -> Expression {
        let size = &args[1];
        let verb =
            size.constant(start).with(Op::Concat, [size.clone().apply(Op::ToString), size.constant(end)]);
        call("format", [self.expr(&self.env.simplify(verb)), self.expr(&args[0])])
    }

    fn quotient(&mut self, args: &[Expr]) -> Expression {
        let exact = self.chain(Div, args);
        let uncertain: Vec<_> = args.iter().filter(|arg| self.ty(arg).shape != Shape::Integer).collect();
        let whole =
            uncertain.into_iter().map(|arg| binary(binary(self.loose(arg), Mod, 1.into()), Eq, 0.into()));
        match whole.reduce(|left, right| binary(left, And, right)) {
            Some(are_whole) => conditional(are_whole, floor(exact.clone()), exact),
            None => floor(exact),
        }
    }

    fn extreme(&mut self, function: &str, list: &Expr) -> Expression {
        match list.as_fixed_list().filter(|_| !self.ty(list).element().nullable) {
            Some(numbers) => call(function, self.exprs(numbers)),
            None => call("try", [spread(function, [self.expr(list)]), Expression::null()]),
        }
    }

    /// `cidrsubnet` counts the bits that it adds to the prefix, not those left to the host.
    fn subnets(&mut self, block: &Expr, count: &Expr, host_bits: &Expr) -> Expression {
        let prefix = block.clone().with_value(Op::Split, "/").index(1).apply(Op::ToNumber);
        let added = block.constant(32).with(Op::Subtract, [host_bits.clone()]).with(Op::Subtract, [prefix]);
        let subnet =
            call("cidrsubnet", [self.expr(block), self.expr(&self.env.simplify(added)), path("subnet")]);
        Comprehension::of("subnet", call("range", [self.expr(count)]), subnet).into()
    }

    fn format_time(&mut self, args: &[Expr]) -> Expression {
        let code =
            DATE_CODES.iter().find(|(code, _)| Some(*code) == args[0].as_str()).map_or("", |(_, code)| code);
        let time = match args[1].as_integer() {
            Some(0) | None => self.expr(&args[2]),
            Some(minutes) => call("timeadd", [self.expr(&args[2]), format!("{minutes}m").into()]),
        };
        call("formatdate", [code.into(), time])
    }
}
