# Written by catalog/derive.py. To correct a rule, write one for the type in catalog/rules/ros/.
version: 1
rules:
  DATASOURCE::HBR::Vault:
    to: data.alicloud_hbr_vaults
    derived: true
    properties:
      VaultId: ids
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    attributes:
      BytesDone: vaults.0.bytes_done
      Dedup: vaults.0.dedup
      Description: vaults.0.description
      IndexAvailable: vaults.0.index_available
      IndexLevel: vaults.0.index_level
      IndexUpdateTime: vaults.0.index_update_time
      LatestReplicationTime: vaults.0.latest_replication_time
      Replication: vaults.0.replication
      ReplicationSourceRegionId: vaults.0.replication_source_region_id
      ReplicationSourceVaultId: vaults.0.replication_source_vault_id
      Retention: vaults.0.retention
      SearchEnabled: vaults.0.search_enabled
      SourceTypes: vaults.0.source_types
      StorageSize: vaults.0.storage_size
      UpdatedTime: vaults.0.updated_time
      VaultId: vaults.0.id
      VaultName: vaults.0.vault_name
      VaultStatusMessage: vaults.0.vault_status_message
      VaultStorageClass: vaults.0.vault_storage_class
      VaultType: vaults.0.vault_type
  DATASOURCE::HBR::Vaults:
    to: data.alicloud_hbr_vaults
    derived: true
    properties:
      VaultType: vault_type
      VaultId: ids
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    attributes:
      VaultIds: ids
      Ref: ids
