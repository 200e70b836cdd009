# Written by catalog/derive.py. To correct a rule, write one for the type in catalog/rules/ros/.
version: 1
rules:
  DATASOURCE::ApiGateway::Apps:
    to: data.alicloud_api_gateway_apps
    derived: true
    properties:
      AppId: ids
      AppOwner:
        closes: no filter matches it, so the provider would find more
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    attributes:
      AppIds: ids
      Ref: ids
