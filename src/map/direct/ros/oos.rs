//! Operations templates and their runs.

use serde_json::json;

use super::never_adopt;
use super::once::Marker;
use crate::ir::{Context, Expr, Kind, Op, Postcondition};
use crate::map::direct::parts::part;
use crate::map::direct::readers::is_read;
use crate::map::direct::records::record_of;
use crate::map::direct::{Draft, Functions};
use crate::map::engine::mapper::{EmittedResource, Mapper};

pub const FUNCTIONS: Functions =
    &[("ros-oos-template", template), ("ros-oos-execution", execution), ("ros-oos-extension", extension)];

fn template(mut draft: Draft, cx: &mut Mapper<'_>) {
    never_adopt(&mut draft.props, cx);
    draft.filled(cx).emit(cx);
}

fn execution(draft: Draft, cx: &mut Mapper<'_>) {
    let id = draft.id;
    let execution = emit_once(draft.filled(cx), cx);
    cx.publish(id, "Counters", execution.attribute("counters").apply(Op::JsonDecode));
    if is_read(id, "Outputs", cx) {
        // An idle run has none, so the state keeps those of the first.
        let mut kept = part(id, "terraform_data", "outputs", cx);
        kept.set("input", execution.attribute("outputs"));
        kept.set_once.push("input".into());
        let outputs = cx.emit(kept).attribute("output");
        cx.publish(id, "Outputs", outputs.apply(Op::JsonDecode));
    }
}

fn extension(draft: Draft, cx: &mut Mapper<'_>) {
    let mut draft = draft.filled(cx);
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
    let idle = json!({"FormatVersion": "OOS-2019-06-01", "Tasks": [pause]}).to_string();
    let idle = cx.local("idle_template", Expr::literal(idle, run.span));
    marker.replace(run, "template_name", Some(idle.constant("stackshift-idle")));
    marker.replace(run, "template_content", Some(idle));
    for argument in ["template_version", "parameters"] {
        marker.replace(run, argument, None);
    }
    // These may accept other ends than success.
    if !cx.sources[&draft.id].properties.contains_key("ResourceOptions") {
        let message =
            format!("The execution {} failed. Mend the cause, and apply with -replace for it.", run.name);
        let holds = |status: Expr| status.is_one_of(vec!["Failed", "Cancelled"]).not();
        run.postconditions.push(Postcondition::new("status", message, run.span, holds));
    }
    let execution = draft.emit(cx);
    marker.set_after(&execution, cx);
    execution
}
