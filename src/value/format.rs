//! The patterns of Terraform's `format`.

use super::regex;

/// Up to three digits of width and precision, which bounds the size of a result.
const PIECE: &str = r"^(?:[^%]+|%%|%([-+ #0]*)(\d{0,3})(?:\.(\d{0,3}))?(?:\[([1-9]\d{0,3})\])?([a-zA-Z]))";

pub enum Piece<'a> {
    Text(&'a str),
    Verb(Verb<'a>),
}

/// Such as `%03d`.
pub struct Verb<'a> {
    pub flags: &'a str,
    pub width: usize,
    pub precision: Option<usize>,
    /// Which of the values it shows, from 0.
    pub argument: usize,
    pub letter: char,
}

pub fn parse(mut pattern: &str) -> Result<Vec<Piece<'_>>, String> {
    let syntax = regex::compiled(PIECE).map_err(|error| error.to_string())?;
    let (mut pieces, mut next) = (Vec::new(), 0);
    while !pattern.is_empty() {
        let found = syntax.captures(pattern).ok_or("the format has a `%` that starts no verb")?;
        let group = |number| found.get(number).map(|part| part.as_str());
        let (whole, rest) = pattern.split_at(found[0].len());
        let size = |number| group(number).map(|digits| digits.parse::<usize>().unwrap_or(0));
        pieces.push(match group(5).and_then(|letter| letter.chars().next()) {
            None => Piece::Text(if whole == "%%" { "%" } else { whole }),
            Some(letter) => {
                let argument = size(4).map_or(next, |position| position - 1);
                next = argument + 1;
                let (flags, width) = (group(1).unwrap_or(""), size(2).unwrap_or(0));
                Piece::Verb(Verb { flags, width, precision: size(3), argument, letter })
            }
        });
        pattern = rest;
    }
    Ok(pieces)
}
