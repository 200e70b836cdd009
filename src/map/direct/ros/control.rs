//! The types that control a deployment and create nothing: pauses, assertions and service activation.

use crate::map::direct::prelude::*;

pub const FUNCTIONS: Functions = &[
    ("ros-sleep", Adjust(sleep)),
    ("ros-assert", Custom(assert)),
    ("ros-enable-service", Custom(enable_service)),
];

/// A number of seconds as Terraform writes it.
pub fn duration(seconds: Expr) -> Expr {
    seconds.map_present(|seconds| seconds.apply(Op::ToNumber).apply(Op::ToString).with_value(Op::Concat, "s"))
}

fn sleep(Draft { props, resource, .. }: &mut Draft, _: &mut Mapper<'_>) {
    resource.set("create_duration", duration(props.take_or("CreateDuration", 0)));
    let on_destroy = |seconds: Expr| duration(seconds.clone()).only_if(seconds.is_not_null());
    resource.set("destroy_duration", props.take("DeleteDuration").map(on_destroy));
}

fn assert(mut draft: Draft, cx: &mut Mapper<'_>) {
    let Draft { id, props, resource, .. } = &mut draft;
    let operation = props.take_or("Operation", "Equal");
    let values = props.take("Values").unwrap_or(Expr::null(resource.span));
    let name = constant_text(&operation, cx).unwrap_or_default();
    let items = cx.env.resolve(&values).as_fixed_list().unwrap_or_default().to_vec();
    if name.ends_with("Contain") || name == "NotEqual" && items.len() > 2 {
        let message =
            format!("how `{name}` pairs its values is not documented; each is tested against the next");
        cx.diagnostics.add(Code::Chosen, operation.span, message);
    }
    let result = test(&name, &items, cx).unwrap_or_else(|| {
        let message =
            "an assertion converts only if its operation and the list of its values are written out, and fit";
        let reason = Diagnostic::new(Code::UnsupportedExpression, resource.span, message);
        let description = format!("Whether the assertion `{}` holds.", resource.name);
        Hole::new(reason, Hole::UNNAMED, description).of_type(Type::BOOL)
    });

    let wording = props.take("ErrorMessage").and_then(|wording| {
        let text = constant_text(&wording, cx);
        if text.is_none() {
            let message = "a computed `ErrorMessage` is replaced by a fixed one";
            cx.diagnostics.add(Code::ApproximateValue, wording.span, message);
        }
        text.filter(|text| !text.trim().is_empty())
    });
    let message = wording.unwrap_or_else(|| format!("The assertion {} does not hold.", resource.name));
    let aborts = props.take_or("AbortCreation", true).apply(Op::ToBool);
    resource.set("input", aborts.choose(result.clone(), result.constant(true)));
    resource.postconditions.push(Postcondition::new("input", message, resource.span, |holds| holds));
    cx.publish(*id, "Result", result);
    draft.emit(cx);
}

fn test(operation: &str, values: &[Expr], cx: &Mapper<'_>) -> Option<Expr> {
    let flag = |value: &Expr| value.clone().apply(Op::ToBool);
    let compare = |op, low: &Expr, high: &Expr| {
        low.clone().apply(Op::ToNumber).with(op, [high.clone().apply(Op::ToNumber)])
    };
    let equal = |one: &Expr, other: &Expr| one.clone().with(Op::Equals, [other.clone()]);
    let contains = |whole: &Expr, part: &Expr| match cx.env.ty(whole).non_null() == Type::STRING {
        true => {
            let without =
                whole.clone().with(Op::Replace, [part.clone().apply(Op::ToString), part.constant("")]);
            equal(&without, whole).not()
        }
        false => whole.clone().apply(Op::ToList).with(Op::Contains, [part.clone()]),
    };
    Some(match (operation, values) {
        ("Not", [value]) => flag(value).not(),
        ("And", [a, b]) => flag(a).and(flag(b)),
        ("Or", [a, b]) => flag(a).or(flag(b)),
        ("Equal", [a, b]) => equal(a, b),
        ("Equal", [a, b, c]) => equal(a, b).and(equal(b, c)),
        ("NotEqual", [a, b]) => equal(a, b).not(),
        ("NotEqual", [a, b, c]) => equal(a, b).not().and(equal(b, c).not()),
        ("Less", [a, b]) => compare(Op::Less, a, b),
        ("LessOrEqual", [a, b]) => compare(Op::LessOrEqual, a, b),
        ("Greater", [a, b]) => compare(Op::Less, b, a),
        ("GreaterOrEqual", [a, b]) => compare(Op::LessOrEqual, b, a),
        ("Contain", [a, b]) => contains(a, b),
        ("NotContain", [a, b]) => contains(a, b).not(),
        _ => return None,
    })
}

/// The provider has a type for each product, so a `ServiceName` from a parameter gives a resource for each
/// choice.
fn enable_service(Draft { mut props, resource, .. }: Draft, cx: &mut Mapper<'_>) {
    let name = props.take("ServiceName").unwrap_or(Expr::null(resource.span));
    let every_product = props.field("ServiceName").map(|field| field.one_of.clone());
    let choices = cx.env.possible_values(&name).or(every_product).unwrap_or_default();
    let switch = |choice: &Value| cx.table("service_switches")?.get(&choice.to_text()?)?.as_str();
    let switches: Vec<_> = choices.iter().filter_map(|choice| Some((choice, switch(choice)?))).collect();
    let missing: Vec<_> =
        choices.iter().filter(|choice| switch(choice).is_none()).map(Value::to_string).collect();
    if !missing.is_empty() {
        let what = missing.join(", ");
        let (code, span) = match switches.is_empty() {
            true => (Code::UnmappedType, resource.span),
            false => (Code::UnmappedProperty, name.span),
        };
        let message =
            format!("`{}` is not carried over for {what}: the provider has no such switch", resource.name);
        cx.diagnostics.add(code, span, message).help("activate the service once in the console");
    }
    if switches.is_empty() {
        return props.discard();
    }
    props.lost("ServiceParameters", "the provider's switches take no parameters");
    for (choice, type_name) in switches {
        let mut switch = Resource { type_name: type_name.into(), ..resource.clone() };
        if choices.len() > 1 {
            switch.require(name.clone().equals(choice.clone()));
        }
        if type_name.starts_with(Resource::DATA) {
            switch.set("enable", on_at_apply(&switch, choice, choices.len() > 1, cx));
        }
        if type_name == "data.alicloud_ack_service" {
            switch.set_value("type", "propayasgo");
            let message = "of the container services, ACK Pro is the one that is activated";
            cx.diagnostics.add(Code::Chosen, name.span, message);
        }
        cx.emit(switch);
    }
}

/// The text `On`, known only at apply. Reading the data source `switch` activates its service and accepts the
/// terms, which a plan must not do; an unknown argument makes Terraform defer the read.
fn on_at_apply(switch: &Resource, product: &Value, has_siblings: bool, cx: &mut Mapper<'_>) -> Expr {
    let mut gate =
        Resource { type_name: "terraform_data".into(), properties: Default::default(), ..switch.clone() };
    if has_siblings {
        gate.name = format!("{} {}", switch.name, product.to_text().unwrap_or_default()).into();
    }
    gate.set_value("input", "On");
    cx.emit(gate).attribute("output")
}
