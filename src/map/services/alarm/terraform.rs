//! Reads alarms, and the topics that they notify, from the huaweicloud provider.

use super::{Alarm, Contact, ContactGroup, Threshold};
use crate::collections::IndexSet;
use crate::ir::{Expr, Op};
use crate::map::clouds::providers::{ID, fixed_word};
use crate::map::engine::props::{Item, Props};
use crate::map::model::Attribute::Name;
use crate::map::model::Cardinality::First;
use crate::map::model::{Each, Lifter, Link, Readers};
use crate::map::services::scaling::steers_scaling;
use crate::report::Code;
use crate::route::Cloud;
use crate::value::Value;

pub const HUAWEI: Readers = &[(ALARM, alarm), ("huaweicloud_smn_topic", topic), (SUBSCRIPTION, subscription)];

const ALARM: &str = "huaweicloud_ces_alarmrule";
const SUBSCRIPTION: &str = "huaweicloud_smn_subscription";

fn alarm(lifter: &mut Lifter, props: &mut Props) {
    if steers_scaling(lifter) {
        return props.discard();
    }
    let mut metric = props.block("metric", &lifter.cx.env);
    let (namespace, usual_name) =
        (fixed_word(lifter, &mut metric, "namespace"), fixed_word(lifter, &mut metric, "metric_name"));
    let usual_level = props.take("alarm_level");
    let conditions =
        lifter.records(props, "condition", |lifter, props| condition(lifter, props, usual_level.as_ref()));
    let mut dimensions = lifter.records(&mut metric, "dimensions", dimension);
    for Item { mut props, when, repeat } in props.items("resources", &lifter.cx.env) {
        dimensions.push(Each {
            item: dimension(lifter, &mut props.block("dimensions", &lifter.cx.env)),
            when,
            repeat,
        });
    }
    let names: IndexSet<_> =
        conditions.iter().map(|one| one.item.name.clone().or(usual_name.clone())).collect();
    let keys: IndexSet<_> = dimensions.iter().map(|one| one.item.0.clone()).collect();
    let written = [vec![namespace], Vec::from_iter(names), Vec::from_iter(keys)]
        .concat()
        .into_iter()
        .collect::<Option<Vec<_>>>()
        .unwrap_or_default();
    let mut metrics = Cloud::Huawei.values("metrics").into_iter().flatten();
    let known = metrics
        .find(|(_, own)| own.as_str() == Some(&written.join(" ")))
        .filter(|_| conditions.iter().all(Each::is_certain));
    let (Some((metric, _)), Some(first)) = (known, conditions.first()) else {
        return lifter.drop_resource(
            props,
            Code::DroppedResource,
            "only thresholds on metrics that have a known counterpart are carried over",
        );
    };
    let topics = lifter.records(props, "alarm_actions", |_, props| {
        props.inert("type", "there is only one");
        props.take_or("notification_list", Vec::<Value>::new())
    });
    props.approximate("alarm_description", "an alarm has no description");
    let alarm = Alarm {
        name: lifter.text(props, "alarm_name"),
        metric,
        resources: dimensions.into_iter().map(|one| one.map(|(_, resource)| resource)).collect(),
        seconds: first.item.seconds.clone(),
        repeat_seconds: first.item.repeat_seconds.clone(),
        thresholds: conditions.into_iter().map(|one| one.item.threshold).collect(),
        groups: lifter
            .each(Each::joined(topics).map(|lists| lists.apply(Op::Flatten)))
            .into_iter()
            .map(|topic| topic.map(Link))
            .collect(),
    };
    lifter.add(alarm, ID);
}

struct Condition {
    name: Option<String>,
    seconds: Expr,
    repeat_seconds: Expr,
    threshold: Threshold,
}

fn condition(lifter: &mut Lifter, props: &mut Props, usual_level: Option<&Expr>) -> Condition {
    props.inert("unit", "it is that of the metric");
    let level = props
        .take("alarm_level")
        .or(usual_level.cloned())
        .and_then(|level| lifter.cx.env.eval_with_defaults(&level)?.to_integer());
    // A period of 1 stands for every raw value, and a pause of 0 for no repetition.
    let mut unless = |name, special: i64, instead: i64| {
        let given = props.take_or(name, special);
        lifter.fold(given.clone().equals(special).choose(given.constant(instead), given))
    };
    let (seconds, repeat_seconds) = (unless("period", 1, 60), unless("suppress_duration", 0, 86400));
    let threshold = Threshold {
        level: level.map_or(1, |level| level.clamp(1, 3) as usize - 1),
        statistic: props.take_or("filter", "average"),
        comparison: props.take_or("comparison_operator", ">="),
        value: props.take_or("value", 0),
        times: props.take_or("count", 1),
    };
    Condition { name: fixed_word(lifter, props, "metric_name"), seconds, repeat_seconds, threshold }
}

fn dimension(lifter: &mut Lifter, props: &mut Props) -> (Option<String>, Link) {
    (fixed_word(lifter, props, "name"), Link(lifter.required_text(props, "value")))
}

/// A topic serves any publisher, but the other clouds have groups of people only for alarms.
fn topic(lifter: &mut Lifter, props: &mut Props) {
    if !lifter.is_referenced_by(ALARM) {
        return lifter.drop_resource(
            props,
            Code::UnmappedType,
            "only a topic that alarms notify is carried over",
        );
    }
    let subscriptions = lifter.referrers(SUBSCRIPTION, "topic_urn").into_iter();
    let members = subscriptions.filter_map(|id| lifter.model.each_copy(id, props.span)).collect();
    let group = ContactGroup {
        name: lifter.text(props, "name"),
        description: lifter.text(props, "display_name"),
        members,
        contacts: Vec::new(),
    };
    lifter.add(group, &[("id", Name, First), ("topic_urn", Name, First)]);
}

fn subscription(lifter: &mut Lifter, props: &mut Props) {
    props.all_inert(&["topic_urn", "remark"], "a contact becomes a part of its group");
    let address = lifter.text(props, "endpoint");
    let [email, phone] = match fixed_word(lifter, props, "protocol").as_deref() {
        Some("email") => [address, None],
        Some("sms") => [None, address],
        _ => {
            return lifter.drop_resource(
                props,
                Code::UnmappedType,
                "only a subscription by e-mail or text message is carried over",
            );
        }
    };
    let name = Expr::literal(lifter.cx.sources[&lifter.origin].name.as_str(), props.span);
    lifter.add(Contact { name, email, phone }, &[]);
}
