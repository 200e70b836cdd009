version: 1

rules:
  ALIYUN::CloudStorageGateway::StorageBundle:
    to: alicloud_cloud_storage_gateway_storage_bundle
    properties: {Description: description, StorageBundleName: storage_bundle_name}
    attributes: {Ref: id, Description: description, StorageBundleName: storage_bundle_name, StorageBundleId: id}
