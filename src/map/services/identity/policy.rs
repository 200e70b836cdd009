//! Policies that a template writes out.

use heck::ToSnakeCase;

use crate::ir::{Expr, Hole, Kind, Op, Type};
use crate::map::model::{LowerContext, fields};
use crate::pass::Env;
use crate::report::{Code, Diagnostic};

/// A policy of the stack's own. Its text is in the language of the source's cloud.
#[derive(Clone)]
pub struct Policy {
    pub name: Option<Expr>,
    pub description: Option<Expr>,
    pub document: Expr,
    /// Whether it is only about services that are not bound to a region, such as object storage.
    pub is_global: bool,
}

fields!(Policy { name: "a name", description: "a description", document: "a policy" } except { is_global });

impl Policy {
    /// An input for the text on the target's cloud. Its finding and its description quote the source's.
    pub fn take_document(&mut self, out: &mut LowerContext) -> Expr {
        let document = self.document.take();
        if !out.cx.changes_cloud() {
            return document;
        }
        let (owner, cloud, old) =
            (out.begin("").name, out.cx.target.cloud(), outline(&document, &out.cx.env));
        let message = format!("a policy is not translated, as a guess could grant too much: {old}");
        let description =
            format!("The text of the policy `{owner}` for {cloud}, as JSON. It takes the place of {old}");
        let reason = Diagnostic::new(Code::MissingValue, document.span, message);
        Hole::new(reason, format!("{owner} document").to_snake_case(), description).of_type(Type::STRING)
    }
}

/// A document on one line. Parameters have their names, and other computed parts are `...`.
pub fn outline(value: &Expr, env: &Env) -> String {
    let all = |parts: &[Expr], separator| {
        parts.iter().map(|part| outline(part, env)).collect::<Vec<_>>().join(separator)
    };
    match &env.resolve(value).kind {
        Kind::Scalar(value) => value.to_text().unwrap_or_default(),
        Kind::Parameter(id) => format!("<{}>", env.parameter(*id).name),
        Kind::List(items) => format!("[{}]", all(items, ", ")),
        Kind::Map(members) => {
            let members =
                members.iter().map(|(key, value)| format!("{}: {}", outline(key, env), outline(value, env)));
            format!("{{{}}}", members.collect::<Vec<_>>().join(", "))
        }
        Kind::Call(Op::Concat | Op::ToString | Op::Print | Op::JsonDecode, parts) => all(parts, ""),
        Kind::Call(Op::If, args) => format!("({})", all(&args[1..], " or ")),
        _ => "...".to_owned(),
    }
}
