//! Alarms on Huawei Cloud. A contact group is a notification topic there.

use std::mem::take;

use super::write::{Writer, metric};
use super::{Alarm, ContactGroup, Threshold};
use crate::ir::{Expr, Op};
use crate::map::clouds::huaweicloud::Huaweicloud;
use crate::map::clouds::names;
use crate::map::clouds::names::NameLimit;
use crate::map::model::Attribute::{Id, Name};
use crate::map::model::{Attributes, Each, Link, LowerContext, Wanted, find};
use crate::report::Code;

const NAME: NameLimit = NameLimit { punctuation: "_-", length: 128 };
/// The periods that Cloud Eye takes; 1 stands for each raw value, which comes once a minute or every five.
const PERIODS: [i64; 6] = [1, 300, 1200, 3600, 14400, 86400];
const REPEAT_SECONDS: [i64; 9] = [300, 600, 900, 1800, 3600, 10800, 21600, 43200, 86400];

/// The greatest of `steps` that is not above `seconds`, or else the first.
fn rounded_down(seconds: Expr, steps: &[i64]) -> Expr {
    let within = seconds
        .constant(steps[1..].to_vec())
        .filter_items(|step| step.with(Op::LessOrEqual, [seconds.clone()]));
    seconds.constant(vec![steps[0]]).with(Op::Append, [within]).apply(Op::Max)
}

impl Writer for Huaweicloud {
    fn alarm(&self, alarm: &mut Alarm, out: &mut LowerContext) -> Option<Attributes> {
        let ([namespace, name, dimension], span) = (metric(alarm, out)?, out.span());
        let message = match namespace.starts_with("AGT") {
            true => "this metric needs Cloud Eye's agent on the server",
            false => "Cloud Eye takes this metric at its own intervals, so the alarm may come later",
        };
        out.report(Code::ApproximateValue, span, message);
        let mut rule = out.begin("huaweicloud_ces_alarmrule");
        rule.set("alarm_name", names::required(alarm.name.take(), &NAME, out));
        rule.set("metric", Expr::record([("namespace", out.literal(namespace))], span));
        let entry = |id| {
            Expr::record(
                [(
                    "dimensions",
                    Expr::record([("name", Expr::literal(dimension, span)), ("value", id)], span),
                )],
                span,
            )
        };
        rule.set("resources", out.ids(take(&mut alarm.resources), "resource", entry));
        let conditions =
            alarm.thresholds.drain(..).map(|Threshold { level, statistic, comparison, value, times }| {
                let members = [
                    ("metric_name", out.literal(name)),
                    ("alarm_level", out.literal([1, 2, 4][level])),
                    ("period", rounded_down(alarm.seconds.clone(), &PERIODS)),
                    ("filter", statistic),
                    ("comparison_operator", comparison),
                    ("value", value),
                    ("unit", out.literal("%")),
                    ("count", out.clamp(times, 1..=5, "times")),
                    ("suppress_duration", rounded_down(alarm.repeat_seconds.clone(), &REPEAT_SECONDS)),
                ];
                Expr::record(members, span)
            });
        rule.set("condition", Expr::list(conditions.collect::<Vec<_>>(), span));
        let topic = |group: Link, out: &mut LowerContext| {
            out.read(&group, Id, &|group, out| out.supplied(group.0, &Wanted::required("topic URN")))
        };
        let topics = Each::joined(alarm.groups.drain(..).map(|group| group.map(|group| topic(group, out))));
        let actions = topics.map(|topics| {
            Expr::record([("type", out.literal("notification")), ("notification_list", topics)], span)
        });
        // The source also tells when an alarm is over.
        rule.set("alarm_actions", actions.clone());
        rule.set("ok_actions", actions);
        Some(out.emit_with(rule, &[(Id, "id"), (Name, "alarm_name")]))
    }

    fn contact_group(&self, group: &mut ContactGroup, out: &mut LowerContext) -> Attributes {
        let mut topic = out.begin("huaweicloud_smn_topic");
        topic.set("name", names::required(group.name.take(), &NAME, out));
        topic.set("display_name", group.description.take());
        let attributes = out.emit_with(topic, &[(Id, "topic_urn"), (Name, "name")]);
        for (role, contact) in group.contacts.drain(..) {
            for (protocol, address) in [("email", &contact.item.email), ("sms", &contact.item.phone)] {
                let Some(address) = address else { continue };
                let out = &mut out.item(
                    &format!("{role} {protocol}"),
                    &contact.clone().only_if(out.cx.env.is_given(address)),
                );
                out.report(
                    Code::ApproximateValue,
                    address.span,
                    "this contact gets a message, and is notified only after confirming it",
                );
                let mut subscription = out.begin("huaweicloud_smn_subscription");
                subscription.set("topic_urn", find(&attributes, Id));
                subscription.set_value("protocol", protocol);
                subscription.set("endpoint", address.clone());
                subscription.set("remark", contact.item.name.clone());
                out.emit(subscription);
            }
        }
        attributes
    }
}
