version: 1

rules:
  ALIYUN::HBR::CrossAccount:
    to: alicloud_hbr_cross_account
    properties:
      Alias: alias
      CrossAccountRoleName: cross_account_role_name
      CrossAccountUserId: cross_account_user_id
      CrossAccountType: {lost: the provider reaches another account only by a role, unless: CROSS_ACCOUNT}

  ALIYUN::HBR::ReplicationVault:
    to: alicloud_hbr_replication_vault
    properties:
      Description: description
      EncryptType: encrypt_type
      KmsKeyId: kms_key_id
      ReplicationSourceRegionId: replication_source_region_id
      ReplicationSourceVaultId: replication_source_vault_id
      VaultName: vault_name
      VaultStorageClass: vault_storage_class
      RedundancyType: {lost: the provider leaves the redundancy to the service}
    attributes: {Ref: id, VaultId: id}

  ALIYUN::HBR::Vault:
    to: alicloud_hbr_vault
    properties:
      Description: description
      EncryptType: encrypt_type
      KmsKeyId: kms_key_id
      ResourceGroupId: resource_group_id
      Tags: {to: tags, as: {pairs: [Key, Value]}}
      VaultName: vault_name
      VaultStorageClass: vault_storage_class
      VaultType: vault_type
      RedundancyType: {lost: the provider leaves the redundancy to the service}
    attributes:
      {Ref: id, CreateTime: create_time, Description: description, ResourceGroupId: resource_group_id,
       VaultName: vault_name, VaultStorageClass: vault_storage_class, VaultType: vault_type, VaultId: id}
