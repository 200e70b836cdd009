# Written by catalog/derive.py. To correct a rule, write one for the type in catalog/rules/ros/.
version: 1
rules:
  ALIYUN::ECD::Bundle:
    to: alicloud_ecd_bundle
    derived: true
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
    attributes:
      BundleId: id
      Ref: id
