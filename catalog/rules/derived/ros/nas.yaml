# Written by catalog/derive.py. To correct a rule, write one for the type in catalog/rules/ros/.
version: 1
rules:
  DATASOURCE::NAS::FileSystem:
    to: data.alicloud_nas_file_systems
    derived: true
    properties:
      FileSystemId: ids
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    attributes:
      Capacity: systems.0.capacity
      CreateTime: systems.0.create_time
      Description: systems.0.description
      EncryptType: systems.0.encrypt_type
      FileSystemType: systems.0.file_system_type
      KmsKeyId: systems.0.kms_key_id
      MeteredSize: systems.0.metered_size
      ProtocolType: systems.0.protocol_type
      StorageType: systems.0.storage_type
      ZoneId: systems.0.zone_id
      FileSystemId: systems.0.id
  DATASOURCE::NAS::FileSystems:
    to: data.alicloud_nas_file_systems
    derived: true
    properties:
      FileSystemType: file_system_type
      FileSystemId: ids
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    attributes:
      FileSystemIds: ids
      Ref: ids
