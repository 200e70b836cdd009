use super::{image, settle_subscription};
use crate::ir::{Expr, Kind, Op, Reference};
use crate::map::Mapper;
use crate::map::direct::{Draft, Functions};
use crate::map::mapper::Repeat;
use crate::report::Code;
use crate::value::Value;

pub const FUNCTIONS: Functions = &[("ros-instance", instance), ("ros-instance-group", instance_group)];

fn instance(draft: Draft, cx: &mut Mapper<'_>) {
    server(draft, cx).emit(cx);
}

fn instance_group(draft: Draft, cx: &mut Mapper<'_>) {
    let mut draft = server(draft, cx);
    let repeat = Repeat::times(draft.props.take_or("MaxAmount", 1));
    if let Some(names) = draft.props.list("HostNames") {
        draft.resource.set("host_name", names.with(Op::Index, [repeat.index()]));
    }
    for argument in ["instance_name", "host_name"] {
        let name = draft.resource.properties.get(argument).cloned();
        draft.resource.set(argument, name.map(|name| numbered(name, &repeat.index(), cx)));
    }
    let id = draft.id;
    let ids = repeat.collect(draft.emit_repeated(&repeat, cx).attribute("id"));
    cx.publish(id, Reference::IDENTITY, ids.with_value(Op::Join, ","));
}

/// One order numbers its servers where a name holds `[first,digits]`. Each is now an order of its own.
fn numbered(name: Expr, index: &Expr, cx: &mut Mapper<'_>) -> Expr {
    name.map_present(|name| match name.kind {
        Kind::Call(Op::Concat, pieces) => Op::Concat.call(pieces.into_iter().map(|piece| numbered(piece, index, cx)), name.span),
        _ if cx.env.sample(&name).is_some_and(|text| text.as_str().is_some_and(|text| text.contains('['))) => {
            let has_counter = name.clone().with_value(Op::Matches, r"^[^\[\]]*\[\d+,[1-6]\][^\[\]]*$");
            if cx.env.sample(&has_counter) == Some(false.into()) {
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

fn server(draft: Draft, cx: &mut Mapper<'_>) -> Draft {
    let mut draft = draft.filled(cx);
    let Draft { props, resource, .. } = &mut draft;

    let groups = ["SecurityGroupId", "SecurityGroupIds"]
        .map(|key| props.list(key).map(|ids| ids.or_value(Value::List(Vec::new()))));
    resource.set(
        "security_groups",
        groups.into_iter().flatten().reduce(|one, more| one.with(Op::Append, [more])),
    );

    // Any bandwidth gives the server a public address, and only that does.
    let is_public = props.take_or("AllocatePublicIP", true).apply(Op::ToBool);
    let bandwidth = match cx.env.constant(&is_public) {
        Some(Value::Bool(false)) => {
            props.inert("InternetMaxBandwidthOut", "the server has no public address");
            is_public.constant(0)
        }
        _ => is_public
            .clone()
            .choose(props.take_or("InternetMaxBandwidthOut", 1).apply(Op::ToNumber), is_public.constant(0)),
    };
    if cx.env.constant(&bandwidth) == Some(0.into()) {
        cx.diagnostics.add(
            Code::NoEffect,
            is_public.span,
            "with no bandwidth the server has no public address",
        );
    }
    resource.set("internet_max_bandwidth_out", bandwidth);
    image::resolve(resource, cx);
    super::scripts::signal_from_user_data(resource, cx);

    if !settle_subscription(
        &mut draft,
        "instance_charge_type",
        &["Period", "PeriodUnit", "AutoRenew", "AutoRenewPeriod"],
        cx,
    ) {
        subscription(&mut draft);
    }
    draft
}

/// The provider counts in weeks or months, never in years.
fn subscription(Draft { props, resource, .. }: &mut Draft) {
    let (period, unit) =
        (props.take_or("Period", 1).apply(Op::ToNumber), props.take_or("PeriodUnit", "Month"));
    let is_yearly = unit.clone().equals("Year");
    resource.set("period", is_yearly.choose(period.clone().with_value(Op::Multiply, 12), period));
    let words = ["Year", "Month"].map(|word| unit.constant(word));
    resource.set("period_unit", unit.with(Op::Replace, words));
    let renewal = |renews: Expr| {
        renews.clone().or_value(false).choose(renews.constant("AutoRenewal"), renews.constant("Normal"))
    };
    resource.set("renewal_status", props.flag("AutoRenew").map(renewal));
    resource.set("auto_renew_period", props.take("AutoRenewPeriod"));
}
