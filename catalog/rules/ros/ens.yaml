version: 1

tables:
  ens_policies: {accept: Accept, drop: Drop}

rules:
  ALIYUN::ENS::DiskInstanceAttachment:
    to: alicloud_ens_disk_instance_attachment
    properties: {DeleteWithInstance: delete_with_instance, DiskId: disk_id, InstanceId: instance_id}
    attributes: {DiskId: disk_id, InstanceId: instance_id}

  ALIYUN::ENS::Image:
    to: alicloud_ens_image
    properties: {ImageName: image_name, InstanceId: instance_id, DeleteAfterImageUpload: delete_after_image_upload}
    attributes: {Ref: id, CreateTime: create_time, ImageName: image_name, InstanceId: instance_id, ImageId: id}

  ALIYUN::ENS::InstanceSecurityGroupAttachment:
    to: alicloud_ens_instance_security_group_attachment
    properties: {InstanceId: instance_id, SecurityGroupId: security_group_id}
    attributes: {InstanceId: instance_id, SecurityGroupId: security_group_id}

  ALIYUN::ENS::Network:
    to: alicloud_ens_network
    properties:
      CidrBlock: cidr_block
      Description: description
      EnsRegionId: ens_region_id
      NetworkName: network_name
    attributes: {Ref: id, NetworkId: id}

  ALIYUN::ENS::NetworkAclAssociation:
    none: the provider has no network ACLs for edge nodes
    guards: ["ALIYUN::ENS::Network"]

  ALIYUN::ENS::SecurityGroup:
    to: alicloud_ens_security_group
    properties:
      Description: description
      SecurityGroupName: security_group_name
      Permissions:
        to: permissions
        properties:
          Direction: {to: direction, as: lower}
          Policy: {to: policy, values: ens_policies}
          Priority: priority
          IpProtocol: {to: ip_protocol, as: upper}
          PortRange: port_range
          SourcePortRange: source_port_range
          SourceCidrIp: source_cidr_ip
          DestCidrIp: dest_cidr_ip
          Description: description
    attributes: {Ref: id, SecurityGroupId: id}

  ALIYUN::ENS::Snapshot:
    to: alicloud_ens_snapshot
    properties: {Description: description, DiskId: disk_id, EnsRegionId: ens_region_id, SnapshotName: snapshot_name}
    attributes: {Ref: id, SnapShotId: id}

  ALIYUN::ENS::VSwitch:
    to: alicloud_ens_vswitch
    properties:
      CidrBlock: cidr_block
      Description: description
      EnsRegionId: ens_region_id
      NetworkId: network_id
      VSwitchName: vswitch_name
    attributes: {Ref: id, VSwitchId: id}
