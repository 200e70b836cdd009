//! Typos: characters that look right and are not, as a Chinese input method or a pasted page leaves them.

use super::Fault;

const ODD_SPACES: [char; 3] = ['\u{a0}', '\u{3000}', '\u{200b}'];
const CURLY_QUOTES: [char; 4] = ['“', '”', '‘', '’'];
const WIDE_PUNCTUATION: [char; 6] = ['：', '，', '｛', '｝', '［', '］'];
/// YAML gives these a meaning at the start of a value.
const INDICATORS: [char; 8] = ['!', '&', '*', '@', '%', '`', '>', '|'];
pub const QUOTE_IT: &str = "if the value is text, put it in quotes";
/// A parser notices a typo at most this many lines after it.
const REACH: usize = 3;

/// Whether text that holds `c` may be taken for a typo unless it is in quotes.
pub fn is_suspect(c: char) -> bool {
    c == '：' || ODD_SPACES.contains(&c) || CURLY_QUOTES.contains(&c)
}

/// The typo that explains a syntax error, if one is near it.
pub(super) fn explaining(error: &Fault, text: &str) -> Option<Fault> {
    let at = text.floor_char_boundary(error.range.start);
    let mut starts = std::iter::successors(Some(line_start(text, at)), |start| {
        Some(line_start(text, start.checked_sub(1)?))
    });
    let here = text[at..].trim_start_matches([' ', '"']).chars().next();
    let is_odd = |c: &char| is_suspect(*c) || WIDE_PUNCTUATION.contains(c);
    let by_line = |start| tab_in_margin(text, start).or_else(|| in_line(text, start));
    // A plain scalar runs on into the next line, and the parser blames its start.
    let next = text[at..].find('\n').map(|newline| at + newline + 1);
    fence(text)
        .or_else(|| here.filter(is_odd).map(|c| typo(at, c)))
        .or_else(|| starts.by_ref().take(REACH).find_map(by_line))
        .or_else(|| tab_in_margin(text, next?))
        .or_else(|| unquoted_indicator(error, text))
}

/// The parser's own message would quote the character, which may be the start of a password.
fn unquoted_indicator(error: &Fault, text: &str) -> Option<Fault> {
    let at = text.floor_char_boundary(error.range.start);
    let word = text[..at].trim_end_matches(|c: char| !c.is_whitespace()).len();
    let is_value = text[..word].trim_end_matches(' ').ends_with([':', '-']);
    let message =
        "invalid YAML: this value starts with a character that marks a tag, an alias, a block or the like";
    (is_value && text[word..].starts_with(INDICATORS))
        .then(|| Fault::at(word, format!("{message}; {QUOTE_IT}")))
}

/// A typo in the line of an unquoted scalar, which YAML would take as part of a key or a value.
pub(super) fn around(offset: usize, text: &str) -> Option<Fault> {
    in_line(text, line_start(text, offset))
}

fn line_start(text: &str, offset: usize) -> usize {
    let offset = text.floor_char_boundary(offset);
    // In a file of one long line, each scalar would otherwise look all the way back.
    let near = text.floor_char_boundary(offset.saturating_sub(400));
    text[near..offset].rfind('\n').map_or(if near == 0 { 0 } else { offset }, |newline| near + newline + 1)
}

fn fence(text: &str) -> Option<Fault> {
    let rest = text.trim_start();
    let message = "this is a Markdown code fence; remove it, and the one that closes it";
    rest.starts_with("```").then(|| Fault::at(text.len() - rest.len(), message))
}

fn tab_in_margin(text: &str, start: usize) -> Option<Fault> {
    let is_json = text.trim_start().starts_with(['{', '/']);
    let rest = text[start..].trim_start_matches(' ');
    (rest.starts_with('\t') && !is_json).then(|| {
        Fault::at(text.len() - rest.len(), "this line is indented with a tab; YAML takes only spaces")
    })
}

fn in_line(text: &str, start: usize) -> Option<Fault> {
    let near = &text[start..text.floor_char_boundary(start + 400)];
    let line = near.split('\n').next().unwrap_or_default();
    let at = |rest: &str| rest.chars().next().map(|c| typo(start + line.len() - rest.len(), c));
    let content = line.trim_start_matches([' ', '-']);
    if content.starts_with(ODD_SPACES) {
        return at(content);
    }
    // Prose is left alone: a typo is recognised by the ASCII around it.
    let is_quoted_ascii = |value: &str| {
        let inner = value.strip_prefix(CURLY_QUOTES).and_then(|rest| rest.split_once(CURLY_QUOTES));
        inner.is_some_and(|(inner, after)| {
            inner.is_ascii() && after.chars().all(|c| c.is_ascii() || c == '：')
        })
    };
    let key_length = content.split(|c: char| !c.is_ascii_graphic()).next().unwrap_or_default().len();
    let (key, rest) = content.split_at(key_length);
    let value = rest.trim_start_matches(' ');
    match key.ends_with(':') {
        _ if is_quoted_ascii(content) => at(content),
        true if value.starts_with(ODD_SPACES) || is_quoted_ascii(value) => at(value),
        true if value.trim_end_matches(ODD_SPACES).is_ascii() => {
            at(value.trim_start_matches(|c: char| c.is_ascii()))
        }
        false
            if key.starts_with(|c: char| c.is_ascii_alphabetic() || c == '"')
                && value.strip_prefix('：').is_some_and(str::is_ascii) =>
        {
            at(value)
        }
        _ => None,
    }
}

fn typo(offset: usize, c: char) -> Fault {
    let (what, instead) = match c {
        '\u{a0}' => ("a no-break space", "an ordinary space"),
        '\u{3000}' => ("a full-width space", "an ordinary space"),
        '\u{200b}' => ("a zero-width space", "nothing"),
        '：' => ("a full-width colon", "`: `"),
        _ if CURLY_QUOTES.contains(&c) => ("a full-width quotation mark", "`\"`"),
        _ => ("a full-width punctuation mark", "its ASCII form"),
    };
    let message = format!(
        "this is {what} (U+{:04X}); write {instead}, or put the text in quotes if it is meant",
        u32::from(c)
    );
    Fault { range: offset..offset + c.len_utf8(), ..Fault::at(offset, message) }
}
