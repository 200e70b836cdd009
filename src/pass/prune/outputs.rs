//! An input that only an output reads would make the user type a value in to have it printed.

use super::{Used, demote_error};
use crate::collections::HashSet;
use crate::ir::{Expr, Hole, Kind, Output, Stack};
use crate::report::{Code, Diagnostics, Severity};

/// Leaves out each output with a hole that nothing else has. Gives whether there was one.
pub fn leave_out_unknown(stack: &mut Stack, diagnostics: &mut Diagnostics) -> bool {
    let needed: HashSet<_> = Used::by_deployment(stack, &[]).holes.into_iter().map(Hole::identity).collect();
    let mut unknown = HashSet::default();
    for (position, output) in stack.outputs.iter().enumerate() {
        let read = Used::by(stack, output.exprs(), Vec::new());
        for hole in read.holes.into_iter().filter(|hole| !needed.contains(&hole.identity())) {
            unknown.insert(position);
            report(output, hole, diagnostics);
        }
    }
    let mut positions = 0..;
    stack.outputs.retain(|_| positions.next().is_some_and(|position| !unknown.contains(&position)));
    !unknown.is_empty()
}

fn report(output: &Output, hole: &Hole, diagnostics: &mut Diagnostics) {
    let has_hole = |expr: &Expr| expr.any(|node| matches!(&node.kind, Kind::Hole(own) if **own == *hole));
    let loss = diagnostics.push(hole.reason.clone());
    demote_error(loss);
    if loss.code.severity() < Severity::Loss {
        loss.code = Code::MissingValue;
    }
    if !output.exprs().any(has_hole) {
        (loss.span, loss.words) = (output.span, None);
    }
    loss.message += &format!("; the output `{}` is left out", output.name);
    loss.help.get_or_insert_with(|| "if you need the output, add it in a file of your own".into());
}
