//! The functions on timestamps, which are in the form of RFC 3339.

use chrono::{DateTime, FixedOffset, SecondsFormat, TimeDelta};

use super::arg;
use crate::ir::Function;
use crate::pass::eval::operands::{Outcome, text};
use crate::value::{Value, regex};

/// The fields of `formatdate`, as `strftime` writes them.
#[rustfmt::skip]
const FIELDS: [(&str, &str); 22] = [
    ("YYYY", "%Y"), ("YY", "%y"), ("MMMM", "%B"), ("MMM", "%b"), ("MM", "%m"), ("M", "%-m"), ("DD", "%d"),
    ("D", "%-d"), ("EEEE", "%A"), ("EEE", "%a"), ("hh", "%H"), ("h", "%-H"), ("HH", "%I"), ("H", "%-I"),
    ("AA", "%p"), ("aa", "%P"), ("mm", "%M"), ("m", "%-M"), ("ss", "%S"), ("s", "%-S"), ("ZZZZZ", "%:z"),
    ("ZZZZ", "%z"),
];

const SECONDS: [(&str, f64); 7] =
    [("ns", 1e-9), ("us", 1e-6), ("µs", 1e-6), ("ms", 1e-3), ("s", 1.0), ("m", 60.0), ("h", 3600.0)];

pub fn compute(function: Function, args: &[Value]) -> Outcome<Option<Value>> {
    let time = |position| {
        let written = text(arg(args, position))?;
        DateTime::parse_from_rfc3339(written).map_err(|_| format!("`{written}` is not an RFC 3339 timestamp"))
    };
    Ok(Some(match function {
        Function::TimeCmp => (time(0)?.cmp(&time(1)?) as i64).into(),
        Function::TimeAdd => {
            let later =
                time(0)?.checked_add_signed(duration(text(arg(args, 1))?).ok_or("this is no duration")?);
            later.ok_or("the result is too large")?.to_rfc3339_opts(SecondsFormat::Secs, true).into()
        }
        Function::FormatDate => formatted(text(&args[0])?, time(1)?)?.into(),
        _ => return Ok(None),
    }))
}

/// Such as `-1h30m`.
fn duration(text: &str) -> Option<TimeDelta> {
    let (mut rest, mut seconds) = (text.trim_start_matches(['+', '-']), 0.0);
    let term = regex::compiled(r"^([\d.]+)([^\d.]+)").ok()?;
    while rest != "0" && !rest.is_empty() {
        let found = term.captures(rest)?;
        seconds += found[1].parse::<f64>().ok()? * SECONDS.iter().find(|(unit, _)| *unit == &found[2])?.1;
        rest = &rest[found[0].len()..];
    }
    let sign = if text.starts_with('-') { -1.0 } else { 1.0 };
    TimeDelta::try_milliseconds((sign * seconds * 1e3) as i64).filter(|_| !text.is_empty())
}

fn formatted(mut pattern: &str, time: DateTime<FixedOffset>) -> Outcome<String> {
    let (mut text, mut is_quoted) = (String::new(), false);
    while let Some(first) = pattern.chars().next() {
        let run = pattern.len() - pattern.trim_start_matches(first).len();
        let is_utc = time.offset().local_minus_utc() == 0;
        match &pattern[..run] {
            quotes if first == '\'' => {
                text += &quotes[..run / 2];
                is_quoted ^= run % 2 == 1;
            }
            plain if is_quoted || !first.is_ascii_alphabetic() => text += plain,
            zone @ ("Z" | "ZZZ") if is_utc => text += if zone == "Z" { "Z" } else { "UTC" },
            zone @ ("Z" | "ZZZ") => text += &time.format(if zone == "Z" { "%:z" } else { "%z" }).to_string(),
            field => {
                let known = FIELDS.iter().find(|(known, _)| *known == field);
                text += &time.format(known.ok_or(format!("`{field}` is no field of a date"))?.1).to_string();
            }
        }
        pattern = &pattern[run..];
    }
    Ok(text)
}
