//! What reading a cluster takes from every source.

use crate::map::model::Lifter;
use crate::report::Code;
use crate::source::Span;

pub fn lose_node_addresses(lifter: &mut Lifter, span: Span) {
    let message = "the nodes get no public addresses, and so may not reach the Internet";
    (lifter.cx.diagnostics.add(Code::UnmappedProperty, span, message))
        .help("give their subnet a SNAT rule, if it has none");
}
