//! Calls: the types that each function takes and gives.

use super::scope::Lowerer;
use super::term::Term;
use super::types::{Class, Ty};
use crate::ir::{Expr, Function, Op};
use crate::pass::eval::may_fail;
use crate::pass::infer::function_type;
use crate::report::Code;
use crate::source::Span;
use crate::source::hcl::Expression;
use crate::value::{Value, regex};

/// The functions that are not a [`Function`] of the IR, beside those that read files.
const SPECIAL: [&str; 5] = ["can", "sensitive", "tolist", "tomap", "try"];

/// The parameters of a function, a letter for each. `*` repeats the one before it, and `?` makes it optional.
///
/// `s`, `n` and `b` are a string, a number and a boolean, and in capitals a list of those. `L` is a list and
/// `E` a set of any one type. `v` is any value, and `x` any value, even one that holds resources.
fn parameters(function: Function) -> &'static str {
    use Function::*;
    match function {
        PlanTimestamp | Timestamp | Uuid => "",
        Abs | Ceil | Floor | Signum => "n",
        Log | Pow | Remainder => "nn",
        Max | Min => "nn*",
        Range => "nn?n?",
        AllTrue | AnyTrue => "B",
        Sum => "N",
        Compact | Sort => "S",
        Join => "sSS*",
        Bcrypt => "sn?",
        CidrHost | ParseInt => "sn",
        CidrSubnet | Substr => "snn",
        CidrSubnets => "sn*",
        Indent => "ns",
        Replace => "sss",
        Format | FormatList => "sv*",
        EndsWith | FormatDate | Regex | RegexAll | RsaDecrypt | Split | StartsWith | StrContains
        | TextDecodeBase64 | TextEncodeBase64 | TimeAdd | TimeCmp | Trim | TrimPrefix | TrimSuffix
        | UuidV5 => "ss",
        IsSensitive | JsonEncode | NonSensitive | ToBool | ToNumber | ToString | Transpose | YamlEncode => {
            "v"
        }
        Contains | Index => "vv",
        SetProduct => "vvv*",
        Distinct => "L",
        ChunkList => "Ln",
        MatchKeys => "LLL",
        ToSet => "E",
        SetSubtract => "EE",
        SetIntersection | SetUnion => "EE*",
        Flatten | Group | Keys | Length | One | Reverse | Values => "x",
        Element => "xn",
        Slice => "xnn",
        Lookup => "xsx?",
        ZipMap => "Sx",
        Merge => "x*",
        Coalesce | CoalesceList | Concat => "xx*",
        _ => "s",
    }
}

/// The letter of each of `count` arguments, unless the function takes another number.
fn letters(function: Function, count: usize) -> Option<Vec<char>> {
    let written = parameters(function);
    let mut letters: Vec<_> = written.chars().filter(char::is_ascii_alphabetic).collect();
    let least = letters.len() - written.matches(['*', '?']).count();
    if count < least || count > letters.len() && !written.ends_with('*') {
        return None;
    }
    letters.resize(count, letters.last().copied().unwrap_or('v'));
    Some(letters)
}

fn argument(value: Term, letter: char) -> Term {
    let primitive = match letter.to_ascii_lowercase() {
        's' => Ty::String,
        'n' => Ty::Number,
        'b' => Ty::Bool,
        _ => Ty::Dynamic,
    };
    match letter {
        'x' => value,
        'v' if value.ty.has_instances() => Term::new(value.export(), Ty::Dynamic),
        'E' => value.convert(&Ty::many(Class::Set, Ty::Dynamic)),
        _ if letter.is_ascii_uppercase() => value.convert(&Ty::list(primitive)),
        _ => value.convert(&primitive),
    }
}

impl Lowerer<'_> {
    pub fn call(&mut self, name: &str, args: &[Expression], spreads: bool, span: Span) -> Term {
        let name = name.strip_prefix("core::").unwrap_or(name);
        match (name, args) {
            ("try", [_, ..]) if !spreads => return self.attempts(args, span),
            ("can", [only]) => return Term::new(self.tried(only).expr.apply(Op::Can), Ty::Bool),
            _ => {}
        }
        let mut args = self.lower_all(args);
        let rest = args.pop_if(|_| spreads).and_then(|last| match last.known_members() {
            Some(items) => {
                args.extend(items.into_iter().map(|(_, item)| item));
                None
            }
            None => Some(last),
        });
        let term = match (name, &args[..], Function::named(name)) {
            (_, _, Some(function)) if let Some(rest) = rest => self.spread(function, args, rest, span),
            (_, _, Some(function)) => match letters(function, args.len()) {
                Some(letters) => self.function(
                    function,
                    args.into_iter().zip(letters).map(|(one, letter)| argument(one, letter)).collect(),
                    span,
                ),
                None => self.error(
                    Code::WrongArguments,
                    span,
                    format!("`{name}` does not take {} arguments", args.len()),
                ),
            },
            ("tolist", [only], _) => only.clone().convert(&Ty::list(Ty::Dynamic)),
            ("tomap", [only], _) => only.clone().convert(&Ty::many(Class::Map, Ty::Dynamic)),
            ("sensitive", [only], _) => {
                Term::new(only.clone().export().apply(Op::Sensitive), only.ty.clone())
            }
            // Removed in 0.15.
            ("list", ..) => Term::tuple(args, span).convert(&Ty::list(Ty::Dynamic)),
            ("map", ..) => {
                let [keys, values] =
                    [0, 1].map(|first| Term::tuple(args.iter().skip(first).step_by(2).cloned(), span));
                self.function(Function::ZipMap, vec![keys, values], span)
                    .convert(&Ty::many(Class::Map, Ty::Dynamic))
            }
            _ if let Some(term) = self.file_function(name, &args, span) => term,
            _ if name.starts_with("provider::") => {
                Term::lost(Code::UnsupportedExpression, format!("`{name}` belongs to a provider"), span)
            }
            _ if SPECIAL.contains(&name) => {
                self.error(Code::WrongArguments, span, format!("`{name}` does not take these arguments"))
            }
            _ => {
                let message = format!("there is no function `{name}` that takes these arguments");
                let known = Function::names().chain(SPECIAL.map(str::to_owned));
                self.diagnostics.add(Code::UnknownFunction, span, &message).suggest(name, known);
                Term::lost(Code::MissingValue, message, span)
            }
        };
        term.at(span)
    }

    fn tried(&mut self, attempt: &Expression) -> Term {
        let outer = std::mem::replace(&mut self.position.is_tried, true);
        let term = self.lower(attempt);
        self.position.is_tried = outer;
        term
    }

    fn attempts(&mut self, attempts: &[Expression], span: Span) -> Term {
        let mut attempts = attempts.iter().rev();
        let last = attempts.next().map_or(Term::literal(Value::Null, span), |last| self.lower(last));
        attempts.fold(last, |rest, attempt| {
            self.bounded(span, |this| {
                this.path_or(attempt, &rest).unwrap_or_else(|| {
                    let first = this.tried(attempt);
                    let ty = first.ty.common(&rest.ty);
                    let rest = rest.expr.as_call(Op::Try).map_or(vec![rest.expr.clone()], <[Expr]>::to_vec);
                    Term::new(first.expr.with(Op::Try, rest), ty)
                })
            })
        })
    }

    /// A call whose last arguments are the items of `rest`, which are not known one by one.
    fn spread(&mut self, function: Function, mut args: Vec<Term>, rest: Term, span: Span) -> Term {
        let letters = (args.len() + 1..args.len() + 4).find_map(|count| letters(function, count));
        let Some(letters) = letters else {
            return self.error(
                Code::WrongArguments,
                span,
                format!("`{}` takes no further arguments", function.name()),
            );
        };
        args = args.into_iter().zip(&letters).map(|(one, letter)| argument(one, *letter)).collect();
        let letter = letters[args.len()];
        let rest = self.for_each(rest, false, span, &mut |_, _, item| argument(item, letter).into());
        let types: Vec<_> = args.iter().map(|one| one.ty.clone()).chain([rest.ty.element()]).collect();
        let ty = match result_type(function, &types) {
            Ty::Object(members) => Ty::many(Class::Object, Ty::Object(members).element()),
            Ty::Tuple(items) => Ty::many(Class::Tuple, Ty::Tuple(items).element()),
            other => other,
        };
        Term::new(Op::Spread(function).call(args.into_iter().chain([rest]).map(|one| one.expr), span), ty)
    }

    fn has_no_groups(&self, pattern: &Term) -> bool {
        let compiled = self.env.constant(&pattern.expr).and_then(|text| regex::compiled(text.as_str()?).ok());
        compiled.is_some_and(|pattern| pattern.captures_len() == 1)
    }

    /// `args` have the types of the function's parameters.
    fn function(&mut self, function: Function, mut args: Vec<Term>, span: Span) -> Term {
        use Function::*;
        let unified = Ty::unify_all(args.iter().map(|one| &one.ty));
        let are_lists = args.iter().all(|one| one.ty.class() == Some(Class::List));
        match (function, &mut args[..]) {
            (ToSet, [set]) => return set.clone(),
            (ToString | ToNumber | ToBool, [only]) => {
                return only.clone().convert(&result_type(function, &[]));
            }
            (Coalesce | SetIntersection | SetSubtract | SetUnion, _) | (Concat, _)
                if function != Concat || are_lists =>
            {
                args = args.into_iter().map(|one| one.convert(&unified)).collect();
            }
            (Lookup, [owner, key, default @ ..]) => {
                // The call fails with any of its arguments, whichever member it gives.
                let is_strict =
                    self.position.is_tried && default.iter().chain([&*owner]).any(|one| may_fail(&one.expr));
                let key_value =
                    self.env.constant(&key.expr).filter(|_| !is_strict || owner.ty.has_instances());
                let is_known = key_value.map(|key| owner.member_type(&key).is_some());
                match (&owner.ty, is_known, default) {
                    (Ty::Object(_), Some(false), [default]) => return default.clone(),
                    (Ty::Object(_), Some(true), _) | (Ty::Instance(_), ..) | (_, _, []) => {
                        return self.member(owner.clone(), key.clone(), span, None);
                    }
                    (Ty::Many(Class::Map, element), _, [default]) => {
                        *default = default.clone().convert(element)
                    }
                    _ => {}
                }
            }
            (Element, [list, position])
                if let (Ty::Tuple(items), Some(at)) = (&list.ty, position.expr.as_integer())
                    && !items.is_empty() =>
            {
                return self.member(
                    list.clone(),
                    Term::literal(at.rem_euclid(items.len() as i64), span),
                    span,
                    None,
                );
            }
            (ZipMap, [keys, values])
                if let (Some(keys), Some(values)) =
                    (self.env.constant(&keys.expr), values.known_members()) =>
            {
                let keys: Vec<_> = keys.as_list().into_iter().flatten().filter_map(Value::to_text).collect();
                if keys.len() == values.len() {
                    return Term::object(
                        keys.into_iter().zip(values.into_iter().map(|(_, value)| value)),
                        span,
                    );
                }
            }
            (Values, [map]) if map.ty.has_instances() => {
                return self.for_each(map.clone(), false, span, &mut |_, _, item| item.into());
            }
            (Length, [all]) if all.ty.has_instances() && all.ty.class().is_some() => {
                let length = |branch: Expr| match branch.kind {
                    crate::ir::Kind::For(each) if each.filter.is_none() => {
                        each.over.apply(Op::Function(Length))
                    }
                    _ => branch.apply(Op::Function(Length)),
                };
                return Term::new(all.expr.clone().map_branches(&mut { length }), Ty::Number);
            }
            (Keys | Length, [instance]) if matches!(instance.ty, Ty::Instance(_)) => {
                return Term::new(instance.clone().export(), Ty::Dynamic);
            }
            _ => {}
        }
        let ty = match function {
            Regex if self.has_no_groups(&args[0]) => Ty::String,
            RegexAll if self.has_no_groups(&args[0]) => Ty::list(Ty::String),
            _ => result_type(function, &args.iter().map(|one| one.ty.clone()).collect::<Vec<_>>()),
        };
        Term::new(Op::Function(function).call(args.into_iter().map(|one| one.expr), span), ty)
    }
}

fn result_type(function: Function, args: &[Ty]) -> Ty {
    use Function::*;
    let first = args.first().unwrap_or(&Ty::Dynamic);
    let elements =
        || Ty::common_of(&args.iter().filter(|ty| **ty != Ty::Null).map(Ty::element).collect::<Vec<_>>());
    // A list stays one, and so does a tuple.
    let like = |ty: &Ty, element| {
        Ty::many(
            if matches!(ty, Ty::Many(Class::List | Class::Set | Class::Map, _)) {
                Class::List
            } else {
                Class::Tuple
            },
            element,
        )
    };
    match function {
        NonSensitive | Distinct | MatchKeys | SetSubtract => first.clone(),
        Coalesce | CoalesceList | SetIntersection | SetUnion => Ty::common_of(args),
        Element | One => first.element(),
        Lookup => first.element().common(args.get(2).unwrap_or(&Ty::Null)),
        Reverse if let Ty::Tuple(items) = first => Ty::Tuple(items.iter().rev().cloned().collect()),
        Values if let Ty::Object(members) = first => {
            let sorted = (**members).clone().sorted_by(|left, _, right, _| left.cmp(right));
            Ty::Tuple(sorted.map(|(_, member)| member.ty).collect())
        }
        Reverse | Slice | Values => like(first, first.element()),
        Keys => like(first, Ty::String),
        ChunkList => Ty::list(first.clone()),
        Concat if args.iter().all(|ty| matches!(ty, Ty::Tuple(_))) => {
            Ty::Tuple(args.iter().flat_map(Ty::parts).cloned().collect())
        }
        Concat if args.iter().all(|ty| ty.class() == Some(Class::List)) => Ty::list(elements()),
        Concat => Ty::many(Class::Tuple, elements()),
        Flatten => Ty::many(Class::Tuple, leaf(first)),
        Merge if args.iter().all(|ty| matches!(ty, Ty::Object(_) | Ty::Null)) => {
            let members = args
                .iter()
                .filter_map(|ty| if let Ty::Object(members) = ty { Some(members.iter()) } else { None });
            Ty::object(members.flatten().map(|(key, member)| (key, member.ty.clone())))
        }
        Merge if args.iter().all(|ty| ty == first && ty.class() == Some(Class::Map)) => first.clone(),
        Merge => Ty::many(Class::Object, elements()),
        ZipMap => {
            let values = args.get(1).unwrap_or(&Ty::Dynamic);
            Ty::many(
                if values.class() == Some(Class::List) { Class::Map } else { Class::Object },
                values.element(),
            )
        }
        SetProduct => {
            let class =
                if args.iter().any(|ty| ty.class() == Some(Class::Set)) { Class::Set } else { Class::List };
            Ty::many(class, Ty::Tuple(args.iter().map(Ty::element).collect()))
        }
        _ => Ty::of_ir(&function_type(function, &[])),
    }
}

/// The type of what is left when lists are flattened at every depth.
fn leaf(ty: &Ty) -> Ty {
    match ty.class() {
        Some(class) if !class.has_keys() => {
            Ty::common_of(&ty.parts().into_iter().map(leaf).collect::<Vec<_>>())
        }
        _ => ty.clone(),
    }
}
