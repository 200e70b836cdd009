//! Operations templates and their runs.

use serde_json::json;

use super::scripts::Marker;
use super::take_ignore_existing;
use crate::map::direct::prelude::*;

pub const FUNCTIONS: Functions = &[
    ("ros-oos-template", Adjust(|draft, cx| take_ignore_existing(&mut draft.props, cx))),
    ("ros-oos-execution", Emit(execution)),
    ("ros-oos-extension", Emit(extension)),
];

fn execution(draft: Draft, cx: &mut Mapper<'_>) {
    let id = draft.id;
    let execution = emit_once(draft, cx);
    cx.publish(id, "Counters", execution.attribute("counters").apply(Op::JsonDecode));
    if is_read(id, "Outputs", cx) {
        // A repeated run is a no-op without outputs, so the state keeps those of the first.
        let mut kept = part(id, "terraform_data", "outputs", cx);
        kept.set("input", execution.attribute("outputs"));
        kept.set_once.push("input".into());
        let outputs = cx.emit(kept).attribute("output");
        cx.publish(id, "Outputs", outputs.apply(Op::JsonDecode));
    }
}

fn extension(mut draft: Draft, cx: &mut Mapper<'_>) {
    let Draft { props, resource, .. } = &mut draft;
    let span = props.span;
    let (region, text) = (Kind::Context(Context::Region).at(span), |text| Expr::literal(text, span));

    let targets = [
        ("Type", Some(text("ResourceIds"))),
        ("RegionId", Some(region.clone())),
        ("ResourceIds", props.list("EcsInstanceIds")),
    ];
    let parameters = [
        ("action", Some(text("install"))),
        ("packageName", props.text("PackageName")),
        ("regionId", Some(region)),
        ("targets", Some(record_of(targets, span))),
        ("parameters", props.take("ExtensionParameters").map(|given| given.apply(Op::JsonDecode))),
    ];
    resource.set("parameters", record_of(parameters, span).apply(Op::JsonEncode));
    emit_once(draft, cx);
}

/// Emits an execution that does its work once, and stops the apply if it fails, which the provider does not.
fn emit_once(mut draft: Draft, cx: &mut Mapper<'_>) -> EmittedResource {
    let (marker, run) = (Marker::new(draft.id, None, cx), &mut draft.resource);
    let pause = json!({"Name": "idle", "Action": "ACS::Sleep", "Properties": {"Duration": "PT1S"}});
    let no_op = json!({"FormatVersion": "OOS-2019-06-01", "Tasks": [pause]}).to_string();
    let no_op = cx.local("idle_template", Expr::literal(no_op, run.span));
    marker.replace(run, "template_name", Some(no_op.constant("stackshift-idle")));
    marker.replace(run, "template_content", Some(no_op));
    for argument in ["template_version", "parameters"] {
        marker.replace(run, argument, None);
    }
    // `ResourceOptions` may accept outcomes other than success.
    if !cx.sources[&draft.id].has("ResourceOptions") {
        let message =
            format!("The execution {} failed. Mend the cause, and apply with -replace for it.", run.name);
        let holds = |status: Expr| status.is_one_of(vec!["Failed", "Cancelled"]).not();
        run.postconditions.push(Postcondition::new("status", message, run.span, holds));
    }
    let execution = draft.emit(cx);
    marker.set_after(&execution, cx);
    execution
}
