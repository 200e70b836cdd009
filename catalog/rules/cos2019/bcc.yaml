version: 1

rules:
  BCE::BCC::Instance:
    to: baiducloud_instance
    properties:
      Name: name
      InstanceType: instance_type
      CpuCount: cpu_count
      MemoryCapacityInGB: memory_capacity_in_gb
      ImageId: image_id
      ZoneName: availability_zone
      SubnetId: subnet_id
      SecurityGroupId: security_groups
      # The product API's default disk is `hp1`; 40 GB is the least that the provider takes.
      RootDiskStorageType: {to: root_disk_storage_type, assume: hp1}
      RootDiskSizeInGb: {to: root_disk_size_in_gb, assume: 40}
      Billing.PaymentTiming: {to: payment_timing, assume: Postpaid}
      CreateCdsList:
        to: cds_disks
        properties:
          CdsSizeInGB: cds_size_in_gb
          StorageType: {to: storage_type, assume: hp1}
    attributes: {Ref: id, InstanceId: id}
