# Written by catalog/derive.py. To correct a rule, write one for the type in catalog/rules/ros/.
version: 1
rules:
  ALIYUN::SAG::Qos:
    to: alicloud_sag_qos
    derived: true
    properties:
      QosName: name
    attributes:
      QosId: id
      Ref: id
  ALIYUN::SAG::QosCar:
    to: alicloud_sag_qos_car
    derived: true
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
    derived: true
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
