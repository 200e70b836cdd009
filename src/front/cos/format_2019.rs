//! The format of 2019, which is an early ROS but for the spelling of its properties.

use crate::collections::HashSet;
use crate::ir::{Expr, Kind, Op, Stack};
use crate::report::{Code, Diagnostics};

/// Baidu's tables print `imageId` and its examples `ImageId`. This gives every name the capital.
pub fn capitalize_properties(stack: &mut Stack, diagnostics: &mut Diagnostics) {
    for resource in stack.resources.values_mut() {
        let mut record = Expr::record(resource.properties.drain(..), resource.span);
        capitalize(&mut record, diagnostics);
        let Kind::Map(members) = record.kind else { continue };
        members.into_iter().for_each(|(name, value)| resource.set(name.as_str().unwrap_or_default(), value));
    }
}

fn capitalize(value: &mut Expr, diagnostics: &mut Diagnostics) {
    match &mut value.kind {
        Kind::Map(members) => {
            let mut names = HashSet::default();
            for (key, member) in members {
                let mut name = key.as_str().unwrap_or_default().to_owned();
                name.get_mut(..1).into_iter().for_each(str::make_ascii_uppercase);
                if !names.insert(name.clone()) {
                    diagnostics.add(
                        Code::Malformed,
                        member.span,
                        format!("`{name}` is given in both spellings"),
                    );
                }
                *key = key.constant(name);
                capitalize(member, diagnostics);
            }
        }
        Kind::List(items) => items.iter_mut().for_each(|item| capitalize(item, diagnostics)),
        Kind::Call(Op::If, args) => args[1..].iter_mut().for_each(|branch| capitalize(branch, diagnostics)),
        _ => {}
    }
}
