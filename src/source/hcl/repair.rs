//! What Terraform accepts and `hcl::edit` refuses: a repeated object key, and some line breaks.
//!
//! The text is changed where the parser stops, and parsed again. No change moves an offset, so spans
//! still fit the file.

use std::borrow::Cow;

use hcl::edit::parser::Error;

use super::Range;
use crate::source::Fault;

/// Each repair parses the file once more.
const MAX_REPAIRS: usize = 200;

/// The parsed text, and where keys have been replaced. Those must be read from the original.
pub fn parse<T>(text: &str, parser: fn(&str) -> Result<T, Error>) -> Result<(T, Vec<Range>), Fault> {
    let (mut repaired, mut keys, mut first) = (Cow::Borrowed(text), Vec::new(), None);
    for attempt in 0..MAX_REPAIRS {
        let error = match parser(&repaired) {
            Ok(parsed) => return Ok((parsed, keys)),
            Err(error) => error,
        };
        let offset = repaired.floor_char_boundary(error.location().offset());
        first.take_if(|fault: &mut Fault| fault.range.start < offset);
        first.get_or_insert_with(|| fault(&error));
        let change = match error.message().contains("redefined object key") {
            true => other_key(&repaired, offset, attempt).inspect(|(range, _)| keys.push(range.clone())),
            false => joined_lines(&repaired, offset),
        };
        let Some((range, new)) = change else { break };
        repaired.to_mut().replace_range(range, &new);
    }
    Err(first.unwrap_or(Fault::at(0, "invalid HCL")))
}

fn fault(error: &Error) -> Fault {
    // The parser bounds its own recursion: to 64 nested levels, and to 128 operators in a chain.
    let is_limit = error.message().contains("expected at most");
    Fault { is_limit, ..Fault::at(error.location().offset(), format!("invalid HCL: {}", error.message())) }
}

/// A name that is as long as the key at `offset`, and differs with each attempt.
fn other_key(text: &str, offset: usize, attempt: usize) -> Option<(Range, String)> {
    let start = offset + text[offset..].find(|c: char| !c.is_whitespace())?;
    let length = match text[start..].strip_prefix('"') {
        Some(rest) => rest.find('"')? + 2,
        None => text[start..].find(|c: char| c.is_whitespace() || "=:".contains(c))?,
    };
    let letter = char::from(b'A' + (attempt % 26) as u8);
    let name = format!("{letter}{attempt:_<length$}");
    Some((start..start + length, name[..length].to_owned()))
}

/// Blanks for the line break next to `offset`, if it follows `!` or comes before `?` or `:`.
fn joined_lines(text: &str, offset: usize) -> Option<(Range, String)> {
    let offset = offset + usize::from(text[offset..].starts_with('!'));
    let (before, after) = (text[..offset].trim_end(), text[offset..].trim_start());
    let gap = before.len()..text.len() - after.len();
    let is_allowed = before.ends_with('!') || after.starts_with(['?', ':']);
    (is_allowed && text[gap.clone()].contains('\n')).then(|| (gap.clone(), " ".repeat(gap.len())))
}
