version: 1

rules:
  ALIYUN::ECD::Bundle:
    to: alicloud_ecd_bundle
    properties:
      BundleName: bundle_name
      Description: description
      DesktopType: desktop_type
      ImageId: image_id
      Language: language
      RootDiskPerformanceLevel: root_disk_performance_level
      RootDiskSizeGib: root_disk_size_gib
      UserDiskPerformanceLevel: user_disk_performance_level
      UserDiskSizeGib: user_disk_size_gib
    attributes: {Ref: id, BundleId: id}
