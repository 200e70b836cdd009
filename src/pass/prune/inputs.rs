//! What an input that stands in for a hole says and checks, once its uses have given it a type.

use crate::ir::{Constraint, Limit, Parameter, Shape, Text, Type};

pub fn complete(input: &mut Parameter) {
    let ty = input.value_type();
    if let Some(Text::Plain(description)) = &mut input.description
        && (ty.is_list() || ty.is_map())
    {
        *description = format!("{description} Give a {}.", shape(&ty, "")).trim_start().to_owned();
    }
    // To a provider a blank id or address often means "any".
    if ty.is_string() && !input.is_secret {
        input.constraints.push(Constraint { limit: Limit::MinLength(1), span: input.span });
    }
}

/// As in "list of records with `Id` (a string)". The `plural` ending is empty for a single value.
fn shape(ty: &Type, plural: &str) -> String {
    match &ty.shape {
        Shape::Bool => format!("boolean{plural}"),
        Shape::Integer | Shape::Number => format!("number{plural}"),
        Shape::String => format!("string{plural}"),
        Shape::List(item) => format!("list{plural} of {}", shape(item, "s")),
        Shape::Map(member) => format!("map{plural} of {}", shape(member, "s")),
        Shape::Record(members) if !members.is_empty() => {
            let member = |(name, ty): (&String, &Type)| format!("`{name}` (a {})", shape(ty, ""));
            format!("record{plural} with {}", members.iter().map(member).collect::<Vec<_>>().join(", "))
        }
        _ => format!("value{plural}"),
    }
}
