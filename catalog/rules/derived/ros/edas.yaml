# Written by catalog/derive.py. To correct a rule, write one for the type in catalog/rules/ros/.
version: 1
rules:
  ALIYUN::EDAS::DeployGroup:
    to: alicloud_edas_deploy_group
    derived: true
    properties:
      AppId: app_id
      GroupName: group_name
    attributes:
      AppId: app_id
      GroupName: group_name
  ALIYUN::EDAS::K8sCluster:
    to: alicloud_edas_k8s_cluster
    derived: true
    properties:
      CsClusterId: cs_cluster_id
      NamespaceId: namespace_id
    attributes:
      ClusterName: cluster_name
      ClusterType: cluster_type
      CsClusterId: cs_cluster_id
      NetworkMode: network_mode
      VpcId: vpc_id
