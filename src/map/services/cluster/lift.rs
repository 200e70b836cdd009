//! What lifting a Kubernetes cluster takes from every source.

use crate::ir::{Expr, Kind, Op};
use crate::map::engine::props::Props;
use crate::map::model::Lifter;
use crate::report::Code;
use crate::source::Span;

/// Writes out a member that a parameter gives whole, as its default holds values of the old cloud.
pub fn fix_at_default(lifter: &mut Lifter, props: &mut Props, name: &str) {
    let env = &lifter.cx.env;
    let Some(whole) = props.written(name).filter(|whole| !env.is_secret(whole)) else { return };
    let Kind::Parameter(id) = env.resolve(whole).kind else { return };
    let Some(default) = env.eval_with_defaults(&whole.clone().apply(Op::JsonDecode)) else { return };
    let (span, parameter) = (whole.span, &env.parameter(id).name);
    let message = format!("`{name}` is fixed at the default of `{parameter}`, so that it can be translated");
    (lifter.cx.diagnostics.add(Code::FixedParameter, span, message)).help("give another with `--param`");
    props.replace(name, Expr::literal(default, span));
}

pub fn lose_node_addresses(lifter: &mut Lifter, span: Span) {
    let message = "the nodes get no public addresses, and so may not reach the Internet";
    (lifter.cx.diagnostics.add(Code::UnmappedProperty, span, message))
        .help("give their subnet a SNAT rule, if it has none");
}
