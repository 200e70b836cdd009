//! What Terraform's functions give for plain values.

mod collections;
mod format;
mod network;
mod text;
mod time;

use super::operands::{Outcome, each, expected, flag, integer, list, number, text as string, whole};
use crate::collections::IndexMap;
use crate::ir::Function;
use crate::value::{Number, Value};

impl Function {
    /// `None` if only Terraform can compute it.
    pub(super) fn compute(self, args: &[Value]) -> Outcome<Option<Value>> {
        use Function::*;
        let takes_null =
            matches!(self, ToString | ToNumber | ToBool | ToSet | JsonEncode | Coalesce | CoalesceList)
                || matches!(self, Merge | Lookup | Format | FormatList | NonSensitive | Contains);
        if !takes_null && args.iter().any(Value::is_null) {
            return Err(format!("`{}` does not take null", self.name()));
        }
        // A spread list may have too few items, which no frontend could tell.
        if args.is_empty() && self != Merge && !self.is_random() {
            return Err(format!("`{}` needs an argument", self.name()));
        }
        let groups =
            [numeric, conversion, collections::compute, text::compute, network::compute, time::compute];
        groups.into_iter().find_map(|group| group(self, args).transpose()).transpose()
    }
}

/// The argument at `position`, or null.
fn arg(args: &[Value], position: usize) -> &Value {
    args.get(position).unwrap_or(&Value::Null)
}

/// A result as Terraform holds it, which does not tell `2.0` from `2`.
fn float(value: f64) -> Outcome {
    Ok(plain(&Number::float(value).ok_or("the result is not a number")?).into())
}

fn plain(number: &Number) -> Number {
    number.whole().map_or_else(|| number.without_spelling(), Number::integer)
}

fn numeric(function: Function, args: &[Value]) -> Outcome<Option<Value>> {
    use Function::*;
    let real = |position| number(arg(args, position)).map(Number::as_f64);
    Ok(Some(match function {
        Abs => float(real(0)?.abs())?,
        Ceil => whole(real(0)?.ceil())?,
        Floor => whole(real(0)?.floor())?,
        Log => float(real(0)?.ln() / real(1)?.ln())?,
        Pow => float(real(0)?.powf(real(1)?))?,
        Signum => integer(arg(args, 0))?.signum().into(),
        Remainder if real(1)? == 0.0 => args[0].clone(),
        Remainder => {
            let remainder = number(&args[0])?.combine(number(&args[1])?, i128::checked_rem, |a, b| a % b);
            plain(&remainder.ok_or("the result is too large")?).into()
        }
        Max | Min => {
            let is_better =
                |best: &Number, next: &Number| if function == Min { next < best } else { next > best };
            let best = each(args, number)?.into_iter().reduce(|a, b| if is_better(a, b) { b } else { a });
            best.map_or(Value::Null, |best| plain(best).into())
        }
        Sum => {
            let terms = each(list(&args[0])?, number)?;
            let (first, rest) = terms.split_first().ok_or("the list is empty")?;
            let add = |sum: Number, term: &&Number| sum.combine(term, i128::checked_add, |a, b| a + b);
            plain(&rest.iter().try_fold((*first).clone(), add).ok_or("the result is too large")?).into()
        }
        ParseInt => {
            let Some(base) =
                u32::try_from(integer(arg(args, 1))?).ok().filter(|base| (2..=36).contains(base))
            else {
                return Ok(None);
            };
            let parsed = i128::from_str_radix(string(&args[0])?, base);
            Number::integer(parsed.map_err(|_| format!("the text is no number of base {base}"))?).into()
        }
        AllTrue | AnyTrue => {
            let holds = |item: &Value| if item.is_null() { Ok(false) } else { flag(item) };
            let tests = each(list(&args[0])?, holds)?;
            if function == AllTrue { !tests.contains(&false) } else { tests.contains(&true) }.into()
        }
        _ => return Ok(None),
    }))
}

fn conversion(function: Function, args: &[Value]) -> Outcome<Option<Value>> {
    use Function::*;
    let value = arg(args, 0);
    Ok(Some(match (function, value) {
        (NonSensitive, _) | (ToString | ToNumber | ToBool, Value::Null) => value.clone(),
        (ToString, _) => to_text(value)?.into(),
        (ToNumber, Value::Number(_)) | (ToBool, Value::Bool(_)) => value.clone(),
        (ToNumber, _) => {
            let text = value.as_str().filter(|text| text.trim() == *text);
            plain(&text.and_then(Number::parse).ok_or_else(|| expected("a number", value))?).into()
        }
        (ToBool, _) => match value.as_str() {
            Some("true" | "1") => true.into(),
            Some("false" | "0") => false.into(),
            _ => return Err(expected("a boolean", value)),
        },
        _ => return Ok(None),
    }))
}

fn to_text(value: &Value) -> Outcome<String> {
    match value {
        Value::Number(number) => Ok(plain(number).to_string()),
        _ => value.to_text().ok_or_else(|| expected("a string", value)),
    }
}

/// As `jsonencode` writes it: compact, with sorted keys, and with the characters escaped that mean something in HTML.
fn json(value: &Value) -> String {
    fn canonical(value: &Value) -> Value {
        match value {
            Value::Number(number) => plain(number).into(),
            Value::List(items) => Value::List(items.iter().map(canonical).collect()),
            Value::Map(members) => {
                let members: IndexMap<_, _> =
                    members.iter().map(|(key, one)| (key.clone(), canonical(one))).collect();
                members.sorted_by(|left, _, right, _| left.cmp(right)).collect()
            }
            _ => value.clone(),
        }
    }
    let escape = |text: String, c: char| text.replace(c, &format!("\\u{:04x}", u32::from(c)));
    ['<', '>', '&', '\u{2028}', '\u{2029}'].into_iter().fold(canonical(value).to_string(), escape)
}
