# Written by catalog/derive.py. To correct a rule, write one for the type in catalog/rules/ros/.
version: 1
rules:
  ALIYUN::ResourceManager::DelegatedAdministrator:
    to: alicloud_resource_manager_delegated_administrator
    derived: true
    properties:
      AccountId: account_id
      ServicePrincipal: service_principal
    attributes:
      AccountId: account_id
      ServicePrincipal: service_principal
  ALIYUN::ResourceManager::MessageContact:
    to: alicloud_resource_manager_message_contact
    derived: true
    properties:
      EmailAddress: email_address
      MessageContactName: message_contact_name
      MessageTypes: message_types
      PhoneNumber: phone_number
      Title: title
    attributes:
      CreateTime: create_time
      EmailAddress: email_address
      MessageContactName: message_contact_name
      MessageTypes: message_types
      PhoneNumber: phone_number
      Title: title
      MessageContactId: id
      Ref: id
  ALIYUN::ResourceManager::MultiAccountDeliveryChannel:
    to: alicloud_resource_manager_multi_account_delivery_channel
    derived: true
    properties:
      DeliveryChannelDescription: delivery_channel_description
      DeliveryChannelFilter.ResourceTypes: delivery_channel_filter.resource_types
      DeliveryChannelFilter.AccountScopes: delivery_channel_filter.account_scopes
      MultiAccountDeliveryChannelName: multi_account_delivery_channel_name
      ResourceChangeDelivery.SlsProperties.OversizedDataOssTargetArn: resource_change_delivery.sls_properties.oversized_data_oss_target_arn
      ResourceChangeDelivery.TargetArn: resource_change_delivery.target_arn
      ResourceSnapshotDelivery.DeliveryTime: resource_snapshot_delivery.delivery_time
      ResourceSnapshotDelivery.TargetArn: resource_snapshot_delivery.target_arn
    attributes:
      DeliveryChannelDescription: delivery_channel_description
      MultiAccountDeliveryChannelName: multi_account_delivery_channel_name
  ALIYUN::ResourceManager::Policy:
    to: alicloud_resource_manager_policy
    derived: true
    properties:
      Description: description
      PolicyDocument: policy_document
      PolicyName: policy_name
    attributes:
      Description: description
      PolicyDocument: policy_document
      PolicyName: policy_name
      PolicyType: policy_type
  ALIYUN::ResourceManager::PolicyVersion:
    to: alicloud_resource_manager_policy_version
    derived: true
    properties:
      PolicyDocument: policy_document
      PolicyName: policy_name
    attributes:
      PolicyDocument: policy_document
      PolicyName: policy_name
  ALIYUN::ResourceManager::ResourceShare:
    to: alicloud_resource_manager_resource_share
    derived: true
    properties:
      AllowExternalTargets: allow_external_targets
      PermissionNames: permission_names
      ResourceShareName: resource_share_name
      Resources:
        to: resources
        properties:
          ResourceId: resource_id
          ResourceType: resource_type
      Targets: targets
    attributes:
      ResourceShareId: id
      Ref: id
  ALIYUN::ResourceManager::SavedQuery:
    to: alicloud_resource_manager_saved_query
    derived: true
    properties:
      Description: description
      Expression: expression
      SavedQueryName: saved_query_name
    attributes:
      CreateTime: create_time
      Description: description
      Expression: expression
      SavedQueryName: saved_query_name
      SavedQueryId: id
      Ref: id
  ALIYUN::ResourceManager::ServiceLinkedRole:
    to: alicloud_resource_manager_service_linked_role
    derived: true
    properties:
      CustomSuffix: custom_suffix
      Description: description
      ServiceName: service_name
  ALIYUN::ResourceManager::SharedResource:
    to: alicloud_resource_manager_shared_resource
    derived: true
    properties:
      ResourceId: resource_id
      ResourceShareId: resource_share_id
      ResourceType: resource_type
    attributes:
      ResourceId: resource_id
      ResourceShareId: resource_share_id
      ResourceType: resource_type
  ALIYUN::ResourceManager::SharedTarget:
    to: alicloud_resource_manager_shared_target
    derived: true
    properties:
      ResourceShareId: resource_share_id
      TargetId: target_id
    attributes:
      CreateTime: create_time
      ResourceShareId: resource_share_id
      TargetId: target_id
