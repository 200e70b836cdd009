version: 1

rules:
  ALIYUN::SAG::CloudConnectNetwork:
    to: alicloud_cloud_connect_network
    properties:
      Name: name
      Description: description
      IsDefault: is_default
      Tags: {lost: the provider cannot tag a cloud connect network}
    attributes: {Ref: id, CcnId: id}

  ALIYUN::SAG::SmartAccessGateway:
    none: the provider cannot order a gateway device

  ALIYUN::SAG::SmartAccessGatewayBinding:
    to: alicloud_cloud_connect_network_attachment
    properties:
      CcnId: ccn_id
      SmartAGId: sag_id
    attributes: {SmartAGId: sag_id}

  ALIYUN::SAG::ACL:
    to: alicloud_sag_acl
    properties:
      Name: name
    attributes: {Ref: id, AclId: id}

  ALIYUN::SAG::ACLRule:
    to: alicloud_sag_acl_rule
    properties:
      AclId: acl_id
      Description: description
      Direction: direction
      Policy: policy
      Priority: priority
      IpProtocol: ip_protocol
      SourceCidr: source_cidr
      SourcePortRange: source_port_range
      DestCidr: dest_cidr
      DestPortRange: dest_port_range
      Name: {lost: the provider cannot name a rule}
      Type: {closes: the provider's rules are for private traffic only, unless: LAN}
      DpiGroupIds: {closes: the provider cannot match applications}
      DpiSignatureIds: {closes: the provider cannot match applications}
    attributes: {Ref: id, AcrId: id}

  ALIYUN::SAG::ACLAssociation:
    none: the provider cannot bind an ACL to a gateway

  ALIYUN::SAG::GrantCcnToCen:
    to: alicloud_cloud_connect_network_grant
    properties: {CcnInstanceId: ccn_id, CenInstanceId: cen_id, CenUid: cen_uid}
    attributes: {CcnInstanceId: ccn_id, CenInstanceId: cen_id}

  ALIYUN::SAG::Qos:
    to: alicloud_sag_qos
    properties: {QosName: name, QosDescription: {lost: the provider cannot describe a policy}}
    attributes: {Ref: id, QosId: id}

  ALIYUN::SAG::QosCar:
    to: alicloud_sag_qos_car
    code: ros-sag-qos-car
    properties:
      Description: description
      LimitType: limit_type
      MaxBandwidthAbs: max_bandwidth_abs
      MaxBandwidthPercent: max_bandwidth_percent
      MinBandwidthAbs: min_bandwidth_abs
      MinBandwidthPercent: min_bandwidth_percent
      Name: name
      PercentSourceType: percent_source_type
      Priority: priority
      QosId: qos_id

  ALIYUN::SAG::QosPolicy:
    to: alicloud_sag_qos_policy
    code: ros-sag-qos-policy
    properties:
      Description: description
      DestCidr: dest_cidr
      DestPortRange: dest_port_range
      EndTime: end_time
      IpProtocol: ip_protocol
      Name: name
      Priority: priority
      QosId: qos_id
      SourceCidr: source_cidr
      SourcePortRange: source_port_range
      StartTime: start_time
      DpiGroupIds: {closes: the provider cannot match applications}
      DpiSignatureIds: {closes: the provider cannot match applications}
