version: 1

tables:
  runtimes: {Go1.8: Go1.x}

rules:
  HuaweiCloud.FGS.Function:
    to: huaweicloud_fgs_function
    code: aos-function
    set: {app: default}
    properties:
      name: name
      description: description
      runtime: {to: runtime, values: runtimes}
      handler: handler
      memorySize: memory_size
      timeout: timeout
      role: agency
      codeType: code_type
      codeUrl: code_url
    attributes: {refID: urn, refName: name}

  HuaweiCloud.FGS.ApigEventMap:
    to: huaweicloud_fgs_function_trigger
    warn: AOS documents no path or method; the API answers every method under `/<name>`
    code: aos-api-trigger
    code_sets: [event_data]
    set: {type: DEDICATEDGATEWAY}
    properties:
      funcId: function_urn
    attributes: {refID: id}

  HuaweiCloud.FGS.TimerEventMap:
    to: huaweicloud_fgs_function_trigger
    code: aos-timer-trigger
    code_sets: [event_data]
    set: {type: TIMER}
    properties:
      funcId: function_urn
    attributes: {refID: id}

  HuaweiCloud.FGS.CtsEventMap:
    to: huaweicloud_fgs_function_trigger
    code: aos-audit-trigger
    code_sets: [event_data]
    set: {type: CTS}
    properties:
      funcId: function_urn
    attributes: {refID: id}

  HuaweiCloud.FGS.DisEventMap:
    to: huaweicloud_fgs_function_trigger
    warn: FunctionGraph now asks whether batches may overlap; they are processed one at a time
    code: aos-stream-trigger
    code_sets: [event_data]
    set: {type: DIS}
    properties:
      funcId: function_urn
    attributes: {refID: id}

  HuaweiCloud.FGS.DmsEventMap:
    to: huaweicloud_fgs_function_trigger
    code: aos-queue-trigger
    code_sets: [event_data]
    set: {type: DMS}
    properties:
      funcId: function_urn
    attributes: {refID: id}

  HuaweiCloud.FGS.LtsEventMap:
    to: huaweicloud_fgs_function_trigger
    code: aos-log-trigger
    code_sets: [event_data]
    set: {type: LTS}
    properties:
      funcId: function_urn
      groupName: {inert: the id names the log group}
      topicName: {inert: the id names the log stream}
    attributes: {refID: id}

  HuaweiCloud.FGS.ObsEventMap:
    to: huaweicloud_fgs_function_trigger
    code: aos-bucket-trigger
    code_sets: [event_data]
    set: {type: OBS}
    properties:
      funcId: function_urn
    attributes: {refID: id}

  HuaweiCloud.FGS.SmnEventMap:
    to: huaweicloud_fgs_function_trigger
    code: aos-topic-trigger
    code_sets: [event_data]
    set: {type: SMN}
    properties:
      funcId: function_urn
      remark: {lost: the API takes no remark for the subscription, unless: APItest}
    attributes: {refID: id}
