//! The resources of the `random` and `time` providers that ROS has a counterpart of.

use super::draft::Draft;
use crate::ir::{Context, Expr, Kind, Op, Resource, Stack};
use crate::pass::Env;
use crate::report::{Code, Diagnostics};

pub const TYPES: [&str; 5] =
    ["random_string", "random_password", "random_id", "random_integer", "time_sleep"];

/// The provider's switch for each class of characters that ROS has a name for.
const CLASSES: [(&str, &str); 3] = [("lower", "lowercase"), ("upper", "uppercase"), ("numeric", "digits")];
const SPECIAL: &str = "!@#$%&*()-_=+[]{}<>:?";

pub fn adjust(draft: &mut Draft<'_>) {
    let span = draft.source.span;
    let only = |characters: &str| {
        Expr::list([Expr::record([("sequence", Expr::literal(characters, span))], span)], span)
    };
    let (length, sequences) = match draft.source.type_name.as_str() {
        "random_string" | "random_password" => (draft.props.take("length"), classes(draft)),
        "random_id" => {
            draft.diagnostics.add(
                Code::ApproximateValue,
                span,
                "in ROS the id has only its hexadecimal form",
            );
            (
                draft.props.number("byte_length").map(|bytes| bytes.with_value(Op::Multiply, 2)),
                only("0123456789abcdef"),
            )
        }
        "random_integer" => (digits(draft), only("123456789")),
        "time_sleep" => return sleep(draft),
        _ => return,
    };
    draft.props.approximate("keepers", "ROS keeps the value for as long as the stack");
    draft.set("length", length);
    let sequences = draft.env.simplify(sequences);
    draft.set("character_sequences", Some(sequences).filter(|list| list.as_fixed_list() != Some(&[])));
}

/// Sets the classes of characters, and gives the other characters.
fn classes(draft: &mut Draft<'_>) -> Expr {
    let (props, span) = (&mut draft.props, draft.source.span);
    let (older, special) = (props.take("number"), props.text("override_special"));
    let mut pool = |switch: &str, key: &str, characters: Expr| {
        let is_on = props.take(switch).or(older.clone().filter(|_| switch == "numeric"));
        let least = props
            .number(&format!("min_{switch}"))
            .map(|least| ("min", least.clone().only_if(least.differs_from(0))));
        let pool = Expr::record([(key, characters)].into_iter().chain(least), span);
        is_on.into_iter().fold(pool, |pool, flag| pool.only_if(flag.apply(Op::ToBool).or_value(true)))
    };
    let named = CLASSES.map(|(switch, class)| pool(switch, "class", Expr::literal(class, span)));
    let others = pool("special", "sequence", special.unwrap_or(Expr::null(span)).or_value(SPECIAL));
    draft.set("character_classes", Expr::list(named, span));
    Expr::list([others], span)
}

/// The number of digits of which every number without a zero lies between `min` and `max`.
fn digits(draft: &mut Draft<'_>) -> Option<Expr> {
    let [least, most] = ["min", "max"]
        .map(|name| draft.props.written(name).and_then(|bound| draft.env.constant(bound)?.to_integer()));
    let (least, most) = (least?, most?);
    let length =
        (1..18u32).rfind(|length| 10i64.pow(*length) - 1 <= most && least <= (10i64.pow(*length) - 1) / 9)?;
    draft.props.take("min");
    let span = draft.props.take("max")?.span;
    draft.diagnostics.add(
        Code::ApproximateValue,
        span,
        format!("the result is a text of {length} random digits within these bounds"),
    );
    Some(Expr::literal(i64::from(length), span))
}

fn sleep(draft: &mut Draft<'_>) {
    for (argument, property) in
        [("create_duration", "CreateDuration"), ("destroy_duration", "DeleteDuration")]
    {
        let written = draft
            .props
            .written(argument)
            .and_then(|duration| draft.env.constant(duration)?.to_text())
            .unwrap_or_default();
        let seconds = [("s", 1), ("m", 60), ("h", 3600)]
            .into_iter()
            .find_map(|(unit, factor)| written.strip_suffix(unit)?.parse::<i64>().ok()?.checked_mul(factor));
        let value = seconds.and_then(|seconds| Some(draft.take_for(argument, property)?.constant(seconds)));
        draft.set(property, value);
    }
}

/// The id of a stack is a random UUID, so it can take the place of the first one that resources read.
pub fn replace_uuid(stack: &mut Stack, diagnostics: &mut Diagnostics) {
    let is_plain =
        |one: &Resource| one.type_name == "random_uuid" && one.properties.is_empty() && one.count.is_none();
    let Some((&id, &Resource { span, .. })) = stack.resources.iter().find(|(_, one)| is_plain(one)) else {
        return;
    };
    let (env, mut is_read) = (Env::new(stack), false);
    for reader in stack.resources.values_mut() {
        if reader.exprs().any(|expr| env.resources_in(expr).contains(&id)) {
            reader.includes.push(id);
            is_read = true;
        }
    }
    if !is_read {
        return;
    }
    stack.resources.shift_remove(&id);
    stack.resources.values_mut().for_each(|resource| resource.depends_on.retain(|on| on.resource != id));
    for expr in stack.exprs_mut() {
        expr.rewrite(&mut |node| {
            if matches!(&node.kind, Kind::Attribute(read) if read.resource == id) {
                node.kind = Kind::Context(Context::StackId);
            }
        });
    }
    diagnostics.add(Code::Equivalent, span, "the id of the stack takes the place of this UUID");
}
