# Written by catalog/derive.py. To correct a rule, write one for the type in catalog/rules/ros/.
version: 1
rules:
  ALIYUN::ENS::DiskInstanceAttachment:
    to: alicloud_ens_disk_instance_attachment
    derived: true
    properties:
      DeleteWithInstance: delete_with_instance
      DiskId: disk_id
      InstanceId: instance_id
    attributes:
      DiskId: disk_id
      InstanceId: instance_id
  ALIYUN::ENS::Image:
    to: alicloud_ens_image
    derived: true
    properties:
      ImageName: image_name
      InstanceId: instance_id
    attributes:
      CreateTime: create_time
      ImageName: image_name
      InstanceId: instance_id
      ImageId: id
      Ref: id
  ALIYUN::ENS::InstanceSecurityGroupAttachment:
    to: alicloud_ens_instance_security_group_attachment
    derived: true
    properties:
      InstanceId: instance_id
      SecurityGroupId: security_group_id
    attributes:
      InstanceId: instance_id
      SecurityGroupId: security_group_id
  ALIYUN::ENS::Network:
    to: alicloud_ens_network
    derived: true
    properties:
      CidrBlock: cidr_block
      Description: description
      EnsRegionId: ens_region_id
      NetworkName: network_name
    attributes:
      NetworkId: id
      Ref: id
  ALIYUN::ENS::NetworkAclAssociation:
    derived: true
    guards:
    - ALIYUN::ENS::Network
  ALIYUN::ENS::SecurityGroup:
    to: alicloud_ens_security_group
    derived: true
    properties:
      Description: description
      SecurityGroupName: security_group_name
      Permissions:
        closes: it may restrict access, and no argument matches it
    attributes:
      SecurityGroupId: id
      Ref: id
  ALIYUN::ENS::Snapshot:
    to: alicloud_ens_snapshot
    derived: true
    properties:
      Description: description
      DiskId: disk_id
      EnsRegionId: ens_region_id
      SnapshotName: snapshot_name
    attributes:
      SnapShotId: id
      Ref: id
  ALIYUN::ENS::VSwitch:
    to: alicloud_ens_vswitch
    derived: true
    properties:
      CidrBlock: cidr_block
      Description: description
      EnsRegionId: ens_region_id
      NetworkId: network_id
      VSwitchName: vswitch_name
    attributes:
      VSwitchId: id
      Ref: id
