//! Functions and their triggers. The provider takes a trigger's settings as the JSON of FunctionGraph's API.

use super::names::own_name;
use crate::map::direct::prelude::*;

pub const FUNCTIONS: Functions = &[
    ("aos-function", Adjust(function)),
    ("aos-timer-trigger", Emit(timer)),
    ("aos-audit-trigger", Adjust(audit)),
    ("aos-stream-trigger", Adjust(stream)),
    ("aos-queue-trigger", Adjust(queue)),
    ("aos-log-trigger", Adjust(log)),
    ("aos-bucket-trigger", Emit(bucket)),
    ("aos-topic-trigger", Adjust(topic)),
];

type Event = Vec<(String, Expr)>;

fn function(draft: &mut Draft, cx: &mut Mapper<'_>) {
    // The provider sends text that happens to be valid Base64 as it is.
    let code = draft
        .props
        .text("code")
        .map(|code| code.clone().apply(Op::Base64Encode).only_if(cx.env.is_given(&code)));
    draft.resource.set("func_code", code);
    let variables = draft.props.nested("environment", &cx.env).take("variables");
    let variables = variables.filter(|all| cx.env.constant(&all.clone().is_empty()) != Some(true.into()));
    let as_text = |all: Expr| all.comprehend(|value, name| (None, Some(name), value.apply(Op::ToString)));
    draft
        .resource
        .set("user_data", variables.map(|all| all.map_present(|all| as_text(all).apply(Op::JsonEncode))));

    let Some(link) = draft.props.text("dependencyPkg") else { return };
    let mut package = cx.begin(draft.id, "huaweicloud_fgs_dependency_version", "dependency");
    let name = draft.resource.get("name").unwrap_or_else(|| own_name(&draft.resource));
    package.set("name", name.with_value(Op::Concat, "-dependency"));
    package.set("runtime", draft.resource.get("runtime"));
    package.set("link", link.clone());
    let is_given = cx.env.is_given(&link);
    let id = emit_if(package, is_given.clone(), cx).map(|package| package.attribute("version_id"));
    draft.resource.set("depend_list", id.map(|id| Expr::list([id], link.span).only_if(is_given)));
}

/// The properties that are given or have a default, under the API's names and with the types of AOS.
fn event(props: &mut Props, names: Names) -> Event {
    let member = |(name, key): &(&str, &str)| {
        let is_number = props.field(name).is_some_and(|field| field.ty().is_number());
        let value = props.take_or_default(name)?.apply(if is_number { Op::ToNumber } else { Op::ToString });
        Some(((*key).to_owned(), value))
    };
    names.iter().filter_map(member).collect()
}

fn set_event<const N: usize>(draft: &mut Draft, names: Names, more: [(&str, Option<Expr>); N]) {
    let mut event = event(&mut draft.props, names);
    event.extend(more.into_iter().filter_map(|(key, value)| Some((key.to_owned(), value?))));
    draft.resource.set("event_data", Expr::record(event, draft.resource.span).apply(Op::JsonEncode));
}

/// The provider creates every timer active, so a further resource disables one.
fn timer(mut draft: Draft, cx: &mut Mapper<'_>) {
    const NAMES: Names = &[
        ("name", "name"),
        ("schedule_type", "schedule_type"),
        ("schedule", "schedule"),
        ("user_event", "user_event"),
    ];
    set_event(&mut draft, NAMES, []);
    let mut switch = part(draft.id, "huaweicloud_fgs_function_trigger_status_action", "status", cx);
    for argument in ["function_urn", "event_data"] {
        switch.set(argument, draft.resource.get(argument));
    }
    let (trigger, mut props) = draft.emit_first(cx);
    let Some(status) = props.text("trigger_status") else { return };
    switch.set("trigger_id", trigger.attribute("id"));
    switch.set_value("trigger_type_code", "TIMER");
    switch.set("trigger_status", status.clone().or_value("ACTIVE"));
    // Once it exists it stays, as removing it would leave the timer disabled.
    if is_always(&status, "ACTIVE", cx) {
        cx.diagnostics.add(
            Code::NoEffect,
            status.span,
            format!("`trigger_status` has no effect: {SAME_WITHOUT_IT}"),
        );
    } else {
        cx.emit(switch);
    }
}

fn audit(draft: &mut Draft, cx: &mut Mapper<'_>) {
    let operations = draft.props.take("operations").map(|by_service| {
        let message =
            "the form of `operations` is not documented; each key and each of its values become `key:value`";
        cx.diagnostics.add(Code::Unconfirmed, by_service.span, message);
        let lists = by_service.comprehend(|operations, service| {
            let named = |one: Expr| service.with(Op::Concat, [one.constant(":"), one.apply(Op::ToString)]);
            (None, None, operations.apply(Op::ToList).map_items(named))
        });
        lists.apply(Op::Flatten)
    });
    set_event(draft, &[("name", "name")], [("operations", operations)]);
}

fn stream(draft: &mut Draft, _: &mut Mapper<'_>) {
    const NAMES: Names = &[
        ("streamName", "stream_name"),
        ("shardIteratorType", "sharditerator_type"),
        ("batchSize", "batch_size"),
        ("pollingInterval", "polling_interval"),
    ];
    let span = draft.resource.span;
    let fixed = [("polling_unit", "s"), ("is_serial", "true")];
    set_event(draft, NAMES, fixed.map(|(key, value)| (key, Some(Expr::literal(value, span)))));
}

fn queue(draft: &mut Draft, _: &mut Mapper<'_>) {
    const NAMES: Names = &[
        ("queueId", "queue_id"),
        ("consumerGroupId", "consumer_group_id"),
        ("pollingInterval", "polling_interval"),
    ];
    set_event(draft, NAMES, []);
}

fn log(draft: &mut Draft, _: &mut Mapper<'_>) {
    set_event(draft, &[("groupId", "log_group_id"), ("topicId", "log_topic_id")], []);
}

fn bucket(mut draft: Draft, cx: &mut Mapper<'_>) {
    let events = draft.props.list("eventType");
    let events = events.map(|all| all.map_items(|event| event.constant("s3:").with(Op::Concat, [event])));
    let Some([prefix, suffix]) = key_filters(&mut draft.props, cx) else {
        return draft.abandon("it would fire for more objects without its filter, which cannot be read", cx);
    };
    set_event(
        &mut draft,
        &[("bucketName", "bucket")],
        [("events", events), ("prefix", prefix), ("suffix", suffix)],
    );
    draft.emit(cx);
}

/// The prefix and the suffix. Huawei does not document a filter rule, which is read as OBS's API has it.
fn key_filters(props: &mut Props, cx: &Mapper<'_>) -> Option<[Option<Expr>; 2]> {
    let mut object = props.nested("filter", &cx.env).nested("object", &cx.env);
    let mut filters = [None, None];
    for mut rule in object.items("filterRules", &cx.env) {
        let name = constant_text(&rule.props.take("name")?, cx)?;
        let position = ["prefix", "suffix"].iter().position(|known| known.eq_ignore_ascii_case(&name))?;
        let value = rule.props.text("value").filter(|_| rule.repeat.is_none())?;
        filters[position] = Some(rule.when.into_iter().fold(value, Expr::only_if));
    }
    Some(filters)
}

fn topic(draft: &mut Draft, cx: &mut Mapper<'_>) {
    let urn = draft.props.take("topicName").map(|name| match source_of(&name, "HuaweiCloud.SMN.Topic", cx) {
        Some(topic) => Expr::attribute(topic, "topicUrn", None, name.span),
        None => look_up_topic(draft.id, name, cx),
    });
    set_event(draft, &[], [("topic_urn", urn)]);
}

/// It waits for what the trigger does, which may be the topic.
fn look_up_topic(trigger: ResourceId, name: Expr, cx: &mut Mapper<'_>) -> Expr {
    let mut query = cx.begin(trigger, "data.huaweicloud_smn_topics", "topic");
    query.set("name", name.apply(Op::ToString).or_value(""));
    let message = format!("There is no topic with the name that `{}` gives.", cx.sources[&trigger].name);
    let found = cx.emit(query);
    cx.ensure(&found, "topics", message, |topics| topics.is_empty().not());
    found.attribute("topics.0.topic_urn")
}
