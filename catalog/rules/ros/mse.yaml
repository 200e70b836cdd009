version: 1

rules:
  ALIYUN::MSE::Cluster:
    to: alicloud_mse_cluster
    properties:
      ClusterAliasName: cluster_alias_name
      ClusterType: cluster_type
      ClusterVersion: cluster_version
      ClusterSpecification: cluster_specification
      MseVersion: mse_version
      InstanceCount: instance_count
      DiskType: disk_type
      NetType: net_type
      ConnectionType: connection_type
      VpcId: vpc_id
      VSwitchId: vswitch_id
      PubNetworkFlow: {to: pub_network_flow, assume: '0'}
      PubSlbSpecification: pub_slb_specification
      PrivateSlbSpecification: private_slb_specification
      AclEntryList: acl_entry_list
      RequestPars: request_pars
      ChargeType: {to: payment_type, values: eip_payment_types}
      ResourceGroupId: resource_group_id
      Tags: {to: tags, as: {pairs: [Key, Value]}}
      AcceptLanguage: {inert: it only chooses the language of the service's answers}
      EipEnabled: {lost: the provider cannot bind an elastic address}
      SecurityGroupType: {lost: the provider leaves the type of the security group to the service}
    attributes:
      {Ref: cluster_id, InstanceId: id, ClusterId: cluster_id, ClusterAliasName: cluster_alias_name, ClusterType: cluster_type,
       ClusterVersion: cluster_version, ClusterSpecification: cluster_specification, MseVersion: mse_version,
       AppVersion: app_version, InstanceCount: instance_count, DiskType: disk_type, NetType: net_type,
       ConnectionType: connection_type, VpcId: vpc_id, VSwitchId: vswitch_id, PubNetworkFlow: pub_network_flow}
    details:
      from: data.alicloud_mse_clusters
      set: {enable_details: true}
      attributes:
        AclId: clusters.0.acl_id
        ClusterName: clusters.0.cluster_name
        Cpu: clusters.0.cpu
        HealthStatus: clusters.0.health_status
        InternetAddress: clusters.0.internet_address
        InternetDomain: clusters.0.internet_domain
        InternetPort: clusters.0.internet_port
        IntranetAddress: clusters.0.intranet_address
        IntranetDomain: clusters.0.intranet_domain
        IntranetPort: clusters.0.intranet_port
        MemoryCapacity: clusters.0.memory_capacity
        PayInfo: clusters.0.pay_info
    lost_attributes:
      AclEntryList: "the provider gives the entries as a set, `acl_entry_list`, and not as the service's text"
      Arn: &unread the provider does not read it back
      ConfigAuthEnabled: *unread
      ConfigSecretEnabled: *unread
      DiskCapacity: *unread
      MCPEnabled: *unread

  ALIYUN::MSE::EngineNamespace:
    to: alicloud_mse_engine_namespace
    code: ros-mse-namespace
    properties: {Desc: namespace_desc, Id: namespace_id, InstanceId: instance_id, Name: namespace_show_name}
    attributes: {Ref: namespace_id, NamespaceId: namespace_id}

  ALIYUN::MSE::Gateway:
    to: alicloud_mse_gateway
    properties:
      BackupVSwitchId: backup_vswitch_id
      InternetSlbSpec: internet_slb_spec
      Name: gateway_name
      Replica: replica
      SlbSpec: slb_spec
      Spec: spec
      VSwitchId: vswitch_id
      VpcId: vpc_id
      EnterpriseSecurityGroup: enterprise_security_group
    attributes:
      {Ref: id, BackupVSwitchId: backup_vswitch_id, Replica: replica, Spec: spec, VSwitchId: vswitch_id, VpcId: vpc_id,
       GatewayUniqueId: id}

  ALIYUN::MSE::NacosConfig:
    to: alicloud_mse_nacos_config
    properties:
      AppName: app_name
      BetaIps: beta_ips
      Content: content
      DataId: data_id
      Desc: desc
      Group: group
      InstanceId: instance_id
      NamespaceId: namespace_id
      Tags: tags
      Type: type

  ALIYUN::MSE::Znode:
    to: alicloud_mse_znode
    properties:
      ClusterId: cluster_id
      Data: data
      Path: path
      InstanceId: {inert: "`ClusterId` names the instance"}
      Type: {lost: the provider cannot choose the type of a node}
