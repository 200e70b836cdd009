version: 1

rules:
  HuaweiCloud.SFS.FileSystem:
    to: huaweicloud_sfs_file_system
    code: aos-file-system
    properties:
      name: {to: name, same_default: true}
      description: {to: description, same_default: true}
      size: size
      availabilityZone: availability_zone
      vpcId: access_to
      accessLevel: access_level
    attributes:
      refID: id
      refName: name
      ShareAccessId: share_access_id
      export_location: export_location
    lost_attributes:
      export_locations: the provider tells only the first, as `export_location`
