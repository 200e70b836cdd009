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
      RegionId: {lost: the provider works in its own region}
      AutoEnableType: {lost: the provider's entry does not switch the endpoint on}
    attributes: {InstanceId: instance_id, Entry: entry}
