# Written by catalog/derive.py. To correct a rule, write one for the type in catalog/rules/ros/.
version: 1
rules:
  DATASOURCE::KMS::Secret:
    to: data.alicloud_kms_secrets
    derived: true
    properties:
      SecretName: ids
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    set:
      enable_details: true
    attributes:
      Arn: secrets.0.arn
      Description: secrets.0.description
      EncryptionKeyId: secrets.0.encryption_key_id
      PlannedDeleteTime: secrets.0.planned_delete_time
      SecretName: secrets.0.id
      SecretType: secrets.0.secret_type
  DATASOURCE::KMS::Secrets:
    to: data.alicloud_kms_secrets
    derived: true
    properties:
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    attributes:
      SecretNames: ids
      Ref: ids
