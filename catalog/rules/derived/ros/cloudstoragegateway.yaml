# Written by catalog/derive.py. To correct a rule, write one for the type in catalog/rules/ros/.
version: 1
rules:
  ALIYUN::CloudStorageGateway::StorageBundle:
    to: alicloud_cloud_storage_gateway_storage_bundle
    derived: true
    properties:
      Description: description
      StorageBundleName: storage_bundle_name
    attributes:
      Description: description
      StorageBundleName: storage_bundle_name
      StorageBundleId: id
      Ref: id
