//! Numbers the servers of a ROS instance group in their names.

use super::Mapper;
use crate::ir::{Expr, Kind, Op};
use crate::report::Code;

/// Expands the counter `[first,digits]` in a name. The service does so only for servers that are ordered
/// together, and the result orders each one separately.
pub fn numbered(name: Expr, index: &Expr, cx: &mut Mapper<'_>) -> Expr {
    name.map_present(|name| match name.kind {
        Kind::Call(Op::Concat, pieces) => Op::Concat.call(pieces.into_iter().map(|piece| numbered(piece, index, cx)), name.span),
        _ if cx.env.eval_with_defaults(&name).is_some_and(|text| text.as_str().is_some_and(|text| text.contains('['))) => {
            let has_counter = name.clone().with_value(Op::Matches, r"^[^\[\]]*\[\d+,[1-6]\][^\[\]]*$");
            if cx.env.eval_with_defaults(&has_counter) == Some(false.into()) {
                let message = "servers are numbered only by the full form `[first,digits]`; this name is passed on as it is";
                cx.diagnostics.add(Code::UnsupportedFeature, name.span, message).help("build the name from `count.index`");
                return name;
            }
            let part = |text: &Expr, separator: &str, position: i64| text.clone().with_value(Op::Split, separator).index(position);
            let inside = part(&part(&name, "[", 1), "]", 0);
            let [first, digits] = [0, 1].map(|position| part(&inside, ",", position).apply(Op::ToNumber));
            let number = index.clone().with(Op::Add, [first]).with(Op::Pad, [digits]);
            has_counter.choose(part(&name, "[", 0).with(Op::Concat, [number, part(&name, "]", 1)]), name)
        }
        _ => name,
    })
}
