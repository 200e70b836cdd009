//! Alarms on Alibaba Cloud.

use std::mem::take;

use super::write::{Writer, metric};
use super::{Alarm, Contact, ContactGroup, Threshold};
use crate::ir::{Expr, Op};
use crate::map::clouds::alibaba::Alibaba;
use crate::map::clouds::draft::{Draft, is_ros};
use crate::map::clouds::names;
use crate::map::clouds::names::NameLimit;
use crate::map::engine::props::Props;
use crate::map::model::Attribute::{Id, Name};
use crate::map::model::Cardinality::First;
use crate::map::model::{Attributes, Each, Lifter, Link, LowerContext, Readers};
use crate::report::Code;
use crate::route::Cloud;

pub const ROS: Readers = &[
    ("ALIYUN::CMS::ResourceMetricRule", alarm),
    ("ALIYUN::CMS::ContactGroup", contact_group),
    ("ALIYUN::CMS::Contact", contact),
];

const LEVELS: [&str; 3] = ["Critical", "Warn", "Info"];
/// Each with the model's word.
const STATISTICS: [[&str; 2]; 3] = [["Average", "average"], ["Maximum", "max"], ["Minimum", "min"]];
const COMPARISONS: [[&str; 2]; 4] = [
    ["GreaterThanThreshold", ">"],
    ["GreaterThanOrEqualToThreshold", ">="],
    ["LessThanThreshold", "<"],
    ["LessThanOrEqualToThreshold", "<="],
];

/// `word` from column `from` of `table` in its other column. An unknown one stays, and the target refuses it.
fn translated(word: Expr, table: &[[&str; 2]], from: usize) -> Expr {
    let pairs = table.iter().map(|row| (row[from], word.constant(row[1 - from])));
    Expr::record(pairs, word.span).with(Op::Lookup, [word.clone(), word])
}

fn alarm(lifter: &mut Lifter, props: &mut Props) {
    let [namespace, name] = ["Namespace", "MetricName"].map(|name| lifter.required_text(props, name));
    let written = lifter.cx.env.constant(
        &namespace.with(Op::Concat, [name.constant(" "), name.clone(), name.constant(" instanceId")]),
    );
    let metric = Cloud::Alibaba
        .values("metrics")
        .into_iter()
        .flatten()
        .find(|(_, own)| Some(*own) == written.as_ref());
    let mut escalations = props.nested("Escalations", &lifter.cx.env);
    let thresholds: Vec<_> =
        (0..LEVELS.len()).filter_map(|level| threshold(lifter, &mut escalations, level)).collect();
    let Some((metric, _)) = metric.filter(|_| !thresholds.is_empty()) else {
        escalations.discard();
        return lifter.drop_resource(
            props,
            Code::DroppedResource,
            "only thresholds on metrics that have a known counterpart are carried over",
        );
    };
    props.inert("DeletionForce", "nothing else is deleted with it");
    lifter.no_effect_if(props, "NoDataPolicy", &["KEEP_LAST_STATE"]);
    let alarm = Alarm {
        name: lifter.text(props, "RuleName"),
        metric,
        resources: lifter
            .records(props, "Resources", |lifter, props| Link(lifter.required_text(props, "instanceId"))),
        thresholds,
        seconds: props.take_or("Period", 60).apply(Op::ToNumber),
        repeat_seconds: props.take_or("SilenceTime", 86400).apply(Op::ToNumber),
        groups: lifter.each(props.list("ContactGroups")).into_iter().map(|group| group.map(Link)).collect(),
    };
    lifter.add(alarm, &[("Ref", Id, First), ("RuleId", Id, First), ("RuleName", Name, First)]);
}

fn threshold(lifter: &mut Lifter, escalations: &mut Props, level: usize) -> Option<Threshold> {
    let mut props = escalations.nested(LEVELS[level], &lifter.cx.env);
    if props.lacks("Threshold") || props.lacks_by_default("Threshold") {
        return None;
    }
    Some(Threshold {
        level,
        statistic: translated(props.text("Statistics")?, &STATISTICS, 0),
        comparison: translated(props.text("ComparisonOperator")?, &COMPARISONS, 0),
        value: props.number("Threshold")?,
        times: props.number("Times")?,
    })
}

fn contact_group(lifter: &mut Lifter, props: &mut Props) {
    let group = ContactGroup {
        name: lifter.text(props, "ContactGroupName"),
        description: lifter.text(props, "Describe"),
        members: lifter.each(props.list("ContactNames")).into_iter().map(|name| name.map(Link)).collect(),
        contacts: Vec::new(),
    };
    lifter.add(group, &[("Ref", Name, First), ("ContactGroupName", Name, First)]);
}

fn contact(lifter: &mut Lifter, props: &mut Props) {
    props.inert("Describe", "a contact becomes a part of its groups");
    let mut channels = props.nested("Channels", &lifter.cx.env);
    let [email, phone] = ["Mail", "SMS"].map(|name| lifter.text(&mut channels, name));
    let name = lifter.required_text(props, "ContactName");
    lifter.add(Contact { name, email, phone }, &[]);
}

impl Writer for Alibaba {
    fn alarm(&self, alarm: &mut Alarm, out: &mut LowerContext) -> Option<Attributes> {
        let ([namespace, name, dimension], span) = (metric(alarm, out)?, out.span());
        let mut draft = Draft::begin("ALIYUN::CMS::ResourceMetricRule", out);
        draft.set(
            "RuleName",
            names::required(alarm.name.take(), &NameLimit { punctuation: "_-", length: 128 }, out),
        );
        draft.set_value("Namespace", namespace);
        draft.set_value("MetricName", name);
        let resources =
            out.ids(take(&mut alarm.resources), "resource", |id| Expr::record([(dimension, id)], span));
        draft
            .set("Resources", resources.map(|all| if is_ros(out) { all } else { all.apply(Op::JsonEncode) }));
        draft.set("Period", alarm.seconds.take());
        draft.set("SilenceTime", alarm.repeat_seconds.take());
        draft.set("ContactGroups", out.ids(take(&mut alarm.groups), "contact group", |name| name));
        for Threshold { level, statistic, comparison, value, times } in alarm.thresholds.drain(..) {
            let (names, comparison) = match is_ros(out) {
                true => (
                    ["Statistics", "ComparisonOperator", "Threshold", "Times"],
                    translated(comparison, &COMPARISONS, 1),
                ),
                false => (["statistics", "comparison_operator", "threshold", "times"], comparison),
            };
            let values =
                [translated(statistic, &STATISTICS, 1), comparison, value.apply(Op::ToString), times];
            let [ros, provider] = [
                format!("Escalations.{}", LEVELS[level]),
                format!("escalations_{}", LEVELS[level].to_lowercase()),
            ];
            draft.set_either([&ros, &provider], Expr::record(names.into_iter().zip(values), span));
        }
        Some(draft.emit_with(&[(Id, "RuleId")], out))
    }

    fn contact_group(&self, group: &mut ContactGroup, out: &mut LowerContext) -> Attributes {
        let mut names = Vec::new();
        for (role, contact) in group.contacts.drain(..) {
            let out = &mut out.item(&role, &contact);
            let (mut draft, Contact { name, email, phone }) =
                (Draft::begin("ALIYUN::CMS::Contact", out), contact.item.clone());
            draft.set("ContactName", name.clone());
            draft.set("Describe", name);
            draft.set("Channels.Mail", email);
            draft.set("Channels.SMS", phone);
            names.push(contact.with(draft.emit_for("ContactName", out)));
        }
        let mut draft = Draft::begin("ALIYUN::CMS::ContactGroup", out);
        draft.set("Describe", group.description.take().or(group.name.clone()));
        draft.set("ContactGroupName", group.name.take());
        draft.set("ContactNames", Each::joined(names));
        draft.emit_with(&[(Id, "ContactGroupName"), (Name, "ContactGroupName")], out)
    }
}
