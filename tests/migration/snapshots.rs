//! Snapshot schedules.

use serde_json::{Value, json};
use stackshift::Cloud;

use super::Module;

/// A schedule in COS's 2019 format, where Sunday is 0 and hours are Beijing's.
fn schedule(weekdays: Value, hours: Value, cloud: Cloud) -> Module {
    let properties =
        json!({"Name": "weekly", "RepeatWeekdays": weekdays, "TimePoints": hours, "RetentionDays": 30});
    let template = json!({
        "COSTemplateFormatVersion": "2019-08-07",
        "Resources": {"weekly": {"Type": "BCE::BCC::AutoSnapshotPolicy", "Properties": properties}},
    });
    Module::of(&template.to_string(), cloud)
}

#[test]
fn on_huawei_a_schedule_runs_at_the_same_moments_in_utc() {
    let cycle = |hours| {
        schedule(json!([1]), hours, Cloud::Huawei).resource("huaweicloud_cbr_policy", "weekly")["backup_cycle"].clone()
    };
    assert_eq!(cycle(json!([9, 23])), json!({"days": "MO", "execution_times": ["01:00", "15:00"]}));
    assert_eq!(cycle(json!([2])), json!({"days": "SU", "execution_times": ["18:00"]}));
}

#[test]
fn on_alibaba_sunday_is_the_seventh_day() {
    let module = schedule(json!(["0", "3"]), json!(["2"]), Cloud::Alibaba);
    let policy = module.resource("alicloud_ecs_auto_snapshot_policy", "weekly");
    let numbers = |name: &str| policy[name].to_string().replace('"', "");
    assert_eq!([numbers("repeat_weekdays"), numbers("time_points")], ["[7,3]", "[2]"]);
}
