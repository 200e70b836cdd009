//! What each operation gives for plain values.

use std::fmt;
use std::io::Read;
use std::net::Ipv4Addr;

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use flate2::Compression;
use flate2::read::GzEncoder;
use ipnet::Ipv4Net;
use sha1_smol::Sha1;

use super::operands::{
    MAX_ITEMS, MAX_TEXT, Outcome, count, each, expected, flag, integer, list, map, number, text, whole,
};
use crate::collections::IndexMap;
use crate::ir::Op;
use crate::pass::pattern::Pattern;
use crate::value::{Number, Value, regex, slice_bounds};

pub enum Problem {
    /// Completes "cannot evaluate this: ...".
    Arguments(String),
    TooLarge,
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Arguments(problem) => f.write_str(problem),
            Self::TooLarge => f.write_str("the result is too large"),
        }
    }
}

impl Op {
    pub fn compute_bounded(self, args: &[Value]) -> Result<Value, Problem> {
        // These two can square the size of their arguments.
        let length = |value: &Value| value.as_str().map_or(0, str::len);
        let added = match (self, args) {
            (Op::Join, [Value::List(items), separator]) => items.len().saturating_mul(length(separator)),
            (Op::Replace, [Value::String(text), Value::String(old), new])
                if text.len() * length(new) > MAX_TEXT =>
            {
                text.matches(&**old).count() * length(new)
            }
            _ => 0,
        };
        if added > MAX_TEXT {
            return Err(Problem::TooLarge);
        }
        match self.compute(args).map_err(Problem::Arguments)? {
            Value::String(text) if text.len() > MAX_TEXT => Err(Problem::TooLarge),
            Value::List(items) if items.len() as i64 > MAX_ITEMS => Err(Problem::TooLarge),
            value => Ok(value),
        }
    }

    fn compute(self, args: &[Value]) -> Outcome {
        use Op::*;
        if self.passes_null() && args[0].is_null() {
            return Ok(Value::Null);
        }
        Ok(match self {
            If => args[if flag(&args[0])? { 1 } else { 2 }].clone(),
            Not => (!flag(&args[0])?).into(),
            And => each(args, flag)?.into_iter().all(|holds| holds).into(),
            Or => each(args, flag)?.into_iter().any(|holds| holds).into(),
            Equals => are_equal(&args[0], &args[1]).into(),
            Less => (number(&args[0])? < number(&args[1])?).into(),
            LessOrEqual => (number(&args[0])? <= number(&args[1])?).into(),
            Coalesce => args[usize::from(args[0].is_null())].clone(),
            IsMap => matches!(args[0], Value::Map(_)).into(),
            IsString => args[0].as_str().is_some().into(),

            ToString | ToNumber | ToBool => convert(self, &args[0])?,
            ToList => to_list(&args[0]),
            Print if args[0].is_null() => "".into(),
            Print => print(&args[0]).into(),
            JsonEncode => with_sorted_keys(&args[0]).to_string().into(),
            JsonDecode => match args[0].as_str() {
                Some("") => Value::Null,
                Some(json) => {
                    serde_json::from_str(json).map_err(|error| format!("the text is not JSON ({error})"))?
                }
                None => args[0].clone(),
            },

            Concat => each(args, text)?.concat().into(),
            Join => each(list(&args[0])?, text)?.join(text(&args[1])?).into(),
            Split => match text(&args[1])? {
                "" => text(&args[0])?.chars().map(String::from).collect::<Vec<_>>().into(),
                separator => text(&args[0])?.split(separator).collect::<Vec<_>>().into(),
            },
            Replace => text(&args[0])?.replace(text(&args[1])?, text(&args[2])?).into(),
            ReplaceMatches => {
                let pattern = regex::compiled(text(&args[1])?).map_err(|error| error.to_string())?;
                pattern.replace_all(text(&args[0])?, text(&args[2])?).into_owned().into()
            }
            Lower => text(&args[0])?.to_lowercase().into(),
            Upper => text(&args[0])?.to_uppercase().into(),
            Pad => format!("{:01$}", integer(&args[0])?, integer(&args[1])?.clamp(0, 100) as usize).into(),
            Base64Encode => BASE64.encode(text(&args[0])?).into(),
            Base64Decode => {
                let bytes = BASE64
                    .decode(text(&args[0])?.replace(['\r', '\n'], ""))
                    .map_err(|_| "the text is not Base64")?;
                String::from_utf8(bytes).map_err(|_| "the decoded bytes are not UTF-8 text")?.into()
            }
            Gzip => {
                let mut packed = Vec::new();
                let mut encoder = GzEncoder::new(text(&args[0])?.as_bytes(), Compression::default());
                encoder.read_to_end(&mut packed).map_err(|error| error.to_string())?;
                BASE64.encode(packed).into()
            }
            Checksum => Sha1::from(text(&args[0])?).digest().to_string().into(),
            Matches => Pattern::anywhere(text(&args[1])?)?.accepts(text(&args[0])?)?.into(),
            MatchesWhole => Pattern::first_match(text(&args[1])?)?.accepts(text(&args[0])?)?.into(),

            Index => member(&args[0], &args[1], false)
                .ok_or_else(|| format!("{} has no member {}", args[0].kind(), args[1]))?,
            Lookup => match (&args[0], args[1].as_str().and_then(slice_bounds)) {
                (Value::List(_), Some(bounds)) => slice(&args[0], &bounds)?,
                _ => member(&args[0], &args[1], true).unwrap_or_else(|| args[2].clone()),
            },
            Slice => slice(&args[0], &args[1..])?,
            Length => count(match &args[0] {
                Value::String(text) => text.chars().count(),
                Value::Map(members) => members.len(),
                other => list(other)?.len(),
            }),
            Has => (map(&args[0]).is_ok() && member(&args[0], &args[1], false).is_some()).into(),
            Contains => list(&args[0])?.iter().any(|item| are_equal(item, &args[1])).into(),
            IndexOf => {
                list(&args[0])?.iter().position(|item| are_equal(item, &args[1])).map_or(Value::Null, count)
            }
            Append => each(args, list)?.concat().into(),
            Flatten => Append.compute(list(&args[0])?)?,
            Sort => {
                let mut items = each(list(&args[0])?, text)?;
                items.sort_unstable();
                items.into()
            }
            Reverse => Value::List(list(&args[0])?.iter().rev().cloned().collect()),
            Compact => {
                let texts = list(&args[0])?.iter().filter_map(Value::to_text);
                texts.filter(|text| !text.is_empty()).collect::<Vec<_>>().into()
            }
            Merge => each(args, map)?.into_iter().flat_map(Clone::clone).collect(),
            DeepMerge => Value::from(deep_merge(map(&args[0])?, map(&args[1])?)),
            Range => (0..integer(&args[0])?.min(MAX_ITEMS + 1)).collect::<Vec<_>>().into(),
            Only | Let => match list(&args[0])? {
                [] => Value::Null,
                [only] => only.clone(),
                _ => return Err("the list has more than one item".into()),
            },

            Plus => match &args[0] {
                Value::String(_) => Concat.compute(args)?,
                Value::List(_) => Append.compute(args)?,
                Value::Map(_) => Merge.compute(args)?,
                first => {
                    args[1..].iter().try_fold(first.clone(), |sum, term| Add.compute(&[sum, term.clone()]))?
                }
            },
            Add | Subtract | Multiply | Divide | Quotient | Modulo => {
                let result = arithmetic(self, number(&args[0])?, number(&args[1])?);
                result.ok_or("it divides by zero, or the result is too large")?.into()
            }
            Floor => whole(number(&args[0])?.as_f64().floor())?,
            Round => round(number(&args[0])?, integer(&args[1])?)?,
            Sum => {
                let (first, rest) = list(&args[0])?.split_first().ok_or("the list is empty")?;
                rest.iter().try_fold(first.clone(), |sum, item| Plus.compute(&[sum, item.clone()]))?
            }
            Min | Max => extreme(self, list(&args[0])?)?,

            Subnets => subnets(block(&args[0])?, integer(&args[1])?, integer(&args[2])?)?,
            Host => {
                let (block, offset) = (block(&args[0])?, integer(&args[1])?);
                let address = u32::try_from(offset.saturating_add(block.network().to_bits().into()))
                    .map(Ipv4Addr::from_bits);
                address
                    .ok()
                    .filter(|address| block.contains(address))
                    .ok_or("the block has no such address")?
                    .to_string()
                    .into()
            }

            Sensitive => args[0].clone(),
            Zones | InstanceType | PublicImage | FormatTime | StackOutput | MarketplaceImage
            | StoredValue | Blocks | Try | Can | Function(_) | Spread(_) => {
                return Err("only a deployment knows its value".into());
            }
        })
    }
}

fn block(value: &Value) -> Outcome<Ipv4Net> {
    text(value)?.parse().map_err(|_| format!("{value} is not an IPv4 block"))
}

fn are_equal(left: &Value, right: &Value) -> bool {
    match (left, right) {
        (Value::Bool(flag), number @ Value::Number(_)) | (number @ Value::Number(_), Value::Bool(flag)) => {
            *number == i64::from(*flag).into()
        }
        _ => left == right,
    }
}

fn convert(op: Op, value: &Value) -> Outcome {
    match (op, value) {
        (_, Value::List(items)) if items.len() == 1 => op.compute(items),
        (Op::ToString, Value::String(_)) => Ok(value.clone()),
        (Op::ToString, _) => value.to_text().map(Value::from).ok_or_else(|| expected("a string", value)),
        (_, Value::String(text)) if text.is_empty() => Ok(Value::Null),
        (Op::ToNumber, _) => value.to_number().map(Value::from).ok_or_else(|| expected("a number", value)),
        _ => value.to_bool().map(Value::from).ok_or_else(|| expected("a boolean", value)),
    }
}

fn with_sorted_keys(value: &Value) -> Value {
    match value {
        Value::List(items) => Value::List(items.iter().map(with_sorted_keys).collect()),
        Value::Map(members) => {
            let members = members.iter().map(|(key, member)| (key.clone(), with_sorted_keys(member)));
            members.collect::<IndexMap<_, _>>().sorted_by(|a, _, b, _| a.cmp(b)).collect()
        }
        scalar => scalar.clone(),
    }
}

fn to_list(value: &Value) -> Value {
    match value.as_str().and_then(|json| serde_json::from_str(json).ok()).unwrap_or_else(|| value.clone()) {
        list @ Value::List(_) => list,
        _ => Value::List(vec![value.clone()]),
    }
}

fn print(value: &Value) -> String {
    fn json(value: &Value) -> String {
        let joined = |parts: Vec<String>| parts.join(", ");
        match value {
            Value::List(items) => format!("[{}]", joined(items.iter().map(json).collect())),
            Value::Map(members) => {
                let member = |(key, value): (&String, &Value)| {
                    format!("{}: {}", Value::from(key.as_str()), json(value))
                };
                format!("{{{}}}", joined(members.iter().map(member).collect()))
            }
            scalar => scalar.to_string(),
        }
    }
    match value {
        Value::Bool(true) => "True".into(),
        Value::Bool(false) => "False".into(),
        Value::String(text) => text.into(),
        Value::Number(number) => number.to_string(),
        other => json(other),
    }
}

/// Where `key` points in a list of `length` items.
pub(super) fn position(key: &Value, length: usize, from_end: bool) -> Option<usize> {
    let index = key.to_integer()?;
    usize::try_from(if index < 0 && from_end { index + length as i64 } else { index })
        .ok()
        .filter(|at| *at < length)
}

fn member(collection: &Value, key: &Value, from_end: bool) -> Option<Value> {
    match collection {
        Value::List(items) => Some(items[position(key, items.len(), from_end)?].clone()),
        Value::Map(members) => members.get(&*key.as_text()?).cloned(),
        _ => None,
    }
}

pub(super) fn slice_positions(length: usize, bounds: &[Value]) -> Outcome<Vec<usize>> {
    let given =
        |position: usize| (!bounds[position].is_null()).then(|| integer(&bounds[position])).transpose();
    let (length, step) = (length as i64, given(2)?.unwrap_or(1));
    let (first, last) = match step {
        0 => return Err("the step of a slice cannot be 0".into()),
        1.. => (0, length),
        _ => (-1, length - 1),
    };
    let clamp = |bound: i64| if bound < 0 { bound + length } else { bound }.clamp(first, last);
    let (start, stop) = if step > 0 { (first, last) } else { (last, first) };
    let (start, stop) = (given(0)?.map_or(start, clamp), given(1)?.map_or(stop, clamp));
    let positions = std::iter::successors(Some(start), |at| at.checked_add(step));
    Ok(positions
        .take_while(|at| if step > 0 { *at < stop } else { *at > stop })
        .map(|at| at as usize)
        .collect())
}

fn slice(whole: &Value, bounds: &[Value]) -> Outcome {
    if let Some(text) = whole.as_str() {
        let chars: Vec<char> = text.chars().collect();
        return Ok(slice_positions(chars.len(), bounds)?
            .into_iter()
            .map(|at| chars[at])
            .collect::<String>()
            .into());
    }
    let items = list(whole)?;
    Ok(Value::List(slice_positions(items.len(), bounds)?.into_iter().map(|at| items[at].clone()).collect()))
}

fn deep_merge(base: &IndexMap<String, Value>, over: &IndexMap<String, Value>) -> IndexMap<String, Value> {
    let merged = over.iter().map(|(key, value)| match (base.get(key), value) {
        (Some(Value::Map(base)), Value::Map(over)) => (key.clone(), Value::from(deep_merge(base, over))),
        _ => (key.clone(), value.clone()),
    });
    base.clone().into_iter().chain(merged).collect()
}

fn arithmetic(op: Op, left: &Number, right: &Number) -> Option<Number> {
    fn modulo(left: i128, right: i128) -> Option<i128> {
        left.checked_rem(right)?.checked_add(right)?.checked_rem(right)
    }
    match op {
        Op::Add => left.combine(right, i128::checked_add, |a, b| a + b),
        Op::Subtract => left.combine(right, i128::checked_sub, |a, b| a - b),
        Op::Multiply => left.combine(right, i128::checked_mul, |a, b| a * b),
        Op::Quotient => {
            left.combine(right, |a, b| a.checked_sub(modulo(a, b)?)?.checked_div(b), |a, b| a / b)
        }
        Op::Modulo => left.combine(right, modulo, |a, b| a - b * (a / b).floor()),
        _ => Number::float(left.as_f64() / right.as_f64()),
    }
}

fn round(number: &Number, digits: i64) -> Outcome {
    let digits =
        usize::try_from(digits).ok().filter(|digits| *digits <= 300).ok_or("the digits must be 0 to 300")?;
    match digits {
        _ if number.is_integer() => Ok(number.without_spelling().into()),
        0 => whole(number.as_f64().round_ties_even()),
        // Formatting rounds the exact binary value, as Python does; scaling by ten would not.
        _ => Ok(Number::parse(&format!("{:.digits$}", number.as_f64()))
            .ok_or("the result is too large")?
            .into()),
    }
}

fn extreme(op: Op, items: &[Value]) -> Outcome {
    if items.iter().any(Value::is_null) {
        return Ok(Value::Null);
    }
    let is_better = |best: &Number, next: &Number| if op == Op::Min { next < best } else { next > best };
    let best =
        each(items, number)?.into_iter().reduce(|best, next| if is_better(best, next) { next } else { best });
    Ok(best.map_or(Value::Null, |best| best.without_spelling().into()))
}

fn subnets(block: Ipv4Net, count: i64, host_bits: i64) -> Outcome {
    let too_small = || format!("{block} does not hold {count} subnets of {host_bits} host bits");
    let count = usize::try_from(count)
        .ok()
        .filter(|count| (1..=256).contains(count))
        .ok_or("the count must be 1 to 256")?;
    let prefix =
        32i64.checked_sub(host_bits).and_then(|prefix| u8::try_from(prefix).ok()).ok_or_else(too_small)?;
    let subnets: Vec<_> =
        block.subnets(prefix).map_err(|_| too_small())?.take(count).map(|net| net.to_string()).collect();
    if subnets.len() == count { Ok(subnets.into()) } else { Err(too_small()) }
}
