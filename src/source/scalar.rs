//! What an unquoted YAML scalar means to a YAML 1.1 reader, which is what the services use.

use std::borrow::Cow;

use crate::value::{Number, Value};

/// Each word for true comes before its opposite.
const BOOLEANS: [&str; 18] = [
    "true", "false", "True", "False", "TRUE", "FALSE", "yes", "no", "Yes", "No", "YES", "NO", "on", "off",
    "On", "Off", "ON", "OFF",
];

/// One of the spellings of true and false.
#[derive(Clone, Copy, Debug)]
pub struct BooleanWord(u8);

impl BooleanWord {
    pub fn of(plain: &str) -> Option<Self> {
        (0..).zip(BOOLEANS).find(|(_, word)| *word == plain).map(|(position, _)| Self(position))
    }

    pub fn spelling(self) -> &'static str {
        BOOLEANS[usize::from(self.0)]
    }
}

/// Dates stay text, as they do in ROS.
pub fn resolve(plain: &str) -> Value {
    match plain {
        "" | "~" | "null" | "Null" | "NULL" => Value::Null,
        _ if let Some(BooleanWord(position)) = BooleanWord::of(plain) => Value::Bool(position % 2 == 0),
        _ => number(plain).map_or_else(|| plain.into(), |number| number.spelled(plain).into()),
    }
}

fn number(plain: &str) -> Option<Number> {
    let unsigned = plain.strip_prefix(['-', '+']).unwrap_or(plain);
    let is_negative = plain.starts_with('-');
    if !unsigned.starts_with(|c: char| c.is_ascii_digit()) && !plain.starts_with('.') {
        return None;
    }
    let digits: Cow<'_, str> =
        if unsigned.contains('_') { unsigned.replace('_', "").into() } else { unsigned.into() };
    match digits.split_once('.') {
        Some((whole, fraction)) => {
            float(whole, fraction).and_then(|value| Number::float(if is_negative { -value } else { value }))
        }
        None => integer(&digits).map(|value| Number::integer(if is_negative { -value } else { value })),
    }
}

fn is_digits(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}

fn integer(digits: &str) -> Option<i128> {
    let (digits, radix) = match digits.as_bytes() {
        [b'0', b'x', ..] => (&digits[2..], 16),
        [b'0', b'b', ..] => (&digits[2..], 2),
        [b'0', _, ..] => (&digits[1..], 8),
        _ if digits.contains(':') => return base_sixty(digits),
        _ => (digits, 10),
    };
    digits.chars().all(|c| c.is_digit(radix)).then(|| i128::from_str_radix(digits, radix).ok())?
}

fn base_sixty(digits: &str) -> Option<i128> {
    let mut parts = digits.split(':');
    let first = parts.next().filter(|part| is_digits(part))?.parse().ok()?;
    parts.try_fold(first, |sum: i128, part| {
        let digit: i128 = (part.len() <= 2 && is_digits(part)).then(|| part.parse().ok())??;
        sum.checked_mul(60)?.checked_add(digit).filter(|_| digit < 60)
    })
}

/// A float needs its point, and its exponent needs a sign.
fn float(whole: &str, rest: &str) -> Option<f64> {
    if whole.contains(':') {
        let fraction: f64 = is_digits(rest).then(|| format!("0.{rest}").parse().ok())??;
        return Some(base_sixty(whole)? as f64 + fraction);
    }
    let (fraction, exponent) = rest.split_once(['e', 'E']).unwrap_or((rest, "+0"));
    let is_float = is_digits(whole) && is_digits(fraction) && exponent.starts_with(['+', '-']);
    is_float.then(|| format!("{whole}.{fraction}e{exponent}").parse().ok())?
}
