version: 1

rules:
  BCE::BCC::Instance:
    to: baiducloud_instance
    code: cos-server
    properties:
      name: name
      hostname: hostname
      isOpenHostnameDomain: is_open_hostname_domain
      spec: instance_spec
      imageId: image_id
      zoneName: availability_zone
      subnetId: subnet_id
      securityGroupId: security_groups
      securityGroupIds: security_groups
      enterpriseSecurityGroupId: enterprise_security_groups
      enterpriseSecurityGroupIds: enterprise_security_groups
      isOpenIpv6: is_open_ipv6
      keypairId: keypair_id
      # The provider sends it as it is given.
      userData: user_data
      # The product API's default disk is `hp1`.
      rootDiskStorageType: {to: root_disk_storage_type, assume: hp1}
      rootDiskSizeInGb: root_disk_size_in_gb
      createCdsList:
        to: cds_disks
        properties:
          cdsSizeInGB: cds_size_in_gb
          storageType: {to: storage_type, assume: hp1}
          snapshotId: snapshot_id
          encryptKey: {lost: the provider cannot encrypt a disk that it makes with a server}
          deleteWithInstance: {lost: the provider keeps the disks of a server that it deletes}
          cdsExtraIo: {lost: the provider has no such argument}
          enableDeleteProtection: {lost: the provider has no such argument}
      ephemeralDisks:
        to: ephemeral_disks
        properties:
          sizeInGB: size_in_gb
          storageType: storage_type
          freeSizeInGB: {inert: it only reports what is free}
      autoRenewTimeUnit: auto_renew_time_unit
      autoRenewTime: auto_renew_time_length
      cdsAutoRenew: {to: cds_auto_renew, note: the provider has deprecated the argument}
      deployId: deploy_set_ids
      deployIdList: deploy_set_ids
      resGroupId: resource_group_id
      tags: {to: tags, as: {pairs: [tagKey, tagValue]}}
      relationTag: relation_tag
      autoSeqSuffix: {lost: the provider adds no number to the name, unless: false}
      internalIps: {lost: the provider lets the subnet choose the address}
      bidModel: {lost: the provider makes no spot servers}
      bidPrice: {lost: the provider makes no spot servers}
      deletionProtection: {lost: the provider has no such argument, unless: 0}
      keepImageLogin: {lost: the provider has no such argument, unless: false}
      isOpenHostEye: {lost: the provider has no such argument}
      aspId: {lost: the provider attaches no snapshot policy}
      ehcClusterId: ehc_cluster_id
      purchaseMinCount: {lost: the provider makes one server, unless: 1}
      enableDeleteProtection: {lost: the provider has no such argument, unless: false}
      enableJumboFrame: {lost: the provider has no such argument, unless: false}
      enableNuma: {lost: the provider has no such argument, unless: false}
      eniIds: {lost: the provider has no such argument}
      specId: {lost: the provider has no such argument}
      raidId: {lost: the provider has no such argument}
      rootPartitionType: {lost: the provider has no such argument}
      dataPartitionType: {lost: the provider has no such argument}
      cpuThreadConfig: {lost: the provider has no such argument}
      numaConfig: {lost: the provider has no such argument}
    attributes: {Ref: id, id: id, bccInstanceId: id}

  BCE::BCC::EipAttachment:
    to: baiducloud_eip_association
    set: {instance_type: BCC}
    properties:
      bccInstanceId: instance_id
      eip: eip

  BCE::BCC::CdsAttachment:
    to: baiducloud_cds_attachment
    properties:
      bccInstanceId: instance_id
      volumeId: cds_id
