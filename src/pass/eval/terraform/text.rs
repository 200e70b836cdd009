//! The functions on strings, and those that encode and decode.

use regex_lite::{Captures, Regex};
use unicode_segmentation::UnicodeSegmentation;

use super::format::{format, format_list};
use super::{arg, json};
use crate::collections::IndexMap;
use crate::ir::{Function, Op};
use crate::pass::eval::operands::{MAX_TEXT, Outcome, each, integer, list, text};
use crate::source;
use crate::value::{Value, regex};

pub fn compute(function: Function, args: &[Value]) -> Outcome<Option<Value>> {
    use Function::*;
    let string = |position| text(arg(args, position));
    Ok(Some(match function {
        Format => return Ok(format(string(0)?, &args[1..])?.map(Value::from)),
        FormatList => return format_list(string(0)?, &args[1..]),
        Lower => by_letter(string(0)?, char::to_lowercase).into(),
        Upper => by_letter(string(0)?, char::to_uppercase).into(),
        Title => title(string(0)?).into(),
        Chomp => string(0)?.trim_end_matches(['\r', '\n']).into(),
        TrimSpace => string(0)?.trim().into(),
        Trim => {
            let unwanted = string(1)?;
            string(0)?.trim_matches(|c| unwanted.contains(c)).into()
        }
        TrimPrefix => string(0)?.strip_prefix(string(1)?).unwrap_or(string(0)?).into(),
        TrimSuffix => string(0)?.strip_suffix(string(1)?).unwrap_or(string(0)?).into(),
        StartsWith => string(0)?.starts_with(string(1)?).into(),
        EndsWith => string(0)?.ends_with(string(1)?).into(),
        StrContains => string(0)?.contains(string(1)?).into(),
        StrRev => string(0)?.graphemes(true).rev().collect::<String>().into(),
        Substr => substring(string(0)?, integer(arg(args, 1))?, integer(arg(args, 2))?).into(),
        Indent => {
            let width = usize::try_from(integer(&args[0])?).ok().filter(|width| *width <= MAX_TEXT);
            let margin = format!("\n{}", " ".repeat(width.ok_or("the indentation is out of range")?));
            core(Op::Replace, [arg(args, 1).clone(), "\n".into(), margin.into()])?
        }
        Split => core(Op::Split, [arg(args, 1).clone(), args[0].clone()])?,
        Join => core(Op::Join, [each(&args[1..], list)?.concat().into(), args[0].clone()])?,
        Replace => match string(1)?.strip_prefix('/').and_then(|rest| rest.strip_suffix('/')) {
            Some(pattern) if regex::compiled(pattern).is_err() => return Ok(None),
            Some(pattern) => {
                core(Op::ReplaceMatches, [args[0].clone(), pattern.into(), arg(args, 2).clone()])?
            }
            None => core(Op::Replace, [0, 1, 2].map(|position| arg(args, position).clone()))?,
        },
        Regex | RegexAll => {
            // Terraform knows classes of Unicode characters, which our engine does not.
            let Ok(pattern) = regex::compiled(string(0)?) else { return Ok(None) };
            let mut found = pattern.captures_iter(string(1)?).map(|found| groups(&pattern, &found));
            match function {
                Regex => found.next().ok_or("the pattern does not match")?,
                _ => Value::List(found.collect()),
            }
        }
        Basename => match string(0)?.trim_end_matches('/').rsplit('/').next() {
            Some("") | None => if string(0)?.is_empty() { "." } else { "/" }.into(),
            Some(name) => name.into(),
        },
        Base64Encode => core(Op::Base64Encode, [args[0].clone()])?,
        Base64Decode => core(Op::Base64Decode, [args[0].clone()])?,
        Sha1 => core(Op::Checksum, [args[0].clone()])?,
        UrlEncode => string(0)?.bytes().map(url_encoded).collect::<String>().into(),
        JsonEncode => json(&args[0]).into(),
        JsonDecode => {
            serde_json::from_str(string(0)?).map_err(|error| format!("the text is not JSON ({error})"))?
        }
        YamlDecode => match source::load(string(0)?.as_bytes()).root {
            Ok(root) => root.to_value(),
            Err(error) => return Err(format!("the text is not YAML ({})", error.message)),
        },
        _ => return Ok(None),
    }))
}

/// The result of an operation that does the same.
fn core<const N: usize>(op: Op, args: [Value; N]) -> Outcome {
    op.compute_bounded(&args).map_err(|problem| problem.to_string())
}

/// Go changes no letter into several, so `ß` stays.
fn by_letter<I: ExactSizeIterator<Item = char>>(text: &str, change: fn(char) -> I) -> String {
    text.chars()
        .map(|c| Some(change(c)).filter(|new| new.len() == 1).and_then(Iterator::last).unwrap_or(c))
        .collect()
}

fn title(text: &str) -> String {
    let separates = |c: char| if c.is_ascii() { !c.is_alphanumeric() && c != '_' } else { c.is_whitespace() };
    let before = std::iter::once(' ').chain(text.chars());
    let letter = |(before, c): (char, char)| match separates(before) {
        true => by_letter(&c.to_string(), char::to_uppercase),
        false => c.to_string(),
    };
    before.zip(text.chars()).map(letter).collect()
}

/// A negative offset counts from the end, and a negative length takes the rest.
fn substring(text: &str, offset: i64, length: i64) -> String {
    let start = if offset < 0 { offset + text.graphemes(true).count() as i64 } else { offset };
    // Terraform tests for a length of 0 only after an offset from the start.
    let length = usize::try_from(length).ok().filter(|length| *length > 0 || offset >= 0);
    text.graphemes(true).skip(start.max(0) as usize).take(length.unwrap_or(usize::MAX)).collect()
}

/// The whole match, or else a list or a map of its groups.
fn groups(pattern: &Regex, found: &Captures<'_>) -> Value {
    let group = |number| found.get(number).map_or(Value::Null, |part| part.as_str().into());
    let named =
        pattern.capture_names().enumerate().filter_map(|(at, name)| Some((name?.to_owned(), group(at))));
    match named.collect::<IndexMap<_, _>>() {
        _ if found.len() == 1 => group(0),
        named if named.is_empty() => Value::List((1..found.len()).map(group).collect()),
        named => named.into(),
    }
}

fn url_encoded(byte: u8) -> String {
    match byte {
        b' ' => "+".into(),
        _ if byte.is_ascii_alphanumeric() || b"-_.~".contains(&byte) => char::from(byte).into(),
        _ => format!("%{byte:02X}"),
    }
}
