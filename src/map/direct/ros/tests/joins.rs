use serde_json::json;

use super::ros;

const SERVER: &str = "{Type: ALIYUN::ECS::Instance, Properties: {ImageId: m-1, InstanceType: t, VSwitchId: v, SecurityGroupId: own}}";

#[test]
fn a_join_adds_its_group_to_each_server() {
    let template = |members: &str| {
        let join = format!(
            "{{Type: ALIYUN::ECS::JoinSecurityGroup, Properties: {{SecurityGroupId: more, InstanceIdList: {members}}}}}"
        );
        ros(&format!("Resources: {{One: {SERVER}, Two: {SERVER}, Join: {join}}}"), &[])
    };
    let result = template("[!Ref One, !GetAtt Two.InstanceId]");
    for server in ["one", "two"] {
        assert_eq!(
            result.arguments(&format!("alicloud_instance.{server}"))["security_groups"],
            json!(["own", "more"])
        );
    }
    // The group may hold rules that deny.
    assert!(
        !template("[!Ref One, i-outside]").outcome.text.unwrap().contains("\"alicloud_instance\" \"one\"")
    );
}

#[test]
fn a_scaling_group_takes_its_balancers_and_its_only_list_of_server_groups() {
    let attachment = "{Type: ALIYUN::ESS::VServerGroupAttachment, Properties: {ScalingGroupId: !Ref Group,
        VServerGroups: [{LoadBalancerId: lb, VServerGroupAttributes: [{VServerGroupId: rsp, Port: 80}]}]}}";
    let template = format!(
        "
Resources:
  Group: {{Type: ALIYUN::ESS::ScalingGroup, Properties: {{MinSize: 0, MaxSize: 2, LoadBalancerIds: [a]}}}}
  More: {{Type: ALIYUN::ESS::LoadBalancerAttachment, Properties: {{ScalingGroupId: !Ref Group, LoadBalancers: [b]}}}}
  Web: {attachment}"
    );
    let result = ros(&template, &[]);
    assert_eq!(result.arguments("alicloud_ess_scaling_group.group")["loadbalancer_ids"], json!(["a", "b"]));
    let attributes = json!([{"vserver_group_id": "rsp", "port": 80, "weight": 50}]);
    assert_eq!(
        result.arguments("alicloud_ess_scalinggroup_vserver_groups.web")["vserver_groups"][0]["vserver_attributes"],
        attributes
    );
    let twice = ros(&format!("{template}\n  Api: {attachment}"), &[]).outcome.text.unwrap();
    assert!(!twice.contains("resource \"alicloud_ess_scalinggroup_vserver_groups\""));
}
