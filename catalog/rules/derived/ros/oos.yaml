# Written by catalog/derive.py. To correct a rule, write one for the type in catalog/rules/ros/.
version: 1
rules:
  DATASOURCE::OOS::Parameter:
    to: data.alicloud_oos_parameters
    derived: true
    properties:
      Name: ids
      ParameterVersion:
        closes: no filter matches it, so the provider would find more
      RefreshOptions:
        inert: Terraform reads a data source again for every plan
    set:
      enable_details: true
    attributes:
      Constraints: parameters.0.constraints
      CreatedBy: parameters.0.created_by
      Description: parameters.0.description
      ParameterId: parameters.0.parameter_id
      ShareType: parameters.0.share_type
      Type: parameters.0.type
      UpdatedBy: parameters.0.updated_by
      UpdatedDate: parameters.0.updated_date
      Value: parameters.0.value
