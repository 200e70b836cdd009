use serde_json::json;

use super::ros;

#[test]
fn a_user_with_all_that_it_holds() {
    let template = "
Resources:
  Ann:
    Type: ALIYUN::RAM::User
    Properties:
      UserName: ann
      Groups: [dev, ops]
      LoginProfile: {Password: secret-1}
      PolicyAttachments: {System: [ReadOnlyAccess]}
      Policies: [{PolicyName: own, PolicyDocument: {Version: 1, Statement: [{Effect: Deny, Action: ['oss:*']}]}}]
  Key: {Type: ALIYUN::RAM::AccessKey, Properties: {UserName: !Ref Ann}}
Outputs:
  Secret: {Value: !GetAtt Key.AccessKeySecret}";
    let result = ros(template, &[]);
    let ann = "${alicloud_ram_user.ann.name}";
    assert_eq!(result.arguments("alicloud_ram_user.ann"), &json!({"name": "ann"}));
    assert_eq!(
        result.arguments("alicloud_ram_policy.ann_policy"),
        &json!({"policy_name": "own", "policy_document": r#"{"Statement":[{"Action":["oss:*"],"Effect":"Deny"}],"Version":"1"}"#})
    );
    assert_eq!(
        result.arguments("alicloud_ram_user_policy_attachment.ann_policy"),
        &json!({"policy_type": "Custom", "user_name": ann, "policy_name": "${alicloud_ram_policy.ann_policy.policy_name}"})
    );
    assert_eq!(
        result.arguments("alicloud_ram_user_policy_attachment.ann_system[0]"),
        &json!({"policy_type": "System", "user_name": ann, "policy_name": "ReadOnlyAccess"})
    );
    assert_eq!(
        result.arguments("alicloud_ram_user_group_attachment.ann_groups[1]"),
        &json!({"user_name": ann, "group_name": "ops"})
    );
    assert_eq!(
        result.arguments("alicloud_ram_login_profile.ann_login"),
        &json!({"user_name": ann, "password": "secret-1", "password_reset_required": false, "mfa_bind_required": false})
    );
    assert_eq!(result.arguments("alicloud_ram_access_key.key"), &json!({"user_name": ann}));
    assert_eq!(result.output("Secret"), "${alicloud_ram_access_key.key.secret}");
}

#[test]
fn what_uses_a_role_waits_for_its_policies() {
    let template = "
Resources:
  Runner:
    Type: ALIYUN::RAM::Role
    Properties:
      RoleName: runner
      AssumeRolePolicyDocument: {Version: '1', Statement: []}
      PolicyAttachments: {Custom: [mine]}
  Shop: {Type: ALIYUN::FC::Service, Properties: {ServiceName: shop, Role: !GetAtt Runner.Arn}}";
    let result = ros(template, &[]);
    assert_eq!(
        result.arguments("alicloud_ram_role.runner"),
        &json!({"role_name": "runner", "assume_role_policy_document": r#"{"Statement":[],"Version":"1"}"#})
    );
    assert_eq!(
        result.arguments("alicloud_fc_service.shop"),
        &json!({"name": "shop", "role": "${alicloud_ram_role.runner.arn}"})
    );
    assert!(result.text().contains("depends_on = [alicloud_ram_role_policy_attachment.runner_custom]"));
}

#[test]
fn a_policy_and_a_group_reach_each_of_their_users() {
    let template = "
Parameters: {Names: {Type: CommaDelimitedList}}
Resources:
  Team: {Type: ALIYUN::RAM::Group, Properties: {GroupName: team}}
  Join: {Type: ALIYUN::RAM::UserToGroupAddition, Properties: {GroupName: !Ref Team, Users: !Ref Names}}
  Read:
    Type: ALIYUN::RAM::ManagedPolicy
    Properties: {PolicyName: read, PolicyDocument: {Version: '1', Statement: []}, Users: !Ref Names, Roles: []}";
    let result = ros(template, &[("Names", "ann,bob")]);
    assert_eq!(
        result.arguments("alicloud_ram_user_group_attachment.join[1]"),
        &json!({"group_name": "${alicloud_ram_group.team.group_name}", "user_name": "bob"})
    );
    assert_eq!(result.arguments("alicloud_ram_user_policy_attachment.read_users[0]")["user_name"], "ann");
    assert_eq!(result.addresses().len(), 6);
}

#[test]
fn only_a_bucket_that_may_be_public_is_unblocked() {
    let template = "
Resources:
  Shut:
    Type: ALIYUN::OSS::Bucket
    Properties:
      BucketName: shut
      LifecycleConfiguration: {Rule: [{Prefix: tmp/, Status: Disabled, Expiration: {Days: 3}}]}
  Open: {Type: ALIYUN::OSS::Bucket, Properties: {BucketName: open, AccessControl: public-read, DeletionForce: true}}
Outputs:
  Host: {Value: !GetAtt Open.DomainName}";
    let result = ros(template, &[]);
    assert_eq!(
        result.arguments("alicloud_oss_bucket.shut"),
        &json!({"bucket": "shut", "lifecycle_rule": [{"prefix": "tmp/", "enabled": false, "expiration": [{"days": 3}]}]})
    );
    assert_eq!(
        result.arguments("alicloud_oss_bucket.open"),
        &json!({"bucket": "open", "force_destroy": true})
    );
    assert_eq!(
        result.arguments("alicloud_oss_bucket_public_access_block.open")["block_public_access"],
        false
    );
    assert_eq!(result.arguments("alicloud_oss_bucket_acl.open")["acl"], "public-read");
    assert_eq!(result.addresses().len(), 4);
    assert_eq!(
        result.output("Host"),
        "${alicloud_oss_bucket.open.bucket}.${alicloud_oss_bucket.open.extranet_endpoint}"
    );
}

#[test]
fn the_workers_of_a_cluster_become_a_pool() {
    let template = "
Resources:
  Ack:
    Type: ALIYUN::CS::ManagedKubernetesCluster
    Properties:
      {Name: ack, VpcId: v, VSwitchIds: [vsw-s], WorkerInstanceTypes: [t], KeyPair: k,
       ChargeType: Subscription, Period: 1, PeriodUnit: Year}";
    let result = ros(template, &[]);
    assert_eq!(
        result.arguments("alicloud_cs_managed_kubernetes.ack"),
        &json!({"name": "ack", "vswitch_ids": ["vsw-s"], "service_cidr": "172.19.0.0/20", "pod_cidr": "172.16.0.0/16",
            "slb_internet_enabled": false, "proxy_mode": "iptables", "node_cidr_mask": 25})
    );
    assert_eq!(
        result.arguments("alicloud_cs_kubernetes_node_pool.ack_workers"),
        &json!({"cluster_id": "${alicloud_cs_managed_kubernetes.ack.id}", "node_pool_name": "default-nodepool",
            "vswitch_ids": ["vsw-s"], "desired_size": "3", "instance_types": ["t"], "key_name": "k",
            "system_disk_category": "cloud_efficiency", "system_disk_size": 120, "install_cloud_monitor": false,
            "instance_charge_type": "PrePaid", "period": 12, "period_unit": "Month", "auto_renew": true})
    );
}

#[test]
fn pools_inline_and_apart() {
    let template = "
Resources:
  Ack:
    Type: ALIYUN::CS::ManagedKubernetesCluster
    Properties:
      {Name: ack, VpcId: v, VSwitchIds: [vsw-s], PodVswitchIds: [vsw-p],
       NodePools: [{NodePoolInfo: {Name: first}, ScalingGroup: {DesiredSize: 2, SystemDiskSize: 40}}]}
  More:
    Type: ALIYUN::CS::ClusterNodePool
    Properties: {ClusterId: !Ref Ack, Count: 1, NodePoolInfo: {Name: more}, ScalingGroup: {VSwitchIds: [t], SystemDiskSize: 50}}";
    let result = ros(template, &[]);
    assert!(result.arguments("alicloud_cs_managed_kubernetes.ack").get("pod_cidr").is_none());
    for (pool, size, vswitch) in [("ack_pool", "2", "vsw-s"), ("more", "1", "t")] {
        let pool = result.arguments(&format!("alicloud_cs_kubernetes_node_pool.{pool}"));
        assert_eq!([&pool["desired_size"], &pool["vswitch_ids"][0]], [size, vswitch]);
    }
    assert_eq!(result.addresses().len(), 3);
    assert_eq!(result.findings(), ["changes-ignored /Resources/Ack"]);
}

const CLUSTER: &str = "
Resources:
  Ack:
    Type: ALIYUN::CS::ManagedKubernetesCluster
    Properties:
      {Name: ack, VSwitchIds: [vsw-s], WorkerInstanceTypes: [t], NumOfNodes: 1, Taint: [{key: gpu, effect: NoSchedule}],
       NodePools: [{NodePoolInfo: {Name: far, Type: ess}, ScalingGroup: {VSwitchIds: [vsw-far]}}]}";

#[test]
fn a_pool_keeps_its_own_vswitches_and_taints() {
    let result = ros(CLUSTER, &[]);
    let pool = |name| result.arguments(&format!("alicloud_cs_kubernetes_node_pool.ack_{name}"));
    assert_eq!([&pool("pool")["vswitch_ids"], &pool("pool")["type"]], [&json!(["vsw-far"]), &json!("ess")]);
    assert_eq!(pool("workers")["taints"], json!([{"key": "gpu", "effect": "NoSchedule"}]));
}

#[test]
fn dedicated_and_serverless_clusters() {
    let template = "
Resources:
  Own:
    Type: ALIYUN::CS::KubernetesCluster
    Properties:
      {Name: own, VpcId: v, MasterVSwitchIds: [vsw-a, vsw-b], MasterInstanceTypes: [m], WorkerVSwitchIds: [w],
       WorkerInstanceTypes: [t], KeyPair: k}
  Ask: {Type: ALIYUN::CS::ServerlessKubernetesCluster, Properties: {Name: ask, ZoneId: z}}";
    let result = ros(template, &[]);
    let own = result.arguments("alicloud_cs_kubernetes.own");
    assert_eq!(
        [&own["master_vswitch_ids"], &own["master_instance_types"]],
        [&json!(["vsw-a", "vsw-b", "vsw-a"]), &json!(["m", "m", "m"])]
    );
    let workers = result.arguments("alicloud_cs_kubernetes_node_pool.own_workers");
    assert_eq!([&own["key_name"], &workers["key_name"], &workers["vswitch_ids"][0]], ["k", "k", "w"]);
    assert_eq!(
        result.arguments("alicloud_cs_managed_kubernetes.ask"),
        &json!({"profile": "Serverless", "name": "ask", "zone_ids": ["z"], "service_cidr": "172.19.0.0/20",
            "new_nat_gateway": false, "slb_internet_enabled": false})
    );
}

const FUNCTION: &str = "
Parameters: {Word: {Type: String, Default: hi}}
Resources:
  Hello:
    Type: ALIYUN::FC::Function
    Properties:
      {ServiceName: s, FunctionName: hello, Handler: index.handler, Runtime: python3.9, Code: {SourceCode: CODE},
       AsyncConfiguration: {MaxAsyncRetryAttempts: 0, Destination: {OnFailure: queue}}}";

#[test]
fn inline_code_is_packed() {
    let result = ros(&FUNCTION.replace("CODE", "pass"), &[]);
    assert_eq!(
        result.arguments("alicloud_fcv2_function.hello"),
        &json!({"service_name": "s", "function_name": "hello", "runtime": "python3.9", "handler": "index.handler",
            "timeout": 3, "memory_size": 128, "ca_port": 9000, "code": [{"zip_file": "${data.local_file.hello.content_base64}"}]})
    );
    let archive = result.arguments("data.archive_file.hello");
    assert_eq!([&archive["source_content"], &archive["source_content_filename"]], ["pass", "index.py"]);
    let calls = result.arguments("alicloud_fc_function_async_invoke_config.hello");
    assert_eq!(calls["maximum_retry_attempts"], 0);
    assert_eq!(calls["destination_config"], json!([{"on_failure": [{"destination": "queue"}]}]));

    let result = ros(&FUNCTION.replace("CODE", "!Sub 'print(${Word})'"), &[]);
    assert_eq!(result.arguments("data.archive_file.hello")["source_content"], "print(hi)");
}

#[test]
fn triggers_and_aliases_speak_as_the_api_does() {
    let template = "
Resources:
  Upload:
    Type: ALIYUN::FC::Trigger
    Properties:
      {ServiceName: s, FunctionName: f, TriggerName: t, TriggerType: oss, SourceArn: arn,
       TriggerConfig: {BucketName: b, Events: [Put], Filter: {Key: {Prefix: In}}}}
  Live:
    Type: ALIYUN::FC::Alias
    Properties: {ServiceName: s, AliasName: live, VersionId: '1', AdditionalVersion: '2', AdditionalWeight: 25}";
    let result = ros(template, &[]);
    assert_eq!(
        result.arguments("alicloud_fc_trigger.upload")["config"],
        r#"{"events":["Put"],"filter":{"key":{"prefix":"In"}}}"#
    );
    assert_eq!(
        result.arguments("alicloud_fc_alias.live")["routing_config"],
        json!([{"additional_version_weights": {"2": 0.25}}])
    );
}

#[test]
fn logs_are_kept_indexed_and_audited() {
    let template = "
Resources:
  Store: {Type: ALIYUN::SLS::Logstore, Properties: {ProjectName: p, LogstoreName: s, TTL: 7, PreserveStorage: true}}
  Keys:
    Type: ALIYUN::SLS::Index
    Properties: {ProjectName: p, LogstoreName: s, FullTextIndex: {Enable: false}, KeyIndices: [{Name: path}]}
  Audit: {Type: ALIYUN::SLS::Audit, Properties: {DisplayName: a, VariableMap: {K8sAuditEnabled: true}}}";
    let result = ros(template, &[]);
    let store = result.arguments("alicloud_log_store.store");
    assert_eq!([&store["retention_period"], &store["append_meta"]], [&json!(3650), &json!(false)]);
    let index = result.arguments("alicloud_log_store_index.keys");
    assert!(index.get("full_text").is_none());
    assert_eq!(index["field_search"][0]["type"], "text");
    assert_eq!(
        result.arguments("alicloud_log_audit.audit")["variable_map"],
        json!({"k8s_audit_enabled": "true"})
    );
}

#[test]
fn json_text_of_an_application_becomes_blocks() {
    let result = ros(
        r#"
Resources:
  App:
    Type: ALIYUN::SAE::Application
    Properties:
      {AppName: a, NamespaceId: n, PackageType: Image, Replicas: 1, Cpu: 500, Memory: 1024, CommandArgs: '["-v"]',
       Liveness: '{"tcpSocket": {"port": 80}, "periodSeconds": 5}'}
  Bind:
    Type: ALIYUN::SAE::SlbBinding
    Properties: {AppId: !Ref App, Intranet: '[{"port": 80, "targetPort": 8080, "protocol": "TCP"}]'}
  Route:
    Type: ALIYUN::SAE::Ingress
    Properties: {NamespaceId: n, SlbId: b, ListenerPort: 80, Rules: [{AppId: !Ref App, ContainerPort: 81, Domain: d, Path: /}]}"#,
        &[],
    );
    let application = result.arguments("alicloud_sae_application.app");
    assert_eq!(application["command_args_v2"], json!(["-v"]));
    assert_eq!(application["liveness_v2"], json!([{"period_seconds": 5, "tcp_socket": [{"port": 80}]}]));
    assert_eq!(
        result.arguments("alicloud_sae_load_balancer_intranet.bind")["intranet"],
        json!([{"port": 80, "target_port": 8080, "protocol": "TCP"}])
    );
    assert_eq!(
        result.arguments("alicloud_sae_ingress.route")["rules"][0]["app_name"],
        "${alicloud_sae_application.app.app_name}"
    );
    assert_eq!(result.addresses().len(), 3);
}

#[test]
fn each_function_of_each_domain_is_a_resource() {
    let template = "
Resources:
  Tune:
    Type: ALIYUN::CDN::DomainConfig
    Properties:
      DomainNames: a.example,b.example
      FunctionList:
        - {FunctionName: gzip, FunctionArgs: [{ArgName: enable, ArgValue: 'on'}]}
        - {functionName: range, functionArgs: [{argName: enable, argValue: force}]}";
    let result = ros(template, &[]);
    assert_eq!(
        result.arguments("alicloud_cdn_domain_config.tune_range[1]"),
        &json!({"domain_name": "b.example", "function_name": "range", "function_args": [{"arg_name": "enable", "arg_value": "force"}]})
    );
    assert_eq!(result.addresses().len(), 4);
}

#[test]
fn origins_in_json_text_that_is_put_together() {
    let result = ros(
        r#"
Resources:
  Files: {Type: ALIYUN::OSS::Bucket, Properties: {BucketName: files}}
  Site:
    Type: ALIYUN::CDN::Domain
    Properties: {DomainName: a.example, CdnType: web, Sources: !Sub '[{"content": "${Files.Name}.example", "type": "domain"}]'}"#,
        &[],
    );
    assert_eq!(
        result.arguments("alicloud_cdn_domain_new.site")["sources"],
        json!([{"type": "domain", "content": "${alicloud_oss_bucket.files.bucket}.example"}])
    );
}

#[test]
fn editions_periods_and_what_outlives_the_stack() {
    let template = "
Resources:
  Mine: {Type: ALIYUN::CR::Namespace, Properties: {Namespace: mine}}
  Ours: {Type: ALIYUN::CR::Namespace, Properties: {Namespace: ours, InstanceId: cri-1}}
  Vault:
    Type: ALIYUN::KMS::Instance
    Properties: {ProductVersion: software, Period: 2, PeriodUnit: Year, Connection: {VpcId: v, VSwitchIds: [s], ZoneIds: [z]}}
  Kept: {Type: ALIYUN::ResourceManager::Account, Properties: {DisplayName: kept}}
  Gone: {Type: ALIYUN::ResourceManager::Account, Properties: {DisplayName: gone, DeleteAccount: true}}";
    let result = ros(template, &[]);
    assert_eq!(
        result.arguments("alicloud_cr_namespace.mine"),
        &json!({"name": "mine", "auto_create": true, "default_visibility": "PRIVATE"})
    );
    assert_eq!(result.arguments("alicloud_cr_ee_namespace.ours")["instance_id"], "cri-1");
    assert_eq!(result.arguments("alicloud_kms_instance.vault")["period"], 24);
    assert_eq!(result.text().matches("prevent_destroy").count(), 1);
}

#[test]
fn attributes_keep_the_shape_that_ros_gives_them() {
    let template = "
Resources:
  Steps: {Type: ALIYUN::OOS::Template, Properties: {TemplateName: steps, Content: '{}', IgnoreExisting: false}}
  Run: {Type: ALIYUN::OOS::Execution, Properties: {TemplateName: !Ref Steps, Parameters: {size: 1}}}
  Servers: {Type: ALIYUN::EDAS::ClusterMember, Properties: {ClusterId: c, InstanceIds: [i-1]}}
Outputs:
  Results: {Value: !GetAtt Run.Outputs}
  Units: {Value: !GetAtt Servers.EcuIds}";
    let result = ros(template, &[]);
    assert!(result.text().contains("input = alicloud_oos_execution.run.outputs"));
    assert!(result.text().contains("jsondecode(terraform_data.run_outputs.output)"));
    assert!(result.text().contains("alicloud_edas_instance_cluster_attachment.servers.ecu_map["));
}

/// One resource, `It`, and its `Ref` as the output `Id`.
fn referred(type_name: &str, properties: &str) -> crate::testing::Converted {
    let resource = format!("{{Type: ALIYUN::{type_name}, Properties: {{{properties}}}}}");
    ros(&format!("Resources: {{It: {resource}}}\nOutputs: {{Id: {{Value: !Ref It}}}}"), &[])
}

#[test]
fn a_reference_is_the_id_of_the_cloud_and_not_the_composite_of_the_provider() {
    for (type_name, properties, expected) in [
        ("CloudSSO::Group", "DirectoryId: d, GroupName: g", "alicloud_cloud_sso_group.it.group_id"),
        ("NAS::Fileset", "FileSystemId: f, FileSystemPath: /a/", "alicloud_nas_fileset.it.fileset_id"),
        (
            "DFS::AccessRule",
            "AccessGroupId: g, NetworkSegment: 10.0.0.0/8",
            "alicloud_dfs_access_rule.it.access_rule_id",
        ),
    ] {
        assert_eq!(referred(type_name, properties).output("Id"), &json!(format!("${{{expected}}}")));
    }
}

#[test]
fn a_cloud_phone_key_goes_to_the_product_that_ros_means() {
    let key = referred("CloudPhone::KeyPair", "KeyPairName: k, PublicKeyBody: b");
    assert_eq!(key.addresses(), ["alicloud_ecp_key_pair.it"]);
    assert!(referred("CloudPhone::Image", "InstanceId: i").addresses().is_empty());
}

#[test]
fn a_registry_namespace_always_has_an_id() {
    let id = |more: &str| {
        let result = referred("MSE::EngineNamespace", &format!("InstanceId: i, Name: shop{more}"));
        result.arguments("alicloud_mse_engine_namespace.it")["namespace_id"].clone()
    };
    assert_eq!([id(""), id(", Id: shop")], ["${random_uuid.it_id.result}", "shop"]);
}

#[test]
fn restrictions_of_less_common_services_are_kept() {
    let rule = "{Policy: drop, Direction: egress, IpProtocol: all, PortRange: -1/-1, DestCidrIp: 0.0.0.0/0, Priority: 1}";
    let group = referred("ENS::SecurityGroup", &format!("Permissions: [{rule}]"));
    let permission = &group.arguments("alicloud_ens_security_group.it")["permissions"][0];
    assert_eq!([&permission["policy"], &permission["ip_protocol"]], ["Drop", "ALL"]);

    let role =
        referred("MaxCompute::Role", "ProjectName: p, RoleName: r, Type: Admin, Policy: {Version: '1'}");
    let role = role.arguments("alicloud_max_compute_role.it");
    assert_eq!([&role["type"], &role["policy"]], ["admin", r#"{"Version":"1"}"#]);

    let logins = referred(
        "RAM::SecurityPreference",
        "LoginNetworkMasks: 10.0.0.0/8, AllowUserToManagePublicKeys: false",
    );
    assert_eq!(logins.arguments("alicloud_ram_security_preference.it")["login_network_masks"], "10.0.0.0/8");
}

#[test]
fn what_the_service_fills_in_replaces_no_cluster_and_no_database() {
    assert!(
        referred("EDAS::K8sCluster", "CsClusterId: c").text().contains("ignore_changes = [namespace_id]")
    );
    let database = referred("GPDB::Database", "DBInstanceId: i, DatabaseName: shop, Owner: o");
    assert_eq!(database.arguments("alicloud_gpdb_database.it")["character_set_name"], "UTF8");
    assert!(database.text().contains("ignore_changes = [collate, ctype]"));
}

#[test]
fn synchronization_is_on_unless_its_setting_says_otherwise() {
    let template = "
Resources:
  Users: {Type: ALIYUN::CloudSSO::Directory}
  Sync: {Type: ALIYUN::CloudSSO::SCIMSynchronization, Properties: {DirectoryId: !Ref Users}}";
    let result = ros(template, &[]);
    assert_eq!(
        result.arguments("alicloud_cloud_sso_directory.users")["scim_synchronization_status"],
        "Enabled"
    );
}
