//! Each operation of the IR in Terraform's functions and operators.

use hcl::edit::expr::BinaryOperator::{
    self, And, Div, Eq, Greater, GreaterEq, Less, LessEq, Minus, Mod, Mul, NotEq, Or, Plus,
};
use hcl::edit::expr::Expression;

use super::expr::{Printer, choice, is_uniform};
use super::syntax::{Comprehension, binary, call, conditional, index, not, object, path, spread, tuple};
use super::text::{Piece, template};
use crate::ir::{Expr, Kind, Op, Shape, Type};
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

impl Printer<'_> {
    pub(super) fn call(&mut self, op: Op, args: &[Expr]) -> Expression {
        let mut plain = |name| call(name, self.exprs(args));
        match op {
            Op::ToString => plain("tostring"),
            Op::ToNumber => plain("tonumber"),
            Op::JsonEncode => plain("jsonencode"),
            Op::Lower => plain("lower"),
            Op::Upper => plain("upper"),
            Op::Base64Encode => plain("base64encode"),
            Op::Base64Decode => plain("base64decode"),
            Op::Gzip => plain("base64gzip"),
            Op::Checksum => plain("sha1"),
            Op::Sensitive => plain("sensitive"),
            Op::Sort => plain("sort"),
            Op::Reverse => plain("reverse"),
            Op::Length => plain("length"),
            Op::Merge => plain("merge"),
            Op::Range => plain("range"),
            Op::Only => plain("one"),
            Op::Floor => plain("floor"),
            Op::Host => plain("cidrhost"),
            Op::IsMap => call("can", [plain("keys")]),
            Op::IsString => call("startswith", [plain("jsonencode"), "\"".into()]),

            Op::If => self.conditional(&args[0], &args[1], &args[2]),
            Op::Not => match args[0].as_call(Op::Contains) {
                Some([tests, wanted]) if self.are_tests(tests) && wanted.as_bool() == Some(false) => {
                    call("alltrue", [self.expr(tests)])
                }
                _ => not(self.expr(&args[0])),
            },
            Op::And => self.chain(And, args),
            Op::Or => self.chain(Or, args),
            Op::Equals => self.equals(&args[0], &args[1]),
            Op::Less => self.comparison(args, Less, Greater),
            Op::LessOrEqual => self.comparison(args, LessEq, GreaterEq),
            Op::Let => index(self.expr(&args[0]), 0.into()),
            Op::Coalesce => self.coalesce(&args[0], &args[1]),

            Op::ToBool => self.truth(&args[0]),
            Op::ToList => {
                let value = self.expr(&args[0]);
                call(
                    "try",
                    [
                        call("concat", [value.clone()]),
                        call("concat", [call("jsondecode", [value.clone()])]),
                        tuple([value]),
                    ],
                )
            }
            Op::Print => self.print(&args[0]),
            Op::JsonDecode => {
                let value = self.expr(&args[0]);
                let decoded = call("jsondecode", [value.clone()]);
                match self.ty(&args[0]).is_string() {
                    true => conditional(binary(value, Eq, "".into()), Expression::null(), decoded),
                    false => call("try", [decoded, value]),
                }
            }

            Op::Concat => self.interpolate(args),
            Op::Compact => call("compact", [self.loose(&args[0])]),
            Op::Join => call("join", [self.expr(&args[1]), self.loose(&args[0])]),
            Op::Split => call("split", [self.expr(&args[1]), self.expr(&args[0])]),
            Op::Replace => self.replace(args),
            Op::ReplaceMatches => {
                let slash = || args[1].constant("/");
                let pattern = self.env.simplify(slash().with(Op::Concat, [args[1].clone(), slash()]));
                call("replace", [self.expr(&args[0]), self.expr(&pattern), self.expr(&args[2])])
            }
            Op::Matches => call("can", [call("regex", [self.expr(&args[1]), self.expr(&args[0])])]),
            Op::MatchesWhole => {
                let (text, pattern) = (self.expr(&args[0]), self.expr(&args[1]));
                call(
                    "try",
                    [binary(index(call("regex", [pattern, text.clone()]), 0.into()), Eq, text), false.into()],
                )
            }
            Op::Slice => call("substr", [self.expr(&args[0]), 0.into(), self.expr(&args[2])]),

            Op::Index => index(self.expr(&args[0]), self.subscript(&args[0], &args[1])),
            Op::Lookup => self.lookup(&args[0], &args[1], &args[2]),
            Op::Has => call("can", [index(self.expr(&args[0]), self.key(&args[1]))]),
            Op::Contains if self.are_tests(&args[0]) && args[1].as_bool() == Some(true) => {
                call("anytrue", [self.expr(&args[0])])
            }
            Op::Contains => self.search("contains", &args[0], &args[1]),
            Op::IndexOf => call("try", [self.search("index", &args[0], &args[1]), Expression::null()]),
            // Of lists alone `concat` gives all items one type; with a tuple among them it does not.
            Op::Append => {
                let is_mixed = !is_uniform(&Type::union_of(args.iter().map(|list| self.ty(list))));
                let has_tuple = args.iter().any(|list| matches!(list.kind, Kind::List(_) | Kind::For(_)));
                call(
                    "concat",
                    (is_mixed && !has_tuple).then(|| tuple([])).into_iter().chain(self.exprs(args)),
                )
            }
            Op::Flatten => spread("concat", [tuple([]), self.expr(&args[0])]),

            Op::Plus => {
                let attempts = [
                    self.chain(Plus, args),
                    call("concat", self.exprs(args)),
                    call("merge", self.exprs(args)),
                ];
                call("try", attempts.into_iter().chain([self.interpolate(args)]))
            }
            Op::Sum => {
                let list = self.expr(&args[0]);
                let sum = call("sum", [list.clone()]);
                match self.ty(&args[0]).element().is_number() {
                    true => sum,
                    false => call("try", [sum, spread("concat", [list.clone()]), spread("merge", [list])]),
                }
            }
            Op::Add => self.chain(Plus, args),
            Op::Subtract => self.chain(Minus, args),
            Op::Multiply => self.chain(Mul, args),
            Op::Divide => self.chain(Div, args),
            Op::Quotient => self.quotient(args),
            Op::Modulo if args[0].kind == Kind::CopyIndex => self.chain(Mod, args),
            Op::Modulo => {
                binary(binary(self.chain(Mod, args), Plus, self.loose(&args[1])), Mod, self.loose(&args[1]))
            }
            Op::Round => call("tonumber", [self.format(["%.", "f"], args)]),
            Op::Pad => self.format(["%0", "d"], args),
            Op::Min => self.extreme("min", &args[0]),
            Op::Max => self.extreme("max", &args[0]),
            Op::Subnets => self.subnets(&args[0], &args[1], &args[2]),
            Op::FormatTime => self.format_time(args),

            // Mapping and legalizing leave none of these, and blocks are not expressions.
            Op::DeepMerge
            | Op::Zones
            | Op::StackOutput
            | Op::MarketplaceImage
            | Op::StoredValue
            | Op::Blocks => Expression::null(),
        }
    }

    fn chain(&mut self, operator: BinaryOperator, operands: &[Expr]) -> Expression {
        let operands: Vec<_> = operands.iter().map(|operand| self.loose(operand)).collect();
        operands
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

    /// In Terraform a list never equals a tuple, so collections are compared as JSON.
    fn equals(&mut self, left: &Expr, right: &Expr) -> Expression {
        let (first, second) = (self.ty(left), self.ty(right));
        let is_empty_list = right.as_fixed_list().is_some_and(<[Expr]>::is_empty);
        let (left, right) = (self.expr(left), self.expr(right));
        let as_number = |flag| conditional(flag, 1.into(), 0.into());
        match (&first.shape, &second.shape) {
            (Shape::Bool, _) if second.is_number() && !first.nullable => binary(as_number(left), Eq, right),
            (_, Shape::Bool) if first.is_number() && !second.nullable => binary(left, Eq, as_number(right)),
            _ if first.is_scalar() || second.is_scalar() => binary(left, Eq, right),
            (Shape::List(_), _) if is_empty_list && !first.nullable => {
                binary(call("length", [left]), Eq, 0.into())
            }
            _ => binary(json(left), Eq, json(right)),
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

    fn print(&mut self, value: &Expr) -> Expression {
        let (ty, value) = (self.ty(value), self.expr(value));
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
                call(
                    "try",
                    [index(words, json(value.clone())), call("tostring", [value.clone()]), json(value)],
                )
            }
            _ if ty.is_scalar() => call("tostring", [value]),
            _ => json(value),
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
        let [text, old, new] = [0, 1, 2].map(|position| self.loose(&args[position]));
        if is_plain {
            call("replace", [text, old, new])
        } else {
            call("join", [new, call("split", [old, text])])
        }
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

    /// The ways to reach a member, each of which fails if it is not there.
    fn attempts(&mut self, collection: &Expr, key: &Expr) -> Vec<Expression> {
        let owner = self.fallible(collection);
        let length = call("length", [owner.clone()]);
        let subscript = self.subscript(collection, key);
        let is_counter = matches!(key.kind, Kind::CopyIndex | Kind::Key(_));
        match key.as_integer() {
            _ if is_counter || self.ty(collection).is_map() => vec![index(owner, subscript)],
            Some(position @ ..0) => vec![index(owner, binary(length, Minus, position.unsigned_abs().into()))],
            _ if key.is_literal() => vec![index(owner, subscript)],
            _ => vec![index(owner.clone(), subscript.clone()), index(owner, binary(length, Plus, subscript))],
        }
    }

    /// A collection for use within `try`, where it may fail instead of being null or a default.
    fn fallible(&mut self, collection: &Expr) -> Expression {
        match &collection.kind {
            Kind::Call(Op::Lookup, args) if args[2].is_nothing() || args[2].as_scalar().is_some() => {
                let mut attempts = self.attempts(&args[0], &args[1]);
                if attempts.len() == 1 { attempts.remove(0) } else { call("try", attempts) }
            }
            Kind::Call(Op::JsonDecode, args) if self.ty(&args[0]).is_string() => {
                call("jsondecode", [self.fallible(&args[0])])
            }
            Kind::Call(Op::JsonDecode, args) => {
                let value = self.fallible(&args[0]);
                call("try", [call("jsondecode", [value.clone()]), value])
            }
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
