//! The `type` of a variable.

use std::rc::Rc;

use super::types::{Class, Member, Ty};
use crate::source::hcl::{Expression, Piece, Syntax};
use crate::value::Value;

/// Evaluates the default of an optional member.
type Constant<'a> = &'a mut dyn FnMut(&Expression) -> Option<Value>;

/// `None` if it is not a type. Before 0.12 a type was in quotes, and a collection named no element.
pub fn parse(written: &Expression, constant: Constant<'_>) -> Option<Ty> {
    let (name, args) = match &written.syntax {
        Syntax::Name(name) | Syntax::Literal(Value::String(name)) => (name.as_str(), &[][..]),
        Syntax::Call { name, args, .. } => (name.as_str(), &args[..]),
        Syntax::Template(pieces) if let [Piece::Value(inner)] = &pieces[..] => return parse(inner, constant),
        _ => return None,
    };
    let class = [("list", Class::List), ("set", Class::Set), ("map", Class::Map)]
        .into_iter()
        .find(|(own, _)| *own == name);
    Some(match (name, args) {
        ("string", []) => Ty::String,
        ("number", []) => Ty::Number,
        ("bool", []) => Ty::Bool,
        ("any", []) => Ty::Dynamic,
        ("tuple", [items]) => {
            Ty::Tuple(items.items().iter().map(|item| parse(item, constant)).collect::<Option<_>>()?)
        }
        ("object", [Expression { syntax: Syntax::Object(members), .. }]) => {
            let members =
                members.iter().map(|(key, ty)| Some((key.as_str()?.to_owned(), member(ty, constant)?)));
            Ty::Object(Rc::new(members.collect::<Option<_>>()?))
        }
        (_, []) => Ty::many(class?.1, Ty::Dynamic),
        (_, [element]) => Ty::many(class?.1, parse(element, constant)?),
        _ => return None,
    })
}

fn member(written: &Expression, constant: Constant<'_>) -> Option<Member> {
    match &written.syntax {
        Syntax::Call { name, args, .. } if name == "optional" => {
            let default = args.get(1).map_or(Some(Value::Null), &mut *constant)?;
            Some(Member { ty: parse(args.first()?, constant)?, default: Some(default) })
        }
        _ => Some(Member { ty: parse(written, constant)?, default: None }),
    }
}
