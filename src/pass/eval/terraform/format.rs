//! `format` and `formatlist`.

use unicode_segmentation::UnicodeSegmentation;

use super::{arg, conversion, json, to_text};
use crate::ir::Function;
use crate::pass::eval::operands::{Outcome, number};
use crate::value::Value;
use crate::value::format::{Piece, Verb, parse};

/// `None` for a verb that only Terraform can apply.
pub fn format(pattern: &str, args: &[Value]) -> Outcome<Option<String>> {
    let (mut text, mut used) = (String::new(), 0);
    for piece in parse(pattern)? {
        match piece {
            Piece::Text(plain) => text += plain,
            Piece::Verb(verb) => {
                used = used.max(verb.argument + 1);
                let value = args.get(verb.argument).ok_or("the format needs more arguments")?;
                let Some(shown) = apply(&verb, value)? else { return Ok(None) };
                text += &shown;
            }
        }
    }
    if used < args.len() { Err("the format has too many arguments".into()) } else { Ok(Some(text)) }
}

/// One text for each item of the lists among `args`, which must be equally long.
pub fn format_list(pattern: &str, args: &[Value]) -> Outcome<Option<Value>> {
    let mut lengths = args.iter().filter_map(Value::as_list).map(<[Value]>::len);
    let length = lengths.next().unwrap_or(1);
    if lengths.any(|other| other != length) {
        return Err("the lists differ in length".into());
    }
    let row =
        |at| Vec::from_iter(args.iter().map(|one| one.as_list().map_or(one, |all| arg(all, at)).clone()));
    let texts: Option<Vec<_>> = (0..length).map(|at| format(pattern, &row(at))).collect::<Outcome<_>>()?;
    Ok(texts.map(Value::from))
}

fn apply(verb: &Verb<'_>, value: &Value) -> Outcome<Option<String>> {
    let converted =
        |function| conversion(function, std::slice::from_ref(value)).map(Option::unwrap_or_default);
    let text = match (verb.letter, value) {
        ('v', Value::Null | Value::List(_) | Value::Map(_)) => json(value),
        ('v', _) if verb.flags.contains('#') => json(value),
        // Go writes these with an exponent.
        ('v', Value::Number(number))
            if number.as_f64() != 0.0 && !(1e-4..1e6).contains(&number.as_f64().abs()) =>
        {
            return Ok(None);
        }
        (_, Value::Null) => return Err(format!("`%{}` does not take null", verb.letter)),
        ('v', _) => to_text(value)?,
        ('t', _) => return Ok(Some(to_text(&converted(Function::ToBool)?)?)),
        ('s' | 'q', _) => {
            let most = verb.precision.filter(|most| *most > 0).unwrap_or(usize::MAX);
            let text: String = to_text(value)?.graphemes(true).take(most).collect();
            if verb.letter == 'q' { json(&text.into()) } else { text }
        }
        ('d' | 'b' | 'o' | 'x' | 'X' | 'f', _) if !verb.flags.contains('#') => {
            return digits(verb, &converted(Function::ToNumber)?).map(Some);
        }
        _ => return Ok(None),
    };
    Ok(Some(padded("", &text, verb)))
}

fn digits(verb: &Verb<'_>, value: &Value) -> Outcome<String> {
    let (number, least) = (number(value)?, verb.precision.unwrap_or(0));
    let whole =
        || number.whole().map(i128::unsigned_abs).ok_or(format!("`%{}` needs a whole number", verb.letter));
    let digits = match verb.letter {
        'f' => format!("{:.*}", verb.precision.unwrap_or(6), number.as_f64().abs()),
        'b' => format!("{:0least$b}", whole()?),
        'o' => format!("{:0least$o}", whole()?),
        'x' => format!("{:0least$x}", whole()?),
        'X' => format!("{:0least$X}", whole()?),
        _ => format!("{:0least$}", whole()?),
    };
    let asked = ["+", " "].into_iter().find(|sign| verb.flags.contains(sign));
    Ok(padded(if number.as_f64() < 0.0 { "-" } else { asked.unwrap_or("") }, &digits, verb))
}

fn padded(sign: &str, text: &str, verb: &Verb<'_>) -> String {
    let missing = verb.width.saturating_sub(sign.len() + text.graphemes(true).count());
    match verb.flags {
        flags if flags.contains('-') => format!("{sign}{text}{}", " ".repeat(missing)),
        flags if flags.contains('0') => format!("{sign}{}{text}", "0".repeat(missing)),
        _ => format!("{}{sign}{text}", " ".repeat(missing)),
    }
}
