# Written by catalog/derive.py. To correct a rule, write one for the type in catalog/rules/ros/.
version: 1
rules:
  ALIYUN::RAM::OIDCProvider:
    to: alicloud_ims_oidc_provider
    derived: true
    properties:
      ClientIds: client_ids
      Description: description
      Fingerprints: fingerprints
      IssuanceLimitTime: issuance_limit_time
      IssuerUrl: issuer_url
      OIDCProviderName: oidc_provider_name
    attributes:
      OIDCProviderName: oidc_provider_name
  ALIYUN::RAM::RamAccountAlias:
    to: alicloud_ram_account_alias
    derived: true
    properties:
      AccountAlias: account_alias
    attributes:
      AccountAlias: account_alias
  ALIYUN::RAM::SAMLProvider:
    to: alicloud_ram_saml_provider
    derived: true
    properties:
      Description: description
      EncodedSAMLMetadataDocument: encodedsaml_metadata_document
      SAMLProviderName: saml_provider_name
    attributes:
      Arn: arn
      SAMLProviderName: saml_provider_name
  ALIYUN::RAM::SecurityPreference:
    to: alicloud_ram_security_preference
    derived: true
    properties:
      AllowUserToChangePassword: allow_user_to_change_password
      AllowUserToManageAccessKeys: allow_user_to_manage_access_keys
      AllowUserToManageMFADevices: allow_user_to_manage_mfa_devices
      EnableSaveMFATicket: enable_save_mfa_ticket
      LoginNetworkMasks: login_network_masks
      LoginSessionDuration: login_session_duration
      AllowUserToManagePublicKeys:
        closes: it may restrict access, and no argument matches it
    attributes:
      AllowUserToChangePassword: allow_user_to_change_password
      AllowUserToManageAccessKeys: allow_user_to_manage_access_keys
      AllowUserToManageMFADevices: allow_user_to_manage_mfa_devices
      EnableSaveMFATicket: enable_save_mfa_ticket
      LoginNetworkMasks: login_network_masks
      LoginSessionDuration: login_session_duration
  DATASOURCE::RAM::Policies:
    to: data.alicloud_ram_policies
    derived: true
    properties:
      GroupName: group_name
      PolicyType: type
      RoleName: role_name
      UserName: user_name
      PolicyName: ids
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    attributes:
      PolicyNames: ids
      Ref: ids
  DATASOURCE::RAM::User:
    to: data.alicloud_ram_users
    derived: true
    properties:
      UserId: ids
      UserName:
        closes: no filter matches it, so the provider would find more
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    attributes:
      UserId: users.0.id
