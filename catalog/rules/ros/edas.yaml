version: 1

rules:
  ALIYUN::EDAS::Cluster:
    to: alicloud_edas_cluster
    properties:
      ClusterName: cluster_name
      ClusterType: cluster_type
      NetworkMode: network_mode
      VpcId: vpc_id
      LogicalRegionId: logical_region_id
      OversoldFactor: {lost: the provider cannot oversell a cluster's processors}
    attributes: {Ref: id, ClusterId: id, ClusterName: cluster_name, ClusterType: cluster_type}

  ALIYUN::EDAS::ClusterMember:
    to: alicloud_edas_instance_cluster_attachment
    code: ros-edas-members
    properties:
      ClusterId: cluster_id
      InstanceIds: instance_ids
      Password: {lost: the provider sets no password on the servers that it adds}
    attributes: {ClusterId: cluster_id, InstanceIds: instance_ids}

  ALIYUN::EDAS::UserDefineRegion:
    to: alicloud_edas_namespace
    properties:
      RegionName: namespace_name
      RegionTag: namespace_logical_id
      Description: description
      DebugEnable: debug_enable
    attributes: {Ref: id, Id: id, RegionName: namespace_name, DebugEnable: debug_enable}

  ALIYUN::EDAS::Application:
    to: alicloud_edas_application
    properties:
      ApplicationName: application_name
      Description: descriotion
      ClusterId: cluster_id
      LogicalRegionId: logical_region_id
      BuildPackId: build_pack_id
      HealthCheckURL: health_check_url
      PackageType: {to: package_type, as: upper}
      EcuInfo: {to: ecu_info, as: split}
      Deployment.WarUrl: war_url
      Deployment.PackageVersion: package_version
      Deployment.GroupId: group_id
      ComponentIds: {lost: the provider cannot choose an application's components}
    attributes: {Ref: id, AppId: id}

  ALIYUN::EDAS::DeployGroup:
    to: alicloud_edas_deploy_group
    properties: {AppId: app_id, GroupName: group_name}
    attributes: {AppId: app_id, GroupName: group_name}
    lost_attributes:
      Ref: the provider gives it only as a part of its own id
      Id: the provider gives it only as a part of its own id

  ALIYUN::EDAS::K8sCluster:
    to: alicloud_edas_k8s_cluster
    properties:
      CsClusterId: cs_cluster_id
      NamespaceId: namespace_id
      EnableAsm: {lost: the provider cannot turn on the service mesh, unless: false}
    attributes:
      {ClusterName: cluster_name, ClusterType: cluster_type, CsClusterId: cs_cluster_id, NetworkMode: network_mode,
       VpcId: vpc_id, ClusterId: id}
