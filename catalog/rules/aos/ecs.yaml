version: 1

rules:
  HuaweiCloud.ECS.CloudServer:
    to: huaweicloud_compute_instance
    code: aos-server
    code_sets: [name]
    properties:
      flavor: flavor_id
      imageId: image_id
      availabilityZone: availability_zone
      vpcId: {inert: the provider takes the VPC from the subnet}
      sshKeyName: key_pair
      serverGroupId: scheduler_hints.group
      rootVolume.volumeType: system_disk_type
      rootVolume.size: system_disk_size
      serverTags: {to: tags, as: {pairs: [key, value]}}
      # Already Base64, which the provider passes on as it is.
      userData: user_data
      nics:
        to: network
        properties:
          subnetId: uuid
          ipAddress: fixed_ip_v4
          ipCheck: {to: source_dest_check, warn: "it is read as the check of source and destination, by its name"}
          allowedAddressPairs: {lost: "the provider cannot set them on a server's card, which then has only its own address"}
          portSecurityEnabled: {lost: "the provider leaves port security on"}
    attributes: {privateIps: access_ip_v4, publicIps: public_ip}

  HuaweiCloud.ECS.KeyPair:
    to: huaweicloud_kps_keypair
    code: aos-key-pair
    properties:
      name: name
    attributes: {refID: name, refName: name}

  HuaweiCloud.ECS.ServerGroup:
    to: huaweicloud_compute_servergroup
    code: aos-named
    code_sets: [name]
    properties:
      policies: policies
    attributes: {refID: id, refName: name}
