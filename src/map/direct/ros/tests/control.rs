use serde_json::json;

use super::ros;

#[test]
fn a_sleep_is_in_seconds() {
    let result = ros("Resources: {Nap: {Type: ALIYUN::ROS::Sleep, Properties: {DeleteDuration: '30'}}}", &[]);
    assert_eq!(
        result.arguments("time_sleep.nap"),
        &json!({"create_duration": "0s", "destroy_duration": "30s"})
    );
}

#[test]
fn an_assertion_stops_the_deployment_unless_told_not_to() {
    let template = "
Parameters: {Size: {Type: Number}, Strict: {Type: Boolean}}
Resources:
  Big:
    Type: ALIYUN::ROS::Assert
    Properties: {Operation: Greater, Values: [!Ref Size, 2], AbortCreation: !Ref Strict, ErrorMessage: Too small}
Outputs: {IsBig: {Value: !GetAtt Big.Result}}";
    for (size, strict, passes, is_big) in
        [("3", "true", true, true), ("2", "true", false, false), ("2", "false", true, false)]
    {
        let result = ros(template, &[("Size", size), ("Strict", strict)]);
        assert_eq!(result.arguments("terraform_data.big"), &json!({"input": passes}));
        assert_eq!(result.output("IsBig"), is_big);
        assert!(result.outcome.text.unwrap().contains("= self.input\n      error_message = \"Too small\""));
    }
}

#[test]
fn a_service_is_activated_by_its_own_switch() {
    let template = "
Parameters: {Name: {Type: String, Default: SLS, AllowedValues: [OSS, SLS]}}
Resources:
  Chosen: {Type: ALIYUN::ROS::AutoEnableService, Properties: {ServiceName: !Ref Name}}
  Tracing: {Type: ALIYUN::ROS::AutoEnableService, Properties: {ServiceName: Xtrace}}";
    let result = ros(template, &[]);
    // The first plan does not know the output, and so does not read the switch.
    let (gate, switch) = (result.addresses()[0], result.addresses()[1]);
    assert_eq!((result.addresses().len(), switch), (2, "data.alicloud_log_service.chosen"));
    assert_eq!(result.arguments(gate), &json!({"input": "On"}));
    assert_eq!(result.arguments(switch), &json!({"enable": format!("${{{gate}.output}}")}));
    assert_eq!(result.findings(), ["unmapped-type /Resources/Tracing"]);
}

#[test]
fn a_random_string_draws_only_from_its_classes() {
    let template = "
Resources:
  Suffix: {Type: ALIYUN::RandomString, Properties: {length: 6, sequence: hexdigits}}
  Secret:
    Type: ALIYUN::RandomString
    Properties: {length: 9, character_classes: [{class: uppercase, min: 2}, {class: digits}], character_sequences: [{sequence: '#_', min: 3}]}
  Web: {Type: ALIYUN::ECS::Instance, Properties: {InstanceType: ecs.g7.large, ImageId: m-1, SecurityGroupId: sg-1, Password: !Ref Secret}}";
    let result = ros(template, &[]);
    assert_eq!(
        result.arguments("random_string.suffix"),
        &json!({"length": 6, "lower": false, "upper": false, "numeric": false, "special": true, "override_special": "0123456789ABCDEF"})
    );
    assert_eq!(
        result.arguments("random_password.secret"),
        &json!({
            "length": 9, "lower": false, "upper": true, "min_upper": 2, "numeric": true, "min_numeric": 1,
            "special": true, "override_special": "#_", "min_special": 3,
        })
    );
}

#[test]
fn a_stack_group_has_a_stack_for_each_account_and_region() {
    let template = "
Resources:
  Group: {Type: ALIYUN::ROS::StackGroup, Properties: {StackGroupName: base, TemplateBody: {Outputs: {A: {Value: {Ref: N}}}}, Parameters: {N: 1}}}
  Stacks: {Type: ALIYUN::ROS::StackInstances, Properties: {StackGroupName: base, AccountIds: ['1', '2'], RegionIds: [a, b]}}";
    let result = ros(template, &[]);
    assert_eq!(
        result.arguments("alicloud_ros_stack_group.group"),
        &json!({
            "stack_group_name": "base", "template_body": r#"{"Outputs":{"A":{"Value":{"Ref":"N"}}}}"#,
            "parameters": [{"parameter_key": "N", "parameter_value": "1"}],
        })
    );
    let third = result.arguments("alicloud_ros_stack_instance.stacks[2]");
    assert_eq!([&third["stack_instance_account_id"], &third["stack_instance_region_id"]], ["2", "a"]);
    assert_eq!(result.addresses().len(), 5);
}

#[test]
fn every_custom_type_has_the_reason_of_a_custom_resource() {
    let result = ros("Resources: {Mine: {Type: Custom::Mine, Properties: {ServiceToken: t}}}", &[]);
    assert!(result.outcome.report.findings.iter().any(|finding| finding.message.contains("events of ROS")));
}

#[test]
fn a_random_string_is_secret_also_where_a_member_takes_it_as_a_password() {
    let template = "
ROSTemplateFormatVersion: '2015-09-01'
Resources:
  Word: {Type: ALIYUN::RandomString, Properties: {length: 9}}
  Name: {Type: ALIYUN::RandomString, Properties: {length: 6}}
  Pool:
    Type: ALIYUN::CS::ClusterNodePool
    Properties:
      ClusterId: c-1
      ScalingGroup:
        {InstanceTypes: [ecs.g7.large], VSwitchIds: [vsw-1], SystemDiskSize: 40, LoginPassword: !Ref Word, ImageId: !Ref Name}";
    let result = ros(template, &[]);
    assert_eq!(result.arguments("random_password.word")["length"], 9);
    assert_eq!(result.arguments("random_string.name")["length"], 6);
}
