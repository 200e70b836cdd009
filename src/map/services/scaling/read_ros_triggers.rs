//! ROS scaling rules, and the tasks that set them off.

use super::{Event, Load, Scaling, Step, Trigger};
use crate::ir::{Expr, Op};
use crate::map::engine::props::Props;
use crate::map::model::attribute::Cardinality::First;
use crate::map::model::{Attribute, Lifter, Link, Readers};
use crate::report::Code;

pub const READERS: Readers = &[
    ("ALIYUN::ESS::ScalingRule", step),
    ("ALIYUN::ESS::ScheduledTask", schedule),
    ("ALIYUN::ESS::AlarmTask", alarm),
    ("ALIYUN::ESS::AlarmTaskEnable", switch),
];

fn step(lifter: &mut Lifter, props: &mut Props) {
    const KINDS: [&str; 3] = ["QuantityChangeInCapacity", "PercentChangeInCapacity", "TotalCapacity"];
    if lifter.may_differ(props, "ScalingRuleType", "SimpleScalingRule") {
        return lifter.give_up(props, Code::UnmappedType, "only a simple rule has a sure counterpart");
    }
    let kind = props.take_or("AdjustmentType", KINDS[0]);
    let step = Step {
        name: lifter.text(props, "ScalingRuleName"),
        group: Link(lifter.needed(props, "ScalingGroupId")),
        amount: props.number("AdjustmentValue").unwrap_or(Expr::absent(props.span)),
        is_percentage: lifter.is_among(kind.clone(), &[KINDS[1]], &KINDS),
        is_total: lifter.is_among(kind, &[KINDS[2]], &KINDS),
        cooldown_seconds: props.number("Cooldown"),
    };
    lifter.add(Scaling::Step(step.into()), &[]);
}

fn schedule(lifter: &mut Lifter, props: &mut Props) {
    let recurrence = props
        .written("RecurrenceType")
        .map(|kind| lifter.fold(kind.clone()))
        .filter(|kind| !kind.is_nothing());
    let recurs = recurrence.is_some();
    if recurrence.is_some_and(|kind| !lifter.is_present(&kind))
        || lifter.may_differ(props, "RecurrenceType", "Daily")
        || recurs && lifter.may_differ(props, "RecurrenceValue", "1")
    {
        return lifter.give_up(
            props,
            Code::UnmappedType,
            "only a task that runs once or daily has a sure counterpart",
        );
    }
    props.approximate(
        "LaunchExpirationTime",
        "a task that cannot run on time is retried as its new cloud does",
    );
    let time = lifter.needed(props, "LaunchTime");
    let mut trigger = Trigger {
        name: lifter.text(props, "ScheduledTaskName"),
        description: lifter.text(props, "Description"),
        is_enabled: props.take_or("TaskEnabled", true).apply(Op::ToBool),
        event: match recurs {
            true => Event::Daily { first: time, until: lifter.text(props, "RecurrenceEndTime") },
            false => Event::Once(time),
        },
        named: Vec::from_iter(lifter.link(props, "ScheduledAction")),
        steps: Vec::new(),
    };
    if trigger.named.is_empty() {
        trigger.steps.extend(props.number("DesiredCapacity").map(|amount| Step {
            name: None,
            group: Link(lifter.needed(props, "ScalingGroupId")),
            is_total: amount.constant(true),
            is_percentage: amount.constant(false),
            amount,
            cooldown_seconds: None,
        }));
    }
    lifter.add(
        Scaling::Trigger(trigger.into()),
        &[("Ref", Attribute::Id, First), ("ScheduledTaskId", Attribute::Id, First)],
    );
}

fn alarm(lifter: &mut Lifter, props: &mut Props) {
    let actions = lifter.each(props.list("AlarmAction"));
    if lifter.may_differ(props, "MetricName", "CpuUtilization")
        || lifter.may_differ(props, "MetricType", "system")
        || actions.iter().any(|action| !action.is_certain())
    {
        let why = "only an alarm on `CpuUtilization`, with fixed actions, has a sure counterpart";
        return lifter.give_up(props, Code::UnmappedType, why);
    }
    lifter.idle_if(props, "Period", &["300"]);
    let statistics = [("Average", "average"), ("Minimum", "min"), ("Maximum", "max")];
    let statistics = statistics.into_iter().map(|(theirs, ours)| (theirs.to_owned(), ours.into())).collect();
    let load = Load {
        group: Link(lifter.needed(props, "ScalingGroupId")),
        statistic: lifter.cx.translate(props.take_or("Statistics", "Average"), "statistics", &statistics),
        comparison: props.take_or("ComparisonOperator", ">="),
        threshold: props.number("Threshold").unwrap_or(Expr::absent(props.span)),
        periods: props.take_or("EvaluationCount", 3).apply(Op::ToNumber),
    };
    let trigger = Trigger {
        name: lifter.text(props, "Name"),
        description: lifter.text(props, "Description"),
        is_enabled: Expr::literal(true, props.span),
        event: Event::Load(load.into()),
        named: actions.into_iter().map(|action| Link(action.item)).collect(),
        steps: Vec::new(),
    };
    lifter.add(
        Scaling::Trigger(trigger.into()),
        &[("Ref", Attribute::Id, First), ("AlarmTaskId", Attribute::Id, First)],
    );
}

fn switch(lifter: &mut Lifter, props: &mut Props) {
    let alarm = Link(lifter.needed(props, "AlarmTaskId"));
    lifter.add(Scaling::Switch(alarm, props.take_or("Enable", true).apply(Op::ToBool)), &[]);
}
