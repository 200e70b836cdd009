version: 1

tables:
  match_modes: {NORMAL: Exact, SWA: Prefix}

rules:
  HuaweiCloud.APIG.ApiGroup:
    to: huaweicloud_apig_group
    code: aos-api-group
    code_sets: [instance_id]
    properties:
      name: name
      remark: description
    attributes: {refID: id, refName: name}

  HuaweiCloud.APIG.Throttle:
    to: huaweicloud_apig_throttling_policy
    code: aos-api-throttle
    code_sets: [instance_id]
    properties:
      name: name
      remark: description
      apiCallLimits: max_api_requests
      appCallLimits: max_app_requests
      userCallLimits: max_user_requests
      timeInterval: period
      timeUnit: period_unit
    attributes: {refID: id, refName: name}

  HuaweiCloud.APIG.API:
    to: huaweicloud_apig_api
    code: aos-api
    code_sets: [instance_id]
    # A public API is one that may be sold. It says nothing about who can call it.
    set: {type: Private}
    properties:
      name: name
      remark: description
      groupId: group_id
      reqProtocol: {to: request_protocol, assume: HTTPS}
      reqMethod: request_method
      reqUri: request_path
      matchMode: {to: matching, values: match_modes, same_default: true}
      authType: security_authentication
      cors: cors
    attributes: {refID: id, refName: name}
