version: 1

rules:
  ALIYUN::CR::Namespace:
    to: alicloud_cr_ee_namespace
    code: ros-cr-edition
    properties:
      InstanceId: instance_id
      Namespace: name
      AutoCreate: auto_create
      DefaultVisibility: default_visibility
    attributes: {Namespace: name}

  ALIYUN::CR::Repository:
    to: alicloud_cr_ee_repo
    code: ros-cr-edition
    properties:
      InstanceId: instance_id
      RepoNamespace: namespace
      RepoName: name
      RepoType: repo_type
      Summary: summary
      Detail: detail
      TagImmutability: tag_immutability
      RepoSource: {lost: the provider cannot bind a repository to source code}
    attributes: {RepoName: name, RepoNamespace: namespace, RepoType: repo_type}

  ALIYUN::CR::InstanceEndpointAclPolicy:
    to: alicloud_cr_endpoint_acl_policy
    properties:
      InstanceId: instance_id
      Entry: entry
      Comment: description
      EndpointType: endpoint_type
      ModuleName: module_name
      RegionId: {lost: the provider works in its own region, unless_same_as: region}
      AutoEnableType: {lost: the provider's entry does not switch the endpoint on}
    attributes: {InstanceId: instance_id, Entry: entry}

  ALIYUN::CR::InstanceVpcEndpointLinkedVpc:
    to: alicloud_cr_vpc_endpoint_linked_vpc
    properties:
      InstanceId: instance_id
      VpcId: vpc_id
      VswitchId: vswitch_id
      ModuleName: module_name
      EnableCreateDNSRecordInPvzt: enable_create_dns_record_in_pvzt
    attributes: {InstanceId: instance_id, VpcId: vpc_id, VswitchId: vswitch_id}

  ALIYUN::CR::RepoSyncRule:
    to: alicloud_cr_ee_sync_rule
    properties:
      SyncRuleName: sync_rule_name
      SyncScope: sync_scope
      SyncTrigger: sync_trigger
      InstanceId: instance_id
      NamespaceName: namespace_name
      RepoName: repo_name
      TagFilter: tag_filter
      TargetUserId: target_user_id
      TargetRegionId: target_region_id
      TargetInstanceId: target_instance_id
      TargetNamespaceName: target_namespace_name
      TargetRepoName: target_repo_name
      RepoNameFilter: {closes: the provider would copy every repository of the namespace}
    attributes: {SyncRuleId: repo_sync_rule_id}
