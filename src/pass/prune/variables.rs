//! Removes the variables that nothing in a Terraform result reads.

use crate::collections::HashSet;
use crate::ir::{Assertion, Expr, Kind, ParameterId, Stack};
use crate::naming::letters;
use crate::report::{Code, Diagnostics};

/// Its own validations are no use of a variable, and go with it. One that the user has `given` a value stays.
pub fn remove_unused(stack: &mut Stack, given: &HashSet<ParameterId>, diagnostics: &mut Diagnostics) {
    let read =
        |expr: &Expr| expr.find_all(|node| if let Kind::Parameter(id) = node.kind { Some(id) } else { None });
    let subject = |rule: &Assertion| {
        let read = read(&rule.holds);
        read.first().copied().filter(|first: &ParameterId| read.iter().all(|id| id == first))
    };
    let assertions = std::mem::take(&mut stack.assertions);
    let rules = assertions.iter().filter(|rule| subject(rule).is_none()).map(|rule| &rule.holds);
    let used: HashSet<_> = stack.exprs().chain(rules).flat_map(read).chain(given.iter().copied()).collect();
    let earlier: HashSet<_> = stack.earlier_names.iter().map(|name| letters(name)).collect();
    let unused = stack
        .parameters
        .extract_if(.., |id, own| !used.contains(id) && !earlier.contains(&letters(&own.name)));
    for (_, parameter) in unused.filter(|(_, parameter)| !parameter.is_for_target) {
        let message = format!("nothing in the result reads `{}`, so it has no variable", parameter.name);
        diagnostics.add(Code::NoEffect, parameter.span, message);
    }
    let is_left = |rule: &Assertion| subject(rule).is_none_or(|id| stack.parameters.contains_key(&id));
    stack.assertions = assertions.into_iter().filter(is_left).collect();
}
