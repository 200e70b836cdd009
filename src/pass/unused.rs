//! Resources that no deployment creates. A module often has many, which its call leaves switched off.

use crate::collections::HashMap;
use crate::ir::Stack;
use crate::ir::{Expr, Kind, Resource};
use crate::pass::Env;
use crate::pass::eval::simplify;
use crate::report::Code;
use crate::report::Diagnostics;
use crate::value::Value;

pub fn remove(stack: &mut Stack, diagnostics: &mut Diagnostics) {
    let env = Env::new(stack);
    let is =
        |part: &Option<Expr>, value: Value| part.as_ref().and_then(|part| env.constant(part)) == Some(value);
    let is_unused =
        |resource: &Resource| is(&resource.condition, false.into()) || is(&resource.count, 0.into());
    let unused: HashMap<_, _> = stack.resources.extract_if(.., |_, resource| is_unused(resource)).collect();
    if unused.is_empty() {
        return;
    }
    for expr in stack.exprs_mut() {
        expr.rewrite(&mut |node| {
            if let Kind::Attribute(read) = &node.kind
                && let Some(resource) = unused.get(&read.resource)
            {
                let is_list = resource.count.is_some() && read.copy.is_none();
                *node = if is_list { Expr::list([], node.span) } else { Expr::null(node.span) };
            }
        });
    }
    stack
        .resources
        .values_mut()
        .for_each(|resource| resource.depends_on.retain(|on| !unused.contains_key(&on.resource)));
    for resource in unused.values() {
        diagnostics.add(Code::NoEffect, resource.span, "no deployment creates this, so it is left out");
    }
    simplify(stack);
}
