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
      dataVolumes:
        to: data_disks
        properties:
          volumeType: type
          size: size
          hw:passthrough: pass_through
    attributes: {privateIps: access_ip_v4, publicIps: public_ip}
