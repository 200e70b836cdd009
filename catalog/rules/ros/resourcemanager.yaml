version: 1

rules:
  ALIYUN::ResourceManager::Account:
    to: alicloud_resource_manager_account
    code: ros-member-account
    properties:
      DisplayName: display_name
      FolderId: folder_id
      PayerAccountId: payer_account_id
    attributes:
      {Ref: id, AccountId: id, DisplayName: display_name, FolderId: folder_id, JoinMethod: join_method,
       ResourceDirectoryId: resource_directory_id, Type: type}

  ALIYUN::ResourceManager::Folder:
    to: alicloud_resource_manager_folder
    properties:
      FolderName: folder_name
      ParentFolderId: parent_folder_id
    attributes: {Ref: id, FolderId: id, FolderName: folder_name, ParentFolderId: parent_folder_id}

  ALIYUN::ResourceManager::ResourceGroup:
    to: alicloud_resource_manager_resource_group
    properties:
      Name: resource_group_name
      DisplayName: display_name
      Tags: {to: tags, as: {pairs: [Key, Value]}}
    attributes:
      {Ref: id, Id: id, ResourceGroupId: id, Name: resource_group_name, DisplayName: display_name, AccountId: account_id}
    lost_attributes:
      RegionStatuses: the provider exports them in another shape

  ALIYUN::ResourceManager::PolicyAttachment:
    to: alicloud_resource_manager_policy_attachment
    properties:
      PolicyName: policy_name
      PolicyType: policy_type
      PrincipalName: principal_name
      PrincipalType: principal_type
      ResourceGroupId: resource_group_id
    attributes:
      {PolicyName: policy_name, PolicyType: policy_type, PrincipalName: principal_name, PrincipalType: principal_type,
       ResourceGroupId: resource_group_id}

  ALIYUN::ResourceManager::Handshake:
    to: alicloud_resource_manager_handshake
    properties:
      TargetEntity: target_entity
      TargetType: target_type
      Note: note
    attributes:
      {Ref: id, HandshakeId: id, MasterAccountId: master_account_id, MasterAccountName: master_account_name, Note: note,
       ResourceDirectoryId: resource_directory_id, TargetEntity: target_entity, TargetType: target_type}

  ALIYUN::ResourceManager::ControlPolicy:
    to: alicloud_resource_manager_control_policy
    properties:
      ControlPolicyName: control_policy_name
      Description: description
      EffectScope: effect_scope
      PolicyDocument: {to: policy_document, as: json}
    attributes:
      {Ref: id, PolicyId: id, ControlPolicyName: control_policy_name, Description: description,
       EffectScope: effect_scope, PolicyDocument: policy_document}

  ALIYUN::ResourceManager::ControlPolicyAttachment:
    to: alicloud_resource_manager_control_policy_attachment
    properties:
      PolicyId: policy_id
      TargetId: target_id
    attributes: {PolicyId: policy_id, TargetId: target_id}

  ALIYUN::ResourceManager::Role:
    to: alicloud_resource_manager_role
    properties:
      RoleName: role_name
      Description: description
      MaxSessionDuration: max_session_duration
      AssumeRolePolicyDocument: {to: assume_role_policy_document, as: json}
    attributes:
      {RoleName: role_name, RoleId: role_id, Arn: arn, Description: description, MaxSessionDuration: max_session_duration,
       AssumeRolePolicyDocument: assume_role_policy_document, UpdateDate: update_date}
    lost_attributes: {CreateTime: the provider does not export it}

  ALIYUN::ResourceManager::DelegatedAdministrator:
    to: alicloud_resource_manager_delegated_administrator
    properties: {AccountId: account_id, ServicePrincipal: service_principal}
    attributes: {AccountId: account_id, ServicePrincipal: service_principal}

  ALIYUN::ResourceManager::MessageContact:
    to: alicloud_resource_manager_message_contact
    properties:
      EmailAddress: email_address
      MessageContactName: message_contact_name
      MessageTypes: message_types
      PhoneNumber: phone_number
      Title: title
    attributes:
      {Ref: id, CreateTime: create_time, EmailAddress: email_address, MessageContactName: message_contact_name,
       MessageTypes: message_types, PhoneNumber: phone_number, Title: title, MessageContactId: id}

  ALIYUN::ResourceManager::MultiAccountDeliveryChannel:
    to: alicloud_resource_manager_multi_account_delivery_channel
    properties:
      DeliveryChannelDescription: delivery_channel_description
      DeliveryChannelFilter.ResourceTypes: delivery_channel_filter.resource_types
      DeliveryChannelFilter.AccountScopes: delivery_channel_filter.account_scopes
      MultiAccountDeliveryChannelName: multi_account_delivery_channel_name
      ResourceChangeDelivery.SlsProperties.OversizedDataOssTargetArn: resource_change_delivery.sls_properties.oversized_data_oss_target_arn
      ResourceChangeDelivery.TargetArn: resource_change_delivery.target_arn
      ResourceSnapshotDelivery: {lost: "the provider needs the type of the target, which the source does not state"}
      MultiAccountDeliveryChannelId: {lost: the service chooses the id}
    attributes:
      {DeliveryChannelDescription: delivery_channel_description,
       MultiAccountDeliveryChannelName: multi_account_delivery_channel_name, MultiAccountDeliveryChannelId: id}

  ALIYUN::ResourceManager::Policy:
    to: alicloud_resource_manager_policy
    properties: {Description: description, PolicyDocument: policy_document, PolicyName: policy_name}
    attributes:
      {Description: description, PolicyDocument: policy_document, PolicyName: policy_name, PolicyType: policy_type}

  ALIYUN::ResourceManager::PolicyVersion:
    to: alicloud_resource_manager_policy_version
    properties:
      PolicyDocument: policy_document
      PolicyName: policy_name
      IsDefaultVersion:
        to: is_default_version
        warn: "by a deprecated argument; a default version cannot be destroyed before another takes its place"
    attributes: {PolicyDocument: policy_document, PolicyName: policy_name}

  ALIYUN::ResourceManager::ResourceShare:
    to: alicloud_resource_manager_resource_share
    properties:
      AllowExternalTargets: allow_external_targets
      PermissionNames: permission_names
      ResourceShareName: resource_share_name
      Resources: {to: resources, properties: {ResourceId: resource_id, ResourceType: resource_type}}
      Targets: targets
    attributes: {Ref: id, ResourceShareId: id}

  ALIYUN::ResourceManager::SavedQuery:
    to: alicloud_resource_manager_saved_query
    properties: {Description: description, Expression: expression, SavedQueryName: saved_query_name}
    attributes:
      {Ref: id, CreateTime: create_time, Description: description, Expression: expression,
       SavedQueryName: saved_query_name, SavedQueryId: id}

  ALIYUN::ResourceManager::ServiceLinkedRole:
    to: alicloud_resource_manager_service_linked_role
    properties: {CustomSuffix: custom_suffix, Description: description, ServiceName: service_name}

  ALIYUN::ResourceManager::SharedResource:
    to: alicloud_resource_manager_shared_resource
    properties: {ResourceId: resource_id, ResourceShareId: resource_share_id, ResourceType: resource_type}
    attributes: {ResourceId: resource_id, ResourceShareId: resource_share_id, ResourceType: resource_type}

  ALIYUN::ResourceManager::SharedTarget:
    to: alicloud_resource_manager_shared_target
    properties: {ResourceShareId: resource_share_id, TargetId: target_id}
    attributes: {CreateTime: create_time, ResourceShareId: resource_share_id, TargetId: target_id}
