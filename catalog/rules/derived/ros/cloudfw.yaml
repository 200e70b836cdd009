# Written by catalog/derive.py. To correct a rule, write one for the type in catalog/rules/ros/.
version: 1
rules:
  DATASOURCE::CLOUDFW::AddressBook:
    to: data.alicloud_cloud_firewall_address_books
    derived: true
    properties:
      GroupUuid: ids
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    attributes:
      AddressList: books.0.address_list
      AddressListCount: books.0.address_list_count
      AutoAddTagEcs: books.0.auto_add_tag_ecs
      Description: books.0.description
      GroupName: books.0.group_name
      GroupType: books.0.group_type
      GroupUuid: books.0.id
      ReferenceCount: books.0.reference_count
      TagRelation: books.0.tag_relation
  DATASOURCE::CLOUDFW::AddressBooks:
    to: data.alicloud_cloud_firewall_address_books
    derived: true
    properties:
      GroupType: group_type
      Lang:
        closes: no filter matches it, so the provider would find more
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    attributes:
      GroupUuids: ids
      Ref: ids
