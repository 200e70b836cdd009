# Written by catalog/derive.py. To correct a rule, write one for the type in catalog/rules/ros/.
version: 1
rules:
  DATASOURCE::DNS::DomainGroups:
    to: data.alicloud_alidns_domain_groups
    derived: true
    properties:
      KeyWord:
        closes: no filter matches it, so the provider would find more
      Lang:
        closes: no filter matches it, so the provider would find more
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    attributes:
      DomainGroupIds: ids
      Ref: ids
