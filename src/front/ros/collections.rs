//! The functions on lists, maps and JSON, spelled out as comprehensions.

use super::Reader;
use super::call::{NO_ITEMS, as_call, unless_null};
use crate::front::function::unsupported;
use crate::ir::{Expr, Kind, Op};
use crate::source::{Node, Span};
use crate::value::Value;

impl Reader<'_> {
    pub(super) fn select(&mut self, args: &[Node], span: Span) -> Expr {
        let (key, collection) = (self.expr(&args[0]), self.expr(&args[1]));
        if let (Kind::CopyIndex, Kind::Attribute(reference), 2) = (&key.kind, &collection.kind, args.len())
            && self.counted.contains(&reference.resource)
            && reference.copy.is_none()
        {
            return Expr::attribute(reference.resource, &reference.attribute, Some(key), span);
        }
        let [mut key, mut collection] = [key, collection.apply(Op::JsonDecode)];
        let on_miss = match args {
            // With a message, a miss is an error.
            [_, _, _, _] => {
                [key, collection] = [key, collection].map(|operand| self.operands.bind(operand));
                collection.clone().with(Op::Index, [key.clone()])
            }
            [_, _, default] => self.expr(default),
            _ => Expr::literal("", span),
        };
        collection.with(Op::Lookup, [key, on_miss])
    }

    pub(super) fn each_member_in(&mut self, args: &[Node]) -> Expr {
        let allowed = self.repeated(&args[1], Self::list);
        let strays = self.list(&args[0]).filter_items(|item| allowed.with(Op::Contains, [item]).not());
        strays.apply(Op::Length).equals(0)
    }

    pub(super) fn any(&mut self, argument: &Node) -> Expr {
        let falsy =
            vec![false.into(), 0.into(), "".into(), Value::Null, NO_ITEMS, Value::Map(Default::default())];
        unless_null(self.expr(argument), |list| {
            list.map_items(|item| item.is_one_of(falsy).not()).with_value(Op::Contains, true)
        })
    }

    pub(super) fn merge_map_to_list(&mut self, args: &[Node], span: Span) -> Expr {
        let mut columns = Vec::new();
        for arg in args {
            match arg.as_single_entry() {
                _ if as_call(arg).is_some() => return unsupported("the keys to merge are computed", span),
                Some((key, list)) => columns.push((key, self.repeated(list, Self::expr).or_value(vec![""]))),
                None => return self.wrong(arg, "`Fn::MergeMapToList` takes maps of one key each"),
            }
        }
        let length = |column: &Expr| column.clone().apply(Op::Length);
        let rows = Expr::list(columns.iter().map(|(_, column)| length(column)), span).apply(Op::Max);
        let merged = rows.clone().apply(Op::Range).map_items(|row| {
            let cells = columns.iter().map(|(key, column)| {
                // A shorter list repeats its last item.
                let last = length(column).with_value(Op::Subtract, 1);
                let cell =
                    column.clone().with(Op::Index, [Expr::list([row.clone(), last], span).apply(Op::Min)]);
                (*key, cell.only_if(length(column).equals(0).not()))
            });
            Expr::record(cells, span)
        });
        rows.equals(0).choose(Expr::null(span), merged)
    }

    pub(super) fn select_map_list(&mut self, args: &[Node]) -> Expr {
        let maps = self.expr(&args[1]);
        unless_null(self.text(&args[0]), |key| {
            unless_null(maps, |maps| {
                maps.comprehend(|map, _| {
                    (Some(map.clone().with(Op::Has, [key.clone()])), None, map.with(Op::Index, [key]))
                })
            })
        })
    }

    pub(super) fn member_list_to_map(&mut self, args: &[Node], span: Span) -> Expr {
        self.caveat(
            span,
            "the guide gives no example of `Fn::MemberListToMap`; it is read as in OpenStack Heat",
        );
        let [key_field, value_field] = [0, 1].map(|position| self.repeated(&args[position], Self::text));
        let slice = |list: Expr, start: Value, stop: Value| {
            list.with(Op::Slice, [start, stop, Value::Null].map(|bound| Expr::literal(bound, span)))
        };
        let fields = self.repeated(&args[2], Self::list).comprehend(|assignment, _| {
            let parts = assignment.apply(Op::ToString).with_value(Op::Split, "=");
            (
                None,
                Some(parts.clone().index(0)),
                slice(parts, 1.into(), Value::Null).with_value(Op::Join, "="),
            )
        });
        fields.clone().comprehend(|key, path| {
            let steps = path.with_value(Op::Split, ".");
            let sibling = slice(steps.clone(), Value::Null, (-1).into())
                .with(Op::Append, [Expr::list([value_field], span)]);
            let value = fields.with(Op::Lookup, [sibling.with_value(Op::Join, "."), key.constant("")]);
            (Some(steps.get(-1).with(Op::Equals, [key_field])), Some(key), value)
        })
    }

    pub(super) fn get_json_value(&mut self, args: &[Node]) -> Expr {
        let key = self.text(&args[0]);
        let member =
            self.expr(&args[1]).apply(Op::JsonDecode).with(Op::Lookup, [key, Expr::null(args[0].span)]);
        unless_null(member, |member| {
            member
                .clone()
                .apply(Op::IsString)
                .choose(member.clone().apply(Op::ToString), member.apply(Op::JsonEncode))
        })
    }
}
