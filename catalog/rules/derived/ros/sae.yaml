# Written by catalog/derive.py. To correct a rule, write one for the type in catalog/rules/ros/.
version: 1
rules:
  DATASOURCE::SAE::Applications:
    to: data.alicloud_sae_applications
    derived: true
    properties:
      AppName: app_name
      FieldType: field_type
      FieldValue: field_value
      NamespaceId: namespace_id
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    attributes:
      ApplicationIds: ids
      Ref: ids
  DATASOURCE::SAE::Namespace:
    to: data.alicloud_sae_namespaces
    derived: true
    properties:
      NamespaceId: ids
      NameSpaceShortId:
        closes: no filter matches it, so the provider would find more
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    attributes:
      Description: namespaces.0.namespace_description
      NamespaceId: namespaces.0.id
      NamespaceName: namespaces.0.namespace_name
  DATASOURCE::SAE::Namespaces:
    to: data.alicloud_sae_namespaces
    derived: true
    properties:
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    attributes:
      NamespaceIds: ids
      Ref: ids
