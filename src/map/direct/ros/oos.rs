use super::never_adopt;
use crate::ir::{Context, Expr, Kind, Op};
use crate::map::Mapper;
use crate::map::direct::records::record_of;
use crate::map::direct::{Draft, Functions};

pub const FUNCTIONS: Functions =
    &[("ros-oos-template", template), ("ros-oos-execution", execution), ("ros-oos-extension", extension)];

fn template(mut draft: Draft, cx: &mut Mapper<'_>) {
    never_adopt(&mut draft.props, cx);
    draft.filled(cx).emit(cx);
}

fn execution(draft: Draft, cx: &mut Mapper<'_>) {
    let (id, execution) = (draft.id, draft.filled(cx).emit(cx));
    for (attribute, text) in [("Outputs", "outputs"), ("Counters", "counters")] {
        cx.publish(id, attribute, execution.attribute(text).apply(Op::JsonDecode));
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
    // The provider reads them back from the service, and any difference would install the package again.
    resource.set_once.push("parameters".to_owned());
    draft.emit(cx);
}
