//! What holds on Baidu AI Cloud for its dialect and its provider alike.

use heck::ToSnakeCase;

use super::names::NameLimit;
use super::passwords::PasswordLimit;
use crate::ir::{Expr, Hole, Op, Type};
use crate::map::engine::Props;
use crate::report::{Code, Diagnostic};
use crate::route::Vocabulary;

pub const NAME: NameLimit = NameLimit { punctuation: "_-./", length: 65 };
pub const SERVER_PASSWORD: PasswordLimit =
    PasswordLimit { length: 8..=16, symbols: "!@#$%^*()", needs_each_kind: true };
pub const LEAST_SYSTEM_GIGABYTES: i64 = 40;
pub const MOST_MEGABITS: i64 = 200;

/// Whether a zone is written as `zoneA`, with no region, as in the format of 2019.
pub fn is_zone_letter(zone: &Expr) -> Expr {
    zone.clone().apply(Op::ToString).or_value("").with_value(Op::Matches, "^zone[A-Z]$")
}

/// An input for the password of `server`. Its property `name` is cipher text, which only COS can decrypt.
pub fn clear_password(props: &mut Props, name: &str, server: &str) -> Option<Expr> {
    props.inert("encryptedKey", "it only names the key that encrypted the password");
    let cipher = props.take(name).filter(|cipher| cipher.as_str() != Some(""))?;
    let message = format!("`{name}` is encrypted with an access key, so the password itself must be given");
    let reason = Diagnostic::new(Code::MissingValue, cipher.span, message);
    let description = format!("The administrator's password of `{server}`, as clear text.");
    let input = Hole::new(reason, format!("{server} clear password").to_snake_case(), description);
    Some(Hole { is_secret: true, ..input }.of_type(Type::STRING))
}

/// The name of a V3 property in the source's format. That of 2019 has a capital.
pub fn spelt(name: &str, source: Vocabulary) -> String {
    match source {
        Vocabulary::Cos2019 => name[..1].to_uppercase() + &name[1..],
        _ => name.to_owned(),
    }
}
