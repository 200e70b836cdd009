use serde_json::json;

use super::ros;

const GROUP: &str = "
Parameters: {Run: {Type: Boolean, Default: true}}
Conditions: {IsOn: !Equals [!Ref Run, true]}
Resources:
  Pool:
    Type: ALIYUN::ESS::ScalingGroup
    Properties:
      {MinSize: 1, MaxSize: 3, VSwitchId: s, RemovalPolicys: [NewestInstance],
       ServerGroups: [{Type: ALB, ServerGroupId: sgp-1, Port: 80, Weight: 5}]}
  Shape:
    Type: ALIYUN::ESS::ScalingConfiguration
    Properties: {ScalingGroupId: !Ref Pool, ImageId: m-1, InstanceType: ecs.g7.large, SpotPriceLimit: 0.5, UserData: 'true'}
  Start:
    Type: ALIYUN::ESS::ScalingGroupEnable
    Condition: IsOn
    Properties: {ScalingGroupId: !Ref Pool, ScalingConfigurationId: !Ref Shape, InstanceIds: [i-1]}";

#[test]
fn a_group_is_enabled_by_its_configuration() {
    let result = ros(GROUP, &[]);
    let group = "${alicloud_ess_scaling_group.pool.id}";
    assert_eq!(
        result.arguments("alicloud_ess_scaling_group.pool"),
        &json!({"min_size": 1, "max_size": 3, "vswitch_ids": ["s"], "removal_policies": ["NewestInstance"]})
    );
    assert_eq!(
        result.arguments("alicloud_ess_scaling_configuration.shape"),
        &json!({
            "scaling_group_id": group, "image_id": "m-1", "instance_types": ["ecs.g7.large"], "user_data": "dHJ1ZQ==",
            "spot_price_limit": [{"instance_type": "ecs.g7.large", "price_limit": 0.5}],
            "force_delete": true, "active": true, "enable": true,
        })
    );
    assert_eq!(
        result.arguments("alicloud_ess_attachment.start"),
        &json!({"scaling_group_id": group, "instance_ids": ["i-1"]})
    );
    assert_eq!(result.arguments("alicloud_ess_server_group_attachment.pool_server_group")["weight"], 5);
}

#[test]
fn a_group_stays_off_without_its_switch() {
    let result = ros(GROUP, &[("Run", "false")]);
    assert_eq!(result.arguments("alicloud_ess_scaling_configuration.shape")["enable"], json!(null));
    assert!(!result.addresses().contains(&"alicloud_ess_attachment.start"));
}

#[test]
fn a_group_from_elsewhere_is_neither_deleted_nor_enabled() {
    let template = "
Resources:
  Shape: {Type: ALIYUN::ESS::ScalingConfiguration, Properties: {ScalingGroupId: asg-1, ImageId: m-1}}
  Start: {Type: ALIYUN::ESS::ScalingGroupEnable, Properties: {ScalingGroupId: asg-1, ScalingConfigurationId: asc-1}}
  Join:
    Type: ALIYUN::ESS::ServerGroupAttachment
    Properties: {ScalingGroupId: asg-1, ServerGroups: [{Type: NLB, ServerGroupId: sgp-1, Port: 80, Weight: 5}]}";
    let result = ros(template, &[]);
    assert_eq!(
        result.arguments("alicloud_ess_scaling_configuration.shape"),
        &json!({"scaling_group_id": "asg-1", "image_id": "m-1"})
    );
    assert_eq!(result.arguments("alicloud_ess_server_group_attachment.join")["type"], "NLB");
    assert_eq!(result.findings(), ["dropped-resource /Resources/Start"]);
}

#[test]
fn an_alarm_takes_in_its_switch() {
    let template = "
Resources:
  Busy:
    Type: ALIYUN::ESS::AlarmTask
    Properties: {ScalingGroupId: asg-1, AlarmAction: [ari], MetricName: CpuUtilization, Threshold: 80}
  Mute: {Type: ALIYUN::ESS::AlarmTaskEnable, Properties: {AlarmTaskId: !Ref Busy, Enable: false}}";
    let result = ros(template, &[]);
    assert_eq!(result.arguments("alicloud_ess_alarm.busy")["enable"], false);
    assert_eq!(result.findings(), [""; 0]);
}

#[test]
fn a_switch_for_another_group_than_its_configurations_is_reported() {
    let other = GROUP.replace("!Ref Pool, ScalingConfigurationId", "asg-2, ScalingConfigurationId");
    let finding = "approximate-value /Resources/Start/Properties/ScalingGroupId".to_owned();
    assert!(ros(&other, &[]).findings().contains(&finding));
    assert!(!ros(GROUP, &[]).findings().contains(&finding));
}

#[test]
fn a_lost_priority_of_zones_is_reported() {
    for (properties, is_lost) in [
        ("VSwitchIds: [b, a]", true),
        ("VSwitchIds: [b, a], MultiAZPolicy: PRIORITY", true),
        ("VSwitchIds: [b, a], MultiAZPolicy: BALANCE", false),
        ("VSwitchIds: [b]", false),
        ("VSwitchId: b", false),
    ] {
        let group = format!(
            "{{Type: ALIYUN::ESS::ScalingGroup, Properties: {{MinSize: 1, MaxSize: 3, {properties}}}}}"
        );
        let findings = ros(&format!("Resources: {{Pool: {group}}}"), &[]).findings();
        let warning = "approximate-value /Resources/Pool/Properties/VSwitchIds";
        assert_eq!(findings, Vec::from_iter(is_lost.then_some(warning)), "{properties}");
    }
}

#[test]
fn no_apply_undoes_scaling() {
    let result = ros(&GROUP.replace("MinSize: 1", "MinSize: 1, DesiredCapacity: 2"), &[]);
    assert_eq!(result.arguments("alicloud_ess_scaling_group.pool")["desired_capacity"], 2);
    assert!(result.text().contains("ignore_changes = [desired_capacity"), "{}", result.text());
}

#[test]
fn a_group_of_containers_has_them_and_is_enabled() {
    let template = "
Resources:
  Shape:
    Type: ALIYUN::ESS::EciScalingConfiguration
    Properties:
      {ScalingGroupId: asg-1, ScalingConfigurationName: web, ContainerGroupName: web, SecurityGroupId: sg-1,
       Containers: [{Name: web, Image: nginx, Ports: [{Port: 80, Protocol: TCP}]}]}
  Start: {Type: ALIYUN::ESS::ScalingGroupEnable, Properties: {ScalingGroupId: asg-1, ScalingConfigurationId: !Ref Shape}}";
    let result = ros(template, &[]);
    let shape = result.arguments("alicloud_ess_eci_scaling_configuration.shape");
    assert_eq!(
        shape["containers"],
        json!([{"name": "web", "image": "nginx", "ports": [{"port": 80, "protocol": "TCP"}]}])
    );
    assert_eq!([&shape["active"], &shape["load_balancer_weight"]], [&json!(true), &json!(50)]);
}

#[test]
fn servers_that_find_no_room_in_their_group_are_a_loss() {
    for (sizes, code) in [
        ("MinSize: 0, MaxSize: 1", None),
        ("MinSize: 1, MaxSize: 2", Some("approximate-value")),
        ("MinSize: 1, MaxSize: 1", Some("unsupported-feature")),
    ] {
        let findings = ros(&GROUP.replace("MinSize: 1, MaxSize: 3", sizes), &[]).findings();
        let found =
            findings.iter().find_map(|found| found.strip_suffix(" /Resources/Start/Properties/InstanceIds"));
        assert_eq!(found, code, "{sizes}");
    }
}
