version: 1

rules:
  BCE::BCC::Instance:
    to: baiducloud_instance
    code: cos-server
    properties:
      Name: name
      Hostname: hostname
      IsOpenHostnameDomain: is_open_hostname_domain
      InstanceType: instance_type
      CpuCount: cpu_count
      MemoryCapacityInGB: memory_capacity_in_gb
      GpuCard: gpu_card
      FpgaCard: fpga_card
      CardCount: card_count
      DedicatedHostId: dedicate_host_id
      ImageId: image_id
      ZoneName: availability_zone
      SubnetId: subnet_id
      SecurityGroupId: security_groups
      SecurityGroupIds: security_groups
      EnterpriseSecurityGroupId: enterprise_security_groups
      EnterpriseSecurityGroupIds: enterprise_security_groups
      IsOpenIpv6: is_open_ipv6
      KeypairId: keypair_id
      # The provider sends it as it is given.
      UserData: user_data
      RootDiskStorageType: root_disk_storage_type
      RootDiskSizeInGb: root_disk_size_in_gb
      CreateCdsList:
        to: cds_disks
        properties:
          CdsSizeInGB: cds_size_in_gb
          StorageType: {to: storage_type, assume: hp1}
          SnapshotId: snapshot_id
          EncryptKey: {lost: the provider cannot encrypt a disk that it makes with a server}
          DeleteWithInstance: {lost: the provider keeps the disks of a server that it deletes}
          CdsExtraIo: {lost: the provider has no such argument}
          EnableDeleteProtection: {lost: the provider has no such argument}
      EphemeralDisks:
        to: ephemeral_disks
        properties:
          SizeInGB: size_in_gb
          StorageType: storage_type
          FreeSizeInGB: {inert: it only reports what is free}
      AutoRenewTimeUnit: auto_renew_time_unit
      AutoRenewTime: auto_renew_time_length
      CdsAutoRenew: {to: cds_auto_renew, note: the provider has deprecated the argument}
      DeployId: deploy_set_ids
      DeployIdList: deploy_set_ids
      ResGroupId: resource_group_id
      Tags: {to: tags, as: {pairs: [TagKey, TagValue]}}
      RelationTag: relation_tag
      AutoSeqSuffix: {lost: the provider adds no number to the name, unless: false}
      InternalIps: {lost: the provider lets the subnet choose the address}
      BidModel: {lost: the provider makes no spot servers}
      BidPrice: {lost: the provider makes no spot servers}
      DeletionProtection: {lost: the provider has no such argument, unless: 0}
      KeepImageLogin: {lost: the provider has no such argument, unless: false}
      IsOpenHostEye: {lost: the provider has no such argument}
      AspId: {lost: the provider attaches no snapshot policy}
      KunlunCard: {lost: the provider has no such argument}
      IsomerismCard: {lost: the provider has no such argument}
      LocalDiskSizeInGB: {lost: the provider has no such argument}
      FileSystems: {lost: the provider has no such argument}
    attributes: {Ref: id, InstanceId: id, ImageId: image_id}
