version: 1

rules:
  BCE::BCC::Instance:
    to: baiducloud_instance
    properties:
      name: name
      hostname: hostname
      spec: instance_spec
      imageId: image_id
      zoneName: availability_zone
      subnetId: subnet_id
      securityGroupIds: security_groups
      keypairId: keypair_id
      # The product API's default disk is `hp1`; 40 GB is the least that the provider takes.
      rootDiskStorageType: {to: root_disk_storage_type, assume: hp1}
      rootDiskSizeInGb: {to: root_disk_size_in_gb, assume: 40}
      billing.paymentTiming: {to: payment_timing, assume: Postpaid}
      billing.reservation.reservationLength: reservation.reservation_length
      billing.reservation.reservationTimeUnit: reservation.reservation_time_unit
    attributes: {id: id, bccInstanceId: id}

  BCE::BCC::EipAttachment:
    to: baiducloud_eip_association
    set: {instance_type: BCC}
    properties:
      bccInstanceId: instance_id
      eip: eip
