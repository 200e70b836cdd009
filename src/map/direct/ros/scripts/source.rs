//! What the template says of a command and of its invocations.

use super::{COMMAND, INVOCATION, named_once};
use crate::map::direct::prelude::*;

/// The invocation that is a command's only user, so that the script may be adapted to it.
pub fn sole_invocation(command: ResourceId, cx: &Mapper<'_>) -> Option<ResourceId> {
    let reads = reads_of(command, cx);
    let Reader::Resource(id) = reads.first()?.by else { return None };
    let (user, is_sole) = (&cx.sources[&id], reads.iter().all(|read| read.by == Reader::Resource(id)));
    let invokes = user.type_name == INVOCATION
        && named_once(&user.get_or_null("CommandId"), COMMAND, cx) == Some(command);
    (is_sole && invokes && user.count.is_none()).then_some(id)
}

pub fn is_periodic(invocation: &Resource) -> Expr {
    let has_frequency = invocation.get_or_null("Frequency").or_value("").differs_from("");
    has_frequency.and(invocation.get_or_null("Timed").apply(Op::ToBool).or_value(true))
}

pub fn is_once(invocation: &Resource) -> Expr {
    is_periodic(invocation)
        .not()
        .and(invocation.get_or_null("RepeatMode").or_value("").is_one_of(vec!["", "Once"]))
}

pub fn runs_as_administrator(invocation: &Resource) -> Expr {
    invocation.get_or_null("Username").or_value("").is_one_of(vec!["", "root", "System"])
}

/// The script of a command, decoded. The two types differ in the encoding that they assume.
pub fn plain_text(command: &Resource, cx: &Mapper<'_>) -> Expr {
    let encoding = command.get_or_null("ContentEncoding").or_value("").apply(Op::ToString).apply(Op::Lower);
    let is_encoded = match command.type_name == COMMAND {
        true => encoding.differs_from("plaintext"),
        false => encoding.equals("base64"),
    };
    let content = command.get_or_null("CommandContent");
    let decoded = content.clone().map_present(|content| match content.as_call(Op::Base64Encode) {
        Some([plain]) => plain.clone(),
        _ => content.apply(Op::ToString).apply(Op::Base64Decode),
    });
    cx.env.simplify(folded(is_encoded, cx).choose(decoded, content))
}
