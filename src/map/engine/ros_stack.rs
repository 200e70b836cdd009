//! Wraps a resource that the provider lacks in an `alicloud_ros_stack`, so that Terraform has ROS deploy it.

use super::{EmittedResource, Mapper};
use crate::ir::{Context, Expr, Extra, Kind, Op, ResourceId, Shape};
use crate::report::Code;
use crate::value::Value;

/// The provider gives up after minutes, while ROS allows a stack an hour.
const TIME_LIMIT: &str = "65m";

pub fn keep_in_ros(id: ResourceId, extras: &[Extra], cx: &mut Mapper<'_>) {
    let keys = extras.iter().map(|extra| (extra.key.as_str(), extra.value.clone()));
    emit_stack(id, keys.collect(), "has no counterpart", cx);
}

/// `keys` are those of its declaration besides its type and properties. `why` completes "it ...".
pub fn emit_stack(
    id: ResourceId,
    keys: Vec<(&str, Value)>,
    why: &str,
    cx: &mut Mapper<'_>,
) -> EmittedResource {
    let source = &cx.sources[&id];
    let span = source.span;
    let text = |text: &str| Expr::literal(text, span);
    let (mut properties, mut declared, mut secrets) = (Vec::new(), Vec::new(), Vec::new());
    for (name, value) in &source.properties {
        if !cx.env.is_secret(value) {
            properties.push((name, value.clone()));
            continue;
        }
        // Whoever may see a stack may read its template, but not a `NoEcho` parameter.
        let (ty, encoding) = match cx.env.ty(value).shape {
            Shape::String => ("String", Op::ToString),
            _ => ("Json", Op::JsonEncode),
        };
        let parameter = format!("Secret{}", secrets.len() + 1);
        let if_given = |part: Expr| part.only_if(value.clone().is_null().not());
        let declaration = [("Type", text(ty)), ("NoEcho", Expr::literal(true, span))];
        let pair = [("parameter_key", text(&parameter)), ("parameter_value", value.clone().apply(encoding))];
        properties.push((name, if_given(Expr::record([("Ref", text(&parameter))], span))));
        secrets.push(if_given(Expr::record(pair, span)));
        declared.push((parameter, if_given(Expr::record(declaration, span))));
    }
    let unless_empty =
        |record: Expr| if record.kind == Kind::Map(Vec::new()) { Expr::absent(span) } else { record };
    let extras = keys.into_iter().map(|(key, value)| (key, Expr::literal(value, span)));
    let keys = [("Type", text(&source.type_name))].into_iter().chain(extras);
    let declaration =
        Expr::record(keys.chain([("Properties", unless_empty(Expr::record(properties, span)))]), span);
    let template = [
        ("ROSTemplateFormatVersion", text("2015-09-01")),
        ("Parameters", unless_empty(Expr::record(declared, span))),
        ("Resources", Expr::record([(&source.name, declaration)], span)),
    ];

    let mut stack = cx.begin(id, "alicloud_ros_stack", "");
    let label: String = source.name.chars().filter(char::is_ascii_alphanumeric).take(64).collect();
    let copy = source.count.iter().flat_map(|_| [text("-"), Kind::CopyIndex.at(span).apply(Op::ToString)]);
    let name = [text(&format!("kept-{label}-")), Kind::Context(Context::StackId).at(span)];
    stack.set("stack_name", Op::Concat.call(name.into_iter().chain(copy), span));
    stack.set("template_body", Expr::record(template, span).apply(Op::JsonEncode));
    stack.set(
        "timeouts",
        Expr::record(["create", "update", "delete"].map(|step| (step, text(TIME_LIMIT))), span),
    );
    let mut message = format!("`{}` {why}, and stays in ROS as a stack of its own", source.name);
    if !secrets.is_empty() {
        stack.set("parameters", Expr::list(secrets, span));
        // ROS gives them back masked, which would look like a change on every plan.
        stack.set_once.push("parameters".into());
        message += "; a later change of its secrets is not applied";
    }
    cx.diagnostics.add(Code::ApproximateValue, span, message);
    cx.emit(stack)
}
