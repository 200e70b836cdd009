//! Attributes that the provider's resource lacks, and that are looked up or put together.

use serde_json::json;

use super::ros;

#[test]
fn a_detail_is_looked_up_only_if_it_is_read() {
    let cluster = "
Resources:
  Db:
    Type: ALIYUN::MONGODB::ShardingInstance
    Properties: {Mongos: [{Class: m}, {Class: m}], ReplicaSet: [{Class: s, Storage: 10}, {Class: s, Storage: 10}]}";
    assert_eq!(ros(cluster, &[]).addresses(), ["alicloud_mongodb_sharding_instance.db"]);

    let result = ros(&format!("{cluster}\nOutputs: {{State: {{Value: !GetAtt Db.DBInstanceStatus}}}}"), &[]);
    assert_eq!(
        result.arguments("data.alicloud_mongodb_instances.db"),
        &json!({"ids": ["${alicloud_mongodb_sharding_instance.db.id}"], "instance_type": "sharding"})
    );
    assert!(result.text().contains("data.alicloud_mongodb_instances.db.instances[0].status"));
}

#[test]
fn a_path_into_the_zones_of_a_balancer_becomes_the_providers() {
    let template = "
Resources:
  Front:
    Type: ALIYUN::ALB::LoadBalancer
    Properties:
      {VpcId: vpc-1, AddressType: Internet, LoadBalancerEdition: Basic, LoadBalancerBillingConfig: {PayType: PostPay},
       ZoneMappings: [{ZoneId: a, VSwitchId: vsw-a}, {ZoneId: b, VSwitchId: vsw-b}]}
Outputs:
  Address: {Value: {Fn::Jq: [First, '.[0].LoadBalancerAddresses[0].Address', !GetAtt Front.ZoneMappings]}}";
    let result = ros(template, &[]);
    assert!(result.text().contains("front.zone_mappings)[0].load_balancer_addresses[0].address"));
    assert_eq!(result.findings(), ["approximate-value /Outputs/Address/Value/Fn::Jq/2"]);
}

#[test]
fn the_credentials_of_a_cluster_are_secret() {
    let template = "
Resources:
  Ack: {Type: ALIYUN::CS::ManagedKubernetesCluster, Properties: {Name: ack, VpcId: vpc-1, VSwitchIds: [vsw-1]}}
Outputs:
  Config: {Value: !GetAtt Ack.PrivateUserKubConfig}";
    let result = ros(template, &[]);
    let output = result.text().split_once("output ").unwrap().1;
    for part in ["data.alicloud_cs_cluster_credential.ack.kube_config", "api_server_intranet", "sensitive"] {
        assert!(output.contains(part), "{output}");
    }
    assert_eq!(
        result.findings(),
        ["changes-ignored /Resources/Ack", "approximate-value /Outputs/Config/Value"]
    );
}

#[test]
fn only_a_subscription_has_an_order_that_is_lost() {
    let address = |charge: &str| {
        let resource = format!("{{Type: ALIYUN::VPC::EIP, Properties: {{InstanceChargeType: {charge}}}}}");
        ros(&format!("Resources: {{Ip: {resource}}}\nOutputs: {{Order: {{Value: !GetAtt Ip.OrderId}}}}"), &[])
    };
    assert_eq!(address("Postpaid").findings(), [""; 0]);
    assert_eq!(address("Prepaid").findings(), ["unmapped-attribute /Outputs/Order/Value"]);
}

#[test]
fn a_member_of_a_block_that_is_not_there_is_null() {
    let template = "
Resources: {Jobs: {Type: ALIYUN::FC::Service, Properties: {ServiceName: jobs}}}
Outputs: {Logs: {Value: !GetAtt Jobs.LogProject}}";
    let result = ros(template, &[]);
    assert!(
        result.text().contains("try(alicloud_fc_service.jobs.log_config[0].project, null)"),
        "{}",
        result.text()
    );
}
