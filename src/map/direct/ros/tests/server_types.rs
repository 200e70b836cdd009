//! Groups of servers, and the templates from which servers, containers and functions are made.

use serde_json::json;

use super::ros;

#[test]
fn the_servers_of_a_group_have_consecutive_addresses_and_suffixes() {
    let template = "
Parameters: {First: {Type: String, Default: 10.0.3.254}}
Resources:
  Web:
    Type: ALIYUN::ECS::InstanceGroup
    Properties:
      {MaxAmount: 3, ImageId: m-1, InstanceType: ecs.g7.large, PrivateIpAddress: !Ref First, HostName: web,
       UniqueSuffix: true, Ipv6AddressCount: 0}";
    let column = |first, argument: &str| {
        let result = ros(template, &[("First", first)]);
        [0, 1, 2].map(|copy| result.arguments(&format!("alicloud_instance.web[{copy}]"))[argument].clone())
    };
    assert_eq!(column("10.0.3.254", "private_ip"), ["10.0.3.254", "10.0.3.255", "10.0.4.0"]);
    assert_eq!(column("", "private_ip"), [""; 3]);
    assert_eq!(column("", "host_name"), ["web001", "web002", "web003"]);
    assert!(column("", "ipv6_address_count")[0].is_null());
}

#[test]
fn a_launch_template_keeps_the_defaults_of_the_service() {
    let template = |script: &str| {
        let properties = format!(
            "LaunchTemplateName: web, UserData: {script}, SystemDiskCategory: cloud_essd, DiskMappings: [{{Size: '50'}}],
             NetworkInterfaces: [{{VSwitchId: vsw-1}}]"
        );
        ros(
            &format!(
                "Resources: {{Web: {{Type: ALIYUN::ECS::LaunchTemplate, Properties: {{{properties}}}}}}}"
            ),
            &[],
        )
    };
    for script in ["'#!/bin/sh'", "IyEvYmluL3No"] {
        assert_eq!(
            template(script).arguments("alicloud_ecs_launch_template.web"),
            &json!({
                "launch_template_name": "web", "user_data": "IyEvYmluL3No",
                "system_disk": [{"category": "cloud_essd", "size": 40}],
                "data_disks": [{"size": 50, "delete_with_instance": true}],
                "network_interfaces": [{"vswitch_id": "vsw-1", "delete_on_release": true}],
            })
        );
    }
}

#[test]
fn the_script_of_a_node_pool_is_written_as_it_is_read_back() {
    let template = "
Resources:
  Pool: {Type: ALIYUN::CS::ClusterNodePool, Properties: {ClusterId: c-1, KubernetesConfig: {UserData: date}}}
  Cluster:
    Type: ALIYUN::CS::ManagedKubernetesCluster
    Properties: {Name: k, VpcId: v, VSwitchIds: [s], WorkerInstanceTypes: [ecs.g7.large], UserData: date}";
    let result = ros(template, &[]);
    for pool in ["pool", "cluster_workers"] {
        assert_eq!(
            result.arguments(&format!("alicloud_cs_kubernetes_node_pool.{pool}"))["user_data"],
            "ZGF0ZQ=="
        );
    }
}

#[test]
fn terraform_packs_code_that_holds_values_of_the_deployment() {
    let template = "
Parameters: {Greeting: {Type: String, Default: hi}, Runtime: {Type: String, Default: python3.10}}
Resources:
  Hello:
    Type: ALIYUN::FC3::Function
    Properties:
      {FunctionName: hello, Handler: index.handler, Runtime: !Ref Runtime, Code: {SourceCode: !Sub 'say(${Greeting})'},
       VpcConfig: {VpcId: v, VSwitchIds: [s], SecurityGroupId: sg-1}}";
    for (runtime, file) in [("python3.10", "index.py"), ("nodejs20", "index.js")] {
        let result = ros(template, &[("Runtime", runtime)]);
        let archive = result.arguments("data.archive_file.hello");
        assert_eq!([&archive["source_content"], &archive["source_content_filename"]], ["say(hi)", file]);
        let function = result.arguments("alicloud_fcv3_function.hello");
        assert_eq!(function["code"], json!([{"zip_file": "${data.local_file.hello.content_base64}"}]));
        assert_eq!(function["vpc_config"][0]["security_group_id"], "sg-1");
        assert_eq!(result.findings(), [""; 0]);
    }
}
