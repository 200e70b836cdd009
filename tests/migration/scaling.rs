//! Scaling groups, their templates and their triggers.

use serde_json::{Value, json};
use stackshift::Cloud;

use super::balancers::{openings, with_listener};
use super::{Module, paths, ros};

/// A group behind the usual listener, with these resources besides or in place of its own.
fn scaled(more: Value) -> String {
    let mut changes = with_listener(json!({}));
    let resources = &mut changes["Resources"];
    resources["Members"]["Properties"]["BackendServerList"] = json!([]);
    resources["Fleet"] = json!({"Type": "ALIYUN::ESS::ScalingGroup", "Properties": {
        "MinSize": 1, "MaxSize": 1000, "VSwitchId": {"Ref": "Sub"}, "DefaultCooldown": 120,
        "RemovalPolicys": ["NewestInstance"], "LoadBalancerIds": [{"Ref": "Front"}]}});
    resources["Kind"] = json!({"Type": "ALIYUN::ESS::ScalingConfiguration", "DependsOn": "Fleet", "Properties": {
        "ScalingGroupId": {"Ref": "Fleet"}, "InstanceTypes": ["ecs.c6.large", "ecs.g6.large"], "ImageId": "centos_7",
        "SecurityGroupId": {"Ref": "Group"}, "Password": "Secret-123", "UserData": "curl 100.100.100.200"}});
    resources["Start"] = json!({"Type": "ALIYUN::ESS::ScalingGroupEnable", "Properties": {
        "ScalingGroupId": {"Ref": "Fleet"}, "ScalingConfigurationId": {"Ref": "Kind"}}});
    resources["Shrink"] = json!({"Type": "ALIYUN::ESS::ScalingRule", "Properties": {
        "ScalingGroupId": {"Ref": "Fleet"}, "AdjustmentType": "QuantityChangeInCapacity", "AdjustmentValue": -2}});
    for (pointer, value) in more.as_object().unwrap() {
        *pointer.split('/').fold(&mut *resources, |place, key| &mut place[key]) = value.clone();
    }
    ros(changes)
}

fn on_huawei(more: Value) -> Module {
    Module::of(&scaled(more), Cloud::Huawei)
}

#[test]
fn the_group_names_its_template_and_serves_behind_the_listener() {
    let module = on_huawei(json!({}));
    let group = module.resource("huaweicloud_as_group", "fleet");
    assert_eq!(group["scaling_configuration_id"], "${huaweicloud_as_configuration.kind.id}");
    assert_eq!([&group["enable"], &group["max_instance_number"]], [&json!(true), &json!(300)]);
    assert_eq!(
        [&group["instance_terminate_policy"], &group["health_periodic_audit_method"]],
        ["NEW_INSTANCE", "NOVA_AUDIT"]
    );
    let seat = json!({"pool_id": "${huaweicloud_lb_pool.http_pool.id}", "protocol_port": 8080, "weight": 50});
    assert_eq!(group["lbaas_listeners"], seat);
    assert_eq!(openings(&module), ["tcp 8080"]);
    assert_eq!(module.resource("huaweicloud_as_configuration", "kind").get("depends_on"), None);
}

#[test]
fn a_group_that_nothing_starts_stays_idle() {
    let module = on_huawei(json!({"Start": {"Type": "ALIYUN::ECS::VPC"}}));
    assert_eq!(module.resource("huaweicloud_as_group", "fleet")["enable"], false);
}

#[test]
fn scaled_servers_need_a_way_in_and_get_no_address_unasked() {
    let module = on_huawei(json!({}));
    let settings = &module.resource("huaweicloud_as_configuration", "kind")["instance_config"];
    assert_eq!(settings.get("key_name"), None);
    let locked = on_huawei(json!({"Kind/Properties/Password": null}));
    locked.required_input(
        &locked.resource("huaweicloud_as_configuration", "kind")["instance_config"]["key_name"],
    );
    assert_eq!(settings.get("public_ip"), None);
    assert_eq!(settings["disk"], json!({"disk_type": "SYS", "volume_type": "SAS", "size": 40}));
    assert_eq!(module.body["data"]["huaweicloud_compute_flavors"]["kind"]["memory_size"], 4);
    assert_eq!(paths(&module.report, "source-address"), ["/Resources/Kind/Properties/UserData"]);
}

#[test]
fn a_script_that_reads_its_own_group_makes_no_cycle() {
    let module = on_huawei(json!({"Kind/Properties/UserData": {"Fn::Sub": "join ${Fleet}"}}));
    assert!(paths(&module.report, "missing-value").contains(&"/Resources/Kind/Properties/UserData/Fn::Sub"));
}

#[test]
fn servers_that_exist_join_the_group() {
    let module = on_huawei(json!({"Start/Properties/InstanceIds": {"Fn::GetAtt": ["Web", "InstanceIds"]}}));
    let attachment = module.resource("huaweicloud_as_instance_attach", "start");
    assert_eq!(
        [&attachment["count"], &attachment["instance_id"]],
        ["${var.amount}", "${huaweicloud_compute_instance.web[count.index].id}"]
    );
}

#[test]
fn a_task_and_its_rule_are_one_policy() {
    let task = |recurrence: &str| {
        on_huawei(json!({"Night": {"Type": "ALIYUN::ESS::ScheduledTask", "Properties": {
            "ScheduledAction": {"Fn::Sub": "${Shrink.ScalingRuleAri}"}, "LaunchTime": "2030-01-31T22:00Z",
            "RecurrenceType": recurrence, "RecurrenceValue": "1", "RecurrenceEndTime": "2030-03-01T00:00Z"}}}))
    };
    let module = task("Daily");
    let policy = module.resource("huaweicloud_as_policy", "night");
    assert_eq!(policy["scaling_policy_action"], json!({"operation": "REMOVE", "instance_number": 2}));
    assert_eq!(
        [&policy["scheduled_policy"]["launch_time"], &policy["cool_down_time"]],
        [&json!("22:00"), &json!(120)]
    );

    let weekly = task("Weekly");
    assert_eq!(paths(&weekly.report, "unmapped-type"), ["/Resources/Night"]);
    assert_eq!(paths(&weekly.report, "dropped-resource"), ["/Resources/Shrink"]);
}

#[test]
fn an_alarm_on_the_processors_keeps_its_threshold_and_its_switch() {
    let module = on_huawei(json!({
        "Idle": {"Type": "ALIYUN::ESS::AlarmTask", "Properties": {
            "ScalingGroupId": {"Ref": "Fleet"}, "AlarmAction": [{"Fn::GetAtt": ["Shrink", "ScalingRuleAri"]}],
            "MetricName": "CpuUtilization", "Statistics": "Maximum", "ComparisonOperator": "<", "Threshold": 20}},
        "Off": {"Type": "ALIYUN::ESS::AlarmTaskEnable", "Properties": {"AlarmTaskId": {"Ref": "Idle"}, "Enable": false}},
    }));
    let condition = &module.resource("huaweicloud_ces_alarmrule", "idle_alarm")["condition"];
    assert_eq!(
        [&condition["filter"], &condition["comparison_operator"], &condition["value"]],
        [&json!("max"), &json!("<"), &json!(20)]
    );
    assert_eq!(module.resource("huaweicloud_as_policy", "idle")["action"], "pause");
}

#[test]
fn baidu_has_no_type_for_any_of_it() {
    let module = Module::of(&scaled(json!({})), Cloud::Baidu);
    let dropped = ["Fleet", "Kind", "Start", "Shrink"].map(|name| format!("/Resources/{name}"));
    assert_eq!(paths(&module.report, "unmapped-type"), dropped);
}

#[test]
fn disks_that_a_parameter_keeps_outlive_their_servers() {
    let mut template: Value =
        serde_json::from_str(&scaled(json!({"Kind/Properties/DiskMappings": {"Ref": "Disks"}}))).unwrap();
    template["Parameters"]["Disks"] =
        json!({"Type": "Json", "Default": [{"Size": 50, "DeleteWithInstance": false}]});
    let module = Module::of(&template.to_string(), Cloud::Huawei);
    assert_eq!(module.resource("huaweicloud_as_group", "fleet")["delete_volume"], false);
}

#[test]
fn a_task_recurs_only_if_it_always_does() {
    let policies = |recurrence: Value| {
        let task = json!({"Type": "ALIYUN::ESS::ScheduledTask", "Properties": {
            "ScheduledAction": {"Fn::GetAtt": ["Shrink", "ScalingRuleAri"]},
            "LaunchTime": "2030-01-31T22:00Z", "RecurrenceType": recurrence}});
        let mut template: Value = serde_json::from_str(&scaled(json!({"Task": task}))).unwrap();
        template["Parameters"]["Every"] =
            json!({"Type": "String", "Default": null, "AllowedValues": ["Daily"]});
        let module = Module::of(&template.to_string(), Cloud::Huawei);
        json!(
            module
                .all("huaweicloud_as_policy")
                .iter()
                .map(|one| &one["scaling_policy_type"])
                .collect::<Vec<_>>()
        )
    };
    assert_eq!(policies(Value::Null), json!(["SCHEDULED"]));
    assert_eq!(policies(json!({"Ref": "Every"})), json!([]));
}
